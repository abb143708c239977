/* The tables of navigation.npc. Written by npcc; edits here will be lost. */

#include "navigation.npc.h"
