/* For a host in another language: which library it has loaded, and how its callbacks report their errors.
 *
 * A callback must return. One that unwinds through the runtime, by an exception or a longjmp, leaves the
 * world inside a callback for good. So catch the error at the callback's edge, report it here, and raise it again
 * when the call that led to the callback has returned. */
#ifndef NPC_HOST_H
#define NPC_HOST_H

#include <npc/provider.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NPC_VERSION of the library, which may be later than that of the headers. */
NPC_API const char *npc_version(void);

/* The same as major * 1000000 + minor * 1000 + patch. */
NPC_API uint32_t npc_version_number(void);

/* The version of the tables and packs that the library reads. */
NPC_API uint32_t npc_table_version(void);

/* Reports the host's error from any callback, a query too. The world copies the first message, counts them all, and
 * goes on; this is no part of its simulation state. */
NPC_API void npc_host_fail(npc_world *world, const char *message);

/* The same from a provider. It answers NPC_FAILED, which a start or a tick returns to fail its task. */
NPC_API npc_status npc_call_fail(npc_call *call, const char *message);

/* The same from a batch tick. It fails every instance that has no result yet. */
NPC_API void npc_batch_fail(const npc_batch *batch, const char *message);

/* Answers how many errors have been reported since this was last called, and gives the message of the first, or "".
 * Steps, spawns, destroys, reloads, restores and explanations can all lead to callbacks. `error` may be NULL. */
NPC_API uint32_t npc_host_take_error(npc_world *world, npc_error *error);

#ifdef __cplusplus
}
#endif

#endif
