/* An agent's bounded memory of what it has sensed. */
#ifndef NPC_MEMORIES_H
#define NPC_MEMORIES_H

#include "world.h"

/* Where the link to that memory is or would be, in a row's list. */
NPC_INLINE uint32_t *npc_memory_link(const npc_pool *pool, npc_row *row, uint32_t sense, npc_entity subject) {
    uint32_t *link = &row->memories;
    while (*link) {
        npc_memory *memory = npc_memory_at(pool->memory_cells, *link);
        npc_entity other = npc_memory_subject(memory);
        if (other > subject || (other == subject && memory->cell.index >= sense)) {
            break;
        }
        link = &memory->next;
    }
    return link;
}

/* That memory and its link, or NULL. */
NPC_INLINE npc_memory *npc_memory_find(const npc_pool *pool, const npc_row *row, uint32_t sense, npc_entity subject,
                                       uint32_t *link) {
    for (*link = row->memories; *link;) {
        npc_memory *memory = npc_memory_at(pool->memory_cells, *link);
        if (npc_memory_subject(memory) == subject && memory->cell.index == sense) {
            return memory;
        }
        *link = memory->next;
    }
    return NULL;
}

/* Takes the memory that `*link` leads to out of the list and out of the inbox, and answers its link. */
uint32_t npc_memory_detach(npc_subject agent, uint32_t *link);

/* The same, and gives its cell back. */
void npc_memory_drop(npc_subject agent, uint32_t *link);

/* Sets the agent's alarm for the first of its memories to expire, or wakes it if one has. */
void npc_arm_expiry(npc_world *world, uint32_t index);

#endif
