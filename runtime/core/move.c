/* Leaving, entering, closing and ending states. */
#include "think.h"

int64_t npc_retry_time(npc_think *think, const npc_state_row *state) {
    return state->retry ? npc_eval_deadline(think, state->retry, think->now, think->now) : think->now + NPC_SECOND;
}

/* Starts the cooldown and the rest of a state that ends or is left, whichever comes first. */
static void begin_delays(npc_think *think, const npc_state_row *row) {
    npc_agent_head *head = think->head;
    int64_t *delays = npc_row_delays(think->layout, head);
    if (row->cooldown_slot != NPC_NO_INDEX && row->depth < head->ended_depth) {
        head->flags |= NPC_AGENT_DELAYED;
        delays[row->cooldown_slot] = npc_eval_deadline(think, row->cooldown, think->now, think->now);
    }
    if (row->depth == head->failed_depth && !(head->flags & NPC_AGENT_REST_BEGUN)) {
        head->flags |= NPC_AGENT_REST_BEGUN | NPC_AGENT_DELAYED;
        if (row->rest_slot != NPC_NO_INDEX) {
            delays[row->rest_slot] = npc_retry_time(think, row);
        }
    }
}

void npc_end_state(npc_think *think) {
    npc_agent_head *head = think->head;
    uint32_t top = npc_pending_depth(head);
    bool failed = top == head->failed_depth;
    if (head->ended_depth <= top && (!failed || (head->flags & NPC_AGENT_REST_BEGUN))) {
        return;
    }
    for (uint32_t depth = think->depth + 1; depth-- > top;) {
        begin_delays(think, &think->tables->states[think->path[depth]]);
    }
    head->ended_depth = (uint8_t)(top < head->ended_depth ? top : head->ended_depth);
    /* The candidates were looked at before these delays had an end. */
    head->flags |= NPC_AGENT_DIRTY;
    NPC_NOTE(think->world, think->index, NPC_NOTE_END, think->path[top], failed, 0, NULL);
}

void npc_raise_failed(npc_think *think, uint32_t depth) {
    npc_agent_head *head = think->head;
    if (depth < head->failed_depth) {
        head->failed_depth = (uint8_t)depth;
        head->flags &= (uint8_t)~NPC_AGENT_REST_BEGUN;
        head->flags |= NPC_AGENT_DIRTY;
    }
}

NPC_OUT_OF_LINE static void leave_state(npc_think *think, uint32_t state) {
    const npc_state_row *row = &think->tables->states[state];
    const npc_task_slot *tasks = npc_row_tasks(think->layout, think->head);
    uint32_t end = row->first_slot + row->runs.count;
    if (row->leaf != NPC_NO_INDEX && end < think->tables->head.task_slots) {
        end++;
    }
    for (uint32_t slot = end; slot-- > row->first_slot;) {
        if (tasks[slot].status != NPC_TASK_IDLE) {
            npc_stop_task(think, slot, NPC_STOP_TRANSITION);
        }
    }
    if (row->on_exit) {
        npc_run_block(think, row->on_exit);
    }
    if (row->runs.count > 0 && (think->pending_count > 0 || think->head->inbox_count > 0)) {
        npc_drop_labels(think, state);
    }
    begin_delays(think, row);
    think->head->state = (uint16_t)row->parent;
}

static void leave_path(npc_think *think, uint32_t kept) {
    if (think->plan->exit_work >> (kept - 1) || think->head->failed_depth != NPC_NO_DEPTH ||
        think->world->desc.no_shortcuts) {
        for (uint32_t depth = think->depth + 1; depth-- > kept;) {
            leave_state(think, think->path[depth]);
        }
        return;
    }
    const npc_task_slot *tasks = npc_row_tasks(think->layout, think->head);
    uint32_t first = think->tables->states[think->path[kept]].first_slot;
    for (uint32_t slot = think->tables->head.task_slots; slot-- > first;) {
        if (tasks[slot].status != NPC_TASK_IDLE) {
            think->head->state = (uint16_t)think->tables->uses[tasks[slot].use].state;
            npc_stop_task(think, slot, NPC_STOP_TRANSITION);
        }
    }
    think->head->state = (uint16_t)think->path[kept - 1];
}

static void enter_state(npc_think *think, uint32_t state) {
    const npc_behavior *tables = think->tables;
    const npc_state_row *row = &tables->states[state];
    think->head->state = (uint16_t)state;
    if (row->on_enter) {
        npc_run_block(think, row->on_enter);
    }
    for (uint32_t i = 0; i < row->timers.count; i++) {
        const npc_timer_row *timer = &tables->timers[row->timers.first + i];
        npc_row_timers(think->layout, think->head)[timer->slot] =
            npc_eval_deadline(think, timer->duration, think->now, NPC_NEVER);
    }
    for (uint32_t i = 0; i < row->latches.count; i++) {
        const npc_latch_row *latch = &tables->latches[row->latches.first + i];
        npc_row_latches(think->layout, think->head)[latch->slot] = !npc_holds(think, latch->condition);
    }
}

