//go:build !amd64

package kernel

const haveAssembly = false

func (r *Rule) stepLines(dst, src []Vector, l *Lines, start, count int) {
	r.stepLinesPortable(dst, src, l, start, count)
}

func (r *Rule) stepTile(out *Tile, around *Around, mask *Window, generations int) Changes {
	return r.stepTilePortable(out, around, mask, generations)
}
