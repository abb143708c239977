/* Tells whether two worlds have the same tables for a behavior. */
#ifndef NPC_FINGERPRINT_H
#define NPC_FINGERPRINT_H

#include "../format/pack_format.h"
#include "../world/world.h"
#include "hash.h"

static inline uint64_t npc_pool_fingerprint(npc_pool *pool) {
    if (pool->fingerprint == 0) {
        pack_section sections[PACK_SECTION_COUNT];
        pack_sections(pool->tables, sections);
        pool->fingerprint = npc_hash_bytes(0, &pool->tables->head, sizeof pool->tables->head);
        for (size_t i = 0; i < PACK_TABLE_SECTION_COUNT; i++) {
            size_t size = (size_t)sections[i].count * sections[i].row_size;
            pool->fingerprint = npc_hash_bytes(pool->fingerprint, sections[i].rows, size);
        }
    }
    return pool->fingerprint;
}

#endif
