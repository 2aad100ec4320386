package circuit

// timing is all that decides what two crossing streams do to each other.
// scripts/circuitsearch tries every one, and prints those below.
type timing struct {
	lane  int // 1 if the lanes cross between two cells, 0 if on one
	delay int // generations by which the second stream is the later
}

// standard is the timing of every stream that enters or leaves a gate. That is
// why any gate can feed any other, over a lane of any length.
var standard = timing{}

// annihilations are the timings at which two gliders vanish, leaving the ones
// before and after them alone. They hold for any mixture of gliders and gaps.
var annihilations = []timing{
	{0, 6}, {0, -6}, {0, 5}, {0, -5}, {0, 7}, {0, -7}, {0, 8}, {0, -8},
	{1, 4}, {1, -4}, {1, 11}, {1, -11},
}

// The annihilation that gates use, one way round and the other.
var (
	later   = timing{0, 6}
	earlier = timing{0, -6}
)

// Two full streams cannot cross unharmed, since gliders collide when they are
// up to 18 generations apart. Thin streams, with a glider every 60, can.
//
// At timings {1, ±9} and {1, ±10} a collision leaves a block, which takes the
// next glider with it. So each glider of a thin stream stops two of a gun's: a
// refill, which turns a thin signal into its full inverse.
var refill = timing{1, 10}

// halving is the timing of a second gun that thins the stream of a first: its
// gliders alternately make a block with one, and clear the block away.
var halving = timing{1, -9}

// tap is the timing of the collisions that copy a signal off a bus.
type tap struct {
	refill  timing    // from the bus to a full stream
	split   timing    // from that to the next stretch of the bus
	restore [2]timing // a refill and an annihilation, from the copy to the standard
}

// No tap leaves a bus with the timing that it had, but these two in turn do. So
// every bus keeps to one of two timings, and every copy to one of two others,
// 20 to 40 generations away: any copy can cross any bus.
var taps = [2]tap{
	{refill: timing{1, -9}, split: timing{0, -6}, restore: [2]timing{{1, 9}, {0, -5}}},
	{refill: timing{1, 9}, split: timing{0, 6}, restore: [2]timing{{1, -10}, {1, 11}}},
}

// busTiming is the timing of a bus before the first kind of tap. It is one of
// the annihilations, so a gate's output can be split straight onto a bus.
var busTiming = timing{0, 5}

func (t timing) plus(u timing) timing { return timing{(t.lane + u.lane) % 2, t.delay + u.delay} }
