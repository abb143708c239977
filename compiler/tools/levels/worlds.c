/* Worlds, which place maps by a list or by patterns of their names. */
#include "tiled.h"

static void read_placed_map(tiled_reader *reader, tiled_place entry, const char *name, double x, double y) {
    scan *scanner = reader->scanner;
    const char *path = npc_scan_beside(scanner, entry.file, name);
    if (npc_tiled_is_new(reader, path)) {
        npc_tiled_read_map(reader, path, npc_scan_open(scanner, path, "map", npc_tiled_where(scanner, entry)), x, y);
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

static double multiplier(scan *scanner, tiled_place entry, const char *field, const char *size) {
    double factor = npc_tiled_number(scanner, entry, field, 1);
    if (factor == 0) {
        npc_tiled_fail(scanner, entry, "Tiled refuses a \"%s\" of 0", field);
    }
    if (npc_tiled_number(scanner, entry, size, 1) <= 0) {
        npc_tiled_fail(scanner, entry, "Tiled refuses a \"%s\" that is not above 0", size);
    }
    return factor;
}

static void read_pattern(tiled_reader *reader, tiled_place entry, scan_strings names) {
    scan *scanner = reader->scanner;
    const char *source = npc_tiled_text(scanner, entry, "regexp");
    const tiled_match *found = npc_tiled_match(scanner, entry, names);
    double across = multiplier(scanner, entry, "multiplierX", "mapWidth");
    double down = multiplier(scanner, entry, "multiplierY", "mapHeight");
    bool matched = false;
    for (size_t i = 0; i < names.count; i++) {
        if (found[i].matches) {
            double x = found[i].x * across + npc_tiled_number(scanner, entry, "offsetX", 0);
            double y = found[i].y * down + npc_tiled_number(scanner, entry, "offsetY", 0);
            read_placed_map(reader, entry, names.items[i], x, y);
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
    scan_strings names = {0};
    for (size_t i = 0; i < files.count; i++) {
        if (is_map_name(&files.items[i])) {
            PUSH(scanner->memory, names, files.items[i].name);
        }
    }
    for (size_t i = 0; i < pattern_count; i++) {
        read_pattern(reader, world_entry(scanner, world, "patterns", i), names);
    }
}

static bool is_world(const json_t *document) {
    const char *type = npc_scan_text(document, "type");
    return *type != '\0' ? strcmp(type, "world") == 0
                         : json_object_get(document, "maps") || json_object_get(document, "patterns");
}

void npc_tiled_read(tiled_reader *reader, const char *path) {
    if (!npc_tiled_is_new(reader, path)) {
        return;
    }
    const json_t *document = npc_scan_open(reader->scanner, path, "level", NULL);
    if (is_world(document)) {
        read_world(reader, (tiled_place){path, document, "world"});
    } else {
        npc_tiled_read_map(reader, path, document, 0, 0);
    }
    npc_scan_drop(reader->scanner);
}
