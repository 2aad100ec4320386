package wars

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"bbdlife/bbd"
	"bbdlife/vga"
)

func TestAWarFromStartToRematch(t *testing.T) {
	s := sit(t, "mda", nil)
	s.want("[ Start ] [ Pause ] [ Reset ]", "[X] Random placement")
	s.keys("enter")
	s.wantCritters(36, 36)
	s.want("White 36", "Salmon 36", "Gen 0 of 100")
	first := s.board()
	s.do("gens 3", "key enter", "gens 5", "key s")
	s.want("Gen 4 of 100", "Paused")
	s.do("key enter", "wait 200")
	s.want("Gen 7 of 100")
	s.do("gens 1000")
	s.want("The war is over", "No rule was changed", "Seed 7.")
	result := s.text()

	s.keys("w")
	if s.board() != first {
		t.Errorf("watched again, it starts:\n%s", s.text())
	}
	if s.do("key enter", "gens 1000"); s.text() != result {
		t.Errorf("watched again, it ends:\n%s\nwant:\n%s", s.text(), result)
	}
	s.keys("r")
	if s.wantCritters(36, 36); s.board() == first {
		t.Error("the rematch has the same armies")
	}

	// The seed that a result shows plays that game again.
	second := s.board()
	s.do("gens 1000")
	again := sit(t, "mda", func(c *Config) {
		if _, err := fmt.Sscanf(regexp.MustCompile(`Seed \d+`).FindString(s.text()), "Seed %d", &c.Seed); err != nil {
			t.Fatal(err)
		}
	})
	if again.keys("enter"); again.board() != second {
		t.Errorf("its seed starts another game:\n%s", again.text())
	}
}

func TestTheScreenPlaysTheGamesOfASeries(t *testing.T) {
	s := sit(t, "vga", nil)
	for range 12 {
		s.do("key enter", "gens 1000")
	}
	tally := mustPlay(t, seriesOf(Easy, Normal, 12, 7))
	s.want(fmt.Sprintf("So far: White %d, Salmon %d, drawn %d.", tally.White, tally.Salmon, tally.Draws))
}

func TestRulesChangeDuringARunAndTheResultSaysSo(t *testing.T) {
	s := sit(t, "vga", func(c *Config) { c.Options.Critters = 80 })
	s.do("key enter", "gens 2", "key c", "gens 1", "click 74 38")
	s.want("Crowded ◄ 5 ►", "Lonely ◄ 1 ►", "B3/S1234")
	s.keys("f2 up up up up 3 enter")
	s.want("Generation 3 has come already")
	s.do("type 12", "key tab", "gens 2")
	s.want("Running: generation 5")
	s.do("gens 100")
	s.want("It reached the limit, generation 12.", "Generation 2: crowding limit changed from 4 to 5",
		"Generation 3: loneliness limit changed from 2 to 1", "Generation 3: generation limit changed from 100 to 12")
	s.keys("f4")
	s.want("▲ marks a change")
	s.keys("f3 n")
	s.want("B3/S23", "Gen 0 of 100")
}

func TestOnlyTheNumberAndTheBoardAreFixed(t *testing.T) {
	s := sit(t, "vga", nil)
	s.do("key enter", "gens 2", "key f2", "key p", "gens 9")
	s.want("Paused: generation 2")
	s.keys("down down down")
	for range 3 {
		s.keys("down right")
		s.want("fixed once a game has started")
	}
	s.want("Critters a side 36", "Board 30 x 20", "Edges Wrap round")
	s.do("key s", "gens 1")
	s.want("Gen 3 of 100")
	s.keys("esc r right up right up 5 0 enter")
	s.want("White 50", "Gen 0", "╔")
	if rule := s.copied().Rule.String(); rule != "B3/S23:P44,30" {
		t.Errorf("the rule is %s", rule)
	}
}

func TestASettingOutOfRangeIsRefusedWithTheReason(t *testing.T) {
	s := sit(t, "vga", nil)
	s.keys("down down down down 3 0 1 enter")
	s.want("301 critters do not fit: each half of the 30x20 board has 300 squares", "◄ 36 ►")
	s.keys("0 enter")
	s.want("cannot start with 0 critters")
	s.keys("3 0 0 9 backspace down left enter")
	s.want("300 critters do not fit: each half of the 20x14 board has 140 squares", "Press Enter to start")
	s.keys("down down 9 tab")
	s.want("The birth count cannot be 9; choose from 1 to 8.")
}

func TestTheGameOfLife(t *testing.T) {
	s := sit(t, "mda", nil)
	s.keys("right")
	s.want("Game of Life", "Critters ◄ 100 ►")
	s.keys("enter")
	s.wantCritters(100, 0)
	s.do("gens 3000")
	s.want("Gen 3000", "Stir it up")
	s.do("type CC", "gens 9")
	s.want("All the critters are dead.", "Generation 3000:", "crowding limit changed from 4 to 2")
}

