// Package auto makes universes: of a named engine, or of whichever suits the
// pattern from one moment to the next.
package auto

import (
	"bbdlife/engine"
	"bbdlife/engine/dense"
	"bbdlife/engine/hashlife"
	"bbdlife/engine/tiled"
)

// New returns a universe of the given kind that starts from p.
func New(kind Kind, p engine.Pattern, o engine.Options) (engine.Universe, error) {
	switch grid := p.Rule.Grid; {
	case kind == Dense, kind == Auto && grid.Bounded():
		return orNil(dense.New(p, o))
	case kind == Tiled, kind == Auto && !grid.Endless():
		return orNil(tiled.New(p, o))
	}
	return orNil(hashlife.New(p, o))
}

// orNil keeps a nil pointer from becoming a Universe that is not nil.
func orNil[U engine.Universe](u U, err error) (engine.Universe, error) {
	if err != nil {
		return nil, err
	}
	return u, nil
}
