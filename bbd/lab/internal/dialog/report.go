package dialog

import (
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/engine/catalog"
	"bbdlife/vga/input"
)

// pageWidth is the width of a dialog's text, less its scroll bar.
const pageWidth = 70

// Page shows some lines, which scroll if they are many. Lead is as for ui.Pager.
func Page(title string, lines []string, lead func(string) int) *ui.Dialog {
	width := 0
	for _, line := range lines {
		width = max(width, ui.Width(line))
	}
	d := ui.Message(title, "")
	d.Rows = [][]ui.Control{{&ui.Pager{Lines: lines, Width: width + 2, Height: len(lines), Lead: lead}}}
	return d
}

// Report shows the lines that have any text, in two columns, and can copy them.
func Report(title string, report []catalog.Line, setClipboard func(string)) *ui.Dialog {
	indent := 0
	for _, line := range report {
		indent = max(indent, ui.Width(line.Label)+2)
	}
	var lines []string
	var whole strings.Builder
	for _, line := range report {
		if line.Text == "" {
			continue
		}
		whole.WriteString(ui.Fit(line.Label, indent) + line.Text + "\n")
		for _, part := range ui.Wrap(line.Text, pageWidth-indent) {
			lines, line.Label = append(lines, ui.Fit(line.Label, indent)+part), ""
		}
	}
	d := Page(title, lines, func(string) int { return indent })
	copyButton := &ui.Button{Label: "&Copy"}
	copyButton.Do = func() {
		setClipboard(whole.String())
		copyButton.Label = "&Copied"
	}
	d.Buttons = append(d.Buttons, copyButton)
	d.Intercept = func(e input.Event) bool {
		key, _ := e.(input.Key)
		if key.Chord == input.Ctrl|'c' {
			copyButton.Do()
		}
		return key.Chord == input.Ctrl|'c'
	}
	return d
}
