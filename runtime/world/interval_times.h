/* When an agent with NPC_SLOT_INTERVAL may think. */
#ifndef NPC_INTERVAL_TIMES_H
#define NPC_INTERVAL_TIMES_H

#include "world.h"

/* How far the agent is into an interval. */
static inline int64_t npc_into_interval(const npc_world *world, uint32_t index) {
    const npc_interval *interval = &world->intervals[index];
    const npc_slot *slot = &world->slots[index];
    uint64_t age = (uint64_t)(world->clock.now - npc_row_of(npc_pool_of(world, slot), slot)->born);
    return (int64_t)((age + (uint64_t)interval->phase) % (uint64_t)interval->length);
}

/* Whether it may in this step. */
static inline bool npc_interval_has_come(npc_world *world, uint32_t index) {
    return world->intervals[index].owed <= world->clock.now ||
           !(npc_subject_at(world, index).row->main.flags & NPC_CURSOR_ENTERED) ||
           npc_into_interval(world, index) < world->step_elapsed;
}

#endif
