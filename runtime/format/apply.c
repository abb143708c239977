/* The language's operators on values of any type, for the compiler's constants. */
#include <npc/arithmetic.h>

static npc_value apply_int(int64_t wide) {
    return npc_value_int(npc_saturated(wide));
}

static npc_value apply_float(float real) {
    return npc_not_finite(real) ? npc_value_none() : npc_value_float(real);
}

static npc_value apply_vec3(float x, float y, float z) {
    npc_vec3 vec3;
    return npc_give_vec3(&vec3, x, y, z) ? npc_value_none() : npc_value_vec3(vec3);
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
        return npc_value_duration(npc_negate_duration(a->as.duration));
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
    if (a->type != NPC_TYPE_FLOAT || op == NPC_OP_TO_ENTITY || npc_not_finite(a->as.real)) {
        return npc_value_none();
    }
    return op == NPC_OP_TO_FLOAT ? *a : npc_value_int(npc_truncated(a->as.real));
}

static npc_value int_arithmetic(uint32_t op, int32_t a, int32_t b) {
    int32_t out;
    if (op == NPC_OP_DIVIDE || op == NPC_OP_REMAINDER) {
        bool none = op == NPC_OP_DIVIDE ? npc_divide_int(&out, a, b) : npc_remainder_int(&out, a, b);
        return none ? npc_value_none() : npc_value_int(out);
    }
    return apply_int(op == NPC_OP_ADD ? (int64_t)a + b : op == NPC_OP_SUBTRACT ? (int64_t)a - b : (int64_t)a * b);
}

static npc_value float_arithmetic(uint32_t op, float a, float b) {
    float out;
    if (op == NPC_OP_DIVIDE || op == NPC_OP_REMAINDER) {
        bool none = op == NPC_OP_DIVIDE ? npc_divide_float(&out, a, b) : npc_remainder_float(&out, a, b);
        return none ? npc_value_none() : npc_value_float(out);
    }
    return apply_float(op == NPC_OP_ADD ? a + b : op == NPC_OP_SUBTRACT ? a - b : a * b);
}

static npc_value two_durations(uint32_t op, int64_t a, int64_t b) {
    float ratio;
    int64_t out;
    if (op == NPC_OP_ADD || op == NPC_OP_SUBTRACT) {
        return npc_value_duration(npc_add_durations(a, op == NPC_OP_ADD ? b : npc_negate_duration(b)));
    }
    if (op == NPC_OP_DIVIDE) {
        return npc_divide_durations(&ratio, a, b) ? npc_value_none() : npc_value_float(ratio);
    }
    return op == NPC_OP_MULTIPLY || npc_remainder_durations(&out, a, b) ? npc_value_none() : npc_value_duration(out);
}

static npc_value scaled_duration(uint32_t op, int64_t a, const npc_value *b) {
    int64_t out = 0;
    bool none = true;
    if (b->type == NPC_TYPE_INT && op == NPC_OP_MULTIPLY) {
        return npc_value_duration(npc_duration_times_int(a, b->as.integer));
    }
    if (b->type == NPC_TYPE_INT && op == NPC_OP_DIVIDE) {
        none = npc_duration_by_int(&out, a, b->as.integer);
    } else if (b->type == NPC_TYPE_FLOAT && op == NPC_OP_MULTIPLY) {
        none = npc_duration_times_float(&out, a, b->as.real);
    } else if (b->type == NPC_TYPE_FLOAT && op == NPC_OP_DIVIDE) {
        none = npc_duration_by_float(&out, a, b->as.real);
    }
    return none ? npc_value_none() : npc_value_duration(out);
}

static npc_value vec3_arithmetic(uint32_t op, npc_vec3 a, const npc_value *b) {
    npc_vec3 out;
    if (b->type == NPC_TYPE_VEC3 && op == NPC_OP_ADD) {
        return apply_vec3(a.x + b->as.vec3.x, a.y + b->as.vec3.y, a.z + b->as.vec3.z);
    }
    if (b->type == NPC_TYPE_VEC3 && op == NPC_OP_SUBTRACT) {
        return apply_vec3(a.x - b->as.vec3.x, a.y - b->as.vec3.y, a.z - b->as.vec3.z);
    }
    if (b->type == NPC_TYPE_FLOAT && op == NPC_OP_MULTIPLY) {
        return apply_vec3(a.x * b->as.real, a.y * b->as.real, a.z * b->as.real);
    }
    bool divides = b->type == NPC_TYPE_FLOAT && op == NPC_OP_DIVIDE;
    return !divides || npc_divide_vec3(&out, a, b->as.real) ? npc_value_none() : npc_value_vec3(out);
}

static npc_value arithmetic(uint32_t op, const npc_value *a, const npc_value *b) {
    if (a->type == NPC_TYPE_INT && b->type == NPC_TYPE_INT) {
        return int_arithmetic(op, a->as.integer, b->as.integer);
    }
    if (a->type == NPC_TYPE_FLOAT && b->type == NPC_TYPE_FLOAT) {
        return float_arithmetic(op, a->as.real, b->as.real);
    }
    if (a->type == NPC_TYPE_DURATION) {
        return b->type == NPC_TYPE_DURATION ? two_durations(op, a->as.duration, b->as.duration)
                                            : scaled_duration(op, a->as.duration, b);
    }
    return a->type == NPC_TYPE_VEC3 ? vec3_arithmetic(op, a->as.vec3, b) : npc_value_none();
}

static npc_value distance_between(const npc_value *a, const npc_value *b) {
    float length;
    bool fit = a->type == NPC_TYPE_VEC3 && b->type == NPC_TYPE_VEC3;
    return !fit || npc_distance(&length, a->as.vec3, b->as.vec3) ? npc_value_none() : npc_value_float(length);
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
