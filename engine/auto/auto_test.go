package auto_test

import (
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/auto"
	"bbdlife/engine/internal/enginetest"
)

var subject = enginetest.Engine{
	New:   func(p engine.Pattern, o engine.Options) (engine.Universe, error) { return auto.New(auto.Auto, p, o) },
	Kinds: enginetest.Plane | enginetest.Strips | enginetest.Grids | enginetest.BirthZero,
}

func TestContract(t *testing.T) { subject.Run(t) }
