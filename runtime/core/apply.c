/* The language's operators and functions, with the same bits on every platform. */
#include <npc/tables.h>

#include <math.h>

static npc_value apply_int(int64_t wide) {
    return npc_value_int(wide > INT32_MAX ? INT32_MAX : wide < INT32_MIN ? INT32_MIN : (int32_t)wide);
}

static npc_value apply_float(float real) {
    return isfinite(real) ? npc_value_float(real) : npc_value_none();
}

static npc_value apply_vec3(float x, float y, float z) {
    npc_vec3 vec3 = {x, y, z};
    return isfinite(x) && isfinite(y) && isfinite(z) ? npc_value_vec3(vec3) : npc_value_none();
}

static npc_value rounded_duration(double nanoseconds) {
    if (!isfinite(nanoseconds)) {
        return npc_value_none();
    }
    if (fabs(nanoseconds) >= 9223372036854775808.0) {
        return npc_value_duration(nanoseconds > 0 ? INT64_MAX : INT64_MIN);
    }
    return npc_value_duration((int64_t)round(nanoseconds));
}

static int64_t saturating_add(int64_t a, int64_t b) {
    if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) {
        return b > 0 ? INT64_MAX : INT64_MIN;
    }
    return a + b;
}

static int64_t saturating_negate(int64_t a) {
    return a == INT64_MIN ? INT64_MAX : -a;
}

static int64_t saturating_scale(int64_t a, int32_t factor) {
    uint64_t size = a < 0 ? 0 - (uint64_t)a : (uint64_t)a;
    uint64_t times = (uint64_t)(factor < 0 ? -(int64_t)factor : factor);
    if (times != 0 && size > (uint64_t)INT64_MAX / times) {
        return (a < 0) != (factor < 0) ? INT64_MIN : INT64_MAX;
    }
    return a * factor;
}

static bool is_true(const npc_value *value) {
    return value->type == NPC_TYPE_BOOL && value->as.boolean;
}

static bool are_equal(const npc_value *a, const npc_value *b) {
    if (a->type != b->type) {
        return false;
    }
    switch (a->type) {
    case NPC_TYPE_NONE:
        return true;
    case NPC_TYPE_BOOL:
        return a->as.boolean == b->as.boolean;
    case NPC_TYPE_INT:
        return a->as.integer == b->as.integer;
    case NPC_TYPE_FLOAT:
        return a->as.real == b->as.real;
    case NPC_TYPE_DURATION:
        return a->as.duration == b->as.duration;
    case NPC_TYPE_STRING:
        return strcmp(a->as.string, b->as.string) == 0;
    case NPC_TYPE_ENTITY:
        return a->as.entity == b->as.entity;
    case NPC_TYPE_VEC3:
        return a->as.vec3.x == b->as.vec3.x && a->as.vec3.y == b->as.vec3.y && a->as.vec3.z == b->as.vec3.z;
    case NPC_TYPE_ENUM:
        return a->as.member.index == b->as.member.index;
    default:
        return false;
    }
}

static bool are_ordered(const npc_value *a, const npc_value *b) {
    return a->type == b->type && (a->type == NPC_TYPE_INT || a->type == NPC_TYPE_FLOAT || a->type == NPC_TYPE_DURATION);
}

static bool is_less(const npc_value *a, const npc_value *b) {
    if (!are_ordered(a, b)) {
        return false;
    }
    if (a->type == NPC_TYPE_INT) {
        return a->as.integer < b->as.integer;
    }
    return a->type == NPC_TYPE_FLOAT ? a->as.real < b->as.real : a->as.duration < b->as.duration;
}

static npc_value pick_extreme(bool greatest, const npc_value *a, const npc_value *b) {
    if (!are_ordered(a, b)) {
        return npc_value_none();
    }
    return (greatest ? is_less(a, b) : is_less(b, a)) ? *b : *a;
}

static npc_value negated(const npc_value *a) {
    switch (a->type) {
    case NPC_TYPE_INT:
        return apply_int(-(int64_t)a->as.integer);
    case NPC_TYPE_FLOAT:
        return apply_float(-a->as.real);
    case NPC_TYPE_DURATION:
        return npc_value_duration(saturating_negate(a->as.duration));
    case NPC_TYPE_VEC3:
        return apply_vec3(-a->as.vec3.x, -a->as.vec3.y, -a->as.vec3.z);
    default:
        return npc_value_none();
    }
}

