/* What the parts of npc_verify share. Each part may rely on those that are declared before it.
 *
 * A check answers false once it has named the fault, so checks chain with &&. Rows may share lists,
 * texts and code; every walk over something shared spends fuel, which keeps the time linear. */
#ifndef NPC_VERIFY_H
#define NPC_VERIFY_H

#include <npc/provider.h>
#include <npc/tables.h>

typedef struct npc_verifier {
    const npc_behavior *tables;
    uint64_t fuel;
    const char *section; /* what is being checked, for the message */
    uint32_t row;        /* or NPC_NO_INDEX */
    const char *fault;
    /* Siblings often have the same spans: those of the last leaf, and the deepest state that wrote any. */
    npc_range last_spans;
    uint32_t last_writer;
} npc_verifier;

static inline void verify_at(npc_verifier *verifier, const char *section, uint32_t row) {
    verifier->section = section;
    verifier->row = row;
}

static inline bool verify_that(npc_verifier *verifier, bool holds, const char *fault) {
    if (!holds && !verifier->fault) {
        verifier->fault = fault;
    }
    return holds;
}

static inline bool verify_spend(npc_verifier *verifier, uint64_t amount) {
    if (amount > verifier->fuel) {
        return verify_that(verifier, false, "too many rows share the same lists, texts or code");
    }
    verifier->fuel -= amount;
    return true;
}

static inline bool verify_fits(uint32_t first, uint32_t count, uint32_t total) {
    return first <= total && count <= total - first;
}

static inline bool verify_within(npc_range range, uint32_t index) {
    return index >= range.first && index - range.first < range.count;
}

static inline bool verify_list(npc_verifier *verifier, uint32_t first, uint32_t count) {
    return verify_that(verifier, verify_fits(first, count, verifier->tables->list_count), "a list is out of range") &&
           verify_spend(verifier, count);
}

/* Whether `state` is `ancestor` or lies below it. */
static inline bool verify_under(const npc_behavior *tables, uint32_t state, uint32_t ancestor) {
    return state >= ancestor && state < tables->states[ancestor].end;
}

/* A text of at most `longest` bytes. */
bool npc_verify_text(npc_verifier *verifier, uint32_t text, uint32_t longest);
/* A text that is not empty. */
bool npc_verify_name(npc_verifier *verifier, uint32_t text);

/* Enums, fields, keys, signals, senses and callees. */
bool npc_verify_records(npc_verifier *verifier);
bool npc_verify_signal_signature(npc_verifier *verifier, const npc_signal_row *signal, uint32_t implied);
bool npc_verify_callee_signature(npc_verifier *verifier, const npc_callee_row *callee);

/* Nodes, and the fields' defaults. */
bool npc_verify_nodes(npc_verifier *verifier);
/* A node that gives that type or `none`. */
bool npc_verify_typed(npc_verifier *verifier, uint32_t node, uint32_t type);
/* A list with a node of the right type for each field. */
bool npc_verify_arguments(npc_verifier *verifier, uint32_t list, npc_range fields);

/* Instructions, triggers, timers, latches and task uses, each on its own. */
bool npc_verify_code(npc_verifier *verifier);
/* The start of a block or a schedule. */
bool npc_verify_entry(npc_verifier *verifier, uint32_t start);
/* The start of code without steps. */
bool npc_verify_block(npc_verifier *verifier, uint32_t start);

/* The tree, and all that hangs on it. */
bool npc_verify_states(npc_verifier *verifier);
/* Triggers of an event up to `last_event`, that name only what is there while `state` is active. */
bool npc_verify_triggers(npc_verifier *verifier, npc_range triggers, uint32_t state, uint32_t last_event);
bool npc_verify_candidates(npc_verifier *verifier);
bool npc_verify_spans(npc_verifier *verifier, const npc_leaf_row *leaf);

#endif
