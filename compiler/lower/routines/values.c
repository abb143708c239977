/* The value of an expression of any kind. */
#include "lower/layout.h"
#include "lower/routines/assumptions.h"

enum { LARGEST_IN_PLACE = 24 }; /* of an expression with several mentions */

label begin_operand(writer *w, const gathering *all, bool effects_follow) {
    return effects_follow ? new_label(w) : all->none;
}

void end_operand(writer *w, gathering *all, label none) {
    if (none == all->none || !is_jumped_to(w, none)) {
        return;
    }
    all->hopeless |= w->unreachable;
    uint32_t like = scalar_field(w, NPC_TYPE_BOOL);
    label next = new_label(w);
    if (!all->whole) {
        all->whole = take_register(w, like);
        emit_put(w, all->whole, constant_bool(w->build, true), like);
    }
    emit_jump(w, next);
    put_label(w, none);
    emit_put(w, all->whole, constant_bool(w->build, false), like);
    put_label(w, next);
}

void end_gathering(writer *w, const gathering *all) {
    if (all->hopeless) {
        emit_jump(w, all->none);
    } else if (all->whole) {
        emit_if(w, NPC_DO_if_true, all->whole, 0, 0, false, all->none);
    }
}

bool have_effects(const expr *const *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (values[i]->asks || values[i]->rolls) {
            return true;
        }
    }
    return false;
}

void write_operands(writer *w, const expr *value, place *places, label none) {
    gathering all = {.none = none};
    for (size_t i = 0; i < value->operand_count; i++) {
        label missing = begin_operand(w, &all, have_effects(value->operands + i + 1, value->operand_count - i - 1));
        places[i] = write_value(w, value->operands[i], missing);
        end_operand(w, &all, missing);
    }
    end_gathering(w, &all);
}

static void write_arguments_into(writer *w, uint32_t callee, const callee_decl *declared, const expr *const *values,
                                 maybe *arguments, label none) {
    npc_range fields = w->build->callees.items[callee].args.fields;
    gathering all = {.none = none};
    for (uint32_t i = 0; i < fields.count; i++) {
        type as = declared->parameters.items[i]->type;
        if (as.optional) {
            arguments[i] = write_maybe(w, values[i], as);
            continue;
        }
        label missing = begin_operand(w, &all, have_effects(values + i + 1, fields.count - i - 1));
        arguments[i] = (maybe){write_value_as(w, values[i], as, missing), 0};
        end_operand(w, &all, missing);
    }
    end_gathering(w, &all);
    for (uint32_t i = 0; i < fields.count; i++) {
        emit(w, arguments[i].has ? NPC_DO_argument_if : NPC_DO_argument, arguments[i].value, arguments[i].has,
             fields.first + i, i);
    }
}

void write_arguments(writer *w, uint32_t callee, const callee_decl *declared, const expr *const *values, label none) {
    maybe arguments[NPC_MAX_PARAMETERS];
    write_arguments_into(w, callee, declared, values, arguments, none);
}

static place write_query(writer *w, const expr *query, label none) {
    uint32_t callee = lower_query(w->build, query);
    bool is_text = query->type.base == NPC_TYPE_STRING;
    place answer = is_text ? take_register(w, TEXT_REFERENCE) : register_for(w, query->type);
    size_t mark = registers_taken(w);
    maybe arguments[NPC_MAX_PARAMETERS];
    write_arguments_into(w, callee, query->callee, query->operands, arguments, none);
    bool assumed = query->kind == EXPR_QUERY && query->callee->assumptions.count > 0;
    gathering asked = {.none = none};
    label missing = begin_operand(w, &asked, assumed && query->callee->answer.optional);
    emit_if(w, is_text ? NPC_DO_query_text : NPC_DO_query, answer, callee, 0, true, missing);
    end_operand(w, &asked, missing);
    if (assumed) {
        write_answer_check(w, query->callee, arguments, (maybe){answer, asked.whole});
    }
    end_gathering(w, &asked);
    release_registers(w, mark);
    return answer;
}

place reach_key(writer *w, const field *key) {
    if (!key->group) {
        return key_place(w->build, key->index);
    }
    uint32_t area = shared_reference(w->build, key);
    emit(w, NPC_DO_reach, area, key_row(w->build, key), w->in.watch != WATCH_NOTHING, 0);
    return area;
}

maybe read_key(writer *w, const field *key) {
    if (!key->group) {
        emit_reads(w, NPC_WATCH_KEY(key->index));
    }
    place at = reach_key(w, key);
    uint32_t size = w->build->fields.items[key_row(w->build, key)].size;
    return (maybe){at, key->type.optional ? place_within(at, size) : 0};
}

