//go:build !amd64

package kernel

const haveAssembly = false

func (r *Rule) stepLines(dst, src []Vector, l *Lines, start, count int, _ *Vector) {
	r.stepLinesPortable(dst, src, l, start, count)
}

func (r *Rule) stepTile(out *Tile, around *Around, mask *Window, generations int, changes *Changes) {
	*changes = r.stepTilePortable(out, around, mask, generations)
}
