#include "checkpoint_contents.h"

#include "../world/agents.h"
#include "../world/batch.h"
#include "../world/entities.h"
#include "../world/groups.h"
#include "../world/inbox.h"
#include "../world/memories.h"

/* What an agent has outside its row and its groups. The usual values are zeros. */
typedef struct contents_slot {
    npc_slot slot;                 /* its `row` is the agent's index times 2, plus 1 if it is awake */
    int64_t timer_due, expiry_due; /* the bits in which they differ from NPC_NEVER */
} contents_slot;

/* ---- Free slots, in runs of neighbours that have one generation ---- */

static void contents_save_free_slots(npc_walk *walk, const npc_world *world) {
    for (uint32_t link = world->clock.free_slot; link;) {
        uint32_t first = link - 1;
        uint32_t generation = world->slots[first].generation;
        bool falls = world->slots[first].row == first;
        uint32_t count = 0;
        while (link && link - 1 == (falls ? first - count : first + count) &&
               world->slots[link - 1].generation == generation) {
            link = world->slots[link - 1].row;
            count++;
        }
        (void)npc_walk_number(walk, first);
        (void)npc_walk_number(walk, count * 2 + falls);
        (void)npc_walk_number(walk, generation - world->clock.first_generation);
    }
}

static void contents_load_free_slots(npc_walk *walk, npc_world *world) {
    uint32_t *link = &world->clock.free_slot;
    for (uint32_t left = world->clock.high_water - world->clock.live; left > 0;) {
        uint32_t first = npc_walk_number(walk, 0);
        uint32_t run = npc_walk_number(walk, 0);
        uint32_t generation = npc_walk_number(walk, 0) + world->clock.first_generation;
        for (uint32_t i = 0; i < run / 2; i++, left--) {
            uint32_t index = run % 2 ? first - i : first + i;
            world->slots[index].generation = generation;
            *link = index + 1;
            link = &world->slots[index].row;
        }
    }
}

/* ---- Groups ---- */

static size_t contents_bitset_size(const npc_world *world) {
    size_t words = npc_bitset_words(world->desc.max_agents);
    return (words + npc_bitset_words(words)) * sizeof(uint64_t);
}

static void contents_group(npc_walk *walk, const npc_world *world, npc_group *group) {
    uint32_t *counts[] = {&group->high_water, &group->free_instance, &group->instance_count};
    for (size_t i = 0; i < 3; i++) {
        npc_walk_plain(walk, counts[i], sizeof(uint32_t));
    }
    npc_walk_packed(walk, group->instances, group->high_water * sizeof *group->instances);
    npc_walk_packed(walk, group->by_id, ((size_t)group->id_mask + 1) * sizeof *group->by_id);
    for (const npc_column *column = group->columns; column; column = column->next) {
        npc_walk_packed(walk, column->watchers.words, contents_bitset_size(world));
        npc_walk_packed(walk, column->holders.words, column->tokens ? contents_bitset_size(world) : 0);
        for (uint32_t i = 0; i < npc_instance_end(group); i++) {
            npc_walk_packed(walk, npc_column_value(column, i), npc_instance_in_use(group, i) ? column->stride : 0);
        }
    }
}

static size_t contents_group_bound(const npc_world *world, const npc_group *group) {
    size_t instances = group->global ? 1 : world->desc.max_instances;
    size_t bytes = 3 * sizeof(uint32_t) + npc_packed_bound(instances * sizeof *group->instances) +
                   npc_packed_bound(((size_t)group->id_mask + 1) * sizeof *group->by_id);
    for (const npc_column *column = group->columns; column; column = column->next) {
        bytes += 2 * npc_packed_bound(contents_bitset_size(world)) + instances * npc_packed_bound(column->stride);
    }
    return bytes;
}

/* All that is neither a slot's nor an agent's. */
static void contents_shared(npc_walk *walk, const npc_world *world) {
    for (npc_group *group = world->groups; group; group = group->next) {
        contents_group(walk, world, group);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        npc_walk_packed(walk, world->attachments[i].block, world->attachments[i].is.size);
    }
}

/* ---- Agents ---- */

static void contents_memberships(npc_walk *walk, const npc_world *world, const npc_pool *pool, uint32_t index) {
    for (uint32_t i = 0; i < pool->tables->group_count; i++) {
        if (!pool->groups[i]->global) {
            npc_walk_plain(walk, &pool->groups[i]->members[index], sizeof(npc_membership_links));
        }
    }
    for (uint32_t i = 0; i < npc_column_count(pool->tables); i++) {
        const npc_column *column = pool->columns[i];
        uint32_t number = npc_instance_number(world, column->group, index);
        npc_walk_packed(walk, npc_column_value(column, number),
                        number >= world->desc.max_instances ? column->stride : 0);
    }
}

/* What follows the npc_row, and the agent's other parts but its cells. */
static void contents_parts(npc_walk *walk, const npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    const npc_pool *pool = npc_pool_of(world, slot);
    npc_walk_packed(walk, npc_row_of(pool, slot) + 1, npc_row_size(pool->tables) - sizeof(npc_row));
    if (slot->flags & NPC_SLOT_INTERVAL) {
        npc_walk_plain(walk, &world->intervals[index], sizeof(npc_interval));
    }
    contents_memberships(walk, world, pool, index);
}

/* A link is saved only as whether there is one. */
static void contents_save_cells(npc_walk *walk, const npc_pool *pool, const npc_row *row) {
    for (uint32_t link = row->memories; link;) {
        npc_memory *memory = npc_memory_at(pool->memory_cells, link);
        npc_memory head = *memory;
        link = head.next;
        head.next = head.cell.next = 0;
        npc_walk_plain(walk, &head, sizeof head);
        npc_walk_packed(walk, npc_memory_payload(memory), npc_payload_size(pool->tables, &head.cell));
    }
    for (uint32_t link = row->inbox; link;) {
        npc_cell *cell = npc_cell_at(pool, link);
        npc_cell head = *cell;
        link = head.next;
        head.next = link != 0;
        npc_walk_plain(walk, &head, sizeof head);
        npc_walk_packed(walk, npc_payload_of(cell),
                        head.event == NPC_ON_PERCEPTION ? sizeof(npc_entity) : npc_payload_size(pool->tables, cell));
    }
}

static uint32_t contents_load_signal(npc_walk *walk, npc_subject agent, npc_cell head) {
    const npc_pool *pool = agent.pool;
    if (head.event == NPC_ON_PERCEPTION) {
        npc_entity subject = 0;
        npc_walk_packed(walk, &subject, sizeof subject);
        return *npc_memory_link(pool, agent.row, head.index, subject);
    }
    bool forgotten = head.event == NPC_ON_FORGOTTEN;
    uint32_t link = npc_store_take(forgotten ? pool->memory_cells : pool->signal_cells) * 2 + forgotten;
    npc_cell *cell = npc_cell_at(pool, link);
    *cell = head;
    npc_walk_packed(walk, npc_payload_of(cell), npc_payload_size(pool->tables, cell));
    agent.world->memories_held += forgotten;
    return link;
}

static void contents_load_cells(npc_walk *walk, npc_subject agent) {
    npc_row *row = agent.row;
    uint32_t *link = &row->memories;
    for (uint32_t i = 0; i < row->memory_count; i++) {
        *link = npc_store_take(agent.pool->memory_cells) * 2 + 1;
        npc_memory *memory = npc_memory_at(agent.pool->memory_cells, *link);
        npc_walk_plain(walk, memory, sizeof *memory);
        npc_walk_packed(walk, npc_memory_payload(memory), npc_payload_size(agent.pool->tables, &memory->cell));
        link = &memory->next;
    }
    npc_cell head = {.next = row->inbox};
    row->inbox = 0;
    while (head.next) {
        npc_walk_plain(walk, &head, sizeof head);
        uint32_t loaded = contents_load_signal(walk, agent, head);
        npc_inbox_append(agent.pool, row, loaded, npc_cell_at(agent.pool, loaded));
    }
    agent.world->memories_held += row->memory_count;
    agent.world->signals_held += row->declared_count;
}

static void contents_save_agent(npc_walk *walk, const npc_world *world, uint32_t index) {
    const npc_slot *slot = &world->slots[index];
    const npc_pool *pool = npc_pool_of(world, slot);
    const npc_row *row = npc_row_of(pool, slot);
    contents_slot outside = {*slot, npc_wheel_due(&world->timers, index) ^ NPC_NEVER,
                             world->expiries.alarms ? npc_wheel_due(&world->expiries, index) ^ NPC_NEVER : 0};
    outside.slot.row = index * 2 + npc_bitset_has(&world->awake, index);
    npc_row head = *row;
    head.inbox = head.inbox != 0;
    head.inbox_last = head.memories = 0;
    npc_walk_packed(walk, &outside, sizeof outside);
    npc_walk_packed(walk, &head, sizeof head);
    contents_parts(walk, world, index);
    contents_save_cells(walk, pool, row);
}

