#include "memories.h"

#include "inbox.h"

#include <npc/generated.h>

void npc_arm_expiry(npc_world *world, uint32_t index) {
    npc_subject agent = npc_subject_at(world, index);
    int64_t due = NPC_NEVER;
    for (uint32_t link = world->slots[index].flags & NPC_SLOT_PAUSED ? 0 : agent.row->memories; link;) {
        const npc_memory *memory = npc_memory_at(agent.pool->memory_cells, link);
        due = memory->expires < due ? memory->expires : due;
        link = memory->next;
    }
    if (due <= world->clock.tick) {
        agent.row->flags |= NPC_ROW_EXPIRED;
        npc_wake(world, index);
    } else if (world->expiries.alarms) {
        npc_wheel_set(&world->expiries, index, due);
    }
}

uint32_t npc_memory_detach(npc_subject agent, uint32_t *link) {
    uint32_t detached = *link;
    const npc_memory *memory = npc_memory_at(agent.pool->memory_cells, detached);
    if (memory->cell.flags & NPC_CELL_PENDING) {
        npc_inbox_remove(agent, detached);
    }
    *link = memory->next;
    agent.row->memory_count--;
    if (agent.world->think) {
        agent.world->think->turn.memories = 0; /* a pack may still hold it */
    }
    return detached;
}

void npc_memory_drop(npc_subject agent, uint32_t *link) {
    npc_store_give(agent.pool->memory_cells, npc_memory_detach(agent, link) / 2);
    agent.world->memories_held--;
}

static uint32_t *least_recent(npc_subject agent) {
    const npc_store *cells = agent.pool->memory_cells;
    uint32_t latest = agent.row->memory_serial;
    uint32_t *oldest = &agent.row->memories;
    for (uint32_t *link = oldest; *link; link = &npc_memory_at(cells, *link)->next) {
        if (latest - npc_memory_at(cells, *link)->serial > latest - npc_memory_at(cells, *oldest)->serial) {
            oldest = link;
        }
    }
    return oldest;
}

static uint32_t count_forgotten(npc_subject agent) {
    uint32_t count = 0;
    for (uint32_t link = agent.row->inbox; link; link = npc_cell_at(agent.pool, link)->next) {
        count += npc_cell_at(agent.pool, link)->event == NPC_ON_FORGOTTEN;
    }
    return count;
}

/* The agent is told of one that it has heard of, in place of any update that waits. */
static void evict_memory(npc_subject agent, uint32_t *oldest) {
    npc_memory *memory = npc_memory_at(agent.pool->memory_cells, *oldest);
    uint32_t sense = memory->cell.index;
    NPC_NOTE(agent.world, agent.index, NPC_NOTE_FORGET, sense, 0, 0, npc_memory_payload(memory));
    if (!(memory->cell.flags & NPC_CELL_HEARD) || count_forgotten(agent) >= agent.world->desc.max_memories) {
        npc_memory_drop(agent, oldest);
        return;
    }
    uint32_t link = npc_memory_detach(agent, oldest);
    *memory = (npc_memory){.cell = {.index = (uint16_t)sense, .event = NPC_ON_FORGOTTEN}};
    npc_inbox_post(agent, link, &memory->cell);
    NPC_NOTE(agent.world, agent.index, NPC_NOTE_SENT, NPC_ON_FORGOTTEN, sense, 0, npc_memory_payload(memory));
}

/* Answers the link of a new memory, or 0 when the world's pool is empty. */
NPC_OUT_OF_LINE static uint32_t add_memory(npc_subject agent, uint32_t sense, npc_entity subject) {
    npc_world *world = agent.world;
    if (world->desc.memory_pool - 1 < world->memories_held) {
        return 0;
    }
    if (agent.row->memory_count >= world->desc.max_memories) {
        evict_memory(agent, least_recent(agent));
    }
    uint32_t *before = npc_memory_link(agent.pool, agent.row, sense, subject);
    uint32_t link = npc_store_take(agent.pool->memory_cells) * 2 + 1;
    *npc_memory_at(agent.pool->memory_cells, link) = (npc_memory){
        .cell = {.index = (uint16_t)sense, .event = NPC_ON_PERCEPTION}, .next = *before, .expires = NPC_NEVER};
    *before = link;
    agent.row->memory_count++;
    world->memories_held++;
    return link;
}

/* `changed` is NPC_WATCH_*. Answers whether the agent is to be woken. */
NPC_INLINE bool note_change(npc_row *row, uint64_t changed) {
    bool watched = (row->watch & changed) != 0;
    row->flags |= watched ? NPC_ROW_WRITTEN | NPC_ROW_DIRTY : NPC_ROW_WRITTEN;
    return watched;
}

/* Answers whether it is to go into the inbox. Renewing a memory wakes nobody when nothing listens for its updates. */
NPC_INLINE bool note_update(npc_subject agent, npc_memory *memory) {
    uint32_t flags = memory->cell.flags;
    memory->serial = ++agent.row->memory_serial;
    if ((flags & NPC_CELL_PENDING) || (!agent.pool->sense_listened[memory->cell.index] && (flags & NPC_CELL_HEARD))) {
        return false;
    }
    memory->cell.flags = (uint8_t)(flags | NPC_CELL_PENDING);
    return true;
}

NPC_OUT_OF_LINE static npc_result store_memory(npc_world *world, uint32_t index, uint32_t sense, const uint8_t *payload,
                                               uint32_t lifetime) {
    npc_subject agent = npc_subject_at(world, index);
    const npc_pool *pool = agent.pool;
    npc_entity subject = (npc_entity)npc_wide_at(payload);
    uint32_t link = 0;
    bool is_new = !npc_memory_find(pool, agent.row, sense, subject, &link);
    if (is_new && (link = add_memory(agent, sense, subject)) == 0) {
        return npc_fail(world, NPC_ERROR_FULL,
                        "%s: no room for a memory: all agents together keep %u "
                        "(npc_world_desc.memory_pool)",
                        npc_behavior_name(pool->tables), (unsigned)world->desc.memory_pool);
    }
    npc_memory *memory = npc_memory_at(pool->memory_cells, link);
    int64_t expired = memory->expires;
    memory->expires = npc_agent_tick(world, &world->slots[agent.index]) + lifetime;
    uint32_t size = pool->tables->senses[sense].payload.size;
    if (is_new || memcmp(npc_memory_payload(memory), payload, size) != 0) {
        npc_copy_payload(npc_memory_payload(memory), payload, size);
        if (note_change(agent.row, NPC_WATCH_PAYLOADS | (is_new ? NPC_WATCH_MEMORIES : 0))) {
            npc_wake(world, index);
        }
    }
    NPC_NOTE(world, agent.index, NPC_NOTE_REMEMBER, sense, lifetime, 0, payload);
    if (note_update(agent, memory)) {
        npc_inbox_post(agent, link, &memory->cell);
        NPC_NOTE(world, agent.index, NPC_NOTE_SENT, NPC_ON_PERCEPTION, sense, 0, payload);
    }
    /* An alarm that rings early is only set again. */
    if (memory->expires < expired) {
        npc_arm_expiry(world, agent.index);
    }
    return NPC_OK;
}

npc_result npc_remember(npc_world *world, npc_agent agent, npc_ref sense, npc_entity subject, float confidence,
                        uint32_t lifetime, const npc_value *payload, size_t count) {
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    npc_subject owner = npc_subject_at(world, agent.index);
    const npc_behavior *tables = owner.pool->tables;
    if (NPC_RARELY(npc_not_finite(confidence) || confidence < 0 || confidence > 1)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "%s: a confidence must be from 0 to 1, not %g",
                        npc_behavior_name(tables), (double)confidence);
    }
    const npc_name_entry *name = npc_name_fast(owner.pool, NPC_NAME_SENSE, sense);
    uint32_t index = name ? name->index : 0;
    uint8_t small[NPC_SMALL_PAYLOAD] = {0};
    uint8_t *staged = small;
    if (!name || !npc_stage_plain(&tables->senses[index], name, 2, payload, count, small)) {
        uint32_t found = 0;
        result = npc_names_search(world, owner.pool, NPC_NAME_SENSE, sense, &found);
        result =
            result == NPC_OK ? npc_stage_payload(world, owner.pool, &tables->senses[found], 2, payload, count) : result;
        if (result != NPC_OK) {
            return result == NPC_ERROR_NOT_FOUND ? NPC_IGNORED : result;
        }
        index = found;
        staged = world->staged;
    }
    npc_put_wide(staged, (int64_t)subject);
    npc_put_float(staged + sizeof subject, confidence);
    return store_memory(world, agent.index, index, staged, lifetime);
}

/* The bits of the floats from 0 to 1 are no higher than those of 1. */
NPC_INLINE bool is_confidence(const uint8_t *bytes) {
    return (uint32_t)npc_int_at(bytes) <= 0x3f800000;
}

NPC_OUT_OF_LINE static npc_result remember_any_packed(npc_world *world, npc_agent agent, const npc_packed *sense,
                                                      const void *payload, uint32_t lifetime) {
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    npc_subject owner = npc_subject_at(world, agent.index);
    const npc_name_entry *name = npc_packed_name(owner.pool, NPC_NAME_SENSE, sense, payload);
    if (name && is_confidence((const uint8_t *)payload + sizeof(npc_entity))) {
        return store_memory(world, agent.index, name->index, payload, lifetime);
    }
    npc_value values[NPC_MAX_PACKED];
    size_t count = 0;
    result = npc_unpack_payload(owner, NPC_NAME_SENSE, sense, payload, values, &count);
    if (result != NPC_OK || count < 2) {
        return result;
    }
    return npc_remember(world, agent, sense->ref, values[0].as.entity, values[1].as.real, lifetime, values + 2,
                        count - 2);
}

NPC_INLINE bool has_not_finite(const uint8_t *two_floats) {
    return npc_not_finite(npc_float_at(two_floats)) || npc_not_finite(npc_float_at(two_floats + 4));
}

NPC_INLINE npc_result renew_plainly(npc_world *world, uint32_t index, uint32_t sense, const uint8_t *payload,
                                    uint32_t lifetime, uint32_t size) {
    npc_subject agent = npc_subject_at(world, index);
    uint32_t link = 0;
    npc_memory *memory = npc_memory_find(agent.pool, agent.row, sense, npc_entity_at(payload), &link);
    if (NPC_RARELY(!memory || world->clock.tick + lifetime < memory->expires)) {
        return store_memory(world, index, sense, payload, lifetime);
    }
    memory->expires = world->clock.tick + lifetime;
    uint8_t *kept = npc_memory_payload(memory);
    bool wakes = false;
    if (npc_wide_at(kept + 8) != npc_wide_at(payload + 8) || memcmp(kept + size - 16, payload + size - 16, 16) != 0) {
        memcpy(kept, payload, 16);
        memcpy(kept + size - 16, payload + size - 16, 16);
        wakes = note_change(agent.row, NPC_WATCH_PAYLOADS);
    }
    if (note_update(agent, memory)) {
        npc_inbox_append(agent.pool, agent.row, link, &memory->cell);
        wakes = true;
    }
    if (wakes) {
        npc_wake_plainly(agent, &world->slots[index]);
    }
    return NPC_OK;
}

/* The commonest case: between steps, a short memory is renewed for no less time than it had. A payload with a word that
 * only looks like a float that is not finite goes the long way too. */
npc_result npc_remember_packed(npc_world *world, npc_agent agent, const npc_packed *sense, const void *payload,
                               uint32_t lifetime) {
    const uint8_t *bytes = payload;
    uint32_t size = sense->size;
    if (NPC_RARELY(!npc_is_plain_call(world, agent, NPC_PLAIN_POST)) ||
        NPC_RARELY(size - 16 > NPC_SHORT_PAYLOAD - 16) || NPC_RARELY(!bytes)) {
        return remember_any_packed(world, agent, sense, payload, lifetime);
    }
    const npc_name_entry *name = npc_name_packed(npc_pool_of(world, &world->slots[agent.index]), sense->ref,
                                                 NPC_PACKED_PAYLOAD(NPC_NAME_SENSE, size));
    if (NPC_RARELY(!name) || NPC_RARELY(!is_confidence(bytes + 8)) ||
        NPC_RARELY(npc_not_finite(npc_float_at(bytes + 12))) || NPC_RARELY(has_not_finite(bytes + size - 8)) ||
        (size > 24 && has_not_finite(bytes + 16))) {
        return remember_any_packed(world, agent, sense, payload, lifetime);
    }
    return renew_plainly(world, agent.index, name->index, bytes, lifetime, size);
}
