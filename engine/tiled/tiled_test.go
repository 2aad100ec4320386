package tiled_test

import (
	"testing"

	"bbdlife/engine/internal/enginetest"
	"bbdlife/engine/tiled"
)

var subject = enginetest.Of(tiled.New, enginetest.Plane|enginetest.Strips|enginetest.Grids)

func TestContract(t *testing.T) { subject.Run(t) }
