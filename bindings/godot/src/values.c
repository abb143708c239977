#include "values.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

/* An object's id is a slot in its low bits and, above them, a count that starts at 1. So lower numbers are free for the
 * game's own ids, and counts this high are never reached. */
#define FIRST_OBJECT_ID ((npc_entity)1 << 24)
#define UNREACHED_COUNT ((npc_entity)1 << 62)

/* Godot prints an error when it is asked about a slot that it does not have. */
static npc_entity highest_slot;

npc_entity entity_of(gd_ref object) {
    npc_entity slot = gd_id(object) % FIRST_OBJECT_ID;
    highest_slot = slot > highest_slot ? slot : highest_slot;
    return gd_id(object);
}

gd_ref entity_object(npc_entity entity) {
    bool possible = entity >= FIRST_OBJECT_ID && entity % FIRST_OBJECT_ID <= highest_slot;
    return possible ? gd_object(gd.object_get_instance_from_id(entity)) : gd_null();
}

npc_entity entity_gone(npc_entity entity) {
    return entity < FIRST_OBJECT_ID ? entity : (entity | UNREACHED_COUNT) & ~(FIRST_OBJECT_ID - 1);
}

static gd_ref vector_to_godot(value_form form, npc_vec3 vector) {
    bool flat = form.wanted == GD(VECTOR2) || (form.flat && form.wanted != GD(VECTOR3));
    return flat ? gd_new(GD(VECTOR2), gd_float(vector.x), gd_float(vector.y))
                : gd_new(GD(VECTOR3), gd_float(vector.x), gd_float(vector.y), gd_float(vector.z));
}

gd_ref value_to_godot(value_form form, npc_value value) {
    switch (value.type) {
    case NPC_TYPE_BOOL:
        return gd_bool(value.as.boolean);
    case NPC_TYPE_INT:
        return gd_int(value.as.integer);
    case NPC_TYPE_FLOAT:
        return gd_float(value.as.real);
    case NPC_TYPE_DURATION:
        return gd_float((double)value.as.duration / (double)NPC_SECOND);
    case NPC_TYPE_STRING:
        return gd_string(value.as.string);
    case NPC_TYPE_ENTITY:
        return value.as.entity && value.as.entity < FIRST_OBJECT_ID ? gd_int((int64_t)value.as.entity)
                                                                    : entity_object(value.as.entity);
    case NPC_TYPE_VEC3:
        return vector_to_godot(form, value.as.vec3);
    case NPC_TYPE_ENUM:
        return form.wanted == GD(INT) ? gd_int(value.as.member.index) : gd_string(value.as.member.name);
    case NPC_TYPE_BYTES:
        return gd_bytes(value.as.bytes.data, value.as.bytes.size);
    case NPC_TYPE_RECORD:
    case NPC_TYPE_LIST:
        return compound_to_godot(form, value);
    default:
        return gd_null();
    }
}

/* ---- From Godot. Each of these answers NULL, or what it takes in place of the value. ---- */

static bool is_text(gd_ref given) {
    return gd_type_of(given) == GD(STRING) || gd_type_of(given) == GD(STRING_NAME);
}

static bool is_int(gd_ref given, int64_t low, int64_t high) {
    return gd_type_of(given) == GD(INT) && gd_to_int(given) >= low && gd_to_int(given) <= high;
}

static bool is_number(gd_ref given, double limit) {
    return (gd_type_of(given) == GD(INT) || gd_type_of(given) == GD(FLOAT)) && fabs(gd_to_float(given)) <= limit;
}

static const char *take_vector(gd_ref given, npc_value *value) {
    gd_type type = gd_type_of(given);
    bool flat = type == GD(VECTOR2) || type == GD(VECTOR2I);
    if (flat || type == GD(VECTOR3) || type == GD(VECTOR3I)) {
        gd_ref x = gd_get(given, "x"), y = gd_get(given, "y"), z = flat ? gd_int(0) : gd_get(given, "z");
        if (is_number(x, FLT_MAX) && is_number(y, FLT_MAX) && is_number(z, FLT_MAX)) {
            *value = npc_value_vec3((npc_vec3){(float)gd_to_float(x), (float)gd_to_float(y), (float)gd_to_float(z)});
            return NULL;
        }
    }
    return "a finite Vector2 or Vector3";
}

