/* Records, and a task's arguments and memory, as structs. All padding is spelled out, so every ABI agrees with the
 * tables. */
#include "emit/emitter.h"

static void add_padding(const emitter *e, c_scope *scope, uint32_t from, uint32_t to) {
    if (to > from) {
        const char *name = c_local(e, scope, arena_format(e->memory, "padding%u", (unsigned)from));
        text_format(e->out, "    uint8_t %s[%u];\n", name, (unsigned)(to - from));
    }
}

/* Answers where the field's members end. */
static uint32_t add_members(const emitter *e, c_scope *scope, c_member *member, const npc_field_row *row) {
    const field *subject = member->field;
    type of = subject->type;
    const char *remark = subject->local ? " /* local: zero again after a restore */" : "";
    uint32_t end = row->offset + npc_field_size(row);
    c_add_doc(e->out, "    ", subject->is.doc);
    if (of.base == NPC_TYPE_STRING || of.base == NPC_TYPE_BYTES) {
        uint32_t size = npc_field_value_size(row);
        text_format(e->out, "    %s %s[%u];%s\n", of.base == NPC_TYPE_STRING ? "char" : "NPC_ALIGNED(8) uint8_t",
                    member->name, (unsigned)size, remark);
        if (of.optional) {
            member->has = c_local(e, scope, arena_format(e->memory, "has_%s", subject->is.name));
            text_format(e->out, "    bool %s;\n", member->has);
            size++;
        }
        add_padding(e, scope, row->offset + size, end);
    } else {
        text_format(e->out, "    %s;%s\n", c_declare(e, of, member->name), remark);
    }
    if (subject->out) {
        member->is_set = c_local(e, scope, arena_format(e->memory, "%s_is_set", subject->is.name));
        text_format(e->out, "    bool %s;\n", member->is_set);
        end++;
    }
    return end;
}

c_member *emit_record(const emitter *e, const char *name, const record_layout *layout) {
    size_t count = layout->fields.count;
    c_member *members = arena_alloc(e->memory, count, sizeof *members);
    if (count == 0) {
        text_format(e->out, "typedef struct %s %s; /* empty */\n\n", name, name);
        return members;
    }
    c_scope scope = {0};
    const char **names = c_locals(e, &scope, layout->fields.items, count);
    uint32_t end = 0;
    text_format(e->out, "typedef struct %s {\n", name);
    for (size_t i = 0; i < count; i++) {
        members[i] = (c_member){.field = layout->fields.items[i], .name = names[i]};
        add_padding(e, &scope, end, layout->rows.items[i].offset);
        end = add_members(e, &scope, &members[i], &layout->rows.items[i]);
    }
    add_padding(e, &scope, end, layout->size);
    text_format(e->out, "} %s;\nNPC_CHECK_LAYOUT(sizeof(%s) == %u);\n", name, name, (unsigned)layout->size);
    for (size_t i = 1; i < count; i++) {
        text_format(e->out, "NPC_CHECK_LAYOUT(offsetof(%s, %s) == %u);\n", name, names[i],
                    (unsigned)layout->rows.items[i].offset);
    }
    text_add(e->out, "\n");
    return members;
}
