/* Choosing as code: whether a state can be entered, and which leaf it takes. None of it changes the agent. */
#ifndef NPCC_ROUTINES_CHOICES_H
#define NPCC_ROUTINES_CHOICES_H

#include "lower/routines/expressions.h"

/* Where the code goes once it has a leaf. Without one, it goes on. */
typedef struct choice {
    label found; /* with that leaf chosen */
    /* Where the active leaf is known, a candidate can be proposed at once instead. */
    uint32_t candidate; /* or NPC_NO_INDEX */
    label won, lost;
} choice;

static inline choice plain_choice(label found) {
    return (choice){found, NPC_NO_INDEX, 0, 0};
}

/* The `open`, `choose` and `again` of all states. */
void write_choosing(builder *build);

/* About how many instructions an expression is. */
uint32_t expr_cost(const expr *value);

/* Jumps unless the gates from the state up to the root are open. */
void require_open(writer *w, const state *target, label closed);
/* The state's choice, without its own gate. */
void write_descent(writer *w, const state *from, const choice *to);
/* The choice of a reactive state among the children that would beat the active one. */
void write_better_child(writer *w, const state *parent, const choice *to);

#endif
