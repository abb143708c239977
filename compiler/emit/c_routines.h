/* A behavior's routines in generated C: all as rows for the interpreter, and those that run most often as functions too. */
#ifndef NPCC_C_ROUTINES_H
#define NPCC_C_ROUTINES_H

#include "emit/emitter.h"

/* The rows of the section `code`. */
void c_add_code(text *out, const npc_behavior *tables);

/* Defines the functions, and npcc_natives_NAME. False if the limit allows none. */
bool c_add_natives(const emitter *e, const char *name, const npc_behavior *tables);

/* ---- c_hot_routines.c ---- */

/* For each routine, what it does if it is to be a function, or else NULL. They have at most `limit` operations. */
const char **choose_hot_routines(arena *memory, const npc_behavior *tables, uint64_t limit);

#endif
