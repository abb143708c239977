/* An agent told by names and spans of time, with nothing of the tables' numbering: what an archive
 * holds, and what a migration starts from. docs/archive-format.md gives the bytes.
 *
 *     row --capture--> saved agent --migrate--> row
 *                        ^     |
 *                         bytes
 *
 * A saved agent lives in scratch memory and borrows its values from the world or from the archive.
 * The numbers in these enums are written to archives, so they never change. */
#ifndef NPC_SAVED_AGENT_H
#define NPC_SAVED_AGENT_H

#include "scratch.h"

#include <npc/agent.h>

typedef struct npc_outline_name {
    const char *name, *was;
    uint32_t parent; /* of a state: an earlier one, or NPC_NO_INDEX for a root */
} npc_outline_name;

/* All the names of a behavior's states and keys. Only with these can a state that was moved be told
 * from one that was removed and has a namesake elsewhere. */
typedef struct npc_outline {
    const char *name;
    uint32_t version;
    uint32_t state_count, key_count;
    npc_outline_name *states, *keys;
    uint64_t tables; /* in a world's archive, their fingerprint: an npc_saved_sleep holds only for the same */
} npc_outline;

typedef struct npc_saved_timer {
    uint32_t fingerprint;
    bool every;
    int64_t left;    /* NPC_NEVER, or less than 0 when it is overdue */
    int64_t elapsed; /* of an `every` that reads it */
    bool taken;      /* by a migration; not in archives */
} npc_saved_timer;

/* A condition of an `interrupt`, or a `changed`. */
typedef struct npc_saved_latch {
    uint32_t fingerprint;
    bool seen_false;
    bool changed;
    npc_value value; /* that a `changed` remembers */
    bool taken;      /* by a migration; not in archives */
} npc_saved_latch;

typedef enum npc_saved_phase {
    NPC_SAVED_WAITING = 0,
    NPC_SAVED_RUNNING = 1,
    NPC_SAVED_FINISHED = 2,
    NPC_SAVED_RETRYING = 3
} npc_saved_phase;

typedef struct npc_saved_task {
    const char *label, *name;
    uint32_t fingerprint;
    bool step;
    uint8_t phase;     /* npc_saved_phase */
    uint8_t outcome;   /* an npc_status from outside */
    int64_t wake_left; /* until it is retried, or until a running one that sleeps is due */
    npc_named_values arguments, memory;
    npc_named_values outputs; /* those that are set */
    int64_t since_tick;
    bool arguments_changed;
    uint32_t slot; /* below NPC_MAX_TASK_SLOTS, and no other task's; not in archives */
} npc_saved_task;

enum {
    NPC_MARK_ENTERED = 1,
    NPC_MARK_DONE = 2,
    NPC_MARK_FAILED = 4,
    NPC_MARK_ENDED = 8,
    NPC_MARK_CLOSED = 16,
    NPC_MARK_REST_BEGUN = 32,
    NPC_MARK_ALL = 63
};

/* An active state. */
typedef struct npc_saved_state {
    uint32_t state; /* in the outline */
    uint8_t marks;
    uint32_t timer_count, latch_count, task_count;
    npc_saved_timer *timers;
    npc_saved_latch *latches;
    npc_saved_task *tasks; /* every `run`; in the leaf, then the task that the schedule stands at */
} npc_saved_state;

typedef enum npc_saved_progress {
    NPC_SAVED_NOT_BEGUN = 0,
    NPC_SAVED_AT_STEP = 1,
    NPC_SAVED_OVER = 2,
    NPC_SAVED_RESUMES = 3 /* it has not begun, and will from a step */
} npc_saved_progress;

typedef struct npc_saved_schedule {
    uint8_t progress; /* npc_saved_progress */
    uint32_t fingerprint;
    uint32_t step; /* among the leaf's */
    int64_t wait_left;
    uint32_t variable_count;
    npc_value *variables; /* its loops' counts and names */
} npc_saved_schedule;

