#include "change.h"

#include "../vm/tasks.h"
#include "../world/agents.h"
#include "../world/batch.h"
#include "../world/inbox.h"
#include "../world/providers.h"
#include "capture.h"
#include "outline.h"

struct npc_changing_agent {
    uint32_t index;
    npc_staged_row staged;
    uint16_t *use_now; /* the migration's */
};

void npc_change_open(npc_change *change, npc_world *world, npc_pool *old, npc_pool *fresh, uint32_t index,
                     bool listed) {
    npc_allocator allocator = world->desc.allocator;
    *change = (npc_change){.world = world,
                           .old = old,
                           .fresh = fresh,
                           .first = index == NPC_NO_INDEX ? 0 : index,
                           .end = index == NPC_NO_INDEX ? NPC_NO_INDEX : index + 1,
                           .losses = {.allocator = allocator, .listed = listed},
                           .lasting = npc_scratch_open(allocator),
                           .passing = npc_scratch_open(allocator),
                           .migration = {.world = world,
                                         .losses = &change->losses,
                                         .scratch = &change->passing,
                                         .trial.entries.allocator = allocator,
                                         .former = old,
                                         .signal_queue = world->desc.signal_queue,
                                         .signals_held = world->signals_held,
                                         .memories_held = world->memories_held}};
}

void npc_change_close(npc_change *change, npc_result result, npc_migration_report **report) {
    npc_losses_close(&change->losses, result, report);
    npc_scratch_close(&change->passing);
    npc_scratch_close(&change->lasting);
}

/* The next agent that is to move, from `index` on; or NPC_NO_INDEX. */
static uint32_t change_next(const npc_change *change, uint32_t index) {
    const npc_world *world = change->world;
    for (; index < change->end && index < world->clock.high_water; index++) {
        if ((world->slots[index].flags & NPC_SLOT_LIVE) && npc_pool_of(world, &world->slots[index]) == change->old) {
            return index;
        }
    }
    return NPC_NO_INDEX;
}

static bool change_capture(npc_change *change, uint32_t index, npc_saved_agent *saved) {
    npc_scratch_rewind(&change->passing);
    return npc_capture(npc_subject_at(change->world, index), &change->passing, saved);
}

/* The agent's cells make way for those that it gets. */
static void change_begin(npc_change *change, const npc_saved_agent *saved, npc_staged_row *staged) {
    npc_migration *job = &change->migration;
    job->signals_held -= npc_subject_at(change->world, saved->agent.index).row->declared_count;
    job->memories_held -= saved->memory_count;
    for (uint32_t i = 0; i < saved->signal_count; i++) {
        job->memories_held -= saved->signals[i].event == NPC_SAVED_FORGOTTEN;
    }
    npc_migration_begin(job, &change->plan, saved, saved->agent, staged);
}

static size_t change_uses_size(const npc_change *change) {
    return change->old->tables->head.task_slots * sizeof(uint16_t);
}

static npc_result change_stage(npc_change *change, uint32_t index) {
    npc_changing_agent *agent = &change->agents[change->agent_count++];
    npc_saved_agent saved;
    agent->index = index;
    agent->use_now = npc_scratch_take(&change->lasting, 1, change_uses_size(change));
    if (!change_capture(change, index, &saved) ||
        !npc_staged_row_make(&agent->staged, change->world, change->fresh, &saved, &change->lasting)) {
        return NPC_ERROR_MEMORY;
    }
    change_begin(change, &saved, &agent->staged);
    npc_result result = npc_migrate(&change->migration);
    memcpy(agent->use_now, change->migration.use_now, change_uses_size(change));
    return change->passing.failed ? NPC_ERROR_MEMORY : result;
}

static bool change_count_holds(npc_change *change) {
    for (uint32_t i = change_next(change, change->first); i != NPC_NO_INDEX; i = change_next(change, i + 1)) {
        npc_saved_agent saved;
        if (!change_capture(change, i, &saved)) {
            return false;
        }
        npc_migration_begin(&change->migration, &change->plan, &saved, saved.agent, &change->spare);
        npc_migrate_holds(&change->migration);
    }
    return true;
}

static npc_result change_stage_all(npc_change *change) {
    npc_scratch *lasting = &change->lasting;
    change->agents =
        npc_scratch_take(lasting, change->end == NPC_NO_INDEX ? change->old->live : 1, sizeof *change->agents);
    if (!npc_outline_make(change->old->tables, lasting, &change->outline) ||
        !npc_plan_make(&change->plan, &change->outline, change->fresh, lasting) ||
        !npc_staged_row_make(&change->spare, change->world, change->fresh, NULL, lasting) ||
        (change->fresh->tables->tokens_count > 0 && !change_count_holds(change))) {
        return NPC_ERROR_MEMORY;
    }
    npc_result result = NPC_OK;
    for (uint32_t i = change_next(change, change->first); result == NPC_OK && i != NPC_NO_INDEX;
         i = change_next(change, i + 1)) {
        result = change_stage(change, i);
    }
    /* Rewinding keeps the latest block, so from here on every capture has room. */
    npc_scratch_rewind(&change->passing);
    bool has_room = npc_scratch_take(&change->passing, 1, npc_capture_bound(change->world, change->old)) != NULL;
    return has_room && !change->migration.trial.entries.failed ? result : NPC_ERROR_MEMORY;
}

npc_result npc_change_prepare(npc_change *change, bool strict, const char *doing) {
    npc_world *world = change->world;
    npc_result result = change->old->live > 0 ? npc_require_providers(world, change->fresh) : NPC_OK;
    if (result == NPC_OK && change->old->live > 0) {
        world->read_only = true;
        result = change_stage_all(change);
        world->read_only = false;
        npc_journal_close(&change->migration.trial, true);
    }
    if (result == NPC_ERROR_MEMORY || change->passing.failed) {
        return npc_fail_memory(world, doing);
    }
    return result == NPC_OK ? npc_losses_judge(&change->losses, world, strict, doing) : result;
}

