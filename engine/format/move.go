package format

import (
	"context"

	"bbdlife/engine"
	"bbdlife/engine/internal/quad"
)

// move is Pattern.Move, which can take longer than the reading did, so it heeds ctx.
func move(ctx context.Context, p engine.Pattern, by engine.Point) (engine.Pattern, error) {
	root, err := quad.Shift(ctx, p.Tree(), by.X.Big(), by.Y.Big())
	return p.WithTree(root), err
}
