#include "scratch.h"

#include <npc/npc.h>

struct npc_scratch_block {
    npc_scratch_block *next;
    size_t size, used; /* of `words`, in bytes */
    uint64_t words[];
};

enum { SCRATCH_FIRST_BLOCK = 2048, SCRATCH_LARGEST_STEP = 1 << 20, BUFFER_FIRST_CAPACITY = 512 };

npc_scratch npc_scratch_open(npc_allocator allocator) {
    if (!allocator.allocate) {
        allocator = npc_world_allocator(NULL);
    }
    return (npc_scratch){.allocator = allocator};
}

static void scratch_release_from(const npc_scratch *scratch, npc_scratch_block *block) {
    while (block) {
        npc_scratch_block *next = block->next;
        scratch->allocator.release(scratch->allocator.user, block, sizeof *block + block->size);
        block = next;
    }
}

void npc_scratch_close(npc_scratch *scratch) {
    scratch_release_from(scratch, scratch->blocks);
    scratch->blocks = NULL;
}

void npc_scratch_rewind(npc_scratch *scratch) {
    if (scratch->blocks) {
        scratch_release_from(scratch, scratch->blocks->next);
        scratch->blocks->next = NULL;
        scratch->blocks->used = 0;
    }
}

static npc_scratch_block *scratch_grow(npc_scratch *scratch, size_t needed) {
    size_t size = SCRATCH_FIRST_BLOCK;
    if (scratch->blocks) {
        size = scratch->blocks->size < SCRATCH_LARGEST_STEP ? scratch->blocks->size * 2 : SCRATCH_LARGEST_STEP;
    }
    size = size < needed ? needed : size;
    npc_scratch_block *block = scratch->allocator.allocate(scratch->allocator.user, sizeof *block + size);
    if (block) {
        block->next = scratch->blocks;
        block->size = size;
        block->used = 0;
        scratch->blocks = block;
    }
    return block;
}

void *npc_scratch_take(npc_scratch *scratch, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        scratch->failed = true;
        return NULL;
    }
    size_t needed = (count * size + 7) & ~(size_t)7;
    npc_scratch_block *block = scratch->blocks;
    if (!block || block->size - block->used < needed) {
        block = scratch_grow(scratch, needed);
    }
    if (!block) {
        scratch->failed = true;
        return NULL;
    }
    void *taken = block->words + block->used / 8;
    block->used += needed;
    return memset(taken, 0, needed);
}

const char *npc_scratch_join(npc_scratch *scratch, const char *first, const char *second, const char *third) {
    size_t lengths[] = {strlen(first), strlen(second), strlen(third)};
    char *joined = npc_scratch_take(scratch, lengths[0] + lengths[1] + lengths[2] + 1, 1);
    if (!joined) {
        return "";
    }
    memcpy(joined, first, lengths[0]);
    memcpy(joined + lengths[0], second, lengths[1]);
    memcpy(joined + lengths[0] + lengths[1], third, lengths[2] + 1);
    return joined;
}

static bool buffer_grow(npc_buffer *buffer, size_t more) {
    if (more > SIZE_MAX / 4 || buffer->size > SIZE_MAX / 4) {
        return false;
    }
    size_t capacity = buffer->capacity ? buffer->capacity * 2 : BUFFER_FIRST_CAPACITY;
    capacity = capacity < buffer->size + more ? buffer->size + more : capacity;
    uint8_t *bytes = buffer->allocator.allocate(buffer->allocator.user, capacity);
    if (!bytes) {
        return false;
    }
    if (buffer->bytes) {
        memcpy(bytes, buffer->bytes, buffer->size);
        buffer->allocator.release(buffer->allocator.user, buffer->bytes, buffer->capacity);
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void npc_buffer_append(npc_buffer *buffer, const void *bytes, size_t size) {
    if (buffer->failed || size == 0) {
        return;
    }
    if (buffer->capacity - buffer->size < size && !buffer_grow(buffer, size)) {
        buffer->failed = true;
        return;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}

void npc_buffer_release(npc_buffer *buffer) {
    if (buffer->bytes) {
        buffer->allocator.release(buffer->allocator.user, buffer->bytes, buffer->capacity);
    }
    *buffer = (npc_buffer){.allocator = buffer->allocator};
}

bool npc_lookup_open(npc_lookup *index, npc_scratch *scratch, size_t count) {
    size_t capacity = 4;
    while (capacity / 2 < count) {
        capacity *= 2;
    }
    index->entries = npc_scratch_take(scratch, capacity, sizeof *index->entries);
    index->mask = capacity - 1;
    return index->entries != NULL;
}

static npc_lookup_entry *lookup_probe(const npc_lookup *index, uint32_t scope, const char *name) {
    uint32_t hash = (npc_hash_text(name) + scope) * 0x9e3779b1U;
    for (size_t at = hash ^ hash >> 15;; at++) {
        npc_lookup_entry *entry = &index->entries[at & index->mask];
        if (entry->count == 0 || (entry->scope == scope && strcmp(entry->name, name) == 0)) {
            return entry;
        }
    }
}

void npc_lookup_add(npc_lookup *index, uint32_t scope, const char *name, uint32_t row) {
    npc_lookup_entry *entry = lookup_probe(index, scope, name);
    if (entry->count == 0) {
        *entry = (npc_lookup_entry){.name = name, .scope = scope, .row = row};
    }
    entry->count++;
}

const npc_lookup_entry *npc_lookup_find(const npc_lookup *index, uint32_t scope, const char *name) {
    return lookup_probe(index, scope, name);
}
