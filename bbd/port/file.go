package port

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"bbdlife/bbd/escp"
)

type stdout struct{ w io.Writer }

func jobError(name string, err error) error { return fmt.Errorf("cannot print to %s: %w", name, err) }

func (p *Printer) appendToFile(_ context.Context, path string, job escp.Job) error {
	if filepath.Dir(path) == filepath.Clean(p.folder) {
		if err := os.MkdirAll(p.folder, 0o777); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(job.Bytes())
	return errors.Join(err, file.Close())
}
