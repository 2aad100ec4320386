package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"bbdlife/engine/slot"
)

// slotStem is a slot's name without its digit.
const slotStem = "LIFE.SV"

func slotName(n int) string { return fmt.Sprint(slotStem, n) }

// IsSlotName reports whether a file's name is LIFE.SV0 to LIFE.SV9, in any letter case.
func IsSlotName(name string) bool {
	digit, found := strings.CutPrefix(strings.ToUpper(name), slotStem)
	return found && len(digit) == 1 && digit[0] >= '0' && digit[0] <= '9'
}

// Slots is LIFE.EXE's ten save files: those in a folder and, beneath them, the examples.
type Slots struct{ folder string }

// NewSlots returns the slots of a folder, which the first save creates.
func NewSlots(folder string) *Slots { return &Slots{folder} }

// Folder returns where saves go.
func (s *Slots) Folder() string { return s.folder }

// path returns the file of a slot, and whether it exists. DOS knew no letter
// case, so any will do, though capitals win.
func (s *Slots) path(n int) (string, bool) {
	// The folder is sorted, and capitals sort first.
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		if IsSlotName(entry.Name()) && strings.EqualFold(entry.Name(), slotName(n)) {
			return filepath.Join(s.folder, entry.Name()), true
		}
	}
	// A folder that cannot be listed may still be read, or fail with a better reason.
	path := filepath.Join(s.folder, slotName(n))
	_, err := os.Lstat(path)
	return path, err == nil || errors.Is(err, fs.ErrPermission)
}

// Exists reports whether a save would replace or hide something.
func (s *Slots) Exists(n int) bool {
	_, found := s.path(n)
	return found || n < len(examples)
}

// Read returns a slot's field, and says where it came from. The error of an
// empty slot matches fs.ErrNotExist.
func (s *Slots) Read(n int) (field *slot.Field, from string, err error) {
	path, found := s.path(n)
	switch {
	case found:
		field, err = ReadSlotFile(path)
		return field, path, err
	case n < len(examples):
		field, err = readExample(n)
		return field, "the built-in example " + slotName(n), err
	}
	return nil, "", fmt.Errorf("cannot read %s: %w", path, fs.ErrNotExist)
}

// Write saves a field, and returns the path of its file.
func (s *Slots) Write(n int, field *slot.Field) (string, error) {
	path, _ := s.path(n)
	if err := os.MkdirAll(s.folder, 0o777); err != nil {
		return "", writeError(path, err)
	}
	return path, WriteBytes(path, field.Encode())
}

// ReadSlotFile reads a slot file of any name. One that is none gives a *slot.FormatError.
func ReadSlotFile(path string) (*slot.Field, error) {
	field, err := readSlotFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	return field, nil
}

func readSlotFile(path string) (*slot.Field, error) {
	// Opening a pipe could wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	head, err := io.ReadAll(io.LimitReader(file, slot.Size))
	if err != nil {
		return nil, err
	}
	return slot.Decode(head)
}