func TestSalmonIsTheAdaptersNearestColour(t *testing.T) {
	for adapter, want := range map[vga.Adapter]color.RGBA{
		vga.VGA: {0xEB, 0x96, 0x79, 0xFF}, // E9967A in six bits
		vga.EGA: {0xFF, 0xAA, 0x55, 0xFF},
		vga.CGA: {0xFF, 0x55, 0x55, 0xFF},
	} {
		// On the larger board both sides share characters.
		for _, size := range []image.Point{{30, 20}, {60, 40}} {
			s := sit(t, adapter.String(), func(c *Config) {
				c.Options.Grid.Width, c.Options.Grid.Height, c.Options.Critters = size.X, size.Y, size.X*size.Y/6
			})
			s.do("key enter", "gens 30")
			picture := (&vga.Monitor{Adapter: adapter}).Picture(s.Screen(), 0)
			dots := image.Pt(picture.Rect.Dx()/vga.Columns, picture.Rect.Dy()/vga.Rows)
			var white, salmon int
			for y := range size.Y {
				for x := range size.X {
					switch picture.At((1+x*60/size.X)*dots.X, 2*dots.Y+y*20*dots.Y/size.Y+1) {
					case want:
						salmon++
					case color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}, color.RGBA{0xAA, 0xAA, 0xAA, 0xFF}:
						white++
					}
				}
			}
			s.want(fmt.Sprintf("White %d│", white), fmt.Sprintf("Salmon %d│", salmon))
		}
	}
}

func TestWithoutColourSmallSquaresDifferInShape(t *testing.T) {
	s := sit(t, "vga", func(c *Config) {
		c.Colors, c.Options.Grid.Width, c.Options.Grid.Height, c.Options.Critters = bbd.Mono, 59, 39, 400
	})
	s.do("key enter", "gens 30")
	count := func(shapes string) (n int) {
		for _, shape := range shapes {
			n += strings.Count(s.board(), string(shape))
		}
		return n
	}
	s.want(fmt.Sprintf("White %d│", count("▀▄██▼▲")), fmt.Sprintf("Salmon %d│", count("°o88▼▲")))
}

func TestTheGraphFollowsBothPopulations(t *testing.T) {
	// The sides hold 8 and 4 of a scale of 20, which has 34 half rows.
	s := sit(t, "mda", byHand(8, Human))
	s.keys("enter enter 1 space shift-up space enter enter 1 space 0")
	s.keys("shift-up space shift-up space shift-right space shift-down space enter")
	s.do("gens 9", "key f4")
	s.want("██ White 8 (Player)", "() Salmon 4 (Player)")
	rows := strings.Split(s.text(), "\n")
	if !strings.Contains(rows[13], "▀▀▀▀▀▀▀▀") || !strings.HasSuffix(rows[16], "°│") {
		t.Errorf("the lines are not where they belong:\n%s", s.text())
	}
}

func TestHelpHoldsTheGameUpAndOnlyCtrlQLeaves(t *testing.T) {
	s := sit(t, "vga", nil)
	s.do("key enter", "key f1", "gens 5", "wait 1000")
	s.want("WHILE IT RUNS")
	s.keys("esc")
	s.want("Gen 0 of 100")
	if s.keys("esc esc esc"); s.Ended() {
		t.Error("Esc left the program")
	}
	if s.keys("ctrl-q"); !s.Ended() {
		t.Error("Ctrl-Q did not leave it")
	}
}

func TestNoRunOfKeysAndClicksBreaksIt(t *testing.T) {
	keys := strings.Fields("enter enter enter esc tab space space up down down left right shift-left pgup del backspace " +
		"f1 f2 f3 f3 f4 0 1 5 9 a b c f l n o p r s t u w x y B L ctrl-c ctrl-v")
	runs := uint64(12)
	if testing.Short() {
		runs = 3
	}
	for seed := range runs {
		chance := rand.New(rand.NewPCG(seed, 0))
		s := sit(t, []string{"cga", "vga", "mda"}[seed%3], func(c *Config) {
			c.Options.Grid.Width, c.Options.Grid.Height = 8+chance.IntN(53), 8+chance.IntN(33)
			c.Options.Critters, c.Options.ByHand, c.Options.Salmon = 20, seed%4 > 0, Level(seed%2)
		})
		s.do("hold") // a search only runs now and then
		for range 600 {
			at := func() string { return fmt.Sprintf("%d %d", chance.IntN(80), 2+chance.IntN(48)) }
			switch chance.IntN(12) {
			case 0:
				s.do("click " + at() + []string{"", " right", " double"}[chance.IntN(3)])
			case 1:
				s.do("drag "+at()+" "+at(), "wheel "+at()+" -1")
			case 2:
				s.do("resume", fmt.Sprint("gens ", chance.IntN(40)), "hold")
			default:
				s.keys(keys[chance.IntN(len(keys))])
			}
			s.want("LIFE WARS")
		}
	}
}
