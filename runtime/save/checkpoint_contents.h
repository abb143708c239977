/* What a checkpoint holds after its header: the free slots, the groups, each agent, and the attachments. Rows and cells
 * are held by their contents, and get new places when they are loaded. */
#ifndef NPC_CHECKPOINT_CONTENTS_H
#define NPC_CHECKPOINT_CONTENTS_H

#include "../world/world.h"
#include "packed.h"

/* Or measures them. */
void npc_contents_save(npc_walk *walk, const npc_world *world);

void npc_contents_load(npc_walk *walk, npc_world *world, const npc_clock *clock);

/* The most that they can take. */
size_t npc_contents_bound(const npc_world *world);

#endif
