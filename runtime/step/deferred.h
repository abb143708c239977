/* Destroys and pauses, which wait until it is safe when a callback asks for them. */
#ifndef NPC_DEFERRED_H
#define NPC_DEFERRED_H

#include "../world/world.h"

/* The agent's slot says what is to be done. Outside a callback it is done at once. */
void npc_defer(npc_world *world, uint32_t index);

/* Carries out all that callbacks asked for. Call it where no routine and no callback is running. */
void npc_do_deferred(npc_world *world);

#endif
