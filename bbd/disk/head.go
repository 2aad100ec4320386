package disk

import (
	"errors"
	"io"
	"os"
)

// ReadHead returns at most limit bytes from the start of an ordinary file. It
// refuses any other kind, since merely opening a pipe can wait for ever.
func ReadHead(path string, limit int) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}
