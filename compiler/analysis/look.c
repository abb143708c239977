#include "analysis/look.h"

look look_from(behavior_facts *of, const state *leaf, npc_duration waited) {
    look at = {.of = of, .leaf = leaf, .at = valuation_in_leaf(of->with, leaf), .waited = waited};
    at.at.steady_queries = true;
    return at;
}

term *is_delayed(logic *with, const state *subject) {
    shape is = {.op = UNKNOWN_OTHER, .type = NPC_TYPE_BOOL, .bounds = {0, 1, false}, .subject = subject};
    return claim_within(with, term_unknown(with, is), 1, 1);
}

static term *is_not_delayed(look *at, const state *subject, bool may_be) {
    if (!may_be || !at->delayed) {
        return at->of->with->yes;
    }
    PUSH(at->of->memory, *at->delayed, subject);
    return claim_not(at->of->with, is_delayed(at->of->with, subject));
}

static term *is_rested(look *at, const state *child) {
    if (child == at->pending && at->failed && (!at->ended || rest_of(at->of, child).high > 0)) {
        return at->of->with->no;
    }
    const state_facts *facts = facts_of(at->of, child);
    return is_not_delayed(at, child, at->any_delay ? facts->raises_failed : facts->closes_as_failed);
}

bool stays_active(const look *at, const state *subject) {
    return is_above(subject, at->leaf) && !(at->renewed && contains(at->renewed, subject)) &&
           !(at->pending && contains(at->pending, subject));
}

const state *renewed_by(const state *owner, const transition *move) {
    return move->aim == NPC_AIM_STATE && move->target == owner ? owner : NULL;
}

bool is_skipped(const look *at, const state *owner, const transition *move) {
    return is_above(owner, move->target) && contains(move->target, at->leaf);
}

bool is_held(const look *at, const state *owner, const state *kept, int32_t priority) {
    for (const state *left = at->leaf; left != kept && left != owner; left = left->parent) {
        if (left->has_hold && left->hold > priority && !(at->pending && contains(at->pending, left))) {
            return true;
        }
    }
    return false;
}

term *gates_of(look *at, const state *subject) {
    logic *with = at->of->with;
    term *whens = whens_at(&at->at, subject);
    if (stays_active(at, subject)) {
        return whens;
    }
    term *opens = claim_and(with, whens, all_hold_at(&at->at, &subject->enter_whens));
    /* An agent that is alone in its instances gets any token that there is. */
    for (size_t i = 0; i < subject->takes.count; i++) {
        verdict some = has_tokens(&subject->takes.items[i]);
        opens = claim_and(with, opens, some == PERHAPS ? claim_uncertain(with) : some == NEVER ? with->no : with->yes);
    }
    return claim_and(with, opens, is_not_delayed(at, subject, at->any_delay && subject->cooldown));
}

term *gates_down_to(look *at, const state *target) {
    term *passes = at->of->with->yes;
    for (; target && !(target->has_hold && stays_active(at, target)); target = target->parent) {
        passes = claim_and(at->of->with, gates_of(at, target), passes);
    }
    return passes;
}

/* A move that enters the parent again keeps no place. */
static bool may_have_place(const look *at, const state *parent) {
    return parent->resume && !contains(parent, at->leaf);
}

term *can_choose(look *at, const state *parent) {
    logic *with = at->of->with;
    if (parent->children.count > MOST_RIVALS || !spend(with, 1)) {
        return claim_within(with, with->spare, 1, 1);
    }
    term *options[MOST_RIVALS];
    for (size_t i = 0; i < parent->children.count; i++) {
        options[i] = is_choosable(at, parent->children.items[i]);
    }
    term *chooses = is_leaf(parent) ? with->yes : claim_any(with, options, parent->children.count);
    return may_have_place(at, parent) ? claim_or(with, chooses, claim_uncertain(with)) : chooses;
}

term *can_enter(look *at, const state *target) {
    term *passes = gates_down_to(at, target);
    return claim_and(at->of->with, passes, can_choose(at, target));
}

term *is_choosable(look *at, const state *child) {
    logic *with = at->of->with;
    if (child->manual) {
        return with->no;
    }
    term *passes = gates_of(at, child);
    passes = claim_and(with, passes, has_weight_at(&at->at, child));
    passes = claim_and(with, passes, is_rested(at, child));
    return claim_and(with, passes, can_choose(at, child));
}

term *has_better_sibling(look *at, const state *child, bool choosing) {
    logic *with = at->of->with;
    const state *parent = child->parent;
    term *better = with->no;
    for (size_t i = 0; i < parent->children.count && better != with->yes; i++) {
        const state *other = parent->children.items[i];
        bool earlier = other->index < child->index;
        if (parent->select == NPC_SELECT_FIRST && !earlier) {
            break;
        }
        if (i == MOST_RIVALS) {
            return claim_or(with, better, claim_within(with, with->spare, 1, 1));
        }
        term *preferred = other == child ? with->no : is_choosable(at, other);
        if (parent->select == NPC_SELECT_BEST) {
            npc_op op = earlier && choosing ? NPC_OP_GREATER_EQUAL : NPC_OP_GREATER;
            term *score = rank_at(&at->at, other);
            preferred = claim_and(with, preferred,
                                  claim_compare(with, op, score, (choosing ? rank_at : score_to_beat)(&at->at, child)));
        }
        better = claim_or(with, better, preferred);
    }
    return better;
}

term *is_chosen(look *at, const state *child) {
    if (may_have_place(at, child->parent) && (child->manual || child->parent->children.count > 1)) {
        return claim_uncertain(at->of->with);
    }
    term *choosable = is_choosable(at, child);
    return claim_and(at->of->with, choosable, claim_not(at->of->with, has_better_sibling(at, child, true)));
}

term *passes_choice_up(look *at, const state *chooser) {
    look asked = *at;
    if (chooser->manual) {
        asked.delayed = NULL;
        asked.failed = false;
    }
    return claim_not(at->of->with, can_enter(&asked, chooser));
}
