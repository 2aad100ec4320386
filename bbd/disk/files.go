package disk

import (
	"io"
	"io/fs"
	"os"
)

// Files is the user's own file system, to hand to a program that opens and
// saves files by name.
type Files struct{}

// Open is os.Open.
func (Files) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat is os.Stat.
func (Files) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir is os.ReadDir.
func (Files) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// MakeFolder makes a folder, and those above it, unless it is there.
func (Files) MakeFolder(path string) error { return os.MkdirAll(path, 0o777) }

// WriteFile is the function WriteFile.
func (Files) WriteFile(path string, write func(io.Writer) error) error { return WriteFile(path, write) }
