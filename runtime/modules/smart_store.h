/* The state of the smart objects module, shared by its three files: objects, leases and tasks. */
#ifndef NPC_MODULES_SMART_STORE_H
#define NPC_MODULES_SMART_STORE_H

#include <npc/smart_objects.h>

#include "grid.h"

typedef struct smart_word {
    uint32_t hash;
    char text[NPC_MAX_SMART_WORD + 1];
} smart_word;

typedef struct smart_vocabulary {
    uint32_t *count;
    smart_word *words;
    uint32_t capacity;
} smart_vocabulary;

/* Its position, activity and tags are those of its point in the grid. Only free slots are in the grid. */
typedef struct smart_slot {
    npc_entity object;
    npc_duration deadline;
    npc_task holder; /* only `agent` is set when no task holds it */
    uint32_t number;
    uint32_t generation; /* of its latest lease; it outlives the slot */
    uint32_t next;       /* of its object */
    uint32_t point;      /* in the grid; it outlives the slot too */
    uint8_t held, by_task, padding[2];
} smart_slot;

struct npc_smart_objects {
    module_head is;
    npc_smart_objects_desc desc;
    uint32_t max_agents;
    grid_hit *hits;

    smart_vocabulary activities, tags;
    id_table ids;
    uint32_t *first_slot; /* of each object */
    index_pool pool;
    smart_slot *slots;
    grid_index grid;
    grid_owner *owners; /* by point, so that a search need not read the slots */
    uint32_t *unpacked; /* slots added since the grid was last packed */

    uint32_t *lease_count, *next_to_check;
    ring_link *leases;
    uint32_t *first_of_agent; /* by agent index */
    ring_link *of_agent;
};

static inline const grid_point *npc_smart_point(const npc_smart_objects *objects, uint32_t index) {
    return &objects->grid.points[objects->slots[index].point];
}

/* A query with its words looked up. */
typedef struct smart_filter {
    const npc_smart_objects *objects;
    npc_vec3 around;
    float radius;
    uint32_t activity;
    uint64_t tags;
} smart_filter;

/* False when no slot can match, because one of the words is unknown. */
bool npc_smart_filter(const npc_smart_objects *objects, const npc_slot_query *query, smart_filter *filter);

/* Leaves the nearest free slots in `hits`. */
uint32_t npc_smart_search(const smart_filter *filter, grid_hit *hits, uint32_t capacity);

/* The index of an object's slot, or MODULE_NONE. */
uint32_t npc_smart_find(const npc_smart_objects *objects, npc_entity object, uint32_t number);

/* The slot must be free. */
npc_lease npc_smart_hold(npc_smart_objects *objects, uint32_t index, npc_task holder, bool by_task);

/* Ends a held slot's lease. Revoking also fails the task that holds it. */
void npc_smart_vacate(npc_smart_objects *objects, uint32_t index);
void npc_smart_revoke(npc_smart_objects *objects, uint32_t index);

void npc_smart_agent_destroyed(void *module, npc_agent agent, npc_entity entity);

npc_provider npc_smart_claim_provider(void);
npc_provider npc_smart_slot_free_provider(void);

#endif
