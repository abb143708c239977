/* The globals and the instances of a world's archive, or of a behavior that is replaced. */
#ifndef NPC_MIGRATE_SHARED_H
#define NPC_MIGRATE_SHARED_H

#include "migrate.h"

/* Makes the instances that the world lacks and writes their keys, with a note of each change in `journal`. With the
 * pool that is to replace the job's former one, it writes only the keys that this is the first to have.
 * Errors: FULL, with a message; MEMORY, without. */
npc_result npc_migrate_shared(npc_migration *job, const npc_pool *fresh, const npc_saved_instance *instances,
                              uint32_t count, npc_journal *journal);

/* Once they are to stay: wakes whoever watches them. */
void npc_announce_shared(npc_world *world, const npc_saved_instance *instances, uint32_t count);

#endif
