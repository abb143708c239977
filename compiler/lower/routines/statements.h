/* Statements as code. */
#ifndef NPCC_ROUTINES_STATEMENTS_H
#define NPCC_ROUTINES_STATEMENTS_H

#include "lower/routines/expressions.h"

/* One that holds no others, and takes no time. */
void write_simple_statement(writer *w, const statement *step);

/* ---- steps.c ---- */

void write_block(writer *w, const block *body);
/* Fills in the leaf's schedule, steps and variables. */
void write_schedule(builder *build, npc_leaf_row *leaf);

/* Jumps if whether the trigger's condition holds is `when`. A signal is `it` from here on. */
void write_trigger_condition(writer *w, uint32_t trigger_row, bool when, label to);

#endif
