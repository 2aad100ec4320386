package port

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"bbdlife/bbd/escp"
)

// link is an open line to something that takes bytes at its own pace. Any
// method may block for a long time, whatever the system promises.
type link interface {
	// write takes what it can of data, which may be nothing.
	write(data []byte) (int, error)
	// unsent counts the bytes that were taken, and that closing could still lose.
	unsent() (int, error)
	// finish is called after the last write, until it reports that all has arrived.
	finish() (bool, error)
	// explain turns a stall or a failure into words for the user.
	explain(cause error) error
	// keepsPlace reports whether the next link will find the same printer, in
	// the middle of whatever this one left.
	keepsPlace() bool
	// close drops what is unsent, unless the job is whole.
	close(whole bool) error
}

type opener func(context.Context) (link, error)

const (
	// backlog is how far we run ahead of the printer. Were the system to buffer
	// the whole job, there would be nothing left to cancel.
	backlog = 2048

	// A parallel port cannot be polled, so every wait is a sleep between tries.
	shortestNap = time.Millisecond
	longestNap  = 50 * time.Millisecond
	retryNap    = 10 * time.Millisecond // between tries to open or lock
)

// transfer is one job on its way over a link.
type transfer struct {
	limits
	// mending goes out before the job. Afterwards it is what the next job must
	// send, which is nothing unless this one broke off.
	mending []byte

	link     link
	progress time.Time     // when a byte last moved
	queued   int           // unsent, at the last look
	started  bool          // a byte has been taken
	stuck    chan struct{} // of a call that we gave up on; closed when it returns
}

func (t *transfer) run(ctx context.Context, open opener, job escp.Job) error {
	if err := t.open(ctx, open); err != nil {
		return err
	}
	cut, err := t.send(ctx, job)
	if err == nil {
		err = t.drain(ctx)
	}
	if err == nil {
		t.mending = nil
		if err = t.call(ctx, func() error { return t.link.close(true) }); err == nil && cut {
			return ctx.Err()
		}
		return orCancelled(ctx, err)
	}
	if t.started && t.link.keepsPlace() {
		t.mending = mendingFor(job)
	}
	err = t.explain(ctx, err)
	t.abandon(ctx)
	return err
}

// mendingFor returns bytes that end the job, wherever it broke off. Zeros fill
// up a band with blank columns, and mean nothing outside one.
func mendingFor(job escp.Job) []byte {
	longest := slices.MaxFunc(job.Bands, func(a, b []byte) int { return len(a) - len(b) })
	return append(make([]byte, len(longest)), job.Reset...)
}

func (t *transfer) open(ctx context.Context, open opener) error {
	// Opening is the one step that leaves nothing to tidy up, so it may end at once.
	ctx, stop := context.WithTimeoutCause(ctx, t.stall, errNoAnswer)
	defer stop()
	var refusal error
	for start := time.Now(); ; time.Sleep(retryNap) {
		opened, err := openAside(ctx, open)
		switch {
		case err == nil:
			t.link, t.progress = opened, time.Now()
			return nil
		case errors.Is(err, errBusy), errors.Is(err, errNoReader) && time.Since(start) < t.reader:
			refusal = err
		case errors.Is(err, errNoAnswer):
			return cmp.Or(refusal, err)
		default:
			return err
		}
	}
}

