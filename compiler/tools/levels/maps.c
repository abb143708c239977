/* Maps with their layers, objects and templates. */
#include "tiled.h"

/* What an object gets from all that it stands in. */
typedef struct surroundings {
    tiled_tilesets tilesets;
    const char *layer;
    double x, y;
    uint32_t depth;
    bool visible, isometric;
} surroundings;

static const tiled_template no_template = {.look = {.name = "", .visible = true}, .says = {.class_name = ""}};

/* A size of 0 is no size. */
static float size_in(scan *scanner, tiled_place place, const char *field, float inherited) {
    double size = npc_tiled_number(scanner, place, field, 0);
    return size != 0 ? (float)size : inherited;
}

static npc_level_object read_look(scan *scanner, tiled_place place, const npc_level_object *base) {
    const char *name = npc_tiled_text(scanner, place, "name");
    return (npc_level_object){.name = *name != '\0' ? npc_scan_keep(scanner, name) : base->name,
                              .width = size_in(scanner, place, "width", base->width),
                              .height = size_in(scanner, place, "height", base->height),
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
    tiled_template *made = map_get(&reader->project->templates, path);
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
    made->says = npc_tiled_source(reader, object);
    made->tile = npc_tiled_tile(scanner, npc_tiled_tilesets(reader, (tiled_place){path, document, "template"}), object);
    npc_scan_drop(scanner);
    map_put(scanner->memory, &reader->project->templates, path, made);
    return made;
}

static void fit_to_tile(npc_level_object *object, const tiled_tile *tile, bool isometric) {
    uint8_t usual = isometric ? NPC_LEVEL_BOTTOM : NPC_LEVEL_BOTTOM_LEFT;
    object->width = object->width != 0 ? object->width : tile->width;
    object->height = object->height != 0 ? object->height : tile->height;
    object->anchor = tile->anchor != TILED_NO_ANCHOR ? tile->anchor : usual;
}

static void read_object(tiled_reader *reader, tiled_place place, const surroundings *around) {
    scan *scanner = reader->scanner;
    if (reader->objects.count == NPC_MAX_LEVEL_OBJECTS) {
        npc_tiled_fail(scanner, place, "this is past the limit of %u objects in a level", NPC_MAX_LEVEL_OBJECTS);
    }
    const tiled_template *base = open_template(reader, place);
    const tiled_tile *tile = npc_tiled_tile(scanner, around->tilesets, place);
    tile = tile ? tile : base->tile;

    npc_level_object object = read_look(scanner, place, &base->look);
    object.file = place.file;
    object.line = (uint32_t)json_integer_value(json_object_get(place.node, "@line"));
    object.id = npc_tiled_index(scanner, place, "id");
    object.layer = around->layer;
    object.x = (float)(around->x + npc_tiled_number(scanner, place, "x", 0));
    object.y = (float)(around->y + npc_tiled_number(scanner, place, "y", 0));
    object.visible = object.visible && around->visible;
    if (tile) {
        fit_to_tile(&object, tile, around->isometric);
    }
    tiled_object made = {.is = object};
    npc_tiled_inherit(reader, place, &base->says, tile ? &tile->says : NULL, &made);
    PUSH(scanner->memory, reader->objects, made);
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
                               around->visible && npc_tiled_visible(layer, true),
                               around->isometric};
        const json_t *objects = npc_tiled_list(scanner, layer, "objects");
        for (size_t o = 0; o < json_array_size(objects); o++) {
            read_object(reader, (tiled_place){holder.file, json_array_get(objects, o), "object"}, &inside);
        }
        if (json_object_get(layer.node, "layers")) {
            read_layers(reader, layer, &inside);
        }
    }
}

void npc_tiled_read_map(tiled_reader *reader, const char *path, const json_t *document, double x, double y) {
    tiled_place place = {path, document, "map"};
    const char *type = npc_scan_text(document, "type");
    bool has_layers = json_object_get(document, "layers") != NULL;
    if (*type == '\0' ? !has_layers : strcmp(type, "map") != 0) {
        npc_scan_fail(reader->scanner, NPC_ERROR_INVALID, "%s: this is not a Tiled map%s%.40s%s", path,
                      *type ? ": its type is \"" : ": it has no \"layers\"", type, *type ? "\"" : "");
    }
    bool isometric = strcmp(npc_scan_text(document, "orientation"), "isometric") == 0;
    surroundings around = {npc_tiled_tilesets(reader, place), "", x, y, 0, true, isometric};
    read_layers(reader, place, &around);
}

bool npc_tiled_is_new(tiled_reader *reader, const char *path) {
    const char *clean = npc_scan_beside(reader->scanner, "", path);
    bool known = map_get(&reader->maps, clean) != NULL;
    map_put(reader->scanner->memory, &reader->maps, clean, reader);
    return !known;
}
