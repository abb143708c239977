/* Step 3 of a think: look for the winning candidate, and take moves while there is one. */
#include "memo.h"

typedef struct npc_look {
    uint32_t cues;  /* of the candidates that can fire */
    uint32_t floor; /* candidates written above this depth have been defeated by a skipped one */
    bool by_signal; /* a signal raised the floor, so it is gone in the next think */
} npc_look;

static bool condition_holds(npc_think *think, const npc_trigger_row *trigger) {
    return trigger->condition == 0 || npc_holds(think, trigger->condition);
}

static bool signal_fires(npc_think *think, const npc_trigger_row *trigger, npc_move *move) {
    for (uint32_t i = 0; i < think->pending_count; i++) {
        const npc_pending *signal = &think->world->pending[i];
        if (signal->index == trigger->index && signal->event == trigger->event && !signal->gone) {
            think->it = signal;
            if (condition_holds(think, trigger)) {
                move->signal = signal;
                return true;
            }
        }
    }
    return false;
}

static bool timer_is_due(npc_think *think, uint32_t timer) {
    int64_t due = npc_row_timers(think->layout, think->head)[think->tables->timers[timer].slot];
    if (due > think->now && due < think->due) {
        think->due = due;
    }
    return due <= think->now;
}

static bool is_pending_for(uint32_t raised_depth, uint32_t depth) {
    return raised_depth != NPC_NO_DEPTH && raised_depth >= depth;
}

static bool trigger_fires(npc_think *think, const npc_trigger_row *trigger, uint32_t depth, npc_move *move) {
    switch (trigger->event) {
    case NPC_ON_ALWAYS:
        return condition_holds(think, trigger);
    case NPC_ON_DONE:
        return is_pending_for(think->head->done_depth, depth) && condition_holds(think, trigger);
    case NPC_ON_FAILED:
        return is_pending_for(think->head->failed_depth, depth) && condition_holds(think, trigger);
    case NPC_ON_AFTER:
        return timer_is_due(think, trigger->index) && condition_holds(think, trigger);
    case NPC_ON_BECAME: {
        const npc_latch_row *latch = &think->tables->latches[trigger->index];
        return npc_row_latches(think->layout, think->head)[latch->slot] && npc_holds(think, latch->condition);
    }
    default:
        return signal_fires(think, trigger, move);
    }
}

static bool any_trigger_fires(npc_think *think, uint32_t depth, npc_move *move) {
    npc_range triggers = move->candidate->triggers;
    for (uint32_t i = 0; i < triggers.count; i++) {
        if (trigger_fires(think, &think->tables->triggers[triggers.first + i], depth, move)) {
            return true;
        }
    }
    return false;
}

/* How many states stay active on the way to that leaf, of at most `kept`. */
static uint32_t shared_depth(const npc_think *think, uint32_t leaf, uint32_t kept) {
    const npc_state_row *states = think->tables->states;
    while (kept > 1 && !(think->path[kept - 1] <= leaf && leaf < states[think->path[kept - 1]].end)) {
        kept--;
    }
    return kept;
}

static bool is_held_back(const npc_think *think, const npc_move *move, uint32_t written_depth) {
    if (!(think->leaf->flags & NPC_LEAF_HOLD)) {
        return false;
    }
    uint32_t released = npc_pending_depth(think->head);
    for (uint32_t depth = move->kept; depth <= think->depth && depth < released; depth++) {
        const npc_state_row *row = &think->tables->states[think->path[depth]];
        if ((row->flags & NPC_STATE_HOLD) && depth > written_depth && move->candidate->priority < row->hold) {
            return true;
        }
    }
    return false;
}

/* Where a candidate that has fired would go; false if nowhere. */
static bool find_destination(npc_think *think, uint32_t depth, npc_move *move) {
    const npc_candidate_row *candidate = move->candidate;
    const npc_agent_head *head = think->head;
    if (candidate->aim == NPC_AIM_DONE || candidate->aim == NPC_AIM_FAILED) {
        move->leaf = NPC_NO_INDEX;
        move->kept = depth;
        return depth < head->closed_depth && depth < head->ended_depth;
    }
    npc_choice choice = {npc_kept_depth(think), false};
    if (candidate->kind == NPC_CANDIDATE_BETTER_CHILD) {
        move->leaf = npc_choose_better(think, candidate->state);
    } else if (candidate->aim == NPC_AIM_CHOOSE) {
        move->leaf = npc_choose_again(think, candidate->target);
    } else {
        if (candidate->target == candidate->state && depth < choice.kept) {
            choice.kept = depth;
        }
        move->leaf = npc_choose_target(think, candidate->target, choice);
    }
    bool must_change = (candidate->cues & NPC_CUE_PLAIN) != 0;
    if (move->leaf == NPC_NO_INDEX || (must_change && move->leaf == head->state)) {
        return false;
    }
    move->kept = shared_depth(think, move->leaf, choice.kept);
    return true;
}

static bool is_set_off(npc_think *think, uint32_t depth, npc_move *move) {
    switch (move->candidate->kind) {
    case NPC_CANDIDATE_BETTER_CHILD:
        return depth < think->depth;
    case NPC_CANDIDATE_LAPSED_CHILD:
        return depth < think->depth && !npc_all_hold(think, think->tables->states[think->path[depth + 1]].whens);
    default:
        return any_trigger_fires(think, depth, move);
    }
}

