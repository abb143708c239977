#include "kit.h"

#include <math.h>

bool npc_kit_read_desc(void *own, size_t own_size, const void *given, size_t given_size) {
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

npc_result npc_kit_bad_call(npc_world *world, const char *function) {
    if (world) {
        npc_fail(world, NPC_ERROR_ARGUMENT, "%s: a pointer is NULL, or a desc is from a newer npc than " NPC_VERSION,
                 function);
    }
    return NPC_ERROR_ARGUMENT;
}

void npc_kit_write_report(void *given, size_t given_size, const void *own, size_t own_size) {
    if (given) {
        memset(given, 0, given_size);
        memcpy(given, own, given_size < own_size ? given_size : own_size);
    }
}

void *npc_kit_carve(kit_layout *layout, uint32_t count, size_t size) {
    void *start = layout->base ? layout->base + (size_t)layout->size : NULL;
    layout->size += ((uint64_t)count * size + 7) / 8 * 8;
    return start;
}

void npc_kit_destroy(void *module) {
    kit_module head = *(kit_module *)module;
    head.allocator.release(head.allocator.user, module, head.size);
}

/* Answers NULL when there is no memory. The module's arrays are not carved yet. */
static kit_module *kit_allocate(npc_world *world, const kit_recipe *recipe, size_t *shared_size) {
    kit_layout shared = {0};
    kit_layout own = {0};
    npc_kit_carve(&own, 1, recipe->size);
    recipe->lay_out(recipe->prototype, &shared, &own);
    if (shared.size > SIZE_MAX / 2 || own.size > SIZE_MAX / 2) {
        return NULL;
    }
    npc_allocator allocator = npc_world_allocator(world);
    kit_module *module = allocator.allocate(allocator.user, (size_t)own.size);
    if (module) {
        memset(module, 0, (size_t)own.size);
        memcpy(module, recipe->prototype, recipe->size);
        *module = (kit_module){world, allocator, (size_t)own.size, recipe->attachment.name};
        *shared_size = (size_t)shared.size;
    }
    return module;
}

void *npc_kit_create(npc_world *world, const kit_recipe *recipe, npc_result *result) {
    npc_attachment attachment = recipe->attachment;
    kit_module *made = kit_allocate(world, recipe, &attachment.size);
    if (!made) {
        *result = npc_fail(world, NPC_ERROR_MEMORY, "%s: out of memory", attachment.name);
        return NULL;
    }
    attachment.user = made;
    attachment.destroy = attachment.destroy ? attachment.destroy : npc_kit_destroy;
    for (size_t i = 0; i < recipe->provider_count; i++) {
        recipe->providers[i].user = made;
    }
    void *block = NULL;
    *result = npc_attach_and_provide(world, &attachment, recipe->providers, recipe->provider_count, &block);
    if (*result != NPC_OK) {
        npc_kit_destroy(made);
        return NULL;
    }
    kit_layout shared = {block, 0};
    kit_layout own = {(unsigned char *)made, 0};
    npc_kit_carve(&own, 1, recipe->size);
    recipe->lay_out(made, &shared, &own);
    return made;
}

npc_result npc_kit_may_write(const void *module) {
    const kit_module *head = module;
    if (!head) {
        return NPC_ERROR_ARGUMENT;
    }
    if (npc_world_read_only(head->world)) {
        return npc_fail(head->world, NPC_ERROR_BUSY, "%s: a query may only read", head->name);
    }
    return NPC_OK;
}

bool npc_kit_finite(npc_vec3 point) {
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

bool npc_kit_is_length(float length) {
    return isfinite(length) && length >= 0;
}

double npc_kit_distance_squared(npc_vec3 a, npc_vec3 b) {
    double x = (double)a.x - b.x;
    double y = (double)a.y - b.y;
    double z = (double)a.z - b.z;
    return x * x + y * y + z * z;
}

void npc_ring_append(kit_link *links, uint32_t *first, uint32_t index) {
    if (!*first) {
        *first = index + 1;
        links[index] = (kit_link){index + 1, index + 1};
        return;
    }
    uint32_t last = links[*first - 1].previous;
    links[index] = (kit_link){*first, last};
    links[last - 1].next = index + 1;
    links[*first - 1].previous = index + 1;
}

void npc_ring_remove(kit_link *links, uint32_t *first, uint32_t index) {
    kit_link link = links[index];
    links[link.previous - 1].next = link.next;
    links[link.next - 1].previous = link.previous;
    links[index] = (kit_link){0, 0};
    if (*first == index + 1) {
        *first = link.next == index + 1 ? 0 : link.next;
    }
}

uint32_t npc_ring_turn(const kit_link *links, uint32_t *first) {
    uint32_t index = *first - 1;
    *first = links[index].next;
    return index;
}

kit_pool npc_pool_carve(kit_layout *layout, uint32_t capacity) {
    kit_pool pool = {.capacity = capacity};
    pool.state = npc_kit_carve(layout, 1, sizeof *pool.state);
    pool.next_free = npc_kit_carve(layout, capacity, sizeof *pool.next_free);
    return pool;
}

uint32_t npc_pool_take(const kit_pool *pool) {
    kit_pool_state *state = pool->state;
    if (state->count == pool->capacity) {
        return KIT_NONE;
    }
    state->count++;
    if (!state->first_free) {
        return state->used++;
    }
    uint32_t index = state->first_free - 1;
    state->first_free = pool->next_free[index];
    pool->next_free[index] = 0;
    return index;
}

void npc_pool_give(const kit_pool *pool, uint32_t index) {
    pool->next_free[index] = pool->state->first_free;
    pool->state->first_free = index + 1;
    pool->state->count--;
}

uint32_t npc_kit_bucket_mask(uint32_t capacity) {
    uint32_t count = 16;
    while (count < capacity) {
        count *= 2;
    }
    return count - 1;
}

kit_ids npc_ids_carve(kit_layout *layout, uint32_t capacity) {
    kit_ids table = {.pool = npc_pool_carve(layout, capacity), .mask = npc_kit_bucket_mask(capacity)};
    table.ids = npc_kit_carve(layout, capacity, sizeof *table.ids);
    table.next = npc_kit_carve(layout, capacity, sizeof *table.next);
    table.buckets = npc_kit_carve(layout, table.mask + 1, sizeof *table.buckets);
    return table;
}

static uint32_t *kit_id_bucket(const kit_ids *table, npc_entity id) {
    uint64_t mixed = (id ^ (id >> 32)) * 0x9e3779b97f4a7c15U;
    return &table->buckets[(uint32_t)(mixed >> 32) & table->mask];
}

uint32_t npc_ids_find(const kit_ids *table, npc_entity id) {
    uint32_t link = *kit_id_bucket(table, id);
    while (link && table->ids[link - 1] != id) {
        link = table->next[link - 1];
    }
    return link - 1;
}

uint32_t npc_ids_add(const kit_ids *table, npc_entity id) {
    uint32_t index = npc_pool_take(&table->pool);
    if (index != KIT_NONE) {
        uint32_t *bucket = kit_id_bucket(table, id);
        table->ids[index] = id;
        table->next[index] = *bucket;
        *bucket = index + 1;
    }
    return index;
}

void npc_ids_remove(const kit_ids *table, uint32_t index) {
    uint32_t *link = kit_id_bucket(table, table->ids[index]);
    while (*link != index + 1) {
        link = &table->next[*link - 1];
    }
    *link = table->next[index];
    table->next[index] = 0;
    table->ids[index] = 0;
    npc_pool_give(&table->pool, index);
}
