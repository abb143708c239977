/* The tables of interaction.npc. Written by npcc; edits here will be lost. */

#include "interaction.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif
