package format

import (
	"errors"
	"fmt"
)

// Warning tells the user of something that was read or written, but not in full.
type Warning string

// MalformedError says that the input is no pattern, or a damaged one.
type MalformedError struct {
	Line  int // from 1, or 0 where no one line is at fault
	Cause string
}

func (e *MalformedError) Error() string { return atLine(e.Line, e.Cause) }

// UnsupportedError says that a pattern is sound, but has a rule that we do not
// run, is past a limit, or is more than the target format can hold. It matches
// errors.ErrUnsupported.
type UnsupportedError struct {
	Line  int // from 1, or 0 where no one line is at fault
	Cause string
}

func (e *UnsupportedError) Error() string { return atLine(e.Line, e.Cause) }

// Unwrap returns errors.ErrUnsupported.
func (e *UnsupportedError) Unwrap() error { return errors.ErrUnsupported }

func atLine(line int, cause string) string {
	if line == 0 {
		return cause
	}
	return fmt.Sprintf("line %d: %s", line, cause)
}

func malformed(line int, format string, args ...any) error {
	return &MalformedError{line, fmt.Sprintf(format, args...)}
}

func unsupported(line int, format string, args ...any) error {
	return &UnsupportedError{line, fmt.Sprintf(format, args...)}
}
