package catalog

import "strings"

// How far the text form indents a line says what it is. Early releases wrap
// their paragraphs and indent diagrams with a tab; later ones do neither.
const (
	paragraphIndent = 5 // starts a paragraph; less carries one on
	figureIndent    = 6 // a diagram or a table
	tabWidth        = 8
)

// parseText reads the entries of the text form, each of which starts ":term:".
func parseText(text string) []Definition {
	var b definitions
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \t\n")
		content := strings.TrimLeft(line, " \t")
		indent := len(expandTabs(line[:len(line)-len(content)]))
		term, rest, isHeading := heading(content)
		switch {
		case isHeading && indent < figureIndent:
			b.begin(term)
			b.addText(rest + " ")
		case content == "":
			b.endBlock()
		case indent < figureIndent && strings.HasPrefix(content, "--------"):
			b.endDefinition() // the rule above the bibliography
		case indent >= figureIndent || len(content) > 1 && isDiagramRow(content):
			b.addRow(expandTabs(line))
		default:
			if indent == paragraphIndent {
				b.endBlock()
			}
			b.addText(content + " ")
		}
	}
	return b.finish()
}

func heading(line string) (term, rest string, ok bool) {
	line, ok = strings.CutPrefix(line, ":")
	if !ok {
		return "", "", false
	}
	term, rest, ok = strings.Cut(line, ":")
	return term, rest, ok && term != "" && term[0] != ' '
}

// isDiagramRow allows for the Lexicon's advice to change its asterisks to O or o.
func isDiagramRow(row string) bool { return strings.Trim(row, ".*Oo") == "" }

func expandTabs(line string) string {
	if !strings.Contains(line, "\t") {
		return line
	}
	var expanded []byte
	for _, c := range []byte(line) {
		if c == '\t' {
			expanded = append(expanded, strings.Repeat(" ", tabWidth-len(expanded)%tabWidth)...)
		} else {
			expanded = append(expanded, c)
		}
	}
	return string(expanded)
}
