/* Writes a valid .npc file from a seed, with states, transitions, tasks and schedules. */
#ifndef NPC_TESTS_RANDOM_BEHAVIOR_H
#define NPC_TESTS_RANDOM_BEHAVIOR_H

#include <stdint.h>

/* The text has one behavior, `subject`, and is the same on every platform. The caller frees it.
 *
 * It calls the action `mark(line)` so that a test can see what happened: with a state's first line
 * (which has its `when`s) when it is entered, with that number negated when it is left, and with
 * the line of a transition, a handler, an `if`, a wait or a named condition when it is passed. */
char *random_behavior(uint64_t seed);

/* The same with loops, `try`, live arguments, places, `changed`, records, lists, searches, layers, groups and promises.
 */
char *random_full_behavior(uint64_t seed);

/* Several of both sorts in one text, called `subject0` and so on. */
char *random_behaviors(uint64_t seed, uint32_t count);

/* How many seeds a property test tries: `usual`, or the environment's NPC_SEEDS. */
uint64_t random_seed_count(uint64_t usual);

#endif
