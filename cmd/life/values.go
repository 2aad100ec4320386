package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"bbdlife/engine"
)

// countValue is a flag's count: 1000000, 1e6 or 2^40.
type countValue struct{ engine.Int }

func (v *countValue) Type() string { return "N" }

func (v *countValue) Set(text string) (err error) {
	v.Int, err = engine.ParseCount(text)
	return err
}

// sizeValue is a flag's number of bytes: 512M, 2GiB or 1.5g. Every unit is a power of 1024.
type sizeValue int64

const sizeUnits = "KMGT"

var sizeSyntax = regexp.MustCompile(`^(\d+(?:\.\d+)?) *(?:([KMGT])I?)?B?$`)

func (v *sizeValue) Type() string { return "SIZE" }

func (v *sizeValue) Set(text string) error {
	parts := sizeSyntax.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text)))
	if parts == nil {
		return errors.New("a size is a number and a unit, such as 512M or 2GiB")
	}
	size, _ := strconv.ParseFloat(parts[1], 64) // too large a number comes back infinite
	if parts[2] != "" {
		size *= float64(int64(1024) << (10 * strings.Index(sizeUnits, parts[2])))
	}
	if size < 1<<20 || size > 1<<60 {
		return errors.New("a size is from 1M to 1048576T, and needs its unit, as in 512M or 2GiB")
	}
	*v = sizeValue(size)
	return nil
}

func (v *sizeValue) String() string {
	size, unit := float64(*v)/1024, 0
	for ; size >= 1024 && unit < len(sizeUnits)-1; unit++ {
		size /= 1024
	}
	return fmt.Sprintf("%.4g%ciB", size, sizeUnits[unit])
}

// ruleValue is a flag's rule, and nil until the flag is given.
type ruleValue struct{ rule *engine.Rule }

func (v *ruleValue) Type() string { return "RULE" }

func (v *ruleValue) Set(text string) error {
	rule, err := engine.ParseRule(text)
	if err != nil {
		return errors.Unwrap(err) // pflag quotes the text itself
	}
	v.rule = &rule
	return nil
}

func (v *ruleValue) String() string {
	if v.rule == nil {
		return ""
	}
	return v.rule.String()
}
