/* The values that a test holds on to, records and lists too. */
#ifndef NPCC_VALUES_H
#define NPCC_VALUES_H

#include <npc/npc.h>

#include "sema/model.h"

/* For an expression that is_constant. */
npc_value value_of_constant(arena *memory, const expr *constant);

/* A copy that no longer points into a world. */
npc_value value_kept(arena *memory, npc_value value);

/* They borrow the items. */
npc_value value_of_elements(arena *memory, const npc_value *elements, size_t count);
npc_value value_of_fields(arena *memory, const npc_named_value *fields, size_t count);

/* The language's `==`, which here also takes lists. */
bool values_match(npc_value one, npc_value other);

#endif
