/* The running instances of batch providers. All providers share one set of arrays, sized for the most
 * that can run at once, and the gaps between their parts are shared out again when one fills up.
 * Each task knows its place within its provider's part, so a checkpoint gives the same order. */
#include "batch.h"

static const size_t batch_item_size = sizeof(npc_entity) + sizeof(void *) + sizeof(uint32_t) + 1;

static uint64_t most_batched(const npc_pool *pool) {
    bool batched[NPC_MAX_TASK_SLOTS] = {0};
    uint64_t count = 0;
    for (uint32_t i = 0; pool->tables && i < pool->tables->use_count; i++) {
        const npc_call_site *site = &pool->uses[i];
        if (site->entry && site->entry->is.batch && !batched[site->slot]) {
            batched[site->slot] = true;
            count++;
        }
    }
    return count;
}

static void move_items(const npc_batches *to, uint32_t at, const npc_batches *from, uint32_t start, uint32_t count) {
    if (count > 0) {
        memmove(to->entities + at, from->entities + start, count * sizeof *to->entities);
        memmove(to->data + at, from->data + start, count * sizeof *to->data);
        memmove(to->owners + at, from->owners + start, count * sizeof *to->owners);
    }
}

/* Gives every provider the same gap after its items, and with `keep_items` moves them along. */
NPC_OUT_OF_LINE static void share_room(npc_world *world, bool keep_items) {
    npc_batches *batches = &world->batches;
    uint32_t spare = batches->room;
    for (uint32_t i = 0; i < world->provider_count; i++) {
        spare -= world->providers[i]->batch_count;
    }
    uint32_t start = 0;
    for (uint32_t i = 0; i < world->provider_count; i++) {
        npc_provider_entry *entry = world->providers[i];
        entry->batch_room = entry->is.batch ? entry->batch_count + spare / batches->provider_count : 0;
        if (!keep_items || start < entry->batch_start) {
            move_items(batches, start, batches, entry->batch_start, keep_items ? entry->batch_count : 0);
            entry->batch_start = start;
        }
        start += entry->batch_room;
    }
    for (uint32_t i = world->provider_count; i-- > 0;) {
        npc_provider_entry *entry = world->providers[i];
        start -= entry->batch_room;
        if (start > entry->batch_start) {
            move_items(batches, start, batches, entry->batch_start, entry->batch_count);
            entry->batch_start = start;
        }
    }
}

void npc_batches_free(npc_world *world) {
    npc_release(world, world->batches.entities, world->batches.room * batch_item_size);
}

static uint64_t room_needed(const npc_world *world, const npc_pool *extra) {
    uint64_t by_pools = 0;
    uint64_t most = 0;
    for (uint32_t i = 0; i < world->pool_count + (extra != NULL); i++) {
        const npc_pool *pool = i < world->pool_count ? &world->pools[i] : extra;
        uint64_t count = most_batched(pool);
        by_pools += count * pool->room;
        most = count > most ? count : most;
    }
    uint64_t by_world = most * world->desc.max_agents;
    return by_pools < by_world ? by_pools : by_world;
}

npc_result npc_batches_reserve(npc_world *world, const npc_pool *extra) {
    uint32_t providers = 0;
    for (uint32_t i = 0; i < world->provider_count; i++) {
        providers += world->providers[i]->is.batch != NULL;
    }
    if (providers == 0) {
        return NPC_OK;
    }
    uint64_t room = room_needed(world, extra);
    room += room / 32 + 2 * (uint64_t)providers;
    if (room > world->batches.room) {
        npc_batches larger = {.entities = npc_allocate(world, (size_t)room, batch_item_size), .room = (uint32_t)room};
        if (!larger.entities) {
            return npc_fail_memory(world, "list the tasks of batch providers");
        }
        larger.data = (void **)(void *)(larger.entities + room);
        larger.owners = (uint32_t *)(void *)(larger.data + room);
        larger.results = (uint8_t *)(larger.owners + room);
        memset(larger.results, 0, (size_t)room);
        move_items(&larger, 0, &world->batches, 0, world->batches.room);
        npc_batches_free(world);
        world->batches = larger;
    }
    world->batches.provider_count = providers;
    return NPC_OK;
}

