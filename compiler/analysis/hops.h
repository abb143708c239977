/* The moves that `if` transitions make from a leaf while no signal is pending, nothing rests or cools
 * down, and queries keep their answers. */
#ifndef NPCC_HOPS_H
#define NPCC_HOPS_H

#include "analysis/survey.h"

typedef struct hop {
    const transition *move;
    const state *from, *to; /* leaves */
    const state *kept;      /* the deepest state that stays active */
    term *happens;          /* if this holds, it is the move that is taken */
} hop;

typedef LIST(hop) hop_list;

/* Leaves out a hop that enters a state with a cooldown, or that a timer or the end of a task can beat. */
hop_list hops_from(survey *of, const state *leaf);

#endif
