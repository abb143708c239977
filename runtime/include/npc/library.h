/* The behavior library: it loads what a level needs by path, from linked tables or from packs, keeps
 * it while any level uses it, and spawns by path.
 *
 * A path is the text in a prefab, such as "ai/guard.npc", "ai/people.npc#guard" or "ai/guard.json".
 * Its id is npc_hash_text of it, as written. Paths that lead to one behavior share its registration.
 *
 * Threads: the library belongs to its world's thread; npc_load_read is for workers.
 * Memory: from the world's allocator, never in a lookup or a spawn.
 * Errors: a call that fails changes nothing and leaves a message in npc_world_error. */
#ifndef NPC_LIBRARY_H
#define NPC_LIBRARY_H

#include <npc/npc.h>
#include <npc/pack.h>
#include <npc/reload.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_PATH_BYTES 1023U

/* Writes the file that a path names: without "#name", with `/` for `\`, and with `extension` (such as
 * ".npc") in place of its last one. Like snprintf, it answers the length that it needs. */
NPC_API size_t npc_path_file(const char *path, const char *extension, char *file, size_t size);

/* The name after the path's `#`, or NULL. It points into the path. */
NPC_API const char *npc_path_behavior(const char *path);

/* ---- The library ---- */

typedef struct npc_library npc_library;

typedef struct npc_library_desc {
    /* Gives a file's bytes to `into`, in any number of pieces; false if it cannot. `file` is
     * npc_path_file with NPC_PACK_EXTENSION. It comes from a level, so confine it to the game's data
     * if levels are untrusted. Without this callback only linked tables load. */
    bool (*read)(void *user, const char *file, npc_writer into);
    void *user;
    uint32_t room; /* agents of each behavior; default: the world's max_agents */
} npc_library_desc;

NPC_API npc_result npc_library_create_sized(npc_world *world, const npc_library_desc *desc, size_t size,
                                            npc_library **library);

/* The world owns its library, and frees it and all that is loaded. `desc` may be NULL.
 * Errors: DUPLICATE (the world has one), MEMORY, BUSY. */
static inline npc_result npc_library_create(npc_world *world, const npc_library_desc *desc, npc_library **library) {
    return npc_library_create_sized(world, desc, sizeof *desc, library);
}

/* From now on the path loads from these tables, which must outlive the world, and not from a pack.
 * Errors: DUPLICATE (the path has other tables, or its id is another path's), MEMORY. */
NPC_API npc_result npc_library_link(npc_library *library, const char *path, const npc_behavior *behavior);

/* Gives a path a manual id beside its own, for prefabs with `treeAssetId`. Errors: DUPLICATE, MEMORY. */
NPC_API npc_result npc_library_set_id(npc_library *library, uint32_t id, const char *path);

NPC_API bool npc_library_is_loaded(const npc_library *library, const char *path);

/* The registered tables, or NULL if they are not loaded. They are good until a reload or an unload. */
NPC_API const npc_behavior *npc_library_get(const npc_library *library, const char *path);
NPC_API const npc_behavior *npc_library_get_id(const npc_library *library, uint32_t id);

/* How many loaded levels use the path. */
NPC_API uint32_t npc_library_references(const npc_library *library, const char *path);

/* What a level or an object asks for: a path, or without one an id that the library knows. */
typedef struct npc_need {
    const char *path;
    uint32_t id;
} npc_need;

NPC_API npc_result npc_library_spawn_sized(npc_library *library, npc_need need, const npc_spawn_desc *desc, size_t size,
                                           npc_agent *agent);

/* Errors: NOT_FOUND (it is not loaded; the message has the path and the id), and npc_spawn's. */
static inline npc_result npc_library_spawn(npc_library *library, const char *path, const npc_spawn_desc *desc,
                                           npc_agent *agent) {
    npc_need need = {path, 0};
    return npc_library_spawn_sized(library, need, desc, sizeof *desc, agent);
}

static inline npc_result npc_library_spawn_id(npc_library *library, uint32_t id, const npc_spawn_desc *desc,
                                              npc_agent *agent) {
    npc_need need = {NULL, id};
    return npc_library_spawn_sized(library, need, desc, sizeof *desc, agent);
}

/* ---- Loading and unloading levels ---- */

/* One load of one level: first the work to do, then its report. It may outlive the world. */
typedef struct npc_load npc_load;

