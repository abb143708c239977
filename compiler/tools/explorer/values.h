/* The values that the explorer gives a behavior. None is ever changed, so they share their parts. */
#ifndef NPCC_EXPLORER_VALUES_H
#define NPCC_EXPLORER_VALUES_H

/* First, since its parameters would shadow the names of the model. */
#include <npc/think_operations.h>

#include "sema/model.h"
#include "support/text.h"

typedef LIST(npc_value) value_list;

/* Both keep `items`. A record has one for each field, in written order. */
npc_value value_of_list(arena *memory, const npc_value *items, size_t count);
npc_value value_of_record(arena *memory, const record_decl *record, const npc_value *items);

/* With its fields and elements. Strings are the program's, and are not copied. */
npc_value value_copy(arena *memory, npc_value value);

/* What a query without a stub answers. */
npc_value value_zero_of(arena *memory, type of);

bool value_equals(npc_value a, npc_value b);

/* Whether a value that is no record or list can stand there. */
bool value_fits(npc_value value, type of);

/* The numbers in a value are its ints, floats, durations in nanoseconds, entities and coordinates, at any depth. */
typedef struct value_number {
    double amount;
    npc_type base;
} value_number;

size_t value_number_count(npc_value value);
value_number value_number_at(npc_value value, size_t index);

/* Both take the nearest amount that the type has and a test can spell. */
npc_value value_of_number(npc_type base, double amount);
npc_value value_with_number(arena *memory, npc_value value, size_t index, double amount);

/* As an expression of the language. */
void value_spell(npc_value value, type of, text *out);

#endif