void npc_enter_path(npc_think *think, uint32_t from_depth) {
    npc_agent_head *head = think->head;
    head->done_depth = head->failed_depth = head->ended_depth = head->closed_depth = NPC_NO_DEPTH;
    head->flags &= (uint8_t)~NPC_AGENT_REST_BEGUN;
    head->flags |= NPC_AGENT_ENTERED | NPC_AGENT_DIRTY | NPC_AGENT_ADMIT;
    head->schedule = think->leaf->schedule ? NPC_SCHEDULE_WAITING_TO_BEGIN : NPC_SCHEDULE_OVER;
    head->step = 0;
    head->moves++;
    think->wait_polled = false;
    if (from_depth == 0) {
        enter_state(think, from_depth++);
    }
    uint64_t work = think->world->desc.no_shortcuts ? UINT64_MAX >> (64 - think->depth) : think->plan->enter_work;
    for (work >>= from_depth - 1; work; work &= work - 1) {
        enter_state(think, think->path[from_depth + npc_lowest_bit(work)]);
    }
    head->state = (uint16_t)think->leaf->state;
}

NPC_OUT_OF_LINE void npc_enter_waiting_states(npc_think *think) {
    npc_agent_head *head = think->head;
    if (!(head->flags & NPC_AGENT_GRAFTED)) {
        npc_enter_path(think, 0);
        return;
    }
    for (uint32_t depth = 1; depth <= think->depth; depth++) {
        if (!npc_state_entered(head, depth)) {
            enter_state(think, think->path[depth]);
        }
    }
    head->state = (uint16_t)think->path[think->depth];
    head->flags &= (uint8_t)~NPC_AGENT_GRAFTED;
}

static void run_transition_block(npc_think *think, const npc_move *move) {
    if (move->candidate && move->candidate->block) {
        think->it = move->signal;
        npc_run_block(think, move->candidate->block);
    }
}

NPC_OUT_OF_LINE static void consume_signal(npc_think *think, const npc_trigger_row *trigger) {
    uint32_t cues = 0;
    for (uint32_t i = 0; i < think->pending_count; i++) {
        npc_pending *signal = &think->world->pending[i];
        if (!signal->gone && signal->event == trigger->event && signal->index == trigger->index) {
            signal->gone = true;
            NPC_NOTE(think->world, think->index, NPC_NOTE_CONSUMED, signal->event, signal->index, 0, NULL);
        }
        cues |= signal->gone ? 0 : signal->cue;
    }
    think->pending_cues = cues;
}

/* Before the move, since entering a state again sets its timers and latches anew. */
static void spend_triggers(npc_think *think, const npc_move *move) {
    const npc_behavior *tables = think->tables;
    for (uint32_t i = 0; i < move->candidate->triggers.count; i++) {
        const npc_trigger_row *trigger = &tables->triggers[move->candidate->triggers.first + i];
        if (trigger->event <= NPC_ON_RUN_FAILED) {
            consume_signal(think, trigger);
        } else if (trigger->event == NPC_ON_AFTER) {
            npc_row_timers(think->layout, think->head)[tables->timers[trigger->index].slot] = NPC_NEVER;
        } else if (trigger->event == NPC_ON_BECAME) {
            const npc_latch_row *latch = &tables->latches[trigger->index];
            npc_row_latches(think->layout, think->head)[latch->slot] = !npc_holds(think, latch->condition);
        }
    }
}

NPC_OUT_OF_LINE static void close_state(npc_think *think, const npc_move *move) {
    npc_agent_head *head = think->head;
    uint32_t state = move->candidate->state;
    uint8_t depth = (uint8_t)move->kept;
    bool failed = move->candidate->aim == NPC_AIM_FAILED;
    NPC_NOTE(think->world, think->index, NPC_NOTE_CLOSE, state, failed, npc_move_candidate(think, move), NULL);
    npc_stop_tasks_from(think, think->tables->states[state].first_slot, NPC_STOP_TRANSITION);
    run_transition_block(think, move);
    head->closed_depth = depth;
    head->schedule = NPC_SCHEDULE_OVER;
    head->done_depth = failed ? NPC_NO_DEPTH : depth;
    if (head->failed_depth >= depth) {
        head->failed_depth = NPC_NO_DEPTH;
    }
    if (failed) {
        npc_raise_failed(think, depth);
    }
}

void npc_take_move(npc_think *think, const npc_move *move) {
    think->world->report.moves++;
    if (move->candidate && !(move->candidate->cues & NPC_CUE_PLAIN)) {
        spend_triggers(think, move);
    }
    if (move->leaf == NPC_NO_INDEX) {
        close_state(think, move);
        return;
    }
    NPC_NOTE(think->world, think->index, NPC_NOTE_MOVE, think->head->state, move->leaf, npc_move_candidate(think, move),
             NULL);
    leave_path(think, move->kept);
    run_transition_block(think, move);
    npc_think_set_leaf(think, move->leaf);
    npc_enter_path(think, move->kept);
}
