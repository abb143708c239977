/* A world's beginning and end, its memory, its messages and its attachments. */
#include "world.h"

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
    desc->transition_budget = desc->transition_budget ? desc->transition_budget : 8;
    if (!desc->allocator.allocate && !desc->allocator.release) {
        desc->allocator = (npc_allocator){heap_allocate, heap_release, NULL};
    }
    return desc->allocator.allocate && desc->allocator.release && desc->max_agents <= NPC_MAX_AGENTS &&
           desc->signal_queue <= NPC_MAX_SIGNAL_QUEUE && desc->max_memories <= NPC_MAX_MEMORIES &&
           desc->transition_budget <= NPC_MAX_TRANSITION_BUDGET && desc->tick < (uint64_t)NPC_CLOCK_END;
}

static size_t bitset_size(uint32_t bits) {
    return npc_bitset_words(bits) + npc_bitset_words(npc_bitset_words(bits));
}

/* Ticking reads one slot ahead. */
static size_t slot_room(const npc_world *world) {
    return (size_t)world->desc.max_agents + 1;
}

static bool make_indexes(npc_world *world) {
    uint32_t agents = world->desc.max_agents;
    world->slots = npc_allocate(world, slot_room(world), sizeof(npc_slot));
    world->entities = npc_allocate(world, npc_entities_room(agents), sizeof(uint32_t));
    uint64_t *bits = world->awake.words = npc_allocate(world, 3 * bitset_size(agents), sizeof(uint64_t));
    if (!world->slots || !world->entities || !bits || !npc_wheel_make(&world->timers, 0, world)) {
        return false;
    }
    memset(bits, 0, 3 * bitset_size(agents) * sizeof(uint64_t));
    npc_bitset *sets[] = {&world->awake, &world->mail, &world->chores};
    for (size_t i = 0; i < 3; i++, bits += bitset_size(agents)) {
        *sets[i] = (npc_bitset){bits, bits + npc_bitset_words(agents)};
    }
    world->entities[0] = 0;
    return true;
}

static void free_world(npc_world *world) {
    for (uint32_t i = 0; i < world->kind_count; i++) {
        npc_kind_free(world, &world->kinds[i]);
    }
    for (uint32_t i = 0; i < world->provision_count; i++) {
        npc_release(world, world->provisions[i], world->provisions[i]->block_size);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        npc_release(world, world->attachments[i].block, world->attachments[i].block_size);
    }
    npc_batches_free(world);
    npc_release(world, world->kinds, world->kind_room * sizeof(npc_kind));
    npc_release(world, world->provisions, world->provision_room * sizeof(npc_provision *));
    npc_release(world, world->attachments, world->attachment_room * sizeof(npc_attached));
    npc_release(world, world->pending, world->pending_room * sizeof(npc_pending) + world->pending_payload_room);
    npc_release(world, world->slots, slot_room(world) * sizeof(npc_slot));
    npc_release(world, world->timers.alarms, npc_wheel_bytes(world->desc.max_agents));
    npc_release(world, world->expiries.alarms, npc_wheel_bytes(world->desc.max_agents));
    npc_release(world, world->entities, npc_entities_room(world->desc.max_agents) * sizeof(uint32_t));
    npc_release(world, world->awake.words, 3 * bitset_size(world->desc.max_agents) * sizeof(uint64_t));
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
    made->thinking = NPC_NO_INDEX;
    made->timers.shift = TIMER_SHIFT;
    made->clock.tick = (int64_t)full.tick;
    if (!make_indexes(made) || !npc_reserve_message(made, FIRST_MESSAGE_ROOM)) {
        free_world(made);
        return NPC_ERROR_MEMORY;
    }
    *world = made;
    return NPC_OK;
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
    for (uint32_t i = world->provision_count; i-- > 0;) {
        if (world->provisions[i]->is.destroy) {
            world->provisions[i]->is.destroy(world->provisions[i]->is.user);
        }
    }
    for (uint32_t i = world->attachment_count; i-- > 0;) {
        if (world->attachments[i].is.destroy) {
            world->attachments[i].is.destroy(world->attachments[i].is.user);
        }
    }
    if (world->tracer) {
        npc_tracer_free(world);
    }
    free_world(world);
    return NPC_OK;
}

npc_result npc_attach_sized(npc_world *world, const npc_attachment *attachment, size_t size, void **block) {
    return npc_attach_and_provide_sized(world, attachment, size, NULL, 0, 0, block);
}

npc_result npc_attach_and_provide_sized(npc_world *world, const npc_attachment *attachment, size_t size,
                                        const npc_provider *providers, size_t provider_size, size_t count,
                                        void **block) {
    npc_result result = npc_require_idle(world, "attach");
    if (result != NPC_OK) {
        return result;
    }
    npc_attached added;
    if (!npc_read_desc(&added.is, sizeof added.is, attachment, size) || !added.is.name ||
        added.is.unhashed > added.is.size || added.is.size > SIZE_MAX / 2) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "an attachment needs a name, and `unhashed` within its size");
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        if (strcmp(world->attachments[i].is.name, added.is.name) == 0) {
            return npc_fail(world, NPC_ERROR_DUPLICATE, "\"%s\" is attached already", added.is.name);
        }
    }
    void *items = world->attachments;
    bool grown = npc_grow_array(world, &items, world->attachment_count, &world->attachment_room, sizeof added);
    world->attachments = items;
    size_t name_size = strlen(added.is.name) + 1;
    added.block_size = added.is.size + name_size;
    added.block = grown ? npc_allocate(world, 1, added.block_size) : NULL;
    if (!added.block) {
        return npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to attach \"%s\"", added.is.name);
    }
    result = npc_providers_add(world, providers, provider_size, count);
    if (result != NPC_OK) {
        npc_release(world, added.block, added.block_size);
        return result;
    }
    memset(added.block, 0, added.is.size);
    added.is.name = memcpy((char *)added.block + added.is.size, added.is.name, name_size);
    world->attachments[world->attachment_count++] = added;
    if (block) {
        *block = added.block;
    }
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
