#!/bin/sh
# Writes the manual page from what a life binary says under --help.
set -eu
life=$1

# Headings become bold, and the rest keeps its layout.
section() {
	"$life" "$@" --help | sed -e 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/' -e 's/^\(Usage\|Flags\|Example\):/\\fB&\\fR/'
}

cat <<END
.TH LIFE 6 "" "$("$life" --version | sed -n '1s/life (\(.*\))/\1/p')" Games
.SH NAME
life \\- Conway's Game of Life on an emulated 1988 PC
.SH DESCRIPTION
.nf
END
section
for command in $("$life" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
	echo ".SS life $command"
	echo .nf
	section "$command"
done
cat <<'END'
.SH "EXIT STATUS"
0 for success, 1 for a failure, and 2 for a wrong call.
.SH FILES
.TP
.I ~/.local/share/bbdlife/
Slots, printed pages and screenshots, unless the current directory has a slot file. XDG_DATA_HOME moves it.
.TP
.I ~/.config/bbdlife/settings.json
What the F12 menu keeps. XDG_CONFIG_HOME moves it.
.SH "SEE ALSO"
The full manual is in
.IR share/doc/bbdlife ,
under the prefix that life is installed in.
END
