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
    uint32_t afters = think->leaf_work->after_slots;
    if (afters == NPC_MEMO_UNFIT || (head->done_depth & head->failed_depth) != NPC_NO_DEPTH) {
        return situation;
    }
    uint64_t bits = *npc_row_truth(think->layout, head) | (uint64_t)head->state << 32;
    for (; afters; afters &= afters - 1) {
        uint32_t slot = npc_lowest_bit(afters);
        int64_t due = npc_row_timers(think->layout, head)[slot];
        bits |= (uint64_t)(due <= think->now) << (48 + slot);
        situation.next_due = due > think->now && due < situation.next_due ? due : situation.next_due;
    }
    for (uint32_t i = 0; (think->leaf->candidate_cues & think->pending_cues) && i < think->pending_count; i++) {
        const npc_pending *signal = &think->world->pending[i];
        if (!signal->gone && (signal->cue & think->leaf->candidate_cues)) {
            if (situation.signal || signal->index >= 512) {
                return situation;
            }
            situation.signal = signal;
            bits |= (uint64_t)((signal->event + 1) << 9 | signal->index) << 52;
        }
    }
    situation.bits = bits;
    return situation;
}

/* Two neighbours share a place, so that two common situations do not push each other out. */
NPC_INLINE npc_memo *npc_memo_pair(const npc_shortcuts *shortcuts, uint64_t situation) {
    return &shortcuts->memos[(situation * 0x9e3779b97f4a7c15U >> shortcuts->memo_shift) & ~(uint64_t)1];
}

NPC_INLINE const npc_memo *npc_memo_recall(const npc_think *think, uint64_t situation) {
    const npc_memo *memo = npc_memo_pair(&think->kind->shortcuts, situation);
    if (NPC_RARELY(memo->situation != situation)) {
        memo++;
    }
    if (memo->situation != situation || situation == 0) {
        return NULL;
    }
    if (memo->delays[0] == NPC_MEMO_UNFIT) {
        return memo;
    }
    const int64_t *delays = npc_row_delays(think->layout, think->head);
    int64_t latest = delays[memo->delays[0]];
    for (uint32_t i = 1; i < NPC_MEMO_DELAYS; i++) {
        latest = delays[memo->delays[i]] > latest ? delays[memo->delays[i]] : latest;
    }
    return latest <= think->now ? memo : NULL;
}

/* `move` is NULL when the look found none. */
static inline void npc_memo_keep(const npc_think *think, uint64_t situation, const npc_move *move) {
    uint32_t candidate = move ? npc_move_candidate(think, move) : 0;
    if (situation == 0 || think->unrepeatable || think->polled || think->reads >> NPC_MOST_TESTS != 0 ||
        candidate > UINT16_MAX) {
        return;
    }
    npc_memo memo = {.situation = situation, .found.watch = (uint32_t)think->reads};
    if (move) {
        memo.found.move.candidate = (uint16_t)candidate;
        memo.found.move.leaf = (uint16_t)move->leaf;
        memo.kept = (uint8_t)move->kept;
    }
    for (uint32_t i = 0; i < NPC_MEMO_DELAYS; i++) {
        memo.delays[i] = think->delay_count ? think->delays[i < think->delay_count ? i : 0] : (uint8_t)NPC_MEMO_UNFIT;
    }
    npc_memo *pair = npc_memo_pair(&think->kind->shortcuts, situation);
    pair[1] = pair[0];
    pair[0] = memo;
}

#endif
