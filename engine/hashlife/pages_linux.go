package hashlife

import "golang.org/x/sys/unix"

// preferHugePages spares random access most of its page faults and TLB misses.
func preferHugePages(slab []byte) {
	const hugePage = 2 << 20
	if len(slab) >= 2*hugePage {
		_ = unix.Madvise(slab, unix.MADV_HUGEPAGE) // only advice: small pages work too
	}
}
