package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"bbdlife/engine/format"
)

// console is the process's three streams, which tests replace.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// warn writes a message for the user to standard error.
func (c console) warn(message string) {
	_, _ = fmt.Fprintln(c.err, "life:", printable(message))
}

func (c console) warnAbout(name string, warnings []format.Warning) {
	for _, warning := range warnings {
		c.warn(fmt.Sprintf("warning: %s: %s", name, warning))
	}
}

// print writes a result to standard output. It may quote the user's files.
func (c console) print(text string) error {
	_, err := io.WriteString(c.out, printable(text))
	return err
}

// printJSON writes a report to standard output.
func printJSON[Report any](c console, report Report) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}

// printable disarms whatever in a text would command a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return '?'
		}
		return r
	}, text)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
