/* A world whose allocations are counted, and its agents. Any error ends the benchmark. */
#ifndef NPC_BENCH_CROWD_H
#define NPC_BENCH_CROWD_H

#include "support.h"

#include <npc/npc.h>

typedef struct npc_crowd {
    npc_world *world;
    npc_agent *agents;         /* room for max_agents */
    size_t bytes, allocations; /* of the world: live, and ever */
} npc_crowd;

npc_crowd *crowd_create(npc_world_desc desc);
void crowd_destroy(void *crowd);

static inline void crowd_require(const npc_crowd *crowd, npc_result result) {
    if (result != NPC_OK) {
        bench_require(false, npc_world_error(crowd->world));
    }
}

/* At 60 Hz. */
static inline void crowd_step(const npc_crowd *crowd) {
    crowd_require(crowd, npc_step(crowd->world, &(npc_step_desc){.dt = 1.0 / 60}, NULL));
}

#endif
