package dialog

import (
	"fmt"
	"slices"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/engine"
	"bbdlife/vga/input"
)

type preset struct{ name, rule, character string }

var presets = []preset{
	{"Life", "B3/S23", "Conway's own"},
	{"3-4 Life", "B34/S34", "LIFE.EXE's other rule"},
	{"HighLife", "B36/S23", "has a replicator"},
	{"Day & Night", "B3678/S34678", "live mirrors dead"},
	{"Seeds", "B2/S", "nothing survives"},
	{"Life without Death", "B3/S012345678", "ink blots and ladders"},
	{"Maze", "B3/S12345", "grows corridors"},
	{"Mazectric", "B3/S1234", "longer corridors"},
	{"2x2", "B36/S125", "blocks stay blocks"},
	{"Morley", "B368/S245", "many ships"},
	{"Diamoeba", "B35678/S5678", "solid diamonds"},
	{"Replicator", "B1357/S1357", "copies any pattern"},
	{"Anneal", "B4678/S35678", "smooths its borders"},
	{"Coral", "B3/S45678", "grows slowly"},
	{"DryLife", "B37/S23", "Life, but it spreads"},
	{"Gnarl", "B1/S1", "try a single cell"},
}

func presetOf(rule engine.Rule) int {
	text := rule.On(engine.Grid{}).String()
	return slices.IndexFunc(presets, func(p preset) bool { return p.rule == text })
}

// RuleName writes a rule, with its name if it has one: "HighLife (B36/S23)".
func RuleName(rule engine.Rule) string {
	if i := presetOf(rule); i >= 0 {
		return fmt.Sprintf("%s (%v)", presets[i].name, rule)
	}
	return rule.String()
}

// ruleEditor keeps three ways of giving a rule in step: text, boxes and a list.
type ruleEditor struct {
	grid   engine.Grid
	text   *ui.Field
	counts [2][9]*ui.Check // births, then survivals
	list   *ui.List
}

// Rule edits a rule. Apply tries it with the dialog still open.
func Rule(rule engine.Rule, clipboard func() string, apply func(engine.Rule) error) *ui.Dialog {
	e := &ruleEditor{grid: rule.Grid, text: ui.NewField(30, ""), list: &ui.List{Width: 65, Height: 10}}
	rows := [][]ui.Control{{label(20, "A cell is born with")}, {label(20, "and survives with")}}
	for kind := range e.counts {
		for n := range e.counts[kind] {
			e.counts[kind][n] = &ui.Check{OnChange: e.ticked}
			rows[kind] = append(rows[kind], e.counts[kind][n])
		}
	}
	for _, p := range presets {
		e.list.Items = append(e.list.Items, fmt.Sprintf("%-20s%-15s%s", p.name, p.rule, p.character))
	}
	e.text.Clipboard, e.text.OnChange, e.list.OnChange = clipboard, e.typed, e.picked
	e.show(rule)

	accept := func() error {
		rule, err := e.read()
		if err != nil {
			return err
		}
		return apply(rule)
	}
	d := form("Rule", accept, ui.Row(label(8, "Rule"), e.text, aside(" or a name from below")), ui.Row(e.list),
		ui.Row(label(20, "Live neighbours"), label(0, " 0    1    2    3    4    5    6    7    8")))
	d.Rows = append(d.Rows, rows...)
	e.list.OnPick = d.Buttons[0].Do
	d.Buttons = slices.Insert(d.Buttons, 1, &ui.Button{Label: "&Apply", Do: func() {
		d.Problem = ""
		if err := accept(); err != nil {
			d.Problem = ui.Sentence(err)
		}
	}})
	d.Intercept = func(event input.Event) bool { return d.Focused() == e.text && e.list.Steer(event) }
	return d
}

// read returns the rule in the text. It keeps the grid, unless the text names one.
func (e *ruleEditor) read() (engine.Rule, error) {
	text := strings.TrimSpace(e.text.Text())
	if i := slices.IndexFunc(presets, func(p preset) bool { return strings.EqualFold(p.name, text) }); i >= 0 {
		text = presets[i].rule
	}
	if text != "" && !strings.Contains(text, ":") {
		text += e.grid.String()
	}
	return engine.ParseRule(text)
}

func (e *ruleEditor) show(rule engine.Rule) {
	e.text.Offer(rule.On(engine.Grid{}).String())
	e.mark(rule)
}

func (e *ruleEditor) mark(rule engine.Rule) {
	for n := range e.counts[0] {
		e.counts[0][n].On, e.counts[1][n].On = rule.Birth.Has(n), rule.Survival.Has(n)
	}
	e.list.Index = presetOf(rule)
}

func (e *ruleEditor) typed() {
	if rule, err := e.read(); err == nil {
		e.mark(rule)
	}
}

func (e *ruleEditor) picked() {
	rule, _ := engine.ParseRule(presets[e.list.Index].rule)
	e.show(rule)
}

func (e *ruleEditor) ticked() {
	var sets [2]engine.Counts
	for kind := range e.counts {
		for n, box := range e.counts[kind] {
			if box.On {
				sets[kind] |= 1 << n
			}
		}
	}
	e.show(engine.Rule{Birth: sets[0], Survival: sets[1]})
}
