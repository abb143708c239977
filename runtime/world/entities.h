/* The index from the game's entities to their agents. */
#ifndef NPC_ENTITIES_H
#define NPC_ENTITIES_H

#include "world.h"

uint32_t npc_entities_room(uint32_t max_agents);
void npc_entities_add(npc_world *world, uint32_t index);
void npc_entities_rebuild(npc_world *world); /* from the slots */
void npc_entities_remove(npc_world *world, uint32_t index);

#endif
