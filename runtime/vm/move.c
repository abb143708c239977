#include "move.h"

#include "../world/groups.h"
#include "pending.h"
#include "places.h"
#include "questions.h"
#include "tasks.h"

/* ---- Looking ---- */

/* How many states stay active on the way to that leaf, of at most `kept`. */
NPC_INLINE uint32_t shared_depth(const npc_think *think, const npc_leaf_row *to, uint32_t kept) {
    const uint32_t *path = think->tables->lists + think->leaf->path;
    const uint32_t *other = think->tables->lists + to->path;
    kept = kept < to->depth ? kept : to->depth;
    while (kept > 1 && path[kept - 1] != other[kept - 1]) {
        kept--;
    }
    return kept;
}

NPC_OUT_OF_LINE static bool is_held_back(const npc_think *think, const npc_candidate_row *candidate, uint32_t kept) {
    uint32_t released = npc_pending_depth(think->cursor);
    uint32_t written = think->tables->states[candidate->state].depth;
    for (uint32_t depth = kept > written ? kept : written + 1; depth <= think->leaf->depth && depth < released; depth++) {
        const npc_state_row *row = npc_state_at(think, depth);
        if ((row->flags & NPC_STATE_HOLD) && candidate->priority < row->hold) {
            return true;
        }
    }
    return false;
}

bool npc_think_propose(npc_think *think, uint32_t candidate) {
    const npc_behavior *tables = think->tables;
    const npc_candidate_row *row = &tables->candidates[candidate];
    if (!npc_is_on_path(think, row->state)) {
        return false;
    }
    npc_move move = {candidate, NPC_NO_INDEX, 0};
    if (row->aim >= NPC_AIM_DONE) {
        move.kept = tables->states[row->state].depth;
        if (move.kept >= think->cursor->closed_depth || move.kept >= think->cursor->ended_depth) {
            return false;
        }
    } else {
        const npc_leaf_row *to = &tables->leaves[think->chosen];
        if ((to == think->leaf && (row->flags & NPC_CANDIDATE_PLAIN)) || tables->lists[to->path] != npc_path_at(think, 0)) {
            return false;
        }
        move.leaf = think->chosen;
        move.kept = shared_depth(think, to, think->kept);
    }
    if ((think->leaf->flags & NPC_LEAF_HOLD) && is_held_back(think, row, move.kept)) {
        return false;
    }
    think->move = move;
    return true;
}

bool npc_think_candidates(npc_think *think, uint32_t first, uint32_t count) {
    const npc_candidate_row *row = think->tables->candidates + first;
    for (const npc_candidate_row *end = row + count; row < end; row++) {
        if ((row->trigger_mask == 0 || (row->trigger_mask & think->turn.pending_mask)) && npc_run(think, row->wins)) {
            return true;
        }
    }
    return false;
}

/* ---- Ending ---- */

/* For a state that ends or is left, whichever comes first. */
static void begin_cooldown(npc_think *think, const npc_state_row *row) {
    if (row->cooldown_at && row->depth < think->cursor->ended_depth) {
        think->row->flags |= NPC_ROW_DELAYED;
        *npc_row_time(think->row, row->cooldown_at) = npc_node_deadline(think, row->cooldown, think->now);
    }
}

static bool rest_is_owed(const npc_cursor *cursor) {
    return cursor->failed_depth != NPC_NO_DEPTH && !(cursor->flags & NPC_CURSOR_REST_BEGUN);
}

static void begin_rest(npc_think *think, const npc_state_row *row) {
    think->cursor->flags |= NPC_CURSOR_REST_BEGUN;
    think->row->flags |= NPC_ROW_DELAYED;
    if (row->rest_at) {
        *npc_row_time(think->row, row->rest_at) = npc_retry_time(think, row);
    }
}

