/* The running instances of batch providers. All providers share one set of arrays, sized for the most
 * that can run at once, and the gaps between their parts are shared out again when one fills up.
 * Each task knows its place within its provider's part, so a checkpoint gives the same order. */
#include "think.h"

static const size_t batch_item_size = sizeof(npc_entity) + sizeof(void *) + sizeof(uint32_t) + 1;

static uint64_t most_batched(const npc_kind *kind) {
    const npc_behavior *tables = kind->tables;
    uint64_t slots = 0;
    for (uint32_t i = 0; tables && i < tables->use_count; i++) {
        if (kind->uses[i].provision && kind->uses[i].provision->is.batch) {
            slots |= (uint64_t)1 << kind->uses[i].slot;
        }
    }
    uint64_t count = 0;
    for (; slots; slots &= slots - 1) {
        count++;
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
    for (uint32_t i = 0; i < world->provision_count; i++) {
        spare -= world->provisions[i]->batch_count;
    }
    uint32_t start = 0;
    for (uint32_t i = 0; i < world->provision_count; i++) {
        npc_provision *provision = world->provisions[i];
        provision->batch_room = provision->is.batch ? provision->batch_count + spare / batches->provider_count : 0;
        if (!keep_items || start < provision->batch_start) {
            move_items(batches, start, batches, provision->batch_start, keep_items ? provision->batch_count : 0);
            provision->batch_start = start;
        }
        start += provision->batch_room;
    }
    for (uint32_t i = world->provision_count; i-- > 0;) {
        npc_provision *provision = world->provisions[i];
        start -= provision->batch_room;
        if (start > provision->batch_start) {
            move_items(batches, start, batches, provision->batch_start, provision->batch_count);
            provision->batch_start = start;
        }
    }
}

void npc_batches_lay_out(npc_world *world) {
    share_room(world, false);
}

void npc_batches_free(npc_world *world) {
    npc_release(world, world->batches.entities, world->batches.room * batch_item_size);
}

static uint64_t room_needed(const npc_world *world, const npc_kind *extra) {
    uint64_t by_pools = 0;
    uint64_t most = 0;
    for (uint32_t i = 0; i < world->kind_count + (extra != NULL); i++) {
        const npc_kind *kind = i < world->kind_count ? &world->kinds[i] : extra;
        uint64_t count = most_batched(kind);
        by_pools += count * kind->room;
        most = count > most ? count : most;
    }
    uint64_t by_world = most * world->desc.max_agents;
    return by_pools < by_world ? by_pools : by_world;
}

npc_result npc_batches_reserve(npc_world *world, const npc_kind *extra) {
    uint32_t providers = 0;
    for (uint32_t i = 0; i < world->provision_count; i++) {
        providers += world->provisions[i]->is.batch != NULL;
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

static npc_task_slot *owning_task(const npc_world *world, uint32_t owner) {
    const npc_slot *slot = &world->slots[owner / 64];
    const npc_kind *kind = npc_kind_of(world, slot);
    return &npc_row_tasks(&kind->layout, npc_head_at(kind, slot->place))[owner % 64];
}

static const npc_bound *bound_of_task(const npc_world *world, uint32_t index, const npc_task_slot *task) {
    return &npc_kind_of(world, &world->slots[index])->uses[task->use];
}

static void write_item(npc_world *world, uint32_t index, const npc_task_slot *task) {
    const npc_slot *slot = &world->slots[index];
    const npc_bound *bound = bound_of_task(world, index, task);
    uint32_t at = bound->provision->batch_start + (uint32_t)task->since;
    world->batches.entities[at] = slot->entity;
    world->batches.data[at] = bound->args + (size_t)slot->place * 8;
    world->batches.owners[at] = index * 64 + bound->slot;
}

NPC_OUT_OF_LINE void npc_batch_join(npc_world *world, uint32_t index, npc_task_slot *task) {
    npc_provision *provision = bound_of_task(world, index, task)->provision;
    if (provision->batch_count == provision->batch_room) {
        share_room(world, true);
    }
    task->status = NPC_TASK_BATCHED;
    task->since = provision->batch_count++;
    write_item(world, index, task);
}

NPC_OUT_OF_LINE void npc_batch_leave(npc_world *world, uint32_t index, npc_task_slot *task) {
    npc_batches *batches = &world->batches;
    npc_provision *provision = bound_of_task(world, index, task)->provision;
    uint32_t at = provision->batch_start + (uint32_t)task->since;
    uint32_t last = provision->batch_start + --provision->batch_count;
    batches->entities[at] = batches->entities[last];
    batches->data[at] = batches->data[last];
    batches->owners[at] = batches->owners[last];
    owning_task(world, batches->owners[at])->since = task->since;
    task->since = 0;
}

static void for_each_batched(npc_world *world, void (*visit)(npc_world *, uint32_t, const npc_task_slot *)) {
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        const npc_slot *slot = &world->slots[index];
        if ((slot->flags & (NPC_SLOT_LIVE | NPC_SLOT_PAUSED)) != NPC_SLOT_LIVE) {
            continue;
        }
        const npc_task_slot *tasks = owning_task(world, index * 64);
        for (uint32_t i = 0; i < npc_kind_of(world, slot)->tables->head.task_slots; i++) {
            if (tasks[i].status == NPC_TASK_BATCHED) {
                visit(world, index, &tasks[i]);
            }
        }
    }
}

static void count_item(npc_world *world, uint32_t index, const npc_task_slot *task) {
    bound_of_task(world, index, task)->provision->batch_count++;
}

void npc_batches_rebuild(npc_world *world) {
    if (world->batches.provider_count == 0) {
        return;
    }
    for (uint32_t i = 0; i < world->provision_count; i++) {
        world->provisions[i]->batch_count = 0;
    }
    for_each_batched(world, count_item);
    share_room(world, false);
    for_each_batched(world, write_item);
}

npc_task npc_batch_task(const npc_batch *batch, size_t index) {
    if (!batch || index >= batch->count) {
        return (npc_task){{0, 0}, 0};
    }
    const npc_world *world = batch->world;
    uint32_t owner = world->batches.owners[(size_t)(batch->entities - world->batches.entities) + index];
    return (npc_task){npc_handle_of(world, owner / 64), owning_task(world, owner)->serial};
}

enum { RESULTS_AT_ONCE = 512 };

/* The finishes become chores, which change the arrays only after the pass over them. */
static void collect_result(const npc_batch *batch, size_t index) {
    npc_task task = npc_batch_task(batch, index);
    if (npc_task_running(batch->world, task)) {
        (void)npc_task_finish(batch->world, task, batch->results[index] == NPC_SUCCEEDED ? NPC_SUCCEEDED : NPC_FAILED);
    }
    batch->results[index] = NPC_RUNNING;
}

static void collect_results(const npc_batch *batch) {
    static const uint8_t all_running[RESULTS_AT_ONCE] = {0};
    for (size_t first = 0; first < batch->count; first += RESULTS_AT_ONCE) {
        size_t count = batch->count - first < RESULTS_AT_ONCE ? batch->count - first : RESULTS_AT_ONCE;
        if (memcmp(batch->results + first, all_running, count) == 0) {
            continue;
        }
        for (size_t i = first; i < first + count; i++) {
            if (batch->results[i] != NPC_RUNNING) {
                collect_result(batch, i);
            }
        }
    }
}

void npc_batches_tick(npc_world *world) {
    const npc_batches *batches = &world->batches;
    for (uint32_t i = 0; i < world->provision_count; i++) {
        const npc_provision *provision = world->provisions[i];
        if (provision->batch_count == 0) {
            continue;
        }
        npc_batch batch = {.world = world,
                           .binding = &provision->binding,
                           .count = provision->batch_count,
                           .entities = batches->entities + provision->batch_start,
                           .data = batches->data + provision->batch_start,
                           .state_offset = provision->state_offset,
                           .results = batches->results,
                           .elapsed = world->step_elapsed,
                           .dt = world->step_dt};
        provision->is.batch(&batch);
        collect_results(&batch);
        npc_do_chores(world);
    }
}
