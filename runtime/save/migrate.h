/* From a portrait to a row of today's tables, for restoring and for hot reload. docs/saving.md has the rules.
 *
 * A migration fills in a row that is not yet the agent's and changes nothing in the world, so its
 * caller can still give up. A portrait that passed npc_check_portrait gives a row that keeps every
 * invariant of agent.h, whatever the tables are. */
#ifndef NPC_CORE_MIGRATE_H
#define NPC_CORE_MIGRATE_H

#include "../think.h"
#include "portrait.h"

/* ---- migrate_report.c ---- */

typedef struct npc_losses {
    npc_allocator allocator;
    bool listed; /* the caller wants a report */
    bool failed; /* the allocator has refused */
    size_t count;
    char first[256];
    npc_migration_report *report;
} npc_losses;

/* `reason` is a constant; the other strings are copied. */
void npc_losses_add(npc_losses *losses, npc_loss loss);

/* Once all agents are staged: answers MEMORY, MIGRATION when `strict` and anything was lost, or OK. */
npc_result npc_losses_judge(const npc_losses *losses, npc_world *world, bool strict, const char *doing);

/* Hands the report over or frees it, as the call's result asks. `report` may be NULL. */
void npc_losses_close(npc_losses *losses, npc_result result, npc_migration_report **report);

/* ---- migrate_names.c ---- */

/* Where each state and key of an outline is today, or NPC_NO_INDEX. */
typedef struct npc_plan {
    const npc_outline *outline;
    const npc_kind *kind;
    const uint32_t *state_now, *key_now;
} npc_plan;

/* False when the allocator refuses. */
bool npc_plan_make(npc_plan *plan, const npc_outline *outline, const npc_kind *kind, npc_scratch *scratch);

/* ---- migrate.c ---- */

enum { NPC_NO_SLOT = 0xff };

typedef struct npc_migration {
    const npc_plan *plan;
    const npc_portrait *from;
    npc_losses *losses;   /* NULL to keep no account */
    npc_scratch *scratch; /* for the names of losses */
    npc_entity (*remap)(void *user, npc_entity saved);
    void *user;
    bool insist; /* take a leaf that cannot be entered, if there is no other */

    uint8_t slot_now[NPC_MAX_PATH_RUNS + 1]; /* by saved task: the slot where it goes on, or NPC_NO_SLOT */

    /* The migration's own. */
    npc_slot slot;
    npc_think think;
    int64_t tick;
    const npc_saved_state *kept[NPC_MAX_DEPTH + 1]; /* by today's depth; NULL for a state that is yet to be entered */
} npc_migration;

/* Readies a migration whose first fields are set. A query that it asks gets `agent`, which may be null. */
void npc_migration_begin(npc_migration *job, npc_world *world, npc_agent agent, npc_agent_head *row);

/* Fills in the whole row, up to what npc_agent_publish does. Call it with the world busy and read-only. Errors:
 * NO_LEAF, with a message. */
npc_result npc_migrate(npc_migration *job);

/* Takes again what a callback can have changed since npc_migrate: keys, memories and signals. It needs the
 * `slot_now` of that time. */
void npc_migrate_again(npc_migration *job);

/* The loss is called `name`, and then `.part` if there is one. */
void npc_lose(npc_migration *job, npc_loss_kind kind, const char *name, const char *part, const char *reason);

/* The same for something of a saved state, named after its path. */
void npc_lose_in(npc_migration *job, npc_loss_kind kind, uint32_t state, const char *part, const char *reason);

/* ---- migrate_values.c ---- */

npc_entity npc_migrate_entity(const npc_migration *job, npc_entity saved);
void npc_migrate_keys(npc_migration *job);

/* Fills a zeroed record with a signal's or a sense's payload, or with a task's arguments. False when a
 * field that has no default is left without a value; then the record is zero again, and nothing is reported. */
bool npc_migrate_record(npc_migration *job, npc_loss_kind kind, const char *owner, npc_named_values saved,
                        const npc_record *record, uint8_t *bytes);

/* Fills a task's zeroed state with what fits of its memory and its `out` values. */
void npc_migrate_task_state(npc_migration *job, const npc_saved_task *task, const npc_record *record, uint8_t *bytes);

/* ---- migrate_path.c, migrate_tasks.c, migrate_signals.c, in the order that they are called ---- */

void npc_migrate_memories(npc_migration *job);
npc_result npc_migrate_path(npc_migration *job);
void npc_migrate_tasks(npc_migration *job);
void npc_migrate_signals(npc_migration *job);

#endif
