/* What a think needs to know of a path and of a signal, worked out once the behavior has its providers.
 * A mask "by depth" has bit 0 for depth 1, as the root is never left. */
#ifndef NPC_CORE_PLANS_H
#define NPC_CORE_PLANS_H

#include "agent.h"

enum { NPC_PLAN_TIMERS = 4, NPC_PLAN_UNFIT = 0xff };

/* For the path from the root to a state. */
typedef struct npc_path_plan {
    int64_t after_span;     /* of a steady path's `after`, which has the first timer slot */
    int64_t after_earliest; /* that it can be due: NPC_NEVER without one */
    const uint32_t *runs;   /* by task slot: their uses */
    uint64_t loud_starts;   /* by task slot: runs that take a call or arguments to start */
    uint32_t candidate_cues, handler_cues;
    uint16_t ticks[NPC_SLOT_TICKS]; /* and ticking: what the agent's slot has while all of the runs run */
    uint8_t ticking, run_count;
    uint8_t after_depth; /* of that `after`'s state; 0 without one */
    bool steady;         /* an agent can be steady here: see steady.c */
    uint8_t after_slots; /* a bit for each of the first NPC_PLAN_TIMERS that is an `after`, or NPC_PLAN_UNFIT */

    uint64_t exit_work, enter_work; /* by depth: states that need more than their tasks stopped */
    uint64_t loud_exits;            /* by depth: those with a cooldown, or a run that is heard or has a `stop` */
    uint64_t loud_entries;          /* by depth: those with an `after` that is no constant */
} npc_path_plan;

typedef struct npc_signal_plan {
    uint64_t situation; /* its part of a memo's */
    uint32_t cue;
    uint32_t first_state, state_count; /* where its handler is active; none without one */
    npc_range updates;                 /* the handler's block */
    bool plain;                        /* it has at most one handler, without a condition and all updates */
} npc_signal_plan;

/* A memo's situation has the truth of the tests, then the leaf, the timers that are due and a signal. */
enum { NPC_SITUATION_LEAF = 32, NPC_SITUATION_TIMERS = 48, NPC_SITUATION_SIGNAL = 52 };

/* A signal's part of it, or 0 for one that does not fit there. */
static inline uint64_t npc_signal_situation(uint32_t event, uint32_t index) {
    return index < 512 ? (uint64_t)((event + 1) << 9 | index) << NPC_SITUATION_SIGNAL : 0;
}

#endif
