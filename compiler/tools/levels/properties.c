/* The custom properties of objects, tiles and classes, as plain values named by their paths. */
#include "tiled.h"

#include <float.h>

enum { MAX_DEFAULTS = 65536 };

typedef struct property_reader {
    scan *scanner;
    const tiled_project *project;
    tiled_place place;
    LIST(tiled_property) found;
    size_t defaults; /* classes within classes can multiply them */
} property_reader;

/* A property, a member or an item as it is written. */
typedef struct written {
    const char *name; /* its whole path; NULL for the list of all properties */
    const char *file;
    const json_t *value;
    const char *type;
    const json_t *custom; /* its class or enum in the project, or NULL */
    const struct written *owner;
    uint32_t depth;
} written;

/* A value that does not fit its type stays as it is written. `type` is "" for a member in JSON of a class that the
 * project lacks. */
static npc_value typed_value(scan *scanner, const json_t *value, const char *type) {
    bool guess = *type == '\0' && !json_is_string(value);
    bool truth = false;
    double number = 0;
    if ((json_is_boolean(value) || strcmp(type, "bool") == 0) && npc_scan_bool(value, &truth)) {
        return npc_value_bool(truth);
    }
    bool is_int = guess || strcmp(type, "int") == 0;
    bool is_float = strcmp(type, "float") == 0;
    bool is_object = strcmp(type, "object") == 0;
    if (is_object && !npc_scan_number(value, &number) && json_string_length(value) == 0) {
        return npc_value_none();
    }
    if (!(is_int || is_float || is_object || json_is_number(value)) || !npc_scan_number(value, &number)) {
        return npc_value_string(npc_scan_keep(scanner, json_is_string(value) ? json_string_value(value) : ""));
    }
    bool whole = !is_float && number >= INT32_MIN && number <= UINT32_MAX && number == (double)(int64_t)number;
    if (is_object && number == 0) {
        return npc_value_none();
    }
    if (whole && number >= 0 && (is_object || number > INT32_MAX)) {
        return npc_value_entity((npc_entity)number); /* also the only exact home of a large manual id */
    }
    if (whole) {
        return npc_value_int((int32_t)number);
    }
    return npc_value_float(number > FLT_MAX ? FLT_MAX : number < -FLT_MAX ? -FLT_MAX : (float)number);
}

/* An enum that is stored as a number gets its member's name. Flags, and those stored as names, stay as they are. */
static npc_value with_member_name(scan *scanner, npc_value value, const json_t *type) {
    bool numbered =
        value.type == NPC_TYPE_INT && value.as.integer >= 0 && !json_is_true(json_object_get(type, "valuesAsFlags"));
    const json_t *name = numbered ? json_array_get(json_object_get(type, "values"), (size_t)value.as.integer) : NULL;
    return json_is_string(name) ? npc_value_member(npc_scan_keep(scanner, json_string_value(name)), value.as.integer)
                                : value;
}

/* Such as "https://...". One letter before the colon is a drive. */
static bool is_url(const char *path) {
    size_t scheme = strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.");
    return scheme > 1 && path[scheme] == ':';
}

static void add_property(property_reader *reader, const written *given, bool hollow) {
    const written *top = given;
    while (top->owner->name) {
        top = top->owner;
    }
    tiled_property made = {.name = given->name, .top = top->name, .value = npc_value_none(), .hollow = hollow};
    if (!hollow) {
        made.value =
            with_member_name(reader->scanner, typed_value(reader->scanner, given->value, given->type), given->custom);
    }
    if (made.value.type == NPC_TYPE_STRING && strcmp(given->type, "file") == 0 && *made.value.as.string != '\0' &&
        !is_url(made.value.as.string)) {
        made.file = given->file;
    }
    PUSH(reader->scanner->memory, reader->found, made);
}

/* `about` has its "type" and its custom type: it is the property itself, or its class's declaration of it. */
static written part_of(property_reader *reader, const written *owner, const char *name, size_t index,
                       const json_t *about) {
    arena *memory = reader->scanner->memory;
    const char *custom = npc_scan_text(about, "propertytype");
    written part = {
        .file = owner->file, .type = npc_scan_text(about, "type"), .owner = owner, .depth = owner->depth + 1};
    part.custom =
        map_get(&reader->project->value_types, *custom != '\0' ? custom : npc_scan_text(about, "propertyType"));
    if (!owner->name) {
        part.name = npc_scan_keep(reader->scanner, name);
    } else {
        part.name = *name != '\0' ? arena_format(memory, "%s.%s", owner->name, name)
                                  : arena_format(memory, "%s.%lu", owner->name, (unsigned long)index);
    }
    return part;
}

static void read_parts(property_reader *reader, const written *owner, const json_t *old_types);

static void read_value(property_reader *reader, const written *given) {
    bool has_parts = json_is_object(given->value) || json_is_array(given->value) || strcmp(given->type, "class") == 0 ||
                     strcmp(given->type, "list") == 0;
    if (!has_parts || !given->owner->name) {
        add_property(reader, given, has_parts);
    }
    if (has_parts) {
        read_parts(reader, given, NULL);
    }
}

static bool is_within(const written *part, const json_t *type) {
    while (part && part->custom != type) {
        part = part->owner;
    }
    return part != NULL;
}

/* Reads the declared members that are not in `listed`: from JSON's object of values, or else their defaults. */
static void read_declared(property_reader *reader, const written *owner, map *listed) {
    const json_t *members = json_object_get(owner->custom, "members");
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        const char *name = npc_scan_text(member, "name");
        if (++reader->defaults > MAX_DEFAULTS) {
            npc_tiled_fail(reader->scanner, reader->place, "its classes have more than the limit of %d members",
                           MAX_DEFAULTS);
        }
        if (map_get(listed, name)) {
            continue;
        }
        map_put(reader->scanner->memory, listed, name, listed);
        written part = part_of(reader, owner, name, i, member);
        part.value = json_object_get(owner->value, name);
        bool circular = !part.value && part.custom && is_within(owner, part.custom); /* Tiled drops such a member */
        if (!part.value) {
            part.value = json_object_get(member, "value");
            part.file = reader->project->file;
        }
        if (!circular) {
            read_value(reader, &part);
        }
    }
}

/* The owner's value is a list of {name, type, value}, or an object from names to values. */
static void read_parts(property_reader *reader, const written *owner, const json_t *old_types) {
    if (owner->depth >= NPC_MAX_LEVEL_DEPTH) {
        npc_tiled_fail(reader->scanner, reader->place, "its properties nest deeper than the limit of %u",
                       NPC_MAX_LEVEL_DEPTH);
    }
    map listed = {0};
    for (size_t i = 0; i < json_array_size(owner->value); i++) {
        const json_t *member = json_array_get(owner->value, i);
        const json_t *nested = json_object_get(member, "properties");
        written part = part_of(reader, owner, npc_scan_text(member, "name"), i, member);
        part.value = nested ? nested : json_is_object(member) ? json_object_get(member, "value") : member;
        read_value(reader, &part);
        if (owner->custom) {
            map_put(reader->scanner->memory, &listed, npc_scan_text(member, "name"), &listed);
        }
    }
    read_declared(reader, owner, &listed);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)owner->value, name, value) {
        if (!map_get(&listed, name)) {
            written part = part_of(reader, owner, name, 0, NULL);
            part.value = value;
            part.type = npc_scan_text(old_types, name);
            read_value(reader, &part);
        }
    }
}

static int by_name_then_place(const void *a, const void *b) {
    const tiled_property *left = *(const tiled_property *const *)a;
    const tiled_property *right = *(const tiled_property *const *)b;
    int order = strcmp(left->name, right->name);
    return order != 0 ? order : (left > right) - (left < right);
}

/* Of two with one name, the later stays, as in Tiled. */
static tiled_properties sorted(const property_reader *reader) {
    size_t count = reader->found.count;
    if (count < 2) {
        return (tiled_properties){reader->found.items, count};
    }
    const tiled_property **order = arena_alloc(reader->scanner->memory, count, sizeof(const tiled_property *));
    for (size_t i = 0; i < count; i++) {
        order[i] = &reader->found.items[i];
    }
    npc_scan_sort((void *)order, count, sizeof(const tiled_property *), by_name_then_place);
    tiled_property *items = arena_alloc(reader->scanner->memory, count, sizeof *items);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count || strcmp(order[i]->name, order[i + 1]->name) != 0) {
            items[kept++] = *order[i];
        }
    }
    return (tiled_properties){items, kept};
}

tiled_source npc_tiled_source(tiled_reader *reader, tiled_place place) {
    scan *scanner = reader->scanner;
    const char *class_name = npc_tiled_text(scanner, place, "class");
    class_name = *class_name != '\0' ? class_name : npc_tiled_text(scanner, place, "type");
    if (strlen(class_name) > NPC_MAX_PATH_BYTES) {
        npc_tiled_fail(scanner, place, "its class is longer than the limit of %u bytes", NPC_MAX_PATH_BYTES);
    }
    const json_t *members = json_object_get(place.node, "properties");
    written all = {.file = place.file,
                   .value = json_is_object(members) ? members : npc_tiled_list(scanner, place, "properties")};
    property_reader found = {.scanner = scanner, .project = reader->project, .place = place};
    read_parts(&found, &all, json_object_get(place.node, "propertytypes"));
    return (tiled_source){npc_scan_keep(scanner, class_name), sorted(&found)};
}

const tiled_source *npc_tiled_defaults(tiled_reader *reader, const char *class_name) {
    tiled_project *project = reader->project;
    tiled_source *known = map_get(&project->defaults, class_name);
    const json_t *type = known ? NULL : map_get(&project->object_classes, class_name);
    if (type) {
        property_reader found = {
            .scanner = reader->scanner, .project = project, .place = {project->file, type, "type"}};
        read_parts(&found, &(written){.file = project->file, .custom = type}, NULL);
        known = ARENA_NEW(reader->scanner->memory, tiled_source);
        *known = (tiled_source){class_name, sorted(&found)};
        map_put(reader->scanner->memory, &project->defaults, class_name, known);
    }
    return known;
}
