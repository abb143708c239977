/* The beginning of a behavior's time in a world, and the end of the world's. */
#include "../vm/think.h"
#include "../world/batch.h"
#include "../world/pools.h"

npc_result npc_register(npc_world *world, const npc_behavior *behavior) {
    return npc_pool_register(world, behavior, 0, false, &npc_usual_machine);
}

npc_result npc_reserve(npc_world *world, const npc_behavior *behavior, uint32_t count) {
    return npc_pool_register(world, behavior, count, true, &npc_usual_machine);
}

npc_result npc_world_destroy(npc_world *world) {
    if (!world) {
        return NPC_OK;
    }
    npc_result result = npc_require_idle(world, "destroy the world");
    if (result != NPC_OK) {
        return result;
    }
    world->closing = true;
    for (uint32_t i = 0; i < world->clock.high_water; i++) {
        if (world->slots[i].flags & NPC_SLOT_LIVE) {
            (void)npc_destroy(world, npc_handle_of(world, i));
        }
    }
    world->busy++;
    for (uint32_t i = world->provider_count; i-- > 0;) {
        if (world->providers[i]->is.destroy) {
            world->providers[i]->is.destroy(world->providers[i]->is.user);
        }
    }
    for (uint32_t i = world->attachment_count; i-- > 0;) {
        if (world->attachments[i].is.destroy) {
            world->attachments[i].is.destroy(world->attachments[i].is.user);
        }
    }
    if (world->tracer) {
        world->trace_hooks->release(world);
    }
    npc_pools_free(world);
    npc_batches_free(world);
    npc_world_free(world);
    return NPC_OK;
}
