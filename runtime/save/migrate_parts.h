/* What the files of a migration share. */
#ifndef NPC_MIGRATE_PARTS_H
#define NPC_MIGRATE_PARTS_H

#include "../vm/questions.h"
#include "migrate.h"
#include "outline.h"

/* The loss is called `name`, and then `.part` if there is one. */
static inline void npc_lose(npc_migration *job, npc_loss_kind kind, const char *name, const char *part,
                            const char *reason) {
    if (job->losses) {
        name = part ? npc_scratch_join(job->scratch, name, name[0] ? "." : "", part) : name;
        npc_losses_add(job->losses, (npc_loss){kind, job->slot.entity, job->owner, name, reason});
    }
}

/* The same for something of a saved state, named after its path. */
static inline void npc_lose_in(npc_migration *job, npc_loss_kind kind, uint32_t state, const char *part,
                               const char *reason) {
    if (job->losses) {
        npc_lose(job, kind, npc_outline_path(job->plan->outline, state, job->scratch), part, reason);
    }
}

static inline npc_entity npc_migrate_entity(const npc_migration *job, npc_entity saved) {
    return job->remap && saved != 0 ? job->remap(job->user, saved) : saved;
}

/* ---- migrate_values.c ---- */

/* Writes what fits of a value, and answers false, having written nothing, if none of it does. `lost` gets why some or
 * all of it did not fit, or NULL. A task's own floats need not be finite. */
bool npc_migrate_value(const npc_migration *job, const npc_behavior *tables, const npc_field_row *field,
                       uint8_t *record, npc_value value, bool tasks_own, const char **lost);

void npc_migrate_keys(npc_migration *job);

/* Fills a zeroed record with a signal's or a sense's payload, or with a task's arguments. False when a
 * field that has no default is left without a value; then the record is zero again, and nothing is reported. */
bool npc_migrate_record(npc_migration *job, npc_loss_kind kind, const char *owner, npc_named_values saved,
                        const npc_record *record, uint8_t *bytes);

/* Fills a task's zeroed state with what fits of its memory and its `out` values. */
void npc_migrate_task_state(npc_migration *job, const npc_saved_task *task, const npc_record *record, uint8_t *bytes);

/* ---- migrate_groups.c ---- */

void npc_migrate_instances(npc_migration *job);

/* Lets it hold, on trial, the tokens of the staged row's active states. */
void npc_migrate_tokens(npc_migration *job);

/* ---- migrate_signals.c ---- */

void npc_migrate_memories(npc_migration *job);
void npc_migrate_signals(npc_migration *job);

/* ---- migrate_path.c ---- */

void npc_migrate_delays(npc_migration *job);

/* Makes active, in each layer, the deepest state that the agent still has. */
void npc_migrate_anchors(npc_migration *job);

/* Gives the layer a leaf if it can, and takes it in hand. Only the main one must have one. */
npc_result npc_migrate_path(npc_migration *job, const npc_saved_layer *layer);

/* ---- migrate_tasks.c ---- */

void npc_migrate_places(npc_migration *job);
void npc_migrate_tasks(npc_migration *job, const npc_saved_layer *layer);

#endif
