package hashlife_test

import (
	"testing"

	"bbdlife/engine/hashlife"
	"bbdlife/engine/internal/enginetest"
)

var subject = enginetest.Of(hashlife.New, enginetest.Plane|enginetest.Strips|enginetest.Grids)

func TestContract(t *testing.T) { subject.Run(t) }
