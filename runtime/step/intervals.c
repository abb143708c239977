#include "intervals.h"

#include "../world/interval_times.h"

static void put_off(npc_world *world, uint32_t index) {
    npc_interval *interval = &world->intervals[index];
    int64_t due = npc_deadline(world->clock.now, interval->length - npc_into_interval(world, index));
    interval->owed = due < NPC_CLOCK_END ? due : NPC_CLOCK_END;
    npc_bitset_remove(&world->awake, index);
    if (npc_wheel_due(&world->timers, index) != interval->owed) {
        npc_wheel_set(&world->timers, index, interval->owed);
    }
}

bool npc_interval_is_due(npc_world *world, uint32_t index) {
    if (npc_interval_has_come(world, index)) {
        return true;
    }
    put_off(world, index);
    return false;
}

void npc_interval_rest(npc_world *world, uint32_t index) {
    world->intervals[index].owed = NPC_NEVER;
    if (npc_bitset_has(&world->awake, index)) {
        put_off(world, index);
    }
}

/* Neighbours think together, as they lie together in memory, and more of them in a larger crowd. Multiples of the
 * golden ratio fill any interval evenly, however many agents there are. */
static int64_t spread_phase(uint32_t index, int64_t length) {
    uint32_t together = index < 4096 ? 4 : index < 16384 ? 16 : 64;
    uint64_t share = (uint32_t)(index / together * 2654435769U) >> 8;
    return (int64_t)(((uint64_t)length >> 24) * share + ((((uint64_t)length & 0xffffffU) * share) >> 24));
}

npc_result npc_set_think_interval(npc_world *world, npc_agent agent, npc_duration interval, npc_duration phase) {
    npc_result result;
    npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (!slot) {
        return result;
    }
    if (interval < 0 || phase < 0) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "a think interval and its phase cannot be negative");
    }
    npc_interval *kept = &world->intervals[agent.index];
    bool had = (slot->flags & NPC_SLOT_INTERVAL) != 0;
    phase = interval == 0 ? 0 : phase == NPC_SPREAD ? spread_phase(agent.index, interval) : phase % interval;
    if (had ? kept->length == interval && kept->phase == phase : interval == 0) {
        return NPC_OK;
    }
    if (had && kept->owed != NPC_NEVER) {
        npc_wake(world, agent.index);
    }
    *kept = (npc_interval){interval, phase, NPC_NEVER};
    slot->flags = (uint8_t)((slot->flags & ~NPC_SLOT_INTERVAL) | (interval > 0 ? NPC_SLOT_INTERVAL : 0));
    return NPC_OK;
}
