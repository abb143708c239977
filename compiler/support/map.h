/* A hash map in an arena, from bytes to pointers. It cannot be iterated, so no output depends on its order. */
#ifndef NPCC_MAP_H
#define NPCC_MAP_H

#include "support/arena.h"

typedef struct map_entry map_entry;

/* All zero is empty. */
typedef struct map {
    map_entry *entries;
    size_t count, capacity;
} map;

/* NULL when the key is absent. */
void *map_find(const map *table, const void *key, size_t length);
/* Copies the key, and replaces any value that it had. */
void map_store(arena *memory, map *table, const void *key, size_t length, void *value);

/* The same with a string as the key. */
void *map_get(const map *table, const char *name);
void map_put(arena *memory, map *table, const char *name, void *value);

#endif
