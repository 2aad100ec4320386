// Life is an emulated 1988 PC with a disk of Game of Life programs in it, and
// the command-line tools that go with them.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks the command to wind up; a second one ends it at once.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}
