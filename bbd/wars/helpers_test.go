package wars

import (
	"fmt"
	"strings"
	"testing"

	"bbdlife/bbd"
	"bbdlife/bbd/host"
	"bbdlife/engine"
	"bbdlife/engine/format"
	"bbdlife/vga"
)

// sitting is the program on a machine with no window.
type sitting struct {
	*host.Replay
	t *testing.T
}

// sit starts the program. On an MDA the screen's text shows the sides: ██ and ().
func sit(t *testing.T, adapter string, change func(*Config)) sitting {
	config := Config{Options: DefaultOptions(true), Seed: 7}
	if change != nil {
		change(&config)
	}
	choice, err := host.ParseAdapterChoice(adapter)
	if err != nil {
		t.Fatal(err)
	}
	return sitting{host.NewReplay(host.Config{
		Start:    bbd.Wars,
		Settings: host.Settings{Adapter: choice, Speed: host.DefaultSpeed},
		Programs: []host.Program{{ID: bbd.Wars, Name: "Life Wars", New: func(h bbd.Host) bbd.Program { return New(h, config) }}},
	}), t}
}

func byHand(critters int, salmon Level) func(*Config) {
	return func(c *Config) { c.Options.ByHand, c.Options.Critters, c.Options.Salmon = true, critters, salmon }
}

func (s sitting) do(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if err := s.Do(s.t.Context(), line); err != nil {
			s.t.Fatalf("%s: %v", line, err)
		}
	}
}

// keys presses the keys named, which are apart by spaces.
func (s sitting) keys(names string) {
	s.t.Helper()
	for name := range strings.FieldsSeq(names) {
		s.do("key " + name)
	}
}

func (s sitting) text() string { return s.Screen().String() }

// want checks that the screen has each phrase. A space stands for any number of them.
func (s sitting) want(phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(strings.ReplaceAll(s.text(), "║", "")), " "), phrase) {
			s.t.Fatalf("%q is not on the screen:\n%s", phrase, s.text())
		}
	}
}

// clickOn clicks the start of some text.
func (s sitting) clickOn(text string) {
	s.t.Helper()
	for y, line := range strings.Split(s.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			s.do(fmt.Sprintf("click %d %d", len([]rune(before)), 2*y))
			return
		}
	}
	s.t.Fatalf("%q is not on the screen:\n%s", text, s.text())
}

// square returns the pointer's place over a square of the default board.
func square(x, y int) string { return fmt.Sprintf("%d %d", 1+2*x, 4+2*y) }

// board returns the board's part of the screen.
func (s sitting) board() string {
	var rows []string
	for _, line := range strings.Split(s.text(), "\n")[boardRoom.Min.Y:boardRoom.Max.Y] {
		rows = append(rows, string([]rune(line + strings.Repeat(" ", vga.Columns))[boardRoom.Min.X:boardRoom.Max.X]))
	}
	return strings.Join(rows, "\n")
}

func (s sitting) wantCritters(white, salmon int) {
	s.t.Helper()
	if w, sa := strings.Count(s.board(), "██"), strings.Count(s.board(), "()"); w != white || sa != salmon {
		s.t.Fatalf("%d white and %d salmon critters show, want %d and %d:\n%s", w, sa, white, salmon, s.text())
	}
}

// copied returns what Ctrl-C gives.
func (s sitting) copied() engine.Pattern {
	s.t.Helper()
	s.keys("ctrl-c")
	pattern, _, err := format.Read(s.t.Context(), strings.NewReader(s.Clipboard()))
	if err != nil {
		s.t.Fatal(err)
	}
	return pattern
}

func (s sitting) wantArmy(rows ...string) {
	s.t.Helper()
	if !s.copied().MoveTo(engine.Pt(0, 0)).SameCells(engine.FromRows(rows...)) {
		s.t.Fatalf("the army is\n%s\nwant %q", s.Clipboard(), rows)
	}
}
