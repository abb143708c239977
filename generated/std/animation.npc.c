/* The tables of animation.npc. Written by npcc; edits here will be lost. */

#include "animation.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/native.h>
#endif
