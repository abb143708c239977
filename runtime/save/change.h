/* Moves living agents to another pool, for hot reload and npc_become.
 *
 * Every agent is first migrated into a staged row while it still lives in its old one, so the call can give up. Then
 * the tasks that changed are stopped, still under the old tables, which is what their handles and their data belong to.
 * A `stop` may write, send and spawn, so what it can have touched is taken again as each agent moves; that needs no
 * memory and cannot fail. The world is busy throughout. */
#ifndef NPC_CHANGE_H
#define NPC_CHANGE_H

#include "migrate.h"

typedef struct npc_changing_agent npc_changing_agent;

typedef struct npc_change {
    npc_world *world;
    npc_pool *old, *fresh;
    uint32_t first, end; /* the slots whose agents move if they are of the old pool */
    npc_losses losses;
    npc_scratch lasting, passing;
    npc_migration migration;

    npc_outline outline;
    npc_plan plan;
    npc_changing_agent *agents;
    uint32_t agent_count;
    npc_staged_row spare;
    bool called_back;
} npc_change;

/* For the agent at `index`, or with NPC_NO_INDEX for all. */
void npc_change_open(npc_change *change, npc_world *world, npc_pool *old, npc_pool *fresh, uint32_t index, bool listed);

/* Errors: PROVIDER, NO_LEAF, MIGRATION, MEMORY; each with a message in which `doing` is a verb. */
npc_result npc_change_prepare(npc_change *change, bool strict, const char *doing);

void npc_change_stop_tasks(npc_change *change);

/* `fresh` must by now be in the registry. The agents are yet to be published. */
void npc_change_move(npc_change *change);

/* `report` may be NULL. */
void npc_change_close(npc_change *change, npc_result result, npc_migration_report **report);

#endif
