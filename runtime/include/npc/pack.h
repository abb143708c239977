/* Packs: the tables of a file's behaviors as bytes, which `npcc pack` writes and a game loads at run
 * time. A pack is untrusted, the same on every platform, and tied to the runtime's table version.
 *
 * Nothing here needs a world, so every call may run on any thread. `error` may always be NULL. */
#ifndef NPC_PACK_H
#define NPC_PACK_H

#include <npc/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_PACK_EXTENSION ".npcpack"
#define NPC_MAX_PACK_BYTES 268435456U

/* One behavior out of a pack, verified, in memory of its own. */
typedef struct npc_pack npc_pack;

/* Copies the behavior called `name` out of the bytes, which are not kept and need no alignment.
 * `name` may be NULL when the pack holds only one, and `allocator` for malloc and free. Of the other
 * behaviors it reads only the names; npc_pack_list finds damage in any.
 * Errors: ARGUMENT, INVALID, VERSION, NOT_FOUND (the message lists the names), MEMORY. */
NPC_API npc_result npc_pack_open(const void *bytes, size_t size, const char *name, const npc_allocator *allocator,
                                 npc_pack **pack, npc_error *error);

/* The tables, for npc_register or npc_replace. The pack owns them. */
NPC_API const npc_behavior *npc_pack_behavior(const npc_pack *pack);

/* Call it once no world has the behavior registered. NULL is fine. */
NPC_API void npc_pack_close(npc_pack *pack);

/* Counts the pack's behaviors, and gives the first `room` names, which point into the bytes.
 * Errors: ARGUMENT, INVALID, VERSION. */
NPC_API npc_result npc_pack_list(const void *bytes, size_t size, const char **names, size_t room, size_t *count,
                                 npc_error *error);

/* Writes a pack of tables that npc_verify accepts. Errors: ARGUMENT, FULL (past NPC_MAX_PACK_BYTES), IO. */
NPC_API npc_result npc_pack_write(const npc_behavior *const *behaviors, size_t count, npc_writer writer);

/* Whether two verified behaviors have the same tables, apart from their source text. */
NPC_API bool npc_behavior_equal(const npc_behavior *a, const npc_behavior *b);

#ifdef __cplusplus
}
#endif

#endif
