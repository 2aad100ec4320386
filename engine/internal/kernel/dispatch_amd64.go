package kernel

//go:generate go -C gen run . -out ../lines_amd64.s lines
//go:generate go -C gen run . -out ../tile_amd64.s tile

const haveAssembly = true

func (r *Rule) stepLines(dst, src []Vector, l *Lines, start, count int) {
	to, from := &dst[start], &src[start]
	switch {
	case r.Path == AVX512 && r.Life:
		linesLifeAVX512(r, to, from, l, count)
	case r.Path == AVX512:
		linesAnyAVX512(r, to, from, l, count)
	case r.Path == AVX2 && r.Life:
		linesLifeAVX2(r, to, from, l, count)
	case r.Path == AVX2:
		linesAnyAVX2(r, to, from, l, count)
	default:
		r.stepLinesPortable(dst, src, l, start, count)
	}
}

func (r *Rule) stepTile(out *Tile, around *Around, mask *Window, generations int) Changes {
	if r.Path == Portable {
		return r.stepTilePortable(out, around, mask, generations)
	}
	life := r.Life && mask == nil
	if mask == nil {
		mask = &everywhere
	}
	var changes [2]outline
	switch {
	case r.Path == AVX512 && life:
		tileLifeAVX512(r, out, around, mask, generations, &changes)
	case r.Path == AVX512:
		tileAnyAVX512(r, out, around, mask, generations, &changes)
	case r.Path == AVX2 && life:
		tileLifeAVX2(r, out, around, mask, generations, &changes)
	case r.Path == AVX2:
		tileAnyAVX2(r, out, around, mask, generations, &changes)
	}
	return Changes{During: changes[0].touches(), Last: changes[1].touches()}
}

var everywhere = func() (w Window) {
	for y := range w {
		w[y] = ^uint64(0)
	}
	return w
}()

//go:noescape
func linesLifeAVX512(rule *Rule, dst, src *Vector, lines *Lines, count int)

//go:noescape
func linesAnyAVX512(rule *Rule, dst, src *Vector, lines *Lines, count int)

//go:noescape
func linesLifeAVX2(rule *Rule, dst, src *Vector, lines *Lines, count int)

//go:noescape
func linesAnyAVX2(rule *Rule, dst, src *Vector, lines *Lines, count int)

//go:noescape
func tileLifeAVX512(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)

//go:noescape
func tileAnyAVX512(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)

//go:noescape
func tileLifeAVX2(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)

//go:noescape
func tileAnyAVX2(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)
