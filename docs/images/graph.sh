#!/bin/sh
# Redraws graph.svg beside this script: docs/images/graph.sh [NPCC]. It needs Graphviz.
set -eu
here=$(dirname "$0")
npcc=${1:-$here/../../build/bin/npcc}
"$npcc" graph "$here/../../behaviors/soldier.npc" --state combat --brief -o "$here/graph.svg"
