#include "analysis/symbolic_eval.h"

valuation any_valuation(logic *with) {
    return (valuation){.with = with};
}

valuation valuation_in_leaf(logic *with, const state *leaf) {
    return (valuation){.with = with, .leaf = leaf};
}

void forget_active_states(valuation *at) {
    at->leaf = NULL;
    at->active_serial = ++at->with->serials;
}

void forget_keys(valuation *at) {
    at->serial = ++at->with->serials;
    at->written.count = 0;
}

static shape unknown_of(type of, uint32_t op, const void *subject, uint64_t serial) {
    shape is = {.op = op, .type = of.base, .bounds = range_of_type(of.base), .subject = subject, .serial = serial};
    if (of.base == NPC_TYPE_ENUM) {
        is.bounds = (range){0, (int64_t)of.enumeration->members.count - 1, false};
    }
    is.bounds.none = is.bounds.none || of.optional;
    return is;
}

term *anything_of(logic *with, type of) {
    shape is = unknown_of(of, UNKNOWN_OTHER, NULL, ++with->serials);
    is.tied = true;
    return term_unknown(with, is);
}

term *key_at(valuation *at, const field *key) {
    for (size_t i = at->written.count; i-- > 0;) {
        if (at->written.items[i].key == key) {
            return at->written.items[i].value;
        }
    }
    return term_unknown(at->with, unknown_of(key->type, UNKNOWN_KEY, key, at->serial));
}

term *claim_uncertain(logic *with) {
    return claim_within(with, anything_of(with, (type){.base = NPC_TYPE_BOOL}), 1, 1);
}

/* The index of the layer's deepest active state, or -1 if it has none. */
static term *deepest_state(const valuation *at, uint32_t layer) {
    if (at->leaf && at->leaf->layer == layer) {
        return term_constant(at->with, npc_value_int((int32_t)at->leaf->index));
    }
    shape is = {
        .op = UNKNOWN_ACTIVE, .type = NPC_TYPE_INT, .bounds = {-1, INT32_MAX, false}, .serial = at->active_serial};
    is.operands[0] = layer > 0 ? term_constant(at->with, npc_value_int((int32_t)layer)) : NULL;
    is.tied = at->leaf != NULL; /* another layer moves by rules of its own, so no example may rest on it */
    return term_unknown(at->with, is);
}

term *active_at(valuation *at, const state *subject) {
    return claim_within(at->with, deepest_state(at, subject->layer), subject->index, (int64_t)subject->end - 1);
}

static term *payload_at(valuation *at, const expr *read, uint64_t serial) {
    shape is =
        unknown_of(read->field->type, read->kind == EXPR_IT ? UNKNOWN_IT : UNKNOWN_STRONGEST, read->field, serial);
    if (read->signal && read->signal->sense && read->field == read->signal->payload.items[1]) {
        is.bounds = (range){0, ordinal_of(npc_value_float(1)), false};
    }
    return term_unknown(at->with, is);
}

term *remembers_at(valuation *at, const signal_decl *sense, const expr *subject) {
    shape is = unknown_of((type){.base = NPC_TYPE_BOOL}, UNKNOWN_REMEMBERS, sense, at->serial);
    term *anyone = claim_within(at->with, term_unknown(at->with, is), 1, 1);
    if (!subject) {
        return anyone;
    }
    is.operands[0] = value_at(at, subject);
    is.tied = true;
    return claim_and(at->with, anyone, claim_within(at->with, term_unknown(at->with, is), 1, 1));
}

