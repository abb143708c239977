#include "tools/explorer/assumed.h"

typedef struct judgement {
    const known_values *known;
    bool unsure; /* it has met what only the runtime can tell */
} judgement;

static npc_value evaluate(judgement *judge, const expr *value);

static npc_value unknown(judgement *judge) {
    judge->unsure = true;
    return npc_value_none();
}

static npc_value payload_field(judgement *judge, const field *wanted) {
    const known_values *known = judge->known;
    for (size_t i = 0; known->fields && i < known->fields->count; i++) {
        if (!wanted || known->fields->items[i] == wanted) {
            return known->values[i];
        }
    }
    return unknown(judge);
}

static npc_value compound(judgement *judge, const expr *value) {
    arena *memory = judge->known->memory;
    bool is_list = value->kind == EXPR_LIST;
    npc_value *items = arena_alloc(memory, value->operand_count, sizeof *items);
    for (size_t i = 0; i < value->operand_count; i++) {
        items[i] = evaluate(judge, value->operands[i]);
        if (items[i].type == NPC_TYPE_NONE && (is_list || !value->type.record->fields.items[i]->type.optional)) {
            return items[i];
        }
    }
    return is_list ? value_of_list(memory, items, value->operand_count)
                   : value_of_record(memory, value->type.record, items);
}

static npc_value apply(judgement *judge, const expr *value) {
    npc_value operands[3] = {0};
    for (size_t i = 0; i < value->operand_count; i++) {
        operands[i] = evaluate(judge, value->operands[i]);
    }
    if (value->op == NPC_OP_EQUAL || value->op == NPC_OP_NOT_EQUAL) {
        return npc_value_bool(value_equals(operands[0], operands[1]) == (value->op == NPC_OP_EQUAL));
    }
    return npc_apply(value->op, operands);
}

static npc_value evaluate(judgement *judge, const expr *value) {
    const known_values *known = judge->known;
    npc_value found = npc_value_none();
    switch (value->kind) {
    case EXPR_CONST:
        return value->value;
    case EXPR_IT:
        return payload_field(judge, value->field);
    case EXPR_ANSWER:
        return payload_field(judge, NULL);
    case EXPR_KEY:
    case EXPR_SHARED:
        return known->read_key && known->read_key(known->user, value->field, &found) ? found : unknown(judge);
    case EXPR_APPLY:
        return apply(judge, value);
    case EXPR_CONDITION:
        return evaluate(judge, value->operands[0]);
    case EXPR_RECORD:
    case EXPR_LIST:
        return compound(judge, value);
    case EXPR_FIELD:
        return npc_value_field(evaluate(judge, value->operands[0]), value->field->is.name);
    case EXPR_LENGTH:
        found = evaluate(judge, value->operands[0]);
        return found.type == NPC_TYPE_LIST ? npc_value_int((int32_t)npc_value_count(found)) : found;
    default:
        return unknown(judge);
    }
}

static size_t count_broken(const expr *condition, const known_values *known) {
    if (condition->kind == EXPR_APPLY && condition->op == NPC_OP_AND) {
        return count_broken(condition->operands[0], known) + count_broken(condition->operands[1], known);
    }
    judgement judge = {known, false};
    npc_value holds = evaluate(&judge, condition);
    return !judge.unsure && !(holds.type == NPC_TYPE_BOOL && holds.as.boolean);
}

size_t assumptions_broken(const expr_list *conditions, const known_values *known) {
    size_t broken = 0;
    for (size_t i = 0; i < conditions->count; i++) {
        broken += count_broken(conditions->items[i], known);
    }
    return broken;
}

npc_value assumed_default(arena *memory, const field *key) {
    known_values nothing = {.memory = memory};
    return key->initial ? evaluate(&(judgement){&nothing, false}, key->initial) : value_zero_of(memory, key->type);
}
