/* Hot reload. Every agent is first migrated into the new pool while it still lives in the old one, so the
 * call can give up. Then the tasks that changed are stopped, still under the old tables, which is what their
 * handles and their data belong to. A `stop` may write, send and spawn, so what it can have touched is
 * taken again before the pools are swapped; that needs no memory and cannot fail. */
#include "migrate.h"

#include <npc/reload.h>

typedef struct replace_job {
    npc_world *world;
    npc_kind *old;
    npc_kind fresh;
    npc_plan plan;
    npc_outline outline;
    npc_losses losses;
    npc_scratch lasting, passing;
    uint32_t *row_of;   /* by old row: the fresh row plus 1, or 0 for an agent that is not staged */
    uint8_t *slots_now; /* by fresh row: a migration's slot_now, for the old kind's task slots */
    bool *same_callee;  /* by fresh use: its declaration is as it was */
    bool called_back;
} replace_job;

/* The next agent of the old kind from `index` on, or NPC_NO_INDEX. */
static uint32_t replace_next(const replace_job *job, uint32_t index) {
    const npc_world *world = job->world;
    for (; index < world->clock.high_water; index++) {
        if ((world->slots[index].flags & NPC_SLOT_LIVE) && npc_kind_of(world, &world->slots[index]) == job->old) {
            return index;
        }
    }
    return NPC_NO_INDEX;
}

static uint32_t *replace_row_of(const replace_job *job, uint32_t index) {
    return &job->row_of[job->world->slots[index].place / (job->old->layout.stride / 8)];
}

static uint32_t replace_place(const replace_job *job, uint32_t index) {
    return (*replace_row_of(job, index) - 1) * (job->fresh.layout.stride / 8);
}

static uint8_t *replace_slots_now(const replace_job *job, uint32_t index) {
    return job->slots_now + (size_t)(*replace_row_of(job, index) - 1) * job->old->tables->head.task_slots;
}

/* Migrates the agent, or if it has been, takes its keys, memories and signals again. */
static npc_result replace_stage(replace_job *job, uint32_t index, bool committed) {
    npc_world *world = job->world;
    npc_portrait portrait;
    npc_scratch_rewind(&job->passing);
    if (!npc_portray(world, index, &job->passing, &portrait)) {
        return NPC_ERROR_MEMORY;
    }
    uint32_t *row = replace_row_of(job, index);
    bool staged = *row != 0;
    *row = staged ? *row : ++job->fresh.rows.live;
    npc_migration migration = {.plan = &job->plan,
                               .from = &portrait,
                               .losses = committed ? NULL : &job->losses,
                               .scratch = &job->passing,
                               .insist = committed};
    npc_migration_begin(&migration, world, portrait.agent, npc_head_at(&job->fresh, replace_place(job, index)));
    if (staged) {
        memcpy(migration.slot_now, replace_slots_now(job, index), job->old->tables->head.task_slots);
        npc_migrate_again(&migration);
        return NPC_OK;
    }
    npc_result result = npc_migrate(&migration);
    memcpy(replace_slots_now(job, index), migration.slot_now, job->old->tables->head.task_slots);
    return job->passing.failed ? NPC_ERROR_MEMORY : result;
}

static npc_result replace_stage_all(replace_job *job, bool committed) {
    npc_result result = NPC_OK;
    job->world->read_only = true;
    for (uint32_t i = replace_next(job, 0); result == NPC_OK && i != NPC_NO_INDEX; i = replace_next(job, i + 1)) {
        result = replace_stage(job, i, committed);
    }
    job->world->read_only = false;
    return result;
}

static bool replace_plan(replace_job *job) {
    const npc_behavior *old = job->old->tables;
    const npc_behavior *fresh = job->fresh.tables;
    npc_lookup old_tasks;
    job->row_of = npc_scratch_take(&job->lasting, job->old->room, sizeof *job->row_of);
    job->slots_now = npc_scratch_take(&job->lasting, job->old->room, old->head.task_slots);
    job->same_callee = npc_scratch_take(&job->lasting, fresh->use_count, sizeof *job->same_callee);
    if (job->lasting.failed || !npc_lookup_open(&old_tasks, &job->lasting, old->callee_count)) {
        return false;
    }
    for (uint32_t i = 0; i < old->callee_count; i++) {
        npc_lookup_add(&old_tasks, old->callees[i].kind, old->text + old->callees[i].name, i);
    }
    for (uint32_t use = 0; use < fresh->use_count; use++) {
        const npc_callee_row *callee = &fresh->callees[fresh->uses[use].callee];
        const npc_lookup_entry *found = npc_lookup_find(&old_tasks, NPC_TASK, fresh->text + callee->name);
        const npc_callee_row *was = found->count != 0 ? &old->callees[found->row] : NULL;
        job->same_callee[use] = was && was->args.size == callee->args.size && was->state.size == callee->state.size &&
                                strcmp(old->text + was->signature, fresh->text + callee->signature) == 0;
    }
    return npc_outline_make(old, &job->lasting, &job->outline) &&
           npc_plan_make(&job->plan, &job->outline, &job->fresh, &job->lasting);
}

static npc_result replace_prepare(replace_job *job, bool strict) {
    npc_world *world = job->world;
    npc_result result = npc_require_providers(world, &job->fresh);
    if (result != NPC_OK) {
        return result;
    }
    result = replace_plan(job) ? replace_stage_all(job, false) : NPC_ERROR_MEMORY;
    /* Rewinding keeps the latest block, so from here on every portrait has room. */
    npc_scratch_rewind(&job->passing);
    if (result == NPC_ERROR_MEMORY || !npc_scratch_take(&job->passing, 1, npc_portrait_bound(job->old))) {
        return npc_fail_memory(world, "replace a behavior");
    }
    return result == NPC_OK ? npc_losses_judge(&job->losses, world, strict, "replace a behavior") : result;
}