static npc_value converted(uint32_t op, const npc_value *a) {
    if (a->type == NPC_TYPE_INT) {
        return op == NPC_OP_TO_INT     ? *a
               : op == NPC_OP_TO_FLOAT ? npc_value_float((float)a->as.integer)
                                       : npc_value_entity((npc_entity)(int64_t)a->as.integer);
    }
    if (a->type != NPC_TYPE_FLOAT || op == NPC_OP_TO_ENTITY || !isfinite(a->as.real)) {
        return npc_value_none();
    }
    if (op == NPC_OP_TO_FLOAT) {
        return *a;
    }
    float real = a->as.real;
    return apply_int(real > 4e9F ? INT32_MAX : real < -4e9F ? INT32_MIN : (int64_t)real);
}

static npc_value int_arithmetic(uint32_t op, int64_t a, int64_t b) {
    switch (op) {
    case NPC_OP_ADD:
        return apply_int(a + b);
    case NPC_OP_SUBTRACT:
        return apply_int(a - b);
    case NPC_OP_MULTIPLY:
        return apply_int(a * b);
    default:
        return b == 0 ? npc_value_none() : apply_int(op == NPC_OP_DIVIDE ? a / b : a % b);
    }
}

static float float_arithmetic(uint32_t op, float a, float b) {
    switch (op) {
    case NPC_OP_ADD:
        return a + b;
    case NPC_OP_SUBTRACT:
        return a - b;
    case NPC_OP_MULTIPLY:
        return a * b;
    default:
        return b == 0 ? NAN : op == NPC_OP_DIVIDE ? a / b : fmodf(a, b);
    }
}

static npc_value two_durations(uint32_t op, int64_t a, int64_t b) {
    if (op == NPC_OP_ADD || op == NPC_OP_SUBTRACT) {
        return npc_value_duration(saturating_add(a, op == NPC_OP_ADD ? b : saturating_negate(b)));
    }
    if (op == NPC_OP_MULTIPLY || b == 0) {
        return npc_value_none();
    }
    if (op == NPC_OP_DIVIDE) {
        return apply_float((float)((double)a / (double)b));
    }
    return npc_value_duration(b == -1 ? 0 : a % b);
}

static npc_value scaled_duration(uint32_t op, int64_t a, const npc_value *b) {
    if (b->type == NPC_TYPE_INT && op == NPC_OP_MULTIPLY) {
        return npc_value_duration(saturating_scale(a, b->as.integer));
    }
    if (b->type == NPC_TYPE_INT && op == NPC_OP_DIVIDE && b->as.integer != 0) {
        return npc_value_duration(b->as.integer == -1 ? saturating_negate(a) : a / b->as.integer);
    }
    if (b->type == NPC_TYPE_FLOAT && op == NPC_OP_MULTIPLY) {
        return rounded_duration((double)a * (double)b->as.real);
    }
    if (b->type == NPC_TYPE_FLOAT && op == NPC_OP_DIVIDE && b->as.real != 0) {
        return rounded_duration((double)a / (double)b->as.real);
    }
    return npc_value_none();
}

static npc_value vec3_arithmetic(uint32_t op, npc_vec3 a, const npc_value *b) {
    npc_vec3 by;
    if (b->type == NPC_TYPE_VEC3 && (op == NPC_OP_ADD || op == NPC_OP_SUBTRACT)) {
        by = b->as.vec3;
    } else if (b->type == NPC_TYPE_FLOAT && (op == NPC_OP_MULTIPLY || op == NPC_OP_DIVIDE)) {
        by = (npc_vec3){b->as.real, b->as.real, b->as.real};
    } else {
        return npc_value_none();
    }
    return apply_vec3(float_arithmetic(op, a.x, by.x), float_arithmetic(op, a.y, by.y),
                      float_arithmetic(op, a.z, by.z));
}

