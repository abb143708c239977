/* A checkpoint is a header, the counts that say how much of each array is in use, and those parts. */
#include "../tables/pack_format.h"
#include "../world.h"
#include "hash.h"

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

/* The two halves of a batch's item that hold no pointer. */
enum { CHECKPOINT_ITEM = 2 * sizeof(uint32_t) };

/* Walks over a checkpoint's parts to save them, to load them, or with neither only to measure. */
typedef struct checkpoint_walk {
    uint8_t *save;
    const uint8_t *load;
    size_t at;
} checkpoint_walk;

static void checkpoint_part(checkpoint_walk *walk, void *live, size_t size) {
    if (walk->save && size != 0) {
        memcpy(walk->save + walk->at, live, size);
    } else if (walk->load && size != 0) {
        memcpy(live, walk->load + walk->at, size);
    }
    walk->at += size;
}

static uint64_t checkpoint_build(void) {
    uint64_t hash = npc_hash_string(NPC_TABLE_VERSION, NPC_VERSION);
    return npc_hash_word(hash, sizeof(npc_slot) << 16 | sizeof(npc_agent_head) << 8 | sizeof(npc_task_slot));
}

static uint64_t checkpoint_tables(npc_kind *kind) {
    if (kind->fingerprint == 0) {
        pack_section sections[PACK_SECTION_COUNT];
        pack_sections(kind->tables, sections);
        kind->fingerprint = npc_hash_bytes(0, &kind->tables->head, sizeof kind->tables->head);
        for (size_t i = 0; i < PACK_TABLE_SECTION_COUNT; i++) {
            size_t size = (size_t)sections[i].count * sections[i].row_size;
            kind->fingerprint = npc_hash_bytes(kind->fingerprint, sections[i].rows, size);
        }
    }
    return kind->fingerprint;
}

/* All that gives the saved bytes their meaning. A task's status depends on how its provider ticks. */
static uint64_t checkpoint_registry(npc_world *world) {
    const npc_world_desc *desc = &world->desc;
    uint32_t settings[] = {desc->max_agents, desc->signal_queue, desc->max_memories, desc->transition_budget,
                           desc->no_shortcuts};
    uint64_t hash = npc_hash_bytes(0, settings, sizeof settings);
    for (uint32_t i = 0; i < world->kind_count; i++) {
        npc_kind *kind = &world->kinds[i];
        if (!kind->tables) {
            continue;
        }
        hash = npc_hash_word(npc_hash_word(hash, i), checkpoint_tables(kind));
        for (uint32_t callee = 0; callee < kind->tables->callee_count; callee++) {
            const npc_provision *provision = kind->callees[callee].provision;
            hash = npc_hash_word(
                hash, provision ? 1U + (provision->is.tick != NULL) + 2U * (provision->is.batch != NULL) : 0);
        }
    }
    for (uint32_t i = 0; i < world->provision_count; i++) {
        hash = world->provisions[i]->is.batch ? npc_hash_string(hash, world->provisions[i]->is.name) : hash;
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        hash = npc_hash_word(npc_hash_string(hash, world->attachments[i].is.name), world->attachments[i].is.size);
    }
    return hash;
}

static bool checkpoint_has_senses(const npc_world *world) {
    for (uint32_t i = 0; i < world->kind_count; i++) {
        if (world->kinds[i].tables && world->kinds[i].tables->sense_count != 0) {
            return true;
        }
    }
    return false;
}

static void checkpoint_counts(checkpoint_walk *walk, const npc_world *world) {
    for (uint32_t i = 0; i < world->kind_count; i++) {
        checkpoint_part(walk, &world->kinds[i].rows, world->kinds[i].tables ? sizeof(npc_pool_use) : 0);
    }
    for (uint32_t i = 0; i < world->provision_count; i++) {
        npc_provision *provision = world->provisions[i];
        checkpoint_part(walk, &provision->batch_count, provision->is.batch ? sizeof provision->batch_count : 0);
    }
}