static const char *take_entity(gd_ref given, npc_value *value) {
    if (gd_type_of(given) == GD(OBJECT) || gd_type_of(given) == GD(NIL)) {
        *value = npc_value_entity(entity_of(given));
        return NULL;
    }
    *value = npc_value_entity((npc_entity)gd_to_int(given));
    return is_int(given, 0, FIRST_OBJECT_ID - 1) ? NULL
                                                 : gd_format("a node, or an int below %" PRIu64, FIRST_OBJECT_ID);
}

static const char *member_names(const npc_behavior *behavior, npc_item declaration, const char *between) {
    const char *names = "";
    npc_item_info member;
    for (uint32_t i = 0; npc_reflect_at(behavior, declaration, NPC_ITEM_MEMBER, i, &member) == NPC_OK; i++) {
        names = gd_format("%s%s%s", names, i ? between : "", member.name);
    }
    return names;
}

static const char *take_member(const npc_behavior *behavior, npc_item declaration, gd_ref given, npc_value *value) {
    npc_item_info member;
    npc_result found = NPC_ERROR_TYPE;
    if (is_text(given)) {
        found = npc_reflect_find(behavior, declaration, NPC_ITEM_MEMBER, gd_text(given), &member, NULL);
    } else if (is_int(given, 0, INT32_MAX)) {
        found = npc_reflect_at(behavior, declaration, NPC_ITEM_MEMBER, (uint32_t)gd_to_int(given), &member);
    }
    if (found != NPC_OK) {
        return gd_format("one of %s", member_names(behavior, declaration, ", "));
    }
    *value = npc_value_member(member.name, 0);
    return NULL;
}

static const char *take(const npc_behavior *behavior, const npc_item_info *field, gd_ref given, npc_value *value) {
    switch (field->type) {
    case NPC_TYPE_BOOL:
        *value = npc_value_bool(gd_true(given));
        return gd_type_of(given) == GD(BOOL) ? NULL : "a bool";
    case NPC_TYPE_INT:
        *value = npc_value_int((int32_t)gd_to_int(given));
        return is_int(given, INT32_MIN, INT32_MAX) ? NULL : "an int of 32 bits";
    case NPC_TYPE_FLOAT:
        *value = npc_value_float(is_number(given, FLT_MAX) ? (float)gd_to_float(given) : 0);
        return is_number(given, FLT_MAX) ? NULL : "a finite float";
    case NPC_TYPE_DURATION: {
        bool fits = is_number(given, floor((double)NPC_FOREVER / (double)NPC_SECOND));
        *value = npc_value_duration(fits ? llround(gd_to_float(given) * (double)NPC_SECOND) : 0);
        return fits ? NULL : "a number of seconds";
    }
    case NPC_TYPE_STRING:
        *value = npc_value_string(gd_text(given));
        return is_text(given) && strlen(value->as.string) <= field->capacity
                   ? NULL
                   : gd_format("a String of at most %" PRIu32 " bytes", field->capacity);
    case NPC_TYPE_ENTITY:
        return take_entity(given, value);
    case NPC_TYPE_VEC3:
        return take_vector(given, value);
    case NPC_TYPE_ENUM:
        return take_member(behavior, field->declaration, given, value);
    case NPC_TYPE_BYTES:
        *value = npc_value_zero(NPC_TYPE_BYTES);
        value->as.bytes.data = gd_to_bytes(given, &value->as.bytes.size);
        return gd_type_of(given) == GD(PACKED_BYTE_ARRAY) ? NULL : "a PackedByteArray";
    case NPC_TYPE_RECORD:
        return gd_type_of(given) == GD(DICTIONARY) ? NULL : "a Dictionary";
    case NPC_TYPE_LIST:
        return gd_type_of(given) >= GD(ARRAY) ? NULL : "an Array"; /* the packed ones come last */
    default:
        return "a type that this addon does not know";
    }
}

static bool is_null(gd_ref given) {
    return gd_type_of(given) == GD(NIL) || (gd_type_of(given) == GD(OBJECT) && !gd_id(given));
}

