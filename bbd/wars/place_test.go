package wars

import (
	"regexp"
	"strings"
	"testing"

	"bbdlife/vga/input"
)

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
	if testing.Short() {
		t.Skip("it takes two searches")
	}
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
