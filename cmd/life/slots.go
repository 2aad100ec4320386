package main

import (
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"bbdlife/bbd/disk"
	"bbdlife/bbd/port"
)

// defineSlotsFlag declares --slots. Once it is parsed, the function that it
// returns gives the folder.
func defineSlotsFlag(flags *pflag.FlagSet) func() string {
	folder := flags.String("slots", "", "keep LIFE.SV0 to LIFE.SV9 in `DIR` (default: the current directory if it has one, else your data directory)")
	return func() string {
		if *folder == "" {
			return disk.DefaultSlotFolder()
		}
		return *folder
	}
}

// besideSlots returns the path of a slot or of the print file, if the operand is
// its bare name and only the slot folder has it. Otherwise it returns the operand.
func besideSlots(operand, folder string) string {
	if _, err := os.Stat(port.FilePath(operand)); err == nil || !disk.IsSlotName(operand) && operand != printFile {
		return operand
	}
	path, _ := disk.FindSlotFile(filepath.Join(folder, operand))
	if _, err := os.Stat(port.FilePath(path)); err != nil {
		return operand
	}
	return path
}
