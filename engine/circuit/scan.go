package circuit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	// The operators, from the loosest to the tightest.
	orToken tokenKind = iota
	xorToken
	andToken
	notToken

	zeroToken
	oneToken
	nameToken
	openToken
	closeToken
	equalsToken
	separatorToken
	endToken
)

// spellings has the words in lower case, though any case will do.
var spellings = map[string]tokenKind{
	"|": orToken, "^": xorToken, "&": andToken, "!": notToken,
	"or": orToken, "xor": xorToken, "and": andToken, "not": notToken,
	"0": zeroToken, "1": oneToken,
	"(": openToken, ")": closeToken, "=": equalsToken, ";": separatorToken,
}

// foreignSigns are what other notations have for our operators.
var foreignSigns = map[string]string{
	"~": "!", "¬": "!", "-": "!", "'": "!", "*": "&", ".": "&", "∧": "&", "+": "|", "∨": "|", "⊕": "^",
	",": ";", "[": "(", "]": ")", "&&": "&", "||": "|",
}

type token struct {
	kind   tokenKind
	text   string
	offset int
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end"
	}
	return strconv.Quote(t.text)
}

func (t token) fault(format string, args ...any) error {
	return &SyntaxError{t.offset, fmt.Sprintf(format, args...)}
}

// scan cuts a text into tokens, of which the last is endToken.
func scan(text string) ([]token, error) {
	if len(text) > MaxLength {
		at := token{offset: utf8.RuneCountInString(text[:MaxLength])}
		return nil, at.fault("the expression is too long: the limit is %d bytes", MaxLength)
	}
	var tokens []token
	runes := []rune(text)
	for at := 0; at < len(runes); {
		if unicode.IsSpace(runes[at]) || runes[at] == '\uFEFF' {
			at++
			continue
		}
		end := tokenEnd(runes, at)
		next, err := classify(token{text: string(runes[at:end]), offset: at})
		if err != nil {
			return nil, err
		}
		if len(tokens) > 0 && lineEndsOutput(tokens[len(tokens)-1], next, runes) {
			tokens = append(tokens, token{separatorToken, ";", at})
		}
		tokens, at = append(tokens, next), end
	}
	return append(tokens, token{kind: endToken, offset: len(runes)}), nil
}

// lineEndsOutput reports whether a line break stands for a semicolon between two
// tokens, as it does where an expression could not go on.
func lineEndsOutput(last, next token, runes []rune) bool {
	return slices.Contains([]tokenKind{nameToken, zeroToken, oneToken, closeToken}, last.kind) &&
		slices.Contains([]tokenKind{nameToken, zeroToken, oneToken, openToken, notToken}, next.kind) &&
		strings.ContainsAny(string(runes[last.offset:next.offset]), "\r\n")
}

func tokenEnd(runes []rune, start int) int {
	first, end := runes[start], start+1
	if (first == '&' || first == '|') && end < len(runes) && runes[end] == first {
		return end + 1
	}
	for inName(first) && end < len(runes) && inName(runes[end]) {
		end++
	}
	return end
}

func inName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func classify(t token) (token, error) {
	first, _ := utf8.DecodeRuneInString(t.text)
	kind, known := spellings[strings.ToLower(t.text)]
	switch {
	case known:
		t.kind = kind
	case unicode.IsDigit(first):
		return t, t.fault("%v is not 0 or 1, and a name must start with a letter", t)
	case inName(first):
		t.kind = nameToken
	case foreignSigns[t.text] != "":
		return t, t.fault("%v has no meaning here; did you mean %s?", t, foreignSigns[t.text])
	default:
		return t, t.fault("%v has no meaning here; the operators are !, &, ^ and |", t)
	}
	return t, nil
}
