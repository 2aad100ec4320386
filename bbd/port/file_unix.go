//go:build unix

package port

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

const appending = os.O_WRONLY | os.O_APPEND

// FilePath returns a path by which the system finds a file called LPT1.PRN or
// the like. Only on Windows does it differ from the one given.
func FilePath(path string) string { return path }

func isDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0
}

// amongDevices reports whether a path lies under /dev, however it is spelled.
func amongDevices(path string) bool {
	folder, _ := filepath.Split(path)
	return strings.HasPrefix(resolve(folder)+"/", resolve(deviceFolder)+"/")
}

func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if here, err := unix.Getwd(); err == nil && !filepath.IsAbs(path) {
		path = filepath.Join(here, path)
	}
	return filepath.Clean(path)
}

// tryLock reports false if another holds the lock. Where there are no locks it goes ahead.
func tryLock(fd uintptr) bool {
	return !errors.Is(unix.Flock(int(fd), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK)
}
