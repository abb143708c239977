/* Makes terms: each once, and as a constant where its operands leave it one value. */
#include "analysis/logic.h"

enum { MOST_TERMS = 400000 };

bool spend(logic *with, size_t work) {
    with->work -= (int64_t)work;
    return with->work > 0 && with->term_count < MOST_TERMS;
}

static void count_uses(const shape *is) {
    bool asks_for_none = is->kind == TERM_WITHIN && is->bounds.low == INT64_MIN && is->bounds.high == INT64_MAX;
    /* A distance that may overflow stands for the same value as the one that may not. */
    bool is_twin = is->op == NPC_OP_DISTANCE && is->bounds.none;
    bool component = is->op == NPC_OP_X || is->op == NPC_OP_Y || is->op == NPC_OP_Z;
    for (size_t i = 0; i < 3 && is->operands[i] && !asks_for_none && !is_twin; i++) {
        is->operands[i]->uses++;
        is->operands[i]->component_uses += component;
    }
}

/* Outside the prover, `assumed` is all that a term can ever be. */
static term *intern(logic *with, const shape *is, range widest) {
    uint64_t key[9] = {(uint64_t)is->kind << 24 | (uint64_t)is->op << 16 | (uint64_t)is->type << 8 | is->bounds.none,
                       (uint64_t)is->bounds.low, (uint64_t)is->bounds.high, (uintptr_t)is->subject, is->serial};
    uint64_t unknowns = 0;
    for (size_t i = 0; i < 3 && is->operands[i]; i++) {
        key[5 + i] = is->operands[i]->id;
        unknowns |= is->operands[i]->unknowns;
    }
    key[8] = is->tied;
    term *made = map_find(&with->terms, key, sizeof key);
    spend(with, 4);
    if (made || with->term_count >= MOST_TERMS) {
        return made ? made : with->spare;
    }
    made = ARENA_NEW(with->memory, term);
    made->is = *is;
    made->id = ++with->term_count;
    made->unknowns = is->kind == TERM_UNKNOWN ? (uint64_t)1 << (made->id % 61) : unknowns;
    made->assumed = widest;
    count_uses(is);
    map_store(with->memory, &with->terms, key, sizeof key, made);
    return made;
}

static term *single(logic *with, npc_type base, range value) {
    if (value.none) {
        base = NPC_TYPE_NONE;
        value = range_of_type(base);
    }
    return intern(with, &(shape){.kind = TERM_CONSTANT, .type = base, .bounds = value}, value);
}

static term *combine(logic *with, shape is) {
    range operands[3] = {0};
    for (size_t i = 0; i < 3 && is.operands[i]; i++) {
        if (is.operands[i] == with->spare) {
            return with->spare;
        }
        operands[i] = is.operands[i]->assumed;
    }
    range widest = range_of_shape(&is, operands);
    return range_is_single(widest) ? single(with, is.type, widest) : intern(with, &is, widest);
}

void logic_start(logic *with, arena *memory) {
    *with = (logic){.memory = memory};
    with->yes = term_constant(with, npc_value_bool(true));
    with->no = term_constant(with, npc_value_bool(false));
    with->none = term_constant(with, npc_value_none());
    with->spare = term_unknown(with, (shape){.type = NPC_TYPE_BOOL, .bounds = {0, 1, false}, .tied = true});
}

static int64_t number_of(logic *with, const void *bytes, size_t size) {
    int64_t *number = map_find(&with->numbered, bytes, size);
    if (!number) {
        number = ARENA_NEW(with->memory, int64_t);
        *number = (int64_t)++with->serials;
        map_store(with->memory, &with->numbered, bytes, size, number);
    }
    return *number;
}

term *term_constant(logic *with, npc_value value) {
    int64_t ordinal = 0;
    if (value.type == NPC_TYPE_STRING) {
        ordinal = number_of(with, value.as.string, strlen(value.as.string) + 1);
    } else if (value.type == NPC_TYPE_VEC3) {
        npc_vec3 v = value.as.vec3;
        int64_t parts[] = {ordinal_of(npc_value_float(v.x)), ordinal_of(npc_value_float(v.y)),
                           ordinal_of(npc_value_float(v.z))};
        ordinal = number_of(with, parts, sizeof parts);
    } else if (value.type != NPC_TYPE_NONE) {
        ordinal = ordinal_of(value);
    }
    return single(with, value.type, (range){ordinal, ordinal, value.type == NPC_TYPE_NONE});
}

term *term_unknown(logic *with, shape is) {
    is.kind = TERM_UNKNOWN;
    return range_is_single(is.bounds) ? single(with, is.type, is.bounds) : intern(with, &is, is.bounds);
}

term *term_apply(logic *with, npc_op op, npc_type result, term *const *operands) {
    shape is = {.kind = TERM_APPLY, .op = op, .type = result};
    for (uint32_t i = 0; i < npc_op_arity(op); i++) {
        is.operands[i] = operands[i];
    }
    return combine(with, is);
}

