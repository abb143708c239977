/* Finds each state and key of a saved outline in today's tables. It is done once for a behavior. */
#ifndef NPC_PLAN_H
#define NPC_PLAN_H

#include "../world/world.h"
#include "saved_agent.h"

/* Where each state and key of an outline is today, or NPC_NO_INDEX. Only a root is paired with a root. */
typedef struct npc_plan {
    const npc_outline *outline;
    npc_pool *pool;
    const uint32_t *state_now, *key_now;
} npc_plan;

/* False when the allocator refuses. */
bool npc_plan_make(npc_plan *plan, const npc_outline *outline, npc_pool *pool, npc_scratch *scratch);

#endif
