/* Archives: agents saved by name, for save games and for moving an agent to another world. An archive
 * opens on every platform, in every later release, and after the behavior was edited.
 *
 * Calls that take a world use its allocator, belong to its thread, and answer BUSY from a callback.
 * The others may run on any thread. */
#ifndef NPC_ARCHIVE_H
#define NPC_ARCHIVE_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The format that this release writes. It reads this one and all before it. */
#define NPC_ARCHIVE_FORMAT 2U

/* ---- Saving ---- */

/* Owns an archive's bytes, and may outlive its world. */
typedef struct npc_saved {
    void *bytes;
    size_t size;
    npc_allocator allocator;
} npc_saved;

/* Saves one agent. It calls no provider and changes nothing. Errors: STALE, MEMORY, BUSY. */
NPC_API npc_result npc_archive(npc_world *world, npc_agent agent, npc_saved *archive);

/* Saves every agent, the order in which they think, the globals and instances, and what attachments add. Errors:
 * MEMORY, BUSY. */
NPC_API npc_result npc_archive_world(npc_world *world, npc_saved *archive);

/* Releases the bytes and zeroes the struct. NULL and a zeroed struct are fine. */
NPC_API void npc_saved_free(npc_saved *archive);

/* ---- What a migration could not keep ---- */

typedef enum npc_loss_kind {
    NPC_LOSS_KEY = 0,         /* removed, back at its default, or a part of it */
    NPC_LOSS_STATE = 1,       /* was active, and is not any more */
    NPC_LOSS_SCHEDULE = 2,    /* starts over, or is gone */
    NPC_LOSS_TASK = 3,        /* starts afresh, or is gone */
    NPC_LOSS_TASK_MEMORY = 4, /* a field of a task that resumes */
    NPC_LOSS_TIMER = 5,       /* an `after` or an `every` */
    NPC_LOSS_INTERRUPT = 6,   /* what an interrupt's condition or a `changed` had been seen to be */
    NPC_LOSS_DELAY = 7,       /* a cooldown or a rest */
    NPC_LOSS_SIGNAL = 8,      /* a pending signal, or a field of it */
    NPC_LOSS_MEMORY = 9,      /* a memory, or a field of it */
    NPC_LOSS_INSTANCE = 10,   /* a global or an instance, or an agent's membership */
    NPC_LOSS_PLACE = 11       /* what a state with `resume` had kept */
} npc_loss_kind;

/* A constant word for the kind, such as "key". */
NPC_API const char *npc_loss_kind_name(npc_loss_kind kind);

/* One thing that was dropped or reset. The report owns it and its strings. */
typedef struct npc_loss {
    npc_loss_kind kind;
    npc_entity entity;    /* of the agent, after remapping; 0 for what agents share */
    const char *behavior; /* or for that, the group */
    const char *name;     /* as the archive has it, such as "ammo" or "alive.combat" */
    const char *reason;   /* such as "the behavior has no such key" */
} npc_loss;

typedef struct npc_migration_report npc_migration_report;

/* NULL counts as an empty report in all of these. */
NPC_API size_t npc_migration_count(const npc_migration_report *report);

/* NULL past the end. */
NPC_API const npc_loss *npc_migration_loss(const npc_migration_report *report, size_t index);

/* Writes a line for each loss. Errors: ARGUMENT, IO. */
NPC_API npc_result npc_migration_write(const npc_migration_report *report, npc_writer writer);

NPC_API void npc_migration_free(npc_migration_report *report);

/* ---- Restoring ---- */

typedef struct npc_restore_desc {
    bool strict; /* refuse with MIGRATION when anything would be dropped or reset */

    /* Gives today's id for a saved one: the agent's own, and every entity in keys, memories, signals and
     * tasks. It is not asked about 0, must give the same answer each time, and may only read the world. */
    npc_entity (*remap)(void *user, npc_entity saved);

    /* Told of each agent once the whole call has succeeded, with the handle that it had when it was saved. */
    void (*restored)(void *user, npc_agent saved, npc_agent agent, npc_entity entity);
    void *user;

    /* If given, receives a report that the caller frees: after success, and after MIGRATION. It is NULL
     * when nothing was lost, and after any other error. */
    npc_migration_report **report;
} npc_restore_desc;

NPC_API npc_result npc_restore_sized(npc_world *world, const void *bytes, size_t size, const npc_restore_desc *desc,
                                     size_t desc_size, npc_agent *agent);

/* Adds the agent of npc_archive to a world where a behavior of the same name is registered. No `on enter`
 * runs again. Its running tasks start again in its next admission, with their arguments and memory;
 * see npc_call_resuming. The bytes are not kept. `desc` and `agent` may be NULL.
 * Errors: INVALID, VERSION (a newer format), MIGRATION, TYPE (a world's archive), NOT_FOUND, PROVIDER,
 * FULL, DUPLICATE, NO_LEAF, MEMORY, BUSY. */
static inline npc_result npc_restore(npc_world *world, const void *bytes, size_t size, const npc_restore_desc *desc,
                                     npc_agent *agent) {
    return npc_restore_sized(world, bytes, size, desc, sizeof *desc, agent);
}

NPC_API npc_result npc_restore_world_sized(npc_world *world, const void *bytes, size_t size,
                                           const npc_restore_desc *desc, size_t desc_size);

/* Adds every agent of an archive of either kind, or none of them. The world keeps its own tick and time,
 * and the agents that it has. The archive's globals and instances are made if need be, and get their saved keys.
 * Errors: as npc_restore. */
static inline npc_result npc_restore_world(npc_world *world, const void *bytes, size_t size,
                                           const npc_restore_desc *desc) {
    return npc_restore_world_sized(world, bytes, size, desc, sizeof *desc);
}

/* ---- Reading an archive without a world. `error` may be NULL. ---- */

typedef struct npc_archive_info {
    uint32_t format;
    uint32_t agent_count;
    uint64_t tick; /* of the world when it was saved */
    npc_duration time;
    const char *behavior;      /* of the first agent, or ""; points into the archive */
    uint32_t behavior_version; /* its `version` */
    bool whole_world;
} npc_archive_info;

NPC_API npc_result npc_archive_inspect_sized(const void *bytes, size_t size, npc_archive_info *info, size_t info_size,
                                             npc_error *error);

/* Checks the archive and describes it. Errors: ARGUMENT, INVALID, VERSION, MEMORY. */
static inline npc_result npc_archive_inspect(const void *bytes, size_t size, npc_archive_info *info, npc_error *error) {
    return npc_archive_inspect_sized(bytes, size, info, sizeof *info, error);
}

/* Writes all that the archive holds as JSON, and nothing if it is damaged. Scratch memory comes from
 * malloc. Errors: ARGUMENT, INVALID, VERSION, MEMORY, IO. */
NPC_API npc_result npc_archive_write_json(const void *bytes, size_t size, npc_writer writer, npc_error *error);

#ifdef __cplusplus
}
#endif

#endif
