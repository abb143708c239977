/* From a level's objects and the prefabs to its classes and the behaviors that it needs. */
#include "tiled.h"

#include <stdio.h>
#include <stdlib.h>

/* Comparing every class with every prefab is quadratic, so only this many pairs are. */
enum { MAX_COMPARISONS = 500000 };

typedef struct owned_level {
    npc_level is; /* first, so that the caller's pointer is this one */
    arena memory;
} owned_level;

typedef struct level_class {
    npc_level_class is;
    const prefab *meant;
    const char *prefab_file;
    npc_need need; /* of the prefab's first component */
    bool listed;   /* the behaviors of its components are */
} level_class;

typedef struct level_behavior {
    npc_level_behavior is;
    scan_strings prefabs;
} level_behavior;

typedef struct level_builder {
    npc_level_desc desc;
    npc_level *level;
    scan *scanner;
    map class_names, ids, mentions;
    LIST(level_class *) classes;
    LIST(level_behavior *) behaviors;
    size_t comparisons;
} level_builder;

size_t npc_level_describe(const npc_level_object *object, char *text, size_t size) {
    static const npc_level_object nothing = {.file = "nowhere", .name = ""};
    char line[16] = "";
    char id[16] = "";
    object = object ? object : &nothing;
    if (object->line > 0) {
        (void)snprintf(line, sizeof line, ":%lu", (unsigned long)object->line);
    }
    if (object->id > 0) {
        (void)snprintf(id, sizeof id, " %lu", (unsigned long)object->id);
    }
    int length = snprintf(text, text ? size : 0, "%s%s: object%s%s%.80s%s", object->file, line, id,
                          *object->name ? " \"" : "", object->name, *object->name ? "\"" : "");
    return length > 0 ? (size_t)length : 0;
}

static const char *place_of(scan *scanner, const npc_level_object *object) {
    size_t size = npc_level_describe(object, NULL, 0) + 1;
    char *text = arena_alloc(scanner->memory, size, 1);
    (void)npc_level_describe(object, text, size);
    return text;
}

/* ---- Classes ---- */

static void warn_no_prefab(level_builder *builder, level_class *kind, const char *place) {
    scan *scanner = builder->scanner;
    bool by_class = kind->is.name == kind->is.first_object->class_name;
    const prefab_word *nearest = NULL;
    const char *hint = "";
    if (builder->comparisons < MAX_COMPARISONS) {
        builder->comparisons += builder->desc.prefabs->words.count;
        nearest = npc_prefab_nearest(scanner, builder->desc.prefabs, kind->is.name);
    }
    if (nearest) {
        kind->is.nearest = npc_scan_keep(scanner, nearest->written);
        hint = arena_format(scanner->memory, "; the nearest is \"%s\"", nearest->written);
    }
    if (nearest && strcmp(nearest->written, nearest->meant->name) != 0) {
        hint = arena_format(scanner->memory, "%s, for the prefab \"%s\"", hint, nearest->meant->name);
    }
    PUSH(scanner->memory, scanner->warnings,
         arena_format(scanner->memory, "%s: no prefab for %s \"%s\"%s", place,
                      by_class ? "the class" : arena_format(scanner->memory, "its %s", builder->desc.prefab_property),
                      kind->is.name, hint));
}

static void find_prefab(level_builder *builder, level_class *kind) {
    scan *scanner = builder->scanner;
    const char *place = place_of(scanner, kind->is.first_object);
    const prefab *meant = npc_prefab_for(scanner, builder->desc.prefabs, kind->is.name, place);
    if (!meant) {
        warn_no_prefab(builder, kind, place);
        return;
    }
    kind->meant = meant;
    kind->is.prefab = npc_scan_keep(scanner, meant->name);
    kind->prefab_file = npc_scan_keep(scanner, meant->file);
    for (size_t i = 0; kind->need.id == 0 && i < meant->components.count; i++) {
        npc_need need = meant->components.items[i].need;
        kind->need = (npc_need){npc_scan_keep(scanner, need.path), need.id};
    }
    if (meant->twin) {
        PUSH(scanner->memory, scanner->warnings,
             arena_format(scanner->memory, "%s: this prefab is called \"%s\" too, and %s is used in its place",
                          meant->twin, meant->name, meant->file));
    }
}

