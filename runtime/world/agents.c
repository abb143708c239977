#include "agents.h"

#include "batch.h"
#include "entities.h"
#include "groups.h"
#include "inbox.h"
#include "memories.h"
#include "stores.h"

npc_result npc_require_room(npc_world *world, const npc_pool *pool, uint32_t count) {
    if (count > world->desc.max_agents - world->clock.live) {
        return npc_fail(world, NPC_ERROR_FULL, "%s: the world is full: it has room for %u agents (max_agents)",
                        npc_behavior_name(pool->tables), (unsigned)world->desc.max_agents);
    }
    return npc_require_pool_room(world, pool, count);
}

npc_result npc_require_pool_room(npc_world *world, const npc_pool *pool, uint32_t count) {
    if (count > pool->room - pool->live) {
        return npc_fail(world, NPC_ERROR_FULL, "%s: its pool is full: it has room for %u agents (npc_reserve)",
                        npc_behavior_name(pool->tables), (unsigned)pool->room);
    }
    return NPC_OK;
}

void npc_slots_clear(npc_world *world, uint32_t count) {
    size_t words = npc_bitset_words(world->clock.high_water);
    memset(world->awake.words, 0, words * sizeof(uint64_t));
    memset(world->awake.summary, 0, npc_bitset_words(words) * sizeof(uint64_t));
    for (uint32_t index = 0; index <= count; index++) {
        world->slots[index] = (npc_slot){.generation = world->clock.first_generation};
    }
    world->clock.high_water = count;
    world->clock.free_slot = world->clock.live = 0;
    npc_wheel_clear(&world->timers, count);
    npc_wheel_clear(&world->expiries, count);
}

static uint32_t take_slot(npc_world *world) {
    npc_clock *clock = &world->clock;
    if (clock->free_slot) {
        uint32_t index = clock->free_slot - 1;
        clock->free_slot = world->slots[index].row;
        return index;
    }
    uint32_t index = clock->high_water++;
    world->slots[index].generation = clock->first_generation;
    world->slots[index + 1] = (npc_slot){0};
    npc_wheel_open(&world->timers, index, index + 1);
    if (world->expiries.alarms) {
        npc_wheel_open(&world->expiries, index, index + 1);
    }
    return index;
}

uint32_t npc_agent_open(npc_world *world, npc_pool *pool, npc_entity entity, bool paused) {
    uint32_t index = take_slot(world);
    npc_slot *slot = &world->slots[index];
    *slot = (npc_slot){.entity = entity,
                       .last_think = paused ? 0 : world->clock.now,
                       .generation = slot->generation == UINT32_MAX ? 1 : slot->generation + 1,
                       .row = npc_store_take(pool->rows),
                       .pool = (uint16_t)(pool - world->pools),
                       .flags = paused ? NPC_SLOT_LIVE | NPC_SLOT_PAUSED : NPC_SLOT_LIVE};
    world->clock.live++;
    pool->live++;
    npc_entities_add(world, index);
    return index;
}

void npc_agent_publish(npc_world *world, uint32_t index) {
    npc_subject agent = npc_subject_at(world, index);
    const npc_behavior *tables = agent.pool->tables;
    const int64_t *delays = npc_part_of(tables, agent.row, NPC_PART_DELAYS);
    agent.row->flags |= NPC_ROW_FINISHES | NPC_ROW_UNENTERED;
    for (uint32_t i = 0; i < tables->head.parts[NPC_PART_DELAYS].count / sizeof *delays; i++) {
        agent.row->flags |= delays[i] > npc_agent_now(world, &world->slots[index]) ? NPC_ROW_DELAYED : 0;
    }
    for (uint32_t layer = 0; layer < tables->layer_count; layer++) {
        npc_cursor_of(tables, agent.row, layer)->flags |= NPC_CURSOR_ADMIT;
    }
    agent.row->look_due = NPC_NEVER;
    npc_count_tokens(agent, true);
    npc_wake_to_look(agent);
    npc_arm_expiry(world, index);
    NPC_NOTE(world, index, NPC_NOTE_SPAWN, 0, 0, 0, NULL);
}

static void take_off_schedule(npc_world *world, uint32_t index) {
    npc_bitset_remove(&world->awake, index);
    npc_wheel_set(&world->timers, index, NPC_NEVER);
    if (world->expiries.alarms) {
        npc_wheel_set(&world->expiries, index, NPC_NEVER);
    }
}

void npc_row_empty(npc_world *world, const npc_pool *pool, npc_row *row) {
    npc_subject owner = {world, pool, row, NPC_NO_INDEX};
    while (row->inbox) {
        npc_inbox_remove(owner, row->inbox);
    }
    while (row->memories) {
        npc_memory_drop(owner, &row->memories);
    }
}

void npc_agent_close(npc_world *world, uint32_t index) {
    npc_subject agent = npc_subject_at(world, index);
    npc_slot *slot = &world->slots[index];
    npc_groups_leave(agent, NULL);
    npc_row_empty(world, agent.pool, agent.row);
    take_off_schedule(world, index);
    npc_bitset_remove(&world->mail, index);
    npc_bitset_remove(&world->deferred, index);
    npc_store_give(agent.pool->rows, slot->row);
    npc_pool_of(world, slot)->live--;
    *slot = (npc_slot){.generation = slot->generation, .row = world->clock.free_slot};
    world->clock.free_slot = index + 1;
    world->clock.live--;
}

void npc_agent_flip_pause(npc_world *world, uint32_t index) {
    npc_subject agent = npc_subject_at(world, index);
    const npc_behavior *tables = agent.pool->tables;
    npc_slot *slot = &world->slots[index];
    bool pausing = !(slot->flags & NPC_SLOT_PAUSED);
    int64_t sign = pausing ? -1 : 1;
    slot->flags ^= NPC_SLOT_PAUSED;
    slot->ticking = 0;
    slot->last_think += sign * world->clock.now;
    npc_row_shift(tables, agent.row, sign * world->clock.now);
    if (slot->flags & NPC_SLOT_INTERVAL) {
        world->intervals[index].owed = npc_later(world->intervals[index].owed, sign * world->clock.now);
    }
    for (uint32_t link = agent.row->memories; link;) {
        npc_memory *memory = npc_memory_at(agent.pool->memory_cells, link);
        memory->expires = npc_later(memory->expires, sign * world->clock.tick);
        link = memory->next;
    }
    for (uint32_t i = 0; i < tables->head.task_slots; i++) {
        npc_task_slot *task = &npc_row_tasks(tables, agent.row)[i];
        if (task->status == NPC_TASK_BATCHED) {
            (pausing ? npc_batch_leave : npc_batch_join)(world, index, task);
        }
    }
    if (pausing) {
        take_off_schedule(world, index);
    } else {
        npc_wake(world, index);
        npc_arm_expiry(world, index);
    }
    NPC_NOTE(world, index, NPC_NOTE_PAUSE, pausing, 0, 0, NULL);
}
