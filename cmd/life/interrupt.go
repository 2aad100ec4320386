package main

import "context"

// interruptedError is what Ctrl-C leaves. It says when.
type interruptedError struct{ when string }

func (e interruptedError) Error() string { return "interrupted " + e.when }
func (e interruptedError) Unwrap() error { return context.Canceled }

// interruptibly heeds Ctrl-C even while read waits on a pipe or a terminal that
// has nothing to give. It then leaves read behind, as the process is about to end.
func interruptibly[Data any](ctx context.Context, read func() (Data, error)) (Data, error) {
	var data, nothing Data
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nothing, ctx.Err()
	}
}
