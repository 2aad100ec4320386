package disk

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bbdlife/bbd/disk/internal/fat12"
)

// maxEntries bounds the search of a folder.
const maxEntries = 100_000

// entry is a file on some medium.
type entry struct {
	path string // with forward slashes
	// read returns at most limit bytes.
	read func(limit int) ([]byte, error)
}

// listing is the files of a medium that matter to us, and what was wrong with the rest.
type listing struct {
	entries []entry
	damage  []error
}

func (l *listing) add(name string, read func(limit int) ([]byte, error)) {
	if base := path.Base(name); IsSlotName(base) || IsManualName(base) || strings.EqualFold(base, "LIFE.EXE") {
		l.entries = append(l.entries, entry{name, read})
	}
}

var imageExtensions = []string{".img", ".ima", ".dsk", ".vfd", ".flp", ".360", ".720", ".imd", ".td0"}

func namedAsImage(name string) bool {
	return slices.Contains(imageExtensions, strings.ToLower(path.Ext(name)))
}

func isZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// refuseArchived names the two formats in which collectors keep whole tracks.
func refuseArchived(head []byte) error {
	const remedy = "convert it to a raw image first, as libdsk's dsktrans does"
	switch {
	case bytes.HasPrefix(head, []byte("IMD ")):
		return errors.New("it is an ImageDisk (IMD) image, which is not supported; " + remedy)
	case bytes.HasPrefix(head, []byte("TD\x00")), bytes.HasPrefix(head, []byte("td\x00")):
		return errors.New("it is a Teledisk (TD0) image, which is not supported; " + remedy)
	}
	return nil
}

// IsMedium reports whether a path is for Mount: a folder, a zip or a floppy
// image, or a file that is named like one. A sound zip of other things is not.
func IsMedium(name string) bool {
	head, headErr := ReadHead(name, fat12.HeadSize)
	if isZip(head) {
		if archive, err := zip.OpenReader(name); err == nil {
			defer func() { _ = archive.Close() }()
			loose, images := sortZip(archive)
			return len(loose.entries)+len(images) > 0
		}
	}
	info, err := os.Stat(name)
	if err == nil && info.IsDir() || namedAsImage(name) || strings.EqualFold(filepath.Ext(name), ".zip") {
		return true
	}
	if err != nil || headErr != nil {
		return false
	}
	// A slot's generation and population can look like any signature.
	if _, err := ReadSlotFile(name); err == nil {
		return false
	}
	return isZip(head) || refuseArchived(head) != nil || fat12.Recognise(head, info.Size())
}

// list finds the files of a medium, and calls use while they can be read.
func list(name string, use func(listing)) error {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return listFolder(name, use)
	}
	data, err := ReadHead(name, fat12.MaxSize+1)
	if err != nil {
		return err
	}
	if isZip(data) || strings.EqualFold(filepath.Ext(name), ".zip") {
		return listZip(name, use)
	}
	return listImage(data, use)
}

func listFolder(root string, use func(listing)) error {
	var found listing
	seen := 0
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		switch seen++; {
		case err != nil && name == ".":
			return err
		case err != nil:
			found.damage = append(found.damage, fmt.Errorf("the folder %s: %w", name, Cause(err)))
		case seen > maxEntries:
			return fmt.Errorf("it holds more than %d files; name the folder that has LIFE.SV0 in it", maxEntries)
		case !d.IsDir():
			found.add(name, func(limit int) ([]byte, error) { return ReadHead(filepath.Join(root, name), limit) })
		}
		return nil
	})
	if err == nil {
		use(found)
	}
	return err
}

func listImage(data []byte, use func(listing)) error {
	if err := refuseArchived(data); err != nil {
		return err
	}
	if len(data) > fat12.MaxSize {
		return errors.New("it is neither a zip nor a floppy image, of which the largest has 2.88 MB")
	}
	files, damage, err := fat12.List(data)
	if err != nil {
		return err
	}
	found := listing{damage: damage}
	for _, file := range files {
		found.add(file.Path, func(limit int) ([]byte, error) {
			data, err := file.Read()
			return data[:min(len(data), limit)], err
		})
	}
	use(found)
	return nil
}

func listZip(name string, use func(listing)) error {
	archive, err := zip.OpenReader(name)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to a path
		return fmt.Errorf("it is damaged or cut off (%w)", err)
	}
	defer func() { _ = archive.Close() }()
	loose, images := sortZip(archive)
	if len(images) == 0 || slices.ContainsFunc(loose.entries, func(e entry) bool { return IsSlotName(path.Base(e.path)) }) {
		use(loose)
		return nil
	}
	if len(images) > 1 {
		return fmt.Errorf("it holds %d images (%s, %s); unpack it, and name one", len(images), images[0].Name, images[1].Name)
	}
	data, err := unzip(images[0], fat12.MaxSize+1)
	if err == nil {
		err = listImage(data, use)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", images[0].Name, err)
	}
	return nil
}

// sortZip finds our own files in a zip, and any floppy images.
func sortZip(archive *zip.ReadCloser) (loose listing, images []*zip.File) {
	for _, file := range archive.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
		loose.add(file.Name, func(limit int) ([]byte, error) { return unzip(file, limit) })
		// macOS adds a ._ twin of every file.
		if !strings.HasPrefix(path.Base(file.Name), "._") && (namedAsImage(file.Name) || fat12.StandardSize(int64(file.UncompressedSize64))) {
			images = append(images, file)
		}
	}
	return loose, images
}

func unzip(file *zip.File, limit int) ([]byte, error) {
	const encrypted = 1
	if file.Flags&encrypted != 0 || file.Method != zip.Store && file.Method != zip.Deflate {
		return nil, errors.New("it has a password, or is packed by a method other than deflate; unpack it with unzip, and name the folder")
	}
	packed, err := file.Open()
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	defer func() { _ = packed.Close() }()
	// One byte more brings a file of just that size to its end, where its sum is checked.
	data, err := io.ReadAll(io.LimitReader(packed, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return data[:min(len(data), limit)], nil
}
