/* The running instances of batch providers. */
#ifndef NPC_BATCH_H
#define NPC_BATCH_H

#include "world.h"

/* Grows the arrays for all registered pools, and `extra`, which may be NULL. */
npc_result npc_batches_reserve(npc_world *world, const npc_pool *extra);
void npc_batches_free(npc_world *world);
void npc_batch_join(npc_world *world, uint32_t index, npc_task_slot *task);
void npc_batch_leave(npc_world *world, uint32_t index, npc_task_slot *task);
npc_task_slot *npc_batch_owner(const npc_world *world, uint32_t owner); /* of an item of `owners` */
/* Fills the arrays again from the places in the task slots: after rows have moved. */
void npc_batches_rebuild(npc_world *world);
/* The same for one agent whose row has moved. */
void npc_batches_follow(npc_world *world, uint32_t index);

#endif
