/* The expressions and statements of random_behavior.c. */
#ifndef NPC_TESTS_RANDOM_TEXT_H
#define NPC_TESTS_RANDOM_TEXT_H

#include "support/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct author {
    text out;
    uint64_t seed;
    uint32_t line;
    const char *const *paths; /* of the states, for `active` */
    uint32_t path_count;
    uint32_t conditions; /* how many named ones may be mentioned */
    bool plain;          /* few keys and simple conditions, which makes them meet more often */
    bool full;           /* loops, records, lists, groups and all else that random_full_behavior adds */
    uint32_t loops;      /* around this step */
    uint32_t searches;   /* around this expression */
    bool may_roll;       /* `random` is allowed here */
    bool has_amount;     /* `it.amount` is */
    bool has_subject;    /* `it.subject` and `it.confidence` are */
} author;

extern const char random_declarations[];
extern const char random_blackboard[];
extern const char random_full_declarations[];
extern const char random_full_members[];

uint32_t below(author *by, uint32_t bound);
bool one_in(author *by, uint32_t count);

/* Writes the pattern, in which `|` parts alternatives, of which one is taken, and each of these
 * stands for something random: $c a condition, $a a simple one, $i an int, $f a float, $d a duration,
 * $e an entity, $v a vec3, $n a digit, $o a comparison, $s a state, $t a call of a task, $L the
 * line's number; and for a full behavior $r an Order, $l a list of ints, $q a search. `$|` is `||`. */
void compose(author *by, const char *pattern);

/* Each ends its last line. */
void compose_statements(author *by, uint32_t depth);
void compose_steps(author *by, uint32_t depth);

/* Writes a declared or a perception signal, and notes what `it` then has. */
void compose_signal(author *by);
void forget_signal(author *by);

#endif
