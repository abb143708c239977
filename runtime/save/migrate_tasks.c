/* The runs and the schedule of a migrated agent. */
#include "migrate.h"

static uint32_t resume_position(const npc_migration *job, const npc_saved_state *state, const npc_saved_task *task) {
    uint32_t position = (uint32_t)(task - state->tasks);
    for (const npc_saved_state *above = job->from->states; above != state; above++) {
        position += above->task_count;
    }
    return position;
}

static bool resume_is_same_task(const npc_behavior *tables, const npc_use_row *use, const npc_saved_task *task) {
    return task->fingerprint == use->fingerprint && task->step == ((use->flags & NPC_USE_STEP) != 0) &&
           strcmp(task->name, tables->text + tables->callees[use->callee].name) == 0;
}

/* Lets the saved task go on as `use_index`, unless its arguments no longer fit. */
static void resume_task(npc_migration *job, const npc_saved_state *state, const npc_saved_task *task,
                        uint32_t use_index) {
    const npc_think *think = &job->think;
    const npc_use_row *use = &think->tables->uses[use_index];
    const npc_callee_row *callee = &think->tables->callees[use->callee];
    npc_task_slot *slot = &npc_row_tasks(think->layout, think->head)[use->slot];
    uint8_t *args = npc_row_at(think->head, (size_t)think->layout->task_data + use->offset);
    if (task->phase == NPC_SAVED_RUNNING) {
        if (think->tables->states[use->state].depth >= think->head->closed_depth ||
            !npc_migrate_record(job, NPC_LOSS_TASK, task->label, task->arguments, &callee->args, args)) {
            return;
        }
        npc_migrate_task_state(job, task, &callee->state, args + callee->args.size);
        *slot = (npc_task_slot){.use = (uint16_t)use_index, .status = NPC_TASK_RESUMING, .outcome = task->outcome};
    } else if (task->phase == NPC_SAVED_FINISHED) {
        *slot = (npc_task_slot){.use = (uint16_t)use_index, .status = NPC_TASK_FINISHED};
    } else if (task->phase == NPC_SAVED_RETRYING) {
        *slot = (npc_task_slot){
            .wake = npc_later(task->retry_left, think->now), .use = (uint16_t)use_index, .status = NPC_TASK_RETRY};
    }
    job->slot_now[resume_position(job, state, task)] = (uint8_t)use->slot;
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
                    resume_task(job, state, task, row->runs.first + run);
                }
            }
        }
    }
}

/* The instruction that the saved schedule stands at, or 0 when today's schedule is another one. */
static uint32_t resume_find_step(const npc_migration *job, const npc_saved_task *task) {
    const npc_think *think = &job->think;
    const npc_code_row *code = think->tables->code;
    if (think->leaf->fingerprint != job->from->schedule.fingerprint) {
        return 0;
    }
    uint32_t place = 0;
    for (uint32_t step = think->leaf->schedule; code[step].op != NPC_DO_END; step++) {
        if (npc_step_takes_time(&code[step]) && place++ == job->from->schedule.place) {
            return (code[step].op == NPC_DO_TASK) == (task != NULL) ? step : 0;
        }
    }
    return 0;
}

static void resume_schedule(npc_migration *job) {
    const npc_think *think = &job->think;
    npc_agent_head *head = think->head;
    const npc_saved_schedule *schedule = &job->from->schedule;
    const npc_saved_state *leaf = &job->from->states[job->from->state_count - 1];
    const npc_saved_task *task = leaf->task_count != 0 ? &leaf->tasks[leaf->task_count - 1] : NULL;
    task = task && task->step ? task : NULL;
    bool same_leaf = job->kept[think->depth] == leaf;
    bool over = think->leaf->schedule == 0 || head->closed_depth != NPC_NO_DEPTH || head->done_depth != NPC_NO_DEPTH ||
                (same_leaf && schedule->progress == NPC_SAVED_OVER && head->failed_depth != NPC_NO_DEPTH);
    head->schedule = over ? NPC_SCHEDULE_OVER : NPC_SCHEDULE_WAITING_TO_BEGIN;
    if (schedule->progress != NPC_SAVED_AT_STEP) {
        return;
    }
    uint32_t step = same_leaf && !over ? resume_find_step(job, task) : 0;
    if (step == 0) {
        npc_lose_in(job, NPC_LOSS_SCHEDULE, leaf->state, NULL,
                    same_leaf && !over ? "it was changed, and starts over" : "the agent's leaf no longer has it");
        return;
    }
    head->schedule = NPC_SCHEDULE_AT_STEP;
    head->step = step;
    const npc_code_row *code = &think->tables->code[step];
    if (code->op == NPC_DO_WAIT) {
        npc_row_timers(think->layout, head)[think->leaf->wait_slot] = npc_later(schedule->wait_left, think->now);
    } else if (task && resume_is_same_task(think->tables, &think->tables->uses[code->a], task)) {
        resume_task(job, leaf, task, code->a);
    }
}

/* Reports each task that does not go on, and each timer of a state that is lost. */
static void resume_report(npc_migration *job) {
    uint32_t position = 0;
    for (uint32_t depth = 0; depth < job->from->state_count; depth++) {
        const npc_saved_state *state = &job->from->states[depth];
        uint32_t now = job->plan->state_now[state->state];
        bool kept = now != NPC_NO_INDEX && npc_is_active(&job->think, now);
        for (uint32_t i = 0; i < state->task_count; i++, position++) {
            if (state->tasks[i].phase != NPC_SAVED_WAITING && job->slot_now[position] == NPC_NO_SLOT) {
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

void npc_migrate_tasks(npc_migration *job) {
    const npc_think *think = &job->think;
    memset(job->slot_now, NPC_NO_SLOT, sizeof job->slot_now);
    for (uint32_t depth = 0; depth <= think->depth; depth++) {
        if (job->kept[depth]) {
            resume_runs(job, &think->tables->states[think->path[depth]], job->kept[depth]);
        }
    }
    resume_schedule(job);
    resume_report(job);
}
