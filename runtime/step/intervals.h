/* Agents that think less often than every step. */
#ifndef NPC_INTERVALS_H
#define NPC_INTERVALS_H

#include "../world/world.h"

/* For an awake agent with NPC_SLOT_INTERVAL. If it is not to think in this step, it sleeps until it is. */
bool npc_interval_is_due(npc_world *world, uint32_t index);

/* After its think. */
void npc_interval_rest(npc_world *world, uint32_t index);

#endif
