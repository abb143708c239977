#include "tasks.h"

#include "../world/batch.h"
#include "../world/keys.h"
#include "pending.h"
#include "questions.h"

NPC_OUT_OF_LINE static void call_stop(npc_think *think, npc_task_slot *task, npc_stop_reason reason,
                                      npc_status status) {
    const npc_call_site *site = &think->uses[task->use];
    if (task->status == NPC_TASK_BATCHED && !(think->slot->flags & NPC_SLOT_PAUSED)) {
        npc_batch_leave(think->call.world, think->call.agent.index, task);
    }
    /* From here its handle is stale, so the callback cannot finish it again. */
    task->status = NPC_TASK_FINISHED;
    NPC_THINK_NOTE(think, NPC_NOTE_STOP, task->use, reason, status, NULL);
    if (site->entry->is.stop) {
        think->call.binding = &site->binding;
        site->entry->is.stop(&think->call, npc_row_at(think->row, site->args_at),
                             npc_row_at(think->row, site->state_at), reason);
        think->turn.memories = 0; /* the game may have replaced them */
    }
}

NPC_INLINE void stop_with_status(npc_think *think, npc_task_slot *task, npc_stop_reason reason, npc_status status) {
    const npc_call_site *site = &think->uses[task->use];
    if (task->status >= NPC_TASK_WAITING && (site->has_stop_work || think->traced)) {
        call_stop(think, task, reason, status);
    }
    npc_clear_task(think->row, task, npc_task_data(site));
}

NPC_OUT_OF_LINE void npc_think_call_stop(npc_think *think, npc_task_slot *task) {
    if (task->status >= NPC_TASK_WAITING) {
        think->cursor->state = (uint16_t)think->tables->uses[task->use].state;
        call_stop(think, task, think->turn.retiring ? NPC_STOP_AGENT_DESTROYED : NPC_STOP_TRANSITION, NPC_RUNNING);
    }
}

void npc_stop_task(npc_think *think, uint32_t slot, npc_stop_reason reason) {
    npc_task_slot *task = npc_task_at(think, slot);
    if (task->status != NPC_TASK_IDLE) {
        stop_with_status(think, task, reason, NPC_RUNNING);
    }
}

void npc_publish_outputs(npc_subject agent, const npc_task_slot *task) {
    const npc_behavior *tables = agent.pool->tables;
    const npc_use_row *use = &tables->uses[task->use];
    const uint8_t *state = npc_row_at(agent.row, agent.pool->uses[task->use].state_at);
    npc_range fields = tables->callees[use->callee].state.fields;
    const uint32_t *key = tables->lists + use->outputs;
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        if ((field->flags & NPC_FIELD_OUT) && state[field->offset + npc_field_size(field)]) {
            npc_value value = npc_read_field(tables, agent.pool->shapes, field, state);
            const char *why = NULL;
            if (npc_field_admit(tables, &tables->fields[*key], &value, &why) == NPC_OK) {
                npc_key_write(agent, *key, &value, use->line);
            } else {
                agent.world->report.faults++;
                NPC_NOTE(agent.world, agent.index, NPC_NOTE_FAULT, NPC_FAULT_ASSIGN, *key, use->line, NULL);
            }
        }
        key += (field->flags & NPC_FIELD_OUT) != 0;
    }
}

NPC_COLD static void run_traced_schedule(npc_think *think, uint32_t entry) {
    npc_cursor before = *think->cursor;
    npc_run_schedule(npc_at_of(think), think->leaf, entry);
    const npc_cursor *after = think->cursor;
    bool went_on = after->step != before.step || after->standing != before.standing || after->wait != before.wait;
    if (went_on && (npc_cursor_waits(&before) || npc_cursor_waits(after))) {
        NPC_THINK_NOTE(think, NPC_NOTE_WAIT, 0, 0, 0, after);
    }
}

NPC_INLINE void run_schedule(npc_think *think, uint32_t entry) {
    if (NPC_RARELY(think->traced)) {
        run_traced_schedule(think, entry);
    } else {
        npc_run_schedule(npc_at_of(think), think->leaf, entry);
    }
}

