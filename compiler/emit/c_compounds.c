/* The language's records and lists in C: a struct that lies as the tables say, and an npc_c_type that describes it. */
#include "emit/emitter.h"

static const char *const type_constants[] = {
    [NPC_TYPE_BOOL] = "BOOL",         [NPC_TYPE_INT] = "INT",       [NPC_TYPE_FLOAT] = "FLOAT",
    [NPC_TYPE_DURATION] = "DURATION", [NPC_TYPE_STRING] = "STRING", [NPC_TYPE_ENTITY] = "ENTITY",
    [NPC_TYPE_VEC3] = "VEC3",         [NPC_TYPE_ENUM] = "ENUM",     [NPC_TYPE_RECORD] = "RECORD",
    [NPC_TYPE_LIST] = "LIST"};

/* Without the `has` of an optional. */
static uint32_t size_of_value(const emitter *e, type of) {
    field alone = {.type = of};
    field *only = &alone;
    record_layout layout = layout_record(e->memory, &(field_list){&only, 1, 1});
    return npc_field_value_size(layout.rows.items);
}

const char *c_description(const emitter *e, type of) {
    return arena_format(e->memory, "&npcc_type_%s", c_type(e, without_none(of)));
}

/* The initializer of an npc_c_type. `name` is a field's, or NULL. */
static void add_description(const emitter *e, type of, const char *name, uint32_t offset) {
    const char *plain = c_type(e, without_none(of));
    size_t count = of.base == NPC_TYPE_LIST     ? of.size
                   : of.base == NPC_TYPE_RECORD ? of.record->fields.count
                   : of.base == NPC_TYPE_ENUM   ? of.enumeration->members.count
                                                : 0;
    text_format(e->out, "{NPC_C_SHAPE, %s, NPC_TYPE_%s, %s, %u, %u, %u, %s, %s}",
                name ? arena_format(e->memory, "\"%s\"", name) : "NPC_NULL", type_constants[of.base],
                of.optional ? "true" : "false", (unsigned)offset, (unsigned)size_of_value(e, of), (unsigned)count,
                is_compound(of) ? arena_format(e->memory, "npcc_parts_%s", plain) : "NPC_NULL",
                of.base == NPC_TYPE_ENUM ? arena_format(e->memory, "npcc_members_%s", plain) : "NPC_NULL");
}

/* After the descriptions of its parts. */
static void close_description(const emitter *e, type of) {
    text_format(e->out, "};\nstatic const npc_c_type npcc_type_%s =\n    ", c_type(e, of));
    add_description(e, of, NULL, 0);
    text_add(e->out, ";\n\n");
}

/* ---- Lists ---- */

static void emit_list_type(emitter *e, const field *user) {
    type of = user->type;
    const char *name = c_type(e, of);
    const c_owner *first = map_get(&e->globals, name);
    c_owner owner = {"list", name + strlen(e->options->prefix) + 1, user->is.at};
    if (map_get(&e->lists, name)) {
        return;
    }
    map_put(e->memory, &e->lists, name, e);
    if (!first || strcmp(first->kind, owner.kind) != 0) {
        c_claim(e, owner, name);
    }
    uint32_t element = size_of_value(e, *of.element);
    uint32_t size = size_of_value(e, of);
    c_open_section(e, owner, name);
    text_format(e->out, "typedef struct %s {\n    int32_t length;\n    uint8_t padding[4];\n", name);
    if (of.element->base == NPC_TYPE_STRING) {
        text_format(e->out, "    char items[%u][%u];\n", (unsigned)of.size, (unsigned)element);
    } else {
        text_format(e->out, "    %s[%u];\n", c_declare(e, *of.element, "items"), (unsigned)of.size);
    }
    if (size > NPC_LIST_ITEMS + of.size * element) {
        text_format(e->out, "    uint8_t end_padding[%u];\n", (unsigned)(size - NPC_LIST_ITEMS - of.size * element));
    }
    text_format(e->out,
                "} %s;\nNPC_CHECK_LAYOUT(sizeof(%s) == %u);\n\nstatic const npc_c_type npcc_parts_%s[] = {\n    ", name,
                name, (unsigned)size, name);
    add_description(e, *of.element, NULL, 0);
    text_add(e->out, ",\n");
    close_description(e, of);
    c_close_section(e, owner, name);
}

void emit_list_types(emitter *e, const field_list *fields) {
    for (size_t i = 0; i < fields->count; i++) {
        if (fields->items[i]->type.base == NPC_TYPE_LIST) {
            emit_list_type(e, fields->items[i]);
        }
    }
}

/* ---- Records ---- */

