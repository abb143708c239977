#include "analysis/hops.h"

typedef struct look {
    survey *of;
    const state *leaf;
    moment at;
    const state *owner;
    const transition *move;
    const state *renewed; /* the state that targets itself in the move that is being weighed, or NULL */
    hop_list hops;
} look;

/* Whether `rival`, written in `home`, wins when both are candidates. */
static bool beats(const state *home, const transition *rival, const state *owner, const transition *move) {
    if (rival->priority != move->priority || home != owner) {
        return rival->priority != move->priority ? rival->priority > move->priority : is_above(owner, home);
    }
    size_t i = 0;
    while (home->transitions.items[i] != rival && home->transitions.items[i] != move) {
        i++;
    }
    return home->transitions.items[i] != move;
}

static bool stays(const look *at, const state *subject) {
    return is_above(subject, at->leaf) && !(at->renewed && contains(at->renewed, subject));
}

static const state *renewed_by(const state *home, const transition *move) {
    return move->aim == NPC_AIM_STATE && move->target == home ? home : NULL;
}

static term *gates_of(look *at, const state *subject) {
    term *whens = all_hold_at(&at->at, &subject->whens);
    return stays(at, subject) ? whens : claim_and(at->of->with, whens, all_hold_at(&at->at, &subject->enter_whens));
}

/* The conditions from the root down to a target or chooser, of which a `hold` that stays lifts some. */
static term *gates_down_to(look *at, const state *target) {
    term *passes = at->of->with->yes;
    for (; target && !(target->has_hold && stays(at, target)); target = target->parent) {
        passes = claim_and(at->of->with, gates_of(at, target), passes);
    }
    return passes;
}

static term *is_choosable(look *at, const state *child);

static term *can_choose(look *at, const state *parent) {
    logic *with = at->of->with;
    if (parent->children.count > MOST_RIVALS || !spend(with, 1)) {
        return claim_within(with, with->spare, 1, 1);
    }
    term *options[MOST_RIVALS];
    for (size_t i = 0; i < parent->children.count; i++) {
        options[i] = is_choosable(at, parent->children.items[i]);
    }
    return is_leaf(parent) ? with->yes : claim_any(with, options, parent->children.count);
}

static term *is_choosable(look *at, const state *child) {
    logic *with = at->of->with;
    if (child->manual) {
        return with->no;
    }
    term *passes = claim_and(with, gates_of(at, child), has_weight_at(&at->at, child));
    return claim_and(with, passes, can_choose(at, child));
}

/* That a sibling can be chosen in the child's place. In a tie of scores an earlier one is, if `ties`. */
static term *has_better_sibling(look *at, const state *child, bool ties) {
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
            return with->yes;
        }
        term *preferred = other == child ? with->no : is_choosable(at, other);
        if (parent->select == NPC_SELECT_BEST) {
            npc_op op = earlier && ties ? NPC_OP_GREATER_EQUAL : NPC_OP_GREATER;
            term *score = rank_at(&at->at, other);
            preferred = claim_and(with, preferred, claim_compare(with, op, score, rank_at(&at->at, child)));
        }
        better = claim_or(with, better, preferred);
    }
    return better;
}

static term *is_chosen(look *at, const state *child) {
    term *choosable = is_choosable(at, child);
    return claim_and(at->of->with, choosable, claim_not(at->of->with, has_better_sibling(at, child, true)));
}

static bool is_held(const look *at, const state *owner, const state *kept, int32_t priority) {
    for (const state *left = at->leaf; left != kept && left != owner; left = left->parent) {
        if (left->has_hold && left->hold > priority) {
            return true;
        }
    }
    return false;
}

static term *reactive_may_win(look *at, const state *child) {
    logic *with = at->of->with;
    const state *parent = child->parent;
    int32_t priority = parent->reactive_priority;
    if (!parent->reactive || priority < at->move->priority || is_held(at, parent, parent, priority)) {
        return with->no;
    }
    term *wins = has_better_sibling(at, child, false);
    if (priority > at->move->priority) {
        wins = claim_or(with, wins, claim_not(with, all_hold_at(&at->at, &child->whens)));
    }
    return wins;
}

/* Whether the trigger can come about although the game does nothing. */
static bool comes_by_itself(const look *at, const state *home, const trigger *cause, const state *kept) {
    switch (cause->event) {
    case NPC_ON_SIGNAL:
    case NPC_ON_PERCEPTION:
    case NPC_ON_FORGOTTEN:
        return false;
    case NPC_ON_AFTER:
        return contains(home, kept) || may_come_at_once(cause);
    default:
        return can_be_pending(at->of, home, cause);
    }
}

