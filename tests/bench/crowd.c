#include "crowd.h"

#include <stdlib.h>

static void *allocate(void *user, size_t size) {
    npc_crowd *crowd = user;
    crowd->bytes += size;
    crowd->allocations++;
    return malloc(size);
}

static void release(void *user, void *block, size_t size) {
    ((npc_crowd *)user)->bytes -= size;
    free(block);
}

npc_crowd *crowd_create(npc_world_desc desc) {
    npc_crowd *crowd = bench_zeroed(1, sizeof *crowd);
    desc.allocator = (npc_allocator){allocate, release, crowd};
    crowd->agents = bench_zeroed(desc.max_agents, sizeof(npc_agent));
    crowd_require(crowd, npc_world_create(&desc, &crowd->world));
    return crowd;
}

void crowd_destroy(void *crowd) {
    npc_crowd *ending = crowd;
    (void)npc_world_destroy(ending->world);
    free(ending->agents);
    free(ending);
}