/* With no candidate, the state in which `failed` or `done` is pending ends, and its parent chooses. */
NPC_OUT_OF_LINE static bool find_move_after_end(npc_think *think) {
    npc_cursor *cursor = think->cursor;
    uint32_t top = npc_pending_depth(cursor);
    bool failed = top == cursor->failed_depth;
    if (cursor->ended_depth > top || (failed && rest_is_owed(cursor))) {
        for (uint32_t depth = think->leaf->depth + 1; depth-- > top;) {
            begin_cooldown(think, npc_state_at(think, depth));
            if (depth == cursor->failed_depth && rest_is_owed(cursor)) {
                begin_rest(think, npc_state_at(think, depth));
            }
        }
        cursor->ended_depth = (uint8_t)(top < cursor->ended_depth ? top : cursor->ended_depth);
        /* The candidates were looked at before these delays had an end. */
        think->polled = true;
        NPC_THINK_NOTE(think, NPC_NOTE_END, npc_path_at(think, top), failed, 0, NULL);
    }
    uint32_t leaf = npc_choose_again(think, npc_path_at(think, top - 1));
    if (leaf != NPC_NO_INDEX) {
        think->move = (npc_move){NPC_NO_INDEX, leaf, shared_depth(think, &think->tables->leaves[leaf], npc_kept_depth(think))};
    }
    return leaf != NPC_NO_INDEX;
}

/* ---- Leaving and entering ---- */

/* Last first. While a task stops, its state is the deepest active one. */
NPC_INLINE void leave_tasks_from(npc_think *think, uint32_t first_slot) {
    const npc_task_slot *tasks = npc_task_at(think, 0);
    for (uint32_t slot = think->leaf->slots.first + think->leaf->slots.count; slot-- > first_slot;) {
        if (tasks[slot].status != NPC_TASK_IDLE) {
            think->cursor->state = (uint16_t)think->tables->uses[tasks[slot].use].state;
            npc_stop_task(think, slot, think->turn.retiring ? NPC_STOP_AGENT_DESTROYED : NPC_STOP_TRANSITION);
        }
    }
}

/* A pack may have these two anywhere, so they act only on states that a move is leaving. */
static bool is_being_left(const npc_think *think, uint32_t state) {
    return npc_is_on_path(think, state) && think->tables->states[state].depth >= think->turn.leaving_from - 1U;
}

void npc_think_leave(npc_think *think, uint32_t state) {
    if (is_being_left(think, state)) {
        leave_tasks_from(think, think->tables->states[state].first_slot);
        think->cursor->state = (uint16_t)state;
    }
}

void npc_think_left(npc_think *think, uint32_t state) {
    const npc_state_row *row = &think->tables->states[state];
    if (!is_being_left(think, state)) {
        return;
    }
    begin_cooldown(think, row);
    if (row->depth == think->cursor->failed_depth && rest_is_owed(think->cursor)) {
        begin_rest(think, row);
    }
    think->cursor->state = (uint16_t)row->parent;
    if (think->tables->tokens_count > 0) {
        npc_count_tokens(npc_subject_of(think), true);
    }
}

/* Leaves the states from one up to the depth `kept`, as far as that takes more than stopping their tasks. */
NPC_INLINE void run_exits(npc_think *think, const npc_state_row *from, uint32_t kept) {
    think->kept = kept;
    if (from->leave) {
        (void)npc_run(think, from->leave);
    }
}

NPC_COLD static const npc_state_row *leave_failed_state(npc_think *think) {
    uint32_t depth = think->cursor->failed_depth;
    run_exits(think, &think->tables->states[think->leaf->state], depth);
    if (rest_is_owed(think->cursor)) {
        npc_think_leave(think, npc_path_at(think, depth));
        begin_rest(think, npc_state_at(think, depth));
    }
    return npc_state_at(think, depth - 1);
}

NPC_INLINE void leave_path(npc_think *think, uint32_t kept, const npc_leaf_row *to) {
    const npc_leaf_row *leaf = think->leaf;
    const npc_state_row *from = &think->tables->states[leaf->state];
    think->turn.leaving_from = (uint8_t)(kept + 1);
    if (NPC_RARELY(leaf->flags & NPC_LEAF_RESUME)) {
        npc_keep_places(think, kept, to);
    }
    if (NPC_RARELY(rest_is_owed(think->cursor))) {
        from = leave_failed_state(think);
    }
    run_exits(think, from, kept);
    const npc_state_row *highest = npc_state_at(think, kept);
    leave_tasks_from(think, highest->first_slot);
    think->cursor->state = (uint16_t)highest->parent;
    think->turn.leaving_from = 0;
    if (NPC_RARELY(leaf->flags & NPC_LEAF_LABELS)) {
        npc_drop_labels(think, kept);
    }
}

