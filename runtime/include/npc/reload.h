/* Hot reload: replacing a behavior while its agents live, by the rules that migrate an archive.
 * It allocates, and belongs to the world's thread. */
#ifndef NPC_RELOAD_H
#define NPC_RELOAD_H

#include <npc/archive.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct npc_replace_desc {
    bool strict;                   /* refuse with MIGRATION when anything would be dropped or reset */
    npc_migration_report **report; /* as in npc_restore_desc */
} npc_replace_desc;

NPC_API npc_result npc_replace_sized(npc_world *world, const npc_behavior *behavior, const npc_replace_desc *desc,
                                     size_t size);

/* Verifies the tables and puts them in place of the registered behavior of the same name, with the same
 * room. Agents keep their handles. Tasks that did not change keep running, with their handles and `local`
 * fields; the others stop with NPC_STOP_DEFINITION_REPLACED. After success the old tables may be freed,
 * and checkpoints that were saved under them no longer load. After an error nothing has changed and no task was
 * stopped. `desc` may be NULL. Errors: NOT_FOUND, INVALID, VERSION, TYPE (a provider has another signature), PROVIDER
 * (while agents live), NO_LEAF, MIGRATION, MEMORY, BUSY. */
static inline npc_result npc_replace(npc_world *world, const npc_behavior *tables, const npc_replace_desc *desc) {
    return npc_replace_sized(world, tables, desc, sizeof *desc);
}

#ifdef __cplusplus
}
#endif

#endif
