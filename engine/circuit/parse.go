package circuit

import (
	"fmt"
	"slices"
	"strconv"
)

// The largest text that Compile takes.
const (
	MaxInputs    = 10
	MaxOutputs   = 16
	MaxOperators = 128
	MaxLength    = 10_000 // bytes
)

// SyntaxError is a fault at one place in an expression. That includes the place
// at which it grows past a limit.
type SyntaxError struct {
	Offset int // in characters (runes), from 0; the length of the text for its end
	Reason string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("character %d: %s", e.Offset+1, e.Reason) }

// node is an operator with its operands, a constant, or a name.
type node struct {
	kind        tokenKind
	name        string
	left, right *node // a NOT has only the left
}

// statement defines an output.
type statement struct {
	name  string
	value *node
}

// program is a parsed text.
type program struct {
	statements []statement
	inputs     []string       // in order of appearance
	reads      map[string]int // how often each input or output is an operand
}

type parser struct {
	program
	tokens    []token // those still to come, of which the last is endToken
	operators int
	outputs   []string // the names that have been given, up to the present one
}

func parse(text string) (program, error) {
	tokens, err := scan(text)
	if err != nil {
		return program{}, err
	}
	p := parser{tokens: tokens, program: program{reads: map[string]int{}}}
	for p.peek() != endToken {
		if p.peek() == separatorToken {
			p.take()
		} else if err := p.statement(); err != nil {
			return program{}, err
		}
	}
	if len(p.statements) == 0 {
		return program{}, p.take().fault("there is no expression; try a & !b")
	}
	p.nameOutputs()
	return p.program, nil
}

func (p *parser) peek() tokenKind { return p.tokens[0].kind }

func (p *parser) take() token {
	next := p.tokens[0]
	if next.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return next
}

func (p *parser) statement() (err error) {
	if len(p.statements) == MaxOutputs {
		return p.take().fault("too many outputs: the limit is %d", MaxOutputs)
	}
	var s statement
	if p.peek() == nameToken && p.tokens[1].kind == equalsToken {
		name := p.take()
		p.take()
		switch s.name = name.text; {
		case slices.Contains(p.outputs, s.name):
			return name.fault("there is already an output %v; give this one another name", name)
		case slices.Contains(p.inputs, s.name):
			return name.fault("%v is an input; give the output another name", name)
		}
	}
	p.outputs = append(p.outputs, s.name)
	if s.value, err = p.expression(orToken); err != nil {
		return err
	}
	p.statements = append(p.statements, s)
	switch next := p.take(); next.kind {
	case separatorToken, endToken:
		return nil
	case closeToken:
		return next.fault("this bracket closes nothing")
	case equalsToken:
		return next.fault("only the name of an output can stand before =; put ; between outputs")
	default:
		return next.fault("expected &, ^ or | before %v", next)
	}
}

// expression parses operands joined by the given operator, or by tighter ones.
func (p *parser) expression(operator tokenKind) (*node, error) {
	if operator == notToken {
		return p.operand()
	}
	left, err := p.expression(operator + 1)
	for err == nil && p.peek() == operator {
		if err = p.count(p.take()); err == nil {
			left = &node{kind: operator, left: left}
			left.right, err = p.expression(operator + 1)
		}
	}
	return left, err
}

func (p *parser) operand() (*node, error) {
	switch next := p.take(); next.kind {
	case zeroToken, oneToken:
		return &node{kind: next.kind}, nil
	case nameToken:
		return &node{kind: nameToken, name: next.text}, p.read(next)
	case notToken:
		if err := p.count(next); err != nil {
			return nil, err
		}
		operand, err := p.operand()
		return &node{kind: notToken, left: operand}, err
	case openToken:
		return p.bracketed(next)
	default:
		return nil, next.fault("expected a name, 0, 1, ! or (, but found %v", next)
	}
}

func (p *parser) bracketed(open token) (*node, error) {
	inner, err := p.expression(orToken)
	if err != nil {
		return nil, err
	}
	switch next := p.take(); next.kind {
	case closeToken:
		return inner, nil
	case separatorToken, endToken:
		return nil, next.fault("expected ) to close the bracket at character %d", open.offset+1)
	default:
		return nil, next.fault("expected &, ^, | or ) before %v", next)
	}
}

func (p *parser) count(operator token) error {
	if p.operators++; p.operators > MaxOperators {
		return operator.fault("too many operators: the limit is %d", MaxOperators)
	}
	return nil
}

// read notes the use of a name: an earlier output, or else an input.
func (p *parser) read(name token) error {
	p.reads[name.text]++
	switch {
	case name.text == p.outputs[len(p.outputs)-1]:
		return name.fault("the output %v cannot depend on itself; give it another name", name)
	case slices.Contains(p.outputs, name.text), slices.Contains(p.inputs, name.text):
		return nil
	case len(p.inputs) == MaxInputs:
		return name.fault("too many variables: the limit is %d", MaxInputs)
	}
	p.inputs = append(p.inputs, name.text)
	return nil
}

// nameOutputs calls an output that has no name "out", or "out2" if it is the
// second of several, avoiding the names in use.
func (p *parser) nameOutputs() {
	for i, s := range p.statements {
		if s.name != "" {
			continue
		}
		name := "out"
		if len(p.statements) > 1 {
			name += strconv.Itoa(i + 1)
		}
		for slices.Contains(p.inputs, name) || slices.Contains(p.outputs, name) {
			name += "_"
		}
		p.statements[i].name = name
	}
}
