// Package fat12 reads the files in a raw image of a DOS floppy disk. It trusts
// nothing in the image: whatever is out of range or goes in circles is an error.
package fat12

import (
	"encoding/binary"
	"math/bits"
)

// geometry is what the BIOS parameter block says, in sectors unless named otherwise.
type geometry struct {
	sectorBytes, cluster, reserved, tables, table, rootEntries, total int
}

// standardDisks are the formats that DOS knew by the first byte of the
// allocation table, before boot sectors had a parameter block.
var standardDisks = []struct {
	kilobytes                   int
	media                       byte
	cluster, table, rootEntries int
}{
	{160, 0xFE, 1, 1, 64},
	{180, 0xFC, 1, 2, 64},
	{320, 0xFF, 2, 1, 112},
	{360, 0xFD, 2, 2, 112},
	{720, 0xF9, 2, 3, 112},
	{1200, 0xF9, 1, 7, 224},
	{1440, 0xF0, 1, 9, 224},
}

const (
	standardSector = 512
	// HeadSize is how much of an image Recognise needs.
	HeadSize = standardSector + 3
	// MaxSize is that of the largest floppy, 2.88 MB, with room for extra tracks.
	MaxSize = 3 << 20
)

// StandardSize reports whether a file is just as long as one of DOS's floppies.
func StandardSize(size int64) bool {
	for _, disk := range standardDisks {
		if size == int64(disk.kilobytes)*1024 {
			return true
		}
	}
	return false
}

// Recognise reports whether a file of the given size, which starts with head, is an image.
func Recognise(head []byte, size int64) bool {
	_, found := geometryOf(head, size)
	return found
}

func geometryOf(head []byte, size int64) (geometry, bool) {
	if len(head) < HeadSize {
		return geometry{}, false
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint16(head[at:])) }
	g := geometry{
		sectorBytes: word(11), cluster: int(head[13]), reserved: word(14), tables: int(head[16]),
		rootEntries: word(17), total: word(19), table: word(22),
	}
	if g.plausible() && head[21] >= 0xF0 {
		return g, true
	}
	table := head[standardSector:]
	if table[1] != 0xFF || table[2] != 0xFF {
		return geometry{}, false
	}
	// Two formats share a media byte, so take the smallest that the file fits in, or else the largest.
	found := false
	for _, disk := range standardDisks {
		if disk.media == table[0] && (!found || size > int64(g.total*standardSector)*21/20) {
			g, found = geometry{standardSector, disk.cluster, 1, 2, disk.table, disk.rootEntries, 2 * disk.kilobytes}, true
		}
	}
	return g, found
}

func (g geometry) plausible() bool {
	powerOfTwo := func(n int) bool { return bits.OnesCount(uint(n)) == 1 }
	const mostClusters = 4084 // any more make it FAT16
	return powerOfTwo(g.sectorBytes) && g.sectorBytes >= 128 && g.sectorBytes <= 4096 && powerOfTwo(g.cluster) &&
		g.reserved > 0 && (g.tables == 1 || g.tables == 2) && g.table > 0 && g.rootEntries > 0 &&
		g.clusters() > 0 && g.clusters() <= mostClusters
}

// The places of the parts, in bytes.

func (g geometry) tableStart() int   { return g.reserved * g.sectorBytes }
func (g geometry) rootStart() int    { return g.tableStart() + g.tables*g.table*g.sectorBytes }
func (g geometry) clusterBytes() int { return g.cluster * g.sectorBytes }
func (g geometry) clusters() int     { return (g.total*g.sectorBytes - g.dataStart()) / g.clusterBytes() }

func (g geometry) dataStart() int {
	return g.rootStart() + (g.rootEntries*entrySize+g.sectorBytes-1)/g.sectorBytes*g.sectorBytes
}
