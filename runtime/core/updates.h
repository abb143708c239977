/* An update is one of the commonest assignments, in a form that runs without a branch or a fault: a
 * constant for a bool, float or enum key, and for an int key a sum or difference of two, held between
 * constants. The two are constants, keys and at most one field of `it`, and nothing is optional. */
#ifndef NPC_CORE_UPDATES_H
#define NPC_CORE_UPDATES_H

#include "compiler_hints.h"

#include <npc/tables.h>

typedef struct npc_term {
    uint32_t offset;
    int16_t sign;        /* 0 where there is no term */
    uint16_t in_payload; /* 0 for a key */
} npc_term;

typedef struct npc_update {
    int64_t constant;
    npc_term terms[2];
    int32_t low, high;
    uint32_t key;
    uint32_t offset, mask; /* its word among the keys, and its bits; the mask is 0 for any other instruction */
    uint32_t it_field;     /* the row in `fields` that it reads, or NPC_NO_INDEX */
} npc_update;

npc_update npc_update_of(const npc_behavior *tables, const npc_code_row *code);

/* `it` is a signal or a sense, or NULL. npc_verify cannot tell in linear time under which of them a shared
 * node is evaluated. */
static inline bool npc_it_has_field(const npc_signal_row *it, uint32_t field) {
    return it && field - it->payload.fields.first < it->payload.fields.count;
}

/* Whether it is an update, and can run when `it` is that signal or sense, which may be NULL. */
static inline bool npc_update_fits(const npc_update *update, const npc_signal_row *it) {
    return update->mask != 0 && (update->it_field == NPC_NO_INDEX || npc_it_has_field(it, update->it_field));
}

/* Answers whether the key changed. */
NPC_INLINE bool npc_update_run(const npc_update *update, uint8_t *keys, const uint8_t *payload) {
    const uint8_t *records[] = {keys, payload};
    int64_t sum = update->constant;
    for (size_t i = 0; i < 2; i++) {
        int32_t term;
        memcpy(&term, records[update->terms[i].in_payload] + update->terms[i].offset, sizeof term);
        sum += (int64_t)term * update->terms[i].sign;
    }
    sum = sum < update->low ? update->low : sum;
    sum = sum > update->high ? update->high : sum;
    uint32_t word;
    memcpy(&word, keys + update->offset, sizeof word);
    uint32_t changes = (word ^ (uint32_t)sum) & update->mask;
    word ^= changes;
    memcpy(keys + update->offset, &word, sizeof word);
    return changes != 0;
}

#endif
