/* What expressions mean, as terms, in a valuation: the keys and states at one time. The game may have written any key
 * before it. */
#ifndef NPCC_SYMBOLIC_EVAL_H
#define NPCC_SYMBOLIC_EVAL_H

#include "analysis/logic.h"

typedef struct known_key {
    const field *key;
    term *value;
    const statement *assigned_by;
} known_key;

typedef struct valuation {
    logic *with;
    const state *leaf;      /* the active one of its layer, or NULL if that is not known */
    uint64_t active_serial; /* which states are active otherwise: 0 for those of the present look for a move */
    /* Which values the keys and memories have: 0 for those of the present look for a move. */
    uint64_t serial;
    LIST(known_key) written;
    /* To prove that something can happen, a query is taken to keep its answer. To prove that it
     * cannot, each call may answer anything. */
    bool steady_queries;
} valuation;

/* A valuation in which any state may be active; those with one serial agree on which. */
valuation any_valuation(logic *with);
valuation valuation_in_leaf(logic *with, const state *leaf);
void forget_active_states(valuation *at);
void forget_keys(valuation *at);

term *value_at(valuation *at, const expr *value);
term *key_at(valuation *at, const field *key);
term *holds_at(valuation *at, const expr *condition); /* NULL holds */
term *all_hold_at(valuation *at, const expr_list *conditions);
term *active_at(valuation *at, const state *subject);
/* The `when`s that a move checks, which those of a layer's root are not. */
term *whens_at(valuation *at, const state *subject);
term *remembers_at(valuation *at, const signal_decl *sense, const expr *subject); /* NULL for any */

term *anything_of(logic *with, type of);
/* A claim that nothing can be proven from, one way or the other. */
term *claim_uncertain(logic *with);

/* ---- symbolic_writes.c ---- */

/* The value that the statement gives to the whole of its key, or NULL if it writes a part. */
const expr *whole_value(const statement *write);

/* Moves the valuation past the statements. What an action may write to keys is left out. */
void pass_block(valuation *at, const block *statements);
/* The same for statements that may or may not run: the keys that they assign become unknown. */
void perhaps_pass_block(valuation *at, const block *statements);

#endif