place require_value(writer *w, maybe value, label none) {
    if (value.has) {
        emit_if(w, NPC_DO_if_true, value.has, 0, 0, false, none);
    }
    return value.value;
}

static place write_constant(writer *w, const expr *value, type as, label none) {
    if (is_none(value)) {
        emit_jump(w, none);
        return constant_int(w->build, 0);
    }
    return constant_place(w->build, value, as);
}

static place write_truth(writer *w, const expr *test) {
    uint32_t like = scalar_field(w, NPC_TYPE_BOOL);
    place truth = take_register(w, like);
    label end = new_label(w);
    emit_put(w, truth, constant_bool(w->build, false), like);
    write_branch(w, test, false, end);
    emit_put(w, truth, constant_bool(w->build, true), like);
    put_label(w, end);
    return truth;
}

static place write_select(writer *w, const expr *value, label none) {
    bool is_text = value->type.base == NPC_TYPE_STRING;
    place result = is_text ? take_register(w, TEXT_REFERENCE) : register_for(w, value->type);
    label otherwise = new_label(w);
    label end = new_label(w);
    write_branch(w, value->operands[0], false, otherwise);
    for (size_t i = 1; i <= 2; i++) {
        size_t mark = registers_taken(w);
        place chosen = write_value(w, value->operands[i], none);
        if (is_text) {
            emit(w, NPC_DO_point, result, chosen, 0, 0);
        } else {
            emit_put(w, result, chosen, plain_field(w, value->type));
        }
        release_registers(w, mark);
        emit_jump(w, end);
        put_label(w, i == 1 ? otherwise : end);
    }
    return result;
}

static place write_free(writer *w, const pool_decl *pool) {
    place zero = constant_int(w->build, 0);
    place size = write_value_or(w, pool->size, NPC_TYPE_INT, zero);
    place left = scalar_register(w, NPC_TYPE_INT);
    emit(w, NPC_DO_holders, left, noted_row(w->build, pool, ROW_OWN), false, w->in.watch != WATCH_NOTHING);
    emit(w, NPC_DO_subtract_int, left, size, left, 0);
    emit(w, NPC_DO_max_int, left, left, zero, 0);
    return left;
}

static place write_target(writer *w, label none) {
    const statement *assignment = w->in.assignment;
    type of = assignment->key->type;
    place element = read_element(w, reach_key(w, assignment->key), of, w->in.index, none);
    return assignment->member ? read_member(w, element, member_row(w, *of.element, assignment->member), none) : element;
}

static place write_part(writer *w, const expr *value, label none) {
    place parts[2];
    write_operands(w, value, parts, none);
    type whole = value->operands[0]->type;
    if (whole.base == NPC_TYPE_NONE || value->kind == EXPR_LENGTH) {
        return parts[0];
    }
    return value->kind == EXPR_FIELD ? read_member(w, parts[0], member_row(w, whole, value->field), none)
                                     : read_element(w, parts[0], whole, parts[1], none);
}

static place write_reading(writer *w, npc_opcode op, const expr *value) {
    place result = register_for(w, value->type);
    emit(w, op, result, op == NPC_DO_elapsed ? w->in.timer : 0, 0, 0);
    return result;
}

static place write_in_place(writer *w, const expr *value, label none) {
    switch (value->kind) {
    case EXPR_KEY:
    case EXPR_SHARED:
        return require_value(w, read_key(w, value->field), none);
    case EXPR_IT:
        return w->in.it_is_memory ? read_memory(w, CURSOR_OF_ASSUMED, value, none)
                                  : read_payload(w, NPC_DO_it, w->in.signal, value, none);
    case EXPR_ANSWER:
        return require_value(w, w->in.answer, none);
    case EXPR_PARAMETER:
        return require_value(w, w->in.arguments[value->field->index], none);
    case EXPR_QUERY:
    case EXPR_RUNNING:
    case EXPR_COUNT:
        return write_query(w, value, none);
    case EXPR_STRONGEST:
        return write_strongest(w, value, none);
    case EXPR_RANDOM:
        return write_random(w, value, none);
    case EXPR_FREE:
        return write_free(w, value->pool);
    case EXPR_AGE:
        return write_reading(w, NPC_DO_age, value);
    case EXPR_ELAPSED:
        return write_reading(w, NPC_DO_elapsed, value);
    case EXPR_SELF:
        return write_reading(w, NPC_DO_self, value);
    case EXPR_OLD:
        return require_value(w, w->in.old, none);
    case EXPR_RECORD:
        return write_record(w, value, none);
    case EXPR_LIST:
        return write_list(w, value, value->type, none);
    case EXPR_FIELD:
    case EXPR_LENGTH:
    case EXPR_ELEMENT:
        return write_part(w, value, none);
    case EXPR_VARIABLE:
        return w->build->variables[value->variable->number];
    case EXPR_MEMORY:
        return read_memory(w, (uint32_t)w->build->variables[value->variable->number], value, none);
    case EXPR_SEARCH:
        return write_search(w, value, none);
    case EXPR_TARGET:
        return write_target(w, none);
    default:
        return value->op == NPC_OP_SELECT ? write_select(w, value, none) : write_operation(w, value, none);
    }
}