static term *may_go_somewhere(look *at, const state *home, const transition *rival) {
    logic *with = at->of->with;
    const state *target = rival->target;
    if (is_closing(rival)) {
        return with->yes;
    }
    if (is_above(home, target) && contains(target, at->leaf)) {
        return is_above(at->owner, target) ? with->yes : with->no; /* skipped, it defeats those above its target */
    }
    if (is_standing(rival) && !contains(target, at->leaf) &&
        is_held(at, home, common_ancestor(at->leaf, target), rival->priority)) {
        return with->no;
    }
    term *passes = gates_down_to(at, target);
    term *goes = rival->aim == NPC_AIM_STATE ? claim_and(with, passes, can_choose(at, target)) : with->yes;
    if (is_standing(rival) && contains(target, at->leaf)) {
        term *same_leaf = passes;
        for (const state *child = at->leaf; child != target; child = child->parent) {
            same_leaf = claim_and(with, same_leaf, is_chosen(at, child));
        }
        goes = claim_and(with, goes, claim_not(with, same_leaf));
    }
    return goes;
}

static term *transition_may_win(look at, const state *home, const transition *rival, const state *kept) {
    at.renewed = renewed_by(home, rival);
    for (size_t i = 0; i < rival->triggers.count; i++) {
        if (comes_by_itself(&at, home, &rival->triggers.items[i], kept)) {
            term *holds = holds_at(&at.at, rival->triggers.items[i].condition);
            return claim_and(at.of->with, holds, may_go_somewhere(&at, home, rival));
        }
    }
    return at.of->with->no;
}

static term *another_may_win(look *at, const state *kept) {
    logic *with = at->of->with;
    term *wins = with->no;
    size_t weighed = 0;
    for (const state *home = at->leaf; home; home = home->parent) {
        weighed += home->transitions.count;
        if (weighed > MOST_RIVALS || (home->interrupts.count > 0 && at->move->priority < 0)) {
            return with->yes;
        }
        for (size_t i = 0; i < home->transitions.count && spend(with, 1); i++) {
            if (beats(home, home->transitions.items[i], at->owner, at->move)) {
                wins = claim_or(with, wins, transition_may_win(*at, home, home->transitions.items[i], kept));
            }
        }
        wins = home->parent ? claim_or(with, wins, reactive_may_win(at, home)) : wins;
    }
    return wins;
}

static void add_hop(look *at, const state *to, term *arrives) {
    logic *with = at->of->with;
    const state *kept = at->renewed ? at->renewed->parent : common_ancestor(at->leaf, to);
    for (const state *entered = to; entered != kept; entered = entered->parent) {
        if (entered->cooldown) {
            return;
        }
    }
    if (to == at->leaf || is_held(at, at->owner, kept, at->move->priority)) {
        return;
    }
    look others = *at;
    others.renewed = NULL;
    term *happens = claim_and(with, arrives, claim_not(with, another_may_win(&others, kept)));
    if (happens != with->no) {
        PUSH(at->of->memory, at->hops, ((hop){at->move, at->leaf, to, kept, happens}));
    }
}

static void add_hops_into(look *at, const state *subject, term *arrives) {
    logic *with = at->of->with;
    if (arrives == with->no || at->hops.count >= MOST_RIVALS || !spend(with, 1)) {
        return;
    }
    if (is_leaf(subject)) {
        add_hop(at, subject, arrives);
    }
    for (size_t i = 0; i < subject->children.count && i < MOST_RIVALS; i++) {
        const state *child = subject->children.items[i];
        add_hops_into(at, child, claim_and(with, arrives, is_chosen(at, child)));
    }
}

hop_list hops_from(survey *of, const state *leaf) {
    look at = {.of = of, .leaf = leaf, .at = moment_in_leaf(of->with, leaf)};
    at.at.steady_queries = true;
    for (at.owner = leaf; at.owner; at.owner = at.owner->parent) {
        for (size_t i = 0; i < at.owner->transitions.count && i < MOST_RIVALS && spend(of->with, 1); i++) {
            at.move = at.owner->transitions.items[i];
            at.renewed = renewed_by(at.owner, at.move);
            const state *target = at.move->target;
            bool skipped = is_above(at.owner, target) && contains(target, leaf);
            if (is_standing(at.move) && !is_closing(at.move) && !skipped) {
                term *holds = holds_at(&at.at, at.move->triggers.items[0].condition);
                add_hops_into(&at, target, claim_and(of->with, holds, gates_down_to(&at, target)));
            }
        }
    }
    return at.hops;
}
