/* How declarations look from C: the layout of their records, and their canonical spelling. */
#include "lower/lower.h"

enum { FAR_TOO_LARGE = 1 << 28 };

static uint32_t capped(uint64_t size) {
    return size < FAR_TOO_LARGE ? (uint32_t)size : FAR_TOO_LARGE;
}

npc_field_row layout_type(arena *memory, type of) {
    npc_field_row row = {.type = of.base, .flags = of.optional ? NPC_FIELD_OPTIONAL : 0U};
    row.extent = of.base == NPC_TYPE_STRING || of.base == NPC_TYPE_BYTES || of.base == NPC_TYPE_LIST ? of.size : 0;
    if (of.base == NPC_TYPE_RECORD) {
        row.size = layout_record(memory, &of.record->fields).size;
    } else if (of.base == NPC_TYPE_LIST) {
        row.size = capped((NPC_LIST_ITEMS + (uint64_t)of.size * layout_type(memory, *of.element).size + 7) / 8 * 8);
    }
    row.size = npc_field_value_size(&row);
    return row;
}

static void place_field(arena *memory, record_layout *layout, const field *member) {
    npc_field_row row = layout_type(memory, member->type);
    row.flags |= member->local ? NPC_FIELD_LOCAL : 0U;
    row.flags |= member->out ? NPC_FIELD_OUT : 0U;
    uint32_t alignment = npc_field_alignment(&row);
    row.offset = (layout->size + alignment - 1) / alignment * alignment;
    layout->size = capped((uint64_t)row.offset + npc_field_size(&row) + (member->out ? 1U : 0U));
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
    return of.base == NPC_TYPE_ENUM     ? of.enumeration->is.name
           : of.base == NPC_TYPE_RECORD ? of.record->is.name
                                        : names[of.base];
}

const char *key_type_name(arena *memory, type of) {
    if (of.base == NPC_TYPE_LIST) {
        return arena_format(memory, "list of %s", base_name(*of.element));
    }
    return arena_format(memory, "%s%s", base_name(of), of.optional ? "?" : "");
}

/* What a signature says besides names. */
enum { WITH_STRING_SIZES = 1, WITH_MEMBERS = 2 };

static void spell_fields(text *out, const field_list *fields, size_t first, const char *separator, unsigned with);

static void spell_type(text *out, type of, unsigned with) {
    if (of.base == NPC_TYPE_LIST) {
        text_format(out, "list[%u] of ", (unsigned)of.size);
        spell_type(out, *of.element, with | WITH_STRING_SIZES);
        return;
    }
    text_add(out, base_name(of));
    if (of.base == NPC_TYPE_BYTES || (of.base == NPC_TYPE_STRING && (with & WITH_STRING_SIZES))) {
        text_format(out, "[%u]", (unsigned)of.size);
    } else if (of.base == NPC_TYPE_ENUM && (with & WITH_MEMBERS)) {
        for (size_t i = 0; i < of.enumeration->members.count; i++) {
            text_format(out, "%s%s", i ? ", " : "{", of.enumeration->members.items[i].name);
        }
        text_add(out, "}");
    } else if (of.base == NPC_TYPE_RECORD) {
        text_add(out, "{");
        spell_fields(out, &of.record->fields, 0, "; ", with | WITH_STRING_SIZES);
        text_add(out, "}");
    }
    text_add(out, of.optional ? "?" : "");
}

static void spell_fields(text *out, const field_list *fields, size_t first, const char *separator, unsigned with) {
    for (size_t i = first; i < fields->count; i++) {
        const field *member = fields->items[i];
        text_format(out, "%s%s%s%s: ", i > first ? separator : "", member->out ? "out " : "",
                    member->local ? "local " : "", member->is.name);
        spell_type(out, member->type, with);
    }
}

const char *callee_signature(arena *memory, const callee_decl *callee) {
    text out = {.memory = memory};
    text_add(&out, "(");
    spell_fields(&out, &callee->parameters, 0, ", ",
                 WITH_MEMBERS | (callee->kind == NPC_TASK ? WITH_STRING_SIZES : 0U));
    text_add(&out, ")");
    if (callee->memory.count > 0) {
        text_add(&out, " { ");
        spell_fields(&out, &callee->memory, 0, "; ", WITH_MEMBERS | WITH_STRING_SIZES);
        text_add(&out, " }");
    }
    if (callee->kind == NPC_QUERY) {
        text_add(&out, ": ");
        spell_type(&out, callee->answer, WITH_MEMBERS | WITH_STRING_SIZES);
    }
    return text_string(&out);
}

/* A payload travels as values, members by name. So an enum's members are no part of a signal's
 * identity, and a game's sends outlast an edit of them. */
const char *signal_signature(arena *memory, const signal_decl *signal) {
    text out = {.memory = memory};
    text_add(&out, "(");
    spell_fields(&out, &signal->payload, signal->sense ? 2 : 0, ", ", WITH_STRING_SIZES);
    text_add(&out, ")");
    return text_string(&out);
}
