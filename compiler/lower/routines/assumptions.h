/* The checks of `assume`, which only a world with check_promises runs. */
#ifndef NPCC_ROUTINES_ASSUMPTIONS_H
#define NPCC_ROUTINES_ASSUMPTIONS_H

#include "lower/routines/expressions.h"

/* A routine for the end of a think, about the keys, the memories and the signals that it took; or 0. */
uint32_t write_assumptions(builder *build);

/* Comes right after a query was asked. */
void write_answer_check(writer *w, const callee_decl *query, const maybe *arguments, maybe answer);

#endif
