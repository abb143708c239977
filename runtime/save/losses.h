/* The account of what a migration dropped or reset. */
#ifndef NPC_LOSSES_H
#define NPC_LOSSES_H

#include <npc/archive.h>

typedef struct npc_losses {
    npc_allocator allocator;
    bool listed; /* the caller wants a report */
    bool failed; /* the allocator has refused */
    size_t count;
    char first[256];
    npc_migration_report *report;
} npc_losses;

/* `reason` is a constant; the other strings are copied. */
void npc_losses_add(npc_losses *losses, npc_loss loss);

/* Once all agents are staged: answers MEMORY, MIGRATION when `strict` and anything was lost, or OK. */
npc_result npc_losses_judge(const npc_losses *losses, npc_world *world, bool strict, const char *doing);

/* Hands the report over or frees it, as the call's result asks. `report` may be NULL. */
void npc_losses_close(npc_losses *losses, npc_result result, npc_migration_report **report);

#endif
