/* Agents that only tick. */
#ifndef NPC_TICKING_H
#define NPC_TICKING_H

#include "../vm/think.h"

/* Of a slot's `flags` and `ticking`. */
static inline bool npc_only_ticks(uint8_t flags, uint8_t ticking) {
    return flags == NPC_SLOT_LIVE && (uint32_t)ticking - NPC_TICK_SITES < NPC_SLOT_TICKS * NPC_TICK_SITES;
}

/* Ticks the tasks that the slot at `index` lists, and goes on with the agents after it, up to `end`, while
 * they only tick. Answers the first that is left. `call` has the world and any elapsed time with its dt. */
uint32_t npc_tick_neighbours(npc_think *think, npc_call *call, uint32_t index, uint32_t end);

#endif
