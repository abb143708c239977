/* "Why not": why a state is not active now, as lines of text such as
 *
 *     alive.combat.attack: ammo > 0 is false: ammo = 0 (guard.npc:45)
 *
 * Without the tables' source text, conditions are spelled from their compiled form. The wording is for
 * people and may change. Explaining changes nothing and does not allocate, but it may ask queries.
 * These calls belong to the world's thread. */
#ifndef NPC_EXPLAIN_H
#define NPC_EXPLAIN_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Past this many reasons, a last line says that there are more. */
#define NPC_EXPLAIN_MAX_REASONS 24U

/* `target` is a state's path, or any tail of it that fits one state. `text` gets a closing NUL; after
 * FULL it holds the part that fits, and after any other error "".
 * Errors: ARGUMENT (also for a tail that fits several), STALE, NOT_FOUND, FULL, BUSY. */
NPC_API npc_result npc_explain(npc_world *world, npc_agent agent, const char *target, char *text, size_t size);

/* The same for the state with that generated id, to a stream. The writer counts as a callback that may
 * only read. Errors: ARGUMENT, STALE, NOT_FOUND, IO, BUSY. */
NPC_API npc_result npc_explain_state(npc_world *world, npc_agent agent, uint32_t state, npc_writer writer);

#ifdef __cplusplus
}
#endif

#endif
