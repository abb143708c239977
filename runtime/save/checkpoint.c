/* A checkpoint is a header, how many agents each pool has, and the contents. */
#include "../world/groups.h"
#include "checkpoint_contents.h"
#include "fingerprint.h"

#include <npc/checkpoint.h>

#include <inttypes.h>

static const char checkpoint_magic[8] = {'N', 'P', 'C', 'C', 'H', 'E', 'C', 'K'};

typedef struct checkpoint_header {
    char magic[8];
    uint64_t build, registry;
    uint64_t size;
    npc_clock clock;
    uint64_t seal; /* of all the above and of the counts */
} checkpoint_header;

static uint64_t checkpoint_build(void) {
    uint64_t hash = npc_hash_string(NPC_TABLE_VERSION, NPC_VERSION);
    return npc_hash_word(hash, sizeof(npc_slot) << 16 | sizeof(npc_row) << 8 | sizeof(npc_task_slot));
}

/* Their order and their columns follow from the order in which behaviors came and went. */
static uint64_t checkpoint_groups(uint64_t hash, const npc_world *world) {
    for (const npc_group *group = world->groups; group; group = group->next) {
        hash = npc_hash_string(hash, group->name);
        for (const npc_column *column = group->columns; column; column = column->next) {
            hash = npc_hash_word(npc_hash_string(hash, npc_column_name(column)), column->stride);
        }
    }
    return hash;
}

/* All that gives the saved bytes their meaning. A task's status depends on how its provider ticks. */
static uint64_t checkpoint_registry(npc_world *world) {
    const npc_world_desc *desc = &world->desc;
    uint32_t settings[] = {desc->max_agents,        desc->signal_queue,  desc->max_memories,
                           desc->transition_budget, desc->no_shortcuts,  desc->signal_pool,
                           desc->memory_pool,       desc->max_instances, desc->check_promises};
    uint64_t hash = checkpoint_groups(npc_hash_bytes(desc->id, settings, sizeof settings), world);
    for (uint32_t i = 0; i < world->pool_count; i++) {
        npc_pool *pool = &world->pools[i];
        if (!pool->tables) {
            continue;
        }
        hash = npc_hash_word(npc_hash_word(hash, i), npc_pool_fingerprint(pool));
        for (uint32_t callee = 0; callee < pool->tables->callee_count; callee++) {
            const npc_provider_entry *entry = pool->callees[callee].entry;
            hash = npc_hash_word(hash, entry ? 1U + (entry->is.tick != NULL) + 2U * (entry->is.batch != NULL) : 0);
        }
    }
    for (uint32_t i = 0; i < world->provider_count; i++) {
        hash = world->providers[i]->is.batch ? npc_hash_string(hash, world->providers[i]->is.name) : hash;
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        hash = npc_hash_word(npc_hash_string(hash, world->attachments[i].is.name), world->attachments[i].is.size);
    }
    return hash;
}

static void checkpoint_counts(npc_walk *walk, const npc_world *world) {
    for (uint32_t i = 0; i < world->pool_count; i++) {
        npc_walk_plain(walk, &world->pools[i].live, world->pools[i].tables ? sizeof(uint32_t) : 0);
    }
}

static size_t checkpoint_counts_end(const npc_world *world) {
    npc_walk walk = {.at = sizeof(checkpoint_header)};
    checkpoint_counts(&walk, world);
    return walk.at;
}

size_t npc_checkpoint_size(const npc_world *world) {
    if (!world) {
        return 0;
    }
    npc_walk walk = {.at = checkpoint_counts_end(world)};
    npc_contents_save(&walk, world);
    return walk.at;
}

size_t npc_checkpoint_capacity(const npc_world *world) {
    return world ? checkpoint_counts_end(world) + npc_contents_bound(world) : 0;
}

static uint64_t checkpoint_seal(const npc_world *world, const uint8_t *bytes) {
    uint64_t hash = npc_hash_bytes(0, bytes, offsetof(checkpoint_header, seal));
    return npc_hash_bytes(hash, bytes + sizeof(checkpoint_header),
                          checkpoint_counts_end(world) - sizeof(checkpoint_header));
}

npc_result npc_checkpoint_save(npc_world *world, void *buffer, size_t capacity, size_t *size) {
    npc_result result = npc_require_idle(world, "save a checkpoint");
    /* Measuring takes about as long as saving. */
    bool fits = buffer && capacity >= npc_checkpoint_capacity(world);
    size_t needed = result == NPC_OK && !fits ? npc_checkpoint_size(world) : 0;
    if (size) {
        *size = needed;
    }
    if (result != NPC_OK) {
        return result;
    }
    if (capacity < needed && (buffer || capacity == 0)) {
        return npc_fail(world, NPC_ERROR_FULL, "a checkpoint needs %" PRIu64 " bytes, and the buffer has %" PRIu64,
                        (uint64_t)needed, (uint64_t)capacity);
    }
    if (!buffer) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the checkpoint's buffer is a null pointer");
    }
    npc_walk walk = {.save = buffer, .at = sizeof(checkpoint_header)};
    checkpoint_counts(&walk, world);
    npc_contents_save(&walk, world);
    if (size) {
        *size = walk.at;
    }
    checkpoint_header header = {
        .build = checkpoint_build(), .registry = checkpoint_registry(world), .size = walk.at, .clock = world->clock};
    memcpy(header.magic, checkpoint_magic, sizeof header.magic);
    memcpy(buffer, &header, sizeof header);
    header.seal = checkpoint_seal(world, buffer);
    memcpy(buffer, &header, sizeof header);
    return NPC_OK;
}

/* Pools may have less room here than where the checkpoint was saved. */
static npc_result checkpoint_check_room(npc_world *world, const uint8_t *bytes) {
    npc_walk walk = {.load = bytes, .at = sizeof(checkpoint_header)};
    for (uint32_t i = 0; i < world->pool_count; i++) {
        const npc_pool *pool = &world->pools[i];
        uint32_t live = 0;
        npc_walk_plain(&walk, &live, pool->tables ? sizeof live : 0);
        if (live > pool->room) {
            return npc_fail(world, NPC_ERROR_FULL,
                            "%s: the checkpoint needs room for %u agents, and there is room for %u (npc_reserve)",
                            npc_behavior_name(pool->tables), (unsigned)live, (unsigned)pool->room);
        }
    }
    return NPC_OK;
}

static npc_result checkpoint_check(npc_world *world, const uint8_t *bytes, size_t size, checkpoint_header *header) {
    if (!bytes) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the checkpoint's buffer is a null pointer");
    }
    if (size < sizeof *header || memcmp(bytes, checkpoint_magic, sizeof checkpoint_magic) != 0) {
        return npc_fail(world, NPC_ERROR_INVALID, "this is not a checkpoint, or it is truncated");
    }
    memcpy(header, bytes, sizeof *header);
    if (header->build != checkpoint_build()) {
        return npc_fail(world, NPC_ERROR_VERSION,
                        "the checkpoint is from another build of npc; only archives open in every release");
    }
    if (header->registry != checkpoint_registry(world)) {
        return npc_fail(world, NPC_ERROR_INVALID,
                        "the checkpoint is from a world with other settings, behaviors, providers or attachments");
    }
    if (size < header->size || size < checkpoint_counts_end(world)) {
        return npc_fail(world, NPC_ERROR_INVALID,
                        "the checkpoint is truncated: it has %" PRIu64 " of %" PRIu64 " bytes", (uint64_t)size,
                        header->size);
    }
    if (header->seal != checkpoint_seal(world, bytes)) {
        return npc_fail(world, NPC_ERROR_INVALID, "the checkpoint's header is damaged");
    }
    return checkpoint_check_room(world, bytes);
}

npc_result npc_checkpoint_load(npc_world *world, const void *buffer, size_t size) {
    checkpoint_header header = {0};
    npc_result result = npc_require_idle(world, "load a checkpoint");
    result = result == NPC_OK ? checkpoint_check(world, buffer, size, &header) : result;
    if (result != NPC_OK) {
        return result;
    }
    npc_walk walk = {.load = buffer, .at = sizeof header};
    checkpoint_counts(&walk, world);
    npc_contents_load(&walk, world, &header.clock);

    world->busy++;
    world->read_only = true;
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        if (attachment->loaded) {
            attachment->loaded(attachment->user);
        }
    }
    world->read_only = false;
    world->busy--;
    NPC_NOTE(world, NPC_NO_INDEX, NPC_NOTE_LOADED, 0, 0, 0, NULL);
    return NPC_OK;
}
