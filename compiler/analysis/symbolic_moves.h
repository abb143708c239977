/* The ways from one leaf to the next, while the keys keep their values and queries their answers. */
#ifndef NPCC_SYMBOLIC_MOVES_H
#define NPCC_SYMBOLIC_MOVES_H

#include "analysis/look.h"

enum { MOST_TRANSITIONS_IN_A_MOVE = 8 };

typedef struct symbolic_move {
    /* Those that close a state, and then the one that leaves the leaf: NULL for an end or an interrupt. */
    const transition *transitions[MOST_TRANSITIONS_IN_A_MOVE];
    size_t transition_count;
    const state *from, *to; /* leaves */
    const state *kept;      /* the deepest state that stays active */
    const state *rests;     /* the state that it sends to rest, or NULL */
    term *happens;          /* if this holds, it is the way that is taken */
    const delayed_states *delayed;
} symbolic_move;

typedef LIST(symbolic_move) move_list;

/* Each leaves out a move that enters a state with a cooldown, or that another candidate may beat. */

/* Those that begin with an `if` transition, or with what is pending. */
move_list moves_from(look at);
/* Those that begin with this transition of `owner`, or with an interrupt of it if `move` is NULL. */
move_list moves_upon(look at, const state *owner, const transition *move, const trigger *cause);

#endif
