/* What the warnings know of one behavior: facts about its states, and when they can be entered. */
#ifndef NPCC_STATE_FACTS_H
#define NPCC_STATE_FACTS_H

#include "analysis/findings.h"
#include "analysis/symbolic_eval.h"

/* Among more siblings or transitions than this, only so many are weighed against each other. */
enum { MOST_RIVALS = 128 };

/* Each kind of warning has its own store of work, so that one hard proof does not silence the others.
 * It grows with the states, which keeps the time linear in them. */
enum { WORK_AT_FIRST = 4000000, WORK_FOR_EACH_STATE = 600 };

#define NO_PRIORITY INT64_MIN

typedef struct state_facts {
    bool raises_done, raises_failed; /* in this very state */
    bool work_finishes, work_fails;  /* by its steps and runs, without a transition */
    bool closes_as_failed;           /* it has a transition to `failed` */
    bool sees_done, sees_failed;     /* here or below */
    bool closes;                     /* it has a transition to `done` or `failed` */
    bool named;                      /* a transition has it as its target, or its parent may resume it */
    bool chooses_again;              /* it may choose while it stays active */
    bool never_opens;                /* one of its `when`s or `take`s is impossible */
    int64_t hold_below;              /* the highest `hold` of its descendants */
    int64_t priority_within;         /* the highest of the transitions here or below */
    int64_t priority_from_above;     /* the highest of the transitions to it that can be skipped */
    term *whens_above, *may_open, *must_open;
} state_facts;

typedef struct behavior_facts {
    const behavior *subject;
    arena *memory;
    logic *with;
    findings *found;
    valuation now; /* of any look for a move */
    state_facts *facts;
    map flawed; /* the transitions that a warning was found for */
} behavior_facts;

/* ---- state_facts.c ---- */

void gather_facts(behavior_facts *of, const behavior *subject, logic *with, findings *found);
state_facts *facts_of(const behavior_facts *of, const state *subject);
/* Claims that were made after the work ran out mean nothing, so none may outlive its search. */
void forget_claims(behavior_facts *of);

void mark_flawed(behavior_facts *of, const transition *subject);
bool is_flawed(const behavior_facts *of, const transition *subject);

bool contains(const state *outer, const state *inner); /* a state contains itself */
bool is_above(const state *outer, const state *inner);
bool is_leaf(const state *subject);
bool is_closing(const transition *subject);
bool is_standing(const transition *subject); /* an `if` transition */
const state *common_ancestor(const state *a, const state *b);
const state *child_toward(const state *outer, const state *inner);

/* Whether the trigger may be there as soon as its state has been entered. */
bool may_come_at_once(const trigger *cause);
/* Whether the trigger can ever be pending for a transition of that state. */
bool can_be_pending(const behavior_facts *of, const state *owner, const trigger *cause);

/* ---- flow.c ---- */

/* The ways in which steps may end. */
enum { MAY_PASS = 1, MAY_FAIL = 2, MAY_BREAK = 4 };
unsigned endings_of(const block *steps);
bool is_loop(const statement *step);
bool is_endless(const statement *step); /* a `repeat` without a count */

/* ---- times.c ---- */

npc_duration add_times(npc_duration a, npc_duration b); /* of two that are not negative */
/* All the nanoseconds that a duration can be, where `none` and a negative one count as 0. */
range duration_range(behavior_facts *of, const expr *duration);
range rest_of(behavior_facts *of, const state *failed); /* its `retry` time */
/* From the first step to the last, if each `wait` may end that much `late`. The least is for when none fails. */
range steps_last(behavior_facts *of, const block *steps, npc_duration late);

/* ---- entering.c: "may" is true whenever it can be done, and "must" only then ---- */

/* Its weight or score, with the default and `none` as numbers. */
term *rank_at(valuation *at, const state *child);
term *has_weight_at(valuation *at, const state *child);
/* What a rival's score must be above, for a reactive parent to leave the child. */
term *score_to_beat(valuation *at, const state *active);
/* Whether its pool has a constant size, and if so whether that leaves a token for anyone. */
verdict has_tokens(const take *taken);

/* That a state which is not active can be entered now, as far as it and those below it go. */
term *may_open(behavior_facts *of, const state *subject);
/* The `when`s above a state that every move into it checks. */
term *whens_above(behavior_facts *of, const state *subject);
/* What is known at a look at which the transition can be taken on that trigger. */
term *may_take(behavior_facts *of, const state *owner, const transition *move, const trigger *cause);

/* `rested` is NULL, or a state that is known not to rest. */
term *must_open(behavior_facts *of, valuation *at, const state *subject, const state *rested);
term *must_be_choosable(behavior_facts *of, valuation *at, const state *child, const state *rested);
/* That a move which starts in `from` or below it passes every state above `target`. */
term *must_reach(behavior_facts *of, valuation *at, const state *from, const state *target);

/* ---- The warnings, in the order in which they must be looked for ---- */

void find_impossible(behavior_facts *of);
void find_idle_forms(behavior_facts *of); /* of loops, `try` and `resume` */
void find_shadowed(behavior_facts *of);
void find_assigned_too_late(behavior_facts *of);
void find_never_due(behavior_facts *of);
void find_cleared_too_late(behavior_facts *of);
void find_undone(behavior_facts *of);
void find_livelocks(behavior_facts *of);
void find_unreachable(behavior_facts *of);

#endif
