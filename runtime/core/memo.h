/* Remembers the outcomes of looks, and recalls them: see shortcuts.h. */
#ifndef NPC_CORE_MEMO_H
#define NPC_CORE_MEMO_H

#include "think.h"

/* All that a look's outcome depends on, if it reads only tests. */
typedef struct npc_situation {
    uint64_t bits;             /* 0 when there is more to it */
    int64_t next_due;          /* of the `after`s that are not due yet */
    const npc_pending *signal; /* the one that a candidate may be waiting for */
} npc_situation;

NPC_INLINE npc_situation npc_situation_of(const npc_think *think) {
    npc_agent_head *head = think->head;
    npc_situation situation = {0, NPC_NEVER, NULL};
    uint32_t afters = think->plan->after_slots;
    if (afters == NPC_PLAN_UNFIT || (head->done_depth & head->failed_depth) != NPC_NO_DEPTH) {
        return situation;
    }
    uint64_t bits = *npc_row_truth(think->layout, head) | (uint64_t)head->state << NPC_SITUATION_LEAF;
    for (; afters; afters &= afters - 1) {
        uint32_t slot = npc_lowest_bit(afters);
        int64_t due = npc_row_timers(think->layout, head)[slot];
        bits |= (uint64_t)(due <= think->now) << (NPC_SITUATION_TIMERS + slot);
        situation.next_due = due > think->now && due < situation.next_due ? due : situation.next_due;
    }
    for (uint32_t i = 0; (think->leaf->candidate_cues & think->pending_cues) && i < think->pending_count; i++) {
        const npc_pending *signal = &think->world->pending[i];
        if (!signal->gone && (signal->cue & think->leaf->candidate_cues)) {
            uint64_t part = npc_signal_situation(signal->event, signal->index);
            if (situation.signal || part == 0) {
                return situation;
            }
            situation.signal = signal;
            bits |= part;
        }
    }
    situation.bits = bits;
    return situation;
}

/* Two neighbours share a place, so that two common situations do not push each other out. */
NPC_INLINE npc_memo *npc_memo_pair(const npc_shortcuts *shortcuts, uint64_t situation) {
    return &shortcuts->memos[(situation * 0x9e3779b97f4a7c15U >> shortcuts->pair_shift) * 2];
}

/* `situation` is not 0. */
NPC_INLINE npc_memo *npc_memo_find(const npc_shortcuts *shortcuts, uint64_t situation) {
    npc_memo *memo = npc_memo_pair(shortcuts, situation);
    memo += memo->situation != situation;
    return memo->situation == situation ? memo : NULL;
}

/* Whether none of the cooldowns and rests runs that its look found to be over. */
NPC_INLINE bool npc_memo_holds(const npc_memo *memo, const npc_layout *layout, npc_agent_head *head, int64_t now) {
    if (!(head->flags & NPC_AGENT_DELAYED) || memo->delays[0] == NPC_MEMO_UNFIT) {
        return true;
    }
    const int64_t *delays = npc_row_delays(layout, head);
    int64_t latest = delays[memo->delays[0]];
    for (uint32_t i = 1; i < NPC_MEMO_DELAYS; i++) {
        latest = delays[memo->delays[i]] > latest ? delays[memo->delays[i]] : latest;
    }
    return latest <= now;
}

/* `move` is NULL when the look found none. */
NPC_OUT_OF_LINE void npc_memo_keep(const npc_think *think, const npc_situation *situation, const npc_move *move);

#endif
