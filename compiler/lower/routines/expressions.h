/* Expressions as code. `none` is a jump. A place that one of these answers holds until the registers are released,
 * or a key is written. */
#ifndef NPCC_ROUTINES_EXPRESSIONS_H
#define NPCC_ROUTINES_EXPRESSIONS_H

#include "lower/constants.h"
#include "lower/declarations.h"
#include "lower/mentions.h"
#include "lower/routines/writer.h"

#include <npc/agent.h>

/* ---- values.c ---- */

place write_value(writer *w, const expr *value, label none);
/* The same as a value of the type, where a list may be a larger one. */
place write_value_as(writer *w, const expr *value, type as, label none);
maybe write_maybe(writer *w, const expr *value, type as);
/* For a number or a duration; `otherwise` is a constant. */
place write_value_or(writer *w, const expr *value, npc_type base, place otherwise);
/* Where a key lies. It notes no read. */
place reach_key(writer *w, const field *key);
maybe read_key(writer *w, const field *key);
place require_value(writer *w, maybe value, label none);
/* Puts a value or `none` into an optional place that the field `like` describes. */
void write_optional(writer *w, place to, maybe value, uint32_t like);

/* Operands are all computed, even after one that is `none`, if the later ones ask a query or roll. */
typedef struct gathering {
    label none;
    place whole;   /* a bool, once one is needed: whether none has been `none` */
    bool hopeless; /* one is always `none` */
} gathering;
/* The label for the operand that comes next; end_operand comes after it. */
label begin_operand(writer *w, const gathering *all, bool effects_follow);
void end_operand(writer *w, gathering *all, label none);
void end_gathering(writer *w, const gathering *all);
bool have_effects(const expr *const *values, size_t count);
void write_operands(writer *w, const expr *value, place *places, label none);

/* Puts the arguments of an action or a query in place. */
void write_arguments(writer *w, uint32_t callee, const callee_decl *declared, const expr *const *values, label none);

/* The routine that is called in place of a large expression with several mentions; or 0. */
uint32_t shared_routine(writer *w, const expr *value, bool as_condition);

/* ---- conditions.c ---- */

/* Jumps if whether it holds is `when`. NULL holds. */
void write_branch(writer *w, const expr *condition, bool when, label to);
void write_branch_in_place(writer *w, const expr *condition, bool when, label to);
/* Whether it is of a kind that is written as jumps, and so is never `none`. */
bool is_test(const expr *value);
/* Jumps if whether the two are equal is `when`. */
void write_equal(writer *w, type of, place a, place b, bool when, label to);
/* The same against an expression; either may be `none`. */
void write_equal_to(writer *w, maybe a, const expr *b, bool when, label to);
void write_equal_maybes(writer *w, type of, maybe a, maybe b, label equal);
/* Jumps unless all hold. */
void require_all(writer *w, const expr_list *conditions, label otherwise);

/* ---- arithmetic.c ---- */

place write_operation(writer *w, const expr *value, label none);
place write_random(writer *w, const expr *value, label none);
void emit_less(writer *w, npc_type base, place a, place b, uint32_t test, bool when, label to);

/* ---- compounds.c ---- */

/* A record with a value for each field of the layout. `like` describes it, and its fields are the rows from `first`
 * on. It computes only the fields that have a bit in `only`, of the first 32. */
typedef struct record_plan {
    record_layout layout;
    uint32_t like, first;
    uint32_t only;
    bool effects_follow;
} record_plan;
place write_fields(writer *w, const record_plan *plan, const expr *const *values, gathering *all);

place write_record(writer *w, const expr *value, label none);
place write_list(writer *w, const expr *value, type as, label none);
/* A field of the record at that place. */
place read_member(writer *w, place record, uint32_t member, label none);
uint32_t member_row(writer *w, type record, const field *member);
void require_index(writer *w, place list, place index, label none);
place read_element(writer *w, place list, type of, place index, label none);
/* A value as an element of that type; only a string may not fit. */
place as_element(writer *w, place value, type element, label unfit);

/* A loop over a list that does not change. `next` goes on with the next element, and `end` comes after the loop. */
typedef struct list_walk {
    place index, element;
    label top, next, end;
} list_walk;
list_walk begin_list_walk(writer *w, place list, type of, label end);
void end_list_walk(writer *w, const list_walk *walk);

/* ---- searches.c ---- */

/* Searches have the cursors before it, two for each depth. An `assume` about a sense has no `strongest`. */
enum { CURSOR_OF_STRONGEST = NPC_MEMORY_CURSORS - 1, CURSOR_OF_ASSUMED = CURSOR_OF_STRONGEST };

place write_search(writer *w, const expr *value, label none);
place write_strongest(writer *w, const expr *value, label none);
place read_memory(writer *w, uint32_t cursor, const expr *value, label none);
/* A field of a payload, by `it` or `memory`. */
place read_payload(writer *w, npc_opcode op, uint32_t which, const expr *value, label none);
void write_remembers(writer *w, const expr *value, bool when, label to);
void write_contains(writer *w, const expr *value, bool when, label to);

#endif
