/* The second half of a restore: the staged agents enter the world. Nothing here can fail. */
#ifndef NPC_RESTORE_COMMIT_H
#define NPC_RESTORE_COMMIT_H

#include "archive_codec.h"
#include "staged_row.h"

#include <npc/archive.h>

typedef struct npc_staged_agent {
    npc_pool *pool;
    npc_staged_row staged;
    npc_entity entity;
    npc_agent saved;
    npc_agent agent;  /* its index is known from the start */
    uint32_t *joined; /* by group: the number of its instance plus 1, or 0 */
    npc_interval interval;
    npc_saved_sleep sleep;
    bool paused;
} npc_staged_agent;

typedef struct npc_restoration {
    npc_world *world;
    npc_restore_desc desc;
    const npc_archive_front *front;
    npc_staged_agent *agents;
    bool takes_slots; /* the world is empty, and gets the saved one's slots and turn */
} npc_restoration;

/* Gives each agent the index that it will have. */
void npc_restoration_place(const npc_restoration *restoration, const bool *slot_is_free);

void npc_restoration_commit(const npc_restoration *restoration);

#endif
