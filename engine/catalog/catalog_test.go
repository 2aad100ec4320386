package catalog_test

import (
	"slices"
	"testing"

	"bbdlife/engine/catalog"
)

func find(t testing.TB, name string) *catalog.Entry {
	t.Helper()
	e, found := catalog.Find(name)
	if !found {
		t.Fatalf("the catalogue has no %q", name)
	}
	return e
}

func TestFindTakesAnySpelling(t *testing.T) {
	for name, want := range map[string]string{
		"acorn": "acorn", "R_PENTOMINO": "R-pentomino", "koks galaxy": "Kok's galaxy", "rats": "$rats",
		"fishhook": "eater1", "eater": "eater1", "lightship": "LWSS", "lightweight spaceship": "LWSS",
		"switch": "stabilized switch engine", "orion2": "Orion (2)", "3-4 spaceship": "3-4 spaceship",
	} {
		if got := find(t, name).Name; got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
	for _, name := range []string{"", "?", "acorn.rle"} {
		if e, found := catalog.Find(name); found {
			t.Errorf("%q found %q", name, e.Name)
		}
	}
}

func TestEveryNameFindsItsOwnEntry(t *testing.T) {
	all := catalog.All()
	if len(all) < 730 {
		t.Errorf("only %d entries", len(all))
	}
	for i, e := range all {
		if i > 0 && catalog.Key(all[i-1].Name) >= catalog.Key(e.Name) {
			t.Errorf("%q stands after %q", e.Name, all[i-1].Name)
		}
		for _, name := range append([]string{e.Name}, e.Aliases...) {
			if got := find(t, name); got != e {
				t.Errorf("%q finds %q, not %q", name, got.Name, e.Name)
			}
		}
		if p := e.Pattern(); p.Empty() || p.Population().Int() != e.Population() || p.Name != e.Name {
			t.Errorf("%q has %v cells, and says it has %d", e.Name, p.Population(), e.Population())
		}
	}
}

func TestAMFLifeHasItsSixtyFourForms(t *testing.T) {
	var sizes []int
	var standIns []string
	for _, group := range catalog.AMFLife() {
		sizes = append(sizes, len(group.Forms))
		for _, form := range group.Forms {
			if form.Entry == nil || find(t, form.Name) != form.Entry {
				t.Errorf("%q does not find its own form", form.Name)
			}
			if form.StandIn {
				standIns = append(standIns, form.Name)
			}
		}
	}
	if !slices.Equal(sizes, []int{11, 17, 8, 28}) || !slices.Equal(standIns, []string{"modifly", "unnamed"}) {
		t.Errorf("groups of %v, with stand-ins %v", sizes, standIns)
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string]string{
		"acron": "acorn", "glidr": "glider", "pentadecathalon": "pentadecathlon", "gosper": "Gosper gun", "pulser": "pulsar",
	} {
		if got := catalog.Suggest(typed); len(got) == 0 || len(got) > 5 || got[0] != want {
			t.Errorf("%q suggests %q, want %q first", typed, got, want)
		}
	}
	for _, typed := range []string{"", "zzzzqqqq", "7"} {
		if got := catalog.Suggest(typed); got != nil {
			t.Errorf("%q suggests %q", typed, got)
		}
	}
}
