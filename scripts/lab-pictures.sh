#!/bin/sh
# Makes the pictures of docs/lab.md. Run it from the project's root.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
CGO_ENABLED=0 go build -o "$work/life" ./cmd/life

# picture NAME SCRIPT [ARGUMENT...], with ; between the lines of the script.
picture() {
	name=$1 script=$2
	shift 2
	echo "$script;shot docs/images/$name.png" | tr ';' '\n' |
		"$work/life" replay --program lab --seed 1 --slots "$work" --sprites "$work" - "$@"
}

picture lab 'key l;type gosper;key enter;click 50 130;key l;type pulsar;key enter;click 50 400;key l;type pentadecathlon;key enter;click 400 110;key enter;wait 4200;key l;type eater1;key enter;move 260 390'
picture lab-library 'key l;key right;key down;key down;key down'
picture lab-votes 'key n;key enter;key v;key p;key enter;wait 6000'
picture lab-menu 'key shift-g;type 16;key enter;key t;key enter;wait 3000;key alt-r' 'puffer train'
picture lab-circuit 'key alt-c;key h;key enter;key 1;key 2;wait 12000;key f'
