/* The last part of a step. */
#ifndef NPC_BATCH_TICKS_H
#define NPC_BATCH_TICKS_H

#include "../world/world.h"

void npc_batches_tick(npc_world *world);

#endif
