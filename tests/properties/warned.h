/* What the tests of warnings share. */
#ifndef NPC_TESTS_WARNED_H
#define NPC_TESTS_WARNED_H

#include "support/diagnostics.h"
#include "support/fixture.h"

/* The warnings live in `memory`. */
diagnostics warnings_of(const fixture *compiled, arena *memory);

void each_reported_livelock_happens_and_few_are_missed(void **unused);

#endif
