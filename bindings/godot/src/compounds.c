/* A record is a Dictionary, and a list an Array. Both are copies. */
#include "values.h"

#include <inttypes.h>

/* ---- To Godot ---- */

/* The builtin type of that name, or else OBJECT. */
static gd_type type_named(const char *name) {
    for (gd_type type = GD(BOOL); type < GD(VARIANT_MAX); type++) {
        if (strcmp(gd_type_name(type), name) == 0) {
            return type;
        }
    }
    return GD(OBJECT);
}

/* GDScript takes no plain Array for an `Array[T]`. */
static gd_ref typed_array(gd_ref elements, gd_type type, const char *type_name) {
    gd_ref base = gd_name(type == GD(OBJECT) ? type_name : ""), script = gd_null();
    gd_ref classes = type == GD(OBJECT) ? gd_call(gd_singleton("ProjectSettings"), "get_global_class_list") : gd_null();
    for (size_t i = 0, count = gd_size(classes); i < count; i++) {
        if (strcmp(gd_text(gd_get(gd_at(classes, i), "class")), type_name) == 0) {
            script = gd_call(gd_singleton("ResourceLoader"), "load", gd_get(gd_at(classes, i), "path"));
            base = gd_call(script, "get_instance_base_type");
        }
    }
    return gd_new(GD(ARRAY), elements, gd_int(type), base, script);
}

gd_ref compound_to_godot(value_form form, npc_value value) {
    bool typed = value.type == NPC_TYPE_LIST && form.wanted == GD(ARRAY) && form.element && *form.element;
    value_form part = {
        .behavior = form.behavior, .flat = form.flat, .wanted = typed ? type_named(form.element) : GD(NIL)};
    gd_ref made = gd_new(value.type == NPC_TYPE_LIST ? GD(ARRAY) : GD(DICTIONARY));
    for (size_t i = 0, count = npc_value_count(value); i < count; i++) {
        const char *name = NULL;
        gd_ref each = value_to_godot(part, npc_value_item(value, i, &name));
        if (name) {
            gd_set(made, name, each);
        } else {
            gd_call(made, "append", each);
        }
    }
    return typed ? typed_array(made, part.wanted, form.element) : made;
}

/* Reflection gives a record or a list as its bytes. */
static gd_ref reflected_to_godot(value_form form, const npc_item_info *field, npc_value value) {
    if (value.type != NPC_TYPE_BYTES || field->type == NPC_TYPE_BYTES) {
        return value_to_godot(form, value);
    }
    const char *bytes = value.as.bytes.data;
    npc_item_info part;
    gd_ref made = gd_new(field->type == NPC_TYPE_LIST ? GD(ARRAY) : GD(DICTIONARY));
    if (field->type == NPC_TYPE_LIST) {
        int32_t length;
        memcpy(&length, bytes, sizeof length);
        npc_reflect_item(form.behavior, field->declaration, &part);
        for (size_t i = 0; i < (size_t)length; i++) {
            npc_reflect_read(form.behavior, part.item, bytes + i * part.size, &value);
            gd_call(made, "append", reflected_to_godot(form, &part, value));
        }
    }
    for (uint32_t i = 0; npc_reflect_at(form.behavior, field->declaration, NPC_ITEM_FIELD, i, &part) == NPC_OK; i++) {
        npc_reflect_read(form.behavior, part.item, bytes, &value);
        gd_set(made, part.name, value_to_godot(form, value));
    }
    return made;
}

gd_ref value_default(value_form form, const npc_item_info *field) {
    return reflected_to_godot(form, field, field->initial);
}

/* ---- From Godot ---- */

static const char *record_from_godot(const npc_behavior *behavior, const npc_item_info *field, gd_ref given,
                                     npc_value *value) {
    npc_item_info each;
    npc_error error;
    gd_ref names = gd_call(given, "keys"), parts = gd_call(given, "values");
    size_t count = gd_size(names);
    npc_named_value *fields = gd_scratch(count * sizeof *fields);
    for (size_t i = 0; i < count; i++) {
        fields[i].name = gd_text(gd_at(names, i));
        if (npc_reflect_find(behavior, field->declaration, NPC_ITEM_FIELD, fields[i].name, &each, &error) != NPC_OK) {
            return gd_format("%s", error.message);
        }
        const char *why = value_from_godot(behavior, &each, gd_at(parts, i), &fields[i].value);
        if (why) {
            return why;
        }
    }
    for (uint32_t i = 0; npc_reflect_at(behavior, field->declaration, NPC_ITEM_FIELD, i, &each) == NPC_OK; i++) {
        if (!each.has_default && !each.optional && !gd_true(gd_call(given, "has", gd_string(each.name)))) {
            return gd_format("'%s' is missing", each.name);
        }
    }
    npc_named_values *record = gd_scratch(sizeof *record);
    *record = (npc_named_values){fields, count};
    *value = npc_value_record(record);
    return NULL;
}

static const char *list_from_godot(const npc_behavior *behavior, const npc_item_info *field, gd_ref given,
                                   npc_value *value) {
    size_t count = gd_size(given);
    if (count > field->capacity) {
        return gd_format("%zu elements do not fit a list[%" PRIu32 "]", count, field->capacity);
    }
    gd_ref array = gd_new(GD(ARRAY), given);
    npc_value *elements = gd_scratch(count * sizeof *elements);
    npc_item_info element;
    npc_reflect_item(behavior, field->declaration, &element);
    for (size_t i = 0; i < count; i++) {
        element.name = gd_format("[%zu]", i);
        const char *why = value_from_godot(behavior, &element, gd_at(array, i), &elements[i]);
        if (why) {
            return why;
        }
    }
    npc_values *list = gd_scratch(sizeof *list);
    *list = (npc_values){elements, count};
    *value = npc_value_list(list);
    return NULL;
}

const char *compound_from_godot(const npc_behavior *behavior, const npc_item_info *field, gd_ref given,
                                npc_value *value) {
    return (field->type == NPC_TYPE_LIST ? list_from_godot : record_from_godot)(behavior, field, given, value);
}

/* ---- For the inspector ---- */

gd_ref value_completed(value_form form, const npc_item_info *field, gd_ref given) {
    npc_item_info part;
    if (gd_type_of(given) == GD(NIL) && !field->optional && field->type != NPC_TYPE_ENTITY) {
        given = gd_new(value_field(form, field).type);
    }
    if (field->type == NPC_TYPE_ENUM && gd_type_of(given) == GD(STRING) && !gd_true(given)) {
        npc_reflect_at(form.behavior, field->declaration, NPC_ITEM_MEMBER, 0, &part);
        return gd_string(part.name);
    }
    if (field->type == NPC_TYPE_LIST && gd_type_of(given) == GD(ARRAY)) {
        gd_ref list = gd_new(GD(ARRAY));
        npc_reflect_item(form.behavior, field->declaration, &part);
        for (size_t i = 0, count = gd_size(given); i < count; i++) {
            gd_call(list, "append", value_completed(form, &part, gd_at(given, i)));
        }
        return list;
    }
    if (field->type == NPC_TYPE_RECORD && gd_type_of(given) == GD(DICTIONARY)) {
        given = gd_call(given, "duplicate");
        for (uint32_t i = 0; npc_reflect_at(form.behavior, field->declaration, NPC_ITEM_FIELD, i, &part) == NPC_OK;
             i++) {
            gd_ref known = gd_call(given, "get", gd_string(part.name), value_default(form, &part));
            gd_set(given, part.name, value_completed(form, &part, known));
        }
    }
    return given;
}
