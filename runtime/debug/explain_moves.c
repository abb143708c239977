/* What each move that could lead to a state is waiting for. */
#include "explainer.h"

#include "../world/inbox.h"

static bool explain_begin_candidate(npc_explainer *why, uint32_t candidate, const char *words) {
    if (!npc_reason_begin(why, why->tables->candidates[candidate].state, "`")) {
        return false;
    }
    npc_spell_candidate(&why->out, why->tables, candidate);
    npc_spell(&why->out, "`");
    npc_spell(&why->out, words);
    return true;
}

static void explain_end_candidate(npc_explainer *why, uint32_t candidate) {
    npc_reason_end(why, npc_source_of_candidate(why->tables, candidate));
}

static void explain_candidate_plainly(npc_explainer *why, uint32_t candidate, const char *words) {
    if (explain_begin_candidate(why, candidate, words)) {
        explain_end_candidate(why, candidate);
    }
}

/* ---- Triggers ---- */

static bool explain_is_pending(const npc_think *think, const npc_trigger_row *trigger, uint32_t depth) {
    if (trigger->event == NPC_ON_DONE || trigger->event == NPC_ON_FAILED) {
        uint32_t raised = trigger->event == NPC_ON_DONE ? think->cursor->done_depth : think->cursor->failed_depth;
        return raised != NPC_NO_DEPTH && raised >= depth;
    }
    for (uint32_t link = think->row->inbox; link; link = npc_cell_at(think->pool, link)->next) {
        const npc_cell *cell = npc_cell_at(think->pool, link);
        if (cell->event == trigger->event && cell->index == trigger->index) {
            return true;
        }
    }
    return false;
}

static bool explain_timer(npc_explainer *why, uint32_t candidate, const npc_timer_row *timer) {
    const npc_think *think = &why->think;
    if (!(think->cursor->flags & NPC_CURSOR_ENTERED)) {
        explain_candidate_plainly(why, candidate, " starts to count at the agent's first think");
        return true;
    }
    int64_t due = *npc_row_time(think->row, timer->at);
    if (due == NPC_NEVER) {
        explain_candidate_plainly(why, candidate, " has been taken already, or its duration is none");
    } else if (due > think->now && explain_begin_candidate(why, candidate, " is due in ")) {
        npc_spell_value(&why->out, npc_value_duration(due - think->now));
        explain_end_candidate(why, candidate);
    }
    return due > think->now;
}

/* A false part of the condition that can be judged without a signal, or 0. */
static uint32_t explain_false_part(npc_explainer *why, uint32_t node) {
    const npc_node_row *row = &why->tables->nodes[node];
    if (node == 0 || row->routine != NPC_NO_INDEX || row->constant) {
        return node == 0 || npc_node_holds(&why->think, node) ? 0 : node;
    }
    for (uint32_t i = 0; i < row->parts.count; i++) {
        uint32_t part = why->tables->lists[row->parts.first + i];
        if (!npc_node_holds(&why->think, part)) {
            return part;
        }
    }
    return 0;
}

static bool explain_condition(npc_explainer *why, uint32_t candidate, uint32_t node) {
    uint32_t part = explain_false_part(why, node);
    if (part != 0 && explain_begin_candidate(why, candidate, ": ")) {
        npc_reason_false(why, part);
        explain_end_candidate(why, candidate);
    }
    return part != 0;
}

static bool explain_differ(npc_value a, npc_value b) {
    if (a.type != b.type || a.type == NPC_TYPE_NONE) {
        return a.type != b.type;
    }
    if (a.type != NPC_TYPE_RECORD) {
        return npc_apply(NPC_OP_NOT_EQUAL, (npc_value[]){a, b}).as.boolean;
    }
    bool differ = false;
    for (size_t i = 0; !differ && i < npc_value_count(a); i++) {
        differ = explain_differ(npc_value_item(a, i, NULL), npc_value_item(b, i, NULL));
    }
    return differ;
}

