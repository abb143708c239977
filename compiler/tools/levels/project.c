/* The .tiled-project, which holds the classes and enums that maps only name. */
#include "tiled.h"

enum { MAX_FOLDERS_UP = 32 };

static bool is_used_as(const json_t *type, const char *use) {
    const json_t *uses = json_object_get(type, "useAs");
    for (size_t i = 0; i < json_array_size(uses); i++) {
        const char *next = json_string_value(json_array_get(uses, i));
        if (next && strcmp(next, use) == 0) {
            return true;
        }
    }
    return !json_is_array(uses) && strcmp(use, "property") == 0;
}

/* Of two with one name, the first counts, as in Tiled. */
static void add_type(scan *scanner, map *types, tiled_place type, const char *use) {
    const char *name = npc_tiled_text(scanner, type, "name");
    if (*name != '\0' && is_used_as(type.node, use) && !map_get(types, name)) {
        map_put(scanner->memory, types, name, (void *)type.node);
    }
}

static void read_types(scan *scanner, tiled_project *project) {
    npc_scan_read(scanner, project->file, "project", NULL);
    scan_fault fault;
    tiled_place place = {project->file, npc_scan_parse(scanner, false, &fault), "project"};
    if (!place.node) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s", npc_scan_describe(scanner, project->file, "project", &fault));
    }
    if (!json_is_object(place.node) || json_object_get(place.node, "type")) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s: this is not a Tiled project", project->file);
    }
    const json_t *types = npc_tiled_list(scanner, place, "propertyTypes");
    for (size_t i = 0; i < json_array_size(types); i++) {
        tiled_place type = {project->file, json_array_get(types, i), "type"};
        (void)npc_tiled_list(scanner, type, "members");
        add_type(scanner, &project->value_types, type, "property");
        add_type(scanner, &project->object_classes, type, "object");
    }
}

/* A map does not name its project, so it is looked for in the map's folder and those above. The game's own files are
 * never asked for a folder above where the level's path starts. */
static const char *nearest_project(scan *scanner, const char *level) {
    const char *folder = npc_scan_beside(scanner, level, ".");
    for (int up = 0; up < MAX_FOLDERS_UP; up++) {
        scan_entries found = npc_scan_look_for(scanner, folder, ".tiled-project");
        if (found.count > 0) {
            const char *path = npc_scan_beside(scanner, npc_scan_inside(scanner, folder, ""), found.items[0].name);
            if (found.count > 1) {
                PUSH(scanner->memory, scanner->warnings,
                     arena_format(scanner->memory,
                                  "%s: this project is used, and not \"%s\" beside it; name the one to use", path,
                                  found.items[1].name));
            }
            return path;
        }
        const char *whole = npc_scan_absolute(scanner, folder);
        if (strcmp(whole, ".") == 0 || strcmp(npc_scan_file_name(whole), "..") == 0 ||
            *npc_scan_file_name(whole) == '\0' || whole[strlen(whole) - 1] == ':') {
            break;
        }
        folder = npc_scan_beside(scanner, npc_scan_inside(scanner, folder, ""), "..");
    }
    return "";
}

void npc_tiled_use_project(tiled_reader *reader, const char *named, const char *level) {
    scan *scanner = reader->scanner;
    const char *path = named ? npc_scan_keep(scanner, named) : nearest_project(scanner, level);
    reader->project = map_get(&reader->projects, path);
    if (!reader->project) {
        reader->project = ARENA_NEW(scanner->memory, tiled_project);
        reader->project->file = path;
        map_put(scanner->memory, &reader->projects, path, reader->project);
        if (*path != '\0') {
            read_types(scanner, reader->project);
        }
    }
}
