package main

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	const clean = "key space\nkey r\nkey enter\ngens 5\n"
	want := played(t, t.TempDir(), clean, "--seed", "1")
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, script := range map[string]string{
		"CR LF":    strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":       strings.ReplaceAll(clean, "\n", "\r"),
		"marked":   "\ufeff" + clean + "\x1a",
		"UTF-16":   string(wide),
		"capitals": strings.ToUpper(clean),
		"spaced":   "# caf\xe9\n\n  key\tspace\t# on\nkey   r  # random\n  # so\nkey enter\ngens 5",
	} {
		if got := played(t, t.TempDir(), script, "--seed", "1"); got != want {
			t.Errorf("%s reads differently:\n%s", name, got)
		}
	}
}

func TestBadScriptLines(t *testing.T) {
	for line, cause := range map[string]string{
		"jump": `"jump" is no command`, "key": `"key K"`, "key banana": `"banana" is no key`, "caps maybe": "neither on nor off",
		"gens -1": "from 0 to", "wait soon": `"soon"`, "click 80 0": "0 to 79", "click 1": "2 numbers", "click 1 1 thumb": "no button",
		"hold on": `"hold"`, "expect Conway": "neither on the screen", "dump absent/folder/x": "folder does not exist",
		"type " + strings.Repeat("x", 2<<20): "longer than",
	} {
		play(t, t.TempDir(), "# first;key space;"+line).wantFailure(t, 1, "line 3", cause)
	}
	call(t, "", "replay").wantFailure(t, 2, "SCRIPT is missing")
	call(t, "", "replay", "absent.txt").wantFailure(t, 1, "absent.txt")
}

func TestLinesAfterTheEndAreIgnored(t *testing.T) {
	got := play(t, t.TempDir(), "key x;key esc;key x;# fine;key r;nonsense")
	got.wantFailure(t, 0, "ignored from line 5")
	wantPhrases(t, got.out, "Not    Public   Domain")
}

func TestEveryCommandHasHelp(t *testing.T) {
	overview := succeed(t, "", "--help")
	for _, cmd := range append([]command{lifeCommand}, subcommands...) {
		wantPhrases(t, overview, cmd.summary)
		wantPhrases(t, succeed(t, "", append(strings.Fields(cmd.name), "--help")...), "Usage: "+cmd.title(), "Example:\n", "life ")
		call(t, "", append(strings.Fields(cmd.name), "--no-such-flag")...).wantFailure(t, 2, "no-such-flag")
	}
	wantPhrases(t, succeed(t, "", "--version"), version, "Alan Farmer", "VileR", "Lexicon")
}

func TestExitStatusOfTheProcess(t *testing.T) {
	for args, want := range map[string]int{"--version": 0, "replay absent.txt": 1, "replay": 2} {
		cmd := process(t, strings.Fields(args)...)
		if _ = cmd.Run(); cmd.ProcessState.ExitCode() != want {
			t.Errorf("life %s: %v, want status %d", args, cmd.ProcessState, want)
		}
	}
}
