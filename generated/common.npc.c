/* The tables of common.npc. Written by npcc; edits here will be lost. */

#include "common.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif
