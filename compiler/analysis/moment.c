#include "analysis/moment.h"

/* Past this many, what is known of the keys is dropped, which keeps terms shallow. */
enum { MOST_WRITES = 24 };

static term *deepest_state(logic *with, uint64_t serial) {
    shape is = {.op = NPC_OP_ACTIVE, .type = NPC_TYPE_INT, .bounds = {-1, INT32_MAX, false}, .serial = serial};
    return term_unknown(with, is);
}

moment any_moment(logic *with) {
    return (moment){.with = with, .deepest = deepest_state(with, 0)};
}

moment moment_in_leaf(logic *with, const state *leaf) {
    return (moment){.with = with, .deepest = term_constant(with, npc_value_int((int32_t)leaf->index))};
}

void forget_active_states(moment *at) {
    at->deepest = deepest_state(at->with, ++at->with->serials);
}

void forget_keys(moment *at) {
    at->serial = ++at->with->serials;
    at->written.count = 0;
}

static shape unknown_of(type of, npc_op op, const void *subject, uint64_t serial) {
    shape is = {.op = op, .type = of.base, .bounds = range_of_type(of.base), .subject = subject, .serial = serial};
    if (of.base == NPC_TYPE_ENUM) {
        is.bounds = (range){0, (int64_t)of.enumeration->members.count - 1, false};
    }
    is.bounds.none = is.bounds.none || of.optional;
    return is;
}

static term *anything_of(logic *with, type of) {
    shape is = unknown_of(of, NPC_OP_CONST, NULL, ++with->serials);
    is.tied = true;
    return term_unknown(with, is);
}

term *key_at(moment *at, const field *key) {
    for (size_t i = at->written.count; i-- > 0;) {
        if (at->written.items[i].key == key) {
            return at->written.items[i].value;
        }
    }
    return term_unknown(at->with, unknown_of(key->type, NPC_OP_KEY, key, at->serial));
}

term *active_at(moment *at, const state *subject) {
    return claim_within(at->with, at->deepest, subject->index, (int64_t)subject->end - 1);
}

static term *payload_at(moment *at, const expr *read, uint64_t serial) {
    shape is = unknown_of(read->field->type, read->kind == EXPR_IT ? NPC_OP_IT : NPC_OP_STRONGEST, read->field, serial);
    if (read->signal && read->signal->sense && read->field == read->signal->payload.items[1]) {
        is.bounds = (range){0, ordinal_of(npc_value_float(1)), false};
    }
    return term_unknown(at->with, is);
}

static term *remembers_at(moment *at, const signal_decl *sense, const expr *subject) {
    shape is = unknown_of((type){.base = NPC_TYPE_BOOL}, NPC_OP_REMEMBERS, sense, at->serial);
    term *anyone = claim_within(at->with, term_unknown(at->with, is), 1, 1);
    if (!subject) {
        return anyone;
    }
    is.operands[0] = value_at(at, subject);
    is.tied = true;
    return claim_and(at->with, anyone, claim_within(at->with, term_unknown(at->with, is), 1, 1));
}

static term *answer_at(moment *at, const expr *call) {
    logic *with = at->with;
    if (!at->steady_queries) {
        return anything_of(with, call->type);
    }
    shape is = unknown_of(call->callee->answer, NPC_OP_QUERY, call->callee, at->serial);
    term *asked = with->yes;
    for (size_t i = 0; i < call->operand_count; i++) {
        term *argument = value_at(at, call->operands[i]);
        if (!call->callee->parameters.items[i]->type.optional) {
            asked = claim_and(with, asked, claim_some(with, argument));
        }
        /* Each argument is chained to those before it, so that equal calls are one unknown. */
        is.operands[1] = i > 0 ? term_unknown(with, is) : NULL;
        is.operands[0] = argument;
    }
    return term_select(with, asked, term_unknown(with, is), with->none);
}

static term *roll_at(moment *at, const expr *roll) {
    range low = value_at(at, roll->operands[0])->assumed;
    range high = value_at(at, roll->operands[1])->assumed;
    shape is = unknown_of(roll->type, NPC_OP_RANDOM, NULL, ++at->with->serials);
    is.bounds.none = true;
    is.tied = true;
    if (!low.none && !high.none && low.high <= high.low) {
        is.bounds = (range){low.low, high.high, false};
    }
    return term_unknown(at->with, is);
}

/* The prover has no arithmetic for vec3s and entities, but knows that equal terms are equal. */
static term *opaque_at(moment *at, const expr *applied, term *const *operands) {
    logic *with = at->with;
    shape is = unknown_of(applied->type, applied->op, NULL, 0);
    bool component = applied->op >= NPC_OP_X && applied->op <= NPC_OP_Z;
    is.tied = true;
    is.bounds.none = !component && !at->steady_queries; /* by overflow, which no example should rest on */
    if (applied->op == NPC_OP_DISTANCE) {
        is.bounds.low = 0;
    }
    term *given = with->yes;
    for (size_t i = 0; i < applied->operand_count; i++) {
        is.operands[i] = operands[i];
        given = claim_and(with, given, claim_some(with, operands[i]));
    }
    return term_select(with, given, term_unknown(with, is), with->none);
}

