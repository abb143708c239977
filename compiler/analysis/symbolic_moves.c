#include "analysis/symbolic_moves.h"

typedef struct decision {
    look at;
    const state *owner; /* NULL when a state ends */
    const transition *move;
} decision;

typedef struct move_search {
    decision path[MOST_TRANSITIONS_IN_A_MOVE];
    size_t length;
    move_list moves;
} move_search;

static const state *kept_on_the_way(const look *at, const state *to) {
    const state *kept = common_ancestor(at->leaf, to);
    while (kept->parent && !stays_active(at, kept)) {
        kept = kept->parent;
    }
    return kept;
}

static bool is_barred(const decision *last, const state *to, const state *kept) {
    for (const state *entered = to; entered != kept; entered = entered->parent) {
        if (entered->cooldown) {
            return true;
        }
    }
    return (last->move && is_standing(last->move) && to == last->at.leaf) ||
           (last->owner && is_held(&last->at, last->owner, kept, last->move ? last->move->priority : 0));
}

static void add_move(move_search *walk, const state *to, term *arrives) {
    const decision *last = &walk->path[walk->length - 1];
    behavior_facts *of = last->at.of;
    symbolic_move made = {.transition_count = walk->length, .from = last->at.leaf, .to = to, .happens = arrives};
    made.kept = kept_on_the_way(&last->at, to);
    made.delayed = last->at.delayed;
    if (is_barred(last, to, made.kept)) {
        return;
    }
    if (last->at.failed) {
        range rest = rest_of(of, last->at.pending);
        if (rest.low <= 0 && rest.high > 0) {
            return;
        }
        made.rests = rest.low > 0 ? last->at.pending : NULL;
    }
    for (size_t i = 0; i < walk->length; i++) {
        const decision *next = &walk->path[i];
        term *beaten = another_may_win(next->at, next->owner, next->move, made.kept);
        made.happens = claim_and(of->with, made.happens, claim_not(of->with, beaten));
        made.transitions[i] = next->move;
    }
    if (made.happens != of->with->no) {
        PUSH(of->memory, walk->moves, made);
    }
}

static void add_moves_into(move_search *walk, look *at, const state *subject, term *arrives) {
    logic *with = at->of->with;
    if (arrives == with->no || walk->moves.count >= MOST_RIVALS || !spend(with, 1)) {
        return;
    }
    if (is_leaf(subject)) {
        add_move(walk, subject, arrives);
    }
    for (size_t i = 0; i < subject->children.count && i < MOST_RIVALS; i++) {
        const state *child = subject->children.items[i];
        add_moves_into(walk, at, child, claim_and(with, arrives, is_chosen(at, child)));
    }
}

static void choose_again(move_search *walk, look *at, const state *chooser, term *given) {
    logic *with = at->of->with;
    for (; chooser && given != with->no; chooser = chooser->parent) {
        add_moves_into(walk, at, chooser, claim_and(with, given, gates_down_to(at, chooser)));
        given = claim_and(with, given, passes_choice_up(at, chooser));
    }
}

static void follow_candidates(move_search *walk, look at, term *given);

static void follow(move_search *walk, decision next, term *given) {
    const transition *move = next.move;
    if (walk->length == MOST_TRANSITIONS_IN_A_MOVE || (move && is_skipped(&next.at, next.owner, move))) {
        return;
    }
    next.at.renewed = move ? renewed_by(next.owner, move) : NULL;
    next.at.ended = !next.owner;
    walk->path[walk->length++] = next;
    look at = next.at;
    if (!move) {
        choose_again(walk, &at, (next.owner ? next.owner : at.pending)->parent, given);
    } else if (move->aim == NPC_AIM_CHOOSE) {
        choose_again(walk, &at, next.owner, given);
    } else if (move->aim == NPC_AIM_STATE) {
        add_moves_into(walk, &at, move->target, claim_and(at.of->with, given, gates_down_to(&at, move->target)));
    } else if (!(at.closed && at.pending == next.owner) && !is_held(&at, next.owner, next.owner, move->priority)) {
        at.pending = next.owner;
        at.failed = move->aim == NPC_AIM_FAILED;
        at.closed = true;
        follow_candidates(walk, at, given);
    }
    walk->length--;
}

static const trigger *pending_trigger(const look *at, const state *owner, const transition *move) {
    for (size_t i = 0; i < move->triggers.count; i++) {
        const trigger *cause = &move->triggers.items[i];
        if (cause->event == NPC_ON_ALWAYS || is_pending_word(at, owner, cause)) {
            return cause;
        }
    }
    return NULL;
}

static void follow_candidates(move_search *walk, look at, term *given) {
    logic *with = at.of->with;
    for (const state *owner = at.closed ? at.pending : at.leaf; owner && given != with->no; owner = owner->parent) {
        for (size_t i = 0; i < owner->transitions.count && i < MOST_RIVALS && spend(with, 1); i++) {
            const transition *move = owner->transitions.items[i];
            const trigger *cause = pending_trigger(&at, owner, move);
            if (cause) {
                follow(walk, (decision){at, owner, move}, claim_and(with, given, holds_at(&at.at, cause->condition)));
            }
        }
    }
    if (at.pending) {
        follow(walk, (decision){at, NULL, NULL}, given);
    }
}

move_list moves_from(look at) {
    move_search walk = {0};
    at.delayed = ARENA_NEW(at.of->memory, delayed_states);
    follow_candidates(&walk, at, at.of->with->yes);
    return walk.moves;
}

move_list moves_upon(look at, const state *owner, const transition *move, const trigger *cause) {
    move_search walk = {0};
    at.delayed = ARENA_NEW(at.of->memory, delayed_states);
    at.cause = cause;
    follow(&walk, (decision){at, owner, move}, holds_at(&at.at, cause->condition));
    return walk.moves;
}
