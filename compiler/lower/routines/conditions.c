/* Conditions as jumps. A comparison of a key with a constant is watched as one bit, so that only a write which changes
 * its answer wakes the agent. */
#include "lower/layout.h"
#include "lower/routines/expressions.h"

#include <math.h>

bool is_test(const expr *value) {
    npc_op op = value->op;
    return value->kind == EXPR_ACTIVE || value->kind == EXPR_REMEMBERS || value->kind == EXPR_CONTAINS ||
           (value->kind == EXPR_APPLY && (op == NPC_OP_NOT || (op >= NPC_OP_AND && op <= NPC_OP_GREATER_EQUAL)));
}

/* The bit of the test that the key's npc_tested_word is from `low` to `high`. When the bits have run out, it is 0, and
 * the whole key is watched. */
static uint32_t test_bit(writer *w, uint32_t key, int32_t low, int32_t high) {
    builder *build = w->build;
    if (w->in.watch != WATCH_ALL || w->unreachable) {
        return 0;
    }
    npc_test_row test = {(uint32_t)low, (uint32_t)high - (uint32_t)low};
    uint32_t name[] = {key, test.low, test.width};
    uint32_t row = row_in(&build->test_bits, name, sizeof name);
    if (row == NPC_NO_INDEX && build->tests.count == NPC_MAX_TESTS) {
        emit_reads(w, NPC_WATCH_KEY(key));
        return 0;
    }
    if (row == NPC_NO_INDEX) {
        row = keep_row_in(build, &build->test_bits, name, sizeof name, (uint32_t)build->tests.count);
        PUSH(build->memory, build->tests, test);
        build->fields.items[key].tests |= 1U << row;
    }
    return 1U << row;
}

/* Jumps if whether the key is true, or has a value if it is optional, is `when`. */
static void write_byte_test(writer *w, const field *key, bool when, label to) {
    place at =
        place_within(key_place(w->build, key->index), key->type.optional ? w->build->fields.items[key->index].size : 0);
    emit_if(w, NPC_DO_if_true, at, 0, test_bit(w, key->index, 0, 0), when, to);
}

/* The constant as a key's tests compare it. A game may run with denormals flushed to zero, so no float near zero is
 * one. */
static bool tested_word(const npc_value *bound, int32_t *word) {
    if (bound->type == NPC_TYPE_ENUM) {
        *word = bound->as.member.index;
        return true;
    }
    memcpy(word, &bound->as, sizeof *word);
    *word ^= bound->type == NPC_TYPE_FLOAT && *word < 0 ? INT32_MAX : 0;
    return bound->type == NPC_TYPE_INT || (bound->type == NPC_TYPE_FLOAT && isnormal(bound->as.real));
}

/* Whether `a == b`, or else `a < b`, is a test of a key. If so, it is written. */
static bool write_key_test(writer *w, const expr *a, const expr *b, bool equality, bool when, label to) {
    bool key_first = a->kind == EXPR_KEY;
    const expr *key = key_first ? a : b;
    const expr *bound = key_first ? b : a;
    int32_t word;
    if (key->kind != EXPR_KEY || bound->kind != EXPR_CONST) {
        return false;
    }
    if (key->field->type.optional && equality && is_none(bound)) {
        write_byte_test(w, key->field, !when, to);
        return true;
    }
    npc_type base = key->field->type.base;
    if (key->field->type.optional || bound->value.type != base || !tested_word(&bound->value, &word)) {
        return false;
    }
    /* Of `key < bound` it watches the opposite, which has the same edge and is never empty. */
    uint32_t index = key->field->index;
    uint32_t bit =
        test_bit(w, index, equality || key_first ? word : INT32_MIN, equality || !key_first ? word : INT32_MAX);
    place places[] = {key_place(w->build, index), constant_place(w->build, bound, bound->type)};
    if (equality) {
        emit_if(w, base == NPC_TYPE_FLOAT ? NPC_DO_if_equal_float : NPC_DO_if_equal_word, places[0], places[1], bit,
                when, to);
    } else {
        emit_less(w, base, places[!key_first], places[key_first], bit, when, to);
    }
    return true;
}

static void write_order(writer *w, const expr *value, bool when, label to) {
    npc_op op = value->op;
    bool swapped = op == NPC_OP_GREATER || op == NPC_OP_LESS_EQUAL;
    bool when_less = when == (op == NPC_OP_LESS || op == NPC_OP_GREATER);
    if (write_key_test(w, value->operands[swapped], value->operands[!swapped], false, when_less, to)) {
        return;
    }
    label end = new_label(w);
    place places[2];
    write_operands(w, value, places, when ? end : to);
    emit_less(w, value->operands[0]->type.base, places[swapped], places[!swapped], 0, when_less, to);
    put_label(w, end);
}

