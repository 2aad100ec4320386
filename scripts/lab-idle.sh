#!/bin/sh
# Measures the share of a core that a paused Lab takes, in a real window on an
# X server of its own. It needs Linux, Xvfb and a life that was built with SDL.
#
#     scripts/lab-idle.sh bin/life [FILE]
set -eu
life=$1
shift
seconds=10
work=$(mktemp -d)
Xvfb -displayfd 3 -nolisten tcp -screen 0 1280x960x24 3>"$work/display" 2>/dev/null &
server=$!
lab=
trap 'kill -KILL $lab; kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done

DISPLAY=:$(cat "$work/display") XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work "$life" lab "$@" &
lab=$!
ticks() { awk '{ print $14 + $15 }' "/proc/$lab/stat"; }
sleep 5 # for the window to open, and the file to load
before=$(ticks)
sleep $seconds
awk -v used="$(($(ticks) - before))" -v rate="$(getconf CLK_TCK)" -v seconds=$seconds \
	'BEGIN { printf "A paused Lab used %.1f%% of a core over %d seconds.\n", 100 * used / rate / seconds, seconds }'
