/* Reading Tiled's maps, worlds, templates and tilesets into objects. */
#ifndef NPC_LEVELS_TILED_H
#define NPC_LEVELS_TILED_H

#include "prefabs.h"

/* A place in a file. Its text is only made for a message. */
typedef struct tiled_place {
    const char *file;
    const json_t *node;
    const char *kind; /* such as "object" */
} tiled_place;

/* What an object, a template or a tile says for itself, or has inherited. */
typedef struct tiled_traits {
    const char *class_name;
    const npc_level_property *properties; /* by name, each once */
    size_t property_count;
    npc_need need; /* what its properties say of its behavior */
    bool sets_paused, paused;
} tiled_traits;

typedef struct tiled_tileset {
    uint32_t first_gid;
    const map *tiles; /* from a tile's id to its traits */
} tiled_tileset;

typedef struct tiled_tilesets {
    tiled_tileset *items; /* by first gid */
    size_t count;
} tiled_tilesets;

typedef struct tiled_template {
    npc_level_object look; /* its name, size, rotation and visibility */
    tiled_traits traits;
    const tiled_traits *tile; /* or NULL */
} tiled_template;

/* An object as its map gives it, before its prefab is known. */
typedef struct tiled_object {
    npc_level_object is;
    bool sets_paused;
} tiled_object;

typedef struct tiled_reader {
    scan *scanner;
    map maps, templates, tilesets; /* by path */
    LIST(tiled_object) objects;
} tiled_reader;

/* ---- fields.c. Each fails the scan if the field is there and is of another kind. ---- */

const char *npc_tiled_where(scan *scanner, tiled_place place);
SCAN_PRINTF(3) _Noreturn void npc_tiled_fail(scan *scanner, tiled_place place, const char *format, ...);
const char *npc_tiled_text(scan *scanner, tiled_place place, const char *field);   /* in the document; or "" */
const json_t *npc_tiled_list(scan *scanner, tiled_place place, const char *field); /* of objects; or NULL */
double npc_tiled_number(scan *scanner, tiled_place place, const char *field, double absent);
uint32_t npc_tiled_index(scan *scanner, tiled_place place, const char *field); /* or 0 */
bool npc_tiled_visible(tiled_place place, bool absent);

/* ---- properties.c ---- */

/* The class and the properties of an object or a tile. */
tiled_traits npc_tiled_traits(scan *scanner, tiled_place place);
/* Fills in what `traits` leaves open from `base`, which may be NULL. */
void npc_tiled_inherit(scan *scanner, tiled_traits *traits, const tiled_traits *base);

/* ---- tilesets.c ---- */

/* A map's list of tilesets, or a template's one. */
tiled_tilesets npc_tiled_tilesets(tiled_reader *reader, tiled_place holder);
/* The traits of the tile that the object's `gid` names; NULL if it has no `gid`. */
const tiled_traits *npc_tiled_tile(scan *scanner, tiled_tilesets tilesets, tiled_place object);

/* ---- maps.c ---- */

/* Adds the objects of a map, or of a world's maps. */
void npc_tiled_read(tiled_reader *reader, const char *path);

#endif
