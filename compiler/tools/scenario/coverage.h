/* Which states and transitions the tests of a run have reached, over all of its files. */
#ifndef NPCC_COVERAGE_H
#define NPCC_COVERAGE_H

#include "tools/scenario/scenario.h"

#include "lower/lower.h"

#include <npc/trace.h>

typedef struct covered_behavior covered_behavior;

/* It keeps copies of all that it needs in `memory`, so it outlives the compilations. */
coverage *coverage_new(arena *memory);

/* Makes a behavior count, even if no test is for it. Adding it again gives the same. */
covered_behavior *coverage_add(coverage *reached, const behavior *subject);

/* The leaf is active, and so are the states above it. */
void coverage_reach(covered_behavior *covered, const state *leaf);

/* Takes in a record about an agent of the behavior, which ran with these tables. */
void coverage_read(covered_behavior *covered, const behavior *subject, const lowered *built,
                   const npc_trace_record *record);

bool coverage_has_state(const covered_behavior *covered, const state *subject);
bool coverage_has_transition(const covered_behavior *covered, const state *owner, size_t which);

void coverage_print(const coverage *reached, text *out);

#endif
