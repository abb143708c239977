/* The types of the operators. */
#include "sema/draft.h"

static const struct {
    const char *spelling;
    npc_op op;
} operators[] = {
    [AST_NOT] = {"!", NPC_OP_NOT},
    [AST_NEGATE] = {"-", NPC_OP_NEGATE},
    [AST_MULTIPLY] = {"*", NPC_OP_MULTIPLY},
    [AST_DIVIDE] = {"/", NPC_OP_DIVIDE},
    [AST_REMAINDER] = {"%", NPC_OP_REMAINDER},
    [AST_ADD] = {"+", NPC_OP_ADD},
    [AST_SUBTRACT] = {"-", NPC_OP_SUBTRACT},
    [AST_LESS] = {"<", NPC_OP_LESS},
    [AST_LESS_EQUAL] = {"<=", NPC_OP_LESS_EQUAL},
    [AST_GREATER] = {">", NPC_OP_GREATER},
    [AST_GREATER_EQUAL] = {">=", NPC_OP_GREATER_EQUAL},
    [AST_EQUAL] = {"==", NPC_OP_EQUAL},
    [AST_NOT_EQUAL] = {"!=", NPC_OP_NOT_EQUAL},
    [AST_AND] = {"&&", NPC_OP_AND},
    [AST_OR] = {"||", NPC_OP_OR},
};

/* The literal `none` passes for any type. */
static bool is_number(npc_type base) {
    return base == NPC_TYPE_INT || base == NPC_TYPE_FLOAT || base == NPC_TYPE_NONE;
}

static bool is_scalable(npc_type base) {
    return base == NPC_TYPE_DURATION || base == NPC_TYPE_VEC3;
}

bool unify_values(const site *here, const expr **values, size_t count, type *common) {
    *common = (type){.base = NPC_TYPE_NONE};
    for (size_t i = 0; i < count; i++) {
        type next = values[i]->type;
        if (next.base == NPC_TYPE_LIST) {
            return false;
        }
        if (common->base == NPC_TYPE_NONE || (common->base == NPC_TYPE_INT && next.base == NPC_TYPE_FLOAT)) {
            common->base = next.base;
            common->enumeration = next.enumeration;
            common->record = next.record;
        }
        bool same = is_same_type(next, *common);
        if (!same && next.base != NPC_TYPE_NONE && !(is_number(next.base) && is_number(common->base))) {
            return false;
        }
        common->optional |= next.optional;
        common->size = next.size > common->size ? next.size : common->size;
    }
    for (size_t i = 0; i < count && common->base != NPC_TYPE_NONE; i++) {
        values[i] = convert_value(here, values[i], *common, "this");
    }
    return true;
}

static const expr *check_operand_of_logic(const site *here, const ast_expr *written, ast_operator op) {
    const char *what = op == AST_NOT ? "what `!` negates" : op == AST_AND ? "each side of `&&`" : "each side of `||`";
    return check_value(here, written, plain_type(NPC_TYPE_BOOL), what);
}

const expr *check_unary(const site *here, const ast_expr *written) {
    const ast_expr *inner = written->operands[0];
    if (written->op == AST_NOT) {
        const expr *operand = check_operand_of_logic(here, inner, AST_NOT);
        return new_operation(here, NPC_OP_NOT, plain_type(NPC_TYPE_BOOL), written->at, &operand);
    }
    if (inner->kind == AST_EXPR_INT && !inner->too_large && inner->integer == (uint64_t)INT32_MAX + 1) {
        return new_constant(here, npc_value_int(INT32_MIN), written->at);
    }
    const expr *operand = check_expr(here, inner);
    if (!operand) {
        return NULL;
    }
    if (!is_number(operand->type.base) && !is_scalable(operand->type.base)) {
        SITE_ERROR(here, written->at, "type-mismatch", "`-` does not work on `%s`", spell_type(here, operand->type));
        return NULL;
    }
    return new_operation(here, NPC_OP_NEGATE, operand->type, written->at, &operand);
}

