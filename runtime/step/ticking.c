/* Agents that only tick. Such an agent needs its slot and its providers, and reads nothing of its row. */
#include "ticking.h"

#include "../vm/tasks.h"

typedef struct npc_ticker {
    const npc_world *world;
    npc_call *call;
    const npc_slot *slot;
    const npc_call_site *uses;
    npc_row *row;
    uint32_t site;
} npc_ticker;

/* Stops at a task that does not simply run on, and answers its status. */
NPC_INLINE npc_status tick_at_site(npc_ticker at, uint32_t site) {
    NPC_KEEP_APART(site);
    const npc_call_site *uses = at.uses;
    if (!NPC_RARELY(npc_tick_count(at.slot->ticking) == 1)) {
        npc_status status = npc_tick_use(at.call, &uses[at.slot->ticks[0]], at.row);
        if (NPC_RARELY((unsigned)status | at.world->disturbed)) {
            return status;
        }
    }
    npc_status status = npc_tick_use(at.call, &uses[at.slot->ticks[1]], at.row);
    NPC_KEEP_APART(site);
    return status;
}

/* Processors learn far longer patterns of conditional branches than of an indirect call's targets. So
 * a tree of branches gives each provider a call of its own, which always goes to the same place. */
NPC_INLINE npc_status tick_among_2(npc_ticker at, uint32_t first) {
    return at.site > first ? tick_at_site(at, first + 1) : tick_at_site(at, first);
}

NPC_INLINE npc_status tick_among_4(npc_ticker at, uint32_t first) {
    return at.site >= first + 2 ? tick_among_2(at, first + 2) : tick_among_2(at, first);
}

NPC_INLINE npc_status tick_among_8(npc_ticker at, uint32_t first) {
    return at.site >= first + 4 ? tick_among_4(at, first + 4) : tick_among_4(at, first);
}

NPC_OUT_OF_LINE uint32_t npc_tick_neighbours(npc_think *think, npc_call *call, uint32_t index, uint32_t end) {
    npc_world *world = call->world;
    /* With more providers than sites, the tree would only add its own mispredictions. */
    const uint32_t site_mask = world->ticking_providers <= NPC_TICK_SITES ? NPC_TICK_SITES - 1 : 0;
    npc_slot *slot = &world->slots[index];
    uint8_t ticking = slot->ticking;
    for (call->agent.index = index;; slot++) {
        const npc_pool *pool = npc_pool_of(world, slot);
        npc_ticker at = {world, call, slot, pool->uses, npc_row_of(pool, slot), ticking & site_mask};
        /* A mispredicted branch costs less the sooner its condition is known. */
        ticking = slot[1].ticking;
        npc_call_set_elapsed(call, world->clock.now - slot->last_think);
        slot->last_think = world->clock.now;
        call->entity = slot->entity;
        call->agent.generation = slot->generation;
        npc_status status = at.site >= 8 ? tick_among_8(at, 8) : tick_among_8(at, 0);
        index = call->agent.index++;
        if (NPC_RARELY((unsigned)status | world->disturbed)) {
            npc_think_rest(think, index, npc_site_of(call)->slot, status, slot->last_think - call->elapsed);
            return index + 1;
        }
        if (NPC_RARELY(index + 1 == end || !npc_only_ticks(slot[1].flags, ticking))) {
            return index + 1;
        }
    }
}
