/* Which states and transitions the tests of a run have reached, over all of its files. */
#ifndef NPCC_COVERAGE_H
#define NPCC_COVERAGE_H

#include "tools/scenario/scenario.h"

#include "lower/lower.h"

/* It keeps copies of all that it needs in `memory`, so it outlives the compilations. */
coverage *coverage_new(arena *memory);

/* Makes a behavior count, even if no test is for it. */
void coverage_add(coverage *reached, const behavior *subject);

/* Takes in a trace of the behavior, which was recorded with these tables. */
void coverage_read(coverage *reached, const behavior *subject, const lowered *built, const void *trace, size_t size);

void coverage_print(const coverage *reached, text *out);

#endif
