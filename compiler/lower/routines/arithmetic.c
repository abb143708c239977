/* Operators and functions on numbers, durations and vec3s. */
#include "lower/routines/expressions.h"

typedef struct typed_operation {
    npc_op op;
    npc_type first, second;
    npc_opcode code;
} typed_operation;

#define ON_NUMBERS(op, name)                                                                                           \
    {NPC_OP_##op, NPC_TYPE_INT, NPC_TYPE_INT, NPC_DO_##name##_int}, {                                                  \
        NPC_OP_##op, NPC_TYPE_FLOAT, NPC_TYPE_FLOAT, NPC_DO_##name##_float                                             \
    }

static const typed_operation typed_operations[] = {
    ON_NUMBERS(ADD, add),
    ON_NUMBERS(SUBTRACT, subtract),
    ON_NUMBERS(MULTIPLY, multiply),
    ON_NUMBERS(DIVIDE, divide),
    ON_NUMBERS(REMAINDER, remainder),
    ON_NUMBERS(MIN, min),
    ON_NUMBERS(MAX, max),
    {NPC_OP_ADD, NPC_TYPE_DURATION, NPC_TYPE_DURATION, NPC_DO_add_durations},
    {NPC_OP_SUBTRACT, NPC_TYPE_DURATION, NPC_TYPE_DURATION, NPC_DO_subtract_durations},
    {NPC_OP_DIVIDE, NPC_TYPE_DURATION, NPC_TYPE_DURATION, NPC_DO_divide_durations},
    {NPC_OP_REMAINDER, NPC_TYPE_DURATION, NPC_TYPE_DURATION, NPC_DO_remainder_durations},
    {NPC_OP_MIN, NPC_TYPE_DURATION, NPC_TYPE_DURATION, NPC_DO_min_duration},
    {NPC_OP_MAX, NPC_TYPE_DURATION, NPC_TYPE_DURATION, NPC_DO_max_duration},
    {NPC_OP_MULTIPLY, NPC_TYPE_DURATION, NPC_TYPE_INT, NPC_DO_duration_times_int},
    {NPC_OP_DIVIDE, NPC_TYPE_DURATION, NPC_TYPE_INT, NPC_DO_duration_by_int},
    {NPC_OP_MULTIPLY, NPC_TYPE_DURATION, NPC_TYPE_FLOAT, NPC_DO_duration_times_float},
    {NPC_OP_DIVIDE, NPC_TYPE_DURATION, NPC_TYPE_FLOAT, NPC_DO_duration_by_float},
    {NPC_OP_ADD, NPC_TYPE_VEC3, NPC_TYPE_VEC3, NPC_DO_add_vec3},
    {NPC_OP_SUBTRACT, NPC_TYPE_VEC3, NPC_TYPE_VEC3, NPC_DO_subtract_vec3},
    {NPC_OP_MULTIPLY, NPC_TYPE_VEC3, NPC_TYPE_FLOAT, NPC_DO_multiply_vec3},
    {NPC_OP_DIVIDE, NPC_TYPE_VEC3, NPC_TYPE_FLOAT, NPC_DO_divide_vec3},
    {NPC_OP_DISTANCE, NPC_TYPE_VEC3, NPC_TYPE_VEC3, NPC_DO_distance},
    {NPC_OP_TO_INT, NPC_TYPE_FLOAT, NPC_TYPE_NONE, NPC_DO_to_int},
    {NPC_OP_TO_FLOAT, NPC_TYPE_INT, NPC_TYPE_NONE, NPC_DO_to_float},
    {NPC_OP_TO_ENTITY, NPC_TYPE_INT, NPC_TYPE_NONE, NPC_DO_to_entity},
};

typedef struct typed_place {
    place at;
    npc_type base;
} typed_place;

