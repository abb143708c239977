/* One look for a move from a known leaf: what can be entered, what is chosen, and which candidates win. */
#ifndef NPCC_LOOK_H
#define NPCC_LOOK_H

#include "analysis/state_facts.h"

#define FOR_EVER INT64_MAX

typedef LIST(const state *) delayed_states;

typedef struct look {
    behavior_facts *of;
    const state *leaf;
    valuation at;
    const state *renewed; /* the state that targets itself in the move that is being weighed, or NULL */

    const state *pending; /* the state in which `done` or `failed` is pending, or NULL */
    bool failed, closed, ended;
    const trigger *cause; /* a signal that is pending, or NULL */
    /* How long the states have been active. With FOR_EVER, tasks may have ended too. */
    npc_duration waited;

    /* Gathers the states whose `is_delayed` a claim rests on. If it is NULL, none rests or cools down. */
    delayed_states *delayed;
    bool any_delay; /* otherwise only a `-> failed` makes a state rest, and none cools down */
} look;

/* ---- look.c ---- */

/* Queries keep their answers. */
look look_from(behavior_facts *of, const state *leaf, npc_duration waited);

/* That the state rests or cools down. */
term *is_delayed(logic *with, const state *subject);
bool stays_active(const look *at, const state *subject);
const state *renewed_by(const state *owner, const transition *move);
bool is_skipped(const look *at, const state *owner, const transition *move);
bool is_held(const look *at, const state *owner, const state *kept, int32_t priority);

term *gates_of(look *at, const state *subject);
/* The conditions from the root down to a target or chooser, of which a `hold` that stays lifts some. */
term *gates_down_to(look *at, const state *target);
term *can_choose(look *at, const state *parent);
term *can_enter(look *at, const state *target); /* both of those */
term *is_choosable(look *at, const state *child);
/* That a sibling can be chosen in the child's place. When the parent is `choosing`, an earlier one wins a tie of
 * scores; otherwise the child is active, and has the `margin` on its side. */
term *has_better_sibling(look *at, const state *child, bool choosing);
term *is_chosen(look *at, const state *child);
/* That `chooser`, asked to choose again, leaves it to its parent. */
term *passes_choice_up(look *at, const state *chooser);

/* ---- rivals.c ---- */

bool is_same_signal(const trigger *a, const trigger *b);
/* Whether it is the `done` or `failed` that is pending for `owner`. */
bool is_pending_word(const look *at, const state *owner, const trigger *cause);
/* Holds whenever a candidate beats `move`, which keeps `kept` active. Without a move, whenever there is a candidate. */
term *another_may_win(look at, const state *owner, const transition *move, const state *kept);

#endif
