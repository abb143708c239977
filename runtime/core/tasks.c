/* The life of a task: admitted, ticked, completed or stopped. */
#include "think.h"

static uint8_t *task_args(const npc_think *think, const npc_bound *bound) {
    return bound->args + (size_t)think->slot->place * 8;
}

static uint8_t *task_state(const npc_think *think, const npc_bound *bound) {
    return bound->state + (size_t)think->slot->place * 8;
}

static uint32_t slots_in_use(const npc_think *think) {
    uint32_t count = think->leaf->runs.count + 1;
    return count < think->tables->head.task_slots ? count : think->tables->head.task_slots;
}

NPC_OUT_OF_LINE static void stop_with_status(npc_think *think, uint32_t slot, npc_stop_reason reason,
                                             npc_status status) {
    npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[slot];
    if (task->status >= NPC_TASK_WAITING) {
        const npc_bound *bound = &think->kind->uses[task->use];
        if (task->status == NPC_TASK_BATCHED && !(think->slot->flags & NPC_SLOT_PAUSED)) {
            npc_batch_leave(think->world, think->index, task);
        }
        /* From here its handle is stale, so the callback cannot finish it again. */
        task->status = NPC_TASK_FINISHED;
        NPC_NOTE(think->world, think->index, NPC_NOTE_STOP, task->use, reason, status, NULL);
        if (bound->provision->is.stop) {
            npc_call call = npc_call_make(think, bound);
            bound->provision->is.stop(&call, task_args(think, bound), task_state(think, bound), reason);
        }
    }
    if (task->status != NPC_TASK_IDLE) {
        npc_clear_task(think->kind, think->slot, task);
    }
}

void npc_stop_task(npc_think *think, uint32_t slot, npc_stop_reason reason) {
    npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[slot];
    if (think->kind->uses[task->use].quiet_stop && !think->world->tracer) {
        npc_stop_quietly(think->world, think->kind, think->index, task);
    } else {
        stop_with_status(think, slot, reason, NPC_RUNNING);
    }
}

void npc_stop_tasks_from(npc_think *think, uint32_t first_slot, npc_stop_reason reason) {
    for (uint32_t slot = think->tables->head.task_slots; slot-- > first_slot;) {
        npc_stop_task(think, slot, reason);
    }
}

void npc_publish_outputs(npc_think *think, const npc_task_slot *task) {
    const npc_behavior *tables = think->tables;
    const npc_use_row *use = &tables->uses[task->use];
    const uint8_t *state = task_state(think, &think->kind->uses[task->use]);
    npc_range fields = tables->callees[use->callee].state.fields;
    uint32_t output = use->outputs;
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        if (!(field->flags & NPC_FIELD_OUT)) {
            continue;
        }
        if (state[field->offset + npc_field_size(field)]) {
            npc_value value = npc_field_read(tables, field, state);
            npc_assign(think, tables->lists[output], &value, use->line);
        }
        output++;
    }
}

/* What follows from a task's end; its slot is idle. */
static void conclude(npc_think *think, uint32_t use_index, npc_status status, bool catching_up) {
    const npc_use_row *use = &think->tables->uses[use_index];
    const npc_state_row *state = &think->tables->states[use->state];
    bool failed = status != NPC_SUCCEEDED;
    if (use->flags & NPC_USE_STEP) {
        if (failed) {
            think->head->schedule = NPC_SCHEDULE_OVER;
            npc_raise_failed(think, think->depth);
        } else {
            npc_schedule_run(think, think->head->step + 1);
        }
        return;
    }
    npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[use->slot];
    *task = (npc_task_slot){.use = (uint16_t)use_index, .status = NPC_TASK_FINISHED};
    if (use->flags & (failed ? NPC_USE_FAILED_HEARD : NPC_USE_SUCCEEDED_HEARD)) {
        uint32_t event = failed ? NPC_ON_RUN_FAILED : NPC_ON_SUCCEEDED;
        NPC_NOTE(think->world, think->index, NPC_NOTE_SENT, event, use_index, 0, NULL);
        if (catching_up) {
            npc_add_pending(think, event, use_index, NULL);
        } else {
            npc_post_entry(think->world, think->layout, think->index, think->head,
                           NPC_MAIL_LABEL | use->slot << 1 | failed);
        }
    } else if (failed && state->depth > 0) {
        npc_raise_failed(think, state->depth);
    } else if (failed) {
        task->status = NPC_TASK_RETRY;
        task->wake = npc_retry_time(think, state);
        think->retried |= (uint64_t)1 << use->slot;
    }
}