static inline bool npc_saved_has_step(const npc_saved_schedule *schedule) {
    return schedule->progress == NPC_SAVED_AT_STEP || schedule->progress == NPC_SAVED_RESUMES;
}

/* A layer that has a leaf. */
typedef struct npc_saved_layer {
    uint32_t state_count;
    npc_saved_state *states; /* by depth */
    npc_saved_schedule schedule;
} npc_saved_layer;

typedef struct npc_saved_delay {
    uint32_t state;
    bool rest; /* or a cooldown */
    int64_t left;
} npc_saved_delay;

/* What a state with `resume` has kept. */
typedef struct npc_saved_place {
    uint32_t state;
    uint32_t child; /* NPC_NO_INDEX for a leaf */
    npc_saved_schedule schedule;
} npc_saved_place;

typedef struct npc_saved_memory {
    const char *sense;
    bool heard;
    int64_t ticks_left;
    npc_named_values payload; /* starts with the subject and the confidence */
} npc_saved_memory;

typedef enum npc_saved_event {
    NPC_SAVED_DECLARED = 0,
    NPC_SAVED_PERCEPTION = 1,
    NPC_SAVED_FORGOTTEN = 2,
    NPC_SAVED_RUN_SUCCEEDED = 3,
    NPC_SAVED_RUN_FAILED = 4
} npc_saved_event;

typedef struct npc_saved_signal {
    uint8_t event;            /* npc_saved_event */
    const char *name;         /* of the signal, the sense or the run */
    uint32_t position;        /* of a run among all the agent's tasks, or of a perception's memory */
    npc_named_values payload; /* of a declared signal or a forgotten memory */
} npc_saved_signal;

/* Among a world's, an instance or a global, whose id is 0. Among an agent's, one that it has joined, which has no keys
 * there, or a private one, whose id is 0. */
typedef struct npc_saved_instance {
    const char *group;
    uint64_t id;
    npc_named_values keys; /* without the group's name */
} npc_saved_instance;

/* What would wake an agent that sleeps. It only decides which thinks count against a step's budget. */
typedef struct npc_saved_sleep {
    bool asleep;
    int64_t left;
    uint64_t watch;
    uint32_t column_count;
    uint32_t *columns; /* those of its pool that it watches */
} npc_saved_sleep;

typedef struct npc_saved_agent {
    uint32_t behavior; /* which outline */
    npc_agent agent;
    npc_entity entity;
    bool paused;
    uint64_t seed;
    uint32_t rolls, moves, signals_sent;
    int64_t age;
    int64_t interval, phase, owed_left; /* see npc_interval */
    uint32_t key_count, layer_count, delay_count, place_count, memory_count, signal_count, instance_count;
    npc_value *keys;                            /* in the outline's order */
    npc_saved_layer layers[NPC_MAX_LAYERS + 1]; /* the main one is first */
    npc_saved_delay *delays;
    npc_saved_place *places;
    npc_saved_memory *memories; /* the least recently updated first */
    npc_saved_signal *signals;  /* the oldest first */
    npc_saved_instance *instances;
    npc_saved_sleep sleep;
} npc_saved_agent;

static inline npc_saved_state *npc_saved_leaf(const npc_saved_layer *layer) {
    return &layer->states[layer->state_count - 1];
}

/* Counts through the tasks of all active states. NULL past the last. */
static inline npc_saved_task *npc_saved_task_at(const npc_saved_agent *saved, uint32_t position) {
    for (const npc_saved_layer *layer = saved->layers; layer < saved->layers + saved->layer_count; layer++) {
        for (uint32_t depth = 0; depth < layer->state_count; depth++) {
            if (position < layer->states[depth].task_count) {
                return &layer->states[depth].tasks[position];
            }
            position -= layer->states[depth].task_count;
        }
    }
    return NULL;
}

#endif
