#include "lower/routines/choices.h"

#include <npc/agent.h>

enum { COSTLY = 100000, COST_OF_A_CALL = 2 };

uint32_t expr_cost(const expr *value) {
    return value ? value->cost : 0;
}

static uint32_t capped(uint64_t cost) {
    return cost < COSTLY ? (uint32_t)cost : COSTLY;
}

static bool has_entry_gate(const state *gated) {
    return gated->enter_whens.count > 0 || gated->takes.count > 0 || gated->cooldown;
}

/* A layer's `when`s are checked by themselves. */
static bool has_gate(const state *gated) {
    return gated->parent && (gated->whens.count > 0 || has_entry_gate(gated));
}

static uint32_t cost_of_gate(const state *gated) {
    uint64_t cost = 1 + (gated->cooldown ? 2U : 0U);
    for (size_t i = 0; i < gated->whens.count; i++) {
        cost += expr_cost(gated->whens.items[i]);
    }
    for (size_t i = 0; i < gated->enter_whens.count; i++) {
        cost += expr_cost(gated->enter_whens.items[i]);
    }
    for (size_t i = 0; i < gated->takes.count; i++) {
        cost += 4U + expr_cost(gated->takes.items[i].pool->size);
    }
    return capped(cost);
}

/* Jumps if the move keeps it active. None keeps a leaf. */
static void write_stays(writer *w, const state *kept, label to) {
    if (kept->children.count > 0 && !w->in.leaf) {
        emit_if(w, NPC_DO_if_stays, kept->index, 0, 0, true, to);
    } else if (kept->children.count > 0 && is_within(w->in.leaf, kept)) {
        emit_if(w, NPC_DO_if_kept, kept->depth, 0, 0, true, to);
    }
}

static void require_token(writer *w, const state *taker, const pool_decl *pool, label closed) {
    uint32_t row = noted_row(w->build, pool, ROW_OWN);
    size_t mark = registers_taken(w);
    label held = new_label(w);
    emit_if(w, NPC_DO_if_keeps_token, row, taker->index, 0, true, held);
    place size = write_value_or(w, pool->size, NPC_TYPE_INT, constant_int(w->build, 0));
    place others = scalar_register(w, NPC_TYPE_INT);
    emit(w, NPC_DO_holders, others, row, true, true);
    emit_less(w, NPC_TYPE_INT, others, size, 0, false, closed);
    put_label(w, held);
    release_registers(w, mark);
}

static void require_gate(writer *w, const state *gated, label closed) {
    require_all(w, &gated->whens, closed);
    if (!has_entry_gate(gated)) {
        return;
    }
    label open = new_label(w);
    write_stays(w, gated, open);
    require_all(w, &gated->enter_whens, closed);
    for (size_t i = 0; i < gated->takes.count; i++) {
        require_token(w, gated, gated->takes.items[i].pool, closed);
    }
    if (gated->cooldown) {
        emit_if(w, NPC_DO_if_cools, gated->index, 0, 0, true, closed);
    }
    put_label(w, open);
}

/* A `hold` that the move keeps ends the checks. */
static void require_gates_up(writer *w, const state *gated, bool in_place, label closed) {
    label open = new_label(w);
    for (; w->build->facts[gated->index].gated; gated = gated->parent, in_place = false) {
        if (!in_place && !afford(w, w->build->facts[gated->index].gate_cost)) {
            emit_call_if(w, w->build->states[gated->index].open, false, closed);
            break;
        }
        if (gated->has_hold) {
            write_stays(w, gated, open);
        }
        require_gate(w, gated, closed);
    }
    put_label(w, open);
}

void require_open(writer *w, const state *target, label closed) {
    require_gates_up(w, target, false, closed);
}

static bool is_held_against(const state *leaf, const npc_candidate_row *candidate) {
    for (const state *above = leaf; above->index != candidate->state; above = above->parent) {
        if (above->has_hold && candidate->priority < above->hold) {
            return true;
        }
    }
    return false;
}

static void write_leaf(writer *w, const state *leaf, const choice *to) {
    const state *active = w->in.leaf;
    uint32_t row = w->build->states[leaf->index].leaf;
    if (!active || to->candidate == NPC_NO_INDEX) {
        emit(w, NPC_DO_choose, row, 0, 0, 0);
        emit_jump(w, to->found);
        return;
    }
    const npc_candidate_row *candidate = &w->build->candidates.items[to->candidate];
    const state *shared = active;
    while (!is_within(leaf, shared)) {
        shared = shared->parent;
    }
    if (leaf != active || !(candidate->flags & NPC_CANDIDATE_PLAIN)) {
        emit_if(w, NPC_DO_propose_leaf, to->candidate, row,
                is_held_against(active, candidate) ? NPC_NO_DEPTH : shared->depth + 1, true, to->won);
    }
    emit_jump(w, to->lost);
}

static void write_child(writer *w, const state *child, const choice *to) {
    label next = new_label(w);
    require_gate(w, child, next);
    if (w->build->states[child->index].rest_at) {
        emit_if(w, NPC_DO_if_rests, child->index, 0, 0, true, next);
    }
    write_descent(w, child, to);
    put_label(w, next);
}

