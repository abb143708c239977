/* The warning `shadowed`: at every look at which a transition could be taken, another beats it. */
#include "analysis/state_facts.h"

static const char code[] = "shadowed";

/* One trigger of the transition that is in question. */
typedef struct contest {
    behavior_facts *of;
    const state *owner;
    const transition *loser;
    const trigger *cause;
    term *given;
    const transition *winner; /* one that can beat it */
    size_t weighed;
} contest;

static bool leaves_owner(const state *owner, const transition *move) {
    bool unrelated = !contains(owner, move->target) && !contains(move->target, owner);
    return move->aim == NPC_AIM_STATE && (unrelated || move->target == owner || is_leaf(owner));
}

static bool is_no_later(const expr *a, const expr *b) {
    return a->kind == EXPR_CONST && b->kind == EXPR_CONST && a->value.type == NPC_TYPE_DURATION &&
           b->value.type == NPC_TYPE_DURATION && a->value.as.duration <= b->value.as.duration;
}

static bool is_pending_too(const contest *held, const state *home, const transition *rival, const trigger *cause) {
    if (cause->event == NPC_ON_ALWAYS) {
        return true;
    }
    /* Each `changed` has a memory of its own. */
    if (cause->event != held->cause->event || cause->event == NPC_ON_CHANGED) {
        return false;
    }
    if (cause->event == NPC_ON_AFTER) {
        /* An `after` is spent once it is taken, unless that also starts its state's timers anew. */
        return contains(home, held->owner) && leaves_owner(home, rival) &&
               is_no_later(cause->duration, held->cause->duration);
    }
    return cause->signal == held->cause->signal && cause->run == held->cause->run;
}

static bool may_be_held_off(const contest *held, const state *home, const transition *rival) {
    bool loser_is_too = home == held->owner && leaves_owner(home, held->loser);
    return facts_of(held->of, home)->hold_below > rival->priority && !loser_is_too;
}

/* A skipped transition defeats those written above its target, and may leave the loser standing. */
static bool may_be_defeated(const contest *held, const state *home, const transition *rival) {
    for (const state *between = held->owner; is_above(home, between); between = between->parent) {
        if (facts_of(held->of, between)->priority_from_above >= rival->priority) {
            return true;
        }
    }
    return false;
}

static term *must_have_somewhere_to_go(contest *held, const state *home, const transition *rival) {
    behavior_facts *of = held->of;
    const transition *loser = held->loser;
    bool same_move = home == held->owner && rival->aim == loser->aim && rival->target == loser->target;
    if (same_move && (!is_standing(rival) || is_standing(loser))) {
        return of->with->yes;
    }
    bool may_keep_leaf = is_standing(rival) && contains(rival->target, home);
    if (may_be_held_off(held, home, rival) || may_be_defeated(held, home, rival)) {
        return of->with->no;
    }
    if (is_closing(rival)) {
        return home == held->owner && is_closing(loser) ? of->with->yes : of->with->no;
    }
    if (may_keep_leaf) {
        return of->with->no;
    }
    term *reaches = must_reach(of, &of->now, is_above(home, held->owner) ? held->owner : home, rival->target);
    return claim_and(of->with, reaches, must_open(of, &of->now, rival->target, NULL));
}

static term *must_win(contest *held, const state *home, const transition *rival) {
    logic *with = held->of->with;
    for (size_t i = 0; i < rival->triggers.count && spend(with, 1); i++) {
        const trigger *cause = &rival->triggers.items[i];
        if (is_pending_too(held, home, rival, cause)) {
            held->weighed++;
            term *goes = must_have_somewhere_to_go(held, home, rival);
            term *wins = claim_and(with, holds_at(&held->of->now, cause->condition), goes);
            if (!held->winner && can_hold(with, claim_and(with, held->given, wins)) != NEVER) {
                held->winner = rival;
            }
            return wins;
        }
    }
    return with->no;
}

