#!/bin/sh
# Runs the real program's transcripts on the Windows build in dist/, under Wine.
# Run it from the project's root, with the reference material in ../shared.
set -eu
work=$(mktemp -d)
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver -k; rm -rf "$work"' EXIT
unzip -qj dist/*.zip '*/life.exe' -d "$work"
wineboot >/dev/null 2>&1

# Go takes its random bytes from a library that Windows 10 has and Debian 12's Wine lacks.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) { return RtlGenRandom(data, size); }
END

printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$work/life.exe" >"$work/life"
chmod +x "$work/life"
python3 ../shared/tools/conform "$work/life"