static npc_value arithmetic(uint32_t op, const npc_value *a, const npc_value *b) {
    if (a->type == NPC_TYPE_INT && b->type == NPC_TYPE_INT) {
        return int_arithmetic(op, a->as.integer, b->as.integer);
    }
    if (a->type == NPC_TYPE_FLOAT && b->type == NPC_TYPE_FLOAT) {
        return apply_float(float_arithmetic(op, a->as.real, b->as.real));
    }
    if (a->type == NPC_TYPE_DURATION) {
        return b->type == NPC_TYPE_DURATION ? two_durations(op, a->as.duration, b->as.duration)
                                            : scaled_duration(op, a->as.duration, b);
    }
    return a->type == NPC_TYPE_VEC3 ? vec3_arithmetic(op, a->as.vec3, b) : npc_value_none();
}

/* In double, so that only a distance that is itself too large overflows. */
static npc_value distance_between(const npc_value *a, const npc_value *b) {
    if (a->type != NPC_TYPE_VEC3 || b->type != NPC_TYPE_VEC3) {
        return npc_value_none();
    }
    double x = (double)a->as.vec3.x - (double)b->as.vec3.x;
    double y = (double)a->as.vec3.y - (double)b->as.vec3.y;
    double z = (double)a->as.vec3.z - (double)b->as.vec3.z;
    double length = sqrt(x * x + y * y + z * z);
    return length <= 3.4028234663852886e38 ? npc_value_float((float)length) : npc_value_none();
}

static npc_value apply_unary(uint32_t op, const npc_value *a) {
    switch (op) {
    case NPC_OP_NOT:
        return npc_value_bool(!is_true(a));
    case NPC_OP_NEGATE:
        return negated(a);
    case NPC_OP_ABS: {
        npc_value opposite = negated(a);
        return pick_extreme(true, a, &opposite);
    }
    case NPC_OP_X:
    case NPC_OP_Y:
    case NPC_OP_Z:
        if (a->type != NPC_TYPE_VEC3) {
            return npc_value_none();
        }
        return apply_float(op == NPC_OP_X ? a->as.vec3.x : op == NPC_OP_Y ? a->as.vec3.y : a->as.vec3.z);
    default:
        return converted(op, a);
    }
}

static npc_value apply_binary(uint32_t op, const npc_value *left, const npc_value *right) {
    switch (op) {
    case NPC_OP_AND:
        return npc_value_bool(is_true(left) && is_true(right));
    case NPC_OP_OR:
        return npc_value_bool(is_true(left) || is_true(right));
    case NPC_OP_EQUAL:
    case NPC_OP_NOT_EQUAL:
        return npc_value_bool(are_equal(left, right) == (op == NPC_OP_EQUAL));
    case NPC_OP_LESS:
    case NPC_OP_GREATER_EQUAL:
        return npc_value_bool(are_ordered(left, right) && is_less(left, right) == (op == NPC_OP_LESS));
    case NPC_OP_GREATER:
    case NPC_OP_LESS_EQUAL:
        return npc_value_bool(are_ordered(left, right) && is_less(right, left) == (op == NPC_OP_GREATER));
    case NPC_OP_MIN:
    case NPC_OP_MAX:
        return pick_extreme(op == NPC_OP_MAX, left, right);
    case NPC_OP_DISTANCE:
        return distance_between(left, right);
    default:
        return arithmetic(op, left, right);
    }
}

static npc_value apply_ternary(uint32_t op, const npc_value *operands) {
    if (op == NPC_OP_SELECT) {
        return is_true(&operands[0]) ? operands[1] : operands[2];
    }
    if (op == NPC_OP_CLAMP) {
        npc_value raised = pick_extreme(true, &operands[0], &operands[1]);
        return pick_extreme(false, &raised, &operands[2]);
    }
    for (int i = 0; i < 3; i++) {
        if (operands[i].type != NPC_TYPE_FLOAT) {
            return npc_value_none();
        }
    }
    return apply_vec3(operands[0].as.real, operands[1].as.real, operands[2].as.real);
}

npc_value npc_apply(uint32_t op, const npc_value *operands) {
    if (!operands || op < NPC_OP_NOT || op >= NPC_OP_COUNT) {
        return npc_value_none();
    }
    switch (npc_op_arity(op)) {
    case 1:
        return apply_unary(op, operands);
    case 2:
        return apply_binary(op, &operands[0], &operands[1]);
    default:
        return apply_ternary(op, operands);
    }
}
