package disk

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bbdlife/engine/slot"
)

const (
	manualName = "LIFE.TXT"
	// maxManual is seventy times the original.
	maxManual = 1 << 20
	// maxRemarks keeps a wrecked image from filling the terminal.
	maxRemarks = 12
)

// IsManualName reports whether a file's name is LIFE.TXT, in any letter case.
func IsManualName(name string) bool { return strings.EqualFold(name, manualName) }

// ReadManual reads a text file for the viewer.
func ReadManual(path string) ([]byte, error) {
	text, err := readManual(func(limit int) ([]byte, error) { return ReadHead(path, limit) })
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, Cause(err))
	}
	return text, nil
}

func readManual(read func(limit int) ([]byte, error)) ([]byte, error) {
	text, err := read(maxManual + 1)
	if len(text) > maxManual {
		return nil, errors.New("it is longer than the 1 MiB that the viewer takes")
	}
	return text, err
}

// volume is what a medium held when it was mounted, by name in capitals. It is
// read once, so the medium is never written to, and may be taken away.
type volume map[string]volumeFile

type volumeFile struct {
	place string // for messages
	path  string // which exists only if the medium is a folder
	data  []byte
	err   error
}

// is reports whether the file is the very one at path, as when the slot folder itself is mounted.
func (f volumeFile) is(path string) bool {
	mine, errMine := os.Stat(f.path)
	other, errOther := os.Stat(path)
	return errMine == nil && errOther == nil && os.SameFile(mine, other)
}

func (f volumeFile) field() (*slot.Field, error) {
	field, err := slot.Decode(f.data)
	if err = cmp.Or(f.err, err); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", f.place, Cause(err))
	}
	return field, nil
}

// Mount puts a floppy image, a zip or a folder beneath the slot folder, in place
// of any other. It returns a line on what it found, and remarks on what is
// damaged or hidden. After an error, the disk that was there stays.
func (s *Slots) Mount(medium string) (summary string, remarks []string, err error) {
	files := volume{}
	err = list(medium, func(found listing) {
		for _, damage := range found.damage {
			remarks = append(remarks, fmt.Sprintf("%s: %v", medium, damage))
		}
		for _, e := range byPreference(found.entries) {
			remarks = append(remarks, files.add(e, medium)...)
		}
	})
	if err != nil {
		return "", nil, fmt.Errorf("cannot mount %s: %w", medium, Cause(err))
	}
	s.mounted.Store(&files)
	var names []string
	for n := range 10 {
		if file, there := files[slotName(n)]; there {
			names = append(names, slotName(n))
			if own, hides := s.path(n); hides && !file.is(own) {
				remarks = append(remarks, fmt.Sprintf("%s is hidden by %s", file.place, own))
			}
		}
	}
	if _, there := files[manualName]; there {
		names = append(names, manualName)
	}
	if len(remarks) > maxRemarks {
		remarks = append(remarks[:maxRemarks], fmt.Sprintf("%s has %d more faults or hidden files", medium, len(remarks)-maxRemarks))
	}
	if len(names) == 0 {
		return "Mounted " + medium, append(remarks, medium+" has no LIFE.SV0 to LIFE.SV9 and no LIFE.TXT"), nil
	}
	return fmt.Sprintf("Mounted %s, with %s", medium, strings.Join(names, ", ")), remarks, nil
}

// byPreference puts first the files beside a LIFE.EXE, and then those nearest the top.
func byPreference(entries []entry) []entry {
	rank := map[string]int{}
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		isProgram := strings.EqualFold(path.Ext(e.path), ".EXE")
		if isProgram {
			rank[path.Dir(e.path)] = -1
		}
		return isProgram
	})
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(rank[path.Dir(a.path)]-rank[path.Dir(b.path)],
			strings.Count(a.path, "/")-strings.Count(b.path, "/"), strings.Compare(a.path, b.path))
	})
	return entries
}

func (v volume) add(e entry, medium string) (remarks []string) {
	name, file := strings.ToUpper(path.Base(e.path)), volumeFile{place: e.path + " on " + medium, path: filepath.Join(medium, e.path)}
	if first, taken := v[name]; taken {
		return []string{fmt.Sprintf("%s is hidden by %s", e.path, first.place)}
	}
	if name == manualName {
		file.data, file.err = readManual(e.read)
	} else {
		file.data, file.err = e.read(slot.Size)
	}
	if v[name] = file; file.err != nil {
		return []string{fmt.Sprintf("%s: %v", file.place, Cause(file.err))}
	}
	return nil
}

func (s *Slots) onDisk(name string) (volumeFile, bool) {
	files := s.mounted.Load()
	if files == nil {
		return volumeFile{}, false
	}
	file, there := (*files)[name]
	return file, there
}

// Manual returns the LIFE.TXT of the mounted disk, and where it is. It never waits.
func (s *Slots) Manual() (text []byte, place string, there bool) {
	file, there := s.onDisk(manualName)
	return file.data, file.place, there && file.err == nil
}
