/* The class and the custom properties of objects and tiles, and what those say of a behavior. */
#include "tiled.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct property_reader {
    scan *scanner;
    tiled_place place;
    LIST(npc_level_property) found;
} property_reader;

/* A value that does not fit its type stays as it is written. `type` is "" for a class's members in JSON. */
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
    if (!(is_int || is_float || is_object || json_is_number(value)) || !npc_scan_number(value, &number)) {
        return npc_value_string(npc_scan_keep(scanner, json_is_string(value) ? json_string_value(value) : ""));
    }
    bool whole = !is_float && number >= INT32_MIN && number <= UINT32_MAX && number == (double)(int64_t)number;
    if (whole && number >= 0 && (is_object || number > INT32_MAX)) {
        return npc_value_entity((npc_entity)number); /* also the only exact home of a large manual id */
    }
    if (whole) {
        return npc_value_int((int32_t)number);
    }
    return npc_value_float(number > FLT_MAX ? FLT_MAX : number < -FLT_MAX ? -FLT_MAX : (float)number);
}

static const char *member_name(property_reader *reader, const char *owner, const char *name, size_t index) {
    arena *memory = reader->scanner->memory;
    if (!owner) {
        return npc_scan_keep(reader->scanner, name);
    }
    return *name != '\0' ? arena_format(memory, "%s.%s", owner, name)
                         : arena_format(memory, "%s.%lu", owner, (unsigned long)index);
}

static void read_members(property_reader *reader, const char *owner, const json_t *members, const json_t *types,
                         uint32_t depth);

static void read_value(property_reader *reader, const char *name, const json_t *value, const char *type,
                       uint32_t depth) {
    if (json_is_object(value) || json_is_array(value)) {
        read_members(reader, name, value, NULL, depth + 1);
    } else if (strcmp(type, "class") != 0 && strcmp(type, "list") != 0) {
        npc_level_property property = {name, typed_value(reader->scanner, value, type)};
        PUSH(reader->scanner->memory, reader->found, property);
    }
}

/* `members` is a list of {name, type, value}, or an object from names to values. */
static void read_members(property_reader *reader, const char *owner, const json_t *members, const json_t *types,
                         uint32_t depth) {
    if (depth > NPC_MAX_LEVEL_DEPTH) {
        npc_tiled_fail(reader->scanner, reader->place, "its properties nest deeper than the limit of %u",
                       NPC_MAX_LEVEL_DEPTH);
    }
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        const json_t *nested = json_object_get(member, "properties");
        const json_t *value = json_is_object(member) ? json_object_get(member, "value") : member;
        read_value(reader, member_name(reader, owner, npc_scan_text(member, "name"), i), nested ? nested : value,
                   npc_scan_text(member, "type"), depth);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)members, name, value) {
        read_value(reader, member_name(reader, owner, name, 0), value, npc_scan_text(types, name), depth);
    }
}

/* Sorts them by name; of two with one name, the later stays, as in Tiled. */
static void keep_sorted(property_reader *reader, tiled_traits *traits) {
    map later = {0};
    npc_level_property *items = reader->found.items;
    size_t count = reader->found.count;
    npc_level_property *sorted = arena_alloc(reader->scanner->memory, count, sizeof *sorted);
    memcpy(sorted, items, count * sizeof *sorted);
    npc_scan_sort(sorted, count, sizeof *sorted, npc_scan_by_name);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || strcmp(sorted[kept - 1].name, sorted[i].name) != 0) {
            sorted[kept++] = sorted[i];
        }
    }
    for (size_t i = 0; kept < count && i < count; i++) {
        map_put(reader->scanner->memory, &later, items[i].name, &items[i]);
    }
    for (size_t i = 0; kept < count && i < kept; i++) {
        sorted[i] = *(const npc_level_property *)map_get(&later, sorted[i].name);
    }
    traits->properties = sorted;
    traits->property_count = kept;
}

static npc_value find_property(const npc_level_property *properties, size_t count, const char *name) {
    const npc_level_property *found =
        count > 0 && name ? bsearch((const void *)&name, properties, count, sizeof *found, npc_scan_by_name) : NULL;
    return found ? found->value : npc_value_none();
}

npc_value npc_level_property_value(const npc_level_object *object, const char *name) {
    return object ? find_property(object->properties, object->property_count, name) : npc_value_none();
}

/* A field of the behavior component: under the component's name, or by itself. */
static npc_value component_field(const tiled_traits *traits, const char *field) {
    static const char *const components[] = PREFAB_COMPONENT_NAMES;
    for (size_t i = 0; i < 2; i++) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s.%s", components[i], field);
        npc_value value = find_property(traits->properties, traits->property_count, name);
        if (value.type != NPC_TYPE_NONE) {
            return value;
        }
    }
    return find_property(traits->properties, traits->property_count, field);
}

