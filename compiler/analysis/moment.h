/* What expressions mean at one moment, as terms. The game may have written any key before it. */
#ifndef NPCC_MOMENT_H
#define NPCC_MOMENT_H

#include "analysis/logic.h"

typedef struct known_key {
    const field *key;
    term *value;
    const statement *assigned_by;
} known_key;

typedef struct moment {
    logic *with;
    /* The index of the deepest active state, or -1 before the spawn. */
    term *deepest;
    /* Which values the keys and memories have: 0 for those of the present look for a move. */
    uint64_t serial;
    LIST(known_key) written;
    /* To prove that something can happen, a query is taken to keep its answer. To prove that it
     * cannot, each call may answer anything. */
    bool steady_queries;
} moment;

/* A moment at which any state may be active; moments with one serial agree on which. */
moment any_moment(logic *with);
moment moment_in_leaf(logic *with, const state *leaf);
void forget_active_states(moment *at);
void forget_keys(moment *at);

term *value_at(moment *at, const expr *value);
term *key_at(moment *at, const field *key);
term *holds_at(moment *at, const expr *condition); /* NULL holds */
term *all_hold_at(moment *at, const expr_list *conditions);
term *active_at(moment *at, const state *subject);

/* Moves the moment past the statements. What an action may write to keys is left out. */
void pass_block(moment *at, const block *statements);
/* The same for statements that may or may not run: the keys that they assign become unknown. */
void perhaps_pass_block(moment *at, const block *statements);

#endif
