package kernel

//go:generate go -C gen run . -out ../rows_amd64.s rows
//go:generate go -C gen run . -out ../tile_amd64.s tile

const haveAssembly = true

func (r *Rule) stepRows(dst, src []uint64, band Rows) {
	to, from := &dst[band.Start], &src[band.Start]
	switch {
	case r.Path == AVX512 && r.Life:
		rowsLifeAVX512(r, to, from, band.Stride, band.Words, band.Count)
	case r.Path == AVX512:
		rowsAnyAVX512(r, to, from, band.Stride, band.Words, band.Count)
	case r.Path == AVX2 && r.Life:
		rowsLifeAVX2(r, to, from, band.Stride, band.Words, band.Count)
	case r.Path == AVX2:
		rowsAnyAVX2(r, to, from, band.Stride, band.Words, band.Count)
	default:
		r.stepRowsPortable(dst, src, band)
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
func rowsLifeAVX512(rule *Rule, dst, src *uint64, stride, words, count int)

//go:noescape
func rowsAnyAVX512(rule *Rule, dst, src *uint64, stride, words, count int)

//go:noescape
func rowsLifeAVX2(rule *Rule, dst, src *uint64, stride, words, count int)

//go:noescape
func rowsAnyAVX2(rule *Rule, dst, src *uint64, stride, words, count int)

//go:noescape
func tileLifeAVX512(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)

//go:noescape
func tileAnyAVX512(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)

//go:noescape
func tileLifeAVX2(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)

//go:noescape
func tileAnyAVX2(rule *Rule, out *Tile, around *Around, mask *Window, generations int, changes *[2]outline)
