#!/bin/sh
# Regenerates debugger.png from examples/tracing. Usage: debugger.sh [BUILD_TREE]. Needs chromium and ImageMagick.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
tree=${1:-$here/../../build}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --build "$tree" --target npcc npc_tracing
"$tree/bin/npc_tracing" "$scratch/sentries.trace" >/dev/null
"$tree/bin/npcc" view -I "$here/../../examples/tracing" "$scratch/sentries.trace"

# Chromium's sandbox does not start as root.
if [ "$(id -u)" -eq 0 ]; then set -- --no-sandbox; else set --; fi
chromium --headless "$@" --disable-gpu --disable-background-networking --host-resolver-rules="MAP * ~NOTFOUND" \
    --hide-scrollbars --user-data-dir="$scratch/profile" --window-size=1280,900 --screenshot="$scratch/page.png" \
    "file://$scratch/sentries.html#entity=1&tick=70&state=alive.combat.attack" 2>"$scratch/log" || { cat "$scratch/log" >&2; exit 1; }
convert "$scratch/page.png" -strip +dither -colors 128 "PNG8:$here/debugger.png"
