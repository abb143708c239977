/* The inside of the behavior library. Levels hold paths, and paths hold definitions. */
#ifndef NPC_MODULES_LIBRARY_PRIVATE_H
#define NPC_MODULES_LIBRARY_PRIVATE_H

#include <npc/library.h>

/* A behavior that is registered. Its tables are always asked of the world by name, since the game
 * may have replaced them. */
typedef struct library_definition {
    char *name;
    char *first_path;           /* that brought it */
    const npc_behavior *linked; /* the linked tables that it came from, or NULL */
    npc_pack *pack;             /* or NULL */
    uint32_t paths;             /* that lead to it */
    uint32_t leaving;           /* scratch: how many of those an unload would drop */
    bool adopted;               /* the game had registered it, so it stays registered */
} library_definition;

typedef struct library_entry {
    char *path;
    const npc_behavior *linked;
    library_definition *definition; /* NULL while it is not loaded */
    uint32_t id;
    uint32_t levels; /* that hold it */
    bool manual;     /* only an id for `path`, which has an entry of its own once it is linked or loaded */
} library_entry;

typedef struct library_level {
    struct library_level *next;
    char *name;
    uint32_t *ids; /* of its entries */
    size_t count, room;
} library_level;

/* All that a worker needs to turn a path into a pack. */
typedef struct library_source {
    npc_library_desc desc;
    npc_allocator allocator;
} library_source;

struct npc_library {
    npc_world *world;
    library_source source;
    library_entry *entries; /* by id */
    size_t entry_count, entry_room;
    library_level *levels;
};

typedef struct library_item {
    npc_load_item is;
    char *path;
    npc_pack *pack;
    npc_error error;
    bool wants_pack, read;
    bool follows;        /* an earlier item has the same file, and opens this one too */
    size_t next_in_file; /* the next item that follows in that way, or 0 */
} library_item;

struct npc_load {
    const npc_library *library; /* only compared */
    library_source source;
    char *level;
    size_t count, room;
    bool finished;
    library_item *items;
};

/* ---- library.c ---- */

void *npc_library_allocate(const npc_allocator *allocator, size_t count, size_t size); /* zeroed, or NULL */
void npc_library_release(const npc_allocator *allocator, void *block, size_t bytes);   /* NULL is fine */
char *npc_library_copy(const npc_allocator *allocator, const char *text);
void npc_library_release_text(const npc_allocator *allocator, char *text);

npc_result npc_library_fail_memory(npc_library *library);
/* Leaves a message unless the path is neither NULL, empty nor too long. */
npc_result npc_library_check_path(npc_library *library, const char *path);
npc_result npc_library_require_idle(npc_library *library, const char *doing);
npc_result npc_library_fail_not_loaded(npc_library *library, npc_need need);

/* NULL when there is none. An entry moves when another is added or dropped. */
library_entry *npc_library_entry_of_id(const npc_library *library, uint32_t id);
library_entry *npc_library_entry_of_path(const npc_library *library, const char *path);
/* Finds or adds the path's own entry. Errors: DUPLICATE, MEMORY. */
npc_result npc_library_enter(npc_library *library, const char *path, library_entry **entry);
/* If no level holds the entry: unloads it, and forgets it unless it is linked. */
void npc_library_tidy(npc_library *library, library_entry *entry);
void npc_library_free_definition(npc_library *library, library_definition *definition);
library_definition *npc_library_definition_named(const npc_library *library, const char *name);
void npc_library_free_level(npc_library *library, library_level *level);
/* The link to the level of that name, which holds NULL if there is none. */
library_level **npc_library_level_named(npc_library *library, const char *name);

/* ---- library_paths.c ---- */

/* The bytes of a path's pack. Nothing that works on them touches a library or a world. */
typedef struct library_file {
    const library_source *source;
    char name[NPC_MAX_PATH_BYTES + sizeof NPC_PACK_EXTENSION];
    char *bytes;
    size_t size, room;
    npc_result result; /* of reading it, which opening reports */
} library_file;

void npc_library_file_read(library_file *file, const library_source *source, const char *path);
npc_result npc_library_file_open(const library_file *file, const char *name, npc_pack **pack, npc_error *error);
void npc_library_file_free(library_file *file);
/* All three, for the behavior called `name`. */
npc_result npc_library_read_pack(const library_source *source, const char *path, const char *name, npc_pack **pack,
                                 npc_error *error);
bool npc_library_same_file(const char *path, const char *other);

#endif
