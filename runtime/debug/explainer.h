/* What the parts of npc_explain share. A reason is one line: a state, what is wrong, and where it is written. */
#ifndef NPC_EXPLAINER_H
#define NPC_EXPLAINER_H

#include "../vm/questions.h"
#include "format_tables.h"

#include <npc/explain.h>

typedef struct npc_explainer {
    npc_think think;
    const npc_behavior *tables;
    npc_speller out;
    uint32_t target;
    uint32_t fork; /* the deepest active state above the target; its root in a layer without a leaf */
    uint32_t reasons;
} npc_explainer;

/* Whether `inner` is `outer` or lies below it. */
static inline bool npc_explain_within(const npc_explainer *why, uint32_t inner, uint32_t outer) {
    return outer <= inner && inner < why->tables->states[outer].end;
}

/* The state of a row of `leaves`, which may be NPC_NO_INDEX. */
static inline uint32_t npc_explain_leaf(const npc_explainer *why, uint32_t leaf) {
    return leaf == NPC_NO_INDEX ? NPC_NO_INDEX : why->tables->leaves[leaf].state;
}

/* The leaf that a move to the state would come to, or NPC_NO_INDEX. */
static inline uint32_t npc_explain_choose(npc_explainer *why, uint32_t state) {
    return npc_explain_leaf(why, npc_choose_target(&why->think, state, npc_kept_depth(&why->think), false));
}

/* ---- explain.c ---- */

/* npc_explain_state for a row of `states`, in an idle world. False if the writer failed. */
bool npc_explain_row(npc_world *world, uint32_t index, uint32_t state, npc_writer writer);

/* The state with that path, or else the only one whose path ends so. Errors, with a message: ARGUMENT, NOT_FOUND. */
npc_result npc_find_state(npc_world *world, const npc_behavior *tables, const char *tail, uint32_t *state);

/* Opens a line about the state. False once there are enough of them; then nothing is to be written. */
bool npc_reason_begin(npc_explainer *why, uint32_t state, const char *words);
void npc_reason_end(npc_explainer *why, npc_spelled_source source);

/* "COND is false: key = value, ...". */
void npc_reason_false(npc_explainer *why, uint32_t node);

/* ---- explain_tokens.c ---- */

/* The pools that have no token for the state, with their holders. */
void npc_explain_tokens(npc_explainer *why, uint32_t state);

/* ---- explain_choice.c ---- */

/* What keeps the target from being entered at all. False if nothing does. */
bool npc_explain_gates(npc_explainer *why);

/* What keeps the parents from choosing it. If it is `gated`, the siblings that win go without saying. */
void npc_explain_choices(npc_explainer *why, bool gated);

/* ---- explain_moves.c ---- */

/* What each transition, interrupt or reactive choice that could lead there is waiting for. */
void npc_explain_moves(npc_explainer *why, bool gated);

#endif
