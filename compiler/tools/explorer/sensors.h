/* What the explorer sees of a run: the branches that the routines take, and the events that it looks for. */
#ifndef NPCC_SENSORS_H
#define NPCC_SENSORS_H

#include "tools/explorer/pins.h"

#include "lower/lower.h"
#include "tools/explorer/dice.h"
#include "tools/explorer/explorer.h"

#include <npc/observer.h>

typedef enum event_kind {
    EVENT_PROMISE,  /* a broken one. a: npc_fault; b: the state; c: the source line */
    EVENT_FAULT,    /* a: npc_fault; b: what it is about, but a task for its use; c: the source line */
    EVENT_BUDGET,   /* a: the first in written order of the leaves that the think's last moves went to */
    EVENT_STRANDED, /* a: the leaf */
    EVENT_NO_SPAWN, /* the last that is a finding */
    EVENT_ENTERED,  /* a: the leaf */
    EVENT_STAYED,   /* a: a leaf that is active after a step or the spawn */
    EVENT_TAKEN     /* a: the state; b: which of its transitions */
} event_kind;

typedef struct play_event {
    event_kind kind;
    uint32_t a, b, c;
    uint32_t agent;
} play_event;

/* Whichever agent it is about. */
static inline uint64_t event_hash(const play_event *event) {
    return hash_with(hash_with((uint64_t)event->kind << 32 | event->a, event->b), event->c);
}

/* One way out of an instruction. The other way is `edge ^ 1`. */
typedef struct branch {
    uint32_t edge;
    uint16_t leaf; /* of the main layer */
    bool measured; /* it compared numbers */
    double gap;    /* the one less the other, when they were nearest */
} branch;

enum { RECENT_VALUES = 16, RECENT_LEAVES = 4, AGED_PLACES = 8 };

typedef struct sensors {
    arena *memory;
    const behavior *subject;
    const lowered *built;
    npc_think_observer observer;
    uint64_t instructions;
    pinned_rolls *pins;         /* or NULL */
    bool *promising, *assuming; /* by instruction: it checks a promise, or an assumption */

    /* Since sensors_reset. */
    LIST(branch) branches; /* each edge once */
    LIST(play_event) events;
    uint64_t moves;                     /* a hash of them */
    uint16_t moved[EXPLORE_MAX_AGENTS]; /* a bit for each layer that has moved */
    bool changed;                       /* anything has happened that a trace would record */
    bool against_assumed;               /* the runtime has found an `assume` broken */
    int64_t age_slack;                  /* how much older the agents can get before a think might go another way */

    /* Values that have been compared or given to queries, by type. */
    npc_value recent[NPC_TYPE_VEC3 + 1][RECENT_VALUES];
    uint32_t recent_count[NPC_TYPE_VEC3 + 1];

    uint32_t *branch_of; /* by edge: its place in `branches`, if that entry is about it */
    uint32_t leaves[RECENT_LEAVES], move_count;
    uint32_t aged[AGED_PLACES], aged_count; /* the places that hold age(), plus or less something */
    uint32_t comparisons;
    bool reads_age, age_reversed;
    bool branching[NPC_OPCODE_COUNT];
} sensors;

/* `seen` must not move afterwards. */
void sensors_init(sensors *seen, arena *memory, const behavior *subject, const lowered *built);
void sensors_reset(sensors *seen);

void sensors_add_event(sensors *seen, play_event event);
void sensors_add_value(sensors *seen, npc_value value);

/* NULL if the edge was not taken. */
const branch *sensors_branch(const sensors *seen, uint32_t edge);

#endif
