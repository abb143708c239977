#include "prefabs.h"

#include "support/edits.h"

#include <stdlib.h>

static const char register_name[] = "entityprefabsynonymsregister.json";

typedef struct prefab_reader {
    const char *const *folders;
    size_t folder_count;
    npc_prefabs *prefabs;
    scan *scanner;
    map by_path, by_file_name; /* folded */
    json_t *registers[2];      /* from a path to its canonicalTypes: those with the usual name, and others */
} prefab_reader;

/* ---- Components ---- */

static _Noreturn void fail_field(scan *scanner, const char *place, const char *field, const char *expected) {
    npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s: \"%s\" must be %s", place, field, expected);
}

static const json_t *present(const json_t *holder, const char *key) {
    const json_t *value = json_object_get(holder, key);
    return json_is_null(value) ? NULL : value;
}

static bool is_off(scan *scanner, const char *place, const json_t *holder, const char *field) {
    bool on = true;
    if (present(holder, field) && !npc_scan_bool(present(holder, field), &on)) {
        fail_field(scanner, place, field, "true or false");
    }
    return !on;
}

static npc_need read_need(scan *scanner, const char *place, const json_t *fields) {
    static const char *const paths[] = PREFAB_PATH_FIELDS;
    static const char *const ids[] = PREFAB_ID_FIELDS;
    for (size_t i = 0; i < 2; i++) {
        const char *path = npc_scan_text(fields, paths[i]);
        if ((present(fields, paths[i]) && !json_is_string(present(fields, paths[i]))) ||
            strlen(path) > NPC_MAX_PATH_BYTES) {
            fail_field(scanner, place, paths[i], "a string within the limit of 1023 bytes");
        }
        if (*path != '\0') {
            return (npc_need){npc_scan_keep(scanner, path), npc_hash_text(path)};
        }
    }
    for (size_t i = 0; i < 2; i++) {
        const json_t *value = present(fields, ids[i]);
        double id = 0;
        if (value &&
            !(npc_scan_number(value, &id) && id >= INT32_MIN && id <= UINT32_MAX && id == (double)(int64_t)id)) {
            fail_field(scanner, place, ids[i], "a whole number of 32 bits");
        }
        if (id != 0) {
            return (npc_need){NULL, (uint32_t)(int64_t)id};
        }
    }
    return (npc_need){NULL, 0};
}

static bool is_behavior_component(const json_t *component) {
    static const char *const names[] = PREFAB_COMPONENT_NAMES;
    const char *type = npc_scan_text(component, present(component, "componentType") ? "componentType" : "type");
    return strcmp(type, names[0]) == 0 || strcmp(type, names[1]) == 0;
}

static void read_components(scan *scanner, prefab *made, const json_t *data, const char *member) {
    const json_t *components = present(data, member);
    if (components && !json_is_array(components)) {
        fail_field(scanner, arena_format(scanner->memory, "%s: data", made->file), member, "a list");
    }
    for (size_t i = 0; i < json_array_size(components); i++) {
        const json_t *component = json_array_get(components, i);
        if (!is_behavior_component(component)) {
            continue;
        }
        const char *place = arena_format(scanner->memory, "%s: data.%s[%lu]", made->file, member, (unsigned long)i);
        const json_t *fields = present(component, "properties") ? present(component, "properties") : component;
        if (!json_is_object(fields)) {
            fail_field(scanner, place, "properties", "an object");
        }
        if (is_off(scanner, place, component, "enabled") || is_off(scanner, place, fields, "enabled")) {
            made->disabled = true;
            continue;
        }
        bool paused = is_off(scanner, place, present(fields, "active") ? fields : component, "active");
        PUSH(scanner->memory, made->components, ((prefab_component){read_need(scanner, place, fields), paused}));
    }
}

/* ---- Files ---- */

/* Olympe's behavior trees have data.nodes too, under another blueprintType. */
static bool is_prefab(const json_t *document) {
    const json_t *data = json_object_get(document, "data");
    const char *kind = npc_scan_text(document, "blueprintType");
    return strcmp(kind, "EntityPrefab") == 0 || present(data, "prefabName") || present(data, "components") ||
           (*kind == '\0' && present(json_array_get(json_object_get(data, "nodes"), 0), "componentType"));
}

static bool looks_like_prefab(const char *bytes) {
    static const char *const marks[] = {"prefabName", "EntityPrefab", "\"components\"", "canonicalTypes",
                                        "componentType"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (strstr(bytes, marks[i])) {
            return !strstr(bytes, "\"schemas\"");
        }
    }
    return false;
}

