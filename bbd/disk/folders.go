package disk

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// ourFolder is the name of ours among the user's folders.
const ourFolder = "bbdlife"

// DataFolder returns our folder in the user's data directory. It may not exist
// yet. Where the user has no home, it is the current directory.
func DataFolder() string {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, ourFolder)
	}
	base, err := os.UserConfigDir() // which Windows and macOS use for data too
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "."
	}
	return filepath.Join(base, ourFolder)
}

// DefaultSlotFolder returns the current directory if it holds a slot file, as
// it would for the real program, and DataFolder otherwise.
func DefaultSlotFolder() string {
	if here, err := os.Getwd(); err == nil && HasSlots(here) {
		return here
	}
	return DataFolder()
}

// HasSlots reports whether a folder holds any slot file.
func HasSlots(folder string) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return IsSlotName(e.Name()) })
}