/* What grows with the slots in use, and what has a fixed size. */
static void checkpoint_slots(checkpoint_walk *walk, const npc_world *world, const npc_clock *clock) {
    size_t words = npc_bitset_words(clock->high_water);
    checkpoint_part(walk, world->slots, clock->high_water * sizeof(npc_slot));
    checkpoint_part(walk, world->awake.words, words * sizeof(uint64_t));
    checkpoint_part(walk, world->awake.summary, npc_bitset_words(words) * sizeof(uint64_t));
    checkpoint_part(walk, world->entities, ((size_t)clock->entity_mask + 1) * sizeof(uint32_t));
    checkpoint_part(walk, world->timers.alarms, npc_wheel_bytes(clock->high_water));
    if (checkpoint_has_senses(world)) {
        checkpoint_part(walk, world->expiries.alarms, npc_wheel_bytes(clock->high_water));
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        checkpoint_part(walk, world->attachments[i].block, world->attachments[i].is.size);
    }
}

/* The batches could be found again from the rows, but reading every row takes longer than copying it. */
static void checkpoint_batch(checkpoint_walk *walk, const npc_world *world, const npc_provision *provision) {
    /* Locals, since the compiler must take a write to the buffer for one to the world. */
    const npc_slot *slots = world->slots;
    const npc_kind *kinds = world->kinds;
    uint32_t *owners = world->batches.owners + provision->batch_start;
    void **data = world->batches.data + provision->batch_start;
    npc_entity *entities = world->batches.entities + provision->batch_start;
    size_t count = provision->batch_count;
    checkpoint_part(walk, owners, count * sizeof *owners);
    if (walk->save) {
        uint8_t *places = walk->save + walk->at;
        for (size_t i = 0; i < count; i++) {
            uint32_t place = (uint32_t)((size_t)((uint8_t *)data[i] - kinds[slots[owners[i] / 64].kind].pool) / 8);
            memcpy(places + i * sizeof place, &place, sizeof place);
        }
    } else {
        const uint8_t *places = walk->load + walk->at;
        for (size_t i = 0; i < count; i++) {
            const npc_slot *slot = &slots[owners[i] / 64];
            uint32_t place = 0;
            memcpy(&place, places + i * sizeof place, sizeof place);
            entities[i] = slot->entity;
            data[i] = kinds[slot->kind].pool + (size_t)place * 8;
        }
    }
    walk->at += count * sizeof(uint32_t);
}

static void checkpoint_contents(checkpoint_walk *walk, npc_world *world) {
    checkpoint_slots(walk, world, &world->clock);
    for (uint32_t i = 0; i < world->kind_count; i++) {
        const npc_kind *kind = &world->kinds[i];
        checkpoint_part(walk, kind->pool, (size_t)kind->rows.high_water * kind->layout.stride);
    }
    for (uint32_t i = 0; i < world->provision_count; i++) {
        if (world->provisions[i]->batch_count != 0) {
            checkpoint_batch(walk, world, world->provisions[i]);
        }
    }
}

static size_t checkpoint_counts_end(const npc_world *world) {
    checkpoint_walk walk = {.at = sizeof(checkpoint_header)};
    checkpoint_counts(&walk, world);
    return walk.at;
}

static size_t checkpoint_measure(const npc_world *world, bool when_full) {
    npc_clock clock = world->clock;
    if (when_full) {
        clock.high_water = world->desc.max_agents;
        clock.entity_mask = npc_entities_room(world->desc.max_agents) - 1;
    }
    checkpoint_walk walk = {.at = checkpoint_counts_end(world)};
    checkpoint_slots(&walk, world, &clock);
    for (uint32_t i = 0; i < world->kind_count; i++) {
        const npc_kind *kind = &world->kinds[i];
        walk.at += (size_t)(when_full ? kind->room : kind->rows.high_water) * kind->layout.stride;
    }
    size_t items = 0;
    for (uint32_t i = 0; i < world->provision_count; i++) {
        items += world->provisions[i]->batch_count;
    }
    return walk.at + (when_full ? world->batches.room : items) * CHECKPOINT_ITEM;
}

