/* Arithmetic on ranges. The ends go through the runtime's npc_apply, so rounding and saturation are its own. */
#include "analysis/logic.h"

enum { LARGEST_FLOAT = 0x7f7fffff };

static const range nothing = {1, 0, false};

range range_of_type(npc_type base) {
    switch (base) {
    case NPC_TYPE_NONE:
        return (range){1, 0, true};
    case NPC_TYPE_BOOL:
        return (range){0, 1, false};
    case NPC_TYPE_INT:
        return (range){INT32_MIN, INT32_MAX, false};
    case NPC_TYPE_FLOAT:
        return (range){-LARGEST_FLOAT, LARGEST_FLOAT, false};
    default:
        return (range){INT64_MIN, INT64_MAX, false};
    }
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static bool has_numbers(range of) {
    return of.low <= of.high;
}

range range_meet(range a, range b) {
    return (range){greater(a.low, b.low), lesser(a.high, b.high), a.none && b.none};
}

static range join(range a, range b) {
    range both = has_numbers(a) ? a : b;
    if (has_numbers(a) && has_numbers(b)) {
        both = (range){lesser(a.low, b.low), greater(a.high, b.high), false};
    }
    both.none = a.none || b.none;
    return both;
}

bool range_is_empty(range of) {
    return !has_numbers(of) && !of.none;
}

bool range_is_single(range of) {
    return of.none ? !has_numbers(of) : of.low == of.high;
}

int64_t ordinal_of(npc_value value) {
    uint32_t bits = 0;
    switch (value.type) {
    case NPC_TYPE_BOOL:
        return value.as.boolean;
    case NPC_TYPE_INT:
        return value.as.integer;
    case NPC_TYPE_FLOAT:
        memcpy(&bits, &value.as.real, sizeof bits);
        return bits >> 31 ? -(int64_t)(bits & INT32_MAX) : (int64_t)bits;
    case NPC_TYPE_DURATION:
        return value.as.duration;
    case NPC_TYPE_ENTITY:
        return (int64_t)value.as.entity;
    default:
        return value.as.member.index;
    }
}

static npc_value value_of(npc_type base, int64_t ordinal) {
    if (base == NPC_TYPE_FLOAT) {
        uint32_t bits = ordinal < 0 ? (uint32_t)-ordinal | 0x80000000U : (uint32_t)ordinal;
        float real = 0;
        memcpy(&real, &bits, sizeof real);
        return npc_value_float(real);
    }
    return base == NPC_TYPE_INT ? npc_value_int((int32_t)ordinal) : npc_value_duration(ordinal);
}

static range anything(npc_type base) {
    range all = range_of_type(base);
    all.none = true;
    return all;
}

/* Near a corner that has no finite answer, the answers are the largest of its sign. */
static range overflow(const shape *is, const int64_t *corner) {
    if (is->type != NPC_TYPE_FLOAT) {
        return anything(is->type);
    }
    bool scales = is->op == NPC_OP_MULTIPLY || is->op == NPC_OP_DIVIDE;
    bool negative = (corner[0] < 0) != (scales && corner[1] < 0);
    int64_t end = negative ? -LARGEST_FLOAT : LARGEST_FLOAT;
    return (range){end, end, true};
}

/* For an operation that only rises or only falls with each operand, the extremes lie at the corners. */
static range at_corners(const shape *is, const range *operands, bool single) {
    uint32_t arity = npc_op_arity(is->op);
    range result = nothing;
    for (uint32_t which = 0; which < (single ? 1U : 1U << arity); which++) {
        int64_t corner[3] = {0};
        npc_value values[3] = {0};
        for (uint32_t i = 0; i < arity; i++) {
            corner[i] = (which >> i) & 1U ? operands[i].high : operands[i].low;
            values[i] = value_of(is->operands[i]->is.type, corner[i]);
        }
        npc_value answer = npc_apply(is->op, values);
        if (answer.type != NPC_TYPE_NONE) {
            result = join(result, (range){ordinal_of(answer), ordinal_of(answer), false});
        } else {
            result = join(result, single ? range_of_type(NPC_TYPE_NONE) : overflow(is, corner));
        }
    }
    return result;
}

static bool has_zero(range of) {
    return of.low <= 0 && of.high >= 0;
}

static range remainder_of(const shape *is, range dividend, range divisor) {
    if (divisor.low <= 0) {
        return anything(is->type);
    }
    return (range){dividend.low >= 0 ? 0 : 1 - divisor.high, divisor.high - 1, false};
}

static range of_numbers(const shape *is, const range *operands, bool single) {
    if (single) {
        return at_corners(is, operands, true);
    }
    if (is->op == NPC_OP_REMAINDER) {
        return remainder_of(is, operands[0], operands[1]);
    }
    if (is->op == NPC_OP_DIVIDE && has_zero(operands[1])) {
        return anything(is->type);
    }
    range result = at_corners(is, operands, false);
    if (is->op == NPC_OP_ABS && has_zero(operands[0])) {
        result.low = 0;
    }
    return result;
}

static range of_arithmetic(const shape *is, const range *operands) {
    bool none = false;
    bool numbers = true;
    bool single = true;
    for (uint32_t i = 0; i < npc_op_arity(is->op); i++) {
        none = none || operands[i].none;
        numbers = numbers && has_numbers(operands[i]);
        single = single && operands[i].low == operands[i].high;
    }
    range result = numbers ? of_numbers(is, operands, single) : nothing;
    result.none = result.none || none;
    return result;
}

static range of_order(range a, range b) {
    range result = nothing;
    if (has_numbers(a) && has_numbers(b)) {
        result.low = a.low < b.high ? -1 : a.low > b.high;
        result.high = a.high < b.low ? -1 : a.high > b.low;
    }
    result.none = a.none || b.none;
    return result;
}

static range of_within(range value, range bounds) {
    bool can = has_numbers(range_meet(value, bounds));
    bool must = can && !value.none && value.low >= bounds.low && value.high <= bounds.high;
    return (range){must, can, false};
}

range range_of_shape(const shape *is, const range *operands) {
    switch (is->kind) {
    case TERM_APPLY:
        return of_arithmetic(is, operands);
    case TERM_ORDER:
        return of_order(operands[0], operands[1]);
    case TERM_SELECT:
        return join(operands[0].high ? operands[1] : nothing, operands[0].low ? nothing : operands[2]);
    case TERM_WITHIN:
        return of_within(operands[0], is->bounds);
    case TERM_NOT:
        return (range){!operands[0].high, !operands[0].low, false};
    case TERM_AND:
        return (range){operands[0].low && operands[1].low, operands[0].high && operands[1].high, false};
    case TERM_OR:
        return (range){operands[0].low || operands[1].low, operands[0].high || operands[1].high, false};
    default:
        return is->bounds;
    }
}
