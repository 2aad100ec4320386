package kernel_test

import (
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/internal/enginetest"
	"bbdlife/engine/internal/kernel"
)

// HashLife's tests hold the portable path against the reference.
func TestLeavesAgreeOnEveryPath(t *testing.T) {
	random := enginetest.Random(1)
	for i := range 20 * kernel.LeafSteps {
		rule := engine.Conway()
		if random.IntN(2) == 0 {
			rule = engine.Rule{Birth: engine.Counts(random.IntN(1<<9)) &^ 1, Survival: engine.Counts(random.IntN(1 << 9))}
		}
		compiled, err := kernel.Compile(rule)
		if err != nil {
			t.Fatal(err)
		}
		var block [4]kernel.Leaf
		for j := range block {
			for y := range block[j] {
				block[j][y] = random.Uint32()
			}
		}
		var centres [kernel.AVX512 + 1]kernel.Leaf
		generations := 1 + i%kernel.LeafSteps
		for _, path := range kernel.Paths() {
			compiled.Path = path
			compiled.StepLeaves(&centres[path], &block[0], &block[1], &block[2], &block[3], generations)
			if centres[path] != centres[kernel.Portable] {
				t.Fatalf("%v differs from the portable path after %d generations of %v", path, generations, rule)
			}
		}
	}
}
