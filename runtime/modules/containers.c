#include "containers.h"

void npc_ring_append(ring_link *links, uint32_t *first, uint32_t index) {
    if (!*first) {
        *first = index + 1;
        links[index] = (ring_link){index + 1, index + 1};
        return;
    }
    uint32_t last = links[*first - 1].previous;
    links[index] = (ring_link){*first, last};
    links[last - 1].next = index + 1;
    links[*first - 1].previous = index + 1;
}

void npc_ring_remove(ring_link *links, uint32_t *first, uint32_t index) {
    ring_link link = links[index];
    links[link.previous - 1].next = link.next;
    links[link.next - 1].previous = link.previous;
    links[index] = (ring_link){0, 0};
    if (*first == index + 1) {
        *first = link.next == index + 1 ? 0 : link.next;
    }
}

uint32_t npc_ring_turn(const ring_link *links, uint32_t *first) {
    uint32_t index = *first - 1;
    *first = links[index].next;
    return index;
}

index_pool npc_indices_carve(module_layout *layout, uint32_t capacity) {
    index_pool pool = {.capacity = capacity};
    pool.state = npc_module_carve(layout, 1, sizeof *pool.state);
    pool.next_free = npc_module_carve(layout, capacity, sizeof *pool.next_free);
    return pool;
}

uint32_t npc_indices_take(const index_pool *pool) {
    index_pool_state *state = pool->state;
    if (state->count == pool->capacity) {
        return MODULE_NONE;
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

void npc_indices_give(const index_pool *pool, uint32_t index) {
    pool->next_free[index] = pool->state->first_free;
    pool->state->first_free = index + 1;
    pool->state->count--;
}

uint32_t npc_bucket_mask(uint32_t capacity) {
    uint32_t count = 16;
    while (count < capacity) {
        count *= 2;
    }
    return count - 1;
}

id_table npc_ids_carve(module_layout *layout, uint32_t capacity) {
    id_table table = {.pool = npc_indices_carve(layout, capacity), .mask = npc_bucket_mask(capacity)};
    table.ids = npc_module_carve(layout, capacity, sizeof *table.ids);
    table.next = npc_module_carve(layout, capacity, sizeof *table.next);
    table.buckets = npc_module_carve(layout, table.mask + 1, sizeof *table.buckets);
    return table;
}

static uint32_t *id_bucket(const id_table *table, npc_entity id) {
    uint64_t mixed = (id ^ (id >> 32)) * 0x9e3779b97f4a7c15U;
    return &table->buckets[(uint32_t)(mixed >> 32) & table->mask];
}

uint32_t npc_ids_find(const id_table *table, npc_entity id) {
    uint32_t link = *id_bucket(table, id);
    while (link && table->ids[link - 1] != id) {
        link = table->next[link - 1];
    }
    return link - 1;
}

uint32_t npc_ids_add(const id_table *table, npc_entity id) {
    uint32_t index = npc_indices_take(&table->pool);
    if (index != MODULE_NONE) {
        uint32_t *bucket = id_bucket(table, id);
        table->ids[index] = id;
        table->next[index] = *bucket;
        *bucket = index + 1;
    }
    return index;
}

void npc_ids_remove(const id_table *table, uint32_t index) {
    uint32_t *link = id_bucket(table, table->ids[index]);
    while (*link != index + 1) {
        link = &table->next[*link - 1];
    }
    *link = table->next[index];
    table->next[index] = 0;
    table->ids[index] = 0;
    npc_indices_give(&table->pool, index);
}
