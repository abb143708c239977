/* Finds a behavior's keys, signals and senses. */
#ifndef NPC_NAMES_H
#define NPC_NAMES_H

#include "world.h"

struct npc_name_entry {
    uint64_t id;                 /* as in an npc_ref */
    const npc_field_row *fields; /* a key's, or those of a payload */
    uint32_t index;
    uint8_t space; /* npc_name_space; 0 in an empty entry */
    bool latest;   /* of a signal */
    uint16_t field_count;
    uint32_t packing; /* NPC_PACKED_* if it may be given packed; otherwise 0 */
    union {
        uint32_t key_bit; /* npc_key_bit */
        uint32_t floats;  /* of a packed payload: a bit for each four bytes that are a float, but for a confidence */
    };
};

#define NPC_PACKED_KEY(type, optional) ((uint32_t)(type) << 3 | (uint32_t)(optional) << 2 | NPC_NAME_KEY)
#define NPC_PACKED_PAYLOAD(space, size) ((uint64_t)(size) << 2 | (space))

typedef enum npc_name_space { NPC_NAME_KEY = 1, NPC_NAME_SIGNAL, NPC_NAME_SENSE } npc_name_space;

uint32_t npc_names_room(const npc_behavior *tables);
void npc_names_fill(npc_pool *pool);

/* The row of a key, a signal or a sense. Errors: NOT_FOUND, without a message; TYPE and ARGUMENT, with one. */
npc_result npc_names_search(npc_world *world, const npc_pool *pool, npc_name_space space, npc_ref ref, uint32_t *index);

/* NULL if no entry has that id. */
const npc_name_entry *npc_name_by_id(const npc_pool *pool, npc_name_space space, uint64_t id);

/* The first place that is tried for an id. It mostly stands there. */
NPC_INLINE const npc_name_entry *npc_name_place(const npc_pool *pool, npc_ref ref) {
    return &pool->names[(uint32_t)(ref.id >> 32) & pool->name_mask];
}

/* Its entry if it does; otherwise NULL. */
NPC_INLINE const npc_name_entry *npc_name_fast(const npc_pool *pool, npc_name_space space, npc_ref ref) {
    const npc_name_entry *entry = npc_name_place(pool, ref);
    return entry->id == ref.id && entry->space == space ? entry : NULL;
}

/* The same, if it may be given packed like that. */
NPC_INLINE const npc_name_entry *npc_name_packed(const npc_pool *pool, npc_ref ref, uint64_t packing) {
    const npc_name_entry *entry = npc_name_place(pool, ref);
    return entry->id == ref.id && entry->packing == packing ? entry : NULL;
}

#endif
