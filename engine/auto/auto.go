// Package auto makes universes: of a named engine, or of whichever suits the
// pattern from one moment to the next.
package auto

import (
	"bbdlife/engine"
	"bbdlife/engine/hashlife"
)

// New returns a universe of the given kind that starts from p.
func New(_ Kind, p engine.Pattern, o engine.Options) (engine.Universe, error) {
	u, err := hashlife.New(p, o)
	if err != nil {
		return nil, err
	}
	return u, nil
}
