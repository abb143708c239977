/* A struct for each record, and how any value is read and written in the runtime's memory. */
#include "emit/csharp_writer.h"

static unsigned size_of(const cs_writer *w, type of) {
    field alone = {.type = of};
    field_list fields = {0};
    PUSH(w->memory, fields, &alone);
    return npc_field_value_size(&layout_record(w->memory, &fields).rows.items[0]);
}

static const char *read_from(const cs_writer *w, const char *fields, type of, unsigned offset) {
    type present = of;
    present.optional = false;
    switch (of.base) {
    case NPC_TYPE_STRING:
        return arena_format(w->memory, "%s.%sText(%u, %u)", fields, of.optional ? "Optional" : "", offset,
                            (unsigned)of.size);
    case NPC_TYPE_RECORD:
        return of.optional ? arena_format(w->memory, "%s.At<bool>(%u) ? %s : (%s)null", fields, offset + size_of(w, of),
                                          read_from(w, fields, present, offset), cs_type(w, of))
                           : arena_format(w->memory, "%s._Read(%s.From(%u))", cs_type(w, of), fields, offset);
    case NPC_TYPE_LIST:
        return arena_format(w->memory, "%s.List(%u, %u, _at => %s)", fields, offset, size_of(w, *of.element),
                            read_from(w, "_at", *of.element, 0));
    default:
        return arena_format(w->memory, "%s.%s<%s>(%u)", fields, of.optional ? "Optional" : "At", cs_type(w, present),
                            offset);
    }
}

static const char *write_to(const cs_writer *w, const char *fields, type of, unsigned offset, const char *value) {
    switch (of.base) {
    case NPC_TYPE_STRING:
        return arena_format(w->memory, "%s.Set%sText(%u, %u, %s)", fields, of.optional ? "Optional" : "", offset,
                            (unsigned)of.size, value);
    case NPC_TYPE_RECORD:
        return arena_format(w->memory, "%s.Set%s(%u, %u, %s, own::%s._write)", fields,
                            of.optional ? "OptionalRecord" : "Whole", offset, size_of(w, of), value,
                            cs_record_name(w, of.record));
    case NPC_TYPE_LIST:
        return arena_format(w->memory, "%s.SetList(%u, %u, %u, %s, (_at, _each) => %s)", fields, offset,
                            size_of(w, *of.element), (unsigned)of.size, value,
                            write_to(w, "_at", *of.element, 0, "_each"));
    default:
        return of.optional ? arena_format(w->memory, "%s.SetOptional(%u, %s)", fields, offset, value)
                           : arena_format(w->memory, "%s = %s", read_from(w, fields, of, offset), value);
    }
}

const char *cs_read(const cs_writer *w, type of, uint32_t offset) {
    return read_from(w, "_fields", of, offset);
}

const char *cs_write(const cs_writer *w, type of, uint32_t offset, const char *value) {
    return write_to(w, "_fields", of, offset, value);
}

/* ---- The struct ---- */

typedef struct record_text {
    const char *name;
    const field_list *fields;
    const char **members;
} record_text;

static void add_constructor(cs_writer *w, const record_text *record, const cs_parameters *parameters) {
    text list = {.memory = w->memory};
    for (size_t i = 0; i < record->fields->count; i++) {
        text_format(&list, "%s%s", i > 0 ? ", " : "", parameters->declared.items[i]);
    }
    cs_lines(w, "\npublic %s(%s)\n{", record->name, text_string(&list));
    for (size_t i = 0; i < record->fields->count; i++) {
        cs_lines(w, "this.%s = %s;", record->members[i], parameters->values.items[i]);
    }
    cs_lines(w, "}");
}

static void add_equality(cs_writer *w, const record_text *record) {
    const char *name = record->name;
    cs_lines(w,
             "\npublic static bool operator ==(own::%s a, own::%s b) => a.Equals(b);\n\n"
             "public static bool operator !=(own::%s a, own::%s b) => !a.Equals(b);\n\n"
             "public override readonly bool Equals(object? obj) => obj is own::%s other && Equals(other);\n\n"
             "public readonly bool Equals(own::%s other) =>",
             name, name, name, name, name, name);
    for (size_t i = 0; i < record->fields->count; i++) {
        cs_lines(w, "    %s == other.%s%s", record->members[i], record->members[i],
                 i + 1 < record->fields->count ? " &&" : ";");
    }
    cs_lines(w, "\npublic override readonly int GetHashCode()\n{\nvar hash = new sys::HashCode();");
    text shown = {.memory = w->memory};
    for (size_t i = 0; i < record->fields->count; i++) {
        cs_lines(w, "hash.Add(%s);", record->members[i]);
        text_format(&shown, "%s%s: {%s}", i > 0 ? ", " : "", record->members[i], record->members[i]);
    }
    cs_lines(w, "return hash.ToHashCode();\n}\n\npublic override readonly string ToString() => $\"%s(%s)\";", name,
             text_string(&shown));
}

