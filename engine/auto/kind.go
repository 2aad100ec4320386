package auto

import (
	"fmt"
	"slices"
	"strings"
)

// Kind names an engine.
type Kind int

// The engines. Auto chooses among the others.
const (
	Auto Kind = iota
	Dense
	Tiled
	Hashlife
)

var kindNames = []string{Auto: "auto", Dense: "dense", Tiled: "tiled", Hashlife: "hashlife"}

// String returns the name that ParseKind reads.
func (k Kind) String() string {
	if k < 0 || int(k) >= len(kindNames) {
		return fmt.Sprintf("Kind(%d)", int(k))
	}
	return kindNames[k]
}

// ParseKind reads an engine's name, in any letter case.
func ParseKind(name string) (Kind, error) {
	i := slices.Index(kindNames, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return Auto, fmt.Errorf("there is no engine %.40q; choose from %s", name, strings.Join(kindNames, ", "))
	}
	return Kind(i), nil
}