const char *value_from_godot(const npc_behavior *behavior, const npc_item_info *field, gd_ref given, npc_value *value) {
    if (field->optional && is_null(given)) {
        *value = npc_value_none();
        return NULL;
    }
    const char *wanted = take(behavior, field, given, value);
    bool compound = field->type == NPC_TYPE_RECORD || field->type == NPC_TYPE_LIST;
    const char *inner = compound && !wanted ? compound_from_godot(behavior, field, given, value) : NULL;
    if (!wanted && !inner) {
        return NULL;
    }
    const char *what = field->item.kind == NPC_ITEM_ANSWER ? "the answer" : gd_format("'%s'", field->name);
    if (inner) {
        return gd_format("in %s, %s", what, inner);
    }
    return is_null(given) ? gd_format("%s must be %s, not null", what, wanted)
                          : gd_format("%s must be %s, not the %s %s", what, wanted, gd_type_name(gd_type_of(given)),
                                      gd_text(given));
}

bool value_borrows(npc_value value) {
    return value.type == NPC_TYPE_STRING || value.type == NPC_TYPE_RECORD;
}

const char *payload_from_godot(const npc_behavior *behavior, npc_item owner, gd_arguments given, npc_value **payload) {
    npc_item_info about, parameter;
    npc_reflect_item(behavior, owner, &about);
    *payload = gd_scratch(given.count * sizeof **payload);
    uint32_t count = 0;
    for (; npc_reflect_at(behavior, owner, NPC_ITEM_PARAMETER, count, &parameter) == NPC_OK; count++) {
        const char *why = NULL;
        if (count < given.count) {
            why = value_from_godot(behavior, &parameter, given.at[count], &(*payload)[count]);
        } else if (!parameter.has_default) {
            why = gd_format("'%s' is missing", parameter.name);
        }
        if (why) {
            return gd_format("%s%s: %s", about.name, about.signature, why);
        }
    }
    return given.count > count ? gd_format("%s%s: too many arguments", about.name, about.signature) : NULL;
}

static gd_field list_field(value_form form, const npc_item_info *key) {
    npc_item_info element;
    npc_reflect_item(form.behavior, key->declaration, &element);
    gd_field each = value_field(form, &element);
    const char *spelled = gd_format("%d/%u:%s", (int)each.type, each.hint, each.hint_text ? each.hint_text : "");
    return (gd_field){.type = GD(ARRAY), .hint = GD_HINT_TYPE_STRING, .hint_text = spelled};
}

gd_field value_field(value_form form, const npc_item_info *key) {
    switch (key->type) {
    case NPC_TYPE_BOOL:
        return (gd_field){.type = GD(BOOL)};
    case NPC_TYPE_INT:
        return (gd_field){.type = GD(INT)};
    case NPC_TYPE_FLOAT:
        return (gd_field){.type = GD(FLOAT)};
    case NPC_TYPE_DURATION:
        return (gd_field){
            .type = GD(FLOAT), .hint = GD_HINT_RANGE, .hint_text = "0,60,0.001,or_less,or_greater,suffix:s"};
    case NPC_TYPE_STRING:
        return (gd_field){.type = GD(STRING)};
    case NPC_TYPE_ENTITY:
        return (gd_field){.type = GD(OBJECT), .class_name = "Node", .hint = GD_HINT_NODE_TYPE, .hint_text = "Node"};
    case NPC_TYPE_VEC3:
        return (gd_field){.type = form.flat ? GD(VECTOR2) : GD(VECTOR3)};
    case NPC_TYPE_ENUM:
        return (gd_field){
            .type = GD(STRING), .hint = GD_HINT_ENUM, .hint_text = member_names(form.behavior, key->declaration, ",")};
    case NPC_TYPE_RECORD:
        return (gd_field){.type = GD(DICTIONARY)};
    case NPC_TYPE_LIST:
        return list_field(form, key);
    default:
        return (gd_field){.type = GD(NIL)};
    }
}

static bool collect(void *user, const void *bytes, size_t size) {
    collected *into = user;
    if (into->size + size > into->room) {
        into->room = 2 * (into->size + size);
        into->bytes = memcpy(gd_scratch(into->room + 1), into->bytes, into->size);
    }
    memcpy(into->bytes + into->size, bytes, size);
    into->size += size;
    return true;
}

npc_writer collect_into(collected *into) {
    *into = (collected){.bytes = gd_scratch(1)};
    return (npc_writer){collect, into};
}