/* Operands that do not fit give `none`, as with npc_apply. */
static void emit_typed(writer *w, npc_op op, place result, typed_place a, typed_place b, label none) {
    for (size_t i = 0; i < sizeof typed_operations / sizeof *typed_operations; i++) {
        const typed_operation *each = &typed_operations[i];
        if (each->op == op && each->first == a.base && each->second == b.base) {
            bool partial = npc_operation_of(each->code).operands[3] == NPC_OPERAND_JUMP;
            emit(w, each->code, result, a.at, b.at, partial ? none : 0);
            return;
        }
    }
    emit_jump(w, none);
}

/* A product keeps the sign of zero right, and a difference saturates. */
static void emit_negation(writer *w, place result, typed_place a, label none) {
    if (a.base == NPC_TYPE_FLOAT || a.base == NPC_TYPE_VEC3) {
        emit_typed(w, NPC_OP_MULTIPLY, result, a, (typed_place){constant_float(w->build, -1), NPC_TYPE_FLOAT}, none);
    } else {
        place zero = a.base == NPC_TYPE_INT ? constant_int(w->build, 0) : constant_duration(w->build, 0);
        emit_typed(w, NPC_OP_SUBTRACT, result, (typed_place){zero, a.base}, a, none);
    }
}

place write_operation(writer *w, const expr *value, label none) {
    npc_op op = value->op;
    npc_type first = value->operands[0]->type.base;
    if (op >= NPC_OP_X && op <= NPC_OP_Z) {
        return place_within(write_value(w, value->operands[0], none), (uint32_t)(op - NPC_OP_X) * 4U);
    }
    if ((op == NPC_OP_TO_INT || op == NPC_OP_TO_FLOAT) && first == value->type.base) {
        return write_value(w, value->operands[0], none);
    }
    typed_place result = {register_for(w, value->type), value->type.base};
    size_t mark = registers_taken(w);
    place places[3] = {0};
    write_operands(w, value, places, none);
    typed_place a = {places[0], first};
    typed_place b = {places[1], value->operand_count > 1 ? value->operands[1]->type.base : NPC_TYPE_NONE};
    if (op == NPC_OP_VEC3) {
        emit(w, NPC_DO_make_vec3, result.at, places[0], places[1], places[2]);
    } else if (op == NPC_OP_CLAMP) {
        emit_typed(w, NPC_OP_MAX, result.at, a, b, none);
        emit_typed(w, NPC_OP_MIN, result.at, result, (typed_place){places[2], first}, none);
    } else if (op == NPC_OP_NEGATE || op == NPC_OP_ABS) {
        emit_negation(w, result.at, a, none);
    } else {
        emit_typed(w, op, result.at, a, b, none);
    }
    if (op == NPC_OP_ABS) {
        emit_typed(w, NPC_OP_MAX, result.at, a, result, none);
    }
    release_registers(w, mark);
    return result.at;
}

/* It rolls even if a bound is `none`. */
place write_random(writer *w, const expr *value, label none) {
    npc_type base = value->type.base;
    npc_opcode code = base == NPC_TYPE_FLOAT      ? NPC_DO_random_float
                      : base == NPC_TYPE_DURATION ? NPC_DO_random_duration
                                                  : NPC_DO_random_int;
    place result = register_for(w, value->type);
    size_t mark = registers_taken(w);
    label unbounded = new_label(w);
    label end = new_label(w);
    place bounds[2];
    write_operands(w, value, bounds, unbounded);
    uint32_t stream = w->in.streamed ? ++w->in.stream : 0;
    emit(w, code, result, bounds[0], bounds[1], stream);
    emit_jump(w, end);
    put_label(w, unbounded);
    if (!w->unreachable) {
        place zero = constant_int(w->build, 0);
        emit(w, NPC_DO_random_int, scalar_register(w, NPC_TYPE_INT), zero, zero, stream);
        emit_jump(w, none);
    }
    put_label(w, end);
    release_registers(w, mark);
    return result;
}

void emit_less(writer *w, npc_type base, place a, place b, uint32_t test, bool when, label to) {
    npc_opcode code = base == NPC_TYPE_INT     ? NPC_DO_if_less_int
                      : base == NPC_TYPE_FLOAT ? NPC_DO_if_less_float
                                               : NPC_DO_if_less_duration;
    emit_if(w, code, a, b, test, when, to);
}
