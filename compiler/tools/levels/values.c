/* An object's properties as the game asks for them: by name, and as the initial values of a spawn. */
#include "scan.h"

#include <npc/reflect.h>

#include <stdio.h>
#include <stdlib.h>

static const npc_level_property *find(const npc_level_object *object, const char *name) {
    return object && name && object->property_count > 0
               ? bsearch((const void *)&name, object->properties, object->property_count, sizeof *object->properties,
                         npc_scan_by_name)
               : NULL;
}

npc_value npc_level_property_value(const npc_level_object *object, const char *name) {
    const npc_level_property *found = find(object, name);
    return found ? found->value : npc_value_none();
}

/* Tiled has no vectors, so one is a class with the members x, y and z. */
static bool read_vec3(const npc_level_object *object, const char *key, npc_value *value) {
    float parts[3] = {0, 0, 0};
    bool given = false;
    for (int i = 0; i < 3; i++) {
        char name[NPC_MAX_PATH_BYTES + 1];
        (void)snprintf(name, sizeof name, "%s.%c", key, 'x' + i);
        npc_value part = npc_level_property_value(object, name);
        if (part.type == NPC_TYPE_INT || part.type == NPC_TYPE_FLOAT) {
            parts[i] = part.type == NPC_TYPE_INT ? (float)part.as.integer : part.as.real;
            given = true;
        } else if (part.type != NPC_TYPE_NONE) {
            *value = part; /* for the spawn to refuse */
            return true;
        }
    }
    *value = npc_value_vec3((npc_vec3){parts[0], parts[1], parts[2]});
    return given;
}

static bool read_key(const npc_level_object *object, const npc_item_info *key, npc_value *value) {
    const npc_level_property *found = find(object, key->name);
    if (!found) {
        return key->type == NPC_TYPE_VEC3 && read_vec3(object, key->name, value);
    }
    *value = found->value;
    if (key->type == NPC_TYPE_ENTITY && value->type == NPC_TYPE_INT && value->as.integer >= 0) {
        /* Without the project, a reference inside a class is a plain number in JSON. */
        *value = value->as.integer > 0 ? npc_value_entity((npc_entity)value->as.integer) : npc_value_none();
    }
    bool blank = value->type == NPC_TYPE_STRING && *value->as.string == '\0' && key->type != NPC_TYPE_STRING;
    return !blank && (value->type != NPC_TYPE_NONE || key->optional);
}

size_t npc_level_values(const npc_level_object *object, const npc_behavior *behavior, npc_initial *values,
                        size_t capacity) {
    npc_item whole = {0, 0};
    size_t count = 0;
    uint32_t keys = object && object->property_count > 0 ? npc_reflect_count(behavior, whole, NPC_ITEM_KEY) : 0;
    for (uint32_t i = 0; i < keys; i++) {
        npc_item_info key;
        npc_value value;
        if (npc_reflect_at(behavior, whole, NPC_ITEM_KEY, i, &key) != NPC_OK || !read_key(object, &key, &value)) {
            continue;
        }
        if (values && count < capacity) {
            values[count] = (npc_initial){npc_named(key.name), value};
        }
        count++;
    }
    return count;
}
