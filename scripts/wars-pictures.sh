#!/bin/sh
# Makes the pictures of docs/wars.md. Run it from the project's root.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
CGO_ENABLED=0 go build -o "$work/life" ./cmd/life

# picture NAME SCRIPT [FLAG...], with a semicolon between the script's lines.
picture() {
	name=$1 script=$2
	shift 2
	echo "$script;shot docs/images/wars-$name.png" | tr ';' '\n' |
		"$work/life" replay --program wars --seed 11 --slots "$work" "$@" -
}

army='key enter;drag 29 4 29 42;key 7;click 11 14;key 6;click 13 32;key 1;move 5 24'
war="$army;key space;key enter"

picture options 'key down;key down;key right'
picture placing "$army" --by-hand --salmon hard
picture battle "$war;gens 44" --by-hand --salmon hard
picture result "$war;gens 50;key c;gens 6;key C;gens 100" --by-hand --salmon hard
picture mda "$war;gens 44" --by-hand --salmon hard --adapter mda --phosphor amber
