/* Rows for the keys, and for the enums, signals, senses and callees that a behavior mentions. */
#include "lower/builder.h"

uint32_t lower_enum(builder *build, const enum_decl *enumeration) {
    uint32_t index = noted_row(build, enumeration, 0);
    if (index == NPC_NO_INDEX) {
        npc_enum_row row = {add_text(build, enumeration->is.name),
                            {(uint32_t)build->lists.count, (uint32_t)enumeration->members.count}};
        for (size_t i = 0; i < enumeration->members.count; i++) {
            uint32_t name = add_text(build, enumeration->members.items[i].name);
            add_doc(build, NPC_DOC_MEMBER, build->lists.count, &enumeration->members.items[i]);
            PUSH(build->memory, build->lists, name);
        }
        index = (uint32_t)build->enums.count;
        add_doc(build, NPC_DOC_ENUM, index, &enumeration->is);
        PUSH(build->memory, build->enums, row);
        note_row(build, enumeration, 0, index);
    }
    return index;
}

/* Calls have their defaults filled in. So one that no string could hold, which only an action or a query
 * can have, is lost to reflection alone. */
static uint32_t lower_default(builder *build, const expr *initial, uint32_t extent) {
    bool too_long = initial && initial->value.type == NPC_TYPE_STRING && strlen(initial->value.as.string) > extent;
    return too_long ? 0 : lower_expr(build, initial);
}

static npc_record lower_record(builder *build, record_layout layout, span at) {
    npc_record record = {{layout.rows.count ? (uint32_t)build->fields.count : 0, (uint32_t)layout.rows.count},
                         layout.size};
    require_within(build, at, layout.size, NPC_MAX_REGION, "bytes of keys, or in one payload or task");
    for (size_t i = 0; i < layout.rows.count; i++) {
        const field *member = layout.fields.items[i];
        npc_field_row row = layout.rows.items[i];
        row.name = add_text(build, member->is.name);
        row.was = add_text(build, member->was);
        row.initial = lower_default(build, member->initial, row.extent);
        if (row.type == NPC_TYPE_ENUM) {
            row.extent = lower_enum(build, member->type.enumeration);
        }
        add_doc(build, NPC_DOC_FIELD, build->fields.count, &member->is);
        PUSH(build->memory, build->fields, row);
    }
    return record;
}

/* Values that are passed and never stored. */
static npc_record lower_parameters(builder *build, const field_list *fields, span at, bool any_length) {
    record_layout layout = layout_record(build->memory, fields);
    layout.size = 0;
    for (size_t i = 0; i < layout.rows.count; i++) {
        npc_field_row *row = &layout.rows.items[i];
        row->offset = 0;
        row->extent = row->type == NPC_TYPE_STRING && any_length ? NPC_MAX_STRING : row->extent;
    }
    return lower_record(build, layout, at);
}

static npc_record lower_answer(builder *build, type answer, span at) {
    field only = {.is.name = "answer", .type = answer};
    field *items[] = {&only};
    field_list fields = {items, 1, 1};
    return lower_parameters(build, &fields, at, false);
}

void lower_keys(builder *build) {
    const behavior *subject = build->subject;
    build->head.keys = lower_record(build, layout_record(build->memory, &subject->keys), subject->is.at);
}

uint32_t lower_signal(builder *build, const signal_decl *signal) {
    uint32_t index = noted_row(build, signal, 0);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    npc_signal_row row = {.name = add_text(build, signal->is.name)};
    row.signature = add_text(build, signal_signature(build->memory, signal));
    row.payload = lower_record(build, layout_record(build->memory, &signal->payload), signal->is.at);
    if (signal->sense) {
        index = (uint32_t)build->senses.count;
        PUSH(build->memory, build->senses, row);
        PUSH(build->memory, build->sense_decls, signal);
        require_within(build, signal->is.at, build->senses.count, NPC_MAX_SENSES, "senses");
    } else {
        index = (uint32_t)build->signals.count;
        add_doc(build, NPC_DOC_SIGNAL, index, &signal->is);
        PUSH(build->memory, build->signals, row);
        require_within(build, signal->is.at, build->signals.count, NPC_MAX_SIGNALS, "signals");
    }
    note_row(build, signal, 0, index);
    return index;
}

