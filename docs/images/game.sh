#!/bin/sh
# Regenerates game.png from the sample game's scripted run. Needs ImageMagick.
# usage: docs/images/game.sh [NPC_GAME]
set -eu
here=$(cd "$(dirname "$0")" && pwd)
game=${1:-$here/../../build/release/bin/npc_game}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp -R "$here/../../behaviors/." "$scratch"
"$game" --script "$scratch"
convert "$scratch/screenshot.bmp" -strip "PNG8:$here/game.png"