/* What names the object's prefab: the chosen property if it is filled in, or else its class. */
static const char *prefab_word_of(level_builder *builder, const npc_level_object *object) {
    scan *scanner = builder->scanner;
    npc_value chosen = npc_level_property_value(object, builder->desc.prefab_property);
    const char *word = chosen.type == NPC_TYPE_NONE ? "" : npc_scan_word(chosen);
    if (!word || strlen(word) > NPC_MAX_PATH_BYTES) {
        npc_scan_fail(scanner, NPC_ERROR_INVALID,
                      "%s: the property \"%s\" names the prefab, so it must be a string, an enum of the project or a "
                      "file, within the limit of %u bytes",
                      place_of(scanner, object), builder->desc.prefab_property, NPC_MAX_PATH_BYTES);
    }
    if (npc_scan_has_extension(word, ".json")) {
        word = npc_scan_file_name(word);
        word = arena_copy(scanner->memory, word, strlen(word) - strlen(".json"));
    }
    return *word != '\0' ? word : object->class_name;
}

static level_class *class_of(level_builder *builder, const npc_level_object *object, const char *name) {
    arena *memory = builder->scanner->memory;
    level_class *kind = map_get(&builder->class_names, name);
    if (!kind) {
        kind = ARENA_NEW(memory, level_class);
        kind->is = (npc_level_class){.name = name, .first_object = object};
        map_put(memory, &builder->class_names, name, kind);
        PUSH(memory, builder->classes, kind);
        if (builder->desc.prefabs) {
            find_prefab(builder, kind);
        }
    }
    kind->is.object_count++;
    return kind;
}

/* ---- Behaviors ---- */

static void add_need(level_builder *builder, npc_need need, const npc_level_object *object) {
    scan *scanner = builder->scanner;
    if (!need.path && need.id == 0) {
        return;
    }
    level_behavior *known = map_find(&builder->ids, &need.id, sizeof need.id);
    if (!known) {
        known = ARENA_NEW(scanner->memory, level_behavior);
        known->is = (npc_level_behavior){.need = {NULL, need.id}, .first_object = object};
        map_store(scanner->memory, &builder->ids, &need.id, sizeof need.id, known);
        PUSH(scanner->memory, builder->behaviors, known);
    }
    if (need.path && !known->is.need.path) { /* a manual id may be the id of a path */
        known->is.need.path = npc_scan_keep(scanner, need.path);
        known->is.first_object = object;
    } else if (need.path && strcmp(need.path, known->is.need.path) != 0) {
        npc_scan_fail(scanner, NPC_ERROR_DUPLICATE,
                      "%s: the paths \"%s\" and \"%s\" collide: both have the id %lu; rename one",
                      place_of(scanner, object), known->is.need.path, need.path, (unsigned long)need.id);
    }
    const void *mention[2] = {known, object->prefab};
    if (object->prefab && !map_find(&builder->mentions, (const void *)mention, sizeof mention)) {
        map_store(scanner->memory, &builder->mentions, (const void *)mention, sizeof mention, known);
        PUSH(scanner->memory, known->prefabs, object->prefab);
    }
}

