#!/bin/sh
# Measures bin/life in a real window under Xvfb, with the software renderer: the
# first frame, the idle load, --speed max, and then video memory to pixels.
set -eu
go test ./cmd/life -run '^$' -bench '^BenchmarkWindow' -benchtime 10x
go test ./vga/window -run '^$' -bench Frame