term *term_select(logic *with, term *claim, term *then, term *otherwise) {
    if (claim == with->yes || claim == with->no || then == otherwise) {
        return claim == with->yes ? then : otherwise;
    }
    npc_type result = then == with->none ? otherwise->is.type : then->is.type;
    return combine(with, (shape){.kind = TERM_SELECT, .type = result, .operands = {claim, then, otherwise}});
}

static term *connect(logic *with, term_kind kind, term *left, term *right) {
    return combine(with, (shape){.kind = kind, .type = NPC_TYPE_BOOL, .operands = {left, right}});
}

term *claim_within(logic *with, term *value, int64_t low, int64_t high) {
    if (value->is.kind >= TERM_WITHIN && low == 1 && high == 1) {
        return value;
    }
    return combine(
        with, (shape){.kind = TERM_WITHIN, .type = NPC_TYPE_BOOL, .operands = {value}, .bounds = {low, high, false}});
}

term *claim_some(logic *with, term *value) {
    return claim_within(with, value, INT64_MIN, INT64_MAX);
}

term *claim_not(logic *with, term *claim) {
    return claim->is.kind == TERM_NOT ? claim->is.operands[0] : connect(with, TERM_NOT, claim, NULL);
}

term *claim_and(logic *with, term *left, term *right) {
    if (left == with->yes || right == with->yes || left == right) {
        return left == with->yes ? right : left;
    }
    return connect(with, TERM_AND, left, right);
}

term *claim_or(logic *with, term *left, term *right) {
    if (left == with->no || right == with->no || left == right) {
        return left == with->no ? right : left;
    }
    return connect(with, TERM_OR, left, right);
}

/* Both halve their list, so that a long one makes a shallow term. */
term *claim_all(logic *with, term *const *claims, size_t count) {
    if (count < 2) {
        return count ? claims[0] : with->yes;
    }
    term *first = claim_all(with, claims, count / 2);
    return claim_and(with, first, claim_all(with, claims + count / 2, count - count / 2));
}

term *claim_any(logic *with, term *const *claims, size_t count) {
    if (count < 2) {
        return count ? claims[0] : with->no;
    }
    term *first = claim_any(with, claims, count / 2);
    return claim_or(with, first, claim_any(with, claims + count / 2, count - count / 2));
}

/* That the sign of left - right is from `low` to `high`. */
static term *claim_order(logic *with, term *left, term *right, int64_t low, int64_t high) {
    if (left == with->none || right == with->none) {
        return with->no;
    }
    if (left == right) {
        return low <= 0 && high >= 0 ? claim_some(with, left) : with->no;
    }
    if (right->is.kind == TERM_CONSTANT) {
        int64_t pivot = right->is.bounds.low;
        if ((low > 0 && pivot == INT64_MAX) || (high < 0 && pivot == INT64_MIN)) {
            return with->no;
        }
        return claim_within(with, left, low < 0 ? INT64_MIN : pivot + low, high > 0 ? INT64_MAX : pivot + high);
    }
    if (left->is.kind == TERM_CONSTANT || left->id > right->id) {
        term *swapped[] = {right, left};
        return claim_order(with, swapped[0], swapped[1], -high, -low);
    }
    term *order = combine(with, (shape){.kind = TERM_ORDER, .type = NPC_TYPE_INT, .operands = {left, right}});
    return claim_within(with, order, low, high);
}

static term *claim_equal(logic *with, term *left, term *right) {
    term *left_is_none = claim_not(with, claim_some(with, left));
    term *both_are_none = claim_and(with, left_is_none, claim_not(with, claim_some(with, right)));
    return claim_or(with, claim_order(with, left, right, 0, 0), both_are_none);
}

term *claim_compare(logic *with, npc_op op, term *left, term *right) {
    switch (op) {
    case NPC_OP_EQUAL:
        return claim_equal(with, left, right);
    case NPC_OP_NOT_EQUAL:
        return claim_not(with, claim_equal(with, left, right));
    case NPC_OP_LESS:
        return claim_order(with, left, right, -1, -1);
    case NPC_OP_LESS_EQUAL:
        return claim_order(with, left, right, -1, 0);
    case NPC_OP_GREATER:
        return claim_order(with, left, right, 1, 1);
    default:
        return claim_order(with, left, right, 0, 1);
    }
}

static void mark(logic *with, term *part) {
    if (part->marked_at == with->marks) {
        return;
    }
    part->marked_at = with->marks;
    spend(with, 1);
    for (size_t i = 0; i < 3 && part->is.operands[i]; i++) {
        mark(with, part->is.operands[i]);
    }
}

void mark_terms(logic *with, term *whole) {
    with->marks++;
    mark(with, whole);
}

bool is_marked(const logic *with, const term *part) {
    return part->marked_at == with->marks;
}
