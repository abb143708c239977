/* The guard compiled from workload.npc and driven through the public API. */
#ifndef NPC_BENCH_OURS_H
#define NPC_BENCH_OURS_H

#include <npc/npc.h>

typedef struct npc_crowd {
    npc_world *world;
    npc_agent *agents;
    size_t bytes, allocations; /* of the world: live, and ever */
} npc_crowd;                   /* what by_npc and by_npc_batch create */

#endif
