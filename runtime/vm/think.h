/* One think of one agent, in the words of the language: catch up, handle, decide, clear, admit, tick. */
#ifndef NPC_THINK_H
#define NPC_THINK_H

#include "in_hand.h"

/* `think` has been prepared for the step. Afterwards the agent sleeps, only ticks, or has NPC_SLOT_THINK. */
void npc_think_once(npc_think *think, uint32_t index, npc_slot *slot);

/* The same for an agent with NPC_TICKING_RESTLESS, whose slot lists all its tasks that tick and has no other flag than
 * NPC_SLOT_LIVE: nothing has happened that its last think did not know. */
void npc_think_restlessly(npc_think *think, const npc_world *world, uint32_t index, npc_slot *slot);

/* Ends a think that was only ticking: `slot` has answered `status`, and the tasks after it are to tick.
 * With NPC_NO_INDEX none has ticked yet. */
void npc_think_rest(npc_think *think, uint32_t index, uint32_t slot, npc_status status, int64_t last_think);

#endif
