/* Finds a behavior's keys, signals and senses. */
#ifndef NPC_NAMES_H
#define NPC_NAMES_H

#include "world.h"

struct npc_name_entry {
    uint64_t id;                 /* as in an npc_ref */
    const npc_field_row *fields; /* a key's, or those of a payload */
    uint32_t index;
    uint16_t space; /* npc_name_space; 0 in an empty entry */
    uint16_t field_count;
    uint32_t
        packed_size; /* of a payload that may be given packed, or of an own key of such a type; or NPC_NOT_PACKED */
    uint32_t bits;   /* one for each four bytes of that payload which are a float; of a key, the upper half of its
                        NPC_WATCH_KEY */
};

#define NPC_NOT_PACKED 0xffffffffU

typedef enum npc_name_space { NPC_NAME_KEY = 1, NPC_NAME_SIGNAL, NPC_NAME_SENSE } npc_name_space;

uint32_t npc_names_room(const npc_behavior *tables);
void npc_names_fill(npc_pool *pool);

/* The row of a key, a signal or a sense. Errors: NOT_FOUND, without a message; TYPE and ARGUMENT, with one. */
npc_result npc_names_search(npc_world *world, const npc_pool *pool, npc_name_space space, npc_ref ref, uint32_t *index);

/* NULL if no entry has that id. */
const npc_name_entry *npc_name_by_id(const npc_pool *pool, npc_name_space space, uint64_t id);

/* Its entry if the id stands in the first place that is tried, as it mostly does; otherwise NULL. */
NPC_INLINE const npc_name_entry *npc_name_fast(const npc_pool *pool, npc_name_space space, npc_ref ref) {
    const npc_name_entry *entry = &pool->names[(uint32_t)(ref.id >> 32) & pool->name_mask];
    return entry->id == ref.id && entry->space == space ? entry : NULL;
}

#endif
