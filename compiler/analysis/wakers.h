/* What makes an agent think at every step, although nothing has changed. */
#ifndef NPCC_WAKERS_H
#define NPCC_WAKERS_H

#include "analysis/state_facts.h"

typedef struct waker {
    span at;           /* without a file if there is nothing */
    const char *asked; /* the query, or `age`, that a think may ask; NULL for an `every 0s` or a loop */
    bool at_times;     /* only for some values of the keys, or for a part of the time */
    bool laps;         /* it is a loop that can lap without a task or a wait */
} waker;

/* For each leaf, by its index: one thing in it or above it that does. The tasks' ticks are not counted. */
const waker *find_wakers(arena *memory, const behavior *subject);

/* ---- asked.c ---- */

/* The name of a query or of `age()`, whose value may change at any think; otherwise NULL. */
const char *asked_by(const expr *value);

/* A query that is asked while the agent stays in the leaf. It means nothing if the work ran out. */
waker find_asked(behavior_facts *of, const state *leaf);

#endif
