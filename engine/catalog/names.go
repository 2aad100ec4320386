package catalog

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Key returns what counts in a name: its letters, in lower case, and digits. The
// Lexicon is in the order of its terms' keys.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Nearest returns up to five of names that may be what was meant by name, the
// likeliest first: those a few slips of the keyboard away, then those that hold it.
func Nearest(name string, names []string) []string {
	const most = 5
	type candidate struct {
		name     string
		distance int
	}
	want := Key(name)
	allowed := min(len(want)/4+1, len(want)-1, 3)
	var near []candidate
	for _, other := range names {
		key := Key(other)
		extra := len(key) - len(want)
		if max(extra, -extra) <= allowed {
			if d := slips(want, key); d <= allowed {
				near = append(near, candidate{other, d})
				continue
			}
		}
		if len(want) >= 3 && strings.Contains(key, want) {
			near = append(near, candidate{other, allowed + extra})
		}
	}
	slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	var best []string
	for _, c := range near {
		if len(best) < most && !slices.Contains(best, c.name) {
			best = append(best, c.name)
		}
	}
	return best
}

// slips counts the letters to add, drop, change or swap to make b of a.
func slips(a, b string) int {
	twoBack, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		twoBack, last, row = last, row, twoBack
		row[0] = i + 1
		for j := range len(b) {
			change := last[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoBack[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
