/* From a saved agent to a row of today's tables, for restoring, for hot reload and for npc_become. docs/saving.md has
 * the rules.
 *
 * A migration fills in a staged row. What it changes of the world is either in a journal or not in use, so its caller
 * can still give up. An agent that passed npc_check_saved_agent gives a row that keeps every invariant of
 * <npc/agent.h>, whatever the tables are. Migrate with the world busy and read-only. */
#ifndef NPC_MIGRATE_H
#define NPC_MIGRATE_H

#include "journal.h"
#include "losses.h"
#include "plan.h"
#include "staged_row.h"

enum { NPC_NO_USE = 0xffff };

typedef struct npc_migration {
    /* Of the whole call. */
    npc_world *world;
    npc_losses *losses;   /* NULL to keep no account */
    npc_scratch *scratch; /* for the names of losses */
    npc_journal trial;    /* the memberships and the tokens of the staged agents; to be undone in any case */
    npc_entity (*remap)(void *user, npc_entity saved);
    void *user;
    const npc_pool *former;               /* the pool of agents that live; NULL for those of an archive */
    uint32_t signal_queue;                /* of the world where they were saved */
    uint32_t signals_held, memories_held; /* as in the world, with the staged agents */
    bool insist;                          /* take a leaf that cannot be entered, if there is no other */

    /* Of one agent. */
    const npc_plan *plan;
    const npc_saved_agent *from;
    const char *owner; /* the behavior or the group that losses are of */
    npc_pool pool;     /* the plan's, with the staged row's stores */
    npc_slot slot;
    npc_think think;
    uint16_t use_now[NPC_MAX_TASK_SLOTS]; /* by saved task's slot: the use that it goes on as, or NPC_NO_USE */

    /* Of one layer, by today's depth; NULL for a state that is yet to be entered. */
    const npc_saved_state *kept[NPC_MAX_DEPTH + 1];
} npc_migration;

/* Turns to an agent. `agent` is the handle that queries get: it has the index that the agent has or will have. */
void npc_migration_begin(npc_migration *job, const npc_plan *plan, const npc_saved_agent *from, npc_agent agent,
                         npc_staged_row *staged);

/* Counts the tokens that it will go on holding. Do this for all agents first, so that none that has to choose a new
 * leaf takes one of those. */
void npc_migrate_holds(npc_migration *job);

/* Fills in the whole row, up to what npc_agent_publish does. Errors: NO_LEAF, with a message. */
npc_result npc_migrate(npc_migration *job);

/* Takes again what a callback can have changed since npc_migrate: keys, instances, memories and signals. It needs the
 * row and the `use_now` of that time. */
void npc_migrate_again(npc_migration *job);

#endif
