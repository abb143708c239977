/* Other tables for living agents, by the rules that migrate an archive: hot reload for all agents of a behavior, and
 * another behavior for one. Both allocate, and belong to the world's thread. */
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

typedef struct npc_become_desc {
    bool strict;                   /* refuse with MIGRATION when anything would be dropped or reset */
    npc_migration_report **report; /* as in npc_restore_desc; from a callback it receives NULL */

    /* Optional. Told how it went, if it was asked for from a callback. The report is good for the length of the call.
     */
    void (*done)(void *user, npc_agent agent, npc_result result, const npc_migration_report *report);
    void *user;
} npc_become_desc;

NPC_API npc_result npc_become_sized(npc_world *world, npc_agent agent, const npc_behavior *behavior,
                                    const npc_become_desc *desc, size_t size);

/* Gives the agent the registered behavior that has this one's name. It keeps its handle, its entity, its turn, and
 * whatever fits of its keys, states, tasks, memories, signals and groups; tasks go on or stop as in npc_replace. After
 * an error nothing has changed. From a callback it is carried out at the end of the step, or of the call that led to
 * the callback; if it fails then, that counts among the step's faults. `desc` may be NULL. Errors: STALE, NOT_FOUND,
 * PROVIDER, FULL (npc_reserve), NO_LEAF, MIGRATION, MEMORY, BUSY (from a query). */
NPC_API_INLINE npc_result npc_become(npc_world *world, npc_agent agent, const npc_behavior *tables,
                                     const npc_become_desc *desc) {
    return npc_become_sized(world, agent, tables, desc, sizeof *desc);
}

#ifdef __cplusplus
}
#endif

#endif
