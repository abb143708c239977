#include "tools/explorer/values.h"

#include "tools/scenario/trace_text.h"

#include <math.h>

npc_value value_of_list(arena *memory, const npc_value *items, size_t count) {
    npc_values *elements = ARENA_NEW(memory, npc_values);
    *elements = (npc_values){items, count};
    return npc_value_list(elements);
}

static npc_value record_with(arena *memory, const npc_named_value *items, size_t count) {
    npc_named_values *fields = ARENA_NEW(memory, npc_named_values);
    *fields = (npc_named_values){items, count};
    return npc_value_record(fields);
}

npc_value value_of_record(arena *memory, const record_decl *record, const npc_value *items) {
    npc_named_value *named = arena_alloc(memory, record->fields.count, sizeof *named);
    for (size_t i = 0; i < record->fields.count; i++) {
        named[i] = (npc_named_value){record->fields.items[i]->is.name, items[i]};
    }
    return record_with(memory, named, record->fields.count);
}

static bool is_compound(npc_value value) {
    return value.type == NPC_TYPE_RECORD || value.type == NPC_TYPE_LIST;
}

/* A copy of the compound in which the number `index`, if it has that many, is `amount`. */
static npc_value rebuild(arena *memory, npc_value compound, size_t index, double amount) {
    size_t count = npc_value_count(compound);
    bool is_list = compound.type == NPC_TYPE_LIST;
    npc_value *items = is_list ? arena_alloc(memory, count, sizeof *items) : NULL;
    npc_named_value *named = is_list ? NULL : arena_alloc(memory, count, sizeof *named);
    for (size_t i = 0; i < count; i++) {
        const char *name = NULL;
        npc_value item = npc_value_item(compound, i, &name);
        size_t numbers = value_number_count(item);
        item = index < numbers ? value_with_number(memory, item, index, amount) : value_copy(memory, item);
        index = index < numbers ? SIZE_MAX : index - numbers;
        if (is_list) {
            items[i] = item;
        } else {
            named[i] = (npc_named_value){name, item};
        }
    }
    return is_list ? value_of_list(memory, items, count) : record_with(memory, named, count);
}

npc_value value_copy(arena *memory, npc_value value) {
    return is_compound(value) ? rebuild(memory, value, SIZE_MAX, 0) : value;
}

npc_value value_zero_of(arena *memory, type of) {
    if (of.optional) {
        return npc_value_none();
    }
    switch (of.base) {
    case NPC_TYPE_STRING:
        return npc_value_string("");
    case NPC_TYPE_ENUM:
        return npc_value_member(of.enumeration->members.items[0].name, 0);
    case NPC_TYPE_LIST:
        return value_of_list(memory, NULL, 0);
    case NPC_TYPE_RECORD: {
        npc_value *items = arena_alloc(memory, of.record->fields.count, sizeof *items);
        for (size_t i = 0; i < of.record->fields.count; i++) {
            items[i] = value_zero_of(memory, of.record->fields.items[i]->type);
        }
        return value_of_record(memory, of.record, items);
    }
    default:
        return npc_value_zero(of.base);
    }
}

bool value_equals(npc_value a, npc_value b) {
    if (!is_compound(a) && !is_compound(b)) {
        return npc_apply(NPC_OP_EQUAL, (npc_value[]){a, b}).as.boolean;
    }
    bool equal = a.type == b.type && npc_value_count(a) == npc_value_count(b);
    for (size_t i = 0; equal && i < npc_value_count(a); i++) {
        equal = value_equals(npc_value_item(a, i, NULL), npc_value_item(b, i, NULL));
    }
    return equal;
}

bool value_fits(npc_value value, type of) {
    switch (value.type) {
    case NPC_TYPE_NONE:
        return of.optional;
    case NPC_TYPE_STRING:
        return of.base == NPC_TYPE_STRING && strlen(value.as.string) <= of.size;
    case NPC_TYPE_ENUM:
        return of.base == NPC_TYPE_ENUM && (size_t)value.as.member.index < of.enumeration->members.count &&
               strcmp(of.enumeration->members.items[value.as.member.index].name, value.as.member.name) == 0;
    case NPC_TYPE_ENTITY:
        return of.base == NPC_TYPE_ENTITY && value.as.entity <= INT32_MAX;
    default:
        return value.type == of.base;
    }
}

