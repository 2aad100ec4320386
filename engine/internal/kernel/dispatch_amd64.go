package kernel

import "cmp"

//go:generate go -C gen run . -out ../lines_amd64.s lines
//go:generate go -C gen run . -out ../tile_amd64.s tile

const haveAssembly = true

func (r *Rule) stepLines(dst, src []Vector, l *Lines, start, count int, soon *Vector) {
	to, from := &dst[start], &src[start]
	switch {
	case r.Path == AVX512 && r.Life:
		linesLifeAVX512(r, to, from, l, count, soon)
	case r.Path == AVX512:
		linesAnyAVX512(r, to, from, l, count, soon)
	case r.Path == AVX2 && r.Life:
		linesLifeAVX2(r, to, from, l, count, soon)
	case r.Path == AVX2:
		linesAnyAVX2(r, to, from, l, count, soon)
	default:
		r.stepLinesPortable(dst, src, l, start, count)
	}
}

func (r *Rule) stepTile(out *Tile, around *Around, mask *Window, generations int, changes *Changes) {
	switch life := r.Life && mask == nil; {
	case r.Path == AVX512 && life:
		tileLifeAVX512(r, out, around, nil, generations, changes)
	case r.Path == AVX512:
		tileAnyAVX512(r, out, around, cmp.Or(mask, &everywhere), generations, changes)
	case r.Path == AVX2 && life:
		tileLifeAVX2(r, out, around, nil, generations, changes)
	case r.Path == AVX2:
		tileAnyAVX2(r, out, around, cmp.Or(mask, &everywhere), generations, changes)
	default:
		*changes = r.stepTilePortable(out, around, mask, generations)
	}
}

var everywhere = func() (w Window) {
	for y := range w {
		w[y] = ^uint64(0)
	}
	return w
}()

//go:noescape
func linesLifeAVX512(rule *Rule, dst, src *Vector, lines *Lines, count int, soon *Vector)

//go:noescape
func linesAnyAVX512(rule *Rule, dst, src *Vector, lines *Lines, count int, soon *Vector)

//go:noescape
func linesLifeAVX2(rule *Rule, dst, src *Vector, lines *Lines, count int, soon *Vector)

//go:noescape
func linesAnyAVX2(rule *Rule, dst, src *Vector, lines *Lines, count int, soon *Vector)

//go:noescape
func tileLifeAVX512(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *Changes)

//go:noescape
func tileAnyAVX512(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *Changes)

//go:noescape
func tileLifeAVX2(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *Changes)

//go:noescape
func tileAnyAVX2(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *Changes)
