package format_test

import (
	"io"
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/format"
)

func benchmarkRead(b *testing.B, text string) {
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		if _, _, err := format.Read(b.Context(), strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkReadSoup(b *testing.B) {
	for _, kind := range spelled {
		b.Run(kind.String(), func(b *testing.B) { benchmarkRead(b, write(b, engine.Soup(1024, 1024, 0.37, 1), kind)) })
	}
}

func BenchmarkReadMachine(b *testing.B) {
	for _, name := range []string{"turingmachine.rle", "digital-clock.rle", "metapixel-galaxy.mc.gz", "loizeau-computer.mc"} {
		b.Run(name, func(b *testing.B) { benchmarkRead(b, shared(b, "patterns/machines/"+name)) })
	}
}

func BenchmarkWriteSoup(b *testing.B) {
	soup := engine.Soup(1024, 1024, 0.37, 1)
	for _, kind := range spelled {
		b.Run(kind.String(), func(b *testing.B) {
			for b.Loop() {
				if _, err := format.Write(b.Context(), io.Discard, soup, kind); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
