/* The trace: what happened to agents and why, kept in a ring of fixed size and drained to the
 * caller's stream. `npcc view` makes a page of it. Off, it costs one branch at each event; on or off,
 * the simulation and the world's hash are the same.
 *
 * Calls that take a world belong to its thread. The others may run on any. */
#ifndef NPC_TRACE_H
#define NPC_TRACE_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The format that this release writes. It reads this one and all before it. */
#define NPC_TRACE_FORMAT 2U

#define NPC_TRACE_MIN_CAPACITY 1024U
#define NPC_TRACE_MAX_CAPACITY 1073741824U

/* ---- Recording ---- */

typedef struct npc_trace_desc {
    size_t capacity;  /* bytes; default 4 MiB. A record takes 64, and a few for each of its values */
    bool chosen_only; /* record only the agents given to npc_trace_choose */
} npc_trace_desc;

NPC_API npc_result npc_trace_start_sized(npc_world *world, const npc_trace_desc *desc, size_t size);

/* Allocates the ring, and records the present state of each traced agent. When the ring is full, new
 * records overwrite the oldest. `desc` may be NULL. Errors: ARGUMENT, DUPLICATE (it is on), MEMORY, BUSY. */
static inline npc_result npc_trace_start(npc_world *world, const npc_trace_desc *desc) {
    return npc_trace_start_sized(world, desc, sizeof *desc);
}

/* Frees the ring, with any records that were not drained. Errors: NOT_FOUND (it is off), BUSY. */
NPC_API npc_result npc_trace_stop(npc_world *world);

/* Adds an agent to the trace, starting with its present state, or takes it out. Errors: NOT_FOUND, STALE. */
NPC_API npc_result npc_trace_choose(npc_world *world, npc_agent agent, bool traced);

/* Writes the records with the names and source lines that they need, and empties the ring. Drains may
 * follow one another in one file. It does not allocate. The writer counts as a callback that may only
 * read; if it fails, the ring keeps its records. Errors: ARGUMENT, NOT_FOUND, IO, BUSY. */
NPC_API npc_result npc_trace_drain(npc_world *world, npc_writer writer);

/* npc_trace_drain for a game that drains often into one file, as `npcc view --follow` wants it. It leaves out the
 * names that it has written since the latest start, mark or npc_trace_drain. Errors: the same. */
NPC_API npc_result npc_trace_stream(npc_world *world, npc_writer writer);

/* Records the present state of each traced agent again. Call it after a drain when the next drain
 * will start a new file. Errors: NOT_FOUND, BUSY. */
NPC_API npc_result npc_trace_mark(npc_world *world);

/* Records what npc_explain says now of each of the agent's states, where that has changed, so that the debugger can
 * tell why not at this tick. Call it after each step. A null handle stands for every traced agent. It asks the queries
 * that npc_explain does, and allocates the first time that it meets an agent or its new tables.
 * Answers NPC_IGNORED for an agent that is not traced. Errors: NOT_FOUND, STALE, MEMORY, BUSY. */
NPC_API npc_result npc_trace_explain(npc_world *world, npc_agent agent);

/* ---- Breakpoints ---- */

#define NPC_TRACE_MAX_BREAKPOINTS 32U

/* Called in the step, just before the move is made. It may only read the world. `path` lasts for the call. */
typedef void npc_trace_hit(void *user, npc_agent agent, const char *path);

/* Calls `hit` whenever a move of the agent enters the state, so that the game can pause itself after that step.
 * `state` is a path, or any tail of it that fits one state. The agent is added to the trace. A breakpoint lasts
 * through hot reloads that keep the state's path. Errors: ARGUMENT, NOT_FOUND, STALE, FULL, BUSY. */
NPC_API npc_result npc_trace_break(npc_world *world, npc_agent agent, const char *state, npc_trace_hit *hit,
                                   void *user);

/* Removes the agent's breakpoints, or with a null handle all. Errors: NOT_FOUND (the trace is off), BUSY. */
NPC_API npc_result npc_trace_clear_breaks(npc_world *world, npc_agent agent);

/* ---- The ring ---- */

