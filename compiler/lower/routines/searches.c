/* Reading memories and payloads, and searching memories and lists. */
#include "lower/routines/expressions.h"

/* A test may ask about a sense that the behavior ignores. It then has no memories. */
static uint32_t require_sense(writer *w, const signal_decl *sense, label none) {
    uint32_t row = noted_row(w->build, sense, ROW_OWN);
    if (row == NPC_NO_INDEX) {
        emit_jump(w, none);
    }
    emit_reads(w, NPC_WATCH_MEMORIES);
    return row;
}

place read_payload(writer *w, npc_opcode op, uint32_t which, const expr *value, label none) {
    bool is_text = value->field->type.base == NPC_TYPE_STRING;
    place result = is_text ? take_register(w, TEXT_REFERENCE) : register_for(w, value->field->type);
    if (!w->unreachable) {
        uint32_t row = signal_row(w->build, value->signal)->payload.fields.first + value->field->index;
        npc_opcode text_op = op == NPC_DO_it ? NPC_DO_it_text : NPC_DO_memory_text;
        label next = new_label(w);
        emit_if(w, is_text ? text_op : op, result, which, row, true, value->field->type.optional ? none : next);
        put_label(w, next);
    }
    return result;
}

/* A memory's subject never changes. */
place read_memory(writer *w, uint32_t cursor, const expr *value, label none) {
    if (value->field->index > 0) {
        emit_reads(w, NPC_WATCH_PAYLOADS);
    }
    return read_payload(w, NPC_DO_memory, cursor, value, none);
}

place write_strongest(writer *w, const expr *value, label none) {
    uint32_t sense = require_sense(w, value->signal, none);
    emit_reads(w, NPC_WATCH_PAYLOADS);
    emit_if(w, NPC_DO_strongest_memory, CURSOR_OF_STRONGEST, sense, 0, true, none);
    return read_payload(w, NPC_DO_memory, CURSOR_OF_STRONGEST, value, none);
}

void write_remembers(writer *w, const expr *value, bool when, label to) {
    label end = new_label(w);
    uint32_t sense = require_sense(w, value->signal, when ? end : to);
    if (value->operand_count > 0) {
        emit_if(w, NPC_DO_if_remembers, sense, write_value(w, value->operands[0], when ? end : to), 0, when, to);
    } else {
        emit_if(w, NPC_DO_first_memory, CURSOR_OF_STRONGEST, sense, 0, !when, to);
    }
    put_label(w, end);
}

void write_contains(writer *w, const expr *value, bool when, label to) {
    label end = new_label(w);
    label absent = new_label(w);
    place places[2];
    write_operands(w, value, places, absent);
    list_walk walk = begin_list_walk(w, places[0], value->operands[0]->type, absent);
    write_equal(w, value->operands[1]->type, walk.element, places[1], true, when ? to : end);
    end_list_walk(w, &walk);
    emit_jump(w, when ? end : to);
    put_label(w, end);
}

/* A search over either kind of source. For memories the walk has only its labels. */
typedef struct search_walk {
    list_walk over;
    const search *written;
    uint32_t cursor;
} search_walk;

/* What comes next is for each one that meets the condition. */
static search_walk begin_search(writer *w, const expr *value) {
    const search *written = value->search;
    search_walk walk = {.written = written, .cursor = 2U * (value->search_depth - 1U)};
    label end = new_label(w);
    if (written->list) {
        place list = write_value(w, written->list, end);
        walk.over = begin_list_walk(w, list, written->list->type, end);
    } else {
        walk.over = (list_walk){.top = new_label(w), .next = new_label(w), .end = end};
        emit_if(w, NPC_DO_first_memory, walk.cursor, require_sense(w, written->each->sense, end), 0, true, end);
        put_label(w, walk.over.top);
    }
    w->build->variables[written->each->number] = written->list ? walk.over.element : walk.cursor;
    write_branch(w, written->condition, false, walk.over.next);
    return walk;
}

static void end_search(writer *w, const search_walk *walk) {
    if (walk->written->list) {
        end_list_walk(w, &walk->over);
        return;
    }
    put_label(w, walk->over.next);
    emit_if(w, NPC_DO_next_memory, walk->cursor, 0, 0, true, walk->over.end);
    emit(w, NPC_DO_loop, 0, 0, 0, walk->over.top);
    put_label(w, walk->over.end);
}

static place write_count(writer *w, const expr *value) {
    place count = scalar_register(w, NPC_TYPE_INT);
    size_t mark = registers_taken(w);
    emit_put(w, count, constant_int(w->build, 0), scalar_field(w, NPC_TYPE_INT));
    search_walk walk = begin_search(w, value);
    emit(w, NPC_DO_add_int, count, count, constant_int(w->build, 1), 0);
    end_search(w, &walk);
    release_registers(w, mark);
    return count;
}

static place write_first(writer *w, const expr *value, label none) {
    label found = new_label(w);
    search_walk walk = begin_search(w, value);
    emit_jump(w, found);
    end_search(w, &walk);
    emit_jump(w, none);
    put_label(w, found);
    return value->search->list ? walk.over.element : read_memory(w, walk.cursor, value, none);
}

static place write_best(writer *w, const expr *value, label none) {
    const search *written = value->search;
    npc_type base = written->score->type.base;
    uint32_t truth = scalar_field(w, NPC_TYPE_BOOL);
    place found = take_register(w, truth);
    place highest = scalar_register(w, base);
    type element = written->list && written->list->type.element ? *written->list->type.element : (type){0};
    place kept = register_for(w, element);
    label better = new_label(w);
    emit_put(w, found, constant_bool(w->build, false), truth);
    search_walk walk = begin_search(w, value);
    place score = write_value(w, written->score, walk.over.next);
    emit_if(w, NPC_DO_if_true, found, 0, 0, false, better);
    emit_less(w, base, highest, score, 0, false, walk.over.next);
    put_label(w, better);
    emit_put(w, found, constant_bool(w->build, true), truth);
    emit_put(w, highest, score, scalar_field(w, base));
    if (written->list) {
        emit_put(w, kept, walk.over.element, plain_field(w, element));
    } else {
        emit(w, NPC_DO_keep_memory, walk.cursor + 1, walk.cursor, 0, 0);
    }
    end_search(w, &walk);
    emit_if(w, NPC_DO_if_true, found, 0, 0, false, none);
    return written->list ? kept : read_memory(w, walk.cursor + 1, value, none);
}

place write_search(writer *w, const expr *value, label none) {
    search_kind kind = value->search->kind;
    return kind == SEARCH_COUNT   ? write_count(w, value)
           : kind == SEARCH_FIRST ? write_first(w, value, none)
                                  : write_best(w, value, none);
}
