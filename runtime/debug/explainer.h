/* What the parts of npc_explain share. A reason is one line: a state, what is wrong, and where it is written. */
#ifndef NPC_EXPLAINER_H
#define NPC_EXPLAINER_H

#include "../think.h"
#include "format_tables.h"

#include <npc/explain.h>

typedef struct npc_explainer {
    npc_think think;
    const npc_behavior *tables;
    npc_speller out;
    uint32_t target;
    uint32_t fork; /* the deepest active state above the target */
    uint32_t reasons;
} npc_explainer;

/* Whether `inner` is `outer` or lies below it. */
static inline bool npc_explain_within(const npc_explainer *why, uint32_t inner, uint32_t outer) {
    return outer <= inner && inner < why->tables->states[outer].end;
}

static inline npc_choice npc_explain_choice(const npc_explainer *why) {
    return (npc_choice){.kept = npc_kept_depth(&why->think)};
}

/* ---- explain.c ---- */

/* Opens a line about the state. False once there are enough of them; then nothing is to be written. */
bool npc_reason_begin(npc_explainer *why, uint32_t state, const char *words);
void npc_reason_end(npc_explainer *why, npc_spelled_source source);

/* "COND is false: key = value, ...". */
void npc_reason_false(npc_explainer *why, uint32_t node);

/* Whether the node has a value only while a signal is being looked at. */
bool npc_needs_signal(const npc_behavior *tables, uint32_t node);

/* ---- explain_choice.c ---- */

/* What keeps the target from being entered at all. False if nothing does. */
bool npc_explain_gates(npc_explainer *why);

/* What keeps the parents from choosing it. If it is `gated`, the siblings that win go without saying. */
void npc_explain_choices(npc_explainer *why, bool gated);

/* ---- explain_moves.c ---- */

/* What each transition, interrupt or reactive choice that could lead there is waiting for. */
void npc_explain_moves(npc_explainer *why, bool gated);

#endif
