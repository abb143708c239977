/* Tilesets, for the class, the properties, the size and the anchor that a tile gives its objects. */
#include "tiled.h"

#include <stdlib.h>

#define GID_BITS 0x0fffffffU /* the rest flip and turn the tile */

static const tiled_tile lost_tile = {.says = {.class_name = ""}, .anchor = TILED_NO_ANCHOR};

/* JSON has an image's size beside it, and XML in it. */
static double image_size(scan *scanner, tiled_place holder, const char *in_json, const char *in_xml) {
    tiled_place image = {holder.file, json_object_get(holder.node, "image"), "image"};
    return json_is_object(image.node) ? npc_tiled_number(scanner, image, in_xml, 0)
                                      : npc_tiled_number(scanner, holder, in_json, 0);
}

/* That of its part of its own image, else of that image, else of the tileset's grid. */
static float tile_size(scan *scanner, tiled_place tile, const char *field, const char *of_image, float grid) {
    double size = npc_tiled_number(scanner, tile, field, 0);
    size = size > 0 ? size : image_size(scanner, tile, of_image, field);
    return size > 0 ? (float)size : grid;
}

static void add_tile(tiled_reader *reader, tiled_tiles *tiles, uint32_t id, tiled_place place) {
    scan *scanner = reader->scanner;
    const tiled_tile *known = map_find(&tiles->listed, &id, sizeof id);
    tiled_tile *tile = ARENA_NEW(scanner->memory, tiled_tile);
    tiled_source says = npc_tiled_source(reader, place);
    *tile = known ? *known : tiles->plain;
    tile->says.class_name = *says.class_name != '\0' ? says.class_name : tile->says.class_name;
    tile->says.properties = says.properties.count > 0 ? says.properties : tile->says.properties;
    tile->width = tile_size(scanner, place, "width", "imagewidth", tile->width);
    tile->height = tile_size(scanner, place, "height", "imageheight", tile->height);
    if (json_object_get(place.node, "image")) {
        tiles->count = 0; /* a collection of images has gaps, and lists all its tiles */
    }
    map_store(scanner->memory, &tiles->listed, &id, sizeof id, tile);
}

static uint32_t id_in_key(scan *scanner, tiled_place tileset, const char *key) {
    char *end = NULL;
    unsigned long id = strtoul(key, &end, 10);
    if (end == key || *end != '\0' || id > GID_BITS) {
        npc_tiled_fail(scanner, tileset, "\"%.40s\" is not the id of a tile", key);
    }
    return (uint32_t)id;
}

/* Before Tiled 1.2, tiles, their properties and those's types were three objects keyed by id. */
static void read_keyed_tiles(tiled_reader *reader, tiled_tiles *tiles, tiled_place tileset) {
    scan *scanner = reader->scanner;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(tileset.node, "tiles"), key, value) {
        add_tile(reader, tiles, id_in_key(scanner, tileset, key), (tiled_place){tileset.file, value, "tile"});
    }
    json_object_foreach(json_object_get(tileset.node, "tileproperties"), key, value) {
        json_t *types = json_object_get(json_object_get(tileset.node, "tilepropertytypes"), key);
        json_t *tile = json_pack("{sOsO?}", "properties", value, "propertytypes", types);
        if (json_array_append_new(scanner->documents, tile) != 0) {
            longjmp(scanner->escape, 1);
        }
        add_tile(reader, tiles, id_in_key(scanner, tileset, key), (tiled_place){tileset.file, tile, "tile"});
        npc_scan_drop(scanner);
    }
}

static uint8_t anchor_of(tiled_place tileset) {
    static const char *const words[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strcmp(words[i], npc_scan_text(tileset.node, "objectalignment")) == 0) {
            return (uint8_t)i;
        }
    }
    return TILED_NO_ANCHOR;
}

