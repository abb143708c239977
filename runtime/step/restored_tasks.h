/* Restored tasks whose providers take them back before anybody thinks. */
#ifndef NPC_RESTORED_TASKS_H
#define NPC_RESTORED_TASKS_H

#include "../world/world.h"

/* Offers each to its provider's `restore`, with the world busy. False if one has declined. */
bool npc_take_back_tasks(npc_world *world, uint32_t index);

/* At the start of the step after a restore: offers those again, as the game may since have added what they need. */
void npc_take_back_last_tasks(npc_world *world);

#endif