/* A property's path wins over the prefab's, which wins over any manual id. */
static void resolve_object(level_builder *builder, npc_level_object *object, bool sets_paused) {
    level_class classless = {0};
    const char *name = prefab_word_of(builder, object);
    level_class *kind = *name != '\0' ? class_of(builder, object, name) : &classless;
    const prefab *meant = kind->meant;
    size_t components = meant ? meant->components.count : 0;
    bool skipped = meant && meant->disabled && components == 0;
    object->prefab = kind->is.prefab;
    object->prefab_file = kind->prefab_file;
    object->overridden = !skipped && (object->behavior.path || (object->behavior.id != 0 && !kind->need.path));
    object->behavior = object->overridden ? object->behavior : kind->need;
    object->paused = (object->behavior.path || object->behavior.id != 0) &&
                     (sets_paused ? object->paused : components > 0 && meant->components.items[0].paused);
    if (object->overridden) {
        add_need(builder, object->behavior, object);
    } else if (!kind->listed) {
        kind->listed = true;
        if (components > 0 && !kind->need.path && kind->need.id == 0) {
            const char *place = place_of(builder->scanner, object);
            PUSH(builder->scanner->memory, builder->scanner->warnings,
                 arena_format(builder->scanner->memory,
                              "%s: it has no behavior: the component in %s has no AITreePath, treePath or treeAssetId",
                              place, meant->file));
        }
        for (size_t i = 0; i < components; i++) {
            add_need(builder, meant->components.items[i].need, object);
        }
    }
}

/* ---- The result ---- */

static int by_path_then_id(const void *a, const void *b) {
    npc_need left = ((const npc_level_behavior *)a)->need;
    npc_need right = ((const npc_level_behavior *)b)->need;
    if (left.path && right.path) {
        return strcmp(left.path, right.path);
    }
    if (left.path || right.path) {
        return left.path ? -1 : 1;
    }
    return (left.id > right.id) - (left.id < right.id);
}

static size_t sort_once_each(scan_strings *strings) {
    size_t kept = 0;
    npc_scan_sort((void *)strings->items, strings->count, sizeof(const char *), npc_scan_by_name);
    for (size_t i = 0; i < strings->count; i++) {
        if (kept == 0 || strcmp(strings->items[kept - 1], strings->items[i]) != 0) {
            strings->items[kept++] = strings->items[i];
        }
    }
    return kept;
}

static void publish(level_builder *builder) {
    scan *scanner = builder->scanner;
    npc_level *level = builder->level;
    npc_level_class *classes = arena_alloc(scanner->memory, builder->classes.count, sizeof *classes);
    npc_level_behavior *behaviors = arena_alloc(scanner->memory, builder->behaviors.count, sizeof *behaviors);
    npc_need *needs = arena_alloc(scanner->memory, builder->behaviors.count, sizeof *needs);
    for (size_t i = 0; i < builder->classes.count; i++) {
        classes[i] = builder->classes.items[i]->is;
    }
    for (size_t i = 0; i < builder->behaviors.count; i++) {
        behaviors[i] = builder->behaviors.items[i]->is;
        behaviors[i].prefab_count = sort_once_each(&builder->behaviors.items[i]->prefabs);
        behaviors[i].prefabs = builder->behaviors.items[i]->prefabs.items;
    }
    npc_scan_sort(classes, builder->classes.count, sizeof *classes, npc_scan_by_name);
    npc_scan_sort(behaviors, builder->behaviors.count, sizeof *behaviors, by_path_then_id);
    for (size_t i = 0; i < builder->behaviors.count; i++) {
        needs[i] = behaviors[i].need;
    }
    level->classes = classes;
    level->class_count = builder->classes.count;
    level->behaviors = behaviors;
    level->needs = needs;
    level->behavior_count = builder->behaviors.count;
    level->warnings = scanner->warnings.items;
    level->warning_count = scanner->warnings.count;
    level->files = scanner->inputs.items;
    level->file_count = sort_once_each(&scanner->inputs);
}

static void add_copies(scan *scanner, scan_strings *to, const scan_strings *from) {
    for (size_t i = 0; i < from->count; i++) {
        PUSH(scanner->memory, *to, npc_scan_keep(scanner, from->items[i]));
    }
}

