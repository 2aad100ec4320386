package main

import (
	"path/filepath"

	"bbdlife/bbd"
	"bbdlife/bbd/disk"
	"bbdlife/bbd/host"
)

// openerOf returns the program for a file: LIFE.EXE for what is a slot file or
// is named like one, the viewer for the magazine's text, and the Lab for any other.
func openerOf(path string) bbd.ID {
	name := filepath.Base(path)
	if _, err := disk.ReadSlotFile(path); err == nil || disk.IsSlotName(name) {
		return bbd.Life
	}
	if disk.IsManualName(name) {
		return bbd.Menu
	}
	return bbd.Lab
}

// route decides about a dropped file. A disk is for no one program, and is mounted here.
func (s *setup) route(path string) (host.Routing, error) {
	if !disk.IsMedium(path) {
		return host.Routing{Opener: openerOf(path)}, nil
	}
	summary, remarks, err := s.slots.Mount(path)
	return host.Routing{Note: summary, Remarks: remarks}, err
}

// takeOperand mounts --disk, or an operand that is a disk, and lets any other
// FILE of plain life pick the program. It returns a note for the window's title.
func (s *setup) takeOperand(medium string) (note string, err error) {
	if (s.start == bbd.Life || s.start == bbd.Menu) && s.operand != "" && disk.IsMedium(s.operand) {
		if medium != "" {
			return "", wrongCall("both --disk and the argument name a disk; the machine has one drive")
		}
		medium, s.operand = s.operand, ""
	}
	if s.start == bbd.Life && s.operand != "" {
		s.start = openerOf(s.operand)
	}
	if medium == "" {
		return "", nil
	}
	note, remarks, err := s.slots.Mount(medium)
	for _, remark := range remarks {
		s.console.warn(remark)
		note += "; " + remark
	}
	return note, err
}
