package fat12_test

import (
	"testing"

	"bbdlife/bbd/disk/internal/fat12"
)

// tiny is the start of a 160 KB disk with no parameter block, and the file D/F on it.
func tiny() []byte {
	image := make([]byte, 9*512)
	copy(image[512:], "\xfe\xff\xff\xff\xff\xff")
	entry := func(at int, name string, attribute, cluster, size byte) {
		copy(image[at:], name+"          ")
		image[at+11], image[at+26], image[at+28] = attribute, cluster, size
	}
	entry(3*512, "D", 0x10, 2, 0)
	entry(7*512, "F", 0, 3, 2)
	copy(image[8*512:], "hi")
	return image
}

func TestList(t *testing.T) {
	files, damage, err := fat12.List(tiny())
	if err != nil || len(damage) > 0 || len(files) != 1 || files[0].Path != "D/F" {
		t.Fatalf("got %v, %v, %v", files, damage, err)
	}
	if data, err := files[0].Read(); string(data) != "hi" {
		t.Errorf("read %q, %v", data, err)
	}
}

func FuzzList(f *testing.F) {
	f.Add(tiny())
	withBlock := tiny()
	copy(withBlock[11:], "\x00\x02\x01\x01\x00\x02\x40\x00\x40\x01\xfe\x01\x00")
	f.Add(withBlock)
	f.Fuzz(func(t *testing.T, image []byte) {
		files, _, _ := fat12.List(image)
		if len(files) > len(image)/16 {
			t.Fatalf("%d bytes hold %d files", len(image), len(files))
		}
		for _, file := range files {
			if data, _ := file.Read(); len(data) > len(image) {
				t.Fatalf("%s has %d of %d bytes", file.Path, len(data), len(image))
			}
		}
	})
}
