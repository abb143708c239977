/* The names of a behavior, apart from its tables. */
#ifndef NPC_OUTLINE_H
#define NPC_OUTLINE_H

#include "saved_agent.h"

/* False when the allocator refuses. */
bool npc_outline_make(const npc_behavior *tables, npc_scratch *scratch, npc_outline *outline);

/* Such as "alive.combat". "" for the main root, and when the allocator refuses. */
const char *npc_outline_path(const npc_outline *outline, uint32_t state, npc_scratch *scratch);

#endif