npc_task_slot *npc_batch_owner(const npc_world *world, uint32_t owner) {
    const npc_slot *slot = &world->slots[owner / NPC_MAX_TASK_SLOTS];
    const npc_pool *pool = npc_pool_of(world, slot);
    return &npc_row_tasks(pool->tables, npc_row_of(pool, slot))[owner % NPC_MAX_TASK_SLOTS];
}

static const npc_call_site *site_of_task(const npc_world *world, uint32_t index, const npc_task_slot *task) {
    return &npc_pool_of(world, &world->slots[index])->uses[task->use];
}

static void write_item(npc_world *world, uint32_t index, const npc_task_slot *task) {
    const npc_call_site *site = site_of_task(world, index, task);
    uint32_t at = site->entry->batch_start + (uint32_t)task->since;
    world->batches.entities[at] = world->slots[index].entity;
    world->batches.data[at] = npc_row_at(npc_subject_at(world, index).row, site->args_at);
    world->batches.owners[at] = index * NPC_MAX_TASK_SLOTS + site->slot;
}

NPC_OUT_OF_LINE void npc_batch_join(npc_world *world, uint32_t index, npc_task_slot *task) {
    npc_provider_entry *entry = site_of_task(world, index, task)->entry;
    if (entry->batch_count == entry->batch_room) {
        share_room(world, true);
    }
    task->status = NPC_TASK_BATCHED;
    task->since = entry->batch_count++;
    write_item(world, index, task);
}

NPC_OUT_OF_LINE void npc_batch_leave(npc_world *world, uint32_t index, npc_task_slot *task) {
    npc_batches *batches = &world->batches;
    npc_provider_entry *entry = site_of_task(world, index, task)->entry;
    uint32_t at = entry->batch_start + (uint32_t)task->since;
    uint32_t last = entry->batch_start + --entry->batch_count;
    batches->entities[at] = batches->entities[last];
    batches->data[at] = batches->data[last];
    batches->owners[at] = batches->owners[last];
    npc_batch_owner(world, batches->owners[at])->since = task->since;
    task->since = 0;
}

typedef void (*batched_visitor)(npc_world *world, uint32_t index, const npc_task_slot *task);

static void for_each_batched(npc_world *world, uint32_t first, uint32_t end, batched_visitor visit) {
    for (uint32_t index = first; index < end; index++) {
        const npc_slot *slot = &world->slots[index];
        if ((slot->flags & (NPC_SLOT_LIVE | NPC_SLOT_PAUSED)) != NPC_SLOT_LIVE) {
            continue;
        }
        const npc_task_slot *tasks = npc_batch_owner(world, index * NPC_MAX_TASK_SLOTS);
        for (uint32_t i = 0; i < npc_pool_of(world, slot)->tables->head.task_slots; i++) {
            if (tasks[i].status == NPC_TASK_BATCHED) {
                visit(world, index, &tasks[i]);
            }
        }
    }
}

void npc_batches_follow(npc_world *world, uint32_t index) {
    for_each_batched(world, index, index + 1, write_item);
}

static void count_item(npc_world *world, uint32_t index, const npc_task_slot *task) {
    site_of_task(world, index, task)->entry->batch_count++;
}

void npc_batches_rebuild(npc_world *world) {
    if (world->batches.provider_count == 0) {
        return;
    }
    for (uint32_t i = 0; i < world->provider_count; i++) {
        world->providers[i]->batch_count = 0;
    }
    for_each_batched(world, 0, world->clock.high_water, count_item);
    share_room(world, false);
    for_each_batched(world, 0, world->clock.high_water, write_item);
}

npc_task npc_batch_task(const npc_batch *batch, size_t index) {
    if (!batch || index >= batch->count) {
        return (npc_task){{0, 0}, 0};
    }
    const npc_world *world = batch->world;
    uint32_t owner = world->batches.owners[(size_t)(batch->entities - world->batches.entities) + index];
    return (npc_task){npc_handle_of(world, owner / NPC_MAX_TASK_SLOTS), npc_batch_owner(world, owner)->serial};
}