static void add_word(prefab_reader *reader, map *index, const char *written, const prefab *meant, const char *absence) {
    scan *scanner = reader->scanner;
    const char *folded = npc_scan_fold(scanner, written);
    if (*written != '\0' && !map_get(index, folded)) {
        prefab_word *word = ARENA_NEW(scanner->memory, prefab_word);
        *word = (prefab_word){npc_scan_keep(scanner, written), folded, meant, absence};
        map_put(scanner->memory, index, folded, word);
        PUSH(scanner->memory, reader->prefabs->words, word);
    }
}

static const char *stem_of(scan *scanner, const char *path) {
    const char *name = npc_scan_file_name(path);
    return arena_copy(scanner->memory, name, strlen(name) - strlen(".json"));
}

static prefab *add_prefab(prefab_reader *reader, const char *path, const char *name, const char *broken) {
    scan *scanner = reader->scanner;
    npc_prefabs *prefabs = reader->prefabs;
    prefab *made = ARENA_NEW(scanner->memory, prefab);
    *made =
        (prefab){.name = *name ? npc_scan_keep(scanner, name) : stem_of(scanner, path), .file = path, .broken = broken};
    map_put(scanner->memory, &reader->by_path, npc_scan_fold(scanner, npc_scan_beside(scanner, "", path)), made);
    const char *file_name = npc_scan_fold(scanner, npc_scan_file_name(path));
    if (!map_get(&reader->by_file_name, file_name)) {
        map_put(scanner->memory, &reader->by_file_name, file_name, made);
    }
    prefab *first = broken ? NULL : map_get(&prefabs->by_name, made->name);
    if (first) {
        first->twin = path;
    } else if (!broken) {
        map_put(scanner->memory, &prefabs->by_name, made->name, made);
        add_word(reader, &prefabs->by_folded_name, made->name, made, NULL);
    }
    add_word(reader, &prefabs->by_stem, stem_of(scanner, path), made, NULL);
    return made;
}

static void read_file(prefab_reader *reader, const char *path) {
    scan *scanner = reader->scanner;
    bool is_register = strcmp(npc_scan_fold(scanner, npc_scan_file_name(path)), register_name) == 0;
    scan_fault fault;
    npc_scan_read(scanner, path, "prefab", NULL);
    json_t *document = npc_scan_parse(scanner, false, &fault);
    if (!document && (is_register || looks_like_prefab(scanner->bytes))) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s",
                      npc_scan_describe(scanner, path, is_register ? "synonym register" : "prefab", &fault));
    }
    if (!document) {
        (void)add_prefab(reader, path, "", npc_scan_describe(scanner, path, "prefab", &fault));
        PUSH(scanner->memory, scanner->warnings, npc_scan_describe(scanner, path, "JSON, skipped", &fault));
        return;
    }
    json_t *types = json_object_get(document, "canonicalTypes");
    const json_t *data = json_object_get(document, "data");
    if (json_is_object(types)) {
        if (json_object_set_nocheck(reader->registers[is_register ? 0 : 1], path, types) != 0) {
            longjmp(scanner->escape, 1);
        }
    } else if (is_prefab(document)) {
        const char *name = npc_scan_text(data, "prefabName");
        prefab *made = add_prefab(reader, path, *name != '\0' ? name : npc_scan_text(document, "name"), NULL);
        read_components(scanner, made, data, "components");
        read_components(scanner, made, data, "nodes");
    }
    npc_scan_drop(scanner);
}

static void read_folder(prefab_reader *reader, const char *folder, uint32_t depth) {
    scan *scanner = reader->scanner;
    if (depth > NPC_MAX_LEVEL_DEPTH) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID, "%.300s: folders nest deeper than the limit of %u", folder,
                      NPC_MAX_LEVEL_DEPTH);
    }
    scan_entries entries = npc_scan_list(scanner, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const scan_entry *entry = &entries.items[i];
        bool litter = entry->name[0] == '.' && (entry->name[1] == '_' || entry->name[1] == '#'); /* of macOS, Emacs */
        if (!entry->is_folder && !litter && npc_scan_has_extension(entry->name, ".json")) {
            read_file(reader, npc_scan_inside(scanner, folder, entry->name));
        }
    }
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].is_folder) {
            read_folder(reader, npc_scan_inside(scanner, folder, entries.items[i].name), depth + 1);
        }
    }
}

/* ---- Synonyms ---- */

static const prefab *registered_prefab(prefab_reader *reader, const char *path, const char *name, const char *file) {
    scan *scanner = reader->scanner;
    if (*file == '\0') {
        const prefab_word *word = map_get(&reader->prefabs->by_folded_name, npc_scan_fold(scanner, name));
        return word ? word->meant : NULL;
    }
    const prefab *meant = map_get(&reader->by_path, npc_scan_fold(scanner, npc_scan_beside(scanner, path, file)));
    return meant ? meant : map_get(&reader->by_file_name, npc_scan_fold(scanner, npc_scan_file_name(file)));
}