static bool explain_unchanged(npc_explainer *why, uint32_t candidate, const npc_latch_row *latch) {
    npc_think *think = &why->think;
    if (!(think->cursor->flags & NPC_CURSOR_ENTERED)) {
        explain_candidate_plainly(why, candidate, " starts to watch at the agent's first think");
        return true;
    }
    npc_value old = npc_read_field(why->tables, think->pool->shapes, &why->tables->fields[latch->value],
                                   npc_part_of(why->tables, think->row, NPC_PART_LOCALS));
    if (explain_differ(old, npc_node_value(think, latch->condition))) {
        return false;
    }
    if (explain_begin_candidate(why, candidate, " waits for ")) {
        npc_spell_node(&why->out, why->tables, latch->condition);
        npc_spell(&why->out, " to change from ");
        npc_spell_value(&why->out, old);
        explain_end_candidate(why, candidate);
    }
    return true;
}

/* Whether it has not come. */
static bool explain_event(npc_explainer *why, uint32_t candidate, const npc_trigger_row *trigger) {
    if (trigger->event == NPC_ON_CHANGED) {
        return explain_unchanged(why, candidate, &why->tables->latches[trigger->index]);
    }
    if (trigger->event == NPC_ON_AFTER) {
        return explain_timer(why, candidate, &why->tables->timers[trigger->index]);
    }
    if (trigger->event == NPC_ON_BECAME) {
        const npc_latch_row *latch = &why->tables->latches[trigger->index];
        if (explain_condition(why, candidate, latch->condition)) {
            return true;
        }
        bool was_false = *npc_row_at(why->think.row, latch->at) != 0;
        if (!was_false) {
            explain_candidate_plainly(why, candidate, " needs its condition to become true, but it has not been false");
        }
        return !was_false;
    }
    uint32_t depth = why->tables->states[why->tables->candidates[candidate].state].depth;
    if (trigger->event == NPC_ON_ALWAYS || explain_is_pending(&why->think, trigger, depth)) {
        return false;
    }
    if (explain_begin_candidate(why, candidate, " waits for ")) {
        npc_spell_event(&why->out, why->tables, trigger->event, trigger->index);
        npc_spell(&why->out, ", which has not come");
        explain_end_candidate(why, candidate);
    }
    return true;
}

/* Whether none of them sets it off. */
static bool explain_triggers(npc_explainer *why, uint32_t candidate) {
    npc_range range = why->tables->candidates[candidate].triggers;
    bool all_wait = range.count > 0;
    bool is_false = false;
    for (uint32_t i = 0; i < range.count; i++) {
        const npc_trigger_row *trigger = &why->tables->triggers[range.first + i];
        bool waits = explain_event(why, candidate, trigger);
        /* The triggers of one `on` share their condition. */
        if (i == 0 || trigger->condition != trigger[-1].condition) {
            is_false = explain_condition(why, candidate, trigger->condition);
        }
        all_wait = all_wait && (waits || is_false);
    }
    return all_wait;
}

/* ---- Candidates ---- */

static bool explain_hold(npc_explainer *why, uint32_t candidate) {
    const npc_candidate_row *row = &why->tables->candidates[candidate];
    const npc_state_row *states = why->tables->states;
    uint32_t above = states[row->state].depth > states[why->fork].depth ? row->state : why->fork;
    bool held = false;
    for (uint32_t depth = states[above].depth + 1; depth <= why->think.leaf->depth; depth++) {
        uint32_t state = npc_path_at(&why->think, depth);
        if (!(states[state].flags & NPC_STATE_HOLD) || row->priority >= states[state].hold ||
            npc_pending_depth(why->think.cursor) <= depth) {
            continue;
        }
        held = true;
        if (npc_reason_begin(why, state, "its `hold ")) {
            npc_spell_number(&why->out, states[state].hold);
            npc_spell(&why->out, "` keeps out `");
            npc_spell_candidate(&why->out, why->tables, candidate);
            npc_spell(&why->out, "`, whose priority is ");
            npc_spell_number(&why->out, row->priority);
            explain_end_candidate(why, candidate);
        }
    }
    return held;
}

