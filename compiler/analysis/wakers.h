/* What makes an agent think at every step, although nothing has changed. */
#ifndef NPCC_WAKERS_H
#define NPCC_WAKERS_H

#include "sema/model.h"

typedef struct waker {
    span at;                  /* without a file if there is nothing */
    const callee_decl *query; /* that a look for a move or a wait may ask; NULL for an `every 0s` */
} waker;

/* For each state, by its index: one thing in it or above it that does. The tasks' ticks are not counted. */
const waker *find_wakers(arena *memory, const behavior *subject);

#endif