NPC_OUT_OF_LINE void npc_complete_task(npc_think *think, uint32_t slot, npc_status status, bool catching_up) {
    const npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[slot];
    uint32_t use = task->use;
    if (status == NPC_SUCCEEDED) {
        npc_publish_outputs(think, task);
    }
    stop_with_status(think, slot, NPC_STOP_COMPLETED, status == NPC_SUCCEEDED ? NPC_SUCCEEDED : NPC_FAILED);
    conclude(think, use, status, catching_up);
}

NPC_OUT_OF_LINE void npc_catch_up_tasks(npc_think *think) {
    const npc_task_slot *tasks = npc_row_tasks(think->layout, think->head);
    think->head->flags &= (uint8_t)~NPC_AGENT_FINISHES;
    for (uint32_t slot = 0, count = slots_in_use(think); slot < count; slot++) {
        if (tasks[slot].outcome != NPC_RUNNING) {
            npc_complete_task(think, slot, (npc_status)tasks[slot].outcome, true);
        }
    }
}

NPC_OUT_OF_LINE static bool compute_arguments(npc_think *think, const npc_use_row *use, uint8_t *args) {
    npc_range fields = think->tables->callees[use->callee].args.fields;
    npc_value values[NPC_MAX_PARAMETERS];
    if (!npc_eval_arguments(think, fields, use->arguments, false, values)) {
        return false;
    }
    for (uint32_t i = 0; i < fields.count; i++) {
        (void)npc_field_write(&think->tables->fields[fields.first + i], args, &values[i]);
    }
    return true;
}

static npc_status call_start(npc_think *think, uint32_t use_index, npc_task_slot *task) {
    const npc_bound *bound = &think->kind->uses[use_index];
    const npc_provider *provider = &bound->provision->is;
    bool resuming = task->status == NPC_TASK_RESUMING;
    *task = (npc_task_slot){.serial = ++think->head->task_serial, .use = (uint16_t)use_index};
    if (!resuming && bound->args != bound->state &&
        !compute_arguments(think, &think->tables->uses[use_index], task_args(think, bound))) {
        npc_note_fault(think, NPC_FAULT_ARGUMENT, use_index, think->tables->uses[use_index].line);
        return NPC_FAILED;
    }
    task->status = bound->tick ? NPC_TASK_TICKING : NPC_TASK_WAITING;
    npc_status status = NPC_RUNNING;
    if (provider->start) {
        npc_call call = npc_call_make(think, bound);
        think->world->resuming = resuming;
        status = provider->start(&call, task_args(think, bound), task_state(think, bound));
        think->world->resuming = false;
        status = status == NPC_RUNNING || status == NPC_SUCCEEDED ? status : NPC_FAILED;
    }
    NPC_NOTE(think->world, think->index, NPC_NOTE_START, use_index, status, resuming, NULL);
    if (status == NPC_RUNNING && provider->batch && task->outcome == NPC_RUNNING) {
        npc_batch_join(think->world, think->index, task);
    }
    return status;
}

/* `pass` collects the slots that this pass has started and that still run. */
NPC_OUT_OF_LINE static bool start_with_call(npc_think *think, uint32_t use, uint64_t *pass) {
    uint32_t slot = think->kind->uses[use].slot;
    npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[slot];
    npc_status status = call_start(think, use, task);
    think->started |= (uint64_t)1 << slot;
    if (status == NPC_RUNNING) {
        *pass |= (uint64_t)1 << slot;
        return true;
    }
    if (status == NPC_SUCCEEDED) {
        npc_complete_task(think, slot, status, false);
        return true;
    }
    npc_clear_task(think->kind, think->slot, task);
    think->world->report.rollbacks++;
    for (uint32_t earlier = slot; earlier-- > 0;) {
        if (*pass >> earlier & 1) {
            npc_stop_task(think, earlier, NPC_STOP_STARTUP_ROLLBACK);
        }
    }
    conclude(think, use, NPC_FAILED, false);
    return false;
}