static void read_register(prefab_reader *reader, const char *path, json_t *types) {
    const char *name = NULL;
    json_t *type = NULL;
    for (int round = 0; round < 2; round++) { /* a canonical name wins over another's synonym */
        json_object_foreach(types, name, type) {
            const char *file = npc_scan_text(type, "prefabFile");
            const prefab *meant = registered_prefab(reader, path, name, file);
            const char *absence =
                meant || *file == '\0'
                    ? NULL
                    : arena_format(reader->scanner->memory,
                                   "%s: canonicalTypes.%s: the prefab \"%s\" is missing or is no prefab", path, name,
                                   file);
            const json_t *synonyms = json_object_get(type, "synonyms");
            for (size_t i = 0; i < (round == 0 ? 1 : json_array_size(synonyms)); i++) {
                const char *word = round == 0 ? name : json_string_value(json_array_get(synonyms, i));
                add_word(reader, &reader->prefabs->by_synonym, word ? word : "", meant, absence);
            }
        }
    }
}

static void read_prefabs(scan *scanner, void *user) {
    prefab_reader *reader = user;
    reader->scanner = scanner;
    for (size_t i = 0; i < 2; i++) {
        reader->registers[i] = json_object();
        if (json_array_append_new(scanner->documents, reader->registers[i]) != 0) {
            longjmp(scanner->escape, 1);
        }
    }
    for (size_t i = 0; i < reader->folder_count; i++) {
        if (!reader->folders[i]) {
            npc_scan_fail(scanner, NPC_ERROR_ARGUMENT, "a folder of prefabs is NULL");
        }
        const char *folder = npc_scan_keep(scanner, reader->folders[i]);
        PUSH(scanner->memory, reader->prefabs->folders, folder);
        read_folder(reader, folder, 0);
    }
    json_t *registers = reader->registers[json_object_size(reader->registers[0]) > 0 ? 0 : 1];
    const char *path = NULL;
    json_t *types = NULL;
    json_object_foreach(registers, path, types) {
        read_register(reader, path, types);
    }
    reader->prefabs->inputs = scanner->inputs;
    reader->prefabs->warnings = scanner->warnings;
}

npc_result npc_prefabs_read(const char *const *folders, size_t count, const npc_level_files *files,
                            npc_prefabs **prefabs, npc_error *error) {
    if (prefabs) {
        *prefabs = NULL;
    }
    if (!prefabs || (!folders && count > 0)) {
        return npc_scan_refuse(error, NPC_ERROR_ARGUMENT, "the folders or the place for the prefabs is NULL");
    }
    prefab_reader reader = {.folders = folders, .folder_count = count, .prefabs = calloc(1, sizeof(npc_prefabs))};
    if (!reader.prefabs) {
        return npc_scan_refuse(error, NPC_ERROR_MEMORY, "no memory to read the prefabs");
    }
    npc_result result = npc_scan_run(&reader.prefabs->memory, files, read_prefabs, &reader, error);
    if (result != NPC_OK) {
        npc_prefabs_free(reader.prefabs);
        return result;
    }
    *prefabs = reader.prefabs;
    return NPC_OK;
}

void npc_prefabs_free(npc_prefabs *prefabs) {
    if (prefabs) {
        arena_free(&prefabs->memory);
        free(prefabs);
    }
}

/* ---- From a class to its prefab ---- */

const prefab *npc_prefab_for(scan *scanner, const npc_prefabs *prefabs, const char *class_name, const char *place) {
    const char *folded = npc_scan_fold(scanner, class_name);
    const map *const indexes[] = {&prefabs->by_synonym, &prefabs->by_folded_name, &prefabs->by_stem};
    const prefab *meant = map_get(&prefabs->by_name, class_name);
    const char *fault = NULL;
    for (size_t i = 0; !meant && i < sizeof indexes / sizeof(const map *); i++) {
        const prefab_word *word = map_get(indexes[i], folded);
        if (word) {
            meant = word->meant;
            fault = meant ? meant->broken : word->absence;
        }
    }
    if (fault) {
        npc_scan_fail(scanner, meant ? NPC_ERROR_INVALID : NPC_ERROR_IO, "%s; needed by %s", fault, place);
    }
    return meant;
}

const prefab_word *npc_prefab_nearest(scan *scanner, const npc_prefabs *prefabs, const char *class_name) {
    const char *folded = npc_scan_fold(scanner, class_name);
    const prefab_word *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < prefabs->words.count; i++) {
        const prefab_word *word = prefabs->words.items[i];
        size_t distance = word->meant && !word->meant->broken ? edit_distance(folded, word->folded) : SIZE_MAX;
        if (distance < least) {
            least = distance;
            nearest = word;
        }
    }
    return nearest;
}
