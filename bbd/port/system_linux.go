package port

import "golang.org/x/sys/unix"

const (
	getTermios  = unix.TCGETS
	setTermios  = unix.TCSETS
	pipeContent = unix.TIOCINQ
	lpGetStatus = 0x060b // LPGETSTATUS in linux/lp.h
)

func (fd descriptor) status() (status, error) {
	lines, err := fd.count(lpGetStatus)
	return status(lines), err
}

func drainOutput(fd int) error          { return unix.IoctlSetInt(fd, unix.TCSBRK, 1) }
func dropOutput(fd int) error           { return unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCOFLUSH) }
func socketContent(fd int) (int, error) { return descriptor(fd).count(unix.SIOCOUTQ) }