typedef struct npc_trace_info {
    uint64_t records;     /* in the ring now */
    uint64_t overwritten; /* since the start */
    size_t used, capacity;
} npc_trace_info;

NPC_API npc_result npc_trace_inspect_sized(npc_world *world, npc_trace_info *info, size_t size);

/* Errors: ARGUMENT, NOT_FOUND. */
static inline npc_result npc_trace_inspect(npc_world *world, npc_trace_info *info) {
    return npc_trace_inspect_sized(world, info, sizeof *info);
}

/* ---- Reading ---- */

/* With the fields of npc_trace_record that each one fills in. */
typedef enum npc_trace_kind {
    NPC_TRACE_SPAWN = 0,      /* or a restore or a hot reload. state: the leaf; number: 1 if paused */
    NPC_TRACE_PRESENT = 1,    /* the same of an agent that was there already */
    NPC_TRACE_DESTROY = 2,    /* after its last stop */
    NPC_TRACE_PAUSE = 3,      /* number: 1 for paused, 0 for resumed */
    NPC_TRACE_SENT = 4,       /* name: the signal; values: its payload */
    NPC_TRACE_CONSUMED = 5,   /* name: the signal, which set off a move */
    NPC_TRACE_HANDLED = 6,    /* name: the signal, which a handler or a `wait for` took notice of */
    NPC_TRACE_DROPPED = 7,    /* name: the signal, which did nothing */
    NPC_TRACE_MOVE = 8,       /* from, state: leaves, or a layer's root for none; name: the cause; source; number: the
                                 candidate in the tables */
    NPC_TRACE_CLOSE = 9,      /* state; detail: "done" or "failed"; name, source, number: as in a move */
    NPC_TRACE_END = 10,       /* state; detail: "done" or "failed" */
    NPC_TRACE_START = 11,     /* name: the label; source: the task; state; status; number: the use; values: arguments */
    NPC_TRACE_STOP = 12,      /* the same without values, and detail: the reason */
    NPC_TRACE_KEY = 13,       /* name; values: the new one; line: 0 when the game wrote it */
    NPC_TRACE_REMEMBER = 14,  /* name: the sense; values: subject, confidence, payload; number: the lifetime */
    NPC_TRACE_FORGET = 15,    /* name, values: likewise */
    NPC_TRACE_FAULT = 16,     /* name: the key, action, signal, task or state; detail: what went wrong */
    NPC_TRACE_LEFT_OVER = 17, /* the transition budget is spent. name, source, number: as in a move */
    /* These five are about the world, and have no agent or behavior. */
    NPC_TRACE_BUDGET_SPENT = 18, /* number: the step's max_thinks */
    NPC_TRACE_LOADED = 19,       /* a checkpoint */
    NPC_TRACE_BEGIN = 20,        /* npc_trace_start; later handles may be another world's */
    NPC_TRACE_OVERWRITTEN = 21,  /* number: how many records are missing here */
    NPC_TRACE_DRAINED = 22,      /* the end of each drain, with the tick and time that the world had reached */
    /* Of npc_trace_explain. */
    NPC_TRACE_EXPLAINED = 23, /* the agent's reasons hold now, with the changes that follow */
    NPC_TRACE_REASON = 24,    /* state; detail: npc_explain's lines. Restated: they have not changed */
    NPC_TRACE_LAYER = 25, /* restated. state: the leaf of a layer besides the main one, or its root if it has none */
    NPC_TRACE_JOIN = 26,  /* name: the group; number: the instance, or 0 for a private one. Its keys are restated */
    /* A write to a key of a global, or of an instance that is not private. name; values: the new one; number: the
     * instance, or 0. The agent is the writer, which need not be traced; it is null when the game wrote. */
    NPC_TRACE_SHARED = 27,
    NPC_TRACE_WAIT = 28, /* state: a leaf; name: what its schedule now waits at, or "" when it has gone on. values: at a
                            `wait` with a duration, what is `left` of that */
    NPC_TRACE_LAP = 29,  /* state: a leaf, whose loop at `line` begins a lap. values: the `index` and the `element` of a
                            `for`; or the laps that are `left` of a count, with this one */
    NPC_TRACE_CAUGHT = 30, /* state: a leaf, whose `try` at `line` has caught a failure */
    NPC_TRACE_PLACE =
        31, /* state; name: its child or its step; detail: "kept", "resumed" or "forgotten"; values: as in a WAIT */
    NPC_TRACE_CHANGED = 32,   /* name: what a `changed` watches, which has set it off; values: the old one */
    NPC_TRACE_ARGUMENTS = 33, /* a running task's live arguments have changed. As in a START */
    NPC_TRACE_ACTION = 34,    /* name; values: its arguments */
    NPC_TRACE_RAISE = 35      /* name: the signal; values: its payload. Each receiver has a SENT */
} npc_trace_kind;