static bool candidate_wins(npc_think *think, const npc_candidate_row *candidate, npc_look *look, npc_move *move) {
    const npc_state_row *states = think->tables->states;
    uint32_t depth = states[candidate->state].depth;
    *move = (npc_move){.candidate = candidate};
    if (depth > think->head->closed_depth || !is_set_off(think, depth, move)) {
        return false;
    }
    if (candidate->aim == NPC_AIM_STATE && candidate->target > candidate->state &&
        npc_is_active(think, candidate->target)) {
        uint32_t floor = states[candidate->target].depth;
        look->floor = floor > look->floor ? floor : look->floor;
        look->by_signal |= move->signal != NULL;
        return false;
    }
    return depth >= look->floor && find_destination(think, depth, move) && !is_held_back(think, move, depth);
}

static bool find_candidate(npc_think *think, npc_look *look, npc_move *move) {
    const npc_behavior *tables = think->tables;
    if (!(think->leaf->candidate_cues & look->cues)) {
        return false;
    }
    const npc_range *span = tables->spans + think->leaf->spans.first;
    for (const npc_range *spans_end = span + think->leaf->spans.count; span < spans_end; span++) {
        const npc_candidate_row *candidate = tables->candidates + span->first;
        for (const npc_candidate_row *end = candidate + span->count; candidate < end; candidate++) {
            if ((candidate->cues & look->cues) && candidate_wins(think, candidate, look, move)) {
                return true;
            }
        }
    }
    return false;
}

static void check_latches(npc_think *think) {
    uint8_t *seen_false = npc_row_latches(think->layout, think->head);
    for (uint32_t depth = 0; depth <= think->depth; depth++) {
        npc_range latches = think->tables->states[think->path[depth]].latches;
        for (uint32_t i = 0; i < latches.count; i++) {
            const npc_latch_row *latch = &think->tables->latches[latches.first + i];
            if (!seen_false[latch->slot] && !npc_holds(think, latch->condition)) {
                seen_false[latch->slot] = 1;
            }
        }
    }
}

/* With no candidate, the state in which `failed` or `done` is pending ends, and its parent chooses. */
static bool find_move_after_end(npc_think *think, npc_move *move) {
    uint32_t depth = npc_pending_depth(think->head);
    if (depth == NPC_NO_DEPTH) {
        return false;
    }
    npc_end_state(think);
    *move = (npc_move){.leaf = npc_choose_again(think, think->path[depth - 1])};
    if (move->leaf == NPC_NO_INDEX) {
        return false;
    }
    move->kept = shared_depth(think, move->leaf, npc_kept_depth(think));
    return true;
}

static uint64_t wait_reads(const npc_think *think) {
    return (uint64_t)think->leaf->wake_high << 32 | think->leaf->wake_low;
}

/* A look is a pure function of what it reads. So when it finds nothing, the agent watches just that,
 * and until some of it changes only a signal can give a move. */
NPC_OUT_OF_LINE static bool look_at_everything(npc_think *think, const npc_situation *situation, npc_move *move) {
    npc_agent_head *head = think->head;
    npc_look look = {think->pending_cues | NPC_CUE_STANDING, 0, false};
    look.cues |= head->done_depth != NPC_NO_DEPTH ? NPC_CUE_DONE : 0U;
    look.cues |= head->failed_depth != NPC_NO_DEPTH ? NPC_CUE_FAILED : 0U;
    head->flags &= (uint8_t)~NPC_AGENT_DIRTY;
    think->reads = 0;
    think->due = NPC_NEVER;
    think->polled = think->unrepeatable = false;
    think->delay_count = 0;
    if (think->leaf->flags & NPC_LEAF_LATCH) {
        check_latches(think);
    }
    bool found = find_candidate(think, &look, move) || find_move_after_end(think, move);
    head->watch = think->reads | wait_reads(think);
    head->look_due = think->due;
    if (think->polled || look.by_signal) {
        head->flags |= NPC_AGENT_DIRTY;
    } else {
        npc_memo_keep(think, situation, found ? move : NULL);
    }
    return found;
}

NPC_INLINE bool look_as_before(npc_think *think, const npc_memo *memo, const npc_situation *situation, npc_move *move) {
    npc_agent_head *head = think->head;
    head->flags &= (uint8_t)~NPC_AGENT_DIRTY;
    head->watch = memo->found.watch | wait_reads(think);
    head->look_due = situation->next_due;
    if (memo->kept == 0) {
        return false;
    }
    uint32_t leaf = memo->found.move.leaf;
    *move = (npc_move){&think->tables->candidates[memo->found.move.candidate], situation->signal,
                       leaf == NPC_NO_STATE ? NPC_NO_INDEX : leaf, memo->kept};
    return true;
}

NPC_INLINE bool look_for_move(npc_think *think, npc_move *move) {
    if (NPC_RARELY(think->world->desc.no_shortcuts)) {
        return look_at_everything(think, &(npc_situation){0}, move);
    }
    if (!(think->head->flags & NPC_AGENT_DIRTY) && !(think->leaf->candidate_cues & think->pending_cues)) {
        return false;
    }
    npc_situation situation = npc_situation_of(think);
    const npc_memo *memo = situation.bits ? npc_memo_find(&think->kind->shortcuts, situation.bits) : NULL;
    return memo && npc_memo_holds(memo, think->layout, think->head, think->now)
               ? look_as_before(think, memo, &situation, move)
               : look_at_everything(think, &situation, move);
}

void npc_decide(npc_think *think) {
    npc_move move;
    while (!npc_doomed(think) && look_for_move(think, &move)) {
        think->head->flags |= NPC_AGENT_DIRTY;
        think->head->watch = 0;
        if (NPC_RARELY(think->moves_left == 0)) {
            if (!think->left_over) {
                think->left_over = true;
                think->world->report.moves_left_over++;
                NPC_NOTE(think->world, think->index, NPC_NOTE_LEFT_OVER, 0, 0, npc_move_candidate(think, &move), NULL);
            }
            return;
        }
        think->moves_left--;
        npc_take_move(think, &move);
    }
}
