package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each top-level folder, the others that it may use.
var mayImport = map[string][]string{
	"cmd": {"bbd", "engine", "vga", "data", "font"}, "scripts": {"bbd", "engine", "vga", "data", "font"},
	"bbd": {"engine", "vga", "data", "font"}, "engine": {"data"}, "vga": {"font"}, "data": nil, "font": nil,
}

// programOf returns the program that a package is part of, if any.
func programOf(pkg string) string {
	for _, p := range programs {
		if strings.HasPrefix(pkg+"/", "bbd/"+string(p.id)+"/") {
			return string(p.id)
		}
	}
	return ""
}

// importFault says what is wrong with an import, if anything is.
func importFault(from, imported string) string {
	top := func(pkg string) string { return strings.Split(pkg, "/")[0] }
	to, ours := strings.CutPrefix(imported, "bbdlife/")
	_, planned := mayImport[top(from)]
	switch {
	case !planned:
		return "the top level of the project is fixed"
	case strings.Contains(imported, "go-sdl2") && from != "vga/window":
		return "only vga/window knows SDL"
	case !ours:
		return ""
	case top(from) != top(to) && !slices.Contains(mayImport[top(from)], top(to)):
		return "imports run one way"
	case to == "vga/window" && top(from) != "cmd":
		return "only cmd opens the window"
	case programOf(to) != "" && top(from) == "bbd" && programOf(to) != programOf(from):
		return "only cmd knows the programs"
	case programOf(from) != "" && to == "bbd/host":
		return "a program knows its host only as bbd.Host"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	root, checked := filepath.Join("..", ".."), 0
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			checked++
			if fault := importFault(path.Dir(name), strings.Trim(imported.Path.Value, `"`)); fault != "" {
				t.Errorf("%s imports %s: %s", name, imported.Path.Value, fault)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