/* Whether finite operands may have no finite answer. Ints and durations saturate. */
static bool may_give_none(ast_operator op, npc_type result, const expr *right) {
    if (result == NPC_TYPE_FLOAT || result == NPC_TYPE_VEC3) {
        return true;
    }
    bool safe_divisor = right && right->value.type == NPC_TYPE_INT && right->value.as.integer != 0;
    return (op == AST_DIVIDE || op == AST_REMAINDER) && !safe_divisor;
}

/* Puts the operands as npc_apply wants them. False if the operator does not take their types. */
static bool type_arithmetic(const site *here, ast_operator op, const expr **operands, type *result) {
    if (op == AST_MULTIPLY && is_scalable(operands[1]->type.base)) {
        const expr *number = operands[0];
        operands[0] = operands[1];
        operands[1] = number;
    }
    type left = operands[0]->type;
    type right = operands[1]->type;
    bool scales = op == AST_MULTIPLY || op == AST_DIVIDE;
    if (scales && is_scalable(left.base) && is_number(right.base)) {
        if (left.base == NPC_TYPE_VEC3 || right.base == NPC_TYPE_NONE) {
            operands[1] = convert_value(here, operands[1], plain_type(NPC_TYPE_FLOAT), "a factor");
        }
        *result = (type){.base = left.base, .optional = left.optional || right.optional};
        return true;
    }
    if (!unify_values(here, operands, 2, result)) {
        return false;
    }
    if (op == AST_DIVIDE && result->base == NPC_TYPE_DURATION) {
        result->base = NPC_TYPE_FLOAT;
    }
    return is_number(result->base) || ((op == AST_ADD || op == AST_SUBTRACT) && is_scalable(result->base)) ||
           (op == AST_REMAINDER && result->base == NPC_TYPE_DURATION);
}

static bool type_comparison(const site *here, ast_operator op, const expr **operands, type *result) {
    type common;
    *result = plain_type(NPC_TYPE_BOOL);
    return unify_values(here, operands, 2, &common) &&
           (op >= AST_EQUAL || is_number(common.base) || common.base == NPC_TYPE_DURATION);
}

static void suggest_unchained(const site *here, diagnostic *error, const expr *comparison) {
    if (comparison->kind == EXPR_APPLY && comparison->operand_count == 2 &&
        comparison->operands[1]->at.file == comparison->at.file) {
        span middle = comparison->operands[1]->at;
        SITE_QUICK_FIX(here, error, span_after(comparison->at), " && %.*s", (int)middle.length,
                       middle.file->text + middle.offset);
    }
}

static void report_operands(const site *here, ast_operator op, const expr *const *operands, span written) {
    type left = operands[0]->type;
    type right = operands[1]->type;
    diagnostic *error = SITE_ERROR(here, written, "type-mismatch", "`%s` does not work on `%s` and `%s`",
                                   operators[op].spelling, spell_type(here, left), spell_type(here, right));
    bool has_duration = left.base == NPC_TYPE_DURATION || right.base == NPC_TYPE_DURATION;
    bool has_number = is_number(left.base) || is_number(right.base);
    bool orders = op >= AST_LESS && op <= AST_GREATER_EQUAL;
    if (left.base == NPC_TYPE_LIST || right.base == NPC_TYPE_LIST) {
        SITE_FIX(here, error, "no operator takes a list: use its `length`, its elements, `contains` or `push`");
    } else if (has_duration && has_number && op >= AST_ADD) {
        SITE_FIX(here, error, "give the number a unit, as in `2s`, or multiply it by `1s`");
        span number = operands[is_number(left.base) ? 0 : 1]->at;
        bool literal = strspn(number.file->text + number.offset, "0123456789.") == number.length;
        SITE_WRAP(here, error, number, "", literal ? "s" : " * 1s");
    } else if (orders && left.base == NPC_TYPE_BOOL && is_number(right.base)) {
        SITE_FIX(here, error, "comparisons do not chain: write `a < b && b < c`");
        suggest_unchained(here, error, operands[0]);
    } else if (orders && left.base == right.base) {
        SITE_FIX(here, error, "only numbers and durations have an order; these have `==` and `!=`");
    } else if (op >= AST_EQUAL && left.base == NPC_TYPE_ENTITY && right.base == NPC_TYPE_INT) {
        SITE_FIX(here, error, "compare it with `none`, or with `entity(N)`");
        SITE_WRAP(here, error, operands[1]->at, "entity(", ")");
        SITE_QUICK_FIX(here, error, operands[1]->at, "none");
    }
}

