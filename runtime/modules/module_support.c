#include "module_support.h"

#include <math.h>

bool npc_module_read_desc(void *own, size_t own_size, const void *given, size_t given_size) {
    memset(own, 0, own_size);
    if (!given) {
        return true;
    }
    memcpy(own, given, given_size < own_size ? given_size : own_size);
    for (size_t i = own_size; i < given_size; i++) {
        if (((const unsigned char *)given)[i]) {
            return false;
        }
    }
    return true;
}

npc_result npc_module_bad_call(npc_world *world, const char *function) {
    if (world) {
        npc_fail(world, NPC_ERROR_ARGUMENT, "%s: a pointer is NULL, or a desc is from a newer npc than " NPC_VERSION,
                 function);
    }
    return NPC_ERROR_ARGUMENT;
}

void npc_module_write_report(void *given, size_t given_size, const void *own, size_t own_size) {
    if (given) {
        memset(given, 0, given_size);
        memcpy(given, own, given_size < own_size ? given_size : own_size);
    }
}

void *npc_module_carve(module_layout *layout, uint32_t count, size_t size) {
    void *start = layout->base ? layout->base + (size_t)layout->size : NULL;
    layout->size += ((uint64_t)count * size + 7) / 8 * 8;
    return start;
}

void npc_module_destroy(void *module) {
    module_head head = *(module_head *)module;
    head.allocator.release(head.allocator.user, module, head.size);
}

/* Answers NULL when there is no memory. The module's arrays are not carved yet. */
static module_head *module_allocate(npc_world *world, const module_recipe *recipe, size_t *shared_size) {
    module_layout shared = {0};
    module_layout own = {0};
    npc_module_carve(&own, 1, recipe->size);
    recipe->lay_out(recipe->prototype, &shared, &own);
    if (shared.size > SIZE_MAX / 2 || own.size > SIZE_MAX / 2) {
        return NULL;
    }
    npc_allocator allocator = npc_world_allocator(world);
    module_head *module = allocator.allocate(allocator.user, (size_t)own.size);
    if (module) {
        memset(module, 0, (size_t)own.size);
        memcpy(module, recipe->prototype, recipe->size);
        *module = (module_head){world, allocator, (size_t)own.size, recipe->attachment.name};
        *shared_size = (size_t)shared.size;
    }
    return module;
}

void *npc_module_create(npc_world *world, const module_recipe *recipe, npc_result *result) {
    npc_attachment attachment = recipe->attachment;
    module_head *made = module_allocate(world, recipe, &attachment.size);
    if (!made) {
        *result = npc_fail(world, NPC_ERROR_MEMORY, "%s: out of memory", attachment.name);
        return NULL;
    }
    attachment.user = made;
    attachment.destroy = attachment.destroy ? attachment.destroy : npc_module_destroy;
    for (size_t i = 0; i < recipe->provider_count; i++) {
        recipe->providers[i].user = made;
    }
    void *block = NULL;
    *result = npc_attach_and_provide(world, &attachment, recipe->providers, recipe->provider_count, &block);
    if (*result != NPC_OK) {
        npc_module_destroy(made);
        return NULL;
    }
    module_layout shared = {block, 0};
    module_layout own = {(unsigned char *)made, 0};
    npc_module_carve(&own, 1, recipe->size);
    recipe->lay_out(made, &shared, &own);
    return made;
}

npc_result npc_module_may_write(const void *module) {
    const module_head *head = module;
    if (!head) {
        return NPC_ERROR_ARGUMENT;
    }
    if (npc_world_read_only(head->world)) {
        return npc_fail(head->world, NPC_ERROR_BUSY, "%s: a query may only read", head->name);
    }
    return NPC_OK;
}

bool npc_module_read(const npc_archived_state *state, size_t *at, void *item, size_t size) {
    if (size > state->size - *at) {
        return false;
    }
    memcpy(item, (const char *)state->bytes + *at, size);
    *at += size;
    return true;
}

bool npc_module_finite(npc_vec3 point) {
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

bool npc_module_is_length(float length) {
    return isfinite(length) && length >= 0;
}

double npc_module_distance_squared(npc_vec3 a, npc_vec3 b) {
    double x = (double)a.x - b.x;
    double y = (double)a.y - b.y;
    double z = (double)a.z - b.z;
    return x * x + y * y + z * z;
}
