package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bbdlife/scripts/material"
)

// outcome is what a call of life left behind.
type outcome struct {
	status   int
	out, err string
}

// call runs life in this process, with the given standard input.
func call(t testing.TB, stdin string, args ...string) outcome {
	t.Helper()
	var out, err strings.Builder
	status := execute(t.Context(), console{strings.NewReader(stdin), &out, &err}, args)
	return outcome{status, out.String(), err.String()}
}

// succeed is call for what must work. It returns standard output.
func succeed(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	got := call(t, stdin, args...)
	if got.status != 0 {
		t.Fatalf("life %s: exit status %d: %s", strings.Join(args, " "), got.status, got.err)
	}
	return got.out
}

// wantFailure checks the exit status, and that standard error has each of the phrases.
func (o outcome) wantFailure(t testing.TB, status int, phrases ...string) {
	t.Helper()
	if o.status != status {
		t.Errorf("exit status %d, want %d; standard error: %s", o.status, status, o.err)
	}
	wantPhrases(t, o.err, phrases...)
}

func wantPhrases(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

// reference returns the path of some reference material, or skips the test.
func reference(t testing.TB, name string) string {
	t.Helper()
	return material.Path(t, name)
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// writeFile makes a file, and returns its path.
func writeFile(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}