/* Whether it names the target, a state below it, or an inactive one above it that could choose it. */
static bool explain_aims_there(const npc_explainer *why, const npc_candidate_row *row) {
    if (row->aim != NPC_AIM_STATE) {
        return false;
    }
    if (npc_explain_within(why, row->target, why->target)) {
        return true;
    }
    const npc_state_row *states = why->tables->states;
    uint32_t state = why->target;
    while (state != why->fork && state != row->target && !(states[state].flags & NPC_STATE_MANUAL)) {
        state = states[state].parent;
    }
    return state == row->target && state != why->fork;
}

/* Whether it makes an active state choose, and that choice would now be the target. */
static bool explain_would_choose(npc_explainer *why, uint32_t candidate) {
    const npc_candidate_row *row = &why->tables->candidates[candidate];
    uint32_t leaf = NPC_NO_INDEX;
    if (row->triggers.count == 0) {
        leaf = npc_explain_leaf(why, npc_candidate_leaf(&why->think, candidate));
    } else if (row->aim == NPC_AIM_CHOOSE) {
        leaf = npc_explain_leaf(why, npc_choose_again(&why->think, row->target));
    } else if (row->aim == NPC_AIM_STATE && npc_is_active(&why->think, row->target)) {
        leaf = npc_explain_choose(why, row->target);
    }
    return leaf != NPC_NO_INDEX && npc_explain_within(why, leaf, why->target);
}

static void explain_candidate(npc_explainer *why, uint32_t candidate, bool gated) {
    const npc_candidate_row *row = &why->tables->candidates[candidate];
    const npc_think *think = &why->think;
    if (why->tables->states[row->state].depth > think->cursor->closed_depth) {
        explain_candidate_plainly(why, candidate, " is ignored, since a state above it is closed");
        return;
    }
    if (row->aim == NPC_AIM_STATE && row->target > row->state && npc_is_active(think, row->target)) {
        explain_candidate_plainly(why, candidate, " is skipped, since its target is active");
        return;
    }
    bool waits = explain_triggers(why, candidate);
    if (explain_hold(why, candidate) || waits || gated) {
        return;
    }
    uint32_t leaf = row->aim == NPC_AIM_STATE ? npc_explain_choose(why, row->target) : why->target;
    if (leaf == NPC_NO_INDEX) {
        explain_candidate_plainly(why, candidate, " has nowhere to go: its target cannot be entered");
    } else if (!npc_explain_within(why, leaf, why->target)) {
        explain_candidate_plainly(why, candidate, " would choose another state");
    } else if ((think->slot->flags & NPC_SLOT_THINK) || (think->row->flags & NPC_ROW_DIRTY)) {
        explain_candidate_plainly(why, candidate, " waits for the agent's next think");
    } else {
        explain_candidate_plainly(why, candidate, " is ready, but a stronger candidate defeats it");
    }
}

void npc_explain_moves(npc_explainer *why, bool gated) {
    const npc_behavior *tables = why->tables;
    npc_range spans = why->think.leaf->spans;
    bool any = false;
    for (uint32_t s = 0; s < spans.count; s++) {
        npc_range span = tables->spans[spans.first + s];
        for (uint32_t i = span.first; i < span.first + span.count && why->reasons <= NPC_EXPLAIN_MAX_REASONS; i++) {
            const npc_candidate_row *row = &tables->candidates[i];
            if (explain_aims_there(why, row) || (!gated && explain_would_choose(why, i))) {
                explain_candidate(why, i, gated);
                any = true;
            }
        }
    }
    /* With no way from here, the ways from elsewhere tell where the agent would have to be first. */
    for (uint32_t i = 0; i < tables->candidate_count && !any && !gated; i++) {
        const npc_candidate_row *row = &tables->candidates[i];
        if (explain_aims_there(why, row) && !npc_explain_within(why, row->state, why->target)) {
            explain_candidate_plainly(why, i, " leads there, but this state is not active");
        }
    }
}
