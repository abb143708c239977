/* "Can be entered", from both sides. A state whose `when` was reported as impossible may open and
 * need not, so that the one mistake leads to no other warning. */
#include "analysis/state_facts.h"

term *rank_at(valuation *at, const state *child) {
    logic *with = at->with;
    if (!child->rank) {
        return term_constant(with, npc_value_float(child->parent->select == NPC_SELECT_RANDOM ? 1 : 0));
    }
    term *rank = value_at(at, child->rank);
    return term_select(with, claim_some(with, rank), rank, term_constant(with, npc_value_float(0)));
}

term *has_weight_at(valuation *at, const state *child) {
    if (child->parent->select != NPC_SELECT_RANDOM) {
        return at->with->yes;
    }
    return claim_within(at->with, rank_at(at, child), 1, INT64_MAX);
}

term *score_to_beat(valuation *at, const state *active) {
    logic *with = at->with;
    term *operands[2] = {rank_at(at, active), NULL};
    if (!active->parent->margin) {
        return operands[0];
    }
    operands[1] = value_at(at, active->parent->margin);
    return term_select(with, claim_within(with, operands[1], 1, INT64_MAX),
                       term_apply(with, NPC_OP_ADD, NPC_TYPE_FLOAT, operands), operands[0]);
}

verdict has_tokens(const take *taken) {
    const expr *size = taken->pool->size;
    if (size->kind != EXPR_CONST) {
        return PERHAPS;
    }
    return size->value.type == NPC_TYPE_INT && size->value.as.integer > 0 ? SOMETIMES : NEVER;
}

static term *gates_at(valuation *at, const state *subject) {
    term *whens = all_hold_at(at, &subject->whens);
    return claim_and(at->with, whens, all_hold_at(at, &subject->enter_whens));
}

static term *may_choose(behavior_facts *of, const state *parent) {
    if (is_leaf(parent) || parent->children.count > MOST_RIVALS) {
        return of->with->yes;
    }
    term *options[MOST_RIVALS];
    for (size_t i = 0; i < parent->children.count; i++) {
        const state *child = parent->children.items[i];
        term *opens = child->manual && !parent->resume ? of->with->no : may_open(of, child);
        options[i] = parent->resume ? opens : claim_and(of->with, opens, has_weight_at(&of->now, child));
    }
    return claim_any(of->with, options, parent->children.count);
}

term *may_open(behavior_facts *of, const state *subject) {
    state_facts *facts = facts_of(of, subject);
    if (facts->never_opens) {
        return of->with->yes;
    }
    if (!facts->may_open) {
        term *gates = gates_at(&of->now, subject);
        facts->may_open = claim_and(of->with, gates, may_choose(of, subject));
    }
    return facts->may_open;
}

term *whens_above(behavior_facts *of, const state *subject) {
    const state *parent = subject->parent;
    if (!parent || parent->has_hold || facts_of(of, parent)->never_opens) {
        return of->with->yes;
    }
    state_facts *facts = facts_of(of, parent);
    if (!facts->whens_above) {
        term *higher = whens_above(of, parent);
        facts->whens_above = claim_and(of->with, higher, whens_at(&of->now, parent));
    }
    return facts->whens_above;
}

term *may_take(behavior_facts *of, const state *owner, const transition *move, const trigger *cause) {
    logic *with = of->with;
    if (!can_be_pending(of, owner, cause)) {
        return with->no;
    }
    term *known = claim_and(with, holds_at(&of->now, cause->condition), active_at(&of->now, owner));
    if (move->aim != NPC_AIM_STATE) {
        return known;
    }
    const state *target = move->target;
    if (!contains(target, owner)) {
        known = claim_and(with, known, claim_not(with, active_at(&of->now, target)));
        return claim_and(with, known, claim_and(with, whens_above(of, target), may_open(of, target)));
    }
    if (target->has_hold || facts_of(of, target)->never_opens) {
        return known;
    }
    return claim_and(with, known, claim_and(with, whens_above(of, target), all_hold_at(&of->now, &target->whens)));
}

term *must_be_choosable(behavior_facts *of, valuation *at, const state *child, const state *rested) {
    if (child->manual || (facts_of(of, child)->raises_failed && child != rested)) {
        return of->with->no;
    }
    term *opens = must_open(of, at, child, rested);
    return claim_and(of->with, opens, has_weight_at(at, child));
}

static term *must_choose(behavior_facts *of, valuation *at, const state *parent, const state *rested) {
    term *options[MOST_RIVALS];
    size_t count = 0;
    for (size_t i = 0; i < parent->children.count && spend(of->with, 1); i++) {
        term *option = must_be_choosable(of, at, parent->children.items[i], rested);
        if (option == of->with->yes) {
            return option;
        }
        if (option != of->with->no && count < MOST_RIVALS) {
            options[count++] = option;
        }
    }
    return is_leaf(parent) ? of->with->yes : claim_any(of->with, options, count);
}

term *must_open(behavior_facts *of, valuation *at, const state *subject, const state *rested) {
    state_facts *facts = facts_of(of, subject);
    bool usual = at == &of->now && !rested;
    if (subject->cooldown || subject->takes.count > 0 || facts->never_opens) {
        return of->with->no;
    }
    if (usual && facts->must_open) {
        return facts->must_open;
    }
    term *gates = gates_at(at, subject);
    term *opens = claim_and(of->with, gates, must_choose(of, at, subject, rested));
    if (usual) {
        facts->must_open = opens;
    }
    return opens;
}

term *must_reach(behavior_facts *of, valuation *at, const state *from, const state *target) {
    /* A state in which `done` or `failed` is pending is left and entered again, with all below it. */
    uint32_t kept_depth = common_ancestor(from, target)->depth;
    for (const state *above = target->parent; above && above->parent; above = above->parent) {
        const state_facts *facts = facts_of(of, above);
        if ((facts->raises_done || facts->raises_failed) && above->depth <= kept_depth) {
            kept_depth = above->depth - 1;
        }
    }
    term *passes = of->with->yes;
    for (const state *above = target->parent; above; above = above->parent) {
        bool kept = above->depth <= kept_depth;
        if (!kept && (above->cooldown || above->takes.count > 0)) {
            return of->with->no;
        }
        passes = claim_and(of->with, kept ? whens_at(at, above) : gates_at(at, above), passes);
    }
    return passes;
}
