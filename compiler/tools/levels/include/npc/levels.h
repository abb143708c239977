/* The level scanner (CMake: npc::levels): it reads Tiled levels and their prefabs, and gives the objects
 * and the behaviors that they need. `npcc deps` is built on it.
 *
 * Threads: it needs no world and has no globals. Prefabs and levels never change once they are read,
 * so threads may share them. Memory comes from malloc. Paths are UTF-8. `error` may be NULL; a
 * message about a file starts with its path, and its line and column where those are known. */
#ifndef NPC_LEVELS_H
#define NPC_LEVELS_H

#include <npc/library.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_LEVEL_FILE_BYTES 67108864U /* of a map, a world, a template, a tileset or a prefab */
#define NPC_MAX_LEVEL_FILES 16384U         /* that one level, or one folder of prefabs, is made of */
#define NPC_MAX_LEVEL_OBJECTS 250000U
#define NPC_MAX_LEVEL_DEPTH 256U /* of groups, of nested properties, and of folders of prefabs */

/* The game's own files, such as those in an archive. Where one is asked for, NULL means the disk. */
typedef struct npc_level_files {
    /* Gives a file's bytes to `into`, in any number of pieces; false if it cannot. */
    bool (*read)(void *user, const char *path, npc_writer into);
    /* Calls `found` for each entry of a folder, in any order; false if it cannot. */
    bool (*list)(void *user, const char *folder, void (*found)(void *context, const char *name, bool is_folder),
                 void *context);
    void *user;
} npc_level_files;

/* ---- Prefabs ---- */

typedef struct npc_prefabs npc_prefabs;

/* Reads the *.json files under the folders, at any depth, and skips those that are no prefabs. Broken
 * JSON that shows no sign of being one is an error only for a level that needs it.
 * Errors: ARGUMENT, IO, INVALID, MEMORY. */
npc_result npc_prefabs_read(const char *const *folders, size_t count, const npc_level_files *files,
                            npc_prefabs **prefabs, npc_error *error);

void npc_prefabs_free(npc_prefabs *prefabs); /* NULL is fine */

/* ---- Levels. A level owns all that it points to, and may outlive the prefabs. ---- */

/* A member of a class or an item of a list is named by its path, such as "stats.health" or "loot.0". */
typedef struct npc_level_property {
    const char *name;
    /* A bool, an int, a float or a string. A reference to an object is an entity, or `none` if it is unset. An enum of
     * the project that is stored as a number is a member with its name. The path of a file is relative to the object's
     * map. */
    npc_value value;
} npc_level_property;

/* The point of an object that its position gives, and that it turns about. It is `anchor % 3` half widths to the right
 * of the top left corner, and `anchor / 3` half heights below it. */
typedef enum npc_level_anchor {
    NPC_LEVEL_TOP_LEFT = 0,
    NPC_LEVEL_TOP = 1,
    NPC_LEVEL_TOP_RIGHT = 2,
    NPC_LEVEL_LEFT = 3,
    NPC_LEVEL_CENTER = 4,
    NPC_LEVEL_RIGHT = 5,
    NPC_LEVEL_BOTTOM_LEFT = 6,
    NPC_LEVEL_BOTTOM = 7,
    NPC_LEVEL_BOTTOM_RIGHT = 8
} npc_level_anchor;

typedef struct npc_level_object {
    const char *file; /* its map */
    uint32_t line;    /* 0 in a JSON map */
    uint32_t id;      /* unique in its map */
    const char *name;
    const char *class_name; /* its own, its template's or its tile's; or "" */
    const char *layer;
    float x, y, width, height, rotation; /* in Tiled's pixels and degrees; with the offsets of layers and a world */
    bool visible;

    const npc_level_property *properties; /* its own, over its template's, its tile's and its class's; by name */
    size_t property_count;

    const char *prefab, *prefab_file; /* NULL if it has none */
    npc_need behavior;                /* its path is NULL for a manual id; and its id 0 too for no behavior */
    bool overridden;                  /* a property gave the behavior, and not the prefab */
    bool paused;                      /* "active": false */
    uint8_t anchor;                   /* npc_level_anchor; the top left, unless it is a tile */
} npc_level_object;

/* An object whose prefab is chosen by a property counts under that property's value. */
typedef struct npc_level_class {
    const char *name;
    size_t object_count;
    const npc_level_object *first_object;
    const char *prefab;  /* NULL if it has none */
    const char *nearest; /* then the prefab or synonym that is spelled most like it, or NULL */
} npc_level_class;

typedef struct npc_level_behavior {
    npc_need need;
    const char *const *prefabs; /* of the objects that need it, by name */
    size_t prefab_count;
    const npc_level_object *first_object;
} npc_level_behavior;

/* Only the scanner makes one. */
typedef struct npc_level {
    const npc_level_object *objects; /* in the order of the files */
    size_t object_count;
    const npc_level_class *classes; /* by name */
    size_t class_count;
    const npc_level_behavior *behaviors; /* by path, then the manual ids */
    const npc_need *needs;               /* the same, for npc_library_load */
    size_t behavior_count;
    const char *const *warnings; /* such as a class without a prefab; each starts with its place */
    size_t warning_count;
    const char *const *files; /* every file and folder that the result depends on */
    size_t file_count;
} npc_level;

typedef struct npc_level_desc {
    const char *const *paths; /* maps (.tmx, .tmj, .json) and worlds (.world), which are read as one level */
    size_t path_count;
    const npc_prefabs *prefabs;   /* may be NULL */
    const npc_level_files *files; /* default: the disk */
    /* The .tiled-project with the classes and enums; "" for none. Default: the nearest in a path's folder or above it.
     */
    const char *project;
    /* Where the paths of behaviors start, for those that a `file` property gives. Default: the innermost folder that
     * holds both the level and the prefabs. */
    const char *root;
    const char *prefab_property; /* where an object fills it in, it names the prefab in place of the class */
} npc_level_desc;

npc_result npc_level_open_sized(const npc_level_desc *desc, size_t size, npc_level **level, npc_error *error);

/* Errors: ARGUMENT, IO, INVALID, DUPLICATE (two paths have one id), MEMORY. */
static inline npc_result npc_level_open(const npc_level_desc *desc, npc_level **level, npc_error *error) {
    return npc_level_open_sized(desc, sizeof *desc, level, error);
}

/* npc_level_open with the defaults for the rest. */
npc_result npc_level_read(const char *const *paths, size_t count, const npc_prefabs *prefabs,
                          const npc_level_files *files, npc_level **level, npc_error *error);

void npc_level_free(npc_level *level); /* NULL is fine */

/* The value of the object's property, or `none`. */
npc_value npc_level_property_value(const npc_level_object *object, const char *name);

/* Gives a spawn's initial values: one for each key of the behavior that the object has a property for. A blank text,
 * unless the key is a string, leaves the key its default; so does `none`, unless it is optional. A vec3 comes from a
 * class with x, y and z. It writes at most `capacity`, and answers how many there are, which is never more than the
 * object's properties. They point into the level and the behavior. 0 for NULL. */
size_t npc_level_values(const npc_level_object *object, const npc_behavior *behavior, npc_initial *values,
                        size_t capacity);

/* Writes the object's place for a message, such as `keep.tmx:12: object 7 "sentry"`. Like snprintf, it
 * answers the length that it needs. */
size_t npc_level_describe(const npc_level_object *object, char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