static void contents_load_agent(npc_walk *walk, npc_world *world) {
    contents_slot outside;
    npc_walk_packed(walk, &outside, sizeof outside);
    uint32_t index = outside.slot.row / 2;
    world->slots[index] = outside.slot;
    world->slots[index].row = npc_store_take(npc_pool_of(world, &outside.slot)->rows);
    if (outside.slot.row % 2) {
        npc_bitset_add(&world->awake, index);
    }
    if (outside.timer_due) {
        npc_wheel_set(&world->timers, index, outside.timer_due ^ NPC_NEVER);
    }
    if (outside.expiry_due && world->expiries.alarms) {
        npc_wheel_set(&world->expiries, index, outside.expiry_due ^ NPC_NEVER);
    }
    npc_subject agent = npc_subject_at(world, index);
    npc_walk_packed(walk, agent.row, sizeof *agent.row);
    contents_parts(walk, world, index);
    contents_load_cells(walk, agent);
}

static size_t contents_agent_bound(const npc_world *world, const npc_pool *pool) {
    const npc_behavior *tables = pool->tables;
    size_t bytes = npc_packed_bound(sizeof(contents_slot)) + npc_packed_bound(sizeof(npc_row)) + sizeof(npc_interval) +
                   tables->group_count * sizeof(npc_membership_links);
    for (uint32_t kind = 0; kind < NPC_STORE_KINDS; kind++) {
        bytes += npc_packed_bound(npc_block_size(tables, kind)) * npc_blocks_needed(tables, &world->desc, kind);
    }
    for (uint32_t i = 0; i < npc_column_count(tables); i++) {
        bytes += pool->columns[i]->group->global ? 0 : npc_packed_bound(pool->columns[i]->stride);
    }
    size_t updates = tables->sense_count ? world->desc.max_memories : 0;
    return bytes + updates * (sizeof(npc_cell) + npc_packed_bound(sizeof(npc_entity)));
}

/* ---- A world ---- */

void npc_contents_save(npc_walk *walk, const npc_world *world) {
    contents_save_free_slots(walk, world);
    contents_shared(walk, world);
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        if (world->slots[index].flags & NPC_SLOT_LIVE) {
            contents_save_agent(walk, world, index);
        }
    }
}

static void contents_clear(npc_world *world, const npc_clock *clock) {
    for (npc_group *group = world->groups; group; group = group->next) {
        memset(group->members, 0, group->global ? 0 : world->clock.high_water * sizeof *group->members);
    }
    for (uint32_t i = 0; i < NPC_STORE_KINDS * NPC_STORE_CLASSES; i++) {
        npc_store *store = &world->stores[i / NPC_STORE_CLASSES][i % NPC_STORE_CLASSES];
        store->high_water = store->free = 0;
    }
    world->signals_held = world->memories_held = 0;
    world->timers.now = clock->now;
    world->expiries.now = clock->tick;
    npc_slots_clear(world, clock->high_water);
    world->clock = *clock;
}

void npc_contents_load(npc_walk *walk, npc_world *world, const npc_clock *clock) {
    contents_clear(world, clock);
    contents_load_free_slots(walk, world);
    contents_shared(walk, world);
    for (uint32_t i = 0; i < clock->live; i++) {
        contents_load_agent(walk, world);
    }
    npc_entities_rebuild(world);
    npc_batches_rebuild(world);
}

size_t npc_contents_bound(const npc_world *world) {
    uint64_t by_pools = 0;
    uint64_t largest = 0;
    for (uint32_t i = 0; i < world->pool_count; i++) {
        uint64_t each = world->pools[i].tables ? contents_agent_bound(world, &world->pools[i]) : 0;
        by_pools += each * world->pools[i].room;
        largest = each > largest ? each : largest;
    }
    uint64_t by_world = largest * world->desc.max_agents;
    uint64_t bytes =
        (by_pools < by_world ? by_pools : by_world) + (uint64_t)world->desc.max_agents * 3 * NPC_LONGEST_NUMBER;
    for (const npc_group *group = world->groups; group; group = group->next) {
        bytes += contents_group_bound(world, group);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        bytes += npc_packed_bound(world->attachments[i].is.size);
    }
    return bytes < SIZE_MAX / 2 ? (size_t)bytes : SIZE_MAX / 2;
}
