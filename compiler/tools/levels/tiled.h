/* Reading Tiled's maps, worlds, templates, tilesets and projects into objects. */
#ifndef NPC_LEVELS_TILED_H
#define NPC_LEVELS_TILED_H

#include "prefabs.h"

/* A place in a file. Its text is only made for a message. */
typedef struct tiled_place {
    const char *file;
    const json_t *node;
    const char *kind; /* such as "object" */
} tiled_place;

/* A plain value, which may be a member of a class or an item of a list. */
typedef struct tiled_property {
    const char *name; /* its whole path */
    const char *top;  /* the property that it is, or is part of: an override replaces all of that */
    const char *file; /* for a path: the file that it is relative to */
    npc_value value;
    bool hollow; /* an empty list or class, which overrides but is no value */
} tiled_property;

typedef struct tiled_properties {
    const tiled_property *items; /* by name, each once */
    size_t count;
} tiled_properties;

/* What an object, a template, a tile or a class says for itself. */
typedef struct tiled_source {
    const char *class_name;
    tiled_properties properties;
} tiled_source;

typedef struct tiled_tile {
    tiled_source says;
    float width, height;
    uint8_t anchor; /* an npc_level_anchor, or TILED_NO_ANCHOR */
} tiled_tile;

enum { TILED_NO_ANCHOR = 255 };

typedef struct tiled_tiles {
    map listed;       /* from a tile's id to it */
    tiled_tile plain; /* any other */
    double count;     /* the ids below this have a tile, even if it is not listed */
} tiled_tiles;

typedef struct tiled_tileset {
    uint32_t first_gid;
    const tiled_tiles *tiles;
} tiled_tileset;

typedef struct tiled_tilesets {
    tiled_tileset *items; /* by first gid */
    size_t count;
} tiled_tilesets;

typedef struct tiled_template {
    npc_level_object look; /* its name, size, rotation and visibility */
    tiled_source says;
    const tiled_tile *tile; /* or NULL */
} tiled_template;

/* An object as its map gives it, before its prefab is known. */
typedef struct tiled_object {
    npc_level_object is;
    bool sets_paused;
} tiled_object;

/* The custom types of a project, and the files that were read with them. */
typedef struct tiled_project {
    const char *file;                  /* "" if there is none */
    map value_types, object_classes;   /* from a name to its node in the document, which stays open */
    map defaults, templates, tilesets; /* by class, and by path */
} tiled_project;

typedef struct tiled_reader {
    scan *scanner;
    const char *root; /* where the paths of behaviors start */
    tiled_project *project;
    map projects, maps; /* by path */
    map inherited;      /* the objects without properties of their own, by what they inherit from */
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

/* ---- project.c ---- */

/* Makes it the reader's project: the one that is `named`, none for "", and for NULL the nearest to the level. */
void npc_tiled_use_project(tiled_reader *reader, const char *named, const char *level);

/* ---- properties.c ---- */

/* The class and the properties of an object or a tile. */
tiled_source npc_tiled_source(tiled_reader *reader, tiled_place place);
/* The members that the project gives objects of that class, or NULL. */
const tiled_source *npc_tiled_defaults(tiled_reader *reader, const char *class_name);

/* ---- inherit.c ---- */

/* Gives the object its class, properties, behavior and paused flag. The sources may be NULL. */
void npc_tiled_inherit(tiled_reader *reader, tiled_place place, const tiled_source *from_template,
                       const tiled_source *tile, tiled_object *object);

/* ---- tilesets.c ---- */

/* A map's list of tilesets, or a template's one. */
tiled_tilesets npc_tiled_tilesets(tiled_reader *reader, tiled_place holder);
/* The tile that the object's `gid` names; NULL if it has no `gid`. */
const tiled_tile *npc_tiled_tile(scan *scanner, tiled_tilesets tilesets, tiled_place object);

/* ---- maps.c, worlds.c ---- */

/* Whether the map has not been named before. A map counts once. */
bool npc_tiled_is_new(tiled_reader *reader, const char *path);
void npc_tiled_read_map(tiled_reader *reader, const char *path, const json_t *document, double x, double y);
/* Adds the objects of a map, or of a world's maps. */
void npc_tiled_read(tiled_reader *reader, const char *path);

/* ---- patterns.c ---- */

typedef struct tiled_match {
    bool matches;
    int32_t x, y; /* what the two groups hold */
} tiled_match;

/* Matches the `regexp` of a world's pattern against each name, or fails the scan. */
const tiled_match *npc_tiled_match(scan *scanner, tiled_place pattern, scan_strings names);

#endif
