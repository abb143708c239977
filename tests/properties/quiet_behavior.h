/* Writes random state machines that mostly call nothing as they move, so that their agents are steady. */
#ifndef NPC_TESTS_QUIET_BEHAVIOR_H
#define NPC_TESTS_QUIET_BEHAVIOR_H

#include "support/arena.h"

#include <stdint.h>

/* The text has one behavior. It fits random_play.h, with providers for the tasks `hum`, `rest`, `swarm`,
 * `tally`, `greet` and `wave` besides. */
const char *quiet_behavior(arena *memory, uint64_t seed);

#endif
