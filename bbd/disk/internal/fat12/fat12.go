package fat12

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

const (
	entrySize    = 32
	firstCluster = 2
	endOfChain   = 0xFF8 // and above
	// maxDepth is more than DOS's 64 characters of path allow.
	maxDepth = 32

	erased      = 0xE5
	volumeLabel = 0x08 // which the parts of a long name have too
	directory   = 0x10
)

var errCutOff = errors.New("the image is cut off before the end of it")

// File is an entry in one of the image's folders.
type File struct {
	Path string // such as GAMES/LIFE.SV0

	image         *image
	cluster, size int
}

type image struct {
	geometry
	data []byte
}

// List returns the files in all of an image's folders, and what was wrong with
// any folder that it had to leave out.
func List(data []byte) (files []File, damage []error, err error) {
	g, found := geometryOf(data, int64(len(data)))
	switch {
	case !found:
		return nil, nil, errors.New("it is no image of a DOS floppy, or its first sectors are damaged")
	case len(data) < g.dataStart():
		return nil, nil, fmt.Errorf("the image is cut off after %d bytes, inside its list of files", len(data))
	}
	w := walk{image: &image{g, data}, seen: map[int]bool{}}
	w.folder("", data[g.rootStart():][:g.rootEntries*entrySize])
	return w.files, w.damage, nil
}

type walk struct {
	image  *image
	seen   map[int]bool // the clusters of every folder so far
	files  []File
	damage []error
}

func (w *walk) folder(name string, entries []byte) {
	for entry := range slices.Chunk(entries, entrySize) {
		if entry[0] == 0 {
			return
		}
		if entry[0] == erased || entry[0] == '.' || entry[11]&volumeLabel != 0 {
			continue
		}
		file := File{
			Path:    path.Join(name, shortName(entry)),
			image:   w.image,
			cluster: int(binary.LittleEndian.Uint16(entry[26:])),
			size:    int(min(binary.LittleEndian.Uint32(entry[28:]), math.MaxInt32)),
		}
		if entry[11]&directory == 0 {
			w.files = append(w.files, file)
			continue
		}
		inner, err := w.image.chain(file.cluster, math.MaxInt, w.seen)
		if strings.Count(file.Path, "/") >= maxDepth {
			inner, err = nil, errors.New("it lies too deep")
		}
		if err != nil {
			w.damage = append(w.damage, fmt.Errorf("the folder %s is damaged: %w", file.Path, err))
		}
		w.folder(file.Path, inner)
	}
}

func shortName(entry []byte) string {
	name := bytes.Clone(bytes.TrimRight(entry[:8], " "))
	if extension := bytes.TrimRight(entry[8:11], " "); len(extension) > 0 {
		name = append(append(name, '.'), extension...)
	}
	text, _ := charmap.CodePage437.NewDecoder().Bytes(name) // every byte is a character
	return strings.ReplaceAll(string(text), "/", "_")
}

// Read returns the file's content.
func (f File) Read() ([]byte, error) {
	data, err := f.image.chain(f.cluster, f.size, map[int]bool{})
	if err == nil && len(data) < f.size {
		err = fmt.Errorf("its clusters end after %d of its %d bytes", len(data), f.size)
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return data[:f.size], nil
}

// chain follows clusters until they end or hold size bytes. With an error it
// returns those before the fault.
func (im *image) chain(cluster, size int, seen map[int]bool) (data []byte, err error) {
	for ; cluster < endOfChain && len(data) < size; cluster = im.next(cluster) {
		if cluster < firstCluster || cluster >= firstCluster+im.clusters() {
			return data, fmt.Errorf("it leads to cluster %d, which is free, bad or not on the disk", cluster)
		}
		if seen[cluster] {
			return data, fmt.Errorf("it leads back to cluster %d", cluster)
		}
		seen[cluster] = true
		start := im.dataStart() + (cluster-firstCluster)*im.clusterBytes()
		end := start + min(im.clusterBytes(), size-len(data))
		if end > len(im.data) {
			return data, errCutOff
		}
		data = append(data, im.data[start:end]...)
	}
	return data, nil
}

// next reads the allocation table, which packs two entries into three bytes.
func (im *image) next(cluster int) int {
	at := cluster * 3 / 2
	if at+2 > im.table*im.sectorBytes {
		return 0
	}
	return int(binary.LittleEndian.Uint16(im.data[im.tableStart()+at:])) >> (cluster % 2 * 4) & 0xFFF
}