NPC_INLINE bool start_task(npc_think *think, uint32_t use, uint64_t *pass) {
    const npc_bound *bound = &think->kind->uses[use];
    if (!bound->first_status || think->world->tracer) {
        return start_with_call(think, use, pass);
    }
    npc_start_quietly(think->world, think->kind, think->index, think->head, use);
    think->started |= (uint64_t)1 << bound->slot;
    *pass |= (uint64_t)1 << bound->slot;
    return true;
}

static bool awaits_start(const npc_think *think, uint32_t slot) {
    const npc_task_slot *task = &npc_row_tasks(think->layout, think->head)[slot];
    if (task->status >= NPC_TASK_WAITING) {
        return false;
    }
    if (NPC_RARELY(task->status == NPC_TASK_RETRY)) {
        return task->wake <= think->now && !(think->retried >> slot & 1);
    }
    return task->status != NPC_TASK_FINISHED;
}

NPC_OUT_OF_LINE static bool admit_schedule(npc_think *think, uint64_t *pass) {
    if (think->head->schedule == NPC_SCHEDULE_WAITING_TO_BEGIN) {
        npc_schedule_run(think, think->leaf->schedule);
    }
    for (;;) {
        const npc_code_row *step = npc_schedule_step(think);
        if (!step || step->op != NPC_DO_TASK || !awaits_start(think, think->leaf->runs.count) || npc_doomed(think)) {
            return true;
        }
        if (!start_task(think, step->a, pass)) {
            return false;
        }
    }
}

bool npc_admit(npc_think *think) {
    const npc_behavior *tables = think->tables;
    npc_agent_head *head = think->head;
    uint32_t barred = head->failed_depth < head->closed_depth ? head->failed_depth : head->closed_depth;
    uint32_t count = barred == NPC_NO_DEPTH ? think->leaf->runs.count : tables->states[think->path[barred]].first_slot;
    uint64_t pass = 0;
    for (uint32_t slot = 0; slot < count; slot++) {
        if (awaits_start(think, slot) && !npc_doomed(think) &&
            !start_task(think, tables->lists[think->leaf->runs.first + slot], &pass)) {
            return false;
        }
    }
    if (barred == NPC_NO_DEPTH && head->schedule != NPC_SCHEDULE_OVER && !admit_schedule(think, &pass)) {
        return false;
    }
    head->flags &= (uint8_t)~NPC_AGENT_ADMIT;
    return true;
}

NPC_OUT_OF_LINE void npc_tick_tasks(npc_think *think, uint32_t from_slot, int64_t last_think) {
    npc_task_slot *tasks = npc_row_tasks(think->layout, think->head);
    for (uint32_t slot = from_slot, count = slots_in_use(think); slot < count; slot++) {
        npc_task_slot *task = &tasks[slot];
        int64_t since = last_think;
        if (task->status == NPC_TASK_SLEEPING && task->wake <= think->now) {
            since = task->since;
            task->status = NPC_TASK_TICKING;
            task->wake = task->since = 0;
        }
        if (task->status != NPC_TASK_TICKING || task->outcome != NPC_RUNNING || npc_doomed(think)) {
            continue;
        }
        const npc_bound *bound = &think->kind->uses[task->use];
        npc_call call = npc_call_make(think, bound);
        if (!(think->started >> slot & 1)) {
            npc_call_set_elapsed(&call, think->now - since);
        }
        npc_status status = bound->tick(&call, task_args(think, bound), task_state(think, bound));
        if (status != NPC_RUNNING) {
            npc_complete_task(think, slot, status, false);
        }
    }
}