/* A choice that goes over all children, each of which may take it from those before. */
typedef struct contest {
    place kept; /* a leaf, or -1 */
    place mark; /* the highest score, or the weight so far */
} contest;

static contest begin_contest(writer *w, npc_type base, place mark) {
    contest begun = {scalar_register(w, NPC_TYPE_INT), scalar_register(w, base)};
    emit_put(w, begun.kept, constant_int(w->build, -1), scalar_field(w, NPC_TYPE_INT));
    emit_put(w, begun.mark, mark, scalar_field(w, base));
    return begun;
}

static void write_undecided(writer *w, const contest *held, label to) {
    emit_less(w, NPC_TYPE_INT, held->kept, constant_int(w->build, 0), 0, true, to);
}

static void end_contest(writer *w, const contest *held, const choice *to) {
    label nothing = new_label(w);
    write_undecided(w, held, nothing);
    emit(w, NPC_DO_choose_kept, held->kept, 0, 0, 0);
    emit_jump(w, to->found);
    put_label(w, nothing);
}

/* Goes on only if the child has a leaf. */
static void require_child(writer *w, const state *child, label otherwise) {
    choice own = plain_choice(new_label(w));
    if (!child->manual) {
        write_child(w, child, &own);
    }
    emit_jump(w, otherwise);
    put_label(w, own.found);
}

static place write_rank(writer *w, const state *child, float by_default) {
    return write_value_or(w, child->rank, NPC_TYPE_FLOAT, constant_float(w->build, child->rank ? 0 : by_default));
}

/* With `to_beat`, only a child with a higher score than that counts. */
static void write_best_child(writer *w, const state *parent, place to_beat, const choice *to) {
    contest held = begin_contest(w, NPC_TYPE_FLOAT, to_beat ? to_beat : constant_float(w->build, 0));
    for (size_t i = 0; i < parent->children.count; i++) {
        size_t mark = registers_taken(w);
        label tried = new_label(w);
        label next = new_label(w);
        place score = write_rank(w, parent->children.items[i], 0);
        if (!to_beat) {
            write_undecided(w, &held, tried);
        }
        emit_less(w, NPC_TYPE_FLOAT, held.mark, score, 0, false, next);
        put_label(w, tried);
        require_child(w, parent->children.items[i], next);
        emit(w, NPC_DO_keep_choice, held.kept, 0, 0, 0);
        emit_put(w, held.mark, score, scalar_field(w, NPC_TYPE_FLOAT));
        put_label(w, next);
        release_registers(w, mark);
    }
    end_contest(w, &held, to);
}

static void write_random_child(writer *w, const state *parent, const choice *to) {
    contest held = begin_contest(w, NPC_TYPE_DURATION, constant_duration(w->build, 0));
    for (size_t i = 0; i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        size_t mark = registers_taken(w);
        label next = new_label(w);
        place weight = write_rank(w, child, 1);
        emit_less(w, NPC_TYPE_FLOAT, constant_float(w->build, 0), weight, 0, false, next);
        require_child(w, child, next);
        emit_if(w, NPC_DO_draw, held.mark, weight, child->index, false, next);
        emit(w, NPC_DO_keep_choice, held.kept, 0, 0, 0);
        put_label(w, next);
        release_registers(w, mark);
    }
    end_contest(w, &held, to);
}

static void write_children(writer *w, const state *parent, const choice *to) {
    size_t mark = registers_taken(w);
    for (size_t i = 0; parent->resume && i < parent->children.count; i++) {
        label other = new_label(w);
        emit_if(w, NPC_DO_if_resumes, parent->index, parent->children.items[i]->index, 0, false, other);
        write_child(w, parent->children.items[i], to);
        put_label(w, other);
    }
    if (parent->select == NPC_SELECT_BEST) {
        write_best_child(w, parent, 0, to);
    } else if (parent->select == NPC_SELECT_RANDOM) {
        write_random_child(w, parent, to);
    }
    for (size_t i = 0; parent->select == NPC_SELECT_FIRST && i < parent->children.count; i++) {
        if (!parent->children.items[i]->manual) {
            write_child(w, parent->children.items[i], to);
        }
    }
    release_registers(w, mark);
}

void write_descent(writer *w, const state *from, const choice *to) {
    if (from->children.count == 0) {
        write_leaf(w, from, to);
    } else if (afford(w, w->build->facts[from->index].choice_cost)) {
        write_children(w, from, to);
    } else {
        emit_call_if(w, w->build->states[from->index].choose, true, to->found);
    }
}

/* Jumps unless the child is active. */
static void require_active(writer *w, const state *child, label otherwise) {
    if (!w->in.leaf) {
        emit_if(w, NPC_DO_if_active, child->index, 0, 0, false, otherwise);
    } else if (!is_within(w->in.leaf, child)) {
        emit_jump(w, otherwise);
    }
}

