#include "lookahead.h"

#include "../world/inbox.h"

/* False if no other agent is awake. */
NPC_INLINE bool find_bits(npc_lookahead *ahead, const npc_world *world, uint32_t from) {
    uint32_t next = npc_bitset_next(&world->awake, from, world->clock.high_water);
    ahead->word = next / 64;
    ahead->bits = next == NPC_NO_INDEX ? 0 : world->awake.words[next / 64] >> next % 64 << next % 64;
    return ahead->bits != 0;
}

NPC_OUT_OF_LINE void npc_look_ahead(npc_lookahead *ahead, npc_world *world, uint32_t index) {
    if (ahead->word < index / 64) {
        (void)find_bits(ahead, world, index + 1);
    }
    for (uint32_t left = NPC_TURNS_BETWEEN_LOOKS + 1; left > 0 && ahead->asked[ahead->oldest].index <= index; left--) {
        if (ahead->bits == 0 &&
            (ahead->word == NPC_NO_INDEX / 64 || !find_bits(ahead, world, (ahead->word + 1) * 64))) {
            return;
        }
        npc_subject next = npc_subject_at(world, ahead->word * 64 + npc_lowest_bit(ahead->bits));
        ahead->bits &= ahead->bits - 1;
        NPC_PREFETCH(next.row);
        NPC_PREFETCH(npc_row_at(next.row, 256));
        npc_prefetch_agent(next);
        if (world->slots[next.index].flags & NPC_SLOT_INTERVAL) {
            NPC_PREFETCH(&world->intervals[next.index]);
        }
        /* The row that was asked for half a ring ago has come, and leads to its first signal. */
        const npc_subject *come = &ahead->asked[(ahead->oldest + NPC_AGENTS_AHEAD / 2) % NPC_AGENTS_AHEAD];
        if (come->index > index && come->row->inbox) {
            NPC_PREFETCH(npc_cell_at(come->pool, come->row->inbox));
            NPC_PREFETCH(npc_cell_at(come->pool, come->row->inbox) + 4);
        }
        ahead->asked[ahead->oldest] = next;
        ahead->oldest = (ahead->oldest + 1) % NPC_AGENTS_AHEAD;
    }
}
