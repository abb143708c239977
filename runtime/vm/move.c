#include "move.h"

#include "../world/groups.h"
#include "pending.h"
#include "places.h"
#include "questions.h"
#include "tasks.h"

/* ---- Looking ---- */

NPC_OUT_OF_LINE static bool is_held_back(const npc_think *think, const npc_candidate_row *candidate, uint32_t kept) {
    uint32_t released = npc_pending_depth(think->cursor);
    uint32_t written = think->tables->states[candidate->state].depth;
    for (uint32_t depth = kept > written ? kept : written + 1; depth <= think->leaf->depth && depth < released;
         depth++) {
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
    npc_move move = {candidate, NPC_NO_INDEX, 0, npc_work_of(row)};
    if (row->aim >= NPC_AIM_DONE) {
        move.kept = tables->states[row->state].depth;
        if (move.kept >= think->cursor->closed_depth || move.kept >= think->cursor->ended_depth) {
            return false;
        }
    } else {
        const npc_leaf_row *to = &tables->leaves[think->chosen];
        if ((to == think->leaf && (row->flags & NPC_CANDIDATE_PLAIN)) ||
            tables->lists[to->path] != npc_path_at(think, 0)) {
            return false;
        }
        move.leaf = think->chosen;
        move.kept = npc_shared_depth(npc_at_of(think), think->leaf, to, think->kept);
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
NPC_OUT_OF_LINE bool npc_think_end_state(npc_think *think) {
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
        think->move = (npc_move){
            NPC_NO_INDEX, leaf,
            npc_shared_depth(npc_at_of(think), think->leaf, &think->tables->leaves[leaf], npc_kept_depth(think)), 0};
    }
    return leaf != NPC_NO_INDEX;
}

/* ---- Leaving and entering ---- */

/* A pack may have these two anywhere, so they act only on states that a move is leaving. */
static bool is_being_left(const npc_think *think, uint32_t state) {
    return npc_is_on_path(think, state) && think->tables->states[state].depth >= think->turn.leaving_from - 1U;
}

void npc_think_leave(npc_think *think, uint32_t state) {
    if (is_being_left(think, state)) {
        npc_leave_tasks(npc_at_of(think), think->leaf, think->tables->states[state].depth);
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

NPC_OUT_OF_LINE static void leave_states(npc_think *think, uint32_t from_depth, uint32_t kept) {
    npc_leave_states(npc_at_of(think), think->leaf, from_depth, kept);
}

NPC_OUT_OF_LINE static void enter_leaf(npc_think *think, uint32_t leaf, uint32_t kept) {
    npc_enter_leaf(npc_at_of(think), leaf, kept);
}

/* The rest of a state that has failed begins when that state has been left, before any above it is. */
static void leave_path(npc_think *think, uint32_t kept, const npc_leaf_row *to) {
    const npc_leaf_row *leaf = think->leaf;
    uint32_t from = leaf->depth;
    if (leaf->flags & NPC_LEAF_RESUME) {
        npc_keep_places(think, kept, to);
    }
    if (rest_is_owed(think->cursor)) {
        from = think->cursor->failed_depth;
        leave_states(think, leaf->depth, from);
        if (rest_is_owed(think->cursor)) {
            think->cursor->state = (uint16_t)npc_path_at(think, from);
            begin_rest(think, npc_state_at(think, from));
        }
        from--;
    }
    leave_states(think, from, kept);
    if (leaf->flags & NPC_LEAF_LABELS) {
        npc_drop_labels(think, kept);
    }
}

void npc_enter_waiting_states(npc_think *think) {
    npc_cursor *cursor = think->cursor;
    if (!(cursor->flags & NPC_CURSOR_ENTERED)) {
        enter_leaf(think, cursor->leaf, 0);
    } else if (cursor->flags & NPC_CURSOR_GRAFTED) {
        uint64_t *grafts = npc_row_grafts(think->tables, think->row, npc_state_at(think, 0)->layer);
        for (think->kept = 1; think->kept <= think->leaf->depth;) {
            uint32_t depth = think->kept;
            if (*grafts & npc_graft_bit(depth)) {
                (void)npc_run(think, npc_state_at(think, depth)->enter);
            }
            think->kept = (uint16_t)(depth + 1);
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
NPC_OUT_OF_LINE void npc_think_spend_triggers(npc_think *think, uint32_t candidate) {
    const npc_behavior *tables = think->tables;
    npc_range triggers = tables->candidates[candidate].triggers;
    npc_pending *it = think->turn.it;
    for (uint32_t i = 0; i < triggers.count; i++) {
        const npc_trigger_row *trigger = &tables->triggers[triggers.first + i];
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

static void take_move(npc_think *think, npc_move move) {
    static const npc_candidate_row after_end = {0};
    const npc_behavior *tables = think->tables;
    const npc_candidate_row *candidate =
        move.candidate == NPC_NO_INDEX ? &after_end : &tables->candidates[move.candidate];
    const npc_leaf_row *left = think->leaf;
    if (candidate->flags & NPC_CANDIDATE_SPENDS) {
        npc_think_spend_triggers(think, move.candidate);
    }
    if (move.leaf == NPC_NO_INDEX) {
        close_state(think, move);
    } else {
        NPC_THINK_NOTE(think, NPC_NOTE_MOVE, left->state, tables->leaves[move.leaf].state, move.candidate, NULL);
        leave_path(think, move.kept, &tables->leaves[move.leaf]);
        npc_run_block(npc_at_of(think), left, move.kept, candidate->block);
        enter_leaf(think, move.leaf, move.kept);
    }
    if ((candidate->flags & NPC_CANDIDATE_CHANGES) &&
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

NPC_OUT_OF_LINE bool npc_think_take_move(npc_think *think) {
    think->row->flags |= NPC_ROW_DIRTY;
    if (think->turn.moves == think->transition_budget) {
        leave_move_over(think);
        return false;
    }
    think->turn.moves++;
    think->moves++;
    take_move(think, think->move);
    return true;
}
