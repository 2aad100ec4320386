package format_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"bbdlife/engine"
	"bbdlife/engine/format"
	"bbdlife/scripts/material"
)

// spelled are the text formats that can hold any cells.
var spelled = []format.Kind{format.RLE, format.Plaintext, format.Life105, format.Life106, format.Macrocell}

// shared returns the content of some reference material, or skips the test.
func shared(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(material.Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// read reads what must be a pattern, without warnings.
func read(t testing.TB, text string) engine.Pattern {
	t.Helper()
	p, warnings, err := format.Read(t.Context(), strings.NewReader(text))
	if err != nil || len(warnings) > 0 {
		t.Fatalf("reading %.200q: error %v, warnings %q", text, err, warnings)
	}
	return p
}

func write(t testing.TB, p engine.Pattern, kind format.Kind) string {
	t.Helper()
	var text strings.Builder
	if _, err := format.Write(t.Context(), &text, p, kind); err != nil {
		t.Fatalf("writing %v: %v", kind, err)
	}
	return text.String()
}

func gzipped(t testing.TB, text string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(text)); errors.Join(err, w.Close()) != nil {
		t.Fatal("gzip failed")
	}
	return packed.String()
}

// zipped returns an archive in which each of the named files holds a blinker.
func zipped(t testing.TB, names ...string) string {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("3o!")}
	}
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	if err := errors.Join(w.AddFS(files), w.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// cells lists the live cells, as in "0,0 1,0".
func cells(p engine.Pattern) string {
	var list []string
	for cell := range p.Cells() {
		list = append(list, fmt.Sprintf("%v,%v", cell.X, cell.Y))
	}
	return strings.Join(list, " ")
}

func rule(t testing.TB, text string) engine.Rule {
	t.Helper()
	r, err := engine.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// wantError checks an error's type, and that its message has each of the phrases.
func wantError[E error](t testing.TB, input string, err error, phrases ...string) {
	t.Helper()
	if got, ok := errors.AsType[E](err); !ok {
		t.Errorf("%.80q: the error is %T (%v), want %T", input, err, err, got)
		return
	}
	for _, phrase := range phrases {
		if !strings.Contains(err.Error(), phrase) {
			t.Errorf("%.80q: %q is missing from: %v", input, phrase, err)
		}
	}
}
