package lexicon_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"bbdlife/bbd"
	"bbdlife/bbd/host"
	"bbdlife/bbd/lexicon"
	"bbdlife/engine"
	"bbdlife/engine/catalog"
	"bbdlife/vga"
	"bbdlife/vga/input"
)

// session is the browser in a machine with no window.
type session struct {
	*host.Replay
	t       testing.TB
	browser *lexicon.Browser
}

func start(t testing.TB, config lexicon.Config, adapter string) *session {
	t.Helper()
	s := &session{t: t}
	choice, err := host.ParseAdapterChoice(adapter)
	if err != nil {
		t.Fatal(err)
	}
	s.Replay = host.NewReplay(host.Config{Start: "start", Settings: host.Settings{Adapter: choice}, Programs: []host.Program{
		{ID: "start", New: func(h bbd.Host) bbd.Program { return launcher{h} }},
		{ID: bbd.Lexicon, Name: "Lexicon", New: func(h bbd.Host) bbd.Program {
			s.browser = lexicon.New(h, config)
			return s.browser
		}},
	}})
	return s
}

// launcher starts the browser at the first key, so that a script can hold its job.
type launcher struct{ host bbd.Host }

func (l launcher) Handle(e input.Event) {
	if _, isKey := e.(input.Key); isKey {
		l.host.Switch(bbd.Lexicon)
	}
}
func (launcher) Tick() time.Duration { return bbd.Never }
func (launcher) Draw() vga.Screen    { return &vga.Text{} }

// open starts the browser at a term, with the catalogue and the glossary alone.
func open(t testing.TB, term string) *session {
	t.Helper()
	return start(t, lexicon.Config{Term: term}, "vga").do("key space")
}

func sample() (*catalog.Lexicon, error) { return catalog.OpenLexicon("testdata/lexicon.txt") }

// openSample is open with the sample Lexicon.
func openSample(t testing.TB, term string) *session {
	t.Helper()
	return start(t, lexicon.Config{Term: term, Load: sample}, "vga").do("key space")
}

// openText is open with a Lexicon of the given text.
func openText(t testing.TB, term, text string) *session {
	t.Helper()
	load := func() (*catalog.Lexicon, error) { return catalog.ReadLexicon(strings.NewReader(text)) }
	return start(t, lexicon.Config{Term: term, Load: load}, "vga").do("key space")
}

// do runs lines of a replay script.
func (s *session) do(lines ...string) *session {
	s.t.Helper()
	for _, line := range lines {
		if err := s.Do(s.t.Context(), line); err != nil {
			s.t.Fatalf("%s: %v", line, err)
		}
	}
	return s
}

// keys presses each of some keys, named with spaces between them.
func (s *session) keys(names string) *session {
	s.t.Helper()
	for name := range strings.FieldsSeq(names) {
		s.do("key " + name)
	}
	return s
}

func (s *session) text() string { return s.Screen().String() }

func (s *session) shows(phrases ...string) *session {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(s.text(), phrase) {
			s.t.Fatalf("%q is not on the screen:\n%s", phrase, s.text())
		}
	}
	return s
}

func (s *session) lacks(phrase string) *session {
	s.t.Helper()
	if strings.Contains(s.text(), phrase) {
		s.t.Fatalf("%q is on the screen:\n%s", phrase, s.text())
	}
	return s
}

// at checks that the entry with a heading is open, at its top.
func (s *session) at(heading string) *session {
	s.t.Helper()
	if got := strings.Trim(strings.Split(s.text(), "\n")[2], " ║▲"); got != heading {
		s.t.Fatalf("the heading is %q, want %q:\n%s", got, heading, s.text())
	}
	return s
}

// find returns the character at which a phrase first stands.
func (s *session) find(phrase string) image.Point {
	s.t.Helper()
	before, _, _ := strings.Cut(s.shows(phrase).text(), phrase)
	return image.Pt(len([]rune(before[strings.LastIndex(before, "\n")+1:])), strings.Count(before, "\n"))
}

func (s *session) attr(phrase string) vga.Attr {
	s.t.Helper()
	at := s.find(phrase)
	return s.Screen().(*vga.Text).Cells[at.Y][at.X].Attr
}

func (s *session) click(phrase string) *session {
	s.t.Helper()
	at := s.find(phrase)
	for _, action := range []input.Action{input.Press, input.Release} {
		s.Send(s.t.Context(), input.Mouse{Action: action, Button: input.LeftButton, At: image.Pt(at.X, 2*at.Y)})
	}
	return s
}

// terms returns the terms that the index shows.
func (s *session) terms() []string {
	var terms []string
	for _, row := range strings.Split(s.text(), "\n")[4:21] {
		if term, _, _ := strings.Cut(strings.TrimPrefix(row, "║ "), "  "); term != "" {
			terms = append(terms, term)
		}
	}
	return terms
}

func (s *session) lists(terms ...string) *session {
	s.t.Helper()
	if got := s.terms(); len(got) < len(terms) || strings.Join(got[:len(terms)], "|") != strings.Join(terms, "|") {
		s.t.Fatalf("the index starts %q, want %q", got, terms)
	}
	return s
}

func (s *session) pattern() engine.Pattern {
	s.t.Helper()
	p, has := s.browser.Give()
	if !has {
		s.t.Fatalf("there is no pattern to give:\n%s", s.text())
	}
	return p
}
