/* An object's properties: its own, over its template's, over its tile's, over its class's. And what they say of its
 * behavior. */
#include "tiled.h"

#include <stdio.h>
#include <stdlib.h>

enum { OWN, TEMPLATE, TILE, CLASS, SOURCE_COUNT };

/* The sources of one object, strongest first. Any but its own may be NULL. */
typedef struct lineage {
    tiled_reader *reader;
    tiled_place place;
    const tiled_source *sources[SOURCE_COUNT];
} lineage;

static const tiled_property *find_property(const tiled_source *source, const char *name) {
    const tiled_properties *all = source ? &source->properties : NULL;
    return all && all->count > 0
               ? bsearch((const void *)&name, all->items, all->count, sizeof *all->items, npc_scan_by_name)
               : NULL;
}

/* A source has an entry under the bare name of each of its properties, if only a hollow one. */
static bool is_overridden(const lineage *line, size_t source, const tiled_property *property) {
    for (size_t i = 0; i < source; i++) {
        if (find_property(line->sources[i], property->top) || find_property(line->sources[i], property->name)) {
            return true;
        }
    }
    return false;
}

static const tiled_property *in_force(const lineage *line, size_t source, const char *name) {
    const tiled_property *found = find_property(line->sources[source], name);
    return found && found->value.type != NPC_TYPE_NONE && !is_overridden(line, source, found) ? found : NULL;
}

/* ---- The behavior ---- */

/* A field of the behavior component: under the component's name, or by itself. */
static const tiled_property *component_field(const lineage *line, size_t source, const char *field) {
    static const char *const components[] = PREFAB_COMPONENT_NAMES;
    for (size_t i = 0; i < 2; i++) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s.%s", components[i], field);
        const tiled_property *found = in_force(line, source, name);
        if (found) {
            return found;
        }
    }
    return in_force(line, source, field);
}

static const char *path_in(const lineage *line, const tiled_property *field) {
    scan *scanner = line->reader->scanner;
    const char *path = npc_scan_word(field->value);
    if (path && field->file) {
        path = npc_scan_from(scanner, line->reader->root, npc_scan_beside(scanner, field->file, path));
    }
    if (!path || strlen(path) > NPC_MAX_PATH_BYTES) {
        npc_tiled_fail(scanner, line->place, "the property \"%s\" must be a string within the limit of %u bytes",
                       field->name, NPC_MAX_PATH_BYTES);
    }
    return path;
}

static uint32_t manual_id(const lineage *line, const tiled_property *field) {
    npc_value value = field->value;
    if (value.type == NPC_TYPE_INT || value.type == NPC_TYPE_ENTITY) {
        return value.type == NPC_TYPE_INT ? (uint32_t)value.as.integer : (uint32_t)value.as.entity;
    }
    char *end = NULL;
    unsigned long long id = value.type == NPC_TYPE_STRING ? strtoull(value.as.string, &end, 10) : 0;
    if (!end || *end != '\0' || id > UINT32_MAX) {
        npc_tiled_fail(line->reader->scanner, line->place, "the property \"%s\" must be a whole number of 32 bits",
                       field->name);
    }
    return (uint32_t)id;
}

/* Any path wins over any manual id. An empty one takes back that field of the sources below. */
static npc_need need_of(const lineage *line) {
    static const char *const paths[] = PREFAB_PATH_FIELDS;
    static const char *const ids[] = PREFAB_ID_FIELDS;
    bool taken_back[2] = {false, false};
    uint32_t id = 0;
    for (size_t source = 0; source < SOURCE_COUNT; source++) {
        for (size_t i = 0; i < 2 && line->sources[source]; i++) {
            const tiled_property *field = taken_back[i] ? NULL : component_field(line, source, paths[i]);
            const char *path = field ? path_in(line, field) : "";
            if (*path != '\0') {
                return (npc_need){path, npc_hash_text(path)};
            }
            taken_back[i] = taken_back[i] || field;
        }
        for (size_t i = 0; i < 2 && id == 0 && line->sources[source]; i++) {
            const tiled_property *field = component_field(line, source, ids[i]);
            id = field ? manual_id(line, field) : 0;
        }
    }
    return (npc_need){NULL, id};
}