NPC_OUT_OF_LINE void npc_think_hear(npc_think *think, npc_pending *signal) {
    const npc_step_row *step = &think->tables->steps[think->cursor->step - 1];
    if (step->index == signal->code) {
        think->turn.it = signal;
        run_schedule(think, step->check);
    }
}

NPC_OUT_OF_LINE void npc_think_check_step(npc_think *think) {
    const npc_cursor *cursor = think->cursor;
    const npc_step_row *step = &think->tables->steps[cursor->step - 1];
    if (cursor->standing == NPC_AT_WAIT ? cursor->wait <= think->now
                                        : cursor->standing != NPC_AT_LAP || !think->turn.stood) {
        run_schedule(think, cursor->standing == NPC_AT_WAIT ? step->next : step->check);
    }
}

/* These two answer whether the failure is a `try`'s. The slot is idle. */
NPC_INLINE bool conclude_step(npc_think *think, bool failed) {
    if (think->cursor->standing != NPC_AT_TASK) {
        return false;
    }
    const npc_step_row *step = &think->tables->steps[think->cursor->step - 1];
    if (failed && step->check == 0) {
        return !npc_do_fail(npc_at_of(think));
    }
    run_schedule(think, failed ? step->check : step->next);
    return true;
}

NPC_OUT_OF_LINE static bool conclude_run(npc_think *think, uint32_t index, bool failed, bool catching_up) {
    const npc_use_row *use = &think->tables->uses[index];
    const npc_state_row *state = &think->tables->states[use->state];
    npc_task_slot *task = npc_task_at(think, use->slot);
    *task = (npc_task_slot){.use = (uint16_t)index, .status = NPC_TASK_FINISHED};
    if (use->flags & (failed ? NPC_USE_FAILED_HEARD : NPC_USE_SUCCEEDED_HEARD)) {
        uint32_t event = failed ? NPC_ON_RUN_FAILED : NPC_ON_SUCCEEDED;
        NPC_THINK_NOTE(think, NPC_NOTE_SENT, event, index, 0, NULL);
        if (catching_up) {
            npc_add_pending(think, NPC_SIGNAL_CODE(event, index), NULL, 0);
        } else {
            npc_post_label(npc_subject_of(think), event, index);
        }
    } else if (failed && !(use->flags & NPC_USE_TRIED) && state->depth > 0) {
        npc_raise_failed(think->row, think->cursor, state->depth);
    } else if (failed && !(use->flags & NPC_USE_TRIED)) {
        task->status = NPC_TASK_RETRY;
        task->wake = npc_retry_time(think, state);
        think->turn.retried |= npc_slot_bit(use->slot);
        think->cursor->flags |= NPC_CURSOR_RETRYING;
    }
    return (use->flags & NPC_USE_TRIED) != 0;
}

NPC_OUT_OF_LINE void npc_complete_task(npc_think *think, uint32_t slot, npc_status status, bool catching_up) {
    npc_task_slot *task = npc_task_at(think, slot);
    uint32_t index = task->use;
    const npc_call_site *site = &think->uses[index];
    bool failed = status != NPC_SUCCEEDED;
    if (site->has_outputs && !failed) {
        npc_publish_outputs(npc_subject_of(think), task);
    }
    stop_with_status(think, task, NPC_STOP_COMPLETED, failed ? NPC_FAILED : NPC_SUCCEEDED);
    (void)(site->is_step ? conclude_step(think, failed) : conclude_run(think, index, failed, catching_up));
}

void npc_catch_up_tasks(npc_think *think) {
    npc_range slots = think->leaf->slots;
    for (uint32_t slot = slots.first; slot < slots.first + slots.count; slot++) {
        if (npc_task_at(think, slot)->outcome != NPC_RUNNING) {
            npc_complete_task(think, slot, (npc_status)npc_task_at(think, slot)->outcome, true);
        }
    }
}

/* NULL if one is `none` and is not optional. */
NPC_INLINE const uint8_t *compute_arguments(npc_think *think, uint32_t use, uint32_t routine) {
    think->entry = use;
    think->given = NULL;
    return npc_run(think, routine) ? think->given : NULL;
}

