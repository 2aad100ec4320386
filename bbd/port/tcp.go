package port

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"time"
)

var errUnconfirmed = errors.New("the job stalled: the printer accepted it, but never closed the connection to confirm that; " +
	"see whether the page comes out before you print again")

// connection is a print server's raw port. Closing a socket with a reply unread
// resets it, and the server may then drop the tail of the job. So replies are
// read and thrown away, and the job ends when the server closes its side.
type connection struct {
	socket  *net.TCPConn
	ended   chan struct{} // closed when the server has no more to say
	failure error         // how it ended
	shut    bool          // our side
}

func dial(ctx context.Context, address string) (link, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if _, unknown := errors.AsType[*net.DNSError](err); unknown {
		return nil, errors.New("the host's name cannot be found; check its spelling, or give its IP address")
	}
	if errors.Is(err, errRefused) {
		return nil, errors.New("connection refused; check the port number, and that the printer is on, idle and set up for raw printing")
	}
	if err != nil {
		return nil, advise(err, "check the address and the network, and that the printer is on")
	}
	c := &connection{socket: socket.(*net.TCPConn), ended: make(chan struct{})}
	go func() {
		defer close(c.ended)
		_, c.failure = io.Copy(io.Discard, socket)
	}()
	return c, nil
}

func (c *connection) write(data []byte) (int, error) {
	_ = c.socket.SetWriteDeadline(time.Now().Add(longestNap))
	n, err := c.socket.Write(data)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = nil
	}
	return n, err
}

func (c *connection) unsent() (n int, err error) {
	if _, err := c.hasEnded(); err != nil {
		return 0, err
	}
	raw, err := c.socket.SyscallConn()
	if err != nil {
		return 0, err
	}
	failure := raw.Control(func(socket uintptr) { n, err = unacknowledged(socket) })
	return n, cmp.Or(failure, err)
}

func (c *connection) hasEnded() (bool, error) {
	select {
	case <-c.ended:
		return true, c.failure
	default:
		return false, nil
	}
}

func (c *connection) finish() (bool, error) {
	if !c.shut {
		c.shut = true
		if err := c.socket.CloseWrite(); err != nil {
			return false, err
		}
	}
	return c.hasEnded()
}

func (c *connection) explain(cause error) error {
	switch {
	case !errors.Is(cause, errStalled):
		return errors.New("the printer dropped the connection before the end of the job; check that it is on and idle, then print again")
	case c.shut:
		return errUnconfirmed
	}
	return cause
}

func (c *connection) keepsPlace() bool { return false }
func (c *connection) close(bool) error { return c.socket.Close() }