static uint32_t manual_id(scan *scanner, tiled_place place, const char *field, npc_value value) {
    if (value.type == NPC_TYPE_NONE || value.type == NPC_TYPE_INT || value.type == NPC_TYPE_ENTITY) {
        return value.type == NPC_TYPE_INT ? (uint32_t)value.as.integer : (uint32_t)value.as.entity;
    }
    char *end = NULL;
    unsigned long long id = value.type == NPC_TYPE_STRING ? strtoull(value.as.string, &end, 10) : 0;
    if (!end || *end != '\0' || id > UINT32_MAX) {
        npc_tiled_fail(scanner, place, "the property \"%s\" must be a whole number of 32 bits", field);
    }
    return (uint32_t)id;
}

static npc_need property_need(scan *scanner, tiled_place place, const tiled_traits *traits) {
    static const char *const paths[] = PREFAB_PATH_FIELDS;
    static const char *const ids[] = PREFAB_ID_FIELDS;
    for (size_t i = 0; i < 2; i++) {
        npc_value path = component_field(traits, paths[i]);
        if (path.type != NPC_TYPE_NONE &&
            (path.type != NPC_TYPE_STRING || strlen(path.as.string) > NPC_MAX_PATH_BYTES)) {
            npc_tiled_fail(scanner, place, "the property \"%s\" must be a string within the limit of %u bytes",
                           paths[i], NPC_MAX_PATH_BYTES);
        }
        if (path.type == NPC_TYPE_STRING && *path.as.string != '\0') {
            return (npc_need){path.as.string, npc_hash_text(path.as.string)};
        }
    }
    uint32_t id = manual_id(scanner, place, ids[0], component_field(traits, ids[0]));
    return (npc_need){NULL, id != 0 ? id : manual_id(scanner, place, ids[1], component_field(traits, ids[1]))};
}

static void read_paused(tiled_traits *traits) {
    npc_value active = component_field(traits, "active");
    const char *word = active.type == NPC_TYPE_STRING ? active.as.string : "";
    if (active.type == NPC_TYPE_BOOL) {
        word = active.as.boolean ? "true" : "false";
    }
    traits->paused = strcmp(word, "false") == 0;
    traits->sets_paused = traits->paused || strcmp(word, "true") == 0;
}

tiled_traits npc_tiled_traits(scan *scanner, tiled_place place) {
    const char *class_name = npc_tiled_text(scanner, place, "class");
    class_name = *class_name != '\0' ? class_name : npc_tiled_text(scanner, place, "type");
    if (strlen(class_name) > NPC_MAX_PATH_BYTES) {
        npc_tiled_fail(scanner, place, "its class is longer than the limit of %u bytes", NPC_MAX_PATH_BYTES);
    }
    tiled_traits traits = {.class_name = npc_scan_keep(scanner, class_name)};
    const json_t *members = json_object_get(place.node, "properties");
    property_reader reader = {.scanner = scanner, .place = place};
    read_members(&reader, NULL, json_is_object(members) ? members : npc_tiled_list(scanner, place, "properties"),
                 json_object_get(place.node, "propertytypes"), 1);
    if (reader.found.count > 0) {
        keep_sorted(&reader, &traits);
        traits.need = property_need(scanner, place, &traits);
        read_paused(&traits);
    }
    return traits;
}

static void merge_properties(scan *scanner, tiled_traits *traits, const tiled_traits *base) {
    size_t own = 0;
    size_t inherited = 0;
    size_t count = 0;
    npc_level_property *merged =
        arena_alloc(scanner->memory, traits->property_count + base->property_count, sizeof *merged);
    while (own < traits->property_count && inherited < base->property_count) {
        int order = strcmp(traits->properties[own].name, base->properties[inherited].name);
        merged[count++] = order <= 0 ? traits->properties[own++] : base->properties[inherited];
        inherited += order >= 0 ? 1U : 0U;
    }
    while (own < traits->property_count) {
        merged[count++] = traits->properties[own++];
    }
    while (inherited < base->property_count) {
        merged[count++] = base->properties[inherited++];
    }
    traits->properties = merged;
    traits->property_count = count;
}

/* An empty path of its own takes back an inherited one, so that the prefab's counts again. */
static bool clears_path(const tiled_traits *traits, const tiled_traits *base) {
    static const char *const paths[] = PREFAB_PATH_FIELDS;
    if (!base->need.path || traits->property_count == 0) {
        return false;
    }
    npc_value strongest = component_field(base, paths[0]);
    bool first = strongest.type == NPC_TYPE_STRING && *strongest.as.string != '\0';
    return component_field(traits, paths[first ? 0 : 1]).type == NPC_TYPE_STRING;
}

void npc_tiled_inherit(scan *scanner, tiled_traits *traits, const tiled_traits *base) {
    if (!base) {
        return;
    }
    if (*traits->class_name == '\0') {
        traits->class_name = base->class_name;
    }
    if (!traits->need.path && (base->need.path || traits->need.id == 0) && !clears_path(traits, base)) {
        traits->need = base->need;
    }
    if (!traits->sets_paused) {
        traits->sets_paused = base->sets_paused;
        traits->paused = base->paused;
    }
    if (traits->property_count == 0) {
        traits->properties = base->properties;
        traits->property_count = base->property_count;
    } else if (base->property_count > 0) {
        merge_properties(scanner, traits, base);
    }
}
