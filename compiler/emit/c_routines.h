/* A behavior's routines in generated C: all as rows for the interpreter, and those that run most often as functions
 * too. */
#ifndef NPCC_C_ROUTINES_H
#define NPCC_C_ROUTINES_H

#include "emit/emitter.h"

/* The rows of the section `code`. */
void c_add_code(text *out, const npc_behavior *tables);

/* Defines the functions, npcc_natives_NAME and npcc_native_leaves_NAME. False if the limit allows none. */
bool c_add_natives(const emitter *e, const char *name, const npc_behavior *tables);

/* ---- c_hot_routines.c ---- */

typedef struct hot_code {
    const char **purposes; /* for each routine, what it does if it is to be a function; or else NULL */
    bool *leaves;          /* for each leaf, whether it gets a think of its own */
} hot_code;

/* About `limit` operations of it. */
hot_code choose_hot_code(arena *memory, const npc_behavior *tables, uint64_t limit);

#endif
