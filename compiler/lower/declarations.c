#include "lower/declarations.h"

#include "lower/constants.h"

static uint32_t lower_enum(builder *build, const enum_decl *enumeration) {
    uint32_t index = noted_row(build, enumeration, ROW_OWN);
    if (index != NPC_NO_INDEX) {
        return index;
    }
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
    return note_row(build, enumeration, ROW_OWN, index);
}

static npc_record lower_record(builder *build, record_layout layout, span at);

static uint32_t add_record(builder *build, const char *name, npc_record layout) {
    npc_record_row row = {add_text(build, name), layout};
    PUSH(build->memory, build->records, row);
    return (uint32_t)build->records.count - 1;
}

static uint32_t lower_record_decl(builder *build, const record_decl *record) {
    uint32_t index = noted_row(build, record, ROW_OWN);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    npc_record layout = lower_record(build, layout_record(build->memory, &record->fields), record->is.at);
    index = add_record(build, record->is.name, layout);
    add_doc(build, NPC_DOC_RECORD, index, &record->is);
    return note_row(build, record, ROW_OWN, index);
}

/* Adds to a row of a layout the other rows that its type stands on. */
static npc_field_row with_type_rows(builder *build, npc_field_row row, type of, span at) {
    require_within(build, at, row.size, NPC_MAX_REGION, "bytes in one record or list");
    if (of.base == NPC_TYPE_ENUM) {
        row.extent = lower_enum(build, of.enumeration);
    } else if (of.base == NPC_TYPE_RECORD) {
        row.extent = lower_record_decl(build, of.record);
    } else if (of.base == NPC_TYPE_LIST) {
        row.element = type_field(build, *of.element);
    }
    return row;
}

static uint32_t add_field(builder *build, npc_field_row row) {
    PUSH(build->memory, build->fields, row);
    return (uint32_t)build->fields.count - 1;
}

uint32_t type_field(builder *build, type of) {
    /* Only code that is never reached has a value whose type is that of `none`. */
    of.base = of.base == NPC_TYPE_NONE ? NPC_TYPE_BOOL : of.base;
    of.size = of.base == NPC_TYPE_STRING || of.base == NPC_TYPE_LIST ? larger(of.size, 1) : 0;
    uintptr_t inner = of.base == NPC_TYPE_LIST     ? type_field(build, *of.element)
                      : of.base == NPC_TYPE_RECORD ? (uintptr_t)of.record
                      : of.base == NPC_TYPE_ENUM   ? (uintptr_t)of.enumeration
                                                   : 0;
    uintptr_t key[] = {of.base, of.optional, of.size, inner};
    uint32_t index = row_in(&build->type_fields, key, sizeof key);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    index = add_field(build, with_type_rows(build, layout_type(build->memory, of), of, build->subject->is.at));
    return keep_row_in(build, &build->type_fields, key, sizeof key, index);
}

uint32_t gathered_field(builder *build, const void *owner, npc_record record) {
    uint32_t index = noted_row(build, owner, ROW_GATHERED);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    npc_field_row row = {.type = NPC_TYPE_RECORD, .extent = add_record(build, "", record), .size = record.size};
    return note_row(build, owner, ROW_GATHERED, add_field(build, row));
}

/* Calls have their defaults filled in. So one that no string could hold, which only an action or a query
 * can have, is lost to reflection alone. */
static uint32_t lower_default(builder *build, const field *member, uint32_t extent) {
    const expr *initial = member->initial;
    if (!initial ||
        (member->type.base == NPC_TYPE_STRING && !is_none(initial) && strlen(initial->value.as.string) > extent)) {
        return 0;
    }
    return is_none(initial) ? NPC_INITIAL_NONE : constant_place(build, initial, member->type);
}

/* The fields of a record follow each other, so all get their rows before any is filled. */
static npc_range reserve_fields(builder *build, size_t count) {
    size_t first = build->fields.count;
    for (size_t i = 0; i < count; i++) {
        (void)add_field(build, (npc_field_row){0});
    }
    return range_since(first, build->fields.count);
}

static void fill_field(builder *build, uint32_t index, const field *member, npc_field_row row) {
    const char *name = member->is.name;
    row = with_type_rows(build, row, member->type, member->is.at);
    row.name =
        add_text(build, member->group ? arena_format(build->memory, "%s.%s", member->group->is.name, name) : name);
    row.was = add_text(build, member->was);
    row.initial = lower_default(build, member, row.extent);
    add_doc(build, NPC_DOC_FIELD, index, &member->is);
    build->fields.items[index] = row;
}

static npc_record fill_record(builder *build, npc_range fields, record_layout layout, span at) {
    require_within(build, at, layout.size, NPC_MAX_REGION, "bytes of keys, or in one payload or task");
    for (uint32_t i = 0; i < layout.rows.count; i++) {
        fill_field(build, fields.first + i, layout.fields.items[i], layout.rows.items[i]);
    }
    return (npc_record){fields, layout.size};
}

static npc_record lower_record(builder *build, record_layout layout, span at) {
    return fill_record(build, reserve_fields(build, layout.rows.count), layout, at);
}

