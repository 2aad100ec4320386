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
	"bbdlife/bbd/host"
	"bbdlife/engine"
	"bbdlife/engine/format"
	"bbdlife/vga"
	"bbdlife/vga/input"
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

func TestPlacingByKeyboard(t *testing.T) {
	s := sit(t, "mda", byHand(8, Easy))
	s.keys("enter space right space right space left space")
	s.wantArmy("O.O")
	s.keys("u")
	s.wantArmy("OOO")
	s.keys("y y")
	s.want("nothing to redo")
	s.keys("x 4 space")
	s.wantArmy("OOO", "O..", ".O.")
	s.keys("space r space")
	s.wantArmy(".OO", "O.O", "..O")
	s.keys("del f space")
	s.wantArmy("OO.", "O.O", "O..")
	s.keys("shift-up space")
	s.want("That takes 5 critters, and you have 3 left.", "To place 3")
	s.keys("5")
	s.want("more critters than your 8")

	// The cursor stops at the border.
	s.keys("esc shift-right shift-right shift-right space enter")
	s.want("You have 2 of your 8 critters still to place.")
	s.keys("g down space down space down space")
	s.want("You have no critter left")
	if right := s.copied().Bounds().Width().Int(); right != 8 {
		t.Errorf("the army is %d wide, want 8: from column 7 to column 14", right)
	}
	s.keys("enter")
	s.wantCritters(8, 8)

	// A rematch starts from the same army.
	s.keys("n")
	s.want("To place 0")
}

func TestAWholeGameByMouse(t *testing.T) {
	s := sit(t, "mda", nil)
	s.clickOn("Random placement")
	s.clickOn("Computer, normal")
	s.clickOn("[ Start ]")
	s.do("drag "+square(10, 3)+" "+square(20, 3), "click "+square(11, 3)+" right")
	s.wantArmy("O.OOO")
	s.clickOn("Undo")
	s.clickOn("Undo")
	s.want("To place 36")
	s.do("click " + square(15, 0))
	s.want("in your own half", "To place 36")
	s.clickOn("blinker")
	s.do("wheel "+square(0, 0)+" 1", "click "+square(0, 0)+" double")
	s.wantArmy("O", "O", "O")
	s.clickOn("Start")
	s.clickOn("Add them")
	s.wantCritters(36, 36)
	s.want("Computer, hard")
	s.clickOn("Pause")
	s.clickOn("Step")
	s.want("Gen 1 of 100")
	s.clickOn("Run")
	s.do("gens 100")
	s.clickOn("Rematch")
	s.want("White's army")
}

func TestStampsFromTheCatalogueAndTheClipboard(t *testing.T) {
	s := sit(t, "vga", byHand(36, Easy))
	s.do("key enter", "key p", "type pulsar")
	if regexp.MustCompile(`║ +pulsar +48`).MatchString(s.text()) {
		t.Error("the pulsar is offered, though it has 48 cells")
	}
	s.do("type zzz", "key enter")
	s.want("No pattern like that fits", "no pattern to take")
	s.do("key esc", "key p", "type tub", "key enter", "key space")
	s.wantArmy(".O.", "O.O", ".O.")

	s.do("key x", `clipboard x = 17, y = 1\n17o!`, "key ctrl-v", "key r", "key space")
	s.wantArmy(strings.Split(strings.Repeat("O", 17), "")...) // it only fits upright
	for text, reason := range map[string]string{
		`x = 0, y = 0\no99999999999bo!`: "does not fit your 15x20 squares",
		`x = 0, y = 0\n99999o!`:         "more critters than your 36",
		"Dear Sir, thank you":           "holds no pattern",
	} {
		s.do("clipboard "+text, "key ctrl-v")
		s.want(reason)
	}
}

func TestATrialLeavesTheArmyAsItWas(t *testing.T) {
	s := sit(t, "mda", byHand(36, Easy))
	s.do("key enter", "key 6", "key space", "key t", "gens 3")
	s.want("Generation 3")
	s.wantCritters(9, 0)
	s.do("gens 1000")
	s.keys("x")
	s.wantArmy(".OO", "OO.", ".O.")
}

func TestTwoPlayersSeeOnlyTheirOwn(t *testing.T) {
	s := sit(t, "mda", byHand(4, Human))
	s.keys("enter")
	s.want("It is White's turn to place.")
	s.keys("enter 1 space enter")
	s.Send(t.Context(), input.Key{Chord: input.Enter, Repeat: true})
	s.want("It is Salmon's turn to place. White, look away!")
	s.keys("ctrl-c")
	s.want("nothing on the board to copy")
	s.keys("enter 2 space 0 shift-up space down")
	s.wantCritters(0, 4)
	s.wantArmy(".O.", "...", "...", "...", "...", "OOO")
	s.do("key t", "gens 1")
	s.wantCritters(0, 3)
	s.keys("esc enter")
	s.wantCritters(4, 4)
	s.do("gens 100")
	s.want("White wins, 4 to 3.", "The board repeated itself at generation 3.")
}

func TestTheComputerIsBlindToThePlayersArmy(t *testing.T) {
	salmonAfter := func(keys string) string {
		s := sit(t, "mda", byHand(36, Hard))
		s.keys("enter " + keys + " a enter")
		s.wantCritters(36, 36)
		return strings.ReplaceAll(s.board(), "██", "· ")
	}
	if one, other := salmonAfter("5 space"), salmonAfter("a x 9 shift-right space"); one != other {
		t.Errorf("the computer placed\n%s\nand then\n%s", one, other)
	}
}

func TestThinkingCanBeCancelled(t *testing.T) {
	s := sit(t, "vga", byHand(36, Hard))
	s.keys("enter a")
	s.do("hold", "key enter", "gens 5")
	s.want("The computer is thinking")
	s.do("key esc", "resume")
	s.want("Press Enter to start.")
	s.keys("enter")
	s.want("To place 0")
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
	for seed := range uint64(12) {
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
