package port

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"bbdlife/bbd/disk"
	"bbdlife/bbd/escp"
)

// portName matches what DOS took for a device, and a user still means as one.
var portName = regexp.MustCompile(`^(?i)(prn|(lpt|com)\d+):?$`)

// appendToFile adds the whole job to a file, or none of it.
func (p *Printer) appendToFile(ctx context.Context, path string, job escp.Job) error {
	file, err := p.create(path)
	if errors.Is(err, fs.ErrExist) {
		if file, err = os.OpenFile(FilePath(path), appending, 0); err != nil {
			err = fileFault(path, err)
		}
	}
	if err != nil {
		return err
	}
	if err := p.awaitLock(ctx, file); err != nil {
		_ = file.Close()
		return err
	}
	if err := cmp.Or(appendWhole(file, job.Bytes()), file.Close()); err != nil {
		return fileFault(path, err)
	}
	return nil
}

// awaitLock keeps other instances of the program out, until the file is closed.
func (p *Printer) awaitLock(ctx context.Context, file *os.File) error {
	for start := time.Now(); !tryLock(file.Fd()); time.Sleep(retryNap) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if time.Since(start) > p.limits.stall {
			return errBusy
		}
	}
	return nil
}

func appendWhole(file *os.File, data []byte) error {
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err != nil {
		_ = file.Truncate(end) // half a band would swallow the start of the next job
	}
	return err
}

// create makes a new file, unless its name was meant for a port. The error
// matches fs.ErrExist if the name is taken.
func (p *Printer) create(path string) (*os.File, error) {
	if _, err := os.Lstat(FilePath(path)); err == nil {
		return nil, fs.ErrExist
	}
	if portName.MatchString(filepath.Base(path)) || amongDevices(path) {
		return nil, errNoPort
	}
	if p.folder != "" && filepath.Dir(path) == filepath.Clean(p.folder) {
		if err := os.MkdirAll(p.folder, 0o777); err != nil {
			return nil, advise(err, "its folder cannot be made, so choose another file")
		}
	}
	file, err := os.OpenFile(FilePath(path), appending|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fileFault(path, err)
	}
	return file, nil
}

func fileFault(path string, err error) error {
	switch info, statErr := os.Lstat(FilePath(path)); {
	case statErr == nil && info.IsDir():
		return errors.New("it is a folder; name a file in it")
	case statErr == nil && errors.Is(err, fs.ErrNotExist):
		return errors.New("it is a link to nothing; plug the printer in, or choose another target")
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("its folder does not exist; create that, or choose another file")
	case errors.Is(err, fs.ErrPermission):
		return advise(err, "choose a file that you may write")
	}
	return advise(err, "check that the disk is writable and has room, or choose another file")
}

// drawPages writes a picture of each page that the job would print.
func (p *Printer) drawPages(ctx context.Context, path string, job escp.Job) (where string, err error) {
	pages, err := escp.Decode(job.Bytes())
	if err != nil {
		return "", err
	}
	var names []string
	number := 0
	for _, page := range pages {
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		name, err := p.claimName(path, &number)
		if err != nil {
			return "", err
		}
		if err := disk.WriteFile(FilePath(name), page.WritePNG); err != nil {
			_ = os.Remove(FilePath(name))
			return "", fileFault(name, errors.Unwrap(err))
		}
		names = append(names, name)
	}
	switch len(names) {
	case 0:
		return "", errors.New("the job prints nothing, so there is no page to draw")
	case 1:
		return names[0], nil
	}
	return fmt.Sprintf("%s ... %s (%d pages)", names[0], names[len(names)-1], len(names)), nil
}

// claimName creates the first of name.png, name-2.png and so on that is free,
// counting on from number.
func (p *Printer) claimName(path string, number *int) (string, error) {
	extension := filepath.Ext(path)
	for {
		name := path
		if *number++; *number > 1 {
			name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), *number, extension)
		}
		file, err := p.create(name)
		if err == nil {
			return name, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
