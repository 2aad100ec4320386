// Circuitsearch finds the placements that package circuit is built on: what
// each timing of two crossing streams does (reaction.go there), the ports of the
// gun, the eater and the reflector (parts.go), and how to read a latch (latch.go).
//
//	go run ./scripts/circuitsearch
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"bbdlife/engine"
	"bbdlife/engine/auto"
	"bbdlife/engine/catalog"
)

const period = 30

func main() {
	if _, err := io.WriteString(os.Stdout, report()); err != nil {
		log.Fatal(err)
	}
}

func report() string {
	found := searchCollisions()
	lines := []string{
		"Timings are {lane delay}, of the second stream against the first.",
		fmt.Sprintf("two gliders touch at delays up to %d", found.reach),
		fmt.Sprint("annihilations ", found.annihilations),
		fmt.Sprint("refills ", found.refills),
		fmt.Sprint("halvings ", found.halvings),
	}
	lines = append(lines, searchPorts()...)
	lines = append(lines, searchReaders()...)
	lines = append(lines, found.tapCycles()...)
	return strings.Join(lines, "\n") + "\n"
}

func after(p engine.Pattern, generations int) engine.Pattern {
	universe, err := auto.New(auto.Tiled, p, engine.Options{})
	if err == nil {
		err = universe.Step(context.Background(), engine.NewInt(generations))
	}
	if err != nil {
		log.Fatal(err)
	}
	return universe.Pattern()
}

func catalogued(name string) engine.Pattern {
	entry, ok := catalog.Find(name)
	if !ok {
		log.Fatalf("the catalogue has no %s", name)
	}
	return entry.Pattern()
}

// gliderPhases head down and right. The first has its middle at (0, 0).
var gliderPhases = func() (phases [4]engine.Pattern) {
	for i := range phases {
		phases[i] = after(engine.FromRows(".O.", "..O", "OOO").Move(engine.Pt(-1, -1)), i)
	}
	return phases
}()

// glider returns the glider that was at (x, y) some generations ago, or will be
// if they are negative. A flip changes its heading.
func glider(x, y int, flip engine.Orientation, age int) engine.Pattern {
	// A flip takes a coordinate to -1 minus itself.
	if flip&engine.FlipX != 0 {
		x++
	}
	if flip&engine.FlipY != 0 {
		y++
	}
	return gliderPhases[age&3].Move(engine.Pt(age>>2, age>>2)).Turn(flip).Move(engine.Pt(x, y))
}
