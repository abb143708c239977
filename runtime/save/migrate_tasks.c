/* The runs, the schedules and the kept places of a migrated agent. */
#include "migrate_parts.h"

static bool resume_is_same_task(const npc_behavior *tables, const npc_use_row *use, const npc_saved_task *task) {
    return task->fingerprint == use->fingerprint && task->step == ((use->flags & NPC_USE_STEP) != 0) &&
           strcmp(task->name, tables->text + tables->callees[use->callee].name) == 0;
}

/* Lets the saved task go on as `use_index`, unless its arguments no longer fit. */
static void resume_saved_task(npc_migration *job, const npc_saved_task *task, uint32_t use_index) {
    const npc_think *think = &job->think;
    const npc_use_row *use = &think->tables->uses[use_index];
    const npc_callee_row *callee = &think->tables->callees[use->callee];
    npc_task_slot *slot = npc_task_at(think, use->slot);
    uint8_t *args = npc_row_at(think->row, use->at);
    if (task->phase == NPC_SAVED_RUNNING) {
        if (think->tables->states[use->state].depth >= think->cursor->closed_depth ||
            !npc_migrate_record(job, NPC_LOSS_TASK, task->label, task->arguments, &callee->args, args)) {
            return;
        }
        npc_migrate_task_state(job, task, &callee->state, args + callee->args.size);
        if (use->live) {
            args[callee->args.size + callee->state.size] = task->arguments_changed;
        }
        *slot = (npc_task_slot){.use = (uint16_t)use_index,
                                .status = NPC_TASK_RESUMING,
                                .outcome = task->outcome,
                                .wake = task->wake_left > 0 ? npc_later(task->wake_left, task->since_tick) : 0,
                                .since = think->now - task->since_tick};
    } else if (task->phase == NPC_SAVED_FINISHED) {
        *slot = (npc_task_slot){.use = (uint16_t)use_index, .status = NPC_TASK_FINISHED};
    } else if (task->phase == NPC_SAVED_RETRYING) {
        *slot = (npc_task_slot){
            .wake = npc_later(task->wake_left, think->now), .use = (uint16_t)use_index, .status = NPC_TASK_RETRY};
    }
    job->use_now[task->slot] = (uint16_t)use_index;
}

/* Runs that keep their label are paired first, so that a new label takes only what is left. */
static void resume_runs(npc_migration *job, const npc_state_row *row, const npc_saved_state *state) {
    const npc_behavior *tables = job->think.tables;
    uint64_t paired_uses = 0;
    uint64_t paired_tasks = 0;
    for (int any_label = 0; any_label < 2; any_label++) {
        for (uint32_t run = 0; run < row->runs.count; run++) {
            const npc_use_row *use = &tables->uses[row->runs.first + run];
            for (uint32_t i = 0; i < state->task_count && !(paired_uses >> run & 1); i++) {
                const npc_saved_task *task = &state->tasks[i];
                if (!(paired_tasks >> i & 1) && resume_is_same_task(tables, use, task) &&
                    (any_label || strcmp(task->label, tables->text + use->label) == 0)) {
                    paired_uses |= (uint64_t)1 << run;
                    paired_tasks |= (uint64_t)1 << i;
                    resume_saved_task(job, task, row->runs.first + run);
                }
            }
        }
    }
}

/* Takes a schedule's loops, and answers the row of its step plus 1; or 0 when today's schedule is another one. */
static uint32_t resume_find_step(npc_migration *job, const npc_leaf_row *leaf, const npc_saved_schedule *schedule) {
    const npc_behavior *tables = job->think.tables;
    uint8_t *locals = npc_part_of(tables, job->think.row, NPC_PART_LOCALS);
    if (leaf->fingerprint != schedule->fingerprint || schedule->step >= leaf->steps.count ||
        schedule->variable_count != leaf->variables.count) {
        return 0;
    }
    for (uint32_t i = 0; i < leaf->variables.count; i++) {
        const char *lost = NULL;
        const npc_field_row *field = &tables->fields[tables->lists[leaf->variables.first + i]];
        if (!npc_migrate_value(job, tables, field, locals, schedule->variables[i], false, &lost)) {
            return 0;
        }
    }
    return leaf->steps.first + schedule->step + 1;
}