static const char *record_meaning(const emitter *e, const record_decl *subject, const record_layout *layout) {
    text meaning = {.memory = e->memory};
    for (size_t i = 0; i < subject->fields.count; i++) {
        const field *each = subject->fields.items[i];
        text_format(&meaning, "%s: %s/%u;", each->is.name, key_type_name(e->memory, each->type),
                    (unsigned)npc_field_size(&layout->rows.items[i]));
    }
    return text_string(&meaning);
}

static void add_field_value(const emitter *e, const c_member *member, const expr *constant) {
    const char *literal = constant ? c_literal(e, constant) : NULL;
    type of = member->field->type;
    if (!literal) {
        return;
    }
    if (of.base == NPC_TYPE_STRING) {
        text_add(e->out, "    {\n");
        c_add_string_array(e->out, "        ", "text", constant->value.as.string);
        text_format(e->out, "        memcpy(record.%s, text, sizeof text);\n    }\n", member->name);
    } else if (of.base == NPC_TYPE_VEC3) {
        text_format(e->out, "    {\n        npc_vec3 vector = %s;\n        record.%s%s = vector;\n    }\n", literal,
                    member->name, of.optional ? ".value" : "");
    } else {
        text_format(e->out, "    record.%s%s = %s;\n", member->name, of.optional ? ".value" : "", literal);
    }
    if (of.optional) {
        text_format(e->out, "    record.%s%s = true;\n", member->has ? member->has : member->name,
                    member->has ? "" : ".has");
    }
}

/* A function that answers a constant record, or without one the defaults. */
static void emit_maker(const emitter *e, const char *function, const record_decl *subject, const expr *constant) {
    const char *name = c_name(e, "%s", subject->is.name);
    const c_member *members = map_get(&e->members, name);
    c_open_function(e, name, function, "void");
    text_format(e->out, "    %s record;\n    memset(&record, 0, sizeof record);\n", name);
    for (size_t i = 0; members && i < subject->fields.count && members[i].field == subject->fields.items[i]; i++) {
        add_field_value(e, &members[i], constant ? constant->operands[i] : members[i].field->initial);
    }
    text_add(e->out, "    return record;\n}\n\n");
}

static void emit_optional_record(emitter *e, c_owner owner, const char *name) {
    const char *optional = c_claim(e, owner, c_name(e, "opt_%s", owner.name));
    const char *none = c_claim(e, owner, c_name(e, "opt_%s_none", owner.name));
    const char *some = c_claim(e, owner, c_name(e, "opt_%s_of", owner.name));
    text_format(e->out, "typedef struct %s {\n    %s value;\n    bool has;\n    uint8_t padding[7];\n} %s;\n\n",
                optional, name, optional);
    text_format(e->out,
                "static inline %s %s(void) {\n"
                "    %s optional;\n    memset(&optional, 0, sizeof optional);\n    return optional;\n}\n\n",
                optional, none, optional);
    text_format(e->out,
                "static inline %s %s(%s value) {\n"
                "    %s optional = {value, true, {0}};\n    return optional;\n}\n\n",
                optional, some, name, optional);
}

void emit_record_type(emitter *e, const record_decl *subject) {
    c_owner owner = {"record", subject->is.name, subject->is.at};
    record_layout layout = layout_record(e->memory, &subject->fields);
    const char *meaning = record_meaning(e, subject, &layout);
    const char *name = c_claim(e, owner, c_name(e, "%s", owner.name));
    c_open_section(e, owner, meaning);
    c_add_doc(e->out, "", subject->is.doc);
    map_put(e->memory, &e->members, name, emit_record(e, name, &layout));
    text_add(e->out, "/* With zeros in the fields that have no default. */\n");
    emit_maker(e, c_claim(e, owner, c_name(e, "default_%s", owner.name)), subject, NULL);
    emit_optional_record(e, owner, name);
    text_format(e->out, "static const npc_c_type npcc_parts_%s[] = {\n", name);
    for (size_t i = 0; i < subject->fields.count; i++) {
        text_add(e->out, "    ");
        add_description(e, subject->fields.items[i]->type, subject->fields.items[i]->is.name,
                        layout.rows.items[i].offset);
        text_add(e->out, ",\n");
    }
    close_description(e, (type){.base = NPC_TYPE_RECORD, .record = subject});
    c_close_section(e, owner, meaning);
}

void emit_record_constant(emitter *e, const const_decl *subject) {
    const expr *constant = subject->value;
    c_owner owner = {"const", subject->is.name, subject->is.at};
    const char *name = c_claim(e, owner, c_name(e, "%s", owner.name));
    text function = {.memory = e->memory};
    emitter aside = *e;
    aside.out = &function;
    emit_maker(&aside, name, constant->type.record, constant);
    c_open_section(e, owner, text_string(&function));
    c_add_doc(e->out, "", subject->is.doc);
    text_add(e->out, text_string(&function));
    c_close_section(e, owner, text_string(&function));
}
