/* The simulation state of one agent. It holds no pointers and no implicit padding.
 *
 * Times are on the agent's clock, which is the world's, except that a paused agent's stands at 0
 * (its tick too). Pausing and resuming shift every time with npc_agent_shift. */
#ifndef NPC_CORE_AGENT_H
#define NPC_CORE_AGENT_H

#include "wheel.h"

#include <npc/tables.h>

enum {
    NPC_SLOT_LIVE = 1,
    NPC_SLOT_THINK = 2, /* its next think has more to do than tick */
    NPC_SLOT_PAUSED = 4,
    NPC_SLOT_DOOMED = 8, /* destroyed from a callback */
    NPC_SLOT_FLIP = 16   /* paused or resumed from a callback */
};

enum { NPC_SLOT_TICKS = 2, NPC_TICK_SITES = 16 };

/* What a step reads of every awake agent, kept apart from the rest so that ticking touches little. */
typedef struct npc_slot {
    npc_entity entity;
    int64_t last_think;
    uint32_t generation;
    uint32_t place; /* of its row in the pool, in units of 8 bytes; in a free slot, the next one plus 1 */
    uint16_t kind;
    uint8_t flags;
    uint8_t ticking;                /* of its tasks that tick at every think: see npc_ticking_with */
    uint16_t ticks[NPC_SLOT_TICKS]; /* the uses of the first and the last of those */
} npc_slot;

/* `ticking` is 0 for none. Otherwise it is how many there are, up to one too many, times NPC_TICK_SITES,
 * plus the site of the last one's provider. */
static inline uint32_t npc_tick_count(uint8_t ticking) {
    return ticking / NPC_TICK_SITES;
}

/* Adds a task to `ticks`, and answers the new `ticking`. */
static inline uint8_t npc_ticking_with(uint8_t ticking, uint16_t *ticks, uint32_t use, uint32_t site) {
    uint32_t count = npc_tick_count(ticking);
    ticks[count > 0] = (uint16_t)use;
    ticks[1] = (uint16_t)use;
    return (uint8_t)((count + (count <= NPC_SLOT_TICKS)) * NPC_TICK_SITES + site);
}

enum { NPC_NO_DEPTH = 255, NPC_NO_STATE = 0xffff };

enum {
    NPC_AGENT_ENTERED = 1,    /* its first think has entered the path */
    NPC_AGENT_DIRTY = 2,      /* something that the last look read has changed */
    NPC_AGENT_REST_BEGUN = 4, /* the rest of the state at failed_depth is counting down */
    NPC_AGENT_ADMIT = 8,      /* a task may be waiting to start */
    NPC_AGENT_FINISHES = 16,  /* a task may have an outcome from outside */
    NPC_AGENT_GRAFTED = 32,   /* a migration put new states on its path; until it enters them, `watch` lists them */
    NPC_AGENT_STEADY = 64,    /* as its last think left it: see steady.c */
    NPC_AGENT_DELAYED = 128   /* without it, none of its cooldowns and rests runs */
};

typedef enum npc_schedule_status {
    NPC_SCHEDULE_WAITING_TO_BEGIN,
    NPC_SCHEDULE_AT_STEP, /* `step` is a task, started or not, or a wait */
    NPC_SCHEDULE_OVER     /* done, failed, closed, or there is none */
} npc_schedule_status;

/* The start of an agent's row. npc_layout places the rest. */
typedef struct npc_agent_head {
    uint64_t watch;   /* NPC_WATCH_* of what the last look read; in a free row, the next one plus 1 */
    int64_t look_due; /* when time alone changes what the last look found */
    uint64_t seed;
    uint32_t rolls, moves; /* the histories that random() and `select random` depend on */
    uint32_t task_serial, signals_sent, memory_serial;
    uint32_t step;  /* the instruction that the schedule stands at */
    uint16_t state; /* the deepest active state: the leaf, except during a move */
    uint16_t inbox_count;
    uint16_t inbox_ready;    /* the rest were sent during this step; between steps all are ready */
    uint16_t declared_count; /* of the inbox's entries */
    uint16_t memory_count;
    uint8_t done_depth, failed_depth; /* where that word is pending, or NPC_NO_DEPTH */
    uint8_t ended_depth;              /* of the highest state that has ended */
    uint8_t closed_depth;             /* of the highest state that is closed */
    uint8_t flags;
    uint8_t schedule; /* npc_schedule_status */
} npc_agent_head;

/* The bit of `watch` for a grafted state. The root is never one. */
static inline uint64_t npc_graft_bit(uint32_t depth) {
    return depth == 0 ? 0 : (uint64_t)1 << (depth - 1);
}

/* Whether the active state at that depth has been entered. */
static inline bool npc_state_entered(const npc_agent_head *head, uint32_t depth) {
    return (head->flags & NPC_AGENT_ENTERED) &&
           !((head->flags & NPC_AGENT_GRAFTED) && (head->watch & npc_graft_bit(depth)));
}

typedef enum npc_task_status {
    NPC_TASK_IDLE,     /* not started; the slot and the task's data are all zero */
    NPC_TASK_FINISHED, /* a run that has ended */
    NPC_TASK_RETRY,    /* a failed run of the root, which starts again at `wake` */
    NPC_TASK_RESUMING, /* restored with its data, and owed a start but no stop */
    /* From here on it runs, and is owed a stop. */
    NPC_TASK_WAITING, /* its provider has no tick */
    NPC_TASK_TICKING,
    NPC_TASK_SLEEPING, /* until `wake`; its last tick was at `since` */
    NPC_TASK_BATCHED   /* `since` is its place in the provider's batch, unless the agent is paused */
} npc_task_status;

typedef struct npc_task_slot {
    int64_t wake, since;
    uint32_t serial; /* of its handle */
    uint16_t use;
    uint8_t status;  /* npc_task_status */
    uint8_t outcome; /* an npc_status from outside that the agent has not caught up with */
} npc_task_slot;

/* An entry of the inbox is a kind and a number. The payloads of declared signals and the records of
 * forgotten memories each lie in their own array, in the order of their entries. */
enum {
    NPC_MAIL_DECLARED = 0x0000,   /* the signal */
    NPC_MAIL_PERCEPTION = 0x4000, /* the memory, whose payload is the signal's */
    NPC_MAIL_FORGOTTEN = 0x8000,  /* the sense */
    NPC_MAIL_LABEL = 0xc000,      /* the task slot times 2, plus 1 for `failed` */
    NPC_MAIL_KIND = 0xc000,
    NPC_MAIL_NUMBER = 0x3fff
};

/* The sense's payload follows, which starts with the subject and the confidence. */
typedef struct npc_memory_head {
    int64_t expires; /* a tick */
    uint32_t serial; /* from memory_serial at its last update, so the lowest is the least recent */
    uint16_t sense;
    uint8_t heard;   /* a think has taken an update of it */
    uint8_t pending; /* the inbox has an entry for it. Heard ones and forgotten ones never exceed max_memories */
} npc_memory_head;

/* Offsets into an agent's row; the keys come right after the head. */
typedef struct npc_layout {
    uint32_t truth;    /* uint32_t: a bit for each of the tests in shortcuts.h; derived from the keys */
    uint32_t tasks;    /* npc_task_slot[task_slots] */
    uint32_t timers;   /* int64_t[timer_slots]: when each is due; an `after` that was taken is NPC_NEVER */
    uint32_t latches;  /* uint8_t[latch_slots]: 1 once it has been seen to be false */
    uint32_t inbox;    /* uint16_t[inbox_room] */
    uint32_t payloads; /* signal_room payloads of payload_size */
    uint32_t task_data;
    uint32_t delays;    /* int64_t[delay_slots]: until when a state cools down or rests */
    uint32_t memories;  /* memory_room records of memory_size */
    uint32_t forgotten; /* likewise */
    uint32_t inbox_room, signal_room, payload_size, memory_room, memory_size;
    uint32_t stride;
} npc_layout;

/* False when a row would be larger than 64 MiB. */
bool npc_layout_make(const npc_behavior *tables, uint32_t signal_queue, uint32_t max_memories, npc_layout *layout);

static inline void *npc_row_at(npc_agent_head *head, size_t offset) {
    return (uint8_t *)head + offset;
}

static inline uint8_t *npc_row_keys(npc_agent_head *head) {
    return (uint8_t *)(head + 1);
}

static inline uint32_t *npc_row_truth(const npc_layout *layout, npc_agent_head *head) {
    return npc_row_at(head, layout->truth);
}

static inline npc_task_slot *npc_row_tasks(const npc_layout *layout, npc_agent_head *head) {
    return npc_row_at(head, layout->tasks);
}

static inline int64_t *npc_row_timers(const npc_layout *layout, npc_agent_head *head) {
    return npc_row_at(head, layout->timers);
}

static inline int64_t *npc_row_delays(const npc_layout *layout, npc_agent_head *head) {
    return npc_row_at(head, layout->delays);
}

static inline uint8_t *npc_row_latches(const npc_layout *layout, npc_agent_head *head) {
    return npc_row_at(head, layout->latches);
}

static inline uint16_t *npc_row_inbox(const npc_layout *layout, npc_agent_head *head) {
    return npc_row_at(head, layout->inbox);
}

static inline uint8_t *npc_row_payload(const npc_layout *layout, npc_agent_head *head, uint32_t index) {
    return npc_row_at(head, layout->payloads + (size_t)index * layout->payload_size);
}

static inline npc_memory_head *npc_row_memory(const npc_layout *layout, npc_agent_head *head, uint32_t index) {
    return npc_row_at(head, layout->memories + (size_t)index * layout->memory_size);
}

static inline npc_memory_head *npc_row_forgotten(const npc_layout *layout, npc_agent_head *head, uint32_t index) {
    return npc_row_at(head, layout->forgotten + (size_t)index * layout->memory_size);
}

static inline uint8_t *npc_memory_payload(npc_memory_head *memory) {
    return (uint8_t *)(memory + 1);
}

/* Payloads are mostly a word or two, for which a call of memset takes longer. */
static inline void npc_zero_words(uint8_t *words, size_t size) {
    for (volatile uint32_t *word = (uint32_t *)(void *)words; size > 0; size -= 4) {
        *word++ = 0;
    }
}

/* A time plus a span, stopping at the ends. NPC_NEVER stays what it is. */
static inline int64_t npc_later(int64_t time, int64_t span) {
    if (time == NPC_NEVER || (span > 0 && time > INT64_MAX - span)) {
        return NPC_NEVER;
    }
    return span < 0 && time < -INT64_MAX - span ? -INT64_MAX : time + span;
}

#endif