static tiled_tiles *read_tiles(tiled_reader *reader, tiled_place tileset) {
    scan *scanner = reader->scanner;
    tiled_tiles *tiles = ARENA_NEW(scanner->memory, tiled_tiles);
    tiles->plain = (tiled_tile){lost_tile.says, (float)npc_tiled_number(scanner, tileset, "tilewidth", 0),
                                (float)npc_tiled_number(scanner, tileset, "tileheight", 0), anchor_of(tileset)};
    tiles->count = npc_tiled_number(scanner, tileset, "tilecount", GID_BITS); /* which files before Tiled 0.13 lack */
    bool keyed = json_is_object(json_object_get(tileset.node, "tiles"));
    const json_t *list = keyed ? NULL : npc_tiled_list(scanner, tileset, "tiles");
    for (size_t i = 0; i < json_array_size(list); i++) {
        tiled_place tile = {tileset.file, json_array_get(list, i), "tile"};
        add_tile(reader, tiles, npc_tiled_index(scanner, tile, "id"), tile);
    }
    read_keyed_tiles(reader, tiles, tileset);
    return tiles;
}

static const tiled_tiles *open_tileset(tiled_reader *reader, tiled_place reference) {
    scan *scanner = reader->scanner;
    const char *source = npc_tiled_text(scanner, reference, "source");
    if (*source == '\0' || strncmp(source, ":/", 2) == 0) { /* embedded, or built into Tiled */
        return read_tiles(reader, reference);
    }
    const char *path = npc_scan_beside(scanner, reference.file, source);
    tiled_tiles *tiles = map_get(&reader->project->tilesets, path);
    if (tiles) {
        return tiles;
    }
    const char *asker = npc_tiled_where(scanner, reference);
    const json_t *document = npc_scan_open(scanner, path, "tileset", asker);
    const char *type = npc_scan_text(document, "type");
    if (!json_is_object(document) || (*type != '\0' && strcmp(type, "tileset") != 0)) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s: this is not a Tiled tileset; named by %s", path, asker);
    }
    tiles = read_tiles(reader, (tiled_place){path, document, "tileset"});
    npc_scan_drop(scanner);
    map_put(scanner->memory, &reader->project->tilesets, path, tiles);
    return tiles;
}

static int by_first_gid(const void *a, const void *b) {
    uint32_t left = ((const tiled_tileset *)a)->first_gid;
    uint32_t right = ((const tiled_tileset *)b)->first_gid;
    return (left > right) - (left < right);
}

tiled_tilesets npc_tiled_tilesets(tiled_reader *reader, tiled_place holder) {
    scan *scanner = reader->scanner;
    const json_t *only = json_object_get(holder.node, "tileset");
    const json_t *list = npc_tiled_list(scanner, holder, "tilesets");
    tiled_tilesets tilesets = {NULL, json_is_object(only) ? 1 : json_array_size(list)};
    tilesets.items = arena_alloc(scanner->memory, tilesets.count, sizeof *tilesets.items);
    for (size_t i = 0; i < tilesets.count; i++) {
        tiled_place reference = {holder.file, json_is_object(only) ? only : json_array_get(list, i), "tileset"};
        uint32_t first_gid = npc_tiled_index(scanner, reference, "firstgid");
        tilesets.items[i] = (tiled_tileset){first_gid > 0 ? first_gid : 1, open_tileset(reader, reference)};
    }
    npc_scan_sort(tilesets.items, tilesets.count, sizeof *tilesets.items, by_first_gid);
    return tilesets;
}

const tiled_tile *npc_tiled_tile(scan *scanner, tiled_tilesets tilesets, tiled_place object) {
    uint32_t gid = npc_tiled_index(scanner, object, "gid") & GID_BITS;
    if (gid == 0) {
        return NULL;
    }
    size_t low = 0;
    for (size_t high = tilesets.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tilesets.items[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low > 0) {
        const tiled_tiles *tiles = tilesets.items[low - 1].tiles;
        uint32_t id = gid - tilesets.items[low - 1].first_gid;
        const tiled_tile *listed = map_find(&tiles->listed, &id, sizeof id);
        if (listed || id < tiles->count) {
            return listed ? listed : &tiles->plain;
        }
    }
    const char *where = npc_tiled_where(scanner, object);
    PUSH(scanner->memory, scanner->warnings,
         arena_format(scanner->memory, "%s: no tileset holds its tile, gid %lu", where, (unsigned long)gid));
    return &lost_tile;
}
