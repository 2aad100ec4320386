package format_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/format"
)

// endless repeats a text for ever.
type endless struct {
	text   string
	total  int
	onRead func(total int)
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.total%len(e.text):])
	if e.total += n; e.onRead != nil {
		e.onRead(e.total)
	}
	return n, nil
}

// solidMacrocell returns a file in which every cell of a square of the given level is alive.
func solidMacrocell(level int) string {
	var text strings.Builder
	text.WriteString("[M2]\n1 1 1 1 1\n")
	for i := 1; i < level; i++ {
		fmt.Fprintf(&text, "%d %d %[2]d %[2]d %[2]d\n", i+1, i)
	}
	return text.String()
}

func TestWhatNoMemoryCouldHoldIsRefused(t *testing.T) {
	for text, phrase := range map[string]string{
		"999999999999o!":                                     "4294967296 live cells",
		strings.Repeat("9", 500) + "o!":                      "live cells",
		strings.Repeat("1000000000o$", 5):                    "live cells",
		"!\n999999999999O":                                   "live cells",
		"99999999999999999999bo!":                            "2^60",
		"o99999999999999999999$o!":                           "2^60",
		"#P 99999999999999999999 0\n*":                       "2^60",
		"#Life 1.06\n0 -9223372036854775808":                 "2^60",
		"[M2]\n99999999999 0 0 0 0":                          "level 65536",
		"[M2]\n#G " + strings.Repeat("9", 100_000):           "20000 digits",
		"#CXRLE Gen=" + strings.Repeat("9", 30_000) + "\no!": "20000 digits",
	} {
		_, _, err := format.Read(t.Context(), strings.NewReader(text))
		wantError[*format.UnsupportedError](t, text, err, "line", phrase)
	}
}

func TestHugePatternsAreNeverExpanded(t *testing.T) {
	const line = "x = 1000000000, y = 1000000000001, rule = B3/S23\n1000000000o1000000000000$999999999bo!\n"
	if got := write(t, read(t, line), format.RLE); got != line {
		t.Errorf("a long line became %.200q", got)
	}
	p := read(t, write(t, read(t, solidMacrocell(500)), format.Macrocell))
	if corner := engine.PowerOfTwo(499).Neg(); p.Population() != engine.PowerOfTwo(1000) ||
		p.Bounds().Min != (engine.Point{X: corner, Y: corner.Add(engine.NewInt(1))}) {
		t.Errorf("a solid square has %v cells in %v", p.Population(), p.Bounds())
	}
}

func TestWhatAFormatCannotHoldIsRefusedAtOnce(t *testing.T) {
	quadrillion := read(t, solidMacrocell(25))
	dot := engine.FromRows("O")
	far := dot.Move(engine.Point{X: engine.PowerOfTwo(70)})
	stripes := engine.FromRows("O")
	for k := range 31 {
		stripes = stripes.Union(stripes.Move(engine.Pt(2<<k, 0)))
	}
	for i, c := range []struct {
		p       engine.Pattern
		kind    format.Kind
		phrases []string
	}{
		{quadrillion, format.RLE, []string{"1125899906842624 live cells", ".mc"}},
		{quadrillion, format.Plaintext, []string{".mc"}},
		{quadrillion, format.Life105, []string{".mc"}},
		{quadrillion, format.Life106, []string{".mc"}},
		{quadrillion, format.Apgcode, []string{".mc"}},
		{stripes, format.RLE, []string{"1 GiB", ".mc"}},
		{read(t, "4000000000o!"), format.Life105, []string{"1 GiB", ".mc"}},
		{read(t, "200000000o!"), format.Life106, []string{"1 GiB", ".mc"}},
		{far.Union(dot), format.RLE, []string{"1180591620717411303425 x 1", ".mc"}},
		{far, format.Life106, []string{".rle"}},
		{dot.Union(dot.Move(engine.Pt(99_999, 99_999))), format.Plaintext, []string{"100000 x 100000", ".rle"}},
		{read(t, "200o!"), format.Slot, []string{"200 x 1", "80 x 48"}},
	} {
		var written strings.Builder
		_, err := format.Write(t.Context(), &written, c.p, c.kind)
		wantError[*format.UnsupportedError](t, fmt.Sprint("case ", i), err, c.phrases...)
		if written.Len() > 0 {
			t.Errorf("case %d wrote %d bytes", i, written.Len())
		}
	}
}

func TestEndlessProseIsRefusedEarly(t *testing.T) {
	stream := &endless{text: "yes\n"}
	_, _, err := format.Read(t.Context(), stream)
	if wantError[*format.MalformedError](t, "yes", err, "no pattern"); stream.total > 1<<20 {
		t.Errorf("%d bytes were read", stream.total)
	}
}

func TestTheLimitOfText(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads gigabytes")
	}
	comment := "#C " + strings.Repeat("x", 60_000) + "\n"
	long := io.LimitReader(&endless{text: comment}, int64(len(comment))*10_000)
	p, warnings, err := format.Read(t.Context(), io.MultiReader(long, strings.NewReader("3o!")))
	if err != nil || cells(p) != blinker || len(warnings) != 1 || len(p.Comments)*len(comment) > 16<<20 {
		t.Errorf("600 MB gave cells %q, %d comments, warnings %q and error %v", cells(p), len(p.Comments), warnings, err)
	}
	stream := &endless{text: comment}
	_, _, err = format.Read(t.Context(), stream)
	if wantError[*format.UnsupportedError](t, "endless comments", err, "1 GiB"); stream.total > 1<<30+1<<20 {
		t.Errorf("%d bytes were read", stream.total)
	}
}

// The reader gathers cells in batches, which a large pattern has several of.
func TestBatchesJoinUp(t *testing.T) {
	const copies = 1 << 17
	want := engine.FromRows("OO")
	for step := 1; step < copies; step *= 2 {
		want = want.Union(want.Move(engine.Pt(63*step, 0)))
	}
	row := strings.Repeat("2o61b", copies)
	if want = want.Union(want.Move(engine.Pt(0, 1))); !read(t, row+"$"+row).SameCells(want) {
		t.Error("the cells differ")
	}
}