/* A constant word for the kind, such as "move". */
NPC_API const char *npc_trace_kind_name(npc_trace_kind kind);

#define NPC_TRACE_NONE 0xffffffffU

/* Strings are never NULL. `file` and `source` may be "" when the tables have no source text. */
typedef struct npc_trace_state {
    const char *path;   /* "" for the root */
    const char *source; /* its enter conditions */
    const char *file;
    uint32_t line;
    uint32_t parent; /* an earlier state, or NPC_TRACE_NONE for the main root and a layer's */
} npc_trace_state;

typedef struct npc_trace_behavior {
    const char *name;
    const npc_trace_state *states; /* in written order; the root is first */
    const char *const *keys;       /* its own, and then the shared ones as GROUP.key */
    uint32_t state_count, key_count;
    const void *bytes; /* its description within the input: equal bytes mean equal behaviors */
    size_t size;
} npc_trace_behavior;

typedef struct npc_trace_value {
    const char *name;
    npc_value value;
} npc_trace_value;

typedef struct npc_trace_record {
    npc_trace_kind kind;
    bool restated; /* no event: a part of the state at the SPAWN, PRESENT or JOIN before it */
    uint64_t tick;
    npc_duration time;
    npc_agent agent;
    npc_entity entity;
    const npc_trace_behavior *behavior;
    const char *name, *detail, *source, *file;
    uint32_t line;
    uint32_t state, from; /* of behavior->states, or NPC_TRACE_NONE */
    uint64_t number;
    npc_status status;
    const npc_trace_value *values;
    size_t value_count;
} npc_trace_record;

/* Answers false to stop. The record and its behavior last for the call; their strings, as long as the input. */
typedef bool npc_trace_visitor(void *user, const npc_trace_record *record);

/* Visits the records of one or more drains. It is safe on any bytes: a drain is checked before any of it
 * is visited, so after an error the visitor has seen just the whole drains before the damage. Scratch memory
 * comes from malloc. `error` may be NULL. Errors: ARGUMENT, INVALID, VERSION, MEMORY. */
NPC_API npc_result npc_trace_read(const void *bytes, size_t size, npc_trace_visitor *visit, void *user,
                                  npc_error *error);

/* Reads a trace piece by piece as it grows, and keeps only the names that later drains need. */
typedef struct npc_trace_reader npc_trace_reader;

/* NULL when malloc fails. */
NPC_API npc_trace_reader *npc_trace_reader_create(void);

/* NULL is fine. */
NPC_API void npc_trace_reader_destroy(npc_trace_reader *reader);

/* As npc_trace_read, but the bytes may end within a drain, and strings last only for the visitor's call. `used`
 * receives the size of the whole drains that were visited; feed the rest again when there is more of it. */
NPC_API npc_result npc_trace_reader_feed(npc_trace_reader *reader, const void *bytes, size_t size,
                                         npc_trace_visitor *visit, void *user, size_t *used, npc_error *error);

/* How many of the keys of a record's behavior are shared. It takes the record's pointer, not one to a copy. */
NPC_API uint32_t npc_trace_shared_key_count(const npc_trace_behavior *recorded);

/* Whether a record's behavior was recorded from just these tables, source text included. False in format 1. */
NPC_API bool npc_trace_made_from(const npc_trace_behavior *recorded, const npc_behavior *tables);

#ifdef __cplusplus
}
#endif

#endif