/* The slot has its serial and its use, and the task has its args. */
NPC_INLINE npc_status call_start(npc_think *think, const npc_call_site *site, npc_task_slot *task, bool resuming) {
    npc_status status = NPC_RUNNING;
    task->status = site->call.tick ? NPC_TASK_TICKING : NPC_TASK_WAITING;
    if (site->start) {
        think->call.binding = &site->binding;
        status =
            site->start(&think->call, npc_row_at(think->row, site->args_at), npc_row_at(think->row, site->state_at));
        status = status == NPC_RUNNING || status == NPC_SUCCEEDED ? status : NPC_FAILED;
    }
    NPC_THINK_NOTE(think, NPC_NOTE_START, task->use, status, resuming, NULL);
    if (site->batched && status == NPC_RUNNING && task->outcome == NPC_RUNNING) {
        npc_batch_join(think->call.world, think->call.agent.index, task);
    }
    return status;
}

/* Answers whether the pass goes on. */
NPC_COLD static bool fail_start(npc_think *think, uint32_t index) {
    const npc_use_row *use = &think->tables->uses[index];
    npc_clear_task(think->row, npc_task_at(think, use->slot), npc_task_data(&think->uses[index]));
    if (!npc_use_is_tried(think->tables, think->cursor, use)) {
        think->call.world->report.rollbacks++;
        for (uint32_t slot = use->slot; slot-- > think->leaf->slots.first;) {
            if (think->pass & npc_slot_bit(slot)) {
                npc_stop_task(think, slot, NPC_STOP_STARTUP_ROLLBACK);
            }
        }
    }
    return use->flags & NPC_USE_STEP ? conclude_step(think, true) : conclude_run(think, index, true, false);
}

NPC_INLINE bool follow_start(npc_think *think, uint32_t index, uint32_t slot, npc_status status) {
    if (status == NPC_RUNNING) {
        think->pass |= npc_slot_bit(slot);
    } else if (status == NPC_SUCCEEDED) {
        npc_complete_task(think, slot, status, false);
    }
    return status != NPC_FAILED || fail_start(think, index);
}

NPC_COLD static bool resume_task(npc_think *think, uint32_t index, npc_task_slot *task) {
    const npc_call_site *site = &think->uses[index];
    int64_t last_tick = task->since;
    *task = (npc_task_slot){.serial = ++think->row->task_serial, .use = (uint16_t)index};
    think->call.world->resuming = true;
    npc_status status = call_start(think, site, task, true);
    think->call.world->resuming = false;
    if (status == NPC_RUNNING) {
        npc_task_ticks_since(task, last_tick, think->now);
    } else {
        think->turn.started |= npc_slot_bit(site->slot);
    }
    return follow_start(think, index, site->slot, status);
}

NPC_COLD static bool is_due_again(npc_think *think, const npc_task_slot *task) {
    bool due = task->wake <= think->now && !(think->turn.retried & npc_slot_bit(think->uses[task->use].slot));
    think->cursor->flags |= due ? 0 : NPC_CURSOR_RETRYING;
    return due;
}

NPC_OUT_OF_LINE bool npc_think_start_task(npc_think *think, uint32_t use) {
    const npc_call_site *site = &think->uses[use];
    npc_task_slot *task = npc_task_at(think, site->slot);
    if (NPC_RARELY(task->status | think->turn.doomed)) {
        if (task->status == NPC_TASK_FINISHED || think->turn.doomed ||
            (task->status == NPC_TASK_RETRY && !is_due_again(think, task))) {
            return true;
        }
        /* A pack's schedule may have gone on to another step. */
        if (task->status == NPC_TASK_RESUMING && task->use == use) {
            return resume_task(think, use, task);
        }
        npc_clear_task(think->row, task, npc_task_data(&think->uses[task->use]));
    }
    task->serial = ++think->row->task_serial;
    task->use = (uint16_t)use;
    think->turn.started |= npc_slot_bit(site->slot);
    if (site->args_at != site->state_at) {
        const npc_use_row *row = &think->tables->uses[use];
        const uint8_t *given = row->constant ? npc_constant_at(think->tables, row->constant)
                                             : compute_arguments(think, use, row->arguments);
        if (NPC_RARELY(!given)) {
            npc_think_fault(think, NPC_FAULT_ARGUMENT, use, row->line);
            return fail_start(think, use);
        }
        npc_copy_payload(npc_row_at(think->row, site->args_at), given, site->state_at - site->args_at);
    }
    return follow_start(think, use, site->slot, call_start(think, site, task, false));
}