NPC_INLINE void enter_path(npc_think *think, uint32_t leaf_row, uint32_t kept) {
    npc_cursor *cursor = think->cursor;
    const npc_leaf_row *leaf = think->leaf = &think->tables->leaves[leaf_row];
    uint32_t enter = think->tables->states[leaf->state].enter;
    *cursor = (npc_cursor){.leaf = (uint16_t)leaf_row,
                           .state = (uint16_t)leaf->state,
                           .done_depth = NPC_NO_DEPTH,
                           .failed_depth = NPC_NO_DEPTH,
                           .ended_depth = NPC_NO_DEPTH,
                           .closed_depth = NPC_NO_DEPTH,
                           .standing = leaf->schedule ? NPC_NOT_BEGUN : NPC_OVER,
                           .flags = NPC_CURSOR_ENTERED | NPC_CURSOR_ADMIT};
    think->row->flags |= NPC_ROW_DIRTY | NPC_ROW_WRITTEN;
    think->row->moves++;
    think->turn.caught = 0;
    think->turn.stood = false;
    if (enter) {
        think->kept = kept;
        (void)npc_run(think, enter);
        cursor->state = (uint16_t)leaf->state;
    }
}

void npc_enter_waiting_states(npc_think *think) {
    npc_cursor *cursor = think->cursor;
    if (!(cursor->flags & NPC_CURSOR_ENTERED)) {
        enter_path(think, cursor->leaf, 0);
    } else if (cursor->flags & NPC_CURSOR_GRAFTED) {
        uint64_t *grafts = npc_row_grafts(think->tables, think->row, npc_state_at(think, 0)->layer);
        for (think->kept = 1; think->kept <= think->leaf->depth;) {
            uint32_t depth = think->kept;
            if (*grafts & npc_graft_bit(depth)) {
                (void)npc_run(think, npc_state_at(think, depth)->enter);
            }
            think->kept = depth + 1;
        }
        *grafts = 0;
        cursor->state = (uint16_t)think->leaf->state;
        cursor->flags &= (uint8_t)~NPC_CURSOR_GRAFTED;
    }
}

void npc_leave_layer(npc_think *think, npc_stop_reason reason) {
    think->turn.retiring = reason == NPC_STOP_AGENT_DESTROYED;
    if (think->cursor->flags & NPC_CURSOR_ENTERED) {
        npc_enter_waiting_states(think);
        leave_path(think, 0, NULL);
    }
    *think->cursor = npc_empty_cursor();
    think->leaf = NULL;
    think->row->flags |= NPC_ROW_WRITTEN;
    npc_count_tokens(npc_subject_of(think), true);
}

/* ---- Taking a move ---- */

/* Before the move, since entering a state again sets its timers and latches anew. */
NPC_INLINE void spend_triggers(npc_think *think, const npc_candidate_row *candidate) {
    const npc_behavior *tables = think->tables;
    npc_pending *it = think->turn.it;
    for (uint32_t i = 0; i < candidate->triggers.count; i++) {
        const npc_trigger_row *trigger = &tables->triggers[candidate->triggers.first + i];
        if (trigger->event <= NPC_ON_RUN_FAILED) {
            npc_consume_signal(think, NPC_SIGNAL_CODE(trigger->event, trigger->index));
        } else if (trigger->event == NPC_ON_AFTER) {
            npc_do_stop_timer(npc_at_of(think), trigger->index);
        } else if (trigger->event == NPC_ON_BECAME) {
            npc_latch_anew(think, &tables->latches[trigger->index]);
        }
    }
    think->turn.it = it;
}

NPC_COLD static void remember_changes(npc_think *think, const npc_candidate_row *candidate) {
    for (uint32_t i = 0; i < candidate->triggers.count; i++) {
        const npc_trigger_row *trigger = &think->tables->triggers[candidate->triggers.first + i];
        if (trigger->event == NPC_ON_CHANGED) {
            npc_latch_anew(think, &think->tables->latches[trigger->index]);
        }
    }
}

