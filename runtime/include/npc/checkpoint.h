/* Checkpoints: a world's bytes, for rollback netcode and replays. They include `local` fields and the
 * blocks of modules, and are good only for the same build, the same world settings, and the same behaviors,
 * providers and attachments, added in the same order. For save games see <npc/archive.h>.
 *
 * Nothing here allocates or calls a provider. These calls belong to the world's thread. */
#ifndef NPC_CHECKPOINT_H
#define NPC_CHECKPOINT_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bytes that a checkpoint takes now. 0 for NULL. */
NPC_API size_t npc_checkpoint_size(const npc_world *world);

/* The most that one can take until something is provided, registered, reserved, replaced or attached. */
NPC_API size_t npc_checkpoint_capacity(const npc_world *world);

/* Copies the world into a buffer of any alignment. `size` may be NULL; it receives the bytes used, or
 * after FULL those needed. Errors: ARGUMENT, FULL, BUSY. */
NPC_API npc_result npc_checkpoint_save(npc_world *world, void *buffer, size_t capacity, size_t *size);

/* Puts the world back as it was: its tick, time, agents, handles and running tasks. No task is stopped or
 * started. A checkpoint is trusted like the world's own memory: its header and its length are checked,
 * its contents are not, so never load one from a stranger. `size` may be more than it used.
 * Errors: ARGUMENT, INVALID (damaged, or of another registry), VERSION (another build), FULL (a pool here
 * has too little room), BUSY. */
NPC_API npc_result npc_checkpoint_load(npc_world *world, const void *buffer, size_t size);

/* A hash of the simulation state, for finding desyncs. Worlds that got the same calls have the same
 * hash on every platform, within one release. It skips `local` fields, the unhashed tails of attachments,
 * and the trace. Take it between steps. 0 for NULL. */
NPC_API uint64_t npc_world_hash(const npc_world *world);

/* One agent's share of that hash, to tell which agent went astray. 0 for a stale handle. */
NPC_API uint64_t npc_agent_hash(const npc_world *world, npc_agent agent);

#ifdef __cplusplus
}
#endif

#endif
