/* Cover points, doors, seats and work stations: objects with slots that one holder at a time can claim. It
 * provides `claim` and `slot_free` of behaviors/std/smart_objects.npc.
 *
 * The world owns the module, and its state is in the world's checkpoints and hash. Only creating allocates.
 * Threads and errors are the world's: see <npc/npc.h>. */
#ifndef NPC_SMART_OBJECTS_H
#define NPC_SMART_OBJECTS_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_ACTIVITIES 256U /* different ones in a world */
#define NPC_MAX_TAGS 64U        /* likewise */
#define NPC_MAX_SMART_WORD 31U  /* bytes of an activity or a tag */

typedef struct npc_smart_objects npc_smart_objects;

/* The right to a slot. All zero is null, and one that has ended gets NPC_ERROR_STALE. */
typedef struct npc_lease {
    uint32_t index;
    uint32_t generation;
} npc_lease;

typedef struct npc_smart_objects_desc {
    uint32_t max_slots; /* of all objects together; default 1024 */
    float cell_size;    /* of the index; best when a cell holds a few slots; default 8 */

    /* Where an agent is, for a `claim` or a `slot_free` without `around`. It may only read. If it is missing or
     * answers false, they find nothing. */
    bool (*locate)(void *user, npc_entity entity, npc_vec3 *position);
    void *user;
} npc_smart_objects_desc;

NPC_API npc_result npc_smart_objects_create_sized(npc_world *world, const npc_smart_objects_desc *desc, size_t size,
                                                  npc_smart_objects **objects);

/* One for each world. `desc` may be NULL. Errors: ARGUMENT, DUPLICATE, TYPE, MEMORY, BUSY. */
static inline npc_result npc_smart_objects_create(npc_world *world, const npc_smart_objects_desc *desc,
                                                  npc_smart_objects **objects) {
    return npc_smart_objects_create_sized(world, desc, sizeof *desc, objects);
}

/* ---- Objects ---- */

typedef struct npc_slot_desc {
    const char *activity; /* such as "cover" */
    const char *tags;     /* words between spaces, or NULL */
    npc_vec3 position;
} npc_slot_desc;

NPC_API npc_result npc_smart_add_sized(npc_smart_objects *objects, npc_entity object, const npc_slot_desc *descs,
                                       size_t size, uint32_t count);

/* Adds an object with at least one slot; they are numbered from 0. `object` is the game's id, not 0; archives
 * find a slot again by it. The strings are copied. Errors: ARGUMENT, DUPLICATE, FULL. */
static inline npc_result npc_smart_add(npc_smart_objects *objects, npc_entity object, const npc_slot_desc *descs,
                                       uint32_t count) {
    return npc_smart_add_sized(objects, object, descs, sizeof *descs, count);
}

typedef enum npc_removal {
    NPC_REJECT_IF_CLAIMED = 0,
    NPC_CANCEL_CLAIMS = 1 /* the leases end, and the tasks that hold them fail */
} npc_removal;

/* Errors: NOT_FOUND, BUSY (it is claimed, and the policy rejects). */
NPC_API npc_result npc_smart_remove(npc_smart_objects *objects, npc_entity object, npc_removal policy);

/* ---- Finding slots ---- */

typedef struct npc_smart_slot {
    npc_entity object;
    npc_vec3 position;
    uint32_t number;
} npc_smart_slot;

typedef struct npc_slot_query {
    const char *activity;
    const char *tags; /* all are required; may be NULL */
    npc_vec3 around;
    float radius;
} npc_slot_query;

NPC_API npc_result npc_smart_query_sized(npc_smart_objects *objects, const npc_slot_query *query, size_t size,
                                         npc_smart_slot *found, uint32_t capacity, uint32_t *count);

/* The nearest free slots, by distance, then object, then number. A query may call it. Errors: ARGUMENT. */
static inline npc_result npc_smart_query(npc_smart_objects *objects, const npc_slot_query *query, npc_smart_slot *found,
                                         uint32_t capacity, uint32_t *count) {
    return npc_smart_query_sized(objects, query, sizeof *query, found, capacity, count);
}

/* Whether a slot is held, and by which agent: null for the game. `holder` may be NULL. */
NPC_API bool npc_smart_held(const npc_smart_objects *objects, npc_entity object, uint32_t number, npc_agent *holder);

NPC_API uint32_t npc_smart_slot_count(const npc_smart_objects *objects);
NPC_API uint32_t npc_smart_lease_count(const npc_smart_objects *objects);

/* ---- Leases ---- */

typedef struct npc_claim_desc {
    npc_entity object;
    uint32_t number;
    npc_agent agent;       /* the holder, whose destruction ends the lease; null for the game itself */
    npc_task task;         /* in place of `agent`: the lease is abandoned once this task has stopped */
    npc_duration duration; /* without a task: it is abandoned after that long; default never */
} npc_claim_desc;

NPC_API npc_result npc_smart_claim_sized(npc_smart_objects *objects, const npc_claim_desc *desc, size_t size,
                                         npc_lease *lease);

/* Errors: NOT_FOUND, BUSY (the slot is held), STALE (the agent or the task), ARGUMENT. */
static inline npc_result npc_smart_claim(npc_smart_objects *objects, const npc_claim_desc *desc, npc_lease *lease) {
    return npc_smart_claim_sized(objects, desc, sizeof *desc, lease);
}

NPC_API bool npc_smart_lease_valid(const npc_smart_objects *objects, npc_lease lease);

/* Starts the lease's duration anew; 0 is never. Errors: STALE, ARGUMENT. */
NPC_API npc_result npc_smart_renew(npc_smart_objects *objects, npc_lease lease, npc_duration duration);

/* Errors: STALE. */
NPC_API npc_result npc_smart_release(npc_smart_objects *objects, npc_lease lease);

/* Ends all of an agent's leases; the tasks that hold them fail. Errors: STALE. */
NPC_API npc_result npc_smart_release_all(npc_smart_objects *objects, npc_agent agent);

/* Looks at the next `max_checks` leases, in round robin, and ends the abandoned ones. 0 looks at all. A lease whose
 * task runs is never abandoned, even while its agent sleeps or is paused. `expired` may be NULL. */
NPC_API npc_result npc_smart_expire(npc_smart_objects *objects, uint32_t max_checks, uint32_t *expired);

#ifdef __cplusplus
}
#endif

#endif