static uint32_t result_register(writer *w, const expr *value) {
    uint32_t result = noted_row(w->build, value, ROW_RESULT);
    return result != NPC_NO_INDEX
               ? result
               : note_row(w->build, value, ROW_RESULT, add_register(w->build, plain_field(w, value->type), false));
}

uint32_t shared_routine(writer *w, const expr *value, bool as_condition) {
    builder *build = w->build;
    if (value->cost <= LARGEST_IN_PLACE || value->rolls || value->type.base == NPC_TYPE_STRING ||
        known_of(build, value)->mentions < 2 || known_of(build, value)->bound) {
        return 0;
    }
    uintptr_t key[] = {(uintptr_t)value, as_condition, w->in.watch};
    uint32_t routine = row_in(&build->shared_routines, key, sizeof key);
    if (routine != NPC_NO_INDEX) {
        return routine;
    }
    writer *own = begin_routine(build, w->in.watch);
    label otherwise = new_label(own);
    if (as_condition) {
        write_branch_in_place(own, value, false, otherwise);
    } else {
        emit_put(own, result_register(w, value), write_in_place(own, value, otherwise), plain_field(w, value->type));
    }
    emit_return(own, true);
    put_label(own, otherwise);
    return keep_row_in(build, &build->shared_routines, key, sizeof key, end_routine(own, false));
}

place write_value(writer *w, const expr *value, label none) {
    value = unnamed(value);
    if (is_constant(value)) {
        return write_constant(w, value, value->type, none);
    }
    if (is_test(value)) {
        return write_truth(w, value);
    }
    uint32_t routine = shared_routine(w, value, false);
    if (routine == 0) {
        return write_in_place(w, value, none);
    }
    place copy = register_for(w, value->type);
    emit_call_if(w, routine, false, none);
    emit_put(w, copy, result_register(w, value), plain_field(w, value->type));
    return copy;
}

place write_value_as(writer *w, const expr *value, type as, label none) {
    if (as.base != NPC_TYPE_LIST) {
        return write_value(w, value, none);
    }
    return is_constant(value) ? write_constant(w, value, as, none) : write_list(w, value, as, none);
}

maybe write_maybe(writer *w, const expr *value, type as) {
    value = unnamed(value);
    if ((value->kind == EXPR_KEY || value->kind == EXPR_SHARED) && as.base != NPC_TYPE_LIST) {
        return read_key(w, value->field);
    }
    gathering alone = {.none = new_label(w)};
    label none = begin_operand(w, &alone, true);
    place at = write_value_as(w, value, as, none);
    end_operand(w, &alone, none);
    /* The value of one that is always `none` is never read, but needs a place of its type. */
    if (alone.hopeless) {
        at = as.base == NPC_TYPE_STRING ? constant_int(w->build, 0) : register_for(w, as);
    }
    return (maybe){at, alone.whole};
}

place write_value_or(writer *w, const expr *value, npc_type base, place otherwise) {
    if (!value) {
        return otherwise;
    }
    label none = new_label(w);
    place at = write_value(w, value, none);
    if (!is_jumped_to(w, none)) {
        return at;
    }
    place result = scalar_register(w, base);
    label end = new_label(w);
    emit_put(w, result, at, scalar_field(w, base));
    emit_jump(w, end);
    put_label(w, none);
    emit_put(w, result, otherwise, scalar_field(w, base));
    put_label(w, end);
    return result;
}

void write_optional(writer *w, place to, maybe value, uint32_t like) {
    label none = new_label(w);
    label end = new_label(w);
    emit_if(w, NPC_DO_put, to, require_value(w, value, none), like, false, end);
    put_label(w, none);
    emit(w, NPC_DO_clear, to, 0, like, 0);
    put_label(w, end);
}
