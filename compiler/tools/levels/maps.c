/* Maps with their layers, objects and templates, and worlds of maps. */
#include "pattern.h"
#include "tiled.h"

/* What an object gets from all that it stands in. */
typedef struct surroundings {
    tiled_tilesets tilesets;
    const char *layer;
    double x, y;
    uint32_t depth;
    bool visible;
} surroundings;

static const tiled_template no_template = {.look = {.name = "", .visible = true}, .traits = {.class_name = ""}};

static npc_level_object read_look(scan *scanner, tiled_place place, const npc_level_object *base) {
    const char *name = npc_tiled_text(scanner, place, "name");
    return (npc_level_object){.name = *name != '\0' ? npc_scan_keep(scanner, name) : base->name,
                              .width = (float)npc_tiled_number(scanner, place, "width", base->width),
                              .height = (float)npc_tiled_number(scanner, place, "height", base->height),
                              .rotation = (float)npc_tiled_number(scanner, place, "rotation", base->rotation),
                              .visible = npc_tiled_visible(place, base->visible)};
}

static const tiled_template *open_template(tiled_reader *reader, tiled_place user) {
    scan *scanner = reader->scanner;
    const char *source = npc_tiled_text(scanner, user, "template");
    if (*source == '\0') {
        return &no_template;
    }
    const char *path = npc_scan_beside(scanner, user.file, source);
    tiled_template *made = map_get(&reader->templates, path);
    if (made) {
        return made;
    }
    const char *asker = npc_tiled_where(scanner, user);
    const json_t *document = npc_scan_open(scanner, path, "template", asker);
    tiled_place object = {path, json_object_get(document, "object"), "object"};
    if (!json_is_object(object.node)) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID,
                      "%s: this is not a Tiled template, as it holds no object; named by %s", path, asker);
    }
    if (*npc_tiled_text(scanner, object, "template") != '\0') {
        npc_tiled_fail(scanner, object, "a template cannot have a template of its own");
    }
    made = ARENA_NEW(scanner->memory, tiled_template);
    made->look = read_look(scanner, object, &no_template.look);
    made->traits = npc_tiled_traits(scanner, object);
    made->tile = npc_tiled_tile(scanner, npc_tiled_tilesets(reader, (tiled_place){path, document, "template"}), object);
    npc_scan_drop(scanner);
    map_put(scanner->memory, &reader->templates, path, made);
    return made;
}

static void read_object(tiled_reader *reader, tiled_place place, const surroundings *around) {
    scan *scanner = reader->scanner;
    if (reader->objects.count == NPC_MAX_LEVEL_OBJECTS) {
        npc_tiled_fail(scanner, place, "this is past the limit of %u objects in a level", NPC_MAX_LEVEL_OBJECTS);
    }
    const tiled_template *base = open_template(reader, place);
    const tiled_traits *tile = npc_tiled_tile(scanner, around->tilesets, place);
    tiled_traits traits = npc_tiled_traits(scanner, place);
    npc_tiled_inherit(scanner, &traits, &base->traits);
    npc_tiled_inherit(scanner, &traits, tile ? tile : base->tile);

    npc_level_object object = read_look(scanner, place, &base->look);
    object.file = place.file;
    object.line = (uint32_t)json_integer_value(json_object_get(place.node, "@line"));
    object.id = npc_tiled_index(scanner, place, "id");
    object.class_name = traits.class_name;
    object.layer = around->layer;
    object.x = (float)(around->x + npc_tiled_number(scanner, place, "x", 0));
    object.y = (float)(around->y + npc_tiled_number(scanner, place, "y", 0));
    object.visible = object.visible && around->visible;
    object.properties = traits.properties;
    object.property_count = traits.property_count;
    object.behavior = traits.need;
    object.paused = traits.paused;
    PUSH(scanner->memory, reader->objects, ((tiled_object){object, traits.sets_paused}));
}

static void read_layers(tiled_reader *reader, tiled_place holder, const surroundings *around) {
    scan *scanner = reader->scanner;
    if (around->depth > NPC_MAX_LEVEL_DEPTH) {
        npc_tiled_fail(scanner, holder, "groups nest deeper than the limit of %u", NPC_MAX_LEVEL_DEPTH);
    }
    const json_t *layers = npc_tiled_list(scanner, holder, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        tiled_place layer = {holder.file, json_array_get(layers, i), "layer"};
        const char *kind = npc_tiled_text(scanner, layer, "type");
        if (strcmp(kind, "tilelayer") == 0 || strcmp(kind, "imagelayer") == 0) {
            continue;
        }
        surroundings inside = {around->tilesets,
                               npc_scan_keep(scanner, npc_tiled_text(scanner, layer, "name")),
                               around->x + npc_tiled_number(scanner, layer, "offsetx", 0),
                               around->y + npc_tiled_number(scanner, layer, "offsety", 0),
                               around->depth + 1,
                               around->visible && npc_tiled_visible(layer, true)};
        const json_t *objects = npc_tiled_list(scanner, layer, "objects");
        for (size_t o = 0; o < json_array_size(objects); o++) {
            read_object(reader, (tiled_place){holder.file, json_array_get(objects, o), "object"}, &inside);
        }
        if (json_object_get(layer.node, "layers")) {
            read_layers(reader, layer, &inside);
        }
    }
}