/* By name, since a reload may reorder the fields. */
static void add_value_conversions(cs_writer *w, const record_text *record) {
    static const char *const type_names[] = {
        [NPC_TYPE_BOOL] = "Bool",         [NPC_TYPE_INT] = "Int",       [NPC_TYPE_FLOAT] = "Float",
        [NPC_TYPE_DURATION] = "Duration", [NPC_TYPE_STRING] = "String", [NPC_TYPE_ENTITY] = "Entity",
        [NPC_TYPE_VEC3] = "Vec3",         [NPC_TYPE_ENUM] = "Enum"};
    cs_lines(w, "\nprivate static readonly gen::Name[] _names =\n{");
    for (size_t i = 0; i < record->fields->count; i++) {
        cs_lines(w, "new gen::Name(%s),", cs_string(w, record->fields->items[i]->is.name));
    }
    cs_lines(w,
             "};\n\ninternal static gen::Value _ToValue(npc::World world, own::%s? given) =>\n"
             "    !(given is own::%s value) ? default : gen::Value.OfRecord(world, _names, stackalloc gen::Value[]\n{",
             record->name, record->name);
    for (size_t i = 0; i < record->fields->count; i++) {
        const char *member = arena_format(w->memory, "value.%s", record->members[i]);
        cs_lines(w, "%s,", cs_to_value(w, record->fields->items[i]->type, "world", member));
    }
    cs_lines(w, "});\n\ninternal static own::%s _FromValue(gen::Value value)\n{\nown::%s made;\ngen::Value field;",
             record->name, record->name);
    for (size_t i = 0; i < record->fields->count; i++) {
        type of = record->fields->items[i]->type;
        cs_lines(w, "field = value.Field(_names[%u], npc::NpcType.%s);\nmade.%s = %s;", (unsigned)i,
                 type_names[of.base], record->members[i], cs_from_value(w, of, "field"));
    }
    cs_lines(w, "return made;\n}");
}

static void add_memory_conversions(cs_writer *w, const record_text *record) {
    record_layout layout = layout_record(w->memory, record->fields);
    cs_lines(w, "\ninternal static own::%s _Read(gen::Fields _fields) => new own::%s\n{", record->name, record->name);
    for (size_t i = 0; i < record->fields->count; i++) {
        cs_lines(w, "%s = %s,", record->members[i],
                 cs_read(w, layout.fields.items[i]->type, layout.rows.items[i].offset));
    }
    cs_lines(w, "};\n\ninternal static readonly gen::ElementWriter<own::%s> _write = (_fields, value) =>\n{",
             record->name);
    for (size_t i = 0; i < record->fields->count; i++) {
        const char *member = arena_format(w->memory, "value.%s", record->members[i]);
        cs_lines(w, "%s;", cs_write(w, layout.fields.items[i]->type, layout.rows.items[i].offset, member));
    }
    cs_lines(w, "};");
}

void cs_record(cs_writer *w, const record_decl *subject) {
    record_text record = {cs_record_name(w, subject), &subject->fields,
                          (const char **)arena_alloc(w->memory, subject->fields.count, sizeof(const char *))};
    cs_scope members = {0};
    cs_scope names = {0};
    cs_parameters parameters = cs_parameters_for(w, &names, record.fields, 0);
    text meaning = {.memory = w->memory};
    (void)cs_member(w, &members, record.name);
    for (size_t i = 0; i < record.fields->count; i++) {
        const field *each = record.fields->items[i];
        record.members[i] = cs_member(w, &members, cs_pascal(w, each->is.name));
        text_format(&meaning, "%s %u %s %s;", each->is.name, (unsigned)each->type.size, parameters.declared.items[i],
                    parameters.values.items[i]);
    }
    if (!cs_claim(w, record.name, "record", &subject->is, text_string(&meaning))) {
        return;
    }
    cs_doc(w, subject->is.doc);
    cs_lines(w, "public struct %s : sys::IEquatable<own::%s>\n{", record.name, record.name);
    for (size_t i = 0; i < record.fields->count; i++) {
        cs_doc(w, record.fields->items[i]->is.doc);
        cs_lines(w, "public %s %s;", cs_type(w, record.fields->items[i]->type), record.members[i]);
    }
    add_constructor(w, &record, &parameters);
    add_equality(w, &record);
    add_value_conversions(w, &record);
    add_memory_conversions(w, &record);
    cs_lines(w, "}");
}
