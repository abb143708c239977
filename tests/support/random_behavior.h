/* Writes a valid .npc file from a seed, with all that sections 4 to 7 of the language have. */
#ifndef NPC_TESTS_RANDOM_BEHAVIOR_H
#define NPC_TESTS_RANDOM_BEHAVIOR_H

#include <stdint.h>

/* The text has one behavior, `subject`, and is the same on every platform. The caller frees it.
 *
 * It calls the action `mark(line)` so that a test can see what happened: with a state's first line
 * (which has its `when`s) when it is entered, with that number negated when it is left, and with
 * the line of a transition, a handler, an `if`, a wait or a named condition when it is passed. */
char *random_behavior(uint64_t seed);

/* How many seeds a property test tries: `usual`, or the environment's NPC_SEEDS. */
uint64_t random_seed_count(uint64_t usual);

#endif