static void read_map(tiled_reader *reader, const char *path, const json_t *document, double x, double y) {
    tiled_place place = {path, document, "map"};
    const char *type = npc_scan_text(document, "type");
    bool has_layers = json_object_get(document, "layers") != NULL;
    if (*type == '\0' ? !has_layers : strcmp(type, "map") != 0) {
        npc_scan_fail(reader->scanner, NPC_ERROR_INVALID, "%s: this is not a Tiled map%s%.40s%s", path,
                      *type ? ": its type is \"" : ": it has no \"layers\"", type, *type ? "\"" : "");
    }
    surroundings around = {npc_tiled_tilesets(reader, place), "", x, y, 0, true};
    read_layers(reader, place, &around);
}

/* ---- Worlds ---- */

/* A map counts once, however often it is named. */
static bool is_new(tiled_reader *reader, const char *path) {
    const char *clean = npc_scan_beside(reader->scanner, "", path);
    bool known = map_get(&reader->maps, clean) != NULL;
    map_put(reader->scanner->memory, &reader->maps, clean, reader);
    return !known;
}

static void read_placed_map(tiled_reader *reader, tiled_place entry, const char *name, double x, double y) {
    scan *scanner = reader->scanner;
    const char *path = npc_scan_beside(scanner, entry.file, name);
    if (is_new(reader, path)) {
        read_map(reader, path, npc_scan_open(scanner, path, "map", npc_tiled_where(scanner, entry)), x, y);
        npc_scan_drop(scanner);
    }
}

/* A pattern matches anywhere in a name, so it would take "map-1-1.tmx.bak" too. */
static bool is_map_name(const scan_entry *entry) {
    static const char *const extensions[] = {".tmx", ".tmj", ".json", ".xml"};
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++) {
        if (npc_scan_has_extension(entry->name, extensions[i])) {
            return !entry->is_folder && entry->name[0] != '.';
        }
    }
    return false;
}

static void read_pattern(tiled_reader *reader, tiled_place entry, scan_entries files) {
    scan *scanner = reader->scanner;
    const char *source = npc_tiled_text(scanner, entry, "regexp");
    const char *why = "it is empty";
    pattern *regex = *source != '\0' ? npc_pattern_compile(scanner->memory, source, &why) : NULL;
    if (!regex) {
        npc_tiled_fail(scanner, entry, "cannot use the regexp \"%.100s\": %s", source, why);
    }
    bool matched = false;
    for (size_t i = 0; i < files.count; i++) {
        double at[2];
        if (is_map_name(&files.items[i]) && npc_pattern_match(regex, files.items[i].name, at)) {
            double x = at[0] * npc_tiled_number(scanner, entry, "multiplierX", 1) +
                       npc_tiled_number(scanner, entry, "offsetX", 0);
            double y = at[1] * npc_tiled_number(scanner, entry, "multiplierY", 1) +
                       npc_tiled_number(scanner, entry, "offsetY", 0);
            read_placed_map(reader, entry, files.items[i].name, x, y);
            matched = true;
        }
    }
    if (!matched) {
        const char *where = npc_tiled_where(scanner, entry);
        PUSH(scanner->memory, scanner->warnings,
             arena_format(scanner->memory, "%s: no map beside the world matches \"%s\"", where, source));
    }
}

static tiled_place world_entry(scan *scanner, tiled_place world, const char *member, size_t index) {
    return (tiled_place){world.file, json_array_get(json_object_get(world.node, member), index),
                         arena_format(scanner->memory, "%s[%lu]", member, (unsigned long)index)};
}

static void read_world(tiled_reader *reader, tiled_place world) {
    scan *scanner = reader->scanner;
    size_t map_count = json_array_size(npc_tiled_list(scanner, world, "maps"));
    size_t pattern_count = json_array_size(npc_tiled_list(scanner, world, "patterns"));
    for (size_t i = 0; i < map_count; i++) {
        tiled_place entry = world_entry(scanner, world, "maps", i);
        const char *name = npc_tiled_text(scanner, entry, "fileName");
        if (*name == '\0' || npc_scan_has_extension(name, ".world")) {
            npc_tiled_fail(scanner, entry, "its \"fileName\" must name a map");
        }
        double x = npc_tiled_number(scanner, entry, "x", 0);
        read_placed_map(reader, entry, name, x, npc_tiled_number(scanner, entry, "y", 0));
    }
    if (pattern_count == 0) {
        return;
    }
    scan_entries files = npc_scan_list(scanner, npc_scan_beside(scanner, world.file, "."));
    for (size_t i = 0; i < pattern_count; i++) {
        read_pattern(reader, world_entry(scanner, world, "patterns", i), files);
    }
}

static bool is_world(const json_t *document) {
    const char *type = npc_scan_text(document, "type");
    return *type != '\0' ? strcmp(type, "world") == 0
                         : json_object_get(document, "maps") || json_object_get(document, "patterns");
}

void npc_tiled_read(tiled_reader *reader, const char *path) {
    if (!is_new(reader, path)) {
        return;
    }
    const json_t *document = npc_scan_open(reader->scanner, path, "level", NULL);
    if (is_world(document)) {
        read_world(reader, (tiled_place){path, document, "world"});
    } else {
        read_map(reader, path, document, 0, 0);
    }
    npc_scan_drop(reader->scanner);
}
