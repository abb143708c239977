/* The tables of navigation.npc. Written by npcc; edits here will be lost. */

#include "navigation.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif
