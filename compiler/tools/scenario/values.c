#include "tools/scenario/values.h"

npc_value value_of_elements(arena *memory, const npc_value *elements, size_t count) {
    npc_values *all = ARENA_NEW(memory, npc_values);
    *all = (npc_values){elements, count};
    return npc_value_list(all);
}

npc_value value_of_fields(arena *memory, const npc_named_value *fields, size_t count) {
    npc_named_values *all = ARENA_NEW(memory, npc_named_values);
    *all = (npc_named_values){fields, count};
    return npc_value_record(all);
}

npc_value value_of_constant(arena *memory, const expr *constant) {
    size_t count = constant->operand_count;
    if (constant->kind == EXPR_LIST) {
        npc_value *elements = arena_alloc(memory, count + 1, sizeof *elements);
        for (size_t i = 0; i < count; i++) {
            elements[i] = value_of_constant(memory, constant->operands[i]);
        }
        return value_of_elements(memory, elements, count);
    }
    if (constant->kind == EXPR_RECORD) {
        npc_named_value *fields = arena_alloc(memory, count, sizeof *fields);
        for (size_t i = 0; i < count; i++) {
            fields[i].name = constant->type.record->fields.items[i]->is.name;
            fields[i].value = value_of_constant(memory, constant->operands[i]);
        }
        return value_of_fields(memory, fields, count);
    }
    return constant->value;
}

npc_value value_kept(arena *memory, npc_value value) {
    size_t count = npc_value_count(value);
    if (value.type == NPC_TYPE_LIST) {
        npc_value *elements = arena_alloc(memory, count + 1, sizeof *elements);
        for (size_t i = 0; i < count; i++) {
            elements[i] = value_kept(memory, npc_value_item(value, i, NULL));
        }
        return value_of_elements(memory, elements, count);
    }
    if (value.type == NPC_TYPE_RECORD) {
        npc_named_value *fields = arena_alloc(memory, count + 1, sizeof *fields);
        for (size_t i = 0; i < count; i++) {
            fields[i].value = value_kept(memory, npc_value_item(value, i, &fields[i].name));
        }
        return value_of_fields(memory, fields, count);
    }
    if (value.type == NPC_TYPE_STRING) {
        value.as.string = arena_copy(memory, value.as.string, strlen(value.as.string));
    }
    return value;
}

bool values_match(npc_value one, npc_value other) {
    size_t count = npc_value_count(one);
    if (one.type != other.type || count != npc_value_count(other)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!values_match(npc_value_item(one, i, NULL), npc_value_item(other, i, NULL))) {
            return false;
        }
    }
    if (one.type == NPC_TYPE_RECORD || one.type == NPC_TYPE_LIST) {
        return true;
    }
    return npc_apply(NPC_OP_EQUAL, (npc_value[]){one, other}).as.boolean;
}
