/* For tools that search a behavior: a world that tells of each instruction, move and fault as it happens. Like
 * <npc/tables.h> it is tied to NPC_TABLE_VERSION and is not part of the stable API. Other worlds pay nothing for it. */
#if !defined(NPC_OBSERVER_H) && !defined(__cplusplus)
#define NPC_OBSERVER_H

#include <npc/agent.h>
#include <npc/operations.h>

/* With what a, b and c are. */
typedef enum npc_observation {
    NPC_OBSERVED_MOVE,      /* a, b: the old leaf's state and the new one's; c: the candidate, or NPC_NO_INDEX. A layer
                               that has no leaf has its root there */
    NPC_OBSERVED_CLOSE,     /* a: the state; c: the candidate */
    NPC_OBSERVED_FAULT,     /* a: npc_fault; b: what it is about; c: the source line */
    NPC_OBSERVED_LEFT_OVER, /* the transition budget is spent */
    NPC_OBSERVED_CHANGE     /* anything else that a trace would record */
} npc_observation;

/* The callbacks may only read, but for the register that an instruction has just written. */
typedef struct npc_think_observer {
    /* After each instruction but one that ends its routine. */
    void (*instruction)(void *user, const npc_think *think, const npc_code_row *code, bool jumped);
    /* `agent` is an npc_agent.index. */
    void (*observe)(void *user, uint32_t agent, npc_observation what, uint32_t a, uint32_t b, uint32_t c);
    void *user;
} npc_think_observer;

/* Observes the behaviors that are registered now, for as long as the world lasts; so must `observer`. It takes the
 * place of the trace, and no call of <npc/trace.h> may be made on that world. Errors: DUPLICATE, BUSY. */
NPC_API npc_result npc_observe(npc_world *world, npc_think_observer *observer);

/* The agent's row, good until the world next changes; NULL for a stale handle. */
NPC_API npc_row *npc_observed_row(const npc_world *world, npc_agent agent);

/* The tick at which the first of the agent's memories expires, or NPC_NEVER. */
NPC_API int64_t npc_observed_expiry(const npc_world *world, npc_agent agent);

/* What a trace says of an npc_fault. */
NPC_API const char *npc_observed_fault_text(uint32_t fault);

#endif
