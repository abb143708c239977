#include "lower/routines/looks.h"

#include "lower/candidates.h"
#include "lower/layout.h"
#include "lower/routines/choices.h"
#include "lower/routines/statements.h"
#include "lower/triggers.h"

#include <npc/agent.h>

/* A look that is written for its own leaf knows which states are active. The rest call what all leaves share. */
enum { LOOK_ALLOWANCE = 400, ALL_LOOKS_ALLOWANCE = 20000, MOST_CANDIDATES_IN_PLACE = 48 };

maybe remembered_value(const builder *build, uint32_t latch) {
    uint32_t local = build->latches.items[latch].value;
    place at = local_place(build, local);
    return (maybe){at, place_within(at, build->locals.items[local].size)};
}

/* The oldest copy for which the condition holds becomes `it`. */
static void write_signal_trigger(writer *w, uint32_t row, label fired, label quiet) {
    uint32_t code = signal_code(&w->build->triggers.items[row]);
    label copy = new_label(w);
    emit_if(w, NPC_DO_first_signal, code, 0, 0, true, quiet);
    put_label(w, copy);
    write_trigger_condition(w, row, true, fired);
    emit_if(w, NPC_DO_next_signal, code, 0, 0, true, quiet);
    emit(w, NPC_DO_loop, 0, 0, 0, copy);
}

static void write_trigger(writer *w, uint32_t row, uint32_t depth, label fired) {
    npc_trigger_row item = w->build->triggers.items[row];
    size_t mark = registers_taken(w);
    label quiet = new_label(w);
    if (item.event == NPC_ON_DONE || item.event == NPC_ON_FAILED) {
        emit_if(w, item.event == NPC_ON_DONE ? NPC_DO_if_done : NPC_DO_if_failed, depth, 0, 0, false, quiet);
    } else if (item.event == NPC_ON_AFTER || item.event == NPC_ON_BECAME) {
        emit_if(w, item.event == NPC_ON_AFTER ? NPC_DO_if_due : NPC_DO_if_latched, item.index, 0, 0, false, quiet);
    } else if (item.event == NPC_ON_CHANGED) {
        w->in.old = remembered_value(w->build, item.index);
        write_equal_to(w, w->in.old, w->build->trigger_facts.items[row].written->watched, true, quiet);
    }
    if (is_signal(item.event)) {
        write_signal_trigger(w, row, fired, quiet);
    } else {
        write_trigger_condition(w, row, true, fired);
    }
    put_label(w, quiet);
    release_registers(w, mark);
}

static void write_lapse(writer *w, const state *parent, label fired) {
    for (size_t i = 0; i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        label other = new_label(w);
        if (child->whens.count == 0 || (w->in.leaf && !is_within(w->in.leaf, child))) {
            continue;
        }
        if (!w->in.leaf) {
            emit_if(w, NPC_DO_if_active, child->index, 0, 0, false, other);
        }
        require_all(w, &child->whens, fired);
        put_label(w, other);
    }
}

static void require_set_off(writer *w, const npc_candidate_row *candidate, label lost) {
    const state *owner = state_at(w->build, candidate->state);
    if (owner->parent && w->build->facts[owner->parent->index].closable) {
        emit_if(w, NPC_DO_if_closed, owner->depth, 0, 0, true, lost);
    }
    if (candidate->kind == NPC_CANDIDATE_BETTER_CHILD) {
        return;
    }
    label fired = new_label(w);
    if (candidate->kind == NPC_CANDIDATE_LAPSED_CHILD) {
        write_lapse(w, owner, fired);
    }
    for (uint32_t i = 0; i < candidate->triggers.count; i++) {
        write_trigger(w, candidate->triggers.first + i, owner->depth, fired);
    }
    emit_jump(w, lost);
    put_label(w, fired);
}

static bool has_signal(const builder *build, const npc_candidate_row *candidate) {
    bool has = false;
    for (uint32_t i = 0; i < candidate->triggers.count; i++) {
        has |= is_signal(build->triggers.items[candidate->triggers.first + i].event);
    }
    return has;
}

