/* Hot reload: all agents of a behavior move to a new pool, which then takes the old one's place. */
#include "../step/deferred.h"
#include "../vm/think.h"
#include "../world/agents.h"
#include "../world/pools.h"
#include "capture.h"
#include "change.h"
#include "migrate_shared.h"

#include <npc/reload.h>

static const char replace_doing[] = "replace a behavior";

/* The keys that it writes are the fresh pool's alone, so nothing needs undoing. */
static npc_result replace_shared_keys(npc_change *change) {
    npc_journal journal = {{.allocator = change->world->desc.allocator}};
    uint32_t count = 0;
    const npc_saved_instance *instances = npc_capture_shared(change->world, change->old, &change->lasting, &count);
    npc_result result = change->lasting.failed
                            ? NPC_ERROR_MEMORY
                            : npc_migrate_shared(&change->migration, change->fresh, instances, count, &journal);
    npc_journal_close(&journal, false);
    return result == NPC_OK ? NPC_OK : npc_fail_memory(change->world, replace_doing);
}

/* While the agents move, the fresh pool stands at the end of the registry, so that the world is whole for any query.
 * Afterwards `fresh` holds the old one. */
static void replace_commit(npc_change *change) {
    npc_world *world = change->world;
    npc_pool *outside = change->fresh;
    npc_change_stop_tasks(change);
    if (world->tracer) {
        world->trace_hooks->forget(world, change->old->tables);
    }
    change->fresh = &world->pools[world->pool_count++];
    *change->fresh = *outside;
    npc_change_move(change);
    *outside = *change->old;
    *change->old = *change->fresh;
    world->pool_count--;
    uint16_t place = (uint16_t)(change->old - world->pools);
    for (uint32_t i = 0; i < world->clock.high_water; i++) {
        if ((world->slots[i].flags & NPC_SLOT_LIVE) && world->slots[i].pool == world->pool_count) {
            world->slots[i].pool = place;
        }
    }
    for (uint32_t i = 0; i < world->clock.high_water; i++) {
        if ((world->slots[i].flags & NPC_SLOT_LIVE) && world->slots[i].pool == place) {
            npc_agent_publish(world, i);
        }
    }
}

static npc_result replace_pool(npc_world *world, npc_pool *old, const npc_behavior *behavior,
                               const npc_replace_desc *desc) {
    npc_pool fresh;
    npc_result result = npc_pool_make(world, behavior, old->room, &npc_usual_machine, true, &fresh);
    if (result != NPC_OK) {
        return result;
    }
    npc_change change;
    npc_change_open(&change, world, old, &fresh, NPC_NO_INDEX, desc->report != NULL);
    world->busy++;
    result = replace_shared_keys(&change);
    result = result == NPC_OK ? npc_change_prepare(&change, desc->strict, replace_doing) : result;
    if (result == NPC_OK) {
        replace_commit(&change);
    }
    world->busy--;
    npc_change_close(&change, result, desc->report);
    npc_pool_free(world, &fresh);
    npc_do_deferred(world);
    return result;
}

static npc_result replace_fail_unknown(npc_world *world, const npc_behavior *behavior) {
    /* Tables of another version have no name that could be found. */
    npc_error error;
    npc_result result = behavior ? npc_verify(behavior, &error) : NPC_OK;
    return result == NPC_OK ? npc_fail_unregistered(world, behavior) : npc_fail(world, result, "%s", error.message);
}

npc_result npc_replace_sized(npc_world *world, const npc_behavior *behavior, const npc_replace_desc *desc,
                             size_t size) {
    npc_replace_desc full;
    bool known = npc_read_desc(&full, sizeof full, desc, size);
    if (full.report) {
        *full.report = NULL;
    }
    npc_result result = npc_require_idle(world, replace_doing);
    if (result != NPC_OK) {
        return result;
    }
    if (!known) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the npc_replace_desc is newer than this runtime");
    }
    if (!npc_pool_find(world, behavior)) {
        return replace_fail_unknown(world, behavior);
    }
    void *pools = world->pools;
    if (!npc_grow_array(world, &pools, world->pool_count, &world->pool_room, sizeof(npc_pool))) {
        return npc_fail_memory(world, replace_doing);
    }
    world->pools = pools;
    return replace_pool(world, npc_pool_find(world, behavior), behavior, &full);
}
