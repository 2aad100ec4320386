package port

import (
	"context"
	"io"
	"net"
	"testing"
	"time"
)

// serve starts a print server on the loopback interface, for one connection.
// The function that it returns waits for what the server got.
func serve(t *testing.T, handle func(*net.TCPConn) []byte) (*Printer, func() []byte) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	got := make(chan []byte, 1)
	go func() {
		defer close(got)
		if client, err := listener.AcceptTCP(); err == nil {
			got <- handle(client)
			_ = client.Close()
		}
	}()
	return newPrinter(t, "tcp://"+listener.Addr().String()), func() []byte { return <-got }
}

// sip reads to the end, a little at a time, and calls between after each read.
func sip(r io.Reader, between func(total int)) (got []byte) {
	buffer := make([]byte, 700)
	for {
		n, err := r.Read(buffer)
		got = append(got, buffer[:n]...)
		if err != nil {
			return got
		}
		between(len(got))
	}
}

func TestServerThatRepliesGetsEveryByte(t *testing.T) {
	p, got := serve(t, func(client *net.TCPConn) []byte {
		return sip(client, func(int) {
			_, _ = client.Write([]byte("@PJL USTATUS\r\n"))
			time.Sleep(time.Millisecond)
		})
	})
	if where := mustPrint(t, p, everyByte(0)); where != p.Target() {
		t.Errorf("printed to %q", where)
	}
	wantBytes(t, got(), everyByte(0).Bytes())
}

func TestServerThatLeavesEarlyIsAFault(t *testing.T) {
	for _, taken := range []int64{0, 100, 40*1024 - 1} {
		p, _ := serve(t, func(client *net.TCPConn) []byte {
			_, _ = io.CopyN(io.Discard, client, taken)
			return nil
		})
		wantFault(t, p, "dropped the connection")
	}
}

func TestServerThatNeverReadsIsAStall(t *testing.T) {
	t.Parallel()
	p, _ := serve(t, func(*net.TCPConn) []byte {
		<-t.Context().Done()
		return nil
	})
	p.limits = impatient
	wantFault(t, p, "stalled")
}

func TestServerThatTalksForEverIsLeft(t *testing.T) {
	t.Parallel()
	p, got := serve(t, func(client *net.TCPConn) []byte {
		job, _ := io.ReadAll(client)
		for err := error(nil); err == nil; time.Sleep(5 * time.Millisecond) {
			_, err = client.Write([]byte("busy\n"))
		}
		return job
	})
	p.limits = impatient
	wantFault(t, p, "never closed the connection")
	wantBytes(t, got(), everyByte(0).Bytes())
}

func TestServerJobIsCancelledBetweenBands(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p, got := serve(t, func(client *net.TCPConn) []byte { return sip(client, func(int) { cancel() }) })
	job := everyByte(0)
	for range 9 { // until no socket could buffer it
		job.Bands = append(job.Bands, job.Bands...)
	}
	wantCancelled(ctx, t, p, job)
	wantCutBetweenBands(t, got(), job)
}

func TestRefusedConnection(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	wantFault(t, newPrinter(t, "tcp://"+listener.Addr().String()), "connection refused", "port number")
}