static bool is_skipped_in(const builder *build, const npc_candidate_row *candidate, const state *leaf) {
    return can_be_skipped(build, candidate) && (!leaf || is_within(leaf, state_at(build, candidate->target)));
}

static void write_skip(writer *w, const npc_candidate_row *candidate, label lost) {
    label inactive = new_label(w);
    if (!w->in.leaf) {
        emit_if(w, NPC_DO_if_active, candidate->target, 0, 0, false, inactive);
    }
    emit(w, NPC_DO_defeat, state_at(w->build, candidate->target)->depth, has_signal(w->build, candidate), 0, 0);
    emit_jump(w, lost);
    put_label(w, inactive);
}

/* The gates above a reactive state are checked only when it has a better child. */
static void write_destination(writer *w, const npc_candidate_row *candidate, choice *to) {
    const state *target = state_at(w->build, candidate->target);
    if (candidate->aim >= NPC_AIM_DONE) {
        return;
    }
    bool better = candidate->kind == NPC_CANDIDATE_BETTER_CHILD;
    if (better) {
        to->candidate = w->build->facts[target->index].gated ? NPC_NO_INDEX : to->candidate;
        write_better_child(w, target, to);
    } else if (candidate->aim == NPC_AIM_CHOOSE) {
        emit_call_if(w, w->build->states[target->index].again, true, to->found);
    } else {
        require_open(w, target, to->lost);
        write_descent(w, target, to);
    }
    emit_jump(w, to->lost);
    put_label(w, to->found);
    if (better) {
        require_open(w, target, to->lost);
    }
}

/* Goes on if it does not win. Skipped candidates before it may have defeated those written above `floor`. */
static void write_candidate(writer *w, uint32_t index, uint32_t floor, label won) {
    const npc_candidate_row *candidate = &w->build->candidates.items[index];
    const state *owner = state_at(w->build, candidate->state);
    bool reenters =
        candidate->aim == NPC_AIM_STATE && candidate->target == candidate->state && owner->children.count > 0;
    label end = new_label(w);
    choice to = {new_label(w), index, won, new_label(w)};
    require_set_off(w, candidate, end);
    if (is_skipped_in(w->build, candidate, w->in.leaf)) {
        write_skip(w, candidate, end);
    }
    if (owner->depth < floor) {
        emit_if(w, NPC_DO_if_defeated, owner->depth, 0, 0, true, end);
    }
    if (reenters) {
        emit(w, NPC_DO_keep_above, owner->depth, 0, 0, 0);
    }
    write_destination(w, candidate, &to);
    emit_if(w, NPC_DO_propose, index, 0, 0, true, won);
    put_label(w, to.lost);
    if (reenters) {
        emit(w, NPC_DO_keep_above, NPC_NO_DEPTH, 0, 0, 0);
    }
    put_label(w, end);
}

static uint32_t end_look(writer *w, label won) {
    emit_return(w, false);
    put_label(w, won);
    return end_routine(w, true);
}

static uint32_t write_transition_block(builder *build, uint32_t index) {
    const transition *written = build->transitions.items[index];
    if (!written || written->body.count == 0) {
        return 0;
    }
    const npc_trigger_row *first = &build->triggers.items[build->candidates.items[index].triggers.first];
    writer *w = begin_routine(build, WATCH_NOTHING);
    w->in.signal = signal_code(first);
    w->in.old = first->event == NPC_ON_CHANGED ? remembered_value(build, first->index) : (maybe){0};
    write_block(w, &written->body);
    return end_routine(w, true);
}

/* Notes which of the state's conditions of an `interrupt` are false. */
static void write_latch_checks(writer *w, const state *owner) {
    npc_range latches = w->build->states[owner->index].latches;
    for (uint32_t latch = latches.first; latch < latches.first + latches.count; latch++) {
        const npc_latch_row *row = &w->build->latches.items[latch];
        label next = new_label(w);
        if (row->at) {
            emit_if(w, NPC_DO_if_latched, latch, 0, 0, true, next);
            write_branch(w, w->build->node_facts.items[row->condition].value, true, next);
            emit(w, NPC_DO_latch, latch, true, 0, 0);
        }
        put_label(w, next);
    }
}

