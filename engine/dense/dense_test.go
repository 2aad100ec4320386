package dense_test

import (
	"testing"

	"bbdlife/engine/dense"
	"bbdlife/engine/internal/enginetest"
)

var subject = enginetest.Of(dense.New, enginetest.Grids|enginetest.BirthZero)

func TestContract(t *testing.T) { subject.Run(t) }