// openAside returns when ctx ends, even if open does not.
func openAside(ctx context.Context, open opener) (link, error) {
	type result struct {
		link link
		err  error
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	done := make(chan result)
	go func() {
		opened, err := open(ctx)
		select {
		case done <- result{opened, err}:
		case <-ctx.Done():
			if err == nil {
				_ = opened.close(false)
			}
		}
	}()
	select {
	case r := <-done:
		if r.err == nil || ctx.Err() == nil {
			return r.link, r.err
		}
	case <-ctx.Done():
	}
	return nil, context.Cause(ctx)
}

// send hands the job over. If cut, it was cancelled, and ended with its Reset.
func (t *transfer) send(ctx context.Context, job escp.Job) (cut bool, err error) {
	if err := t.write(ctx, t.mending); err != nil {
		return false, err
	}
	for i, band := range job.Bands {
		err := t.until(ctx, func() (bool, error) { return t.queued <= backlog || ctx.Err() != nil, nil })
		if err != nil || ctx.Err() != nil {
			if i > 0 && t.stuck == nil {
				// Worth a try after a stall too: the system's buffer has room for it.
				err = cmp.Or(err, t.write(ctx, job.Reset))
			}
			return true, err
		}
		if err := t.write(ctx, band); err != nil {
			return false, err
		}
	}
	return false, nil
}

func (t *transfer) write(ctx context.Context, data []byte) error {
	if len(data) == 0 {
		return nil
	}
	return t.until(ctx, func() (bool, error) {
		n, err := ask(ctx, t, func() (int, error) { return t.link.write(data) })
		if n > 0 {
			data, t.queued = data[n:], t.queued+n
			t.started, t.progress = true, time.Now()
		}
		return len(data) == 0, err
	})
}

func (t *transfer) drain(ctx context.Context) error {
	if err := t.until(ctx, func() (bool, error) { return t.queued == 0, nil }); err != nil {
		return err
	}
	return t.until(ctx, func() (bool, error) { return ask(ctx, t, t.link.finish) })
}

// until tries a step again and again, for as long as bytes keep moving.
func (t *transfer) until(ctx context.Context, step func() (done bool, err error)) error {
	for nap := shortestNap; ; nap = min(2*nap, longestNap) {
		before := t.progress
		if err := t.look(ctx); err != nil {
			return err
		}
		switch done, err := step(); {
		case done || err != nil:
			return err
		case t.progress != before:
			nap = shortestNap / 2
		case t.outOfPatience(ctx):
			return errStalled
		default:
			time.Sleep(nap)
		}
	}
}

// look counts a queue that has shrunk as progress.
func (t *transfer) look(ctx context.Context) error {
	queued, err := ask(ctx, t, t.link.unsent)
	if err != nil {
		return err
	}
	if queued < t.queued {
		t.progress = time.Now()
	}
	t.queued = queued
	return nil
}

func (t *transfer) outOfPatience(ctx context.Context) bool {
	if ctx.Err() != nil {
		return time.Since(t.progress) > t.cancelled
	}
	return time.Since(t.progress) > t.stall
}

// ask makes a call on the link, and walks away from one that outlasts our patience.
func ask[T any](ctx context.Context, t *transfer, f func() (T, error)) (T, error) {
	var (
		answer, none T
		err          error
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		answer, err = f()
	}()
	for {
		select {
		case <-done:
			return answer, err
		case <-time.After(4 * longestNap):
			if t.outOfPatience(ctx) {
				t.stuck = done
				return none, errStalled
			}
		}
	}
}

func (t *transfer) call(ctx context.Context, f func() error) error {
	_, err := ask(ctx, t, func() (struct{}, error) { return struct{}{}, f() })
	return err
}

func (t *transfer) explain(ctx context.Context, cause error) error {
	if ctx.Err() != nil || t.stuck != nil {
		return orCancelled(ctx, cause)
	}
	return t.call(ctx, func() error { return t.link.explain(cause) })
}

// orCancelled puts a cancellation before the fault that may have prompted it.
func orCancelled(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("%w while the printer was not responding, so part of the page may still come out", cancellation{ctx.Err()})
	}
	return err
}

// abandon closes the link. Until a stuck call returns it stays open and locked,
// so a later job finds the port busy, and cannot get in between.
func (t *transfer) abandon(ctx context.Context) {
	if t.stuck == nil {
		_ = t.call(ctx, func() error { return t.link.close(false) })
		return
	}
	go func() {
		<-t.stuck
		_ = t.link.close(false)
	}()
}
