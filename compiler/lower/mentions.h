/* The first pass over expressions: the rows of what they mention, and what is to be known of each as a whole. */
#ifndef NPCC_LOWER_MENTIONS_H
#define NPCC_LOWER_MENTIONS_H

#include "lower/builder.h"

typedef struct expr_facts {
    uint64_t reads;       /* NPC_WATCH_* of all that it may read, without tests */
    uint32_t fingerprint; /* what it says, by names */
    uint32_t mentions;    /* by statements and by other expressions */
    uint32_t rolls;       /* its random()s, written out */
    bool polls;           /* it can change without notice */
    bool elapsed;         /* it reads elapsed() */
    bool bound; /* it reads what only its surroundings have: `it`, elapsed(), the name of a loop or a search */
} expr_facts;

/* A named condition stands for its value. */
static inline const expr *unnamed(const expr *value) {
    while (value && value->kind == EXPR_CONDITION) {
        value = value->operands[0];
    }
    return value;
}

/* NULL gives all zeros. */
const expr_facts *mention(builder *build, const expr *value);
/* The same for one that has been mentioned. */
const expr_facts *known_of(const builder *build, const expr *value);

/* Archives hold fingerprints, so these and what is fed to them must never change. */
uint32_t fingerprint_add(uint32_t fingerprint, uint32_t more);
uint32_t key_fingerprint(const field *key);
uint32_t state_fingerprint(const state *named);

#endif