static term *answer_at(valuation *at, const expr *call) {
    logic *with = at->with;
    if (!at->steady_queries) {
        return anything_of(with, call->type);
    }
    shape is = unknown_of(call->callee->answer, UNKNOWN_QUERY, call->callee, at->serial);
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

static term *roll_at(valuation *at, const expr *roll) {
    range low = value_at(at, roll->operands[0])->assumed;
    range high = value_at(at, roll->operands[1])->assumed;
    shape is = unknown_of(roll->type, UNKNOWN_RANDOM, NULL, ++at->with->serials);
    is.bounds.none = true;
    is.tied = true;
    if (!low.none && !high.none && low.high <= high.low) {
        is.bounds = (range){low.low, high.high, false};
    }
    return term_unknown(at->with, is);
}

/* The prover has no arithmetic for vec3s and entities, but knows that equal terms are equal. */
static term *opaque_at(valuation *at, const expr *applied, term *const *operands) {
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

static term *applied_at(valuation *at, const expr *applied) {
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

/* A clock, a loop's name or the agent's entity: it has one value at a moment, which no example may choose. */
static term *reading_at(valuation *at, const expr *read) {
    static const char subjects[EXPR_PARAMETER + 1];
    shape is = unknown_of(read->type, UNKNOWN_OTHER,
                          read->variable ? (const void *)read->variable : &subjects[read->kind], at->serial);
    is.bounds.low = read->kind == EXPR_AGE || read->kind == EXPR_ELAPSED ? 0 : is.bounds.low;
    is.tied = true;
    return term_unknown(at->with, is);
}

/* A field, an element, `length` or `contains`: the same of the same record or list. */
static term *part_at(valuation *at, const expr *read) {
    static const char subjects[EXPR_PARAMETER + 1];
    shape is =
        unknown_of(read->type, UNKNOWN_OTHER, read->field ? (const void *)read->field : &subjects[read->kind], 0);
    for (size_t i = 0; i < read->operand_count; i++) {
        is.operands[i] = value_at(at, read->operands[i]);
    }
    is.tied = true;
    if (read->kind == EXPR_LENGTH) {
        is.bounds = (range){0, read->operands[0]->type.size, read->type.optional};
    }
    if (read->kind != EXPR_FIELD) {
        return term_unknown(at->with, is);
    }
    is.bounds.none = read->field->type.optional;
    return term_select(at->with, claim_some(at->with, is.operands[0]), term_unknown(at->with, is), at->with->none);
}

static term *any_count(logic *with, int64_t most) {
    return term_unknown(
        with, (shape){.type = NPC_TYPE_INT, .bounds = {0, most, false}, .serial = ++with->serials, .tied = true});
}

term *value_at(valuation *at, const expr *value) {
    logic *with = at->with;
    if (!spend(with, 1)) {
        return with->spare;
    }
    switch (value->kind) {
    case EXPR_CONST:
        return term_constant(with, value->value);
    case EXPR_KEY:
    case EXPR_SHARED:
        return key_at(at, value->field);
    case EXPR_AGE:
    case EXPR_ELAPSED:
    case EXPR_SELF:
    case EXPR_VARIABLE:
        return reading_at(at, value);
    case EXPR_FIELD:
    case EXPR_LENGTH:
    case EXPR_CONTAINS:
    case EXPR_ELEMENT:
        return part_at(at, value);
    case EXPR_FREE:
        return any_count(with, INT32_MAX);
    case EXPR_SEARCH:
        return value->search->kind != SEARCH_COUNT
                   ? anything_of(with, value->type)
                   : any_count(with, value->search->list ? value->search->list->type.size : INT32_MAX);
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

term *holds_at(valuation *at, const expr *condition) {
    return condition ? truth_of(at->with, value_at(at, condition)) : at->with->yes;
}

static term *some_hold_at(valuation *at, const expr *const *conditions, size_t count) {
    if (count == 1) {
        return holds_at(at, conditions[0]);
    }
    term *first = some_hold_at(at, conditions, count / 2);
    return claim_and(at->with, first, some_hold_at(at, conditions + count / 2, count - count / 2));
}

term *all_hold_at(valuation *at, const expr_list *conditions) {
    return conditions->count ? some_hold_at(at, conditions->items, conditions->count) : at->with->yes;
}

term *whens_at(valuation *at, const state *subject) {
    return subject->parent ? all_hold_at(at, &subject->whens) : at->with->yes;
}
