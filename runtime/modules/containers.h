/* Containers that hold no pointers, so that they can live in an attachment. In all of them zero bytes are the empty
 * container, and a link is an index + 1. */
#ifndef NPC_MODULES_CONTAINERS_H
#define NPC_MODULES_CONTAINERS_H

#include "module_support.h"

/* ---- A ring of indices; `*first` names where it starts ---- */

typedef struct ring_link {
    uint32_t next, previous;
} ring_link;

void npc_ring_append(ring_link *links, uint32_t *first, uint32_t index);
void npc_ring_remove(ring_link *links, uint32_t *first, uint32_t index);

/* Answers the first index and makes it the last. The ring must not be empty. */
uint32_t npc_ring_turn(const ring_link *links, uint32_t *first);

/* for (uint32_t i = first - 1; i != MODULE_NONE; i = npc_ring_next(links, first, i)) */
static inline uint32_t npc_ring_next(const ring_link *links, uint32_t first, uint32_t index) {
    return links[index].next == first ? MODULE_NONE : links[index].next - 1;
}

/* ---- A pool of indices ---- */

typedef struct index_pool_state {
    uint32_t count, used, first_free, padding;
} index_pool_state;

typedef struct index_pool {
    index_pool_state *state;
    uint32_t *next_free;
    uint32_t capacity;
} index_pool;

index_pool npc_indices_carve(module_layout *layout, uint32_t capacity);
uint32_t npc_indices_take(const index_pool *pool); /* MODULE_NONE when it is full */
void npc_indices_give(const index_pool *pool, uint32_t index);

/* ---- A pool whose indices are found by the game's ids ---- */

typedef struct id_table {
    index_pool pool;
    npc_entity *ids;
    uint32_t *next, *buckets;
    uint32_t mask;
} id_table;

id_table npc_ids_carve(module_layout *layout, uint32_t capacity);
uint32_t npc_ids_find(const id_table *table, npc_entity id); /* or MODULE_NONE */
uint32_t npc_ids_add(const id_table *table, npc_entity id);  /* MODULE_NONE when it is full */
void npc_ids_remove(const id_table *table, uint32_t index);

/* A power of two, less one, for a hash table of that many entries. */
uint32_t npc_bucket_mask(uint32_t capacity);

#endif
