package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Chord is a key and its modifiers, such as Ctrl|'s' or Shift|Left. A letter
// is in lower case. A symbol is the one that was typed, and has no Shift.
type Chord uint32

// The modifiers.
const (
	Shift Chord = 1 << (28 + iota)
	Ctrl
	Alt

	modifiers = Shift | Ctrl | Alt
)

// Space is the space bar.
const Space Chord = ' '

// The keys that have no character. Those from Up on are the PC's extended keys.
const (
	Enter Chord = unicode.MaxRune + 1 + iota
	Esc
	Tab
	Backspace
	Up
	Down
	Left
	Right
	Home
	End
	PgUp
	PgDn
	Ins
	Del
	F1
	F2
	F3
	F4
	F5
	F6
	F7
	F8
	F9
	F10
	F11
	F12
)

var (
	keyNames      = strings.Fields("Enter Esc Tab Backspace Up Down Left Right Home End PgUp PgDn Ins Del F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12")
	modifierNames = []struct {
		modifier Chord
		prefix   string
	}{{Ctrl, "Ctrl-"}, {Alt, "Alt-"}, {Shift, "Shift-"}}
)

// Bare returns the key without its modifiers.
func (c Chord) Bare() Chord { return c &^ modifiers }

// Has reports whether any of the given modifiers is held.
func (c Chord) Has(modifier Chord) bool { return c&modifier != 0 }

// String returns the name that menus show, such as "Ctrl-S".
func (c Chord) String() string {
	for _, m := range modifierNames {
		if c.Has(m.modifier) {
			return m.prefix + (c &^ m.modifier).String()
		}
	}
	switch {
	case c == Space:
		return "Space"
	case c >= Enter && c <= F12:
		return keyNames[c-Enter]
	}
	return string(unicode.ToUpper(rune(c)))
}

// Typed returns the press that types r.
func Typed(r rune) Key {
	if lower := unicode.ToLower(r); lower != r {
		return Key{Chord: Shift | Chord(lower), Text: r}
	}
	return Key{Chord: Chord(r), Text: r}
}

// CutModifiers takes any of "ctrl-", "alt-" and "shift-" off the front of a name.
func CutModifiers(name string) (mods Chord, rest string) {
	for _, m := range modifierNames {
		if n := len(m.prefix); len(name) > n && strings.EqualFold(name[:n], m.prefix) {
			mods, rest = CutModifiers(name[n:])
			return mods | m.modifier, rest
		}
	}
	return 0, name
}

// ParseKey reads a key's name, such as "x", "f1" or "ctrl-s".
func ParseKey(name string) (Key, error) {
	mods, rest := CutModifiers(name)
	key, known := bareKey(rest)
	if !known {
		return Key{}, fmt.Errorf("%.40q is no key; give one character, or space, %s ... f12",
			name, strings.ToLower(strings.Join(keyNames[:F1-Enter+1], ", ")))
	}
	if mods.Has(Ctrl | Alt) {
		return Key{Chord: key.Chord&^Shift | mods}, nil
	}
	if mods.Has(Shift) {
		if i := strings.IndexRune(unshifted, key.Text); i >= 0 {
			return Typed(rune(shifted[i])), nil
		}
		key.Chord, key.Text = key.Chord|Shift, unicode.ToUpper(key.Text)
	}
	return key, nil
}

// The symbols of the IBM PC's keyboard.
const (
	unshifted = "`1234567890-=[]\\;',./"
	shifted   = "~!@#$%^&*()_+{}|:\"<>?"
)

func bareKey(name string) (Key, bool) {
	if r, size := utf8.DecodeRuneInString(name); size == len(name) && r != utf8.RuneError && unicode.IsPrint(r) {
		return Typed(r), true
	}
	if r, spelt := map[string]rune{"space": ' ', "plus": '+', "minus": '-', "hash": '#'}[strings.ToLower(name)]; spelt {
		return Typed(r), true
	}
	for i, known := range keyNames {
		if strings.EqualFold(name, known) {
			return Key{Chord: Enter + Chord(i)}, true
		}
	}
	return Key{}, false
}
