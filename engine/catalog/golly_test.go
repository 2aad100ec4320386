package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestGollyIsLookedForWhereEachSystemPutsIt(t *testing.T) {
	for _, place := range []struct{ system, golly, pages string }{
		{"linux", "data/golly", "Help/Lexicon"},
		{"linux", "prefix/share/golly", "Help/Lexicon"},
		{"linux", "home/Downloads/golly-4.3-gtk-64bit", "Help/Lexicon"},
		{"darwin", "home/Applications/golly-5.0-mac", "Help/Lexicon"},
		{"darwin", "home/Applications/Golly.app", "Contents/Resources/Help/Lexicon"},
		{"windows", "programs/Golly", "Help/Lexicon"},
		{"windows", "home/Desktop/golly-4.3-win-64bit", "Help/Lexicon"},
	} {
		root, err := filepath.EvalSymlinks(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		golly, program := filepath.Join(root, place.golly), filepath.Join(root, "prefix/bin/golly")
		for _, file := range []string{program, filepath.Join(golly, place.pages, "lex_a.htm")} {
			if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(file, nil, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		environment := map[string]string{"XDG_DATA_DIRS": filepath.Join(root, "data"), "ProgramFiles": filepath.Join(root, "programs")}
		folders := gollyFolders(place.system, filepath.Join(root, "home"), program, func(name string) string { return environment[name] })
		if pages, _ := findPages(golly); !slices.Contains(folders, golly) || pages != filepath.Join(golly, place.pages) {
			t.Errorf("%+v: looked in %q, and found %q", place, folders, pages)
		}
	}
}
