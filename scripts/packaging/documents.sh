#!/bin/sh
# Copies the manual, the credits and every licence into a folder.
set -eu
to=$1
mkdir -p "$to/licenses"
cp -R README.md LICENSE docs "$to/"
cp font/LICENSE.txt "$to/licenses/fonts.txt"
cp "$(go env GOROOT)/LICENSE" "$to/licenses/go.txt" 2>/dev/null || cp /usr/share/doc/golang-*-go/copyright "$to/licenses/go.txt"
CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/life | sort -u | while read -r module folder; do
	cat "$folder"/LICENSE* >"$to/licenses/$(echo "$module" | tr / -).txt"
done
# The Windows build has SDL inside it.
sed '/\*\//q' "$(go list -m -f '{{.Dir}}' github.com/veandco/go-sdl2)/_libs/include/SDL2/SDL.h" >"$to/licenses/sdl.txt"
chmod -R u+w,go+rX,go-w "$to"
