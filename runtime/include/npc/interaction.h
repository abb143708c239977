/* One agent, or the game, asks another for something: `interact`, `interaction` and `accept` of
 * behaviors/std/interaction.npc.
 *
 * The world owns the module, and its state is in the world's checkpoints and hash. Only creating allocates.
 * Threads and errors are the world's: see <npc/npc.h>. */
#ifndef NPC_INTERACTION_H
#define NPC_INTERACTION_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct npc_interactions npc_interactions;

/* A question that the game has asked. All zero is null. */
typedef struct npc_interaction {
    uint32_t index;
    uint32_t generation;
} npc_interaction;

typedef struct npc_interactions_desc {
    uint32_t max_open; /* questions not yet answered, and answers not yet polled; default: the world's max_agents */
} npc_interactions_desc;

NPC_API npc_result npc_interactions_create_sized(npc_world *world, const npc_interactions_desc *desc, size_t size,
                                                 npc_interactions **interactions);

/* One for each world; it provides `interact` and `accept`. `desc` may be NULL.
 * Errors: ARGUMENT, DUPLICATE, TYPE, MEMORY, BUSY. */
static inline npc_result npc_interactions_create(npc_world *world, const npc_interactions_desc *desc,
                                                 npc_interactions **interactions) {
    return npc_interactions_create_sized(world, desc, sizeof *desc, interactions);
}

/* Does what the task does. `from` need not have an agent. Poll `asked` until it is answered, or cancel it; pass
 * NULL if the answer does not matter. Answers NPC_IGNORED when the target's behavior never mentions
 * `interaction`; the poll then gives NPC_FAILED. Errors: NOT_FOUND (the target has no agent), FULL, ARGUMENT. */
NPC_API npc_result npc_interact(npc_interactions *interactions, npc_entity from, npc_entity target, const char *name,
                                npc_interaction *asked);

/* NPC_RUNNING until the step in which the target thinks is over. The answer is given once, and the handle is
 * stale after it. Errors: STALE. */
NPC_API npc_result npc_interaction_poll(npc_interactions *interactions, npc_interaction asked, npc_status *status);

/* Gives up on the answer. The target still gets the signal. Errors: STALE. */
NPC_API npc_result npc_interaction_cancel(npc_interactions *interactions, npc_interaction asked);

/* Does what the action does, from one of the target's own callbacks. Answers NPC_IGNORED when nobody waits for
 * this think to accept `from`. */
NPC_API npc_result npc_interaction_accept(npc_interactions *interactions, const npc_call *call, npc_entity from);

/* How many count against max_open now. */
NPC_API uint32_t npc_interactions_open(const npc_interactions *interactions);

#ifdef __cplusplus
}
#endif

#endif
