/* How declarations look from C: the layout of their records, and their canonical spelling. */
#include "lower/lower.h"

static void place_field(arena *memory, record_layout *layout, const field *member) {
    npc_field_row row = {.type = member->type.base};
    row.flags |= member->type.optional ? NPC_FIELD_OPTIONAL : 0U;
    row.flags |= member->local ? NPC_FIELD_LOCAL : 0U;
    row.flags |= member->out ? NPC_FIELD_OUT : 0U;
    row.extent = row.type == NPC_TYPE_STRING || row.type == NPC_TYPE_BYTES ? member->type.size : 0;
    uint32_t alignment = npc_field_alignment(&row);
    row.offset = (layout->size + alignment - 1) / alignment * alignment;
    layout->size = row.offset + npc_field_size(&row) + (member->out ? 1U : 0U);
    PUSH(memory, layout->fields, member);
    PUSH(memory, layout->rows, row);
}

static void place_fields(arena *memory, record_layout *layout, const field_list *fields, bool out) {
    for (size_t i = 0; i < fields->count; i++) {
        if (fields->items[i]->out == out) {
            place_field(memory, layout, fields->items[i]);
        }
    }
}

static record_layout rounded(record_layout layout) {
    layout.size = (layout.size + 7) / 8 * 8;
    return layout;
}

record_layout layout_record(arena *memory, const field_list *fields) {
    record_layout layout = {0};
    place_fields(memory, &layout, fields, false);
    return rounded(layout);
}

record_layout layout_task_args(arena *memory, const callee_decl *task) {
    return layout_record(memory, &task->parameters);
}

record_layout layout_task_state(arena *memory, const callee_decl *task) {
    record_layout layout = {0};
    place_fields(memory, &layout, &task->memory, false);
    place_fields(memory, &layout, &task->parameters, true);
    return rounded(layout);
}

static const char *base_name(type of) {
    static const char *const names[] = {"none",   "bool",   "int",  "float", "duration",
                                        "string", "entity", "vec3", "enum",  "bytes"};
    return of.base == NPC_TYPE_ENUM ? of.enumeration->is.name : names[of.base];
}

const char *key_type_name(arena *memory, type of) {
    return arena_format(memory, "%s%s", base_name(of), of.optional ? "?" : "");
}

static void spell_type(text *out, type of, bool with_string_size) {
    text_add(out, base_name(of));
    if (of.base == NPC_TYPE_BYTES || (of.base == NPC_TYPE_STRING && with_string_size)) {
        text_format(out, "[%u]", (unsigned)of.size);
    }
    for (size_t i = 0; of.base == NPC_TYPE_ENUM && i < of.enumeration->members.count; i++) {
        text_format(out, "%s%s", i ? ", " : "{", of.enumeration->members.items[i].name);
    }
    text_format(out, "%s%s", of.base == NPC_TYPE_ENUM ? "}" : "", of.optional ? "?" : "");
}

static void spell_fields(text *out, const field_list *fields, const char *separator, bool with_string_size) {
    for (size_t i = 0; i < fields->count; i++) {
        const field *member = fields->items[i];
        text_format(out, "%s%s%s%s: ", i ? separator : "", member->out ? "out " : "", member->local ? "local " : "",
                    member->is.name);
        spell_type(out, member->type, with_string_size);
    }
}

const char *callee_signature(arena *memory, const callee_decl *callee) {
    text out = {.memory = memory};
    text_add(&out, "(");
    spell_fields(&out, &callee->parameters, ", ", callee->kind == NPC_TASK);
    text_add(&out, ")");
    if (callee->memory.count > 0) {
        text_add(&out, " { ");
        spell_fields(&out, &callee->memory, "; ", true);
        text_add(&out, " }");
    }
    if (callee->kind == NPC_QUERY) {
        text_add(&out, ": ");
        spell_type(&out, callee->answer, true);
    }
    return text_string(&out);
}

/* A payload travels as values, members by name. So an enum's members are no part of a signal's
 * identity, and a game's sends outlast an edit of them. */
const char *signal_signature(arena *memory, const signal_decl *signal) {
    text out = {.memory = memory};
    size_t first = signal->sense ? 2 : 0;
    text_add(&out, "(");
    for (size_t i = first; i < signal->payload.count; i++) {
        const field *member = signal->payload.items[i];
        text_format(&out, "%s%s: ", i > first ? ", " : "", member->is.name);
        if (member->type.base == NPC_TYPE_ENUM) {
            text_add(&out, key_type_name(memory, member->type));
        } else {
            spell_type(&out, member->type, true);
        }
    }
    text_add(&out, ")");
    return text_string(&out);
}
