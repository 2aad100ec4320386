//go:build !amd64

package kernel

const haveAssembly = false

func (r *Rule) stepRows(dst, src []uint64, band Rows) { r.stepRowsPortable(dst, src, band) }

func (r *Rule) stepTile(out *Tile, around *Around, mask *Window, generations int) Changes {
	return r.stepTilePortable(out, around, mask, generations)
}