static bool is_number(npc_type base) {
    return base == NPC_TYPE_INT || base == NPC_TYPE_FLOAT || base == NPC_TYPE_DURATION;
}

static term *truth_of(logic *with, term *value) {
    return claim_within(with, value, 1, 1);
}

static term *applied_at(moment *at, const expr *applied) {
    logic *with = at->with;
    term *operands[3] = {with->none, with->none, with->none};
    bool numbers = is_number(applied->type.base);
    for (size_t i = 0; i < applied->operand_count; i++) {
        operands[i] = value_at(at, applied->operands[i]);
        numbers = numbers && is_number(operands[i]->is.type);
    }
    if (applied->op >= NPC_OP_EQUAL && applied->op <= NPC_OP_GREATER_EQUAL) {
        return claim_compare(with, applied->op, operands[0], operands[1]);
    }
    switch (applied->op) {
    case NPC_OP_NOT:
        return claim_not(with, truth_of(with, operands[0]));
    case NPC_OP_AND:
        return claim_and(with, truth_of(with, operands[0]), truth_of(with, operands[1]));
    case NPC_OP_OR:
        return claim_or(with, truth_of(with, operands[0]), truth_of(with, operands[1]));
    case NPC_OP_SELECT:
        return term_select(with, truth_of(with, operands[0]), operands[1], operands[2]);
    default:
        return numbers ? term_apply(with, applied->op, applied->type.base, operands) : opaque_at(at, applied, operands);
    }
}

term *value_at(moment *at, const expr *value) {
    logic *with = at->with;
    if (!spend(with, 1)) {
        return with->spare;
    }
    switch (value->kind) {
    case EXPR_CONST:
        return term_constant(with, value->value);
    case EXPR_KEY:
        return key_at(at, value->field);
    case EXPR_IT:
        return payload_at(at, value, 0);
    case EXPR_ACTIVE:
        return active_at(at, value->state);
    case EXPR_QUERY:
        return answer_at(at, value);
    case EXPR_REMEMBERS:
        return remembers_at(at, value->signal, value->operand_count ? value->operands[0] : NULL);
    case EXPR_STRONGEST:
        return term_select(with, remembers_at(at, value->signal, NULL), payload_at(at, value, at->serial), with->none);
    case EXPR_RANDOM:
        return roll_at(at, value);
    case EXPR_APPLY:
        return applied_at(at, value);
    case EXPR_CONDITION:
        return value_at(at, value->operands[0]);
    default:
        return anything_of(with, value->type);
    }
}

term *holds_at(moment *at, const expr *condition) {
    return condition ? truth_of(at->with, value_at(at, condition)) : at->with->yes;
}

static term *some_hold_at(moment *at, const expr *const *conditions, size_t count) {
    if (count == 1) {
        return holds_at(at, conditions[0]);
    }
    term *first = some_hold_at(at, conditions, count / 2);
    return claim_and(at->with, first, some_hold_at(at, conditions + count / 2, count - count / 2));
}

term *all_hold_at(moment *at, const expr_list *conditions) {
    return conditions->count ? some_hold_at(at, conditions->items, conditions->count) : at->with->yes;
}

static void write_key(moment *at, const statement *assignment, term *value) {
    if (at->written.count == MOST_WRITES) {
        forget_keys(at);
    }
    PUSH(at->with->memory, at->written, ((known_key){assignment->key, value, assignment}));
}

void perhaps_pass_block(moment *at, const block *statements) {
    for (size_t i = 0; i < statements->count && spend(at->with, 1); i++) {
        const statement *next = statements->items[i];
        if (next->kind == STATEMENT_ASSIGN) {
            write_key(at, next, anything_of(at->with, next->key->type));
        }
        perhaps_pass_block(at, &next->then);
        perhaps_pass_block(at, &next->otherwise);
    }
}

void pass_block(moment *at, const block *statements) {
    logic *with = at->with;
    for (size_t i = 0; i < statements->count && spend(with, 1); i++) {
        const statement *next = statements->items[i];
        if (next->kind != STATEMENT_ASSIGN) {
            perhaps_pass_block(at, &next->then);
            perhaps_pass_block(at, &next->otherwise);
            continue;
        }
        term *value = value_at(at, next->value);
        if (!next->key->type.optional) {
            value = term_select(with, claim_some(with, value), value, key_at(at, next->key));
        }
        write_key(at, next, value);
    }
}
