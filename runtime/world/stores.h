/* Where rows and cells lie. Behaviors share a store if their sizes lie between the same two powers of 2, so the
 * memory follows the agents that can live at once, and not the number of behaviors. */
#ifndef NPC_STORES_H
#define NPC_STORES_H

#include "world.h"

/* Points the pool at its stores, and grows those for all registered pools and this one, which need not be among them.
 * Rows may move. False without memory. */
bool npc_stores_reserve(npc_world *world, npc_pool *pool);

/* Frees the stores that no registered pool uses. */
void npc_stores_trim(npc_world *world);

/* The size of one block of that kind, and how many an agent can need at once. */
uint32_t npc_block_size(const npc_behavior *tables, uint32_t kind);
uint32_t npc_blocks_needed(const npc_behavior *tables, const npc_world_desc *desc, uint32_t kind);

/* There is always one, within those bounds. It holds anything. */
NPC_INLINE uint32_t npc_store_take(npc_store *store) {
    uint32_t number = store->free;
    if (NPC_RARELY(number == 0)) {
        return ++store->high_water;
    }
    memcpy(&store->free, npc_store_at(store, number), sizeof store->free);
    return number;
}

NPC_INLINE void npc_store_give(npc_store *store, uint32_t number) {
    memcpy(npc_store_at(store, number), &store->free, sizeof store->free);
    store->free = number;
}

#endif
