/* Judges an `assume` before a line is played, so that few are played in vain. The runtime has the last word. */
#ifndef NPCC_ASSUMED_H
#define NPCC_ASSUMED_H

#include "tools/explorer/values.h"

typedef struct known_values {
    arena *memory;
    const field_list *fields; /* of a payload, or a query's answer alone; or NULL */
    const npc_value *values;
    bool (*read_key)(const void *user, const field *key, npc_value *value); /* or NULL */
    const void *user;
} known_values;

/* How many of the conditions, and of the operands of their `&&`s, are sure to be false. */
size_t assumptions_broken(const expr_list *conditions, const known_values *known);

/* A key's default. */
npc_value assumed_default(arena *memory, const field *key);

#endif