/* From its start, or from the place that it has kept: a task starts afresh, and a wait lasts what was left. */
NPC_COLD void npc_think_resume_schedule(npc_think *think) {
    npc_cursor *cursor = think->cursor;
    if (cursor->step == 0) {
        run_schedule(think, 0);
        return;
    }
    cursor->standing = (uint8_t)think->tables->steps[cursor->step - 1].kind;
    cursor->wait = npc_deadline(think->now, cursor->wait);
    if (npc_cursor_waits(cursor)) {
        NPC_THINK_NOTE(think, NPC_NOTE_WAIT, 0, 0, 0, cursor);
    }
    if (cursor->standing >= NPC_AT_WAIT) {
        npc_think_check_step(think);
    }
}

/* False if one is `none` and is not optional. */
static bool renew_live_arguments(npc_think *think, uint32_t index) {
    const npc_use_row *use = &think->tables->uses[index];
    const npc_call_site *site = &think->uses[index];
    npc_range fields = think->tables->callees[use->callee].args.fields;
    const uint8_t *given = compute_arguments(think, index, use->live_routine);
    bool changed = false;
    for (uint32_t i = 0; given && i < fields.count; i++) {
        const npc_field_row *field = &think->tables->fields[fields.first + i];
        uint8_t *argument = npc_row_at(think->row, site->args_at + field->offset);
        if ((use->live >> i & 1) && memcmp(argument, given + field->offset, npc_field_size(field)) != 0) {
            memcpy(argument, given + field->offset, npc_field_size(field));
            *npc_row_at(think->row, site->args_at + site->data_size - 8) = 1;
            changed = true;
        }
    }
    if (changed) {
        NPC_THINK_NOTE(think, NPC_NOTE_ARGUMENTS, index, 0, 0, NULL);
    }
    return given != NULL;
}

/* Answers the slots whose tasks are to fail. */
static uint64_t renew_all_live_arguments(npc_think *think) {
    npc_range slots = think->leaf->slots;
    uint64_t unfit = 0;
    for (uint32_t slot = slots.first; slot < slots.first + slots.count; slot++) {
        const npc_task_slot *task = npc_task_at(think, slot);
        if (task->status >= NPC_TASK_WAITING && think->tables->uses[task->use].live &&
            !renew_live_arguments(think, task->use)) {
            unfit |= npc_slot_bit(slot);
        }
    }
    return unfit;
}

static npc_status tick_task(npc_think *think, npc_task_slot *task, int64_t since) {
    if (task->status == NPC_TASK_SLEEPING && task->wake <= think->now) {
        since = task->since;
        task->status = NPC_TASK_TICKING;
        task->wake = task->since = 0;
    }
    if (task->status != NPC_TASK_TICKING) {
        return NPC_RUNNING;
    }
    const npc_call_site *site = &think->uses[task->use];
    npc_call call = think->call;
    call.binding = &site->binding;
    if (!(think->turn.started & npc_slot_bit(site->slot))) {
        npc_call_set_elapsed(&call, think->now - since);
    }
    return site->call.tick(&call, npc_row_at(think->row, site->args_at), npc_row_at(think->row, site->state_at));
}

NPC_OUT_OF_LINE void npc_tick_tasks(npc_think *think, uint32_t from_slot, int64_t last_think) {
    npc_range slots = think->leaf->slots;
    bool renews = (think->leaf->flags & NPC_LEAF_LIVE) && from_slot == slots.first;
    uint64_t unfit = renews ? renew_all_live_arguments(think) : 0;
    for (uint32_t slot = from_slot; slot < slots.first + slots.count && !think->turn.doomed; slot++) {
        npc_task_slot *task = npc_task_at(think, slot);
        if (task->status < NPC_TASK_WAITING || task->outcome != NPC_RUNNING) {
            continue;
        }
        npc_status status = unfit & npc_slot_bit(slot) ? NPC_FAILED : tick_task(think, task, last_think);
        if (status != NPC_RUNNING) {
            npc_complete_task(think, slot, status, false);
        }
    }
}
