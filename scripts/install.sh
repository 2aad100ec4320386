#!/bin/sh
# Installs a life binary under a prefix, with its desktop entry, icon, manual
# and completions, or removes them. Run it from the project's root.
#
#     scripts/install.sh BINARY PREFIX
#     scripts/install.sh --remove PREFIX
set -eu
binary=$1 prefix=$2
documents=$prefix/share/doc/bbdlife
page=$prefix/share/man/man6/life.6

place() {
	if [ "$binary" = --remove ]; then
		rm -f "$prefix/$3"
	else
		install -d "$(dirname "$prefix/$3")"
		install -m "$1" "$2" "$prefix/$3"
	fi
}

place 755 "$binary" bin/life
place 644 data/icon.png share/icons/hicolor/64x64/apps/bbdlife.png
place 644 scripts/packaging/bbdlife.desktop share/applications/bbdlife.desktop
place 644 scripts/packaging/life.bash share/bash-completion/completions/life
place 644 scripts/packaging/life.zsh share/zsh/site-functions/_life
place 644 scripts/packaging/life.fish share/fish/vendor_completions.d/life.fish
rm -rf "$documents" "$page"
[ "$binary" != --remove ] || exit 0

install -d "$(dirname "$page")"
scripts/packaging/manual.sh "$binary" >"$page"
scripts/packaging/documents.sh "$documents"
