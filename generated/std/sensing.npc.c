/* The tables of sensing.npc. Written by npcc; edits here will be lost. */

#include "sensing.npc.h"
