/* Terms, and a prover that says whether some of them can hold at once.
 *
 * Every value is a 64-bit ordinal or `none`: floats keep their order, and strings and vec3s are
 * numbered. Equal terms are one object. A "claim" is a term that is 0 or 1 and never `none`.
 * Everything lives in the arena of its `logic`. */
#ifndef NPCC_LOGIC_H
#define NPCC_LOGIC_H

#include "sema/model.h"
#include "support/map.h"

/* The ordinals from low to high, of which there are none if low > high; and perhaps `none`. */
typedef struct range {
    int64_t low, high;
    bool none;
} range;

typedef enum term_kind {
    TERM_CONSTANT,
    TERM_UNKNOWN, /* anything in its bounds; its operands only tell it from others */
    TERM_APPLY,   /* arithmetic */
    TERM_ORDER,   /* -1, 0 or 1 as the first operand is below, at or above the second; or `none` */
    TERM_SELECT,
    TERM_WITHIN, /* the first kind of claim: the operand is within the bounds, and so not `none` */
    TERM_NOT,
    TERM_AND,
    TERM_OR
} term_kind;

/* What an unknown is a reading of. No operator has one of these numbers. */
typedef enum unknown_source {
    UNKNOWN_OTHER,
    UNKNOWN_KEY,
    UNKNOWN_IT,
    UNKNOWN_ACTIVE,
    UNKNOWN_QUERY,
    UNKNOWN_REMEMBERS,
    UNKNOWN_STRONGEST,
    UNKNOWN_RANDOM
} unknown_source;

typedef struct term term;

/* All that makes a term the one that it is. */
typedef struct shape {
    term_kind kind;
    uint32_t op; /* npc_op; of an unknown, unknown_source */
    npc_type type;
    term *operands[3];
    range bounds;
    const void *subject; /* of an unknown: what it stands for */
    uint64_t serial;     /* of an unknown: which reading of its subject */
    bool tied;           /* of an unknown: it depends on others in a way that the prover does not know */
} shape;

struct term {
    shape is;
    uint32_t id;
    uint32_t uses, component_uses; /* of a vec3: the terms that look into it */
    uint64_t unknowns;             /* a bit for each unknown in it; several may share one */
    range assumed, value;
    uint64_t valued_at, marked_at;
};

typedef LIST(term *) term_list;

typedef struct logic {
    arena *memory;
    map terms, numbered;
    term *yes, *no, *none;
    term *spare; /* stands for every new term once there are too many */
    uint32_t term_count;
    uint64_t serials, clock, marks;
    int64_t work; /* what is left; at 0 nothing more is proven */
    term_list goals, trail;
} logic;

void logic_start(logic *with, arena *memory);

/* Takes from the work that is left, and answers whether any is. */
bool spend(logic *with, size_t work);

/* ---- terms.c ---- */

term *term_constant(logic *with, npc_value value);
term *term_unknown(logic *with, shape is);
term *term_apply(logic *with, npc_op op, npc_type result, term *const *operands);
term *term_select(logic *with, term *claim, term *then, term *otherwise);

term *claim_within(logic *with, term *value, int64_t low, int64_t high);
term *claim_some(logic *with, term *value); /* it is not `none` */
term *claim_compare(logic *with, npc_op op, term *left, term *right);
term *claim_not(logic *with, term *claim);
term *claim_and(logic *with, term *left, term *right);
term *claim_or(logic *with, term *left, term *right);
term *claim_all(logic *with, term *const *claims, size_t count);
term *claim_any(logic *with, term *const *claims, size_t count);

/* After mark_terms, is_marked says whether a term is part of `whole`. */
void mark_terms(logic *with, term *whole);
bool is_marked(const logic *with, const term *part);

/* ---- ranges.c ---- */

range range_of_type(npc_type base);
range range_meet(range a, range b);
bool range_is_empty(range of);
bool range_is_single(range of);
int64_t ordinal_of(npc_value value); /* not of a string or a vec3 */

/* All that the term can be, given all that its operands can be. */
range range_of_shape(const shape *is, const range *operands);

/* ---- prover.c ---- */

typedef enum verdict { NEVER, PERHAPS, SOMETIMES } verdict;

/* NEVER and SOMETIMES are proven. */
verdict can_hold(logic *with, term *claim);

/* Whether it is proven that `claim` holds whenever `given` does. */
bool implies(logic *with, term *given, term *claim);

#endif
