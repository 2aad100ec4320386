package catalog

import "strings"

// definitions assembles entries from the pieces that either reader finds.
// Whatever comes outside an entry is dropped.
type definitions struct {
	all  []Definition
	open bool // the last of all is still growing
	// The block in hand is text or rows, never both.
	text []byte
	rows []string
}

func (b *definitions) begin(term string) {
	b.endDefinition()
	b.all, b.open = append(b.all, Definition{Term: oneLine(term)}), true
}

func (b *definitions) addText(text string) {
	if len(b.rows) > 0 {
		b.endBlock()
	}
	b.text = append(b.text, text...)
}

func (b *definitions) addRow(row string) {
	if len(b.text) > 0 {
		b.endBlock()
	}
	b.rows = append(b.rows, row)
}

func (b *definitions) endBlock() {
	text, rows := b.text, b.rows
	b.text, b.rows = b.text[:0], nil
	if !b.open {
		return
	}
	d := &b.all[len(b.all)-1]
	if len(rows) > 0 {
		d.Blocks = append(d.Blocks, figure(rows))
		return
	}
	paragraph := unbraceAddresses(oneLine(string(text)))
	if len(d.Blocks) == 0 && d.Tag == "" {
		d.Tag, paragraph = cutTag(paragraph)
	}
	if paragraph != "" {
		d.Blocks = append(d.Blocks, Block{Kind: Paragraph, Text: paragraph})
	}
}

func (b *definitions) endDefinition() {
	b.endBlock()
	b.open = false
}

// finish returns the entries, at the end of the input.
func (b *definitions) finish() []Definition {
	cut := b.open && len(b.rows) > 0
	b.endDefinition()
	if cut {
		blocks := b.all[len(b.all)-1].Blocks
		last := &blocks[len(blocks)-1]
		last.Cut = last.Kind == Diagram
	}
	return b.all
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// unbraceAddresses leaves braces to terms alone: some releases put web addresses in them.
func unbraceAddresses(text string) string {
	parts := strings.Split(text, "{http")
	for i := 1; i < len(parts); i++ {
		parts[i] = strings.Replace(parts[i], "}", "", 1)
	}
	return strings.Join(parts, "http")
}

// cutTag takes "(c/4 diagonally, p4)" off the front of a paragraph. Brackets may
// nest, and a tag always has a figure in it, which "(a)" has not.
func cutTag(text string) (tag, rest string) {
	depth := 0
	for i, c := range []byte(text) {
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth > 0 {
			continue
		}
		if rest = text[i+1:]; i > 0 && strings.ContainsAny(text[:i], "0123456789") && (rest == "" || rest[0] == ' ') {
			return text[1:i], strings.TrimSpace(rest)
		}
		break
	}
	return "", text
}

// cells returns rows in O and dots, if they are a diagram. Below its first row,
// a diagram may spell some cells with small letters, for the text to refer to.
func cells(rows []string) ([]string, bool) {
	diagram := make([]string, len(rows))
	for y, row := range rows {
		marks := []byte(strings.TrimSpace(row))
		for x, c := range marks {
			switch {
			case c == '*' || c == 'O' || c == 'o' || y > 0 && 'a' <= c && c <= 'z':
				marks[x] = 'O'
			case c != '.':
				return nil, false
			}
		}
		diagram[y] = string(marks)
	}
	return diagram, true
}

// figure makes a diagram of rows that hold only cells, and a table of any others.
func figure(rows []string) Block {
	if diagram, ok := cells(rows); ok {
		return Block{Kind: Diagram, Rows: diagram}
	}
	margin := len(rows[0])
	for _, row := range rows {
		margin = min(margin, len(row)-len(strings.TrimLeft(row, " ")))
	}
	for i, row := range rows {
		rows[i] = row[margin:]
	}
	return Block{Kind: Table, Rows: rows}
}