NPC_OUT_OF_LINE static void close_state(npc_think *think, npc_move move) {
    const npc_candidate_row *candidate = &think->tables->candidates[move.candidate];
    npc_cursor *cursor = think->cursor;
    bool failed = candidate->aim == NPC_AIM_FAILED;
    NPC_THINK_NOTE(think, NPC_NOTE_CLOSE, candidate->state, failed, move.candidate, NULL);
    for (uint32_t slot = think->leaf->slots.first + think->leaf->slots.count;
         slot-- > think->tables->states[candidate->state].first_slot;) {
        npc_stop_task(think, slot, NPC_STOP_TRANSITION);
    }
    if (candidate->block) {
        (void)npc_run(think, candidate->block);
    }
    cursor->closed_depth = (uint8_t)move.kept;
    cursor->standing = NPC_OVER;
    cursor->done_depth = failed ? NPC_NO_DEPTH : (uint8_t)move.kept;
    if (cursor->failed_depth >= move.kept) {
        cursor->failed_depth = NPC_NO_DEPTH;
    }
    if (failed) {
        npc_raise_failed(think->row, cursor, move.kept);
    }
}

NPC_INLINE void take_move(npc_think *think, npc_move move) {
    static const npc_candidate_row after_end = {0};
    const npc_behavior *tables = think->tables;
    const npc_candidate_row *candidate = move.candidate == NPC_NO_INDEX ? &after_end : &tables->candidates[move.candidate];
    think->call.world->report.moves++;
    if (candidate->flags & NPC_CANDIDATE_SPENDS) {
        spend_triggers(think, candidate);
    }
    if (move.leaf == NPC_NO_INDEX) {
        close_state(think, move);
    } else {
        NPC_THINK_NOTE(think, NPC_NOTE_MOVE, think->leaf->state, tables->leaves[move.leaf].state, move.candidate, NULL);
        leave_path(think, move.kept, &tables->leaves[move.leaf]);
        if (candidate->block) {
            (void)npc_run(think, candidate->block);
        }
        enter_path(think, move.leaf, move.kept);
    }
    if (NPC_RARELY(candidate->flags & NPC_CANDIDATE_CHANGES) &&
        (move.leaf == NPC_NO_INDEX || tables->states[candidate->state].depth < move.kept)) {
        remember_changes(think, candidate);
    }
}

NPC_COLD static void leave_move_over(npc_think *think) {
    if (!think->turn.left_over) {
        think->turn.left_over = true;
        think->call.world->report.moves_left_over++;
        NPC_THINK_NOTE(think, NPC_NOTE_LEFT_OVER, 0, 0, think->move.candidate, NULL);
    }
}

/* A look is a pure function of what it reads. So when it finds nothing, the agent watches just that,
 * and until some of it changes only a signal can give a move. */
NPC_INLINE bool look_for_move(npc_think *think) {
    const npc_leaf_row *leaf = think->leaf;
    npc_row *row = think->row;
    uint32_t pending = npc_pending_depth(think->cursor);
    think->reads = (uint64_t)leaf->wake_high << 32 | leaf->wake_low;
    think->due = NPC_NEVER;
    think->floor = 0;
    think->kept = pending < leaf->depth ? pending : leaf->depth;
    think->move.candidate = NPC_NO_INDEX;
    think->polled = false;
    if ((leaf->look && npc_run(think, leaf->look) && think->move.candidate != NPC_NO_INDEX) ||
        (pending != NPC_NO_DEPTH && find_move_after_end(think))) {
        row->flags |= NPC_ROW_DIRTY;
        row->watch = 0;
        return true;
    }
    row->flags = (uint8_t)((row->flags & ~NPC_ROW_DIRTY) | think->polled * NPC_ROW_DIRTY);
    row->watch = think->reads;
    row->look_due = think->due;
    return false;
}

void npc_decide(npc_think *think) {
    while (!think->turn.doomed && look_for_move(think)) {
        if (NPC_RARELY(think->turn.moves == think->call.world->desc.transition_budget)) {
            leave_move_over(think);
            return;
        }
        think->turn.moves++;
        take_move(think, think->move);
    }
}