const expr *combine_values(const site *here, ast_operator op, const expr *left, const expr *right, span written) {
    if (!left || !right) {
        return NULL;
    }
    const expr *operands[2] = {left, right};
    type result;
    bool arithmetic = op < AST_LESS;
    if (!(arithmetic ? type_arithmetic : type_comparison)(here, op, operands, &result)) {
        report_operands(here, op, (const expr *[]){left, right}, written);
        return NULL;
    }
    result.optional |= arithmetic && may_give_none(op, result.base, operands[1]);
    return new_operation(here, operators[op].op, result, written, operands);
}

static const expr *compare_memory_with_none(const site *here, const ast_expr *written, const ast_expr *call) {
    const signal_decl *sense = check_strongest_sense(here, call);
    if (!sense) {
        return NULL;
    }
    expr *remembers = new_expr(here, EXPR_REMEMBERS, plain_type(NPC_TYPE_BOOL), written->at);
    remembers->signal = sense;
    const expr *operand = remembers;
    return written->op == AST_EQUAL ? new_operation(here, NPC_OP_NOT, operand->type, written->at, &operand) : operand;
}

const expr *check_binary(const site *here, const ast_expr *written) {
    const ast_expr *const *sides = written->operands;
    const expr *operands[2];
    if (written->op == AST_AND || written->op == AST_OR) {
        operands[0] = check_operand_of_logic(here, sides[0], written->op);
        operands[1] = check_operand_of_logic(here, sides[1], written->op);
        return new_operation(here, operators[written->op].op, plain_type(NPC_TYPE_BOOL), written->at, operands);
    }
    for (size_t i = 0; i < 2 && written->op >= AST_EQUAL; i++) {
        if (sides[1 - i]->kind != AST_EXPR_NONE) {
            continue;
        }
        if (is_call_of(here, sides[i], "strongest")) {
            return compare_memory_with_none(here, written, sides[i]);
        }
        const signal_decl *sense = sense_of_search(here, sides[i]);
        if (sense) {
            const expr *subject = check_search(here, sides[i], sense->payload.items[0]);
            return combine_values(here, written->op, subject, check_expr(here, sides[1 - i]), written->at);
        }
    }
    operands[0] = check_expr(here, sides[0]);
    if (operands[0]) {
        offer_members_of(here, sides[1], operands[0]->type);
    }
    operands[1] = check_expr(here, sides[1]);
    return combine_values(here, written->op, operands[0], operands[1], written->at);
}

const expr *check_choice(const site *here, const ast_expr *written) {
    const expr *operands[3];
    operands[0] = check_value(here, written->operands[0], plain_type(NPC_TYPE_BOOL), "a condition");
    operands[1] = check_expr(here, written->operands[1]);
    operands[2] = check_expr(here, written->operands[2]);
    if (!operands[1] || !operands[2]) {
        return NULL;
    }
    if (operands[1]->type.base == NPC_TYPE_LIST || operands[2]->type.base == NPC_TYPE_LIST) {
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "`?:` does not work on lists");
        SITE_FIX(here, error, "write an `if` with a statement in each branch");
        return NULL;
    }
    type result;
    if (!unify_values(here, operands + 1, 2, &result)) {
        SITE_ERROR(here, written->at, "type-mismatch", "the two sides of `:` must have one type, not `%s` and `%s`",
                   spell_type(here, operands[1]->type), spell_type(here, operands[2]->type));
        return NULL;
    }
    return new_operation(here, NPC_OP_SELECT, result, written->at, operands);
}
