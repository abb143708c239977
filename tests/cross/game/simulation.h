/* One scripted simulation, whose result must be the same on every platform. */
#ifndef NPC_TESTS_SIMULATION_H
#define NPC_TESTS_SIMULATION_H

#include "crowd.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/archive.h>
#endif

typedef struct simulation_result {
    uint64_t history;  /* of the world's hash after each step, and of every call that the game got */
    uint64_t world;    /* the hash at the end */
    uint64_t restored; /* of a world that was restored from the archive and went on */
    uint32_t moves, strikes;
    npc_saved archive; /* the caller frees it */
} simulation_result;

/* Ends the program if a call fails. It has no globals, so threads may run it side by side.
 * With `interpret`, the generated C is not run. */
simulation_result simulate(bool interpret);

uint64_t hash_bytes(const void *bytes, size_t size);

#endif