static uint32_t add_callee(builder *build, const void *thing, uint32_t role, npc_callee_row row) {
    uint32_t index = (uint32_t)build->callees.count;
    PUSH(build->memory, build->callees, row);
    note_row(build, thing, role, index);
    return index;
}

uint32_t lower_callee(builder *build, const callee_decl *callee) {
    uint32_t index = noted_row(build, callee, 0);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    span at = callee->is.at;
    npc_callee_row row = {.kind = callee->kind, .name = add_text(build, callee->is.name)};
    row.signature = add_text(build, callee_signature(build->memory, callee));
    if (callee->kind == NPC_TASK) {
        row.args = lower_record(build, layout_task_args(build->memory, callee), at);
        row.state = lower_record(build, layout_task_state(build->memory, callee), at);
    } else {
        row.args = lower_parameters(build, &callee->parameters, at, true);
    }
    if (callee->kind == NPC_QUERY) {
        row.state = lower_answer(build, callee->answer, at);
    }
    add_doc(build, NPC_DOC_CALLEE, build->callees.count, &callee->is);
    return add_callee(build, callee, 0, row);
}

uint32_t lower_counter(builder *build, const expr *probe) {
    uint32_t index = noted_row(build, probe->callee, probe->kind);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    bool counts = probe->kind == EXPR_COUNT;
    npc_callee_row row = {.kind = NPC_QUERY};
    row.name = add_text(build, arena_format(build->memory, counts ? "count %s" : "running %s", probe->callee->is.name));
    row.signature = add_text(build, counts ? "(): int" : "(): bool");
    row.state = lower_answer(build, (type){.base = counts ? NPC_TYPE_INT : NPC_TYPE_BOOL}, probe->at);
    return add_callee(build, probe->callee, probe->kind, row);
}

void order_senses(builder *build) {
    size_t count = build->senses.count;
    uint32_t *places = arena_alloc(build->memory, count, sizeof *places);
    npc_signal_row *ordered = arena_alloc(build->memory, count, sizeof *ordered);
    for (size_t i = 0; i < count; i++) {
        for (size_t other = 0; other < count; other++) {
            places[i] += build->sense_decls.items[other]->order < build->sense_decls.items[i]->order;
        }
        ordered[places[i]] = build->senses.items[i];
        add_doc(build, NPC_DOC_SENSE, places[i], &build->sense_decls.items[i]->is);
    }
    build->senses.items = ordered;
    for (size_t i = 0; i < build->nodes.count; i++) {
        npc_node_row *node = &build->nodes.items[i];
        if (node->op == NPC_OP_REMEMBERS || node->op == NPC_OP_STRONGEST) {
            node->a = places[node->a];
        }
    }
    for (size_t i = 0; i < build->triggers.count; i++) {
        npc_trigger_row *row = &build->triggers.items[i];
        if (row->event == NPC_ON_PERCEPTION || row->event == NPC_ON_FORGOTTEN) {
            row->index = places[row->index];
        }
    }
}

text list_ignored(const builder *build) {
    const program *whole = build->subject->program;
    text names = {.memory = build->memory};
    for (size_t u = 0; u < whole->units.count; u++) {
        for (size_t i = 0; i < whole->units.items[u]->signals.count; i++) {
            const signal_decl *signal = whole->units.items[u]->signals.items[i];
            if (noted_row(build, signal, 0) == NPC_NO_INDEX) {
                text_add(&names, signal->sense ? "p" : "s");
                text_append(&names, signal->is.name, strlen(signal->is.name) + 1);
            }
        }
    }
    return names;
}
