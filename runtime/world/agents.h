/* Slots and rows: taking them, and giving them back. */
#ifndef NPC_AGENTS_H
#define NPC_AGENTS_H

#include "world.h"

/* Checks that there is room for `count` more agents in the world and in the pool. */
npc_result npc_require_room(npc_world *world, const npc_pool *pool, uint32_t count);
npc_result npc_require_pool_room(npc_world *world, const npc_pool *pool, uint32_t count); /* in the pool alone */

/* Forgets all agents, and leaves `count` slots that are neither in use nor on the free list. */
void npc_slots_clear(npc_world *world, uint32_t count);

/* Takes a slot and a row, after npc_require_room and with an entity that is free. The row and the private instances
 * are the caller's to fill in. Answers its index. */
uint32_t npc_agent_open(npc_world *world, npc_pool *pool, npc_entity entity, bool paused);

/* Makes an agent whose row was filled in from outside run: it looks at everything in its next think. */
void npc_agent_publish(npc_world *world, uint32_t index);

/* Gives back all that it has. Its tasks have stopped, and its entity has left the index. */
void npc_agent_close(npc_world *world, uint32_t index);

/* Gives back the cells of a row, which need not be an agent's, and leaves it without signals and memories. */
void npc_row_empty(npc_world *world, const npc_pool *pool, npc_row *row);

/* Pauses an agent that is not paused, or resumes one that is. */
void npc_agent_flip_pause(npc_world *world, uint32_t index);

#endif
