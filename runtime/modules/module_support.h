/* What the modules are built from: setting up, their shares of archives, and geometry. */
#ifndef NPC_MODULE_SUPPORT_H
#define NPC_MODULE_SUPPORT_H

#include <npc/npc.h>

#define MODULE_NONE UINT32_MAX
#define MODULE_MAX_COUNT 16777216U

/* ---- Setting up ---- */

/* Copies a desc that may be NULL or of an older size. False if a newer one sets fields that are unknown here. */
bool npc_module_read_desc(void *own, size_t own_size, const void *given, size_t given_size);

/* The error for a NULL pointer, or for a desc that npc_module_read_desc refused. `world` may be NULL. */
npc_result npc_module_bad_call(npc_world *world, const char *function);

/* The count, or for 0 the default, which is capped at MODULE_MAX_COUNT. */
static inline uint32_t npc_module_count_or(uint32_t count, uint32_t fallback) {
    if (count) {
        return count;
    }
    return fallback < MODULE_MAX_COUNT ? fallback : MODULE_MAX_COUNT;
}

/* Generation 0 is a null handle. */
static inline uint32_t npc_module_next_generation(uint32_t generation) {
    return generation == UINT32_MAX ? 1 : generation + 1;
}

/* Fills a struct of the caller's size. `given` may be NULL. */
void npc_module_write_report(void *given, size_t given_size, const void *own, size_t own_size);

/* Lays arrays out in one block. Without a base it only measures. */
typedef struct module_layout {
    unsigned char *base;
    uint64_t size;
} module_layout;

void *npc_module_carve(module_layout *layout, uint32_t count, size_t size);

/* The first member of every module. */
typedef struct module_head {
    npc_world *world;
    npc_allocator allocator;
    size_t size;
    const char *name;
} module_head;

typedef struct module_recipe {
    void *prototype; /* the module with its settings filled in; measured, then copied */
    size_t size;
    /* Carves the module's arrays: those that checkpoints hold, and those that they do not. */
    void (*lay_out)(void *module, module_layout *shared, module_layout *own);
    npc_attachment attachment; /* its name and hooks; a `destroy` must end with npc_module_destroy */
    npc_provider *providers;
    size_t provider_count;
} module_recipe;

/* Makes a module that the world owns, and gives the world its providers with the module as their `user`.
 * Answers NULL when it fails, and then the world is as it was. */
void *npc_module_create(npc_world *world, const module_recipe *recipe, npc_result *result);
void npc_module_destroy(void *module);

/* Errors: ARGUMENT (no module), BUSY (inside a query). */
npc_result npc_module_may_write(const void *module);

/* ---- A share of a world's archive ---- */

/* Reads the next bytes from `*at` on. False when there are too few. */
bool npc_module_read(const npc_archived_state *state, size_t *at, void *item, size_t size);

/* ---- Geometry, in doubles so that no finite position overflows ---- */

bool npc_module_finite(npc_vec3 point);
bool npc_module_is_length(float length); /* finite and not negative */
double npc_module_distance_squared(npc_vec3 a, npc_vec3 b);

#endif