/* Unless it is given: the innermost folder that holds both the level and the prefabs. */
static const char *root_for(scan *scanner, const npc_level_desc *desc, const char *level) {
    if (desc->root) {
        return desc->root;
    }
    const char *root = npc_scan_beside(scanner, level, ".");
    if (!desc->prefabs || desc->prefabs->folders.count == 0) {
        return npc_scan_is_absolute(root) ? root : "";
    }
    for (size_t i = 0; i < desc->prefabs->folders.count; i++) {
        const char *common = npc_scan_common_folder(scanner, root, desc->prefabs->folders.items[i]);
        root = common ? common : root;
    }
    return root;
}

static void read_level(scan *scanner, void *user) {
    level_builder *builder = user;
    tiled_reader reader = {.scanner = scanner};
    builder->scanner = scanner;
    for (size_t i = 0; i < builder->desc.path_count; i++) {
        if (!builder->desc.paths[i]) {
            npc_scan_fail(scanner, NPC_ERROR_ARGUMENT, "a level's path is NULL");
        }
        const char *path = npc_scan_keep(scanner, builder->desc.paths[i]);
        reader.root = root_for(scanner, &builder->desc, path);
        npc_tiled_use_project(&reader, builder->desc.project, path);
        npc_tiled_read(&reader, path);
    }
    if (builder->desc.prefabs) {
        add_copies(scanner, &scanner->inputs, &builder->desc.prefabs->inputs);
        add_copies(scanner, &scanner->warnings, &builder->desc.prefabs->warnings);
    }
    npc_level_object *objects = arena_alloc(scanner->memory, reader.objects.count, sizeof *objects);
    for (size_t i = 0; i < reader.objects.count; i++) {
        objects[i] = reader.objects.items[i].is;
        resolve_object(builder, &objects[i], reader.objects.items[i].sets_paused);
    }
    builder->level->objects = objects;
    builder->level->object_count = reader.objects.count;
    publish(builder);
}

/* False if it sets a field that this release does not have. */
static bool read_desc(npc_level_desc *full, const npc_level_desc *desc, size_t size) {
    *full = (npc_level_desc){0};
    memcpy(full, desc, size < sizeof *full ? size : sizeof *full);
    for (size_t i = sizeof *full; i < size; i++) {
        if (((const unsigned char *)desc)[i] != 0) {
            return false;
        }
    }
    return true;
}

npc_result npc_level_open_sized(const npc_level_desc *desc, size_t size, npc_level **level, npc_error *error) {
    level_builder builder = {0};
    if (level) {
        *level = NULL;
    }
    if (desc && !read_desc(&builder.desc, desc, size)) {
        return npc_scan_refuse(error, NPC_ERROR_ARGUMENT, "the level's desc is newer than this scanner");
    }
    if (!level || !builder.desc.paths || builder.desc.path_count == 0) {
        return npc_scan_refuse(error, NPC_ERROR_ARGUMENT, "there are no paths, or the place for the level is NULL");
    }
    owned_level *made = calloc(1, sizeof *made);
    if (!made) {
        return npc_scan_refuse(error, NPC_ERROR_MEMORY, "no memory to read the level");
    }
    builder.level = &made->is;
    npc_result result = npc_scan_run(&made->memory, builder.desc.files, read_level, &builder, error);
    if (result != NPC_OK) {
        npc_level_free(&made->is);
        return result;
    }
    *level = &made->is;
    return NPC_OK;
}

npc_result npc_level_read(const char *const *paths, size_t count, const npc_prefabs *prefabs,
                          const npc_level_files *files, npc_level **level, npc_error *error) {
    return npc_level_open(&(npc_level_desc){.paths = paths, .path_count = count, .prefabs = prefabs, .files = files},
                          level, error);
}

void npc_level_free(npc_level *level) {
    if (level) {
        owned_level *owned = (owned_level *)level;
        arena_free(&owned->memory);
        free(owned);
    }
}