/* Values that do not lie in one record. */
static record_layout layout_apart(const builder *build, const field_list *fields, bool any_length) {
    record_layout layout = layout_record(build->memory, fields);
    layout.size = 0;
    for (size_t i = 0; i < layout.rows.count; i++) {
        npc_field_row *row = &layout.rows.items[i];
        row->offset = 0;
        row->extent = row->type == NPC_TYPE_STRING && any_length ? NPC_MAX_STRING : row->extent;
        row->size = npc_field_value_size(row);
    }
    return layout;
}

static npc_record lower_answer(builder *build, type answer, span at) {
    field only = {.is.name = "answer", .is.at = at, .type = answer};
    field *items[] = {&only};
    field_list fields = {items, 1, 1};
    return lower_record(build, layout_apart(build, &fields, false), at);
}

void lower_keys(builder *build) {
    const behavior *subject = build->subject;
    npc_range own = reserve_fields(build, subject->keys.count);
    for (size_t i = 0; i < build->group_decls.count; i++) {
        const group_decl *group = build->group_decls.items[i];
        npc_group_row row = {
            add_text(build, group->is.name), group->global, {(uint32_t)build->fields.count, 0}, {0, 0}};
        row.keys.count = reserve_fields(build, group->keys.count).count;
        add_doc(build, NPC_DOC_GROUP, i, &group->is);
        PUSH(build->memory, build->groups, row);
        (void)note_row(build, group, ROW_OWN, (uint32_t)i);
        build->head.shared_keys += row.keys.count;
    }
    require_within(build, subject->is.at, build->fields.count, NPC_MAX_KEYS, "keys, with those of its groups");
    build->head.keys = fill_record(build, own, layout_record(build->memory, &subject->keys), subject->is.at);
    for (size_t i = 0; i < build->group_decls.count; i++) {
        const group_decl *group = build->group_decls.items[i];
        (void)fill_record(build, build->groups.items[i].keys, layout_apart(build, &group->keys, false), group->is.at);
    }
}

uint32_t key_row(const builder *build, const field *key) {
    if (!key->group) {
        return key->index;
    }
    uint32_t group = noted_row(build, key->group, ROW_OWN);
    return group == NPC_NO_INDEX ? NPC_NO_INDEX : build->groups.items[group].keys.first + key->index;
}

uint32_t lower_signal(builder *build, const signal_decl *signal) {
    uint32_t index = noted_row(build, signal, ROW_OWN);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    npc_signal_row row = {.name = add_text(build, signal->is.name), .flags = signal->latest ? NPC_SIGNAL_LATEST : 0U};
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
    return note_row(build, signal, ROW_OWN, index);
}

const npc_signal_row *signal_row(const builder *build, const signal_decl *signal) {
    return &(signal->sense ? build->senses.items : build->signals.items)[noted_row(build, signal, ROW_OWN)];
}

static uint32_t add_callee(builder *build, const callee_decl *callee, row_role role, npc_callee_row row) {
    PUSH(build->memory, build->callees, row);
    return note_row(build, callee, role, (uint32_t)build->callees.count - 1);
}

uint32_t lower_callee(builder *build, const callee_decl *callee) {
    uint32_t index = noted_row(build, callee, ROW_OWN);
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
        row.args = lower_record(build, layout_apart(build, &callee->parameters, true), at);
    }
    if (callee->kind == NPC_QUERY) {
        row.state = lower_answer(build, callee->answer, at);
    }
    add_doc(build, NPC_DOC_CALLEE, build->callees.count, &callee->is);
    return add_callee(build, callee, ROW_OWN, row);
}

uint32_t lower_query(builder *build, const expr *query) {
    if (query->kind == EXPR_QUERY) {
        return lower_callee(build, query->callee);
    }
    bool counts = query->kind == EXPR_COUNT;
    row_role role = counts ? ROW_COUNT : ROW_RUNNING;
    uint32_t index = noted_row(build, query->callee, role);
    if (index != NPC_NO_INDEX) {
        return index;
    }
    npc_callee_row row = {.kind = NPC_QUERY};
    row.name = add_text(build, arena_format(build->memory, counts ? "count %s" : "running %s", query->callee->is.name));
    row.signature = add_text(build, counts ? "(): int" : "(): bool");
    row.state = lower_answer(build, (type){.base = counts ? NPC_TYPE_INT : NPC_TYPE_BOOL}, query->at);
    return add_callee(build, query->callee, role, row);
}

void order_senses(builder *build) {
    size_t count = build->senses.count;
    uint32_t *places = arena_alloc(build->memory, count, sizeof *places);
    npc_signal_row *ordered = arena_alloc(build->memory, count, sizeof *ordered);
    for (size_t i = 0; i < count; i++) {
        const signal_decl *sense = build->sense_decls.items[i];
        for (size_t other = 0; other < count; other++) {
            places[i] += build->sense_decls.items[other]->order < sense->order;
        }
        ordered[note_row(build, sense, ROW_OWN, places[i])] = build->senses.items[i];
        add_doc(build, NPC_DOC_SENSE, places[i], &sense->is);
    }
    build->senses.items = ordered;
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
            if (noted_row(build, signal, ROW_OWN) == NPC_NO_INDEX) {
                text_add(&names, signal->sense ? "p" : "s");
                text_append(&names, signal->is.name, strlen(signal->is.name) + 1);
            }
        }
    }
    return names;
}
