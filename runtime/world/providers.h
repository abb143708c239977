/* The providers that a world owns. */
#ifndef NPC_PROVIDERS_H
#define NPC_PROVIDERS_H

#include "world.h"

/* Adds all of them or none. `size` is that of the caller's struct. */
npc_result npc_providers_add(npc_world *world, const npc_provider *providers, size_t size, size_t count);
/* Points the pool's uses and callees at the providers. */
void npc_pool_bind(const npc_world *world, npc_pool *pool);
npc_result npc_check_signatures(npc_world *world, const npc_behavior *tables);
npc_result npc_require_providers(npc_world *world, const npc_pool *pool); /* names all that are missing */

#endif
