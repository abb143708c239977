/* An agent told by names and spans of time, with nothing of the tables' numbering: what an archive
 * holds, and what a migration starts from. docs/archive-format.md gives the bytes.
 *
 *     row --portray--> portrait --migrate--> row
 *                       ^    |
 *                       bytes
 *
 * A portrait lives in scratch memory and borrows its strings from the world or from the archive.
 * The numbers in these enums are written to archives, so they never change. */
#ifndef NPC_CORE_PORTRAIT_H
#define NPC_CORE_PORTRAIT_H

#include "../world.h"
#include "scratch.h"

#include <npc/archive.h>
#include <npc/snapshot.h>

typedef struct npc_outline_name {
    const char *name, *was;
    uint32_t parent; /* of a state: an earlier one, or NPC_NO_INDEX for the root */
} npc_outline_name;

/* All the names of a behavior's states and keys. Only with these can a state that was moved be told
 * from one that was removed and has a namesake elsewhere. */
typedef struct npc_outline {
    const char *name;
    uint32_t version;
    uint32_t state_count, key_count;
    npc_outline_name *states, *keys;
} npc_outline;

typedef struct npc_saved_timer {
    uint32_t fingerprint;
    bool every;
    int64_t left; /* NPC_NEVER, or less than 0 when it is overdue */
    bool taken;   /* by a migration; not in archives */
} npc_saved_timer;

typedef struct npc_saved_latch {
    uint32_t fingerprint;
    bool seen_false;
    bool taken; /* by a migration; not in archives */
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
    uint8_t phase;   /* npc_saved_phase */
    uint8_t outcome; /* an npc_status from outside */
    int64_t retry_left;
    npc_named_values arguments, memory;
    npc_named_values outputs; /* those that are set */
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
    NPC_SAVED_OVER = 2
} npc_saved_progress;

typedef struct npc_saved_schedule {
    uint8_t progress; /* npc_saved_progress */
    uint32_t fingerprint;
    uint32_t place; /* how many tasks and waits are written before the one that it stands at */
    int64_t wait_left;
} npc_saved_schedule;

typedef struct npc_saved_delay {
    uint32_t state;
    bool rest; /* or a cooldown */
    int64_t left;
} npc_saved_delay;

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

typedef struct npc_portrait {
    uint32_t behavior; /* which outline */
    npc_agent agent;
    npc_entity entity;
    bool paused;
    uint64_t seed;
    uint32_t rolls, moves, signals_sent;
    uint32_t key_count, state_count, delay_count, memory_count, signal_count;
    npc_value *keys;         /* in the outline's order */
    npc_saved_state *states; /* by depth */
    npc_saved_schedule schedule;
    npc_saved_delay *delays;
    npc_saved_memory *memories; /* the least recently updated first */
    npc_saved_signal *signals;  /* the oldest first */
} npc_portrait;

static inline bool npc_step_takes_time(const npc_code_row *step) {
    return step->op >= NPC_DO_TASK && step->op <= NPC_DO_WAIT_FOREVER;
}

/* ---- portray.c. Each answers false when the allocator refuses. ---- */

bool npc_outline_make(const npc_behavior *tables, npc_scratch *scratch, npc_outline *outline);
bool npc_portray(const npc_world *world, uint32_t index, npc_scratch *scratch, npc_portrait *portrait);

/* The most scratch memory that npc_portray takes for an agent of this kind. */
size_t npc_portrait_bound(const npc_kind *kind);

/* Such as "alive.combat". "" for the root, and when the allocator refuses. */
const char *npc_outline_path(const npc_outline *outline, uint32_t state, npc_scratch *scratch);

/* How many of the agent's memories were updated before this one. */
uint32_t npc_memory_recency(const npc_layout *layout, npc_agent_head *head, uint32_t index);

/* Reads a field that a provider may have filled with anything; what is no value of its type is `none`. */
npc_value npc_read_provided(const npc_behavior *tables, const npc_field_row *field, const uint8_t *record);

/* ---- archive_codec.c: one description of the bytes serves to write and to read ---- */

typedef struct npc_archive_front {
    uint32_t format;
    bool whole_world;
    uint64_t tick;
    int64_t time;
    uint32_t next_agent; /* how many of the agents come before the one whose turn it is */
    uint32_t outline_count, agent_count;
    npc_outline *outlines;
} npc_archive_front;

typedef struct npc_codec {
    npc_buffer *out; /* NULL when reading */
    const uint8_t *bytes;
    size_t at, end;       /* `end` is that of the innermost block */
    npc_scratch *scratch; /* for what is read */
    const char *damage;   /* the first thing that was wrong */
    size_t damage_at;
} npc_codec;

void npc_code_front(npc_codec *codec, npc_archive_front *front);
void npc_code_agent(npc_codec *codec, npc_portrait *portrait);

/* ---- archive_frame.c ---- */

void npc_frame_begin(npc_buffer *out);
void npc_frame_end(npc_buffer *out);

/* Reads an archive's agents one at a time. Each is checked to be one that some behavior could have had. */
typedef struct npc_archive_reader {
    npc_archive_front front;
    npc_codec codec;
    npc_scratch lasting; /* until the reader is closed */
    npc_scratch passing; /* until the next agent is read */
    npc_error error;
} npc_archive_reader;

/* Close the reader whatever this answers. Errors: ARGUMENT, INVALID, VERSION, MEMORY. */
npc_result npc_reader_open(npc_archive_reader *reader, const void *bytes, size_t size, npc_allocator allocator);
npc_result npc_reader_next(npc_archive_reader *reader, npc_portrait *portrait);
void npc_reader_close(npc_archive_reader *reader);

/* ---- archive_check.c. Each answers what is wrong, or NULL. ---- */

const char *npc_check_front(const npc_archive_front *front);
const char *npc_check_portrait(const npc_archive_front *front, const npc_portrait *portrait);

#endif
