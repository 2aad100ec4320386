// Package material finds the tests' reference material, which cannot be
// committed. It is in ../shared from the project's root, where it exists at all.
package material

import (
	"os"
	"path/filepath"
	"testing"
)

// root is found at once, since a test may change the working folder.
var root = findRoot()

func findRoot() string {
	folder, _ := filepath.Abs(".")
	for {
		_, err := os.Stat(filepath.Join(folder, "go.mod"))
		if err == nil || filepath.Dir(folder) == folder {
			return folder
		}
		folder = filepath.Dir(folder)
	}
}

// Path returns where a file or folder of the material is, or skips the test.
func Path(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(root, "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the reference material ../shared/%s is absent", name)
	}
	return path
}
