package main

import (
	"github.com/spf13/pflag"

	"bbdlife/bbd"
	"bbdlife/bbd/disk"
	"bbdlife/bbd/life"
)

var lifeCommand = command{
	operands: "[C|M] [FILE]",
	summary:  `Run LIFE.EXE, Alan Farmer's "LIFE In the Fast Lane" of 1988, on an emulated PC`,
	details: `C forces colour and M mono. A slot file of any name is loaded, a floppy image, zip or folder is
mounted, and any other pattern opens in the Lab. In the window, F1 lists the keys and F12 opens the menu.`,
	example: "life --adapter ega --slots ~/dos/bbd28",
	define:  windowCommand(bbd.Life),
}

var lifeProgram = program{bbd.Life, "LIFE.EXE", func(*pflag.FlagSet) func(*setup) (constructor, error) { return wireLife }}

func wireLife(s *setup) (constructor, error) {
	config := life.Config{Colors: s.colors, Seed: uint32(s.seed), Slots: s.slots, Printer: s.printer, ReadFile: disk.ReadSlotFile}
	if path := s.operandFor(bbd.Life); path != "" {
		var err error
		if config.Field, err = disk.ReadSlotFile(path); err != nil {
			return nil, err
		}
	}
	return func(h bbd.Host) bbd.Program {
		if config.Field != nil {
			h.Notify("Read " + s.operand)
		}
		first := config
		config.Field = nil // started again from the disk's menu, it is empty
		return life.New(h, first)
	}, nil
}
