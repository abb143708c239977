/* The behaviors that a world knows. */
#ifndef NPC_POOLS_H
#define NPC_POOLS_H

#include "world.h"

npc_pool *npc_pool_find(const npc_world *world, const npc_behavior *behavior); /* it or its namesake, or NULL */
npc_pool *npc_pool_named(const npc_world *world, const char *name);            /* or NULL */
npc_result npc_fail_unregistered(npc_world *world, const npc_behavior *behavior);

/* Verifies the tables, checks them against the providers and the groups, and makes a bound pool that is not yet in the
 * registry. The world's stores, scratch space and batch arrays grow to fit it. With `replacing`, a shared key may have
 * another type than in the registered behaviors. */
npc_result npc_pool_make(npc_world *world, const npc_behavior *tables, uint32_t room, const npc_machine *machine,
                         bool replacing, npc_pool *pool);
/* For one that has no agents, and is in the registry or is not. */
void npc_pool_free(npc_world *world, npc_pool *pool);
/* All of them, at the world's end. It reads no tables, as an attachment that owned those may be gone. */
void npc_pools_free(npc_world *world);

/* npc_reserve; without `may_grow`, npc_register. */
npc_result npc_pool_register(npc_world *world, const npc_behavior *behavior, uint32_t room, bool may_grow,
                             const npc_machine *machine);

/* The pointers of a frame, by area. */
static inline uint8_t **npc_pool_frame(const npc_pool *pool, uint32_t frame) {
    return pool->frames + (size_t)frame * (NPC_AREA_REFERENCES + pool->tables->reference_count);
}

#endif
