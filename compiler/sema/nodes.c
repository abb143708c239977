/* Makes the nodes of expressions: folds constants, and keeps each tree within the limits. */
#include "sema/checker.h"

expr *new_expr(const site *here, expr_kind kind, type of, span written) {
    expr *made = ARENA_NEW(here->check->memory, expr);
    made->kind = kind;
    made->type = of;
    made->at = span_in(here->scope, written);
    made->depth = 1;
    made->cost = 1;
    return made;
}

expr *new_constant(const site *here, npc_value value, span written) {
    expr *made = new_expr(here, EXPR_CONST, plain_type(value.type), written);
    made->value = value;
    if (value.type == NPC_TYPE_STRING) {
        made->type.size = (uint32_t)strlen(value.as.string);
    }
    return made;
}

const expr *new_none(const site *here, type of, span written) {
    return convert_value(here, new_constant(here, npc_value_none(), written), of, "this");
}

bool is_simple_key(const field *key) {
    return !key->group && key->type.base != NPC_TYPE_RECORD && key->type.base != NPC_TYPE_LIST;
}

static const expr *read_key(const site *here, const field *key, span written) {
    expr *made = new_expr(here, key->group ? EXPR_SHARED : EXPR_KEY, key->type, written);
    made->field = key;
    return made;
}

/* What is known of it at build time is a constant. */
static const expr *read_initial_value(const site *here, const field *key, span written) {
    const expr *assigned = map_get(here->initial_values, key->is.name);
    const expr *value = assigned ? assigned : key->initial;
    if (!value && !key->type.optional) {
        return NULL;
    }
    if (value && value->kind != EXPR_CONST) {
        return read_key(here, key, written);
    }
    expr *made = new_expr(here, EXPR_CONST, key->type, written);
    made->value = value ? value->value : (npc_value){.type = NPC_TYPE_NONE};
    return made;
}

const expr *new_key_read(const site *here, const field *key, span written) {
    if (!key || key->type.base == NPC_TYPE_NONE) {
        return NULL;
    }
    return here->initial_values && is_simple_key(key) ? read_initial_value(here, key, written)
                                                      : read_key(here, key, written);
}

expr *new_node(const site *here, expr_kind kind, type of, span written, const expr *const *operands, size_t count) {
    expr *made = new_expr(here, kind, of, written);
    made->operands = arena_alloc(here->check->memory, count, sizeof(const expr *));
    made->operand_count = count;
    made->rolls = kind == EXPR_RANDOM;
    made->asks = kind == EXPR_QUERY;
    for (size_t i = 0; i < count; i++) {
        const expr *operand = operands[i];
        if (!operand) {
            return NULL;
        }
        made->operands[i] = operand;
        made->depth = operand->depth < made->depth ? made->depth : operand->depth + 1;
        made->cost += operand->cost;
        made->rolls |= operand->rolls;
        made->asks |= operand->asks;
        made->search_depth = operand->search_depth > made->search_depth ? operand->search_depth : made->search_depth;
    }
    if (made->depth > NPC_MAX_EXPRESSION_DEPTH) {
        SITE_ERROR(here, written, "limit", "with its conditions and arguments written out, this is more than %u deep",
                   NPC_MAX_EXPRESSION_DEPTH);
        return NULL;
    }
    if (made->cost > NPC_MAX_EXPRESSION_COST) {
        SITE_ERROR(here, written, "limit", "with its conditions and arguments written out, this has more than %u parts",
                   NPC_MAX_EXPRESSION_COST);
        return NULL;
    }
    return made;
}

bool constants_are_equal(const expr *one, const expr *other) {
    if (one->kind == EXPR_CONST && other->kind == EXPR_CONST) {
        npc_value values[3] = {one->value, other->value, npc_value_none()};
        return npc_apply(NPC_OP_EQUAL, values).as.boolean;
    }
    bool equal = one->kind == other->kind;
    for (size_t i = 0; equal && i < one->operand_count; i++) {
        equal = constants_are_equal(one->operands[i], other->operands[i]);
    }
    return equal;
}

static const expr *fold_on_records(const site *here, npc_op op, span written, const expr *const *operands) {
    if (op == NPC_OP_SELECT) {
        bool holds = operands[0]->value.type == NPC_TYPE_BOOL && operands[0]->value.as.boolean;
        return mention_value(here, operands[holds ? 1 : 2], written);
    }
    return new_constant(here, npc_value_bool(constants_are_equal(operands[0], operands[1]) == (op == NPC_OP_EQUAL)),
                        written);
}

const expr *new_operation(const site *here, npc_op op, type of, span written, const expr *const *operands) {
    npc_value values[3] = {npc_value_none(), npc_value_none(), npc_value_none()};
    size_t count = npc_op_arity(op);
    bool constant = true;
    for (size_t i = 0; i < count; i++) {
        if (!operands[i]) {
            return NULL;
        }
        constant &= is_constant(operands[i]);
        values[i] = operands[i]->value;
    }
    if (constant && operands[count - 1]->type.base == NPC_TYPE_RECORD) {
        return fold_on_records(here, op, written, operands);
    }
    if (constant) {
        expr *folded = new_constant(here, npc_apply(op, values), written);
        folded->type.base = of.base;
        folded->type.enumeration = of.enumeration;
        return folded;
    }
    expr *made = new_node(here, EXPR_APPLY, of, written, operands, count);
    if (made) {
        made->op = op;
    }
    return made;
}

/* Each mention of `random` rolls for itself, so the way down to one is never shared. */
static expr *copy_rolls(const site *here, const expr *value) {
    expr *copy = ARENA_NEW(here->check->memory, expr);
    *copy = *value;
    if (value->rolls && spend_expansion(here->check, here->scope, 1)) {
        copy->operands = arena_alloc(here->check->memory, value->operand_count, sizeof(const expr *));
        for (size_t i = 0; i < value->operand_count; i++) {
            const expr *operand = value->operands[i];
            copy->operands[i] = operand->rolls ? copy_rolls(here, operand) : operand;
        }
        if (value->search) {
            search *own = ARENA_NEW(here->check->memory, search);
            *own = *value->search;
            own->list = copy->operands[0];
            copy->search = own;
        }
    }
    return copy;
}

const expr *mention_value(const site *here, const expr *value, span written) {
    if (!value) {
        return NULL;
    }
    expr *copy = copy_rolls(here, value);
    copy->at = span_in(here->scope, written);
    return copy;
}
