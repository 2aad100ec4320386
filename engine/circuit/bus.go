package circuit

// bus carries the inverse of a signal south as a thin stream, for the gates
// that have still to read it. Each tap moves it a step to the east.
type bus struct {
	stream
	kind  int // of its next tap, as an index into taps
	reads int // still to come
	last  int // a column that it will not pass
}

const (
	busStep = gunSide + clearance
	// tapRoom is what a tap needs above its row, and tapLength what it takes to
	// the east of the bus that it leaves.
	tapRoom   = thinGunRoom
	tapLength = gunRoom + 4
)

// newBus starts a bus at south, for a number of reads.
func newBus(south stream, kind, reads int) *bus {
	return &bus{south, kind, reads, south.column() + reads*(busStep+2)}
}

// splitInput starts a bus from a new input. It also returns the first copy.
func (b *board) splitInput(name string, column, row, reads int) (*bus, copied) {
	first := taps[0]
	full := b.input(name, eastward(column+inputLength, row, busTiming.plus(first.refill)))
	thin, south := b.split(full.ahead(busStep), first.split)
	return newBus(south, 1, reads), copied{thin, first.restore}
}

// splitOutput starts a bus from a gate's output, which ends there.
func (b *board) splitOutput(s stream, reads int) *bus {
	// Of the two gliders in every 60 generations, all buses use the same one.
	s.due += mod(s.due-4*s.at.Y, 2*period)
	rest, south := b.split(s.ahead(busStep), busTiming)
	b.eat(rest)
	return newBus(south, 0, reads)
}

// copied is a thin eastward copy of a signal, which can cross buses.
type copied struct {
	stream
	restore [2]timing
}

// tap takes a copy off a bus at a row. It refills the bus into a full stream,
// and splits that into the copy and the next stretch of the bus.
func (b *board) tap(from *bus, row int) copied {
	t := taps[from.kind]
	thin, south := b.split(b.refill(from.to(row), t.refill).ahead(busStep), t.split)
	from.stream, from.kind = south, 1-from.kind
	return copied{thin, t.restore}
}

// restore makes a copy into a full stream of the standard timing, with two guns
// east of a column. The result is restoreDrop rows lower.
func (b *board) restore(c copied, column int) stream {
	const restoreDrop = gunSide + clearance
	south := b.refill(c.to(max(column+gunRoom, c.column()+tapLength+gunSide)), c.restore[0])
	return b.invert(south.ahead(restoreDrop), c.restore[1]).ahead(gunSide)
}
