package quad

// Len returns the number of distinct nodes that the builder has made.
func (b *Builder) Len() int { return len(b.leaves) + len(b.joined) }
