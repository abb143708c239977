#include "lower/routines/statements.h"

/* Where a statement goes when it can do nothing, and what it says then. */
static void write_fault_at(writer *w, label here, npc_fault fault, uint32_t about, uint32_t line) {
    label end = new_label(w);
    emit_jump(w, end);
    put_label(w, here);
    emit(w, NPC_DO_fault, fault, about, line, 0);
    put_label(w, end);
}

static void write_action(writer *w, const invocation *call, uint32_t line) {
    uint32_t callee = lower_callee(w->build, call->callee);
    label none = new_label(w);
    write_arguments(w, callee, call->callee, call->arguments.items, none);
    emit(w, NPC_DO_action, callee, line, 0, 0);
    write_fault_at(w, none, NPC_FAULT_ACTION, callee, line);
}

static void write_raise(writer *w, const statement *step, uint32_t line) {
    builder *build = w->build;
    const signal_decl *raised = step->call.signal;
    uint32_t row = lower_signal(build, raised);
    npc_record fields = signal_row(build, raised)->payload;
    record_plan plan = {layout_record(build->memory, &raised->payload), 0, fields.fields.first, UINT32_MAX,
                        step->value && have_effects(&step->value, 1)};
    plan.like = fields.size ? gathered_field(build, raised, fields) : 0;
    gathering all = {.none = new_label(w)};
    place payload = fields.size ? write_fields(w, &plan, step->call.arguments.items, &all) : 0;
    maybe whom = step->value ? write_maybe(w, step->value, (type){.base = NPC_TYPE_ENTITY}) : (maybe){0};
    end_gathering(w, &all);
    label nobody = new_label(w);
    if (step->value) {
        emit(w, NPC_DO_raise_to, payload, row, line, require_value(w, whom, nobody));
    } else if (step->group) {
        emit(w, NPC_DO_raise_to_group, payload, row, line, noted_row(build, step->group, ROW_OWN));
    } else {
        emit(w, NPC_DO_raise, payload, row, line, 0);
    }
    write_fault_at(w, nobody, NPC_FAULT_RECEIVER, row, line);
    write_fault_at(w, all.none, NPC_FAULT_RAISE, row, line);
}

static void write_assignment(writer *w, const statement *step, uint32_t key, uint32_t line) {
    label none = new_label(w);
    label end = new_label(w);
    emit(w, NPC_DO_store, write_value_as(w, step->value, step->key->type, none), key, line, 0);
    emit_jump(w, end);
    put_label(w, none);
    emit(w, NPC_DO_store_none, 0, key, line, 0);
    put_label(w, end);
}

/* In a copy of the record. */
static void write_member(writer *w, place record, uint32_t member, maybe value, label unfit) {
    npc_field_row row = w->build->fields.items[member];
    place to = place_within(record, row.offset);
    label none = row.flags & NPC_FIELD_OPTIONAL ? new_label(w) : unfit;
    label end = new_label(w);
    emit_if(w, NPC_DO_put, to, require_value(w, value, none), member, true, unfit);
    if (none != unfit) {
        emit_jump(w, end);
        put_label(w, none);
        emit(w, NPC_DO_clear, to, 0, member, 0);
    }
    put_label(w, end);
}

static place write_index(writer *w, const expr *index) {
    return write_value_or(w, index, NPC_TYPE_INT, constant_int(w->build, -1));
}

static void write_member_assignment(writer *w, const statement *step, uint32_t key, uint32_t line) {
    type whole = step->key->type;
    type record = step->index ? *whole.element : whole;
    label missing = new_label(w);
    label unfit = new_label(w);
    maybe value = write_maybe(w, step->value, step->member->type);
    place copy;
    if (step->index) {
        copy = read_element(w, reach_key(w, step->key), whole, w->in.index, missing);
    } else {
        copy = register_for(w, record);
        emit_put(w, copy, require_value(w, read_key(w, step->key), missing), plain_field(w, record));
    }
    write_member(w, copy, member_row(w, record, step->member), value, unfit);
    if (step->index) {
        emit(w, NPC_DO_replace, copy, key, w->in.index, line);
    } else {
        emit(w, NPC_DO_store, copy, key, line, 0);
    }
    write_fault_at(w, missing, NPC_FAULT_INDEX, key, line);
    write_fault_at(w, unfit, NPC_FAULT_ASSIGN, key, line);
}

static void write_element(writer *w, const statement *step, uint32_t key, uint32_t line) {
    label unfit = new_label(w);
    place element = as_element(w, write_value(w, step->value, unfit), *step->key->type.element, unfit);
    place index = step->index ? w->in.index : reach_key(w, step->key);
    emit(w, step->kind == STATEMENT_ASSIGN ? NPC_DO_replace : NPC_DO_insert, element, key, index, line);
    write_fault_at(w, unfit, NPC_FAULT_ASSIGN, key, line);
}

/* `clear` keeps no element, and `remove` those for which its condition does not hold. */
static void write_removal(writer *w, const statement *step, uint32_t key, uint32_t line) {
    uint32_t like = plain_field(w, step->key->type);
    place kept = take_register(w, like);
    emit(w, NPC_DO_clear, kept, 0, like, 0);
    if (step->kind == STATEMENT_REMOVE) {
        list_walk walk = begin_list_walk(w, reach_key(w, step->key), step->key->type, new_label(w));
        w->build->variables[step->each->number] = walk.element;
        write_branch(w, step->value, true, walk.next);
        emit(w, NPC_DO_append, kept, walk.element, like, 0);
        end_list_walk(w, &walk);
    }
    emit(w, NPC_DO_store, kept, key, line, 0);
}

static void write_change(writer *w, const statement *step, uint32_t line) {
    uint32_t key = key_row(w->build, step->key);
    w->in.assignment = step;
    w->in.index = step->index ? write_index(w, step->index) : 0;
    if (step->kind == STATEMENT_REMOVE_AT) {
        emit(w, NPC_DO_remove_at, 0, key, w->in.index, line);
    } else if (step->kind == STATEMENT_CLEAR || step->kind == STATEMENT_REMOVE) {
        write_removal(w, step, key, line);
    } else if (step->member) {
        write_member_assignment(w, step, key, line);
    } else if (step->index || step->kind == STATEMENT_PUSH) {
        write_element(w, step, key, line);
    } else {
        write_assignment(w, step, key, line);
    }
}

static void write_forget(writer *w, const statement *step) {
    uint32_t sense = lower_signal(w->build, step->sense);
    label end = new_label(w);
    if (step->value) {
        emit(w, NPC_DO_forget, sense, write_value(w, step->value, end), 0, 0);
    } else {
        emit(w, NPC_DO_forget_all, sense, 0, 0, 0);
    }
    put_label(w, end);
}

void write_simple_statement(writer *w, const statement *step) {
    uint32_t line = line_word(w->build, step->at);
    if (step->kind == STATEMENT_ACTION) {
        write_action(w, &step->call, line);
    } else if (step->kind == STATEMENT_RAISE) {
        write_raise(w, step, line);
    } else if (step->kind == STATEMENT_FORGET) {
        write_forget(w, step);
    } else if (step->kind == STATEMENT_RESTART) {
        emit(w, NPC_DO_restart, step->state->index, 0, 0, 0);
    } else {
        write_change(w, step, line);
    }
}
