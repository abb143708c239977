#include "support/map.h"

#include <stdint.h>
#include <string.h>

struct map_entry {
    const char *key;
    size_t length;
    uint64_t hash;
    void *value;
};

static uint64_t hash_bytes(const void *key, size_t length) {
    const unsigned char *bytes = key;
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001b3U;
    }
    return hash ^ (hash >> 32);
}

/* The key's entry, or the empty one where it belongs. */
static map_entry *probe(const map *table, const void *key, size_t length, uint64_t hash) {
    size_t mask = table->capacity - 1;
    for (size_t i = (size_t)(hash & mask);; i = (i + 1) & mask) {
        map_entry *entry = &table->entries[i];
        if (!entry->key || (entry->hash == hash && entry->length == length && memcmp(entry->key, key, length) == 0)) {
            return entry;
        }
    }
}

static void grow(arena *memory, map *table) {
    map old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 4;
    table->entries = arena_alloc(memory, table->capacity, sizeof(map_entry));
    for (size_t i = 0; i < old.capacity; i++) {
        const map_entry *entry = &old.entries[i];
        if (entry->key) {
            *probe(table, entry->key, entry->length, entry->hash) = *entry;
        }
    }
}

void *map_find(const map *table, const void *key, size_t length) {
    return table->count ? probe(table, key, length, hash_bytes(key, length))->value : NULL;
}

void map_store(arena *memory, map *table, const void *key, size_t length, void *value) {
    if (table->count * 2 >= table->capacity) {
        grow(memory, table);
    }
    uint64_t hash = hash_bytes(key, length);
    map_entry *entry = probe(table, key, length, hash);
    if (!entry->key) {
        *entry = (map_entry){arena_copy(memory, key, length), length, hash, NULL};
        table->count++;
    }
    entry->value = value;
}

void *map_get(const map *table, const char *name) {
    return map_find(table, name, strlen(name));
}

void map_put(arena *memory, map *table, const char *name, void *value) {
    map_store(memory, table, name, strlen(name), value);
}