static void read_paused(const lineage *line, tiled_object *object) {
    for (size_t source = 0; source < SOURCE_COUNT && !object->sets_paused; source++) {
        const tiled_property *field = line->sources[source] ? component_field(line, source, "active") : NULL;
        const char *word = field && field->value.type == NPC_TYPE_STRING ? field->value.as.string : "";
        if (field && field->value.type == NPC_TYPE_BOOL) {
            word = field->value.as.boolean ? "true" : "false";
        }
        object->is.paused = strcmp(word, "false") == 0;
        object->sets_paused = object->is.paused || strcmp(word, "true") == 0;
    }
}

/* ---- The properties ---- */

/* A path that was written in another file is given as the map would have it. */
static npc_value value_in_map(const lineage *line, const tiled_property *property) {
    scan *scanner = line->reader->scanner;
    if (!property->file || property->file == line->place.file || npc_scan_is_absolute(property->value.as.string)) {
        return property->value;
    }
    const char *path = npc_scan_beside(scanner, property->file, property->value.as.string);
    return npc_value_string(npc_scan_from(scanner, npc_scan_beside(scanner, line->place.file, "."), path));
}

static void gather_properties(const lineage *line, npc_level_object *object) {
    size_t room = 0;
    for (size_t source = 0; source < SOURCE_COUNT; source++) {
        room += line->sources[source] ? line->sources[source]->properties.count : 0;
    }
    npc_level_property *all = room > 0 ? arena_alloc(line->reader->scanner->memory, room, sizeof *all) : NULL;
    for (size_t source = 0; source < SOURCE_COUNT && all; source++) {
        for (size_t i = 0; line->sources[source] && i < line->sources[source]->properties.count; i++) {
            const tiled_property *next = &line->sources[source]->properties.items[i];
            if (!next->hollow && !is_overridden(line, source, next)) {
                all[object->property_count++] = (npc_level_property){next->name, value_in_map(line, next)};
            }
        }
    }
    npc_scan_sort(all, object->property_count, sizeof *all, npc_scan_by_name);
    object->properties = all;
}

static void resolve(const lineage *line, tiled_object *object) {
    gather_properties(line, &object->is);
    object->is.behavior = need_of(line);
    read_paused(line, object);
}

/* Objects without properties of their own share what they inherit. */
static void resolve_once(const lineage *line, tiled_object *object) {
    arena *memory = line->reader->scanner->memory;
    const void *key[] = {line->place.file, line->sources[TEMPLATE], line->sources[TILE], line->sources[CLASS]};
    tiled_object *shared = map_find(&line->reader->inherited, (const void *)key, sizeof key);
    if (!shared) {
        shared = ARENA_NEW(memory, tiled_object);
        resolve(line, shared);
        map_store(memory, &line->reader->inherited, (const void *)key, sizeof key, shared);
    }
    object->is.properties = shared->is.properties;
    object->is.property_count = shared->is.property_count;
    object->is.behavior = shared->is.behavior;
    object->is.paused = shared->is.paused;
    object->sets_paused = shared->sets_paused;
}

void npc_tiled_inherit(tiled_reader *reader, tiled_place place, const tiled_source *from_template,
                       const tiled_source *tile, tiled_object *object) {
    tiled_source own = npc_tiled_source(reader, place);
    lineage line = {reader, place, {&own, from_template, tile, NULL}};
    object->is.class_name = "";
    for (size_t source = 0; source < CLASS && *object->is.class_name == '\0'; source++) {
        object->is.class_name = line.sources[source] ? line.sources[source]->class_name : "";
    }
    line.sources[CLASS] = npc_tiled_defaults(reader, object->is.class_name);
    if (own.properties.count > 0) {
        resolve(&line, object);
    } else {
        resolve_once(&line, object);
    }
}
