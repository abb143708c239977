/* One think of one agent, in the words of the language: catch up, handle, decide, clear, admit, tick. */
#ifndef NPC_THINK_H
#define NPC_THINK_H

#include "in_hand.h"

extern const npc_machine npc_usual_machine;

/* `think` has been prepared for the step. Afterwards the agent sleeps, only ticks, or has NPC_SLOT_THINK. */
void npc_think_once(npc_think *think, uint32_t index, npc_slot *slot);

/* The same for an agent with NPC_TICKING_RESTLESS that thought in the last step, and whose slot has no other flag than
 * NPC_SLOT_LIVE. The think has its pool. True if that was all, and no callback has disturbed the world. */
bool npc_think_without_news(npc_think *think, uint32_t index, npc_slot *slot);

/* Gives the think that agent's pool, and the code that it is to run on. */
void npc_think_change_pool(npc_think *think, uint32_t index);

/* Ends a think that was only ticking: `slot` has answered `status`, and the tasks after it are to tick.
 * With NPC_NO_INDEX none has ticked yet. */
void npc_think_rest(npc_think *think, uint32_t index, uint32_t slot, npc_status status, int64_t last_think);

#endif
