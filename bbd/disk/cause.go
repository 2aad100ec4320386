package disk

import (
	"errors"
	"io/fs"
	"os"
)

// Cause strips the system call and its paths from an error, for a message
// that names the file in its own way.
func Cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err
	}
	return err
}
