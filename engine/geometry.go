package engine

// Point names a cell. Y grows downwards.
type Point struct{ X, Y Int }

// Pt is the Point at (x, y).
func Pt(x, y int) Point { return Point{NewInt(x), NewInt(y)} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X.Add(q.X), p.Y.Add(q.Y)} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X.Sub(q.X), p.Y.Sub(q.Y)} }

// Rect holds the cells from Min up to, but not including, Max.
type Rect struct{ Min, Max Point }

// Box is the Rect with its top-left cell at (x, y).
func Box(x, y, width, height int) Rect {
	corner := Pt(x, y)
	return Rect{corner, corner.Add(Pt(width, height))}
}

// Width returns the number of columns.
func (r Rect) Width() Int { return r.Max.X.Sub(r.Min.X) }

// Height returns the number of rows.
func (r Rect) Height() Int { return r.Max.Y.Sub(r.Min.Y) }

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool { return r.Width().Sign() <= 0 || r.Height().Sign() <= 0 }

// Contains reports whether p is a cell of r.
func (r Rect) Contains(p Point) bool {
	return r.Min.X.Cmp(p.X) <= 0 && p.X.Cmp(r.Max.X) < 0 && r.Min.Y.Cmp(p.Y) <= 0 && p.Y.Cmp(r.Max.Y) < 0
}

// Orientation is one of the eight ways to lay a pattern down, numbered 0 to 7.
// Transpose applies first, then the flips.
type Orientation uint8

// The orientations that have names. The others are their unions.
const (
	FlipX     Orientation = 1 << iota // left for right
	FlipY                             // top for bottom
	Transpose                         // x for y

	Clockwise     = Transpose | FlipX
	Anticlockwise = Transpose | FlipY
	// Orientations counts them, for use with range.
	Orientations Orientation = 8
)
