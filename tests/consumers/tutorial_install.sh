#!/bin/sh -e
# The commands of docs/tutorial.md that run in npc's folder.
cmake -S . -B build-install -DNPC_BUILD_TESTS=OFF -DNPC_BUILD_EXAMPLES=OFF
cmake --build build-install --parallel 2
cmake --install build-install --prefix "$HOME/.local"
