#!/bin/sh -e
# The commands of docs/tutorial.md that run in the game's folder.
export PATH="$HOME/.local/bin:$PATH"
npcc check guard.npc
npcc test guard.npc
cmake -S . -B build
cmake --build build
build/game
