/* A row that is not yet an agent's, with its signals and memories in stores of its own. */
#ifndef NPC_STAGED_ROW_H
#define NPC_STAGED_ROW_H

#include "../world/world.h"
#include "saved_agent.h"

typedef struct npc_staged_row {
    npc_row *row;
    npc_store signals, memories;
} npc_staged_row;

/* Makes stores for all that the saved agent has, or with NULL that any can have, and a row unless there is one. False
 * when the allocator refuses. */
bool npc_staged_row_make(npc_staged_row *staged, const npc_world *world, const npc_pool *pool,
                         const npc_saved_agent *saved, npc_scratch *scratch);

/* Copies it to an agent's row that has no cells. */
void npc_staged_row_commit(npc_staged_row *staged, npc_subject agent);

#endif