/* Loads all that the level needs, or nothing. `level` is any name; loading it again adds to what it
 * holds, and one unload lets go of all that. If `report` is given it receives a load to free, after
 * failure too; it is NULL only if the load could not begin.
 * Errors: that of the first behavior that failed (IO, INVALID, VERSION, NOT_FOUND, DUPLICATE, TYPE),
 * ARGUMENT, MEMORY, BUSY. */
NPC_API npc_result npc_library_load(npc_library *library, const char *level, const npc_need *needs, size_t count,
                                    npc_load **report);

/* Frees what no other level uses. Errors: NOT_FOUND, BUSY (also while agents of such a behavior live). */
NPC_API npc_result npc_library_unload(npc_library *library, const char *level);

/* npc_library_load in three parts. This one copies the needs and changes nothing. */
NPC_API npc_result npc_library_begin(npc_library *library, const char *level, const npc_need *needs, size_t count,
                                     npc_load **load);

/* Reads and verifies the pack of one item, if it needs one. Any thread may call it, each for other
 * indexes, while the world runs; the `read` callback and the allocator must allow that. */
NPC_API void npc_load_read(npc_load *load, size_t index);

/* Once the workers are done: reads what they left, and registers all or nothing. */
NPC_API npc_result npc_library_finish(npc_library *library, npc_load *load);

/* NULL is fine. What was loaded stays loaded. */
NPC_API void npc_load_free(npc_load *load);

/* ---- For the code that npc_add_level generates ---- */

typedef struct npc_link {
    const char *path;
    uint32_t manual_id; /* or 0 */
    const npc_behavior *behavior;
} npc_link;

/* Without a library: registers those that the world lacks, or none of them. Errors: npc_register's. */
NPC_API npc_result npc_register_links(npc_world *world, const npc_link *links, size_t count);

/* npc_library_link and npc_library_set_id for each, then npc_library_load. The links stay if the load fails. */
NPC_API npc_result npc_library_load_links(npc_library *library, const char *level, const npc_link *links, size_t count,
                                          npc_load **report);

/* ---- The report ---- */

typedef enum npc_load_outcome {
    NPC_LOAD_PENDING = 0, /* the load is not finished */
    NPC_LOAD_LOADED = 1,
    NPC_LOAD_CACHED = 2,
    NPC_LOAD_FAILED = 3,
    NPC_LOAD_UNDONE = 4 /* it was sound, but another failed */
} npc_load_outcome;

/* A constant word for the outcome, such as "cached". */
NPC_API const char *npc_load_outcome_name(npc_load_outcome outcome);

/* The load owns these and their strings. */
typedef struct npc_load_item {
    const char *path; /* "" for an id that the library does not know */
    uint32_t id;
    npc_load_outcome outcome;
    npc_result result;
    const char *message; /* why it failed, or "" */
} npc_load_item;

typedef struct npc_load_totals {
    uint32_t required, loaded, cached, failed;
} npc_load_totals;

/* One item for each different need, in their order. NULL counts as an empty load. */
NPC_API size_t npc_load_count(const npc_load *load);
NPC_API const npc_load_item *npc_load_item_at(const npc_load *load, size_t index); /* NULL past the end */
NPC_API npc_load_totals npc_load_summary(const npc_load *load);

/* A line for each behavior, then the totals. Errors: ARGUMENT, IO. */
NPC_API npc_result npc_load_write(const npc_load *load, npc_writer writer);

/* ---- Hot reload, by the rules of npc_replace. `desc` may be NULL. ---- */

NPC_API npc_result npc_library_reload_sized(npc_library *library, const char *path, const npc_replace_desc *desc,
                                            size_t size);

/* Reads the pack of a loaded path again, even if it came from linked tables, and replaces the behavior
 * under its agents. Answers NPC_IGNORED when the pack has the tables that are running.
 * Errors: NOT_FOUND, IO, npc_pack_open's and npc_replace's. */
static inline npc_result npc_library_reload(npc_library *library, const char *path, const npc_replace_desc *desc) {
    return npc_library_reload_sized(library, path, desc, sizeof *desc);
}

NPC_API npc_result npc_library_replace_sized(npc_library *library, npc_pack *pack, const npc_replace_desc *desc,
                                             size_t size);

/* The same with a pack that the game has opened, perhaps on a worker. It replaces the loaded behavior
 * of the same name. The library takes the pack, whatever the answer. */
static inline npc_result npc_library_replace(npc_library *library, npc_pack *pack, const npc_replace_desc *desc) {
    return npc_library_replace_sized(library, pack, desc, sizeof *desc);
}

#ifdef __cplusplus
}
#endif

#endif
