/* What the core tells the trace. Nothing here may change simulation state. */
#ifndef NPC_TRACE_HOOKS_H
#define NPC_TRACE_HOOKS_H

#include <npc/compiler_hints.h>

#include <npc/operations.h>

typedef struct npc_tracer npc_tracer;

/* What a, b and c are. States, keys, uses and the like are rows of the agent's tables. */
typedef enum npc_note {
    NPC_NOTE_SPAWN,     /* spawned, restored or given new tables: its row is complete */
    NPC_NOTE_DESTROY,   /* after its last stop; its row is still there */
    NPC_NOTE_PAUSE,     /* a: 1 for paused, 0 for resumed */
    NPC_NOTE_SENT,      /* a: npc_event; b: the event's index; `data`: the payload or NULL */
    NPC_NOTE_CONSUMED,  /* a, b: likewise */
    NPC_NOTE_DROPPED,   /* a, b: likewise; c: 1 if a handler or a `wait for` took notice of it */
    NPC_NOTE_MOVE,      /* a: the old leaf's state; b: the new one's; c: the candidate, or NPC_NO_INDEX after an end.
                           A layer that is entered or left has its root for a leaf that it lacks */
    NPC_NOTE_CLOSE,     /* a: the state; b: 1 for `failed`; c: the candidate */
    NPC_NOTE_END,       /* a: the state; b: 1 for `failed` */
    NPC_NOTE_START,     /* a: the use; b: the npc_status that it answered; c: 1 when resuming */
    NPC_NOTE_STOP,      /* a: the use; b: npc_stop_reason; c: its npc_status */
    NPC_NOTE_KEY,       /* a: the key, shared ones too, which has just changed; b: the source line, or 0 for the game */
    NPC_NOTE_REMEMBER,  /* a: the sense; b: the lifetime; `data`: the payload */
    NPC_NOTE_FORGET,    /* a: the sense; `data`: the payload */
    NPC_NOTE_FAULT,     /* a: npc_fault; b: what it is about; c: the source line */
    NPC_NOTE_LEFT_OVER, /* the transition budget is spent; c: the candidate, or NPC_NO_INDEX */
    NPC_NOTE_JOIN,      /* a: the group, of which it now has another instance */
    NPC_NOTE_WAIT,      /* `data`: a cursor, whose schedule has come to a step that is no task, or gone on from one */
    NPC_NOTE_LAP,       /* a: the leaf's state; b: the laps that are left, or 0; c: the loop's source line. In a `for`,
                           b: the index; `data`: the element, an npc_value */
    NPC_NOTE_CAUGHT,    /* a, c: likewise for a `try` */
    NPC_NOTE_PLACE,     /* a: a state that has a place; b: npc_place_event */
    NPC_NOTE_CHANGED,   /* a: the latch, which still has the old value */
    NPC_NOTE_ARGUMENTS, /* a: a use, whose live arguments have changed */
    NPC_NOTE_ACTION,    /* a: the callee; c: the source line; `data`: its arguments, as npc_values */
    NPC_NOTE_RAISE,     /* a: the signal; c: the source line; `data`: the payload */
    /* These three are about the world, and the agent's index is NPC_NO_INDEX. */
    NPC_NOTE_BUDGET_SPENT, /* a: the step's max_thinks */
    NPC_NOTE_SHARED,       /* the game has written a shared key. a: a pool; b: its key; c: the instance's number */
    NPC_NOTE_LOADED        /* a checkpoint has replaced the state */
} npc_note;

typedef enum npc_place_event { NPC_PLACE_KEPT, NPC_PLACE_RESUMED, NPC_PLACE_FORGOTTEN } npc_place_event;

/* A world reaches its tracer only through these, so a game that never traces does not link it. */
typedef struct npc_trace_hooks {
    void (*write)(npc_world *world, uint32_t index, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                  const void *data);
    bool (*wants)(const npc_world *world, uint32_t index);
    /* These tables are about to be unregistered or replaced, and may be freed afterwards. */
    void (*forget)(npc_world *world, const npc_behavior *tables);
    /* The world is being destroyed, and its agents are gone. */
    void (*release)(npc_world *world);
} npc_trace_hooks;

#define NPC_NOTE(world, index, note, a, b, c, data)                                                                    \
    do {                                                                                                               \
        if (NPC_RARELY((world)->tracer != NULL)) {                                                                     \
            (world)->trace_hooks->write((world), (index), (note), (a), (b), (c), (data));                              \
        }                                                                                                              \
    } while (0)

#endif
