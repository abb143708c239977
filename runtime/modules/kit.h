/* What the modules are built from: setting up, and containers that hold no pointers, so that they can
 * live in an attachment. In all of them zero bytes are the empty container, and a link is an index + 1. */
#ifndef NPC_MODULES_KIT_H
#define NPC_MODULES_KIT_H

#include <npc/npc.h>

#define KIT_NONE UINT32_MAX
#define KIT_MAX_COUNT 16777216U

/* ---- Setting up ---- */

/* Copies a desc that may be NULL or of an older size. False if a newer one sets fields that are unknown here. */
bool npc_kit_read_desc(void *own, size_t own_size, const void *given, size_t given_size);

/* The error for a NULL pointer, or for a desc that npc_kit_read_desc refused. `world` may be NULL. */
npc_result npc_kit_bad_call(npc_world *world, const char *function);

/* The count, or for 0 the default, which is capped at KIT_MAX_COUNT. */
static inline uint32_t npc_kit_count_or(uint32_t count, uint32_t fallback) {
    if (count) {
        return count;
    }
    return fallback < KIT_MAX_COUNT ? fallback : KIT_MAX_COUNT;
}

/* Generation 0 is a null handle. */
static inline uint32_t npc_kit_next_generation(uint32_t generation) {
    return generation == UINT32_MAX ? 1 : generation + 1;
}

/* Fills a struct of the caller's size. `given` may be NULL. */
void npc_kit_write_report(void *given, size_t given_size, const void *own, size_t own_size);

/* Lays arrays out in one block. Without a base it only measures. */
typedef struct kit_layout {
    unsigned char *base;
    uint64_t size;
} kit_layout;

void *npc_kit_carve(kit_layout *layout, uint32_t count, size_t size);

/* The first member of every module. */
typedef struct kit_module {
    npc_world *world;
    npc_allocator allocator;
    size_t size;
    const char *name;
} kit_module;

typedef struct kit_recipe {
    void *prototype; /* the module with its settings filled in; measured, then copied */
    size_t size;
    /* Carves the module's arrays: those that checkpoints hold, and those that they do not. */
    void (*lay_out)(void *module, kit_layout *shared, kit_layout *own);
    npc_attachment attachment; /* its name and hooks; a `destroy` must end with npc_kit_destroy */
    npc_provider *providers;
    size_t provider_count;
} kit_recipe;

/* Makes a module that the world owns, and gives the world its providers with the module as their `user`.
 * Answers NULL when it fails, and then the world is as it was. */
void *npc_kit_create(npc_world *world, const kit_recipe *recipe, npc_result *result);
void npc_kit_destroy(void *module);

/* Errors: ARGUMENT (no module), BUSY (inside a query). */
npc_result npc_kit_may_write(const void *module);

/* ---- Geometry, in doubles so that no finite position overflows ---- */

bool npc_kit_finite(npc_vec3 point);
bool npc_kit_is_length(float length); /* finite and not negative */
double npc_kit_distance_squared(npc_vec3 a, npc_vec3 b);

/* ---- A ring of indices; `*first` names where it starts ---- */

typedef struct kit_link {
    uint32_t next, previous;
} kit_link;

void npc_ring_append(kit_link *links, uint32_t *first, uint32_t index);
void npc_ring_remove(kit_link *links, uint32_t *first, uint32_t index);

/* Answers the first index and makes it the last. The ring must not be empty. */
uint32_t npc_ring_turn(const kit_link *links, uint32_t *first);

/* for (uint32_t i = first - 1; i != KIT_NONE; i = npc_ring_next(links, first, i)) */
static inline uint32_t npc_ring_next(const kit_link *links, uint32_t first, uint32_t index) {
    return links[index].next == first ? KIT_NONE : links[index].next - 1;
}

/* ---- A pool of indices ---- */

typedef struct kit_pool_state {
    uint32_t count, used, first_free, padding;
} kit_pool_state;

typedef struct kit_pool {
    kit_pool_state *state;
    uint32_t *next_free;
    uint32_t capacity;
} kit_pool;

kit_pool npc_pool_carve(kit_layout *layout, uint32_t capacity);
uint32_t npc_pool_take(const kit_pool *pool); /* KIT_NONE when it is full */
void npc_pool_give(const kit_pool *pool, uint32_t index);

/* ---- A pool whose indices are found by the game's ids ---- */

typedef struct kit_ids {
    kit_pool pool;
    npc_entity *ids;
    uint32_t *next, *buckets;
    uint32_t mask;
} kit_ids;

kit_ids npc_ids_carve(kit_layout *layout, uint32_t capacity);
uint32_t npc_ids_find(const kit_ids *table, npc_entity id); /* or KIT_NONE */
uint32_t npc_ids_add(const kit_ids *table, npc_entity id);  /* KIT_NONE when it is full */
void npc_ids_remove(const kit_ids *table, uint32_t index);

/* A power of two, less one, for a hash table of that many entries. */
uint32_t npc_kit_bucket_mask(uint32_t capacity);

#endif
