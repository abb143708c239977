/* Narrows a claim about the keys to the values for which it still holds after the agent's own statements have run. */
#ifndef NPCC_SURVIVAL_H
#define NPCC_SURVIVAL_H

#include "analysis/symbolic_moves.h"

typedef struct survival {
    behavior_facts *of;
    term *claim;
    bool raises; /* some statement so far raises a signal */
    size_t writes;
} survival;

/* It marks the claim's terms, so no others may be marked while it is in use. It starts with all that the other layers
 * may do, and with the `when`s that keep the leaf's own layer active. */
survival survival_of(behavior_facts *of, const state *leaf, term *claim);

void survive_block(survival *kept, const block *statements);
/* What a state does between two thinks' moves, if no signal is sent to it. */
void survive_work(survival *kept, const state *active);
/* The state's handlers of that signal, or of any if `heard` is NULL. */
void survive_handlers(survival *kept, const state *active, const trigger *heard);
/* Of the states that the moves ask about, those rest that one of them sends to rest, and no others. */
void survive_rests(survival *kept, const symbolic_move *const *moves, size_t count);

#endif
