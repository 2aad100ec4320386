package main

import (
	"github.com/spf13/pflag"

	"bbdlife/bbd/disk"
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