static term *one_must_win_in(contest *held, const state *home) {
    logic *with = held->of->with;
    term *wins = with->no;
    bool found_first = contains(held->owner, home);
    if (facts_of(held->of, home)->priority_within < (int64_t)held->loser->priority + !found_first) {
        return wins;
    }
    for (size_t i = 0; i < home->transitions.count && i < MOST_RIVALS && held->weighed < MOST_RIVALS; i++) {
        const transition *rival = home->transitions.items[i];
        found_first = found_first && rival != held->loser;
        if (rival->priority > held->loser->priority || (rival->priority == held->loser->priority && found_first)) {
            wins = claim_or(with, wins, must_win(held, home, rival));
        }
    }
    return wins;
}

/* That whichever child is active, a transition in it or below it wins. */
static term *one_must_win_below(contest *held, const state *parent) {
    logic *with = held->of->with;
    const state_facts *facts = facts_of(held->of, parent);
    bool pending_only_here = held->cause->event == NPC_ON_FAILED && facts->raises_failed;
    if (is_leaf(parent) || parent->children.count > MOST_RIVALS || facts->closes || pending_only_here) {
        return with->no;
    }
    term *wins = with->yes;
    for (size_t i = 0; i < parent->children.count && wins != with->no; i++) {
        const state *child = parent->children.items[i];
        term *in_child = spend(with, 1) ? one_must_win_in(held, child) : with->no;
        wins = claim_and(with, wins, claim_or(with, in_child, one_must_win_below(held, child)));
    }
    return wins;
}

static bool always_loses(contest *held) {
    logic *with = held->of->with;
    term *beaten = with->no;
    held->weighed = 0;
    for (const state *home = held->owner; home; home = home->parent) {
        beaten = claim_or(with, beaten, one_must_win_in(held, home));
    }
    beaten = claim_or(with, beaten, one_must_win_below(held, held->owner));
    return implies(with, held->given, beaten);
}

/* A transition that always wins over it, or NULL. */
static const transition *shadow_of(behavior_facts *of, const state *owner, const transition *move) {
    contest held = {.of = of, .owner = owner, .loser = move};
    for (size_t i = 0; i < move->triggers.count; i++) {
        held.cause = &move->triggers.items[i];
        held.given = may_take(of, owner, move, held.cause);
        if (!spend(of->with, 1) || !always_loses(&held)) {
            return NULL;
        }
    }
    return held.winner;
}

static void check_transition(behavior_facts *of, const state *owner, const transition *move) {
    const transition *winner = is_flawed(of, move) ? NULL : shadow_of(of, owner, move);
    if (!winner) {
        clear_place(of->found, code, move->at);
        return;
    }
    bool stronger = winner->priority > move->priority;
    const char *message =
        arena_format(of->memory, "this transition is never taken: whenever it could be, %s transition wins",
                     stronger ? "a stronger" : "an earlier");
    const char *fix =
        arena_format(of->memory, "give it `priority %lld`%s, or narrow the other's condition",
                     (long long)winner->priority + 1, stronger ? "" : ", write it before the other in the same state");
    finding *warning = add_finding(of->found, code, move->at, message, fix);
    bool has_priority = move->priority_at.file != NULL;
    suggest_text(of->found, warning, has_priority ? move->priority_at : span_after(move->at),
                 arena_format(of->memory, "%s%lld", has_priority ? "" : " priority ", (long long)winner->priority + 1));
    warning->unless_cleared = true;
    add_note(of->found, warning, winner->at, "it loses to this one");
    mark_flawed(of, move);
}

void find_shadowed(behavior_facts *of) {
    for (size_t i = 0; i < of->subject->states.count; i++) {
        const state *owner = of->subject->states.items[i];
        for (size_t j = 0; j < owner->transitions.count; j++) {
            check_transition(of, owner, owner->transitions.items[j]);
        }
    }
}
