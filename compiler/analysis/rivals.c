/* The candidates that may beat a move. Each claim here holds whenever they do, and perhaps more often. */
#include "analysis/look.h"

typedef struct contest {
    look at;
    const state *owner, *kept;
    const transition *move; /* or NULL, which any candidate beats */
} contest;

static int64_t priority_to_beat(const contest *held) {
    return held->move ? held->move->priority : NO_PRIORITY;
}

/* Whether `rival`, written in `home`, wins when both are candidates. */
static bool beats(const contest *held, const state *home, const transition *rival) {
    if (rival->priority != priority_to_beat(held)) {
        return rival->priority > priority_to_beat(held);
    }
    if (home != held->owner) {
        return is_above(held->owner, home);
    }
    size_t i = 0;
    while (home->transitions.items[i] != rival && home->transitions.items[i] != held->move) {
        i++;
    }
    return home->transitions.items[i] != held->move;
}

static term *reactive_may_win(contest *held, const state *child) {
    look *at = &held->at;
    logic *with = at->of->with;
    const state *parent = child->parent;
    int32_t priority = parent->reactive_priority;
    if (!parent->reactive || priority < priority_to_beat(held) || is_held(at, parent, parent, priority)) {
        return with->no;
    }
    term *wins = has_better_sibling(at, child, false);
    if (priority > priority_to_beat(held)) {
        wins = claim_or(with, wins, claim_not(with, all_hold_at(&at->at, &child->whens)));
    }
    return wins;
}

bool is_same_signal(const trigger *a, const trigger *b) {
    return (a->signal || a->run) && a->event == b->event && a->signal == b->signal && a->run == b->run;
}

bool is_pending_word(const look *at, const state *owner, const trigger *cause) {
    return at->pending && contains(owner, at->pending) && cause->event == (at->failed ? NPC_ON_FAILED : NPC_ON_DONE);
}

/* Whether the steps and runs that still go on in `home` or below it can raise the word. */
static bool work_may_raise(const look *at, const state *home, bool failed) {
    for (const state *working = at->closed ? at->pending->parent : at->leaf; working && contains(home, working);
         working = working->parent) {
        const state_facts *facts = facts_of(at->of, working);
        if (failed ? facts->work_fails : facts->work_finishes) {
            return true;
        }
    }
    return false;
}

/* Whether the trigger may be there although the game does nothing more. */
static bool may_be_there(const contest *held, const state *home, const trigger *cause) {
    const look *at = &held->at;
    if (may_come_at_once(cause) || is_pending_word(at, home, cause) ||
        (at->cause && is_same_signal(at->cause, cause))) {
        return true;
    }
    if (at->waited != FOR_EVER) {
        return cause->event == NPC_ON_AFTER && cause->duration->value.as.duration <= at->waited;
    }
    if (cause->event == NPC_ON_DONE || cause->event == NPC_ON_FAILED) {
        return work_may_raise(at, home, cause->event == NPC_ON_FAILED);
    }
    return cause->event == NPC_ON_AFTER ? contains(home, held->kept) : !cause->signal;
}

static term *may_go_somewhere(const contest *held, look *at, const state *home, const transition *rival) {
    logic *with = at->of->with;
    const state *target = rival->target;
    if (is_closing(rival)) {
        bool closed_already = at->closed && home == at->pending;
        return closed_already || is_held(at, home, home, rival->priority) ? with->no : with->yes;
    }
    if (is_skipped(at, home, rival)) {
        return held->move && is_above(held->owner, target) ? with->yes : with->no; /* it defeats those above it */
    }
    if (is_standing(rival) && !contains(target, at->leaf) &&
        is_held(at, home, common_ancestor(at->leaf, target), rival->priority)) {
        return with->no;
    }
    term *goes = rival->aim == NPC_AIM_STATE ? can_enter(at, target) : with->yes;
    if (is_standing(rival) && contains(target, at->leaf)) {
        term *same_leaf = gates_down_to(at, target);
        for (const state *child = at->leaf; child != target; child = child->parent) {
            same_leaf = claim_and(with, same_leaf, is_chosen(at, child));
        }
        goes = claim_and(with, goes, claim_not(with, same_leaf));
    }
    return goes;
}

static term *transition_may_win(const contest *held, const state *home, const transition *rival) {
    look at = held->at;
    at.renewed = renewed_by(home, rival);
    for (size_t i = 0; i < rival->triggers.count; i++) {
        if (may_be_there(held, home, &rival->triggers.items[i])) {
            term *holds = holds_at(&at.at, rival->triggers.items[i].condition);
            return claim_and(at.of->with, holds, may_go_somewhere(held, &at, home, rival));
        }
    }
    return at.of->with->no;
}

static bool interrupt_may_win(const contest *held, const state *home) {
    if (priority_to_beat(held) >= 0) {
        return false;
    }
    for (size_t i = 0; i < home->interrupts.count; i++) {
        const trigger_list *items = &home->interrupts.items[i]->items;
        for (size_t j = 0; j < items->count; j++) {
            bool counts = held->at.waited == FOR_EVER || items->items[j].event == NPC_ON_CHANGED;
            if (counts && may_be_there(held, home, &items->items[j])) {
                return true;
            }
        }
    }
    return false;
}

term *another_may_win(look at, const state *owner, const transition *move, const state *kept) {
    logic *with = at.of->with;
    at.renewed = NULL;
    at.ended = false;
    contest held = {at, owner, kept, move};
    term *wins = with->no;
    size_t weighed = 0;
    for (const state *home = at.closed ? at.pending : at.leaf; home; home = home->parent) {
        weighed += home->transitions.count + home->interrupts.count;
        if (weighed > MOST_RIVALS || interrupt_may_win(&held, home)) {
            return with->yes;
        }
        for (size_t i = 0; i < home->transitions.count && spend(with, 1); i++) {
            if (beats(&held, home, home->transitions.items[i])) {
                wins = claim_or(with, wins, transition_may_win(&held, home, home->transitions.items[i]));
            }
        }
        wins = is_leaf(home) ? wins : claim_or(with, wins, reactive_may_win(&held, child_toward(home, at.leaf)));
    }
    return wins;
}