/* The fresh slot in which the running task of an old slot keeps running, or NULL. */
static npc_task_slot *replace_heir(const replace_job *job, uint32_t index, uint32_t slot) {
    uint32_t now = replace_slots_now(job, index)[slot];
    if (now == NPC_NO_SLOT) {
        return NULL;
    }
    npc_task_slot *heir = &npc_row_tasks(&job->fresh.layout, npc_head_at(&job->fresh, replace_place(job, index)))[now];
    return heir->status == NPC_TASK_RESUMING && job->same_callee[heir->use] ? heir : NULL;
}

static void replace_stop_changed(replace_job *job, uint32_t index) {
    npc_think think;
    npc_think_open(&think, job->world, index);
    const npc_task_slot *tasks = npc_row_tasks(think.layout, think.head);
    for (uint32_t slot = think.tables->head.task_slots; slot-- > 0;) {
        if (tasks[slot].status >= NPC_TASK_WAITING && !replace_heir(job, index, slot)) {
            job->called_back |= job->old->uses[tasks[slot].use].provision->is.stop != NULL;
            npc_stop_task(&think, slot, NPC_STOP_DEFINITION_REPLACED);
        }
    }
}

/* Moves the tasks that still run as they are, with their `local` fields, their handles and their sleep. */
static void replace_move_agent(replace_job *job, uint32_t index) {
    npc_slot *slot = &job->world->slots[index];
    npc_agent_head *old = npc_head_at(job->old, slot->place);
    uint32_t place = replace_place(job, index);
    const npc_task_slot *tasks = npc_row_tasks(&job->old->layout, old);
    for (uint32_t i = 0; i < job->old->tables->head.task_slots; i++) {
        npc_task_slot *heir = tasks[i].status >= NPC_TASK_WAITING ? replace_heir(job, index, i) : NULL;
        if (heir) {
            uint16_t use = heir->use;
            const npc_bound *bound = &job->fresh.uses[use];
            memcpy(bound->args + (size_t)place * 8, job->old->uses[tasks[i].use].args + (size_t)slot->place * 8,
                   bound->data_size);
            *heir = tasks[i];
            heir->use = use;
        }
    }
    npc_head_at(&job->fresh, place)->task_serial = old->task_serial;
    slot->place = place;
    slot->ticking = 0;
}

static void replace_commit(replace_job *job) {
    npc_world *world = job->world;
    for (uint32_t i = replace_next(job, 0); i != NPC_NO_INDEX; i = replace_next(job, i + 1)) {
        if (*replace_row_of(job, i) != 0) {
            replace_stop_changed(job, i);
        }
    }
    if (job->called_back) {
        (void)replace_stage_all(job, true);
    }
    if (world->tracer) {
        npc_tracer_forget(world, job->old->tables);
    }
    for (uint32_t i = replace_next(job, 0); i != NPC_NO_INDEX; i = replace_next(job, i + 1)) {
        replace_move_agent(job, i);
    }
    job->fresh.rows.high_water = job->fresh.rows.live;
    npc_kind retired = *job->old;
    *job->old = job->fresh;
    job->fresh = retired;
    npc_batches_rebuild(world);
    for (uint32_t i = replace_next(job, 0); i != NPC_NO_INDEX; i = replace_next(job, i + 1)) {
        npc_agent_publish(world, i);
    }
}

static npc_result replace_kind(replace_job *job, const npc_behavior *behavior, bool strict) {
    npc_world *world = job->world;
    npc_result result = npc_kind_make(world, behavior, job->old->room, &job->fresh);
    if (result != NPC_OK) {
        return result;
    }
    world->busy++;
    result = job->old->rows.live != 0 ? replace_prepare(job, strict) : NPC_OK;
    if (result == NPC_OK) {
        replace_commit(job);
    }
    world->busy--;
    npc_kind_free(world, &job->fresh);
    npc_do_chores(world);
    return result;
}

static npc_result replace_fail_unknown(npc_world *world, const npc_behavior *behavior) {
    /* Tables of another version have no name that could be found. */
    npc_error error;
    npc_result result = behavior ? npc_verify(behavior, &error) : NPC_OK;
    return result == NPC_OK ? npc_fail_unregistered(world, behavior) : npc_fail(world, result, "%s", error.message);
}

npc_result npc_replace_sized(npc_world *world, const npc_behavior *behavior, const npc_replace_desc *desc,
                             size_t size) {
    npc_replace_desc full;
    bool known = npc_read_desc(&full, sizeof full, desc, size);
    if (full.report) {
        *full.report = NULL;
    }
    npc_result result = npc_require_idle(world, "replace a behavior");
    if (result != NPC_OK) {
        return result;
    }
    if (!known) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the npc_replace_desc is newer than this runtime");
    }
    npc_allocator allocator = world->desc.allocator;
    replace_job job = {.world = world,
                       .old = npc_kind_find(world, behavior),
                       .losses = {.allocator = allocator, .listed = full.report != NULL},
                       .lasting = npc_scratch_open(allocator),
                       .passing = npc_scratch_open(allocator)};
    result = job.old ? replace_kind(&job, behavior, full.strict) : replace_fail_unknown(world, behavior);
    npc_losses_close(&job.losses, result, full.report);
    npc_scratch_close(&job.passing);
    npc_scratch_close(&job.lasting);
    return result;
}
