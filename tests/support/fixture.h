/* Compiles .npc text in process, for tests. A mistake in the text fails the test and prints why. */
#ifndef NPC_TESTS_FIXTURE_H
#define NPC_TESTS_FIXTURE_H

#include "sema/model.h"

#include <npc/npc.h>

typedef struct fixture fixture;

/* An `import` is looked up in the project's behaviors/ folder. */
fixture *fixture_compile(const char *source);
void fixture_free(fixture *compiled);

const program *fixture_program(const fixture *compiled);

/* The tables of the behavior with that name; NULL names the last one in the text. */
const npc_behavior *fixture_behavior(fixture *compiled, const char *name);

/* An allocator that counts, and refuses the call whose number (from 1) is `fail_at`. */
typedef struct counted_memory {
    size_t calls, fail_at, live_blocks, live_bytes;
} counted_memory;

npc_allocator counted_allocator(counted_memory *memory);

/* The next of a seeded sequence, below `bound`. */
uint32_t seeded_below(uint64_t *seed, uint32_t bound);

#endif
