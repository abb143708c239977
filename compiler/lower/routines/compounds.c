/* Making records and lists, and reading their parts. */
#include "lower/routines/expressions.h"

static void write_field(writer *w, place record, uint32_t row, type as, const expr *value, label none) {
    size_t mark = registers_taken(w);
    label end = new_label(w);
    place at = write_value_as(w, value, as, as.optional ? end : none);
    place to = place_within(record, w->build->fields.items[row].offset);
    emit_if(w, NPC_DO_put, to, at, row, true, as.base == NPC_TYPE_STRING && !is_constant(value) ? none : end);
    put_label(w, end);
    release_registers(w, mark);
}

place write_fields(writer *w, const record_plan *plan, const expr *const *values, gathering *all) {
    place record = constant_record(w->build, &plan->layout, values);
    if (record) {
        return record;
    }
    uint32_t count = (uint32_t)plan->layout.rows.count;
    record = take_register(w, plan->like);
    emit(w, NPC_DO_clear, record, 0, plan->like, 0);
    for (uint32_t i = 0; i < count; i++) {
        if (i >= 32 || plan->only >> i & 1) {
            label none = begin_operand(w, all, plan->effects_follow || have_effects(values + i + 1, count - i - 1));
            write_field(w, record, plan->first + i, plan->layout.fields.items[i]->type, values[i], none);
            end_operand(w, all, none);
        }
    }
    return record;
}

uint32_t member_row(writer *w, type record, const field *member) {
    uint32_t like = plain_field(w, record);
    return w->build->records.items[w->build->fields.items[like].extent].layout.fields.first + member->index;
}

place write_record(writer *w, const expr *value, label none) {
    const field_list *fields = &value->type.record->fields;
    record_plan plan = {layout_record(w->build->memory, fields), plain_field(w, value->type),
                        member_row(w, value->type, fields->items[0]), UINT32_MAX, false};
    gathering all = {.none = none};
    place record = write_fields(w, &plan, value->operands, &all);
    end_gathering(w, &all);
    return record;
}

place read_member(writer *w, place record, uint32_t member, label none) {
    npc_field_row row = w->build->fields.items[member];
    if (row.flags & NPC_FIELD_OPTIONAL) {
        emit_if(w, NPC_DO_if_true, place_within(record, row.offset + row.size), 0, 0, false, none);
    }
    return place_within(record, row.offset);
}

void require_index(writer *w, place list, place index, label none) {
    emit_less(w, NPC_TYPE_INT, index, constant_int(w->build, 0), 0, true, none);
    emit_less(w, NPC_TYPE_INT, index, list, 0, false, none);
}

place read_element(writer *w, place list, type of, place index, label none) {
    place element = register_for(w, *of.element);
    require_index(w, list, index, none);
    emit(w, NPC_DO_element, element, list, plain_field(w, of), index);
    return element;
}

place as_element(writer *w, place value, type element, label unfit) {
    if (element.base != NPC_TYPE_STRING) {
        return value;
    }
    place copy = register_for(w, element);
    emit_if(w, NPC_DO_put, copy, value, plain_field(w, element), true, unfit);
    return copy;
}

list_walk begin_list_walk(writer *w, place list, type of, label end) {
    list_walk walk = {.index = scalar_register(w, NPC_TYPE_INT), .end = end};
    of = of.base == NPC_TYPE_LIST ? of : (type){.base = NPC_TYPE_LIST, .element = &(type){.base = NPC_TYPE_NONE}};
    walk.element = register_for(w, *of.element);
    walk.top = new_label(w);
    walk.next = new_label(w);
    emit_put(w, walk.index, constant_int(w->build, 0), scalar_field(w, NPC_TYPE_INT));
    put_label(w, walk.top);
    emit_less(w, NPC_TYPE_INT, walk.index, list, 0, false, end);
    emit(w, NPC_DO_element, walk.element, list, plain_field(w, of), walk.index);
    return walk;
}

void end_list_walk(writer *w, const list_walk *walk) {
    put_label(w, walk->next);
    emit(w, NPC_DO_add_int, walk->index, walk->index, constant_int(w->build, 1), 0);
    emit(w, NPC_DO_loop, 0, 0, 0, walk->top);
    put_label(w, walk->end);
}

static void append_operands(writer *w, place list, const expr *value, type as, label none) {
    gathering all = {.none = none};
    for (size_t i = 0; i < value->operand_count; i++) {
        label missing = begin_operand(w, &all, have_effects(value->operands + i + 1, value->operand_count - i - 1));
        size_t mark = registers_taken(w);
        place element = as_element(w, write_value(w, value->operands[i], missing), *as.element, missing);
        emit(w, NPC_DO_append, list, element, plain_field(w, as), 0);
        release_registers(w, mark);
        end_operand(w, &all, missing);
    }
    end_gathering(w, &all);
}

place write_list(writer *w, const expr *value, type as, label none) {
    uint32_t like = plain_field(w, as);
    if (value->kind != EXPR_LIST && plain_field(w, value->type) == like) {
        return write_value(w, value, none);
    }
    place list = take_register(w, like);
    size_t mark = registers_taken(w);
    emit(w, NPC_DO_clear, list, 0, like, 0);
    if (value->kind == EXPR_LIST) {
        append_operands(w, list, value, as, none);
    } else {
        place source = write_value(w, value, none);
        list_walk walk = begin_list_walk(w, source, value->type, new_label(w));
        emit(w, NPC_DO_append, list, as_element(w, walk.element, *as.element, walk.next), like, 0);
        end_list_walk(w, &walk);
    }
    release_registers(w, mark);
    return list;
}