static uint32_t latches_above(const builder *build, const state *owner) {
    return owner->parent ? build->facts[owner->parent->index].chains[CHAIN_LATCHES] : 0;
}

static uint32_t write_latch_chain(builder *build, const state *owner) {
    if (build->states[owner->index].latches.count == 0) {
        return latches_above(build, owner);
    }
    writer *w = begin_routine(build, WATCH_ALL);
    emit_call(w, latches_above(build, owner));
    write_latch_checks(w, owner);
    return end_routine(w, true);
}

static uint32_t candidate_cost(const builder *build, const npc_candidate_row *candidate) {
    uint64_t cost = candidate->triggers.count == 0 ? build->facts[candidate->state].choice_cost : 4;
    for (uint32_t i = 0; i < candidate->triggers.count; i++) {
        const trigger *item = build->trigger_facts.items[candidate->triggers.first + i].written;
        cost += 3U + expr_cost(item->condition) + expr_cost(item->watched);
    }
    return cost < UINT32_MAX ? (uint32_t)cost : UINT32_MAX;
}

static void write_own_look(writer *w, const npc_leaf_row *leaf, label won) {
    builder *build = w->build;
    const state *owner = state_at(build, leaf->state);
    uint32_t floor = 0;
    w->in.leaf = owner;
    w->in.allowance = LOOK_ALLOWANCE;
    emit_call(w, latches_above(build, owner));
    write_latch_checks(w, owner);
    for (uint32_t s = 0; s < leaf->spans.count; s++) {
        npc_range rows = build->spans.items[leaf->spans.first + s];
        for (uint32_t i = rows.first; i < rows.first + rows.count; i++) {
            const npc_candidate_row *candidate = &build->candidates.items[i];
            if (afford(w, candidate_cost(build, candidate))) {
                write_candidate(w, i, floor, won);
            } else {
                emit_call_if(w, candidate->wins, true, won);
            }
            floor =
                larger(floor, is_skipped_in(build, candidate, owner) ? state_at(build, candidate->target)->depth : 0);
        }
    }
}

static uint32_t write_look(builder *build, const npc_leaf_row *leaf) {
    uint64_t count = 0;
    for (uint32_t s = 0; s < leaf->spans.count && count <= MOST_CANDIDATES_IN_PLACE; s++) {
        count += build->spans.items[leaf->spans.first + s].count;
    }
    if (count == 0) {
        return 0;
    }
    size_t before = build->code.count;
    writer *w = begin_routine(build, WATCH_ALL);
    label won = new_label(w);
    bool own = count <= MOST_CANDIDATES_IN_PLACE && build->look_instructions < ALL_LOOKS_ALLOWANCE;
    if (own) {
        write_own_look(w, leaf, won);
    } else {
        emit_call(w, build->facts[leaf->state].chains[CHAIN_LATCHES]);
    }
    for (uint32_t s = 0; !own && s < leaf->spans.count; s++) {
        npc_range rows = build->spans.items[leaf->spans.first + s];
        emit_if(w, NPC_DO_candidates, rows.first, rows.count, 0, true, won);
    }
    uint32_t look = end_look(w, won);
    build->look_instructions += own ? (uint32_t)(build->code.count - before) : 0;
    return look;
}

void write_looks(builder *build) {
    for (uint32_t i = 0; i < build->candidates.count; i++) {
        writer *w = begin_routine(build, WATCH_ALL);
        label won = new_label(w);
        write_candidate(w, i, build->deepest_skip, won);
        build->candidates.items[i].wins = end_look(w, won);
        build->candidates.items[i].block = write_transition_block(build, i);
    }
    for (uint32_t i = 0; i < build->subject->states.count; i++) {
        build->facts[i].chains[CHAIN_LATCHES] = write_latch_chain(build, state_at(build, i));
    }
    for (size_t i = 0; i < build->leaves.count && !build->failed; i++) {
        build->leaves.items[i].look = write_look(build, &build->leaves.items[i]);
    }
}
