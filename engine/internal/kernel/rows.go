package kernel

// VectorWords is the number of words in the widest vector.
const VectorWords = 8

// Rows is a band of a bit grid, in which bit i of a word lies west of bit i+1.
type Rows struct {
	Start  int // the index of its first word
	Stride int // words from one row to the next
	Words  int // words in a row
	Count  int // rows
}

// StepRows writes the next generation of a band of src to the same place in
// dst. It reads a border one cell wide all round the band. It may run on to the
// next multiple of VectorWords in each row, and what it writes there is rubbish.
func (r *Rule) StepRows(dst, src []uint64, band Rows) {
	if band.Count <= 0 {
		return
	}
	// The assembly checks no bounds.
	end := band.Start + (band.Count-1)*band.Stride + (band.Words+VectorWords-1)&^(VectorWords-1)
	_, _, _ = dst[end-1], src[band.Start-band.Stride-1], src[end+band.Stride]
	r.stepRows(dst, src, band)
}

func (r *Rule) stepRowsPortable(dst, src []uint64, band Rows) {
	across := func(at int) Sum {
		w := src[at-1 : at+2]
		return Add(w[1]<<1|w[0]>>63, w[1], w[1]>>1|w[2]<<63)
	}
	for top := band.Start; top < band.Start+band.Words; top++ {
		above, level := across(top-band.Stride), across(top)
		for at, end := top, top+band.Count*band.Stride; at < end; at += band.Stride {
			below := across(at + band.Stride)
			ones, twos := Add(above.Ones, level.Ones, below.Ones), Add(above.Twos, level.Twos, below.Twos)
			if r.Life {
				dst[at] = NextLife(src[at], ones, twos)
			} else {
				dst[at] = r.NextAny(src[at], ones, twos)
			}
			above, level = level, below
		}
	}
}