/* Answers why it cannot be kept, or NULL. */
static const char *resume_place(npc_migration *job, const npc_saved_place *saved) {
    const npc_behavior *tables = job->think.tables;
    uint32_t state = job->plan->state_now[saved->state];
    if (state == NPC_NO_INDEX || !tables->states[state].place_at) {
        return state == NPC_NO_INDEX ? "the behavior has no such state" : "the state no longer has `resume`";
    }
    const npc_state_row *row = &tables->states[state];
    npc_place *place = npc_place_of(row, job->think.row);
    if (saved->child != NPC_NO_INDEX) {
        uint32_t child = job->plan->state_now[saved->child];
        place->kept = child != NPC_NO_INDEX && tables->states[child].parent == state ? child : 0;
        return place->kept ? NULL : "the state no longer has that child";
    }
    place->kept = row->leaf == NPC_NO_INDEX ? 0 : resume_find_step(job, &tables->leaves[row->leaf], &saved->schedule);
    place->wait_left = place->kept ? saved->schedule.wait_left : 0;
    return place->kept ? NULL : "its schedule was changed";
}

void npc_migrate_places(npc_migration *job) {
    for (uint32_t i = 0; i < job->from->place_count; i++) {
        const char *why = resume_place(job, &job->from->places[i]);
        if (why) {
            npc_lose_in(job, NPC_LOSS_PLACE, job->from->places[i].state, NULL, why);
        }
    }
}

/* False when today's schedule is another one. */
static bool resume_step(npc_migration *job, const npc_saved_layer *layer) {
    const npc_think *think = &job->think;
    const npc_saved_schedule *schedule = &layer->schedule;
    const npc_saved_state *leaf = npc_saved_leaf(layer);
    const npc_saved_task *task = leaf->task_count != 0 ? &leaf->tasks[leaf->task_count - 1] : NULL;
    task = task && task->step ? task : NULL;
    uint32_t found = resume_find_step(job, think->leaf, schedule);
    const npc_step_row *step = found ? &think->tables->steps[found - 1] : NULL;
    bool begun = schedule->progress == NPC_SAVED_AT_STEP;
    if (!step || (begun && (step->kind == NPC_AT_TASK) != (task != NULL))) {
        return false;
    }
    think->cursor->step = found;
    think->cursor->standing = begun ? (uint8_t)step->kind : NPC_NOT_BEGUN;
    think->cursor->wait = step->kind == NPC_AT_WAIT ? npc_later(schedule->wait_left, begun ? think->now : 0) : 0;
    if (task && resume_is_same_task(think->tables, &think->tables->uses[step->index], task)) {
        resume_saved_task(job, task, step->index);
    }
    return true;
}

/* Answers whether the saved schedule may go on, if it is still the same. */
static bool resume_reset_schedule(const npc_migration *job, const npc_saved_layer *layer) {
    const npc_leaf_row *leaf = job->think.leaf;
    npc_cursor *cursor = job->think.cursor;
    bool same_leaf = job->kept[leaf->depth] == npc_saved_leaf(layer);
    bool over = leaf->schedule == 0 || cursor->closed_depth != NPC_NO_DEPTH || cursor->done_depth != NPC_NO_DEPTH ||
                (same_leaf && layer->schedule.progress == NPC_SAVED_OVER && cursor->failed_depth != NPC_NO_DEPTH);
    cursor->standing = over && job->kept[0] ? NPC_OVER : NPC_NOT_BEGUN;
    return same_leaf && !over;
}

/* Reports each task that does not go on, and each timer of a state that is lost. */
static void resume_report(npc_migration *job, const npc_saved_layer *layer) {
    for (const npc_saved_state *state = layer->states; state < layer->states + layer->state_count; state++) {
        uint32_t now = job->plan->state_now[state->state];
        bool kept = now != NPC_NO_INDEX && npc_is_on_path(&job->think, now);
        for (uint32_t i = 0; i < state->task_count; i++) {
            if (state->tasks[i].phase != NPC_SAVED_WAITING && job->use_now[state->tasks[i].slot] == NPC_NO_USE) {
                npc_lose_in(job, NPC_LOSS_TASK, state->state, state->tasks[i].label,
                            kept ? "it was changed or removed" : "its state is lost");
            }
        }
        for (uint32_t i = 0; !kept && i < state->timer_count; i++) {
            npc_lose_in(job, NPC_LOSS_TIMER, state->state, state->timers[i].every ? "every" : "after",
                        "its state is lost");
        }
    }
}

void npc_migrate_tasks(npc_migration *job, const npc_saved_layer *layer) {
    const npc_think *think = &job->think;
    for (uint32_t depth = 0; think->leaf && depth <= think->leaf->depth; depth++) {
        if (job->kept[depth]) {
            resume_runs(job, npc_state_at(think, depth), job->kept[depth]);
        }
    }
    bool may_go_on = think->leaf && resume_reset_schedule(job, layer);
    if (npc_saved_has_step(&layer->schedule) && !(may_go_on && resume_step(job, layer))) {
        npc_lose_in(job, NPC_LOSS_SCHEDULE, npc_saved_leaf(layer)->state, NULL,
                    may_go_on ? "it was changed, and starts over" : "the agent's leaf no longer has it");
    }
    resume_report(job, layer);
}