static place write_score_to_beat(writer *w, const state *parent, label unbeatable) {
    place score = scalar_register(w, NPC_TYPE_FLOAT);
    place zero = constant_float(w->build, 0);
    label known = new_label(w);
    for (size_t i = 0; i < parent->children.count; i++) {
        size_t mark = registers_taken(w);
        label other = new_label(w);
        require_active(w, parent->children.items[i], other);
        emit_put(w, score, write_rank(w, parent->children.items[i], 0), scalar_field(w, NPC_TYPE_FLOAT));
        emit_jump(w, known);
        put_label(w, other);
        release_registers(w, mark);
    }
    emit_jump(w, unbeatable);
    put_label(w, known);
    if (parent->margin) {
        place margin = scalar_register(w, NPC_TYPE_FLOAT);
        emit(w, NPC_DO_max_float, margin, write_value_or(w, parent->margin, NPC_TYPE_FLOAT, zero), zero, 0);
        emit_if(w, NPC_DO_add_float, score, score, margin, true, unbeatable);
    }
    return score;
}

void write_better_child(writer *w, const state *parent, const choice *to) {
    size_t mark = registers_taken(w);
    label end = new_label(w);
    if (parent->select == NPC_SELECT_BEST) {
        write_best_child(w, parent, write_score_to_beat(w, parent, end), to);
    }
    for (size_t i = 0; parent->select != NPC_SELECT_BEST && i + 1 < parent->children.count; i++) {
        label earlier = new_label(w);
        require_active(w, parent->children.items[i], earlier);
        emit_jump(w, end);
        put_label(w, earlier);
        if (!parent->children.items[i]->manual) {
            write_child(w, parent->children.items[i], to);
        }
    }
    put_label(w, end);
    release_registers(w, mark);
}

/* ---- The routines of each state ---- */

static uint32_t end_choice(writer *w, const choice *to) {
    emit_return(w, false);
    put_label(w, to->found);
    return end_routine(w, true);
}

static void write_open(builder *build, const state *owner) {
    state_facts *facts = &build->facts[owner->index];
    facts->gate_cost = cost_of_gate(owner);
    facts->gated = has_gate(owner) || (owner->parent && build->facts[owner->parent->index].gated);
    if (!facts->gated || (!has_gate(owner) && !owner->has_hold)) {
        build->states[owner->index].open = facts->gated ? build->states[owner->parent->index].open : 0;
        return;
    }
    writer *w = begin_routine(build, WATCH_ALL);
    label closed = new_label(w);
    w->in.allowance = 0;
    require_gates_up(w, owner, true, closed);
    emit_return(w, true);
    put_label(w, closed);
    build->states[owner->index].open = end_routine(w, false);
}

static void write_choose(builder *build, const state *parent) {
    uint64_t cost = 0;
    for (size_t i = 0; i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        cost += build->facts[child->index].gate_cost + expr_cost(child->rank) + COST_OF_A_CALL;
        cost += parent->select == NPC_SELECT_FIRST ? 0 : 4;
    }
    build->facts[parent->index].choice_cost = capped(cost * (parent->resume ? 2 : 1));
    writer *w = begin_routine(build, WATCH_ALL);
    choice own = plain_choice(new_label(w));
    write_children(w, parent, &own);
    build->states[parent->index].choose = end_choice(w, &own);
}

/* A `manual` state waits if only cooldowns and rests keep it from choosing. */
static void write_manual_wait(writer *w, const state *chooser) {
    const npc_state_row *row = &w->build->states[chooser->index];
    label stuck = new_label(w);
    emit(w, NPC_DO_ignore_delays, true, 0, 0, 0);
    emit_call_if(w, row->open, false, stuck);
    emit_call_if(w, row->choose, false, stuck);
    emit(w, NPC_DO_ignore_delays, false, 0, 0, 0);
    emit_return(w, false);
    put_label(w, stuck);
    emit(w, NPC_DO_ignore_delays, false, 0, 0, 0);
}

static void write_again(builder *build, const state *chooser) {
    writer *w = begin_routine(build, WATCH_ALL);
    choice own = plain_choice(new_label(w));
    label closed = new_label(w);
    require_open(w, chooser, closed);
    write_descent(w, chooser, &own);
    put_label(w, closed);
    if (chooser->manual) {
        write_manual_wait(w, chooser);
    }
    if (chooser->parent) {
        emit_call_if(w, build->states[chooser->parent->index].again, true, own.found);
    }
    build->states[chooser->index].again = end_choice(w, &own);
}

/* A leaf does only for its own `-> choose`. */
static bool chooses_again(const state *chooser) {
    bool does = chooser->children.count > 0;
    for (size_t i = 0; i < chooser->transitions.count; i++) {
        does |= chooser->transitions.items[i]->aim == NPC_AIM_CHOOSE;
    }
    return does;
}

void write_choosing(builder *build) {
    uint32_t count = (uint32_t)build->subject->states.count;
    for (uint32_t i = 0; i < count; i++) {
        write_open(build, state_at(build, i));
    }
    for (uint32_t i = count; i-- > 0;) {
        if (state_at(build, i)->children.count > 0) {
            write_choose(build, state_at(build, i));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (chooses_again(state_at(build, i))) {
            write_again(build, state_at(build, i));
        }
    }
}
