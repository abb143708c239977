/* The tables of smart_objects.npc. Written by npcc; edits here will be lost. */

#include "smart_objects.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif
