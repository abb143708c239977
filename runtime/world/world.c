/* A world's own memory and messages. */
#include "world.h"

#include "entities.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_MESSAGE_ROOM = 1024, TIMER_SHIFT = 23 /* buckets of 8 ms, for 8.6 s ahead */ };

static void *heap_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void heap_release(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

void *npc_allocate(const npc_world *world, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / size) {
        return NULL;
    }
    return world->desc.allocator.allocate(world->desc.allocator.user, count * size > 0 ? count * size : 1);
}

void npc_release(const npc_world *world, void *block, size_t bytes) {
    if (block) {
        world->desc.allocator.release(world->desc.allocator.user, block, bytes > 0 ? bytes : 1);
    }
}

bool npc_grow_array(npc_world *world, void **items, uint32_t count, uint32_t *room, size_t size) {
    if (count < *room) {
        return true;
    }
    uint32_t more = count ? count * 2 : 4;
    void *larger = npc_allocate(world, more, size);
    if (!larger) {
        return false;
    }
    if (count > 0) {
        memcpy(larger, *items, count * size);
    }
    npc_release(world, *items, *room * size);
    *items = larger;
    *room = more;
    return true;
}

void *npc_carve(uint8_t *block, size_t *size, size_t count, size_t item_size) {
    size_t start = *size;
    bool fits = start < SIZE_MAX / 2 && (item_size == 0 || count < SIZE_MAX / 4 / item_size);
    *size = fits ? start + (count * item_size + 7) / 8 * 8 : SIZE_MAX;
    return block ? block + start : NULL;
}

npc_bitset npc_carve_bitset(uint8_t *block, size_t *size, uint32_t bits) {
    uint64_t *words = npc_carve(block, size, npc_bitset_words(bits), sizeof *words);
    return (npc_bitset){words, npc_carve(block, size, npc_bitset_words(npc_bitset_words(bits)), sizeof *words)};
}

npc_result npc_fail(npc_world *world, npc_result result, const char *format, ...) {
    if (world && format) {
        /* An argument may be the message that this one replaces, so it is put together apart. */
        char *draft = world->message + world->message_room;
        va_list args;
        va_start(args, format);
        (void)vsnprintf(draft, world->message_room, format, args);
        va_end(args);
        memcpy(world->message, draft, strlen(draft) + 1);
    }
    return result;
}

bool npc_reserve_message(npc_world *world, size_t room) {
    if (room <= world->message_room) {
        return true;
    }
    char *larger = npc_allocate(world, 2, room);
    if (!larger) {
        return false;
    }
    (void)snprintf(larger, room, "%s", world->message ? world->message : "");
    npc_release(world, world->message, 2 * world->message_room);
    world->message = larger;
    world->message_room = room;
    return true;
}

npc_result npc_fail_memory(npc_world *world, const char *doing) {
    return npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to %s", doing);
}

npc_result npc_fail_stale(npc_world *world, npc_agent agent) {
    if (!world) {
        return NPC_ERROR_ARGUMENT;
    }
    if (npc_agent_is_null(agent)) {
        return npc_fail(world, NPC_ERROR_STALE, "the agent's handle is null");
    }
    return npc_fail(world, NPC_ERROR_STALE, "agent %u (generation %u) does not exist any more", (unsigned)agent.index,
                    (unsigned)agent.generation);
}

npc_result npc_require_idle(npc_world *world, const char *doing) {
    if (!world) {
        return NPC_ERROR_ARGUMENT;
    }
    return world->busy ? npc_fail(world, NPC_ERROR_BUSY, "cannot %s from inside a callback", doing) : NPC_OK;
}

npc_result npc_fail_read_only(npc_world *world) {
    return npc_fail(world, NPC_ERROR_BUSY, "a query may only read");
}

bool npc_read_desc(void *full, size_t full_size, const void *given, size_t given_size) {
    if (given && given_size == full_size) {
        memcpy(full, given, full_size);
        return true;
    }
    memset(full, 0, full_size);
    if (!given) {
        return true;
    }
    memcpy(full, given, given_size < full_size ? given_size : full_size);
    for (size_t i = full_size; i < given_size; i++) {
        if (((const uint8_t *)given)[i] != 0) {
            return false;
        }
    }
    return true;
}

void npc_write_answer(void *given, size_t given_size, const void *full, size_t full_size) {
    memcpy(given, full, given_size < full_size ? given_size : full_size);
    if (given_size > full_size) {
        memset((uint8_t *)given + full_size, 0, given_size - full_size);
    }
}

static bool fill_in_defaults(npc_world_desc *desc) {
    desc->max_agents = desc->max_agents ? desc->max_agents : 1024;
    desc->signal_queue = desc->signal_queue ? desc->signal_queue : NPC_DEFAULT_SIGNAL_QUEUE;
    desc->max_memories = desc->max_memories ? desc->max_memories : NPC_DEFAULT_MEMORIES;
    desc->max_instances = desc->max_instances ? desc->max_instances : NPC_DEFAULT_INSTANCES;
    desc->transition_budget = desc->transition_budget ? desc->transition_budget : 8;
    if (!desc->allocator.allocate && !desc->allocator.release) {
        desc->allocator = (npc_allocator){heap_allocate, heap_release, NULL};
    }
    return desc->allocator.allocate && desc->allocator.release && desc->max_agents <= NPC_MAX_AGENTS &&
           desc->signal_queue <= NPC_MAX_SIGNAL_QUEUE && desc->max_memories <= NPC_MAX_MEMORIES &&
           desc->max_instances <= NPC_MAX_INSTANCES && desc->transition_budget <= NPC_MAX_TRANSITION_BUDGET &&
           desc->tick < (uint64_t)NPC_CLOCK_END;
}

/* Answers the size of the block. Ticking reads one slot ahead. */
static size_t carve_indexes(npc_world *world, uint8_t *block) {
    uint32_t agents = world->desc.max_agents;
    size_t size = 0;
    world->awake = npc_carve_bitset(block, &size, agents);
    world->mail = npc_carve_bitset(block, &size, agents);
    world->deferred = npc_carve_bitset(block, &size, agents);
    world->slots = npc_carve(block, &size, (size_t)agents + 1, sizeof *world->slots);
    world->entities = npc_carve(block, &size, npc_entities_room(agents), sizeof *world->entities);
    world->intervals = npc_carve(block, &size, agents, sizeof *world->intervals);
    return size;
}

static bool make_indexes(npc_world *world) {
    uint8_t *block = npc_allocate(world, 1, carve_indexes(world, NULL));
    if (!block) {
        return false;
    }
    (void)carve_indexes(world, block);
    memset(block, 0, (size_t)((uint8_t *)(world->slots + 1) - block));
    world->entities[0] = 0;
    return npc_wheel_make(&world->timers, 0, world);
}

void npc_world_free(npc_world *world) {
    for (uint32_t i = 0; i < world->provider_count; i++) {
        npc_release(world, world->providers[i], world->providers[i]->block_size);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        npc_release(world, world->attachments[i].block, world->attachments[i].block_size);
    }
    npc_release(world, world->pools, world->pool_room * sizeof(npc_pool));
    npc_release(world, world->providers, world->provider_room * sizeof(npc_provider_entry *));
    npc_release(world, world->attachments, world->attachment_room * sizeof(npc_attached));
    npc_release(world, world->pending,
                world->pending_room * sizeof(npc_pending) + world->pending_payload_room + world->staged_room);
    npc_release(world, world->timers.alarms, npc_wheel_bytes(world->desc.max_agents));
    npc_release(world, world->expiries.alarms, npc_wheel_bytes(world->desc.max_agents));
    uint8_t *indexes = (uint8_t *)world->awake.words;
    npc_release(world, indexes, carve_indexes(world, NULL));
    npc_release(world, world->message, 2 * world->message_room);
    npc_release(world, world, sizeof *world);
}

npc_result npc_world_create_sized(const npc_world_desc *desc, size_t size, npc_world **world) {
    npc_world_desc full;
    if (!world) {
        return NPC_ERROR_ARGUMENT;
    }
    *world = NULL;
    if (!npc_read_desc(&full, sizeof full, desc, size) || !fill_in_defaults(&full)) {
        return NPC_ERROR_ARGUMENT;
    }
    npc_world *made = full.allocator.allocate(full.allocator.user, sizeof *made);
    if (!made) {
        return NPC_ERROR_MEMORY;
    }
    memset(made, 0, sizeof *made);
    made->desc = full;
    made->pooled = full.signal_pool != 0;
    made->clock.first_generation = full.id ? (uint32_t)npc_random_bits(full.id, 0, 0) : 0;
    made->timers.shift = TIMER_SHIFT;
    made->clock.tick = (int64_t)full.tick;
    if (!make_indexes(made) || !npc_reserve_message(made, FIRST_MESSAGE_ROOM)) {
        npc_world_free(made);
        return NPC_ERROR_MEMORY;
    }
    *world = made;
    return NPC_OK;
}

const char *npc_world_error(const npc_world *world) {
    return world ? world->message : "the world is a null pointer";
}

uint64_t npc_world_tick(const npc_world *world) {
    return world ? (uint64_t)world->clock.tick : 0;
}

npc_duration npc_world_time(const npc_world *world) {
    return world ? world->clock.now : 0;
}

uint32_t npc_world_agent_count(const npc_world *world) {
    return world ? world->clock.live : 0;
}

uint32_t npc_world_max_agents(const npc_world *world) {
    return world ? world->desc.max_agents : 0;
}

npc_allocator npc_world_allocator(const npc_world *world) {
    return world ? world->desc.allocator : (npc_allocator){heap_allocate, heap_release, NULL};
}

bool npc_world_busy(const npc_world *world) {
    return world && world->busy > 0;
}

bool npc_world_read_only(const npc_world *world) {
    return world && world->read_only;
}