size_t npc_checkpoint_size(const npc_world *world) {
    return world ? checkpoint_measure(world, false) : 0;
}

size_t npc_checkpoint_capacity(const npc_world *world) {
    return world ? checkpoint_measure(world, true) : 0;
}

static uint64_t checkpoint_seal(const npc_world *world, const uint8_t *bytes) {
    uint64_t hash = npc_hash_bytes(0, bytes, offsetof(checkpoint_header, seal));
    return npc_hash_bytes(hash, bytes + sizeof(checkpoint_header),
                          checkpoint_counts_end(world) - sizeof(checkpoint_header));
}

npc_result npc_checkpoint_save(npc_world *world, void *buffer, size_t capacity, size_t *size) {
    npc_result result = npc_require_idle(world, "save a checkpoint");
    size_t needed = result == NPC_OK ? npc_checkpoint_size(world) : 0;
    if (size) {
        *size = needed;
    }
    if (result != NPC_OK) {
        return result;
    }
    if (capacity < needed) {
        return npc_fail(world, NPC_ERROR_FULL, "a checkpoint needs %" PRIu64 " bytes, and the buffer has %" PRIu64,
                        (uint64_t)needed, (uint64_t)capacity);
    }
    if (!buffer) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the checkpoint's buffer is a null pointer");
    }
    checkpoint_header header = {
        .build = checkpoint_build(), .registry = checkpoint_registry(world), .size = needed, .clock = world->clock};
    memcpy(header.magic, checkpoint_magic, sizeof header.magic);
    checkpoint_walk walk = {.save = buffer};
    checkpoint_part(&walk, &header, sizeof header);
    checkpoint_counts(&walk, world);
    checkpoint_contents(&walk, world);
    header.seal = checkpoint_seal(world, buffer);
    memcpy(buffer, &header, sizeof header);
    return NPC_OK;
}

/* Pools may have less room here than where the checkpoint was saved. */
static npc_result checkpoint_check_room(npc_world *world, const uint8_t *bytes) {
    checkpoint_walk walk = {.load = bytes, .at = sizeof(checkpoint_header)};
    for (uint32_t i = 0; i < world->kind_count; i++) {
        const npc_kind *kind = &world->kinds[i];
        npc_pool_use rows = {0};
        checkpoint_part(&walk, &rows, kind->tables ? sizeof rows : 0);
        if (rows.high_water > kind->room) {
            return npc_fail(world, NPC_ERROR_FULL,
                            "%s: the checkpoint needs room for %u agents, and there is room for %u (npc_reserve)",
                            npc_behavior_name(kind->tables), (unsigned)rows.high_water, (unsigned)kind->room);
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

/* Makes true again of the arrays what the checkpoint does not hold. */
static void checkpoint_set_clock(npc_world *world, const npc_clock *clock) {
    size_t words = npc_bitset_words(clock->high_water);
    for (size_t word = words; word < npc_bitset_words(world->clock.high_water); word++) {
        world->awake.words[word] = 0;
        world->awake.summary[word / 64] = 0;
    }
    if (world->expiries.alarms && !checkpoint_has_senses(world)) {
        npc_wheel_open(&world->expiries, world->clock.high_water, clock->high_water);
    }
    world->clock = *clock;
    world->timers.now = clock->now;
    world->expiries.now = clock->tick;
}

npc_result npc_checkpoint_load(npc_world *world, const void *buffer, size_t size) {
    checkpoint_header header = {0};
    npc_result result = npc_require_idle(world, "load a checkpoint");
    result = result == NPC_OK ? checkpoint_check(world, buffer, size, &header) : result;
    if (result != NPC_OK) {
        return result;
    }
    checkpoint_walk walk = {.load = buffer, .at = sizeof header};
    checkpoint_set_clock(world, &header.clock);
    checkpoint_counts(&walk, world);
    npc_batches_lay_out(world);
    checkpoint_contents(&walk, world);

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