void write_equal(writer *w, type of, place a, place b, bool when, label to) {
    static const npc_opcode codes[NPC_TYPE_LIST + 1] = {[NPC_TYPE_INT] = NPC_DO_if_equal_word,
                                                        [NPC_TYPE_ENUM] = NPC_DO_if_equal_word,
                                                        [NPC_TYPE_FLOAT] = NPC_DO_if_equal_float,
                                                        [NPC_TYPE_ENTITY] = NPC_DO_if_equal_entity,
                                                        [NPC_TYPE_STRING] = NPC_DO_if_equal_text};
    npc_opcode code = codes[of.base];
    emit_if(w, code ? code : NPC_DO_if_equal, a, b, code ? 0 : plain_field(w, of), when, to);
}

void write_equal_to(writer *w, maybe a, const expr *b, bool when, label to) {
    label end = new_label(w);
    label unequal = when ? end : to;
    label none = a.has ? new_label(w) : unequal;
    place value = write_value(w, b, none);
    if (a.has) {
        emit_if(w, NPC_DO_if_true, a.has, 0, 0, false, unequal);
    }
    write_equal(w, b->type, a.value, value, when, to);
    if (a.has) {
        emit_jump(w, end);
        put_label(w, none);
        emit_if(w, NPC_DO_if_true, a.has, 0, 0, !when, to);
    }
    put_label(w, end);
}

void write_equal_maybes(writer *w, type of, maybe a, maybe b, label equal) {
    label none = new_label(w);
    label end = new_label(w);
    place value = require_value(w, b, none);
    write_equal(w, of, require_value(w, a, end), value, true, equal);
    emit_jump(w, end);
    put_label(w, none);
    (void)require_value(w, a, equal);
    put_label(w, end);
}

static void write_equality(writer *w, const expr *value, bool when, label to) {
    const expr *a = value->operands[0];
    const expr *b = value->operands[1];
    when = when == (value->op == NPC_OP_EQUAL);
    if (write_key_test(w, a, b, true, when, to)) {
        return;
    }
    if (!is_none(a) && !is_none(b)) {
        write_equal_to(w, write_maybe(w, a, a->type.base == NPC_TYPE_NONE ? b->type : a->type), b, when, to);
        return;
    }
    label end = new_label(w);
    (void)write_value(w, is_none(a) ? b : a, when ? to : end);
    emit_jump(w, when ? end : to);
    put_label(w, end);
}

static void write_both(writer *w, const expr *value, bool when, label to) {
    bool decisive = value->op == NPC_OP_OR;
    label end = new_label(w);
    write_branch(w, value->operands[0], decisive, when == decisive ? to : end);
    write_branch(w, value->operands[1], when, to);
    put_label(w, end);
}

static void write_active(writer *w, const state *named, bool when, label to) {
    const state *leaf = w->in.leaf;
    if (!leaf || leaf->layer != named->layer) {
        emit_if(w, NPC_DO_if_active, named->index, 0, 0, when, to);
    } else if (is_within(leaf, named) == when) {
        emit_jump(w, to);
    }
}

static void write_test(writer *w, const expr *test, bool when, label to) {
    if (test->kind == EXPR_ACTIVE) {
        write_active(w, test->state, when, to);
    } else if (test->kind == EXPR_REMEMBERS) {
        write_remembers(w, test, when, to);
    } else if (test->kind == EXPR_CONTAINS) {
        write_contains(w, test, when, to);
    } else if (test->op == NPC_OP_NOT) {
        write_branch(w, test->operands[0], !when, to);
    } else if (test->op <= NPC_OP_OR) {
        write_both(w, test, when, to);
    } else if (test->op <= NPC_OP_NOT_EQUAL) {
        write_equality(w, test, when, to);
    } else {
        write_order(w, test, when, to);
    }
}

void write_branch_in_place(writer *w, const expr *condition, bool when, label to) {
    size_t mark = registers_taken(w);
    if (is_test(condition)) {
        write_test(w, condition, when, to);
    } else if (condition->kind == EXPR_KEY && !condition->field->type.optional) {
        write_byte_test(w, condition->field, when, to);
    } else {
        label end = new_label(w);
        emit_if(w, NPC_DO_if_true, write_value(w, condition, when ? end : to), 0, 0, when, to);
        put_label(w, end);
    }
    release_registers(w, mark);
}

void write_branch(writer *w, const expr *condition, bool when, label to) {
    condition = unnamed(condition);
    if (!condition || condition->kind == EXPR_CONST) {
        if (when == (!condition || (!is_none(condition) && condition->value.as.boolean))) {
            emit_jump(w, to);
        }
        return;
    }
    uint32_t routine = is_test(condition) ? shared_routine(w, condition, true) : 0;
    if (routine) {
        emit_call_if(w, routine, when, to);
    } else {
        write_branch_in_place(w, condition, when, to);
    }
}

void require_all(writer *w, const expr_list *conditions, label otherwise) {
    for (size_t i = 0; i < conditions->count; i++) {
        write_branch(w, conditions->items[i], false, otherwise);
    }
}