/* ---- Numbers ---- */

size_t value_number_count(npc_value value) {
    size_t count = 0;
    switch (value.type) {
    case NPC_TYPE_INT:
    case NPC_TYPE_FLOAT:
    case NPC_TYPE_DURATION:
    case NPC_TYPE_ENTITY:
        return 1;
    case NPC_TYPE_VEC3:
        return 3;
    default:
        for (size_t i = 0; i < npc_value_count(value); i++) {
            count += value_number_count(npc_value_item(value, i, NULL));
        }
        return count;
    }
}

static float *coordinate(npc_vec3 *point, size_t index) {
    return index == 0 ? &point->x : index == 1 ? &point->y : &point->z;
}

value_number value_number_at(npc_value value, size_t index) {
    switch (value.type) {
    case NPC_TYPE_INT:
        return (value_number){value.as.integer, value.type};
    case NPC_TYPE_FLOAT:
        return (value_number){value.as.real, value.type};
    case NPC_TYPE_DURATION:
        return (value_number){(double)value.as.duration, value.type};
    case NPC_TYPE_ENTITY:
        return (value_number){(double)value.as.entity, value.type};
    case NPC_TYPE_VEC3:
        return (value_number){*coordinate(&value.as.vec3, index), NPC_TYPE_FLOAT};
    default:
        for (size_t i = 0; i < npc_value_count(value); i++) {
            npc_value item = npc_value_item(value, i, NULL);
            if (index < value_number_count(item)) {
                return value_number_at(item, index);
            }
            index -= value_number_count(item);
        }
        return (value_number){0, NPC_TYPE_NONE};
    }
}

static double within(double amount, double low, double high) {
    return amount > high ? high : amount >= low ? amount : low;
}

npc_value value_of_number(npc_type base, double amount) {
    switch (base) {
    case NPC_TYPE_INT:
        return npc_value_int((int32_t)round(within(amount, -INT32_MAX, INT32_MAX)));
    case NPC_TYPE_DURATION:
        return npc_value_duration((npc_duration)round(within(amount, -4e18, 4e18)));
    case NPC_TYPE_ENTITY:
        return npc_value_entity((npc_entity)round(within(amount, 0, INT32_MAX)));
    default:
        /* Nor is there a -0 in a test. */
        return npc_value_float(fabs(amount) < 1e-30 ? 0 : (float)within(amount, -3e38, 3e38));
    }
}

npc_value value_with_number(arena *memory, npc_value value, size_t index, double amount) {
    if (is_compound(value)) {
        return rebuild(memory, value, index, amount);
    }
    if (value.type == NPC_TYPE_VEC3) {
        *coordinate(&value.as.vec3, index) = value_of_number(NPC_TYPE_FLOAT, amount).as.real;
        return value;
    }
    return value_of_number(value.type, amount);
}

void value_spell(npc_value value, type of, text *out) {
    if (!is_compound(value)) {
        text_format(out, "%s%s", value.type == NPC_TYPE_ENUM ? of.enumeration->is.name : "",
                    value.type == NPC_TYPE_ENUM ? "." : "");
        trace_text_value(value, out);
        return;
    }
    bool is_list = value.type == NPC_TYPE_LIST;
    text_format(out, "%s%s", is_list ? "" : of.record->is.name, is_list ? "[" : "(");
    for (size_t i = 0; i < npc_value_count(value); i++) {
        const field *member = is_list ? NULL : of.record->fields.items[i];
        text_format(out, "%s%s%s", i > 0 ? ", " : "", member ? member->is.name : "", member ? ": " : "");
        value_spell(npc_value_item(value, i, NULL), member ? member->type : *of.element, out);
    }
    text_add(out, is_list ? "]" : ")");
}
