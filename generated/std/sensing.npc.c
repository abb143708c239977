/* The tables of sensing.npc. Written by npcc; edits here will be lost. */

#include "sensing.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif
