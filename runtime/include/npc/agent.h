/* An agent's row, and the think that works on it, as far as a behavior's routines see them. Like <npc/tables.h> it is
 * tied to NPC_TABLE_VERSION and is not part of the stable API.
 *
 * A row holds no pointers and no implicit padding. Its times are on the agent's clock, which is the world's, except
 * that a paused agent's stands at 0 (its tick too). */
#if !defined(NPC_AGENT_H) && !defined(__cplusplus)
#define NPC_AGENT_H

#include <npc/compiler_hints.h>
#include <npc/provider.h>
#include <npc/tables.h>

#include <string.h>

#define NPC_NEVER INT64_MAX

enum { NPC_NO_DEPTH = 255, NPC_NO_STATE = 0xffff };

enum {
    NPC_CURSOR_ENTERED = 1,    /* a think has entered its path */
    NPC_CURSOR_REST_BEGUN = 2, /* the rest of the state at failed_depth is counting down */
    NPC_CURSOR_ADMIT = 4,      /* a task may be waiting to start */
    NPC_CURSOR_RETRYING = 8,   /* a run of the root may be waiting for its time to start again */
    NPC_CURSOR_GRAFTED = 16    /* a migration put new states on its path, which NPC_PART_GRAFTS lists */
};

/* Where one layer of an agent is. */
typedef struct npc_cursor {
    int64_t wait;  /* when the `wait` that it stands at is due; before a resumed schedule begins, what was left of it */
    uint32_t step; /* the row of the step that it stands at or resumes from, plus 1; or 0 */
    uint16_t leaf; /* a row of `leaves`; NPC_NO_STATE in a layer that has none */
    uint16_t state;                   /* the deepest active state: the leaf's, except during a move. Likewise */
    uint8_t done_depth, failed_depth; /* where that word is pending, or NPC_NO_DEPTH */
    uint8_t closed_depth;             /* of the highest state that is closed */
    uint8_t ended_depth;              /* of the highest state that has ended */
    uint8_t standing;                 /* npc_standing */
    uint8_t flags;                    /* NPC_CURSOR_* */
    uint8_t padding[2];
} npc_cursor;

enum {
    NPC_ROW_DIRTY = 1,      /* something that the last look read has changed */
    NPC_ROW_WRITTEN = 2,    /* a key, a memory or a state has changed since its last think began */
    NPC_ROW_FINISHES = 4,   /* a task may have been finished or woken from outside */
    NPC_ROW_EXPIRED = 8,    /* a memory may have expired */
    NPC_ROW_UNENTERED = 16, /* it may have states that no think has entered */
    NPC_ROW_DELAYED = 32,   /* without it, none of its cooldowns and rests runs */
    NPC_ROW_NO_TICKS = 64   /* its last think left no task that ticks */
};

/* The start of an agent's row. npc_behavior_head.parts places the rest:
 *
 *     KEYS       the record head.keys
 *     TIMERS     times
 *     TASKS      npc_task_slot[head.task_slots]
 *     LATCHES    bytes
 *     CURSORS    an npc_cursor for each layer but the main one
 *     LOCALS     the record head.locals
 *     PLACES     npc_place
 *     TASK_DATA  the args and the state of each task that runs, and otherwise zeros
 *     DELAYS     times until which a state cools down or rests
 *     GRAFTS     a uint64_t for each layer: bit d - 1 is set if the state at depth d is yet to be entered */
typedef struct npc_row {
    npc_cursor main;
    uint64_t watch;             /* NPC_WATCH_* of what the last look read */
    int64_t look_due;           /* when time alone changes what the last look found */
    uint32_t inbox, inbox_last; /* links to the signals that wait, oldest first; or 0 */
    uint32_t memories;          /* a link to its memories, by subject and then by sense; or 0 */
    uint16_t declared_count;    /* of the signals that wait and count against the queue */
    uint8_t flags;              /* NPC_ROW_* */
    uint8_t padding;
    uint32_t rolls, moves; /* the histories that random() and `select random` depend on */
    uint32_t task_serial, signals_sent;
    uint32_t memory_serial, memory_count;
    uint64_t seed;
    int64_t born; /* set by its first think; until then 0 */
} npc_row;

typedef enum npc_task_status {
    NPC_TASK_IDLE,     /* not started; the slot and the task's data are all zero */
    NPC_TASK_FINISHED, /* a run that has ended */
    NPC_TASK_RETRY,    /* a failed run of a root, which starts again at `wake` */
    NPC_TASK_RESUMING, /* restored with its data, and owed a start but no stop; it slept for `wake` from `since` */
    /* From here on it runs, and is owed a stop. */
    NPC_TASK_WAITING, /* its provider has no tick */
    NPC_TASK_BATCHED, /* `since` is its place in the provider's batch, unless the agent is paused */
    NPC_TASK_TICKING,
    NPC_TASK_SLEEPING /* until `wake`; its last tick was at `since` */
} npc_task_status;

typedef struct npc_task_slot {
    uint32_t serial; /* of its handle */
    uint16_t use;
    uint8_t status;  /* npc_task_status */
    uint8_t outcome; /* an npc_status from outside that the agent has not caught up with */
    int64_t wake, since;
} npc_task_slot;

/* What a state with `resume` keeps. A leaf's loops keep their counts and names in locals of their own. */
typedef struct npc_place {
    int64_t wait_left;
    uint32_t kept; /* a parent's child, or a leaf's step plus 1; or 0 */
    uint32_t padding;
} npc_place;

enum {
    NPC_SLOT_LIVE = 1,
    NPC_SLOT_THINK = 2, /* its next think has more to do than tick */
    NPC_SLOT_PAUSED = 4,
    NPC_SLOT_DOOMED = 8,    /* destroyed from a callback */
    NPC_SLOT_FLIP = 16,     /* paused or resumed from a callback */
    NPC_SLOT_INTERVAL = 32, /* it has an npc_interval */
    NPC_SLOT_RETIRING = 64, /* it is doomed, and is to run its `on exit`s */
    NPC_SLOT_RESTORED = 128 /* it slept when it was saved: without NPC_SLOT_THINK, its next think spends no budget */
};

enum { NPC_SLOT_TICKS = 2, NPC_TICK_SITES = 16 };

/* What a step reads of every awake agent, kept apart from its row so that ticking touches little. */
typedef struct npc_slot {
    npc_entity entity;
    int64_t last_think;
    uint32_t generation;
    uint32_t row; /* its number in the pool's store; in a free slot, the next one plus 1 */
    uint16_t pool;
    uint8_t flags;
    uint8_t ticking;                /* without NPC_SLOT_THINK, of its tasks that tick: see below */
    uint16_t ticks[NPC_SLOT_TICKS]; /* the uses of the last two of those */
} npc_slot;

/* `ticking` is 0 for none. Otherwise it is how many there are, up to one too many, times NPC_TICK_SITES,
 * plus the tick site of the last one's provider. Or it is NPC_TICKING_RESTLESS: its leaf's `timers` run in each step
 * too. Then `ticks` are uses plus 1, or 0 for none; if the last is 0, the row must tell. */
enum { NPC_TICKING_RESTLESS = 128 };

/* A slot's `pool`, `flags` and `ticking`, to be compared at once. */
static inline uint32_t npc_slot_word(const npc_slot *slot) {
    uint32_t word;
    memcpy(&word, (const uint8_t *)slot + offsetof(npc_slot, pool), sizeof word);
    return word;
}

/* That of a restless agent without news. */
static inline uint32_t npc_restless_word(uint32_t pool) {
    return pool | NPC_SLOT_LIVE << 16 | (uint32_t)NPC_TICKING_RESTLESS << 24;
}

static inline uint32_t npc_tick_count(uint8_t ticking) {
    return ticking / NPC_TICK_SITES;
}

static inline uint8_t npc_ticking_of(uint32_t count, uint32_t tick_site) {
    return (uint8_t)((count <= NPC_SLOT_TICKS ? count : NPC_SLOT_TICKS + 1) * NPC_TICK_SITES + tick_site);
}

/* A use or a callee with its provider. A call's `binding` points here. */
typedef struct npc_call_site {
    npc_binding binding;
    union {
        npc_status (*tick)(npc_call *call, const void *args, void *state);
        void (*action)(npc_call *call, const npc_value *args, size_t count);
        void (*query)(npc_call *call, const npc_value *args, size_t count, npc_value *answer);
    } call;
    struct npc_provider_entry *entry; /* NULL while it is missing */
    union {
        npc_status (*start)(npc_call *call, const void *args, void *state);
        void (*typed_query)(void);
    };
    uint32_t args_at, state_at; /* in the row */
    uint32_t data_size;         /* of all that the task has there; of a callee, the number of its parameters */
    uint32_t slot;              /* of a use; NPC_NO_INDEX for a callee */
    uint8_t
        first_status;   /* of a use that starts without any work, and joins no batch: an npc_task_status; otherwise 0 */
    bool has_stop_work; /* it has a `stop`, or a batch to leave */
    uint8_t tick_site;  /* its provider's */
    bool batched, is_step, has_outputs;
} npc_call_site;

NPC_INLINE npc_status npc_tick_use(npc_call *call, const npc_call_site *site, npc_row *row) {
    call->binding = &site->binding;
    return site->call.tick(call, (uint8_t *)row + site->args_at, (uint8_t *)row + site->state_at);
}

/* Of all that the task has in the row. */
static inline uint32_t npc_use_size(const npc_behavior *tables, const npc_use_row *use) {
    const npc_callee_row *task = &tables->callees[use->callee];
    return task->args.size + task->state.size + (use->live ? 8U : 0U);
}

#define NPC_SIGNAL_GONE 0x80000000U

/* A signal in the think that is running. */
typedef struct npc_pending {
    const uint8_t *payload;
    uint32_t code; /* NPC_SIGNAL_CODE; with NPC_SIGNAL_GONE once it is consumed */
    uint32_t roll; /* what random() in its conditions depends on */
    bool noticed;  /* for the trace */
    bool heeded;   /* likewise: an earlier layer has noticed or consumed it */
} npc_pending;

/* Blocks of one size, which all behaviors that need about that size share. They are numbered from 1. */
typedef struct npc_store {
    uint8_t *blocks;
    uint32_t stride;
    uint32_t room;       /* the highest number */
    uint32_t high_water; /* the highest that has been used */
    uint32_t free;       /* the first free one, which starts with the number of the next; or 0 */
} npc_store;

static inline void *npc_store_at(const npc_store *store, uint32_t number) {
    return store->blocks + (size_t)number * store->stride;
}

/* The start of a signal that waits, and of a memory. A link is a cell's number times 2, plus 1 for a memory's. */
typedef struct npc_cell {
    uint32_t next;  /* in the inbox */
    uint16_t index; /* the event's */
    uint8_t event;  /* npc_event */
    uint8_t flags;  /* NPC_CELL_* */
} npc_cell;

enum {
    NPC_CELL_LATE = 1,    /* it was sent during this step; between steps none is */
    NPC_CELL_PENDING = 2, /* a memory that is in the inbox too */
    NPC_CELL_HEARD = 4,   /* a think has taken an update of the memory */
    NPC_CELL_COUNTED = 8  /* a declared signal that counts against the queue */
};

/* The sense's payload follows. A forgotten one is only in the inbox. Those and the heard ones never exceed
 * max_memories. */
typedef struct npc_memory {
    npc_cell cell;
    uint32_t next;   /* among the agent's memories */
    uint32_t serial; /* from memory_serial at its last update, so the lowest is the least recent */
    int64_t expires; /* a tick */
} npc_memory;

enum { NPC_LAPS_IN_A_THINK = 64, NPC_MEMORY_CURSORS = 5 };

typedef struct npc_move {
    uint32_t candidate; /* NPC_NO_INDEX after a state has ended, and before one has won */
    uint32_t leaf;      /* a row of `leaves`; NPC_NO_INDEX to close */
    uint32_t kept;      /* how many states stay active, or for a close stay open */
    uint32_t work;      /* not 0 if its candidate has triggers to see to or a block, or closes */
} npc_move;

/* How far a think in one layer has come. */
typedef enum npc_stage {
    NPC_STAGE_HANDLE,
    NPC_STAGE_WAIT, /* the end of Handle: the wait that the schedule stands at */
    NPC_STAGE_DECIDE,
    NPC_STAGE_ENTER, /* a move has left what it leaves */
    NPC_STAGE_FAILED_START,
    NPC_STAGE_TICKED, /* the runtime is to tick the rest */
    NPC_STAGE_ASLEEP, /* its slot says so, and its alarm is to be set for the think's `due` */
    NPC_STAGE_OVER
} npc_stage;

/* A stage; with NPC_STAGE_TICKED also how many of the leaf's slots have had their turn, and what the last answered. */
#define NPC_PROGRESS(stage, ticked, status) ((uint32_t)(stage) | (uint32_t)(status) << 8 | (uint32_t)(ticked) << 16)
#define NPC_PROGRESS_STATUS(progress) ((npc_status)((progress) >> 8 & 0xffU))
#define NPC_PROGRESS_TICKED(progress) ((progress) >> 16)

/* A leaf with the code that thinks in it. */
typedef struct npc_leaf_plan {
    npc_native_leaf code;
    const npc_leaf_row *row;
    void *padding; /* to a power of two */
} npc_leaf_plan;

/* A row of `code` as the interpreter runs it. */
typedef struct npc_instruction {
    const void *address;                    /* of what carries it out, where the interpreter can jump to that */
    uint8_t op;                             /* perhaps a variant */
    uint8_t areas[4];                       /* of the operands that are places */
    uint32_t words[4];                      /* of those, the offsets */
    const npc_field_row *subject;           /* of a variant */
    const struct npc_instruction *yes, *no; /* where one that jumps goes on, by its answer */
} npc_instruction;

typedef struct npc_program {
    const npc_instruction *code;
    npc_range texts;
} npc_program;

/* An agent in hand. Outside a think it serves to evaluate, to choose and to stop tasks. */
struct npc_think {
    npc_call call; /* has the world, the agent and the step's dt */
    npc_row *row;
    npc_cursor *cursor;       /* of the layer in hand */
    const npc_leaf_row *leaf; /* the cursor's, or NULL */
    npc_slot *slot;
    int64_t now;
    int64_t last_step;  /* the time of the step before */
    int64_t last_think; /* of this agent */

    /* Of the agent's behavior. */
    const struct npc_pool *pool;
    const npc_behavior *tables;
    const npc_native *routines;  /* one for each */
    const npc_program *programs; /* likewise */
    const npc_leaf_plan *leaves;
    uint8_t *rows;
    size_t row_stride;
    uint32_t plain_pool;    /* its number if no agent is traced; otherwise NPC_NO_INDEX */
    uint32_t restless_word; /* likewise its npc_restless_word */
    uint32_t careful_pool;  /* NPC_ROW_UNENTERED if its thinks take no shortcut; otherwise 0 */
    uint32_t tasks_at;
    const npc_call_site *uses, *callees;
    const npc_store *memory_store;
    uint8_t **areas; /* by area */

    /* Of the world. */
    bool *read_only;

    uint32_t transition_budget;
    uint32_t moves; /* of all agents, for the step's report */

    /* Zero when a think begins. */
    struct npc_turn {
        npc_pending *it;
        uint64_t started; /* a bit for each of the layer's slots whose task has started, by slot modulo 64 */
        uint64_t retried; /* likewise for the runs of its root that have failed */
        uint32_t pending_count, pending_mask, pending_bytes;
        uint32_t loops;         /* laps of searches and of any loop */
        uint32_t calls;         /* of routines by the interpreter */
        uint32_t careful;       /* not 0 if the runtime is to tick its tasks, as after a callback has disturbed it */
        uint32_t moves;         /* of the layer in hand */
        uint16_t signals_taken; /* for npc_call_signal_count */
        uint16_t caught;        /* how many of the loops around its schedule's step a `try` has caught a failure in */
        uint8_t laps;           /* that its schedules have begun */
        uint8_t memories;       /* a bit for each of `memories` that the interpreter may use */
        bool doomed;            /* it has been destroyed from a callback */
        bool left_over;
        bool stood; /* its schedule has come to stand before a loop's check */
        bool stays_awake;
        bool retiring;
        uint8_t leaving_from; /* while a move leaves states, the depth of the highest plus 1 */
    } turn;

    /* Of a look, or of any other question. */
    uint64_t reads;     /* NPC_WATCH_* of what has been evaluated */
    int64_t due;        /* the earliest timer, cooldown or rest that has stood in the way */
    npc_move move;      /* that has won */
    uint32_t chosen;    /* a row of `leaves` */
    uint16_t kept;      /* active states above this depth stay; all others would be entered */
    uint8_t floor;      /* candidates written above this depth have been defeated by a skipped one */
    bool polled;        /* what has been evaluated can change without notice */
    bool ignore_delays; /* as if nothing cooled down or rested */
    bool inspecting;    /* this is no think: the world is read-only, and nothing is to be watched */
    bool was_read_only; /* before that */
    bool traced;
    bool checked; /* the world has check_promises */

    npc_pending *pending;
    uint8_t *pending_payloads;
    uint64_t pass;     /* like turn.started, for those that this pass of Admit has started and that still run */
    uint32_t entry;    /* where a schedule goes on; the use whose args are wanted */
    const void *given; /* those */
    npc_memory *memories[NPC_MEMORY_CURSORS];
    npc_value answer;
    npc_value arguments[NPC_MAX_PARAMETERS];
};

#endif
