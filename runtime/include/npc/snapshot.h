/* Snapshots: a readable copy of one agent, for tools. A snapshot owns everything that it points to, so it
 * outlives the agent, the behavior and the world, and any thread may read it. Only the runtime makes
 * these structs; npc_snapshot may grow at its end. */
#ifndef NPC_SNAPSHOT_H
#define NPC_SNAPSHOT_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct npc_snapshot_memory {
    const char *sense;
    npc_entity subject;
    float confidence;
    uint64_t ticks_left; /* until it is forgotten */
    npc_named_values payload;
} npc_snapshot_memory;

typedef enum npc_task_phase {
    NPC_PHASE_WAITING = 0, /* starts in a later admission */
    NPC_PHASE_RUNNING = 1,
    NPC_PHASE_RESUMING = 2, /* restored, and starts again in the next admission */
    NPC_PHASE_ENDING = 3,   /* finished from outside; the next think stops it */
    NPC_PHASE_FINISHED = 4
} npc_task_phase;

/* A constant word for the phase, such as "running". */
NPC_API const char *npc_task_phase_name(npc_task_phase phase);

typedef struct npc_snapshot_task {
    const char *name;
    const char *label;
    const char *state; /* the path of the state that owns it */
    npc_task_phase phase;
    bool step;                  /* of the schedule, and not a `run` */
    npc_named_values arguments; /* both are empty while it waits and once it has finished */
    npc_named_values memory;    /* with its `local` fields; then its `out` values, `none` until they are set */
} npc_snapshot_task;

typedef struct npc_snapshot_layer {
    const char *name;
    const char *path; /* of its active leaf, or NULL while it has none */
} npc_snapshot_layer;

typedef struct npc_snapshot {
    const char *behavior;
    uint32_t version;
    npc_agent agent;
    npc_entity entity;
    uint64_t tick; /* of the world */
    bool paused;
    const char *path; /* of the active leaf */
    npc_named_values keys;
    const npc_snapshot_memory *memories; /* the least recently updated first */
    size_t memory_count;
    const npc_snapshot_task *tasks; /* for each layer: its `run`s from the root down, then its schedule's task */
    size_t task_count;
} npc_snapshot;

/* Allocates with the world's allocator, and changes nothing. A callback may take one too.
 * Errors: ARGUMENT, STALE, MEMORY. */
NPC_API npc_result npc_snapshot_take(npc_world *world, npc_agent agent, npc_snapshot **snapshot);

/* NULL is fine. */
NPC_API void npc_snapshot_free(npc_snapshot *snapshot);

/* The layers besides the main one, in written order. NULL past the last. */
NPC_API const npc_snapshot_layer *npc_snapshot_layer_at(const npc_snapshot *snapshot, size_t index);

/* The keys of its groups and globals, with names such as "squad.enemy". */
NPC_API npc_named_values npc_snapshot_shared_keys(const npc_snapshot *snapshot);

/* These answer NULL when there is no such thing. */
NPC_API const npc_value *npc_named_find(npc_named_values values, const char *name);
NPC_API const npc_value *npc_snapshot_key(const npc_snapshot *snapshot, const char *name);
NPC_API const npc_snapshot_memory *npc_snapshot_find_memory(const npc_snapshot *snapshot, const char *sense,
                                                            npc_entity subject);

/* The task nearest to the leaf that has this label. */
NPC_API const npc_snapshot_task *npc_snapshot_find_task(const npc_snapshot *snapshot, const char *label);

/* Errors: ARGUMENT, IO. */
NPC_API npc_result npc_snapshot_write_json(const npc_snapshot *snapshot, npc_writer writer);

#ifdef __cplusplus
}
#endif

#endif
