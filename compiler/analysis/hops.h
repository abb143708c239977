/* The ways from one leaf to the next, while the keys keep their values and queries their answers. */
#ifndef NPCC_HOPS_H
#define NPCC_HOPS_H

#include "analysis/look.h"

enum { MOST_MOVES_IN_A_HOP = 8 };

typedef struct hop {
    /* Those that close a state, and then the one that leaves the leaf: NULL for an end or an interrupt. */
    const transition *moves[MOST_MOVES_IN_A_HOP];
    size_t move_count;
    const state *from, *to; /* leaves */
    const state *kept;      /* the deepest state that stays active */
    const state *rests;     /* the state that it sends to rest, or NULL */
    term *happens;          /* if this holds, it is the way that is taken */
    const delayed_states *delayed;
} hop;

typedef LIST(hop) hop_list;

/* Each leaves out a hop that enters a state with a cooldown, or that another candidate may beat. */

/* Those that begin with an `if` transition, or with what is pending. */
hop_list hops_from(look at);
/* Those that begin with this transition of `owner`, or with an interrupt of it if `move` is NULL. */
hop_list hops_upon(look at, const state *owner, const transition *move, const trigger *cause);

#endif