static bool change_keeps_declaration(const npc_change *change, uint32_t old_use, uint32_t use) {
    const npc_behavior *old = change->old->tables;
    const npc_behavior *fresh = change->fresh->tables;
    const npc_callee_row *was = &old->callees[old->uses[old_use].callee];
    const npc_callee_row *callee = &fresh->callees[fresh->uses[use].callee];
    return was->args.size == callee->args.size && was->state.size == callee->state.size &&
           change->old->uses[old_use].data_size == change->fresh->uses[use].data_size &&
           strcmp(old->text + was->signature, fresh->text + callee->signature) == 0;
}

/* The staged slot in which the running task of an old slot keeps running, or NULL. */
static npc_task_slot *change_heir(const npc_change *change, const npc_changing_agent *agent,
                                  const npc_task_slot *task) {
    uint32_t use = agent->use_now[change->old->uses[task->use].slot];
    if (use == NPC_NO_USE) {
        return NULL;
    }
    npc_task_slot *heir = &npc_row_tasks(change->fresh->tables, agent->staged.row)[change->fresh->uses[use].slot];
    return heir->status == NPC_TASK_RESUMING && change_keeps_declaration(change, task->use, use) ? heir : NULL;
}

void npc_change_stop_tasks(npc_change *change) {
    npc_changing_agent *end = change->agent_count ? change->agents + change->agent_count : change->agents;
    /* An agent that a `stop` spawns must find these tokens taken. */
    for (const npc_changing_agent *agent = change->agents; agent != end; agent++) {
        npc_count_tokens((npc_subject){change->world, change->fresh, agent->staged.row, agent->index}, true);
    }
    for (const npc_changing_agent *agent = change->agents; agent != end; agent++) {
        npc_think think;
        npc_think_open(&think, change->world, agent->index);
        for (uint32_t slot = think.tables->head.task_slots; slot-- > 0;) {
            const npc_task_slot *task = npc_task_at(&think, slot);
            if (task->status >= NPC_TASK_WAITING && !change_heir(change, agent, task)) {
                change->called_back |= think.uses[task->use].entry->is.stop != NULL;
                npc_stop_task(&think, slot, NPC_STOP_DEFINITION_REPLACED);
            }
        }
    }
}

/* The tasks that still run go on as they are, with their `local` fields, their handles and their sleep. */
static void change_keep_tasks(const npc_change *change, const npc_changing_agent *agent, npc_row *old) {
    const npc_task_slot *tasks = npc_row_tasks(change->old->tables, old);
    for (uint32_t i = 0; i < change->old->tables->head.task_slots; i++) {
        npc_task_slot *heir = tasks[i].status >= NPC_TASK_WAITING ? change_heir(change, agent, &tasks[i]) : NULL;
        if (heir) {
            uint16_t use = heir->use;
            const npc_call_site *site = &change->fresh->uses[use];
            memcpy(npc_row_at(agent->staged.row, site->args_at),
                   npc_row_at(old, change->old->uses[tasks[i].use].args_at), site->data_size);
            *heir = tasks[i];
            heir->use = use;
        }
    }
    agent->staged.row->task_serial = old->task_serial;
}

static void change_move_row(npc_change *change, uint32_t index, npc_staged_row *staged) {
    npc_world *world = change->world;
    npc_slot *slot = &world->slots[index];
    npc_subject old = npc_subject_at(world, index);
    npc_groups_leave(old, change->fresh);
    npc_row_empty(world, old.pool, old.row);
    npc_store_give(old.pool->rows, slot->row);
    change->old->live--;
    change->fresh->live++;
    slot->pool = (uint16_t)(change->fresh - world->pools);
    slot->row = npc_store_take(change->fresh->rows);
    slot->ticking = 0;
    npc_staged_row_commit(staged, npc_subject_at(world, index));
    npc_count_tokens(npc_subject_at(world, index), true);
    npc_batches_follow(world, index);
}

static void change_capture_again(npc_change *change, uint32_t index, npc_saved_agent *saved, npc_staged_row *staged) {
    change->migration.signals_held = change->world->signals_held;
    change->migration.memories_held = change->world->memories_held;
    (void)change_capture(change, index, saved);
    change_begin(change, saved, staged);
}

void npc_change_move(npc_change *change) {
    npc_migration *job = &change->migration;
    npc_saved_agent saved;
    job->losses = NULL;
    job->insist = true;
    change->plan.pool = change->fresh;
    change->world->read_only = true;
    for (uint32_t i = 0; i < change->agent_count; i++) {
        npc_changing_agent *agent = &change->agents[i];
        if (change->called_back) {
            agent->staged = (npc_staged_row){agent->staged.row, change->spare.signals, change->spare.memories};
            change_capture_again(change, agent->index, &saved, &agent->staged);
            memcpy(job->use_now, agent->use_now, change_uses_size(change));
            npc_migrate_again(job);
        }
        change_keep_tasks(change, agent, npc_subject_at(change->world, agent->index).row);
        change_move_row(change, agent->index, &agent->staged);
    }
    /* Those that a `stop` has spawned. */
    for (uint32_t i = change_next(change, change->first); i != NPC_NO_INDEX; i = change_next(change, i + 1)) {
        change_capture_again(change, i, &saved, &change->spare);
        (void)npc_migrate(job);
        change_move_row(change, i, &change->spare);
    }
    change->world->read_only = false;
}
