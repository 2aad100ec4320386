package format

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bbdlife/engine"
)

// Kind is a format that can be written.
type Kind int

// The kinds. All but PNG can be read too, and so can MCell.
const (
	RLE Kind = iota
	Plaintext
	Life105
	Life106
	Macrocell
	Apgcode
	Slot
	PNG
)

var kinds = [...]struct {
	name       string // for --to
	title      string // for messages
	extensions []string
	write      func(*output, engine.Pattern) error
}{
	RLE:       {"rle", "RLE", []string{"rle"}, writeRLE},
	Plaintext: {"cells", "plaintext", []string{"cells", "txt"}, writePlaintext},
	Life105:   {"life105", "Life 1.05", []string{"lif", "life"}, writeLife105},
	Life106:   {"life106", "Life 1.06", nil, writeLife106},
	Macrocell: {"mc", "macrocell", []string{"mc"}, writeMacrocell},
	Apgcode:   {"apgcode", "an apgcode", []string{"apg", "apgcode"}, writeApgcode},
	Slot:      {"slot", "a slot", strings.Fields("sv0 sv1 sv2 sv3 sv4 sv5 sv6 sv7 sv8 sv9"), writeSlot},
	PNG:       {"png", "PNG", []string{"png"}, writePNG},
}

// String returns the name that ParseKind reads.
func (k Kind) String() string {
	if k < 0 || int(k) >= len(kinds) {
		return fmt.Sprintf("Kind(%d)", int(k))
	}
	return kinds[k].name
}

// ParseKind reads a format's short name, its full name or its extension.
func ParseKind(text string) (Kind, error) {
	plain := strings.NewReplacer(" ", "", ".", "", "-", "", "_", "")
	name := plain.Replace(strings.ToLower(text))
	var names []string
	for k, kind := range kinds {
		if name == kind.name || name == plain.Replace(strings.ToLower(kind.title)) || slices.Contains(kind.extensions, name) {
			return Kind(k), nil
		}
		names = append(names, kind.name)
	}
	return 0, fmt.Errorf("the formats that can be written are %s", strings.Join(names, ", "))
}

// KindOf returns the format that a file's name asks for, looking past a final .gz.
func KindOf(fileName string) (Kind, bool) {
	target, ok := TargetOf(fileName)
	return target.Kind, ok
}

// Target is a way to write a file.
type Target struct {
	Kind Kind
	Gzip bool
}

// TargetOf returns the way that a name such as gun.rle, gun.mc.gz, gun.png or
// LIFE.SV3 asks for. If it names no format, the result is false, with Gzip still set.
func TargetOf(fileName string) (Target, bool) {
	name, packed := strings.CutSuffix(strings.ToLower(fileName), ".gz")
	extension := strings.TrimPrefix(filepath.Ext(name), ".")
	for k, kind := range kinds {
		if slices.Contains(kind.extensions, extension) {
			return Target{Kind(k), packed}, true
		}
	}
	return Target{Gzip: packed}, false
}
