package catalog

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
)

// parseHTML reads the entries of one page. Each starts <a name=...>:</a><b>term</b>,
// and a rule, <hr>, ends the last.
func parseHTML(page string) []Definition {
	var r htmlReader
	tokens := html.NewTokenizer(strings.NewReader(page))
	for {
		switch tokens.Next() {
		case html.ErrorToken:
			r.flush()
			return r.finish()
		case html.TextToken:
			r.pending = append(r.pending, tokens.Text()...)
		case html.StartTagToken, html.SelfClosingTagToken:
			r.start(tokens)
		case html.EndTagToken:
			name, _ := tokens.TagName()
			r.end(string(name))
		}
	}
}

type htmlReader struct {
	definitions
	pending   []byte // text since the last tag that mattered
	inHeading bool   // between an entry's anchor and the end of its term
	inPre     bool
	linkStart int    // where in pending the open link's text starts
	linkTo    string // the key of its term, or "" outside a link
}

func (r *htmlReader) start(tokens *html.Tokenizer) {
	name, hasAttributes := tokens.TagName()
	switch string(name) {
	case "a":
		for hasAttributes {
			var key, value []byte
			key, value, hasAttributes = tokens.TagAttr()
			r.anchor(string(key), string(value))
		}
	case "b":
		if r.inHeading {
			r.take() // the colon
		}
	case "p":
		r.endParagraph()
	case "pre":
		r.endParagraph()
		r.inPre = true
	case "hr":
		r.endParagraph()
		r.endDefinition()
	case "br":
		r.pending = append(r.pending, '\n')
	case "sup":
		r.pending = append(r.pending, '^')
	}
}

func (r *htmlReader) anchor(attribute, value string) {
	switch page, target, _ := strings.Cut(value, "#"); {
	case attribute == "name" || attribute == "id":
		r.endParagraph()
		r.inHeading = true
	case attribute == "href" && !strings.Contains(page, ":"):
		// An anchor may not start with a digit, so such keys have a prefix.
		r.linkStart, r.linkTo = len(r.pending), strings.TrimPrefix(target, "a-")
	}
}

func (r *htmlReader) end(name string) {
	switch {
	case name == "b" && r.inHeading:
		r.inHeading = false
		r.begin(r.take())
	case name == "a" && r.linkTo != "":
		r.pending = append(r.pending[:r.linkStart], braced(string(r.pending[r.linkStart:]), r.linkTo)...)
		r.linkTo = ""
	case name == "pre":
		r.endParagraph()
	}
}

// braced marks a link as the text form does, with any ending outside: {glider}s.
func braced(text, key string) string {
	const longestEnding = len("izations")
	if Key(text) != key {
		for end := len(text) - 1; end > max(0, len(text)-1-longestEnding); end-- {
			if Key(text[:end]) == key && Key(text[:end-1]) != key {
				return "{" + text[:end] + "}" + text[end:]
			}
		}
	}
	return "{" + text + "}"
}

func (r *htmlReader) take() string {
	text := string(r.pending)
	r.pending, r.linkTo = r.pending[:0], ""
	return text
}

func (r *htmlReader) endParagraph() {
	r.flush()
	r.endBlock()
	r.inPre = false
}

// flush hands over the pending text, as rows if it is preformatted.
func (r *htmlReader) flush() {
	if !r.inPre || len(bytes.TrimSpace(r.pending)) == 0 {
		r.addText(r.take())
		return
	}
	for row := range strings.Lines(r.take()) {
		if row = strings.TrimRight(row, " \t\n"); row != "" {
			r.addRow(expandTabs(row))
		}
	}
}
