/* The language's types and values in C#. */
#include "emit/csharp_writer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name, *reader;
} plain_types[] = {
    [NPC_TYPE_BOOL] = {"bool", "AsBool"},       [NPC_TYPE_INT] = {"int", "AsInt"},
    [NPC_TYPE_FLOAT] = {"float", "AsFloat"},    [NPC_TYPE_DURATION] = {"npc::Duration", "AsDuration"},
    [NPC_TYPE_STRING] = {"string", "AsString"}, [NPC_TYPE_ENTITY] = {"ulong", "AsEntity"},
    [NPC_TYPE_VEC3] = {"npc::Vec3", "AsVec3"},
};

static const char *enum_name(const cs_writer *w, const enum_decl *subject) {
    return cs_type_name(w, subject->is.name, NULL, "Enum");
}

const char *cs_type(const cs_writer *w, type of) {
    const char *mark = of.optional ? "?" : "";
    if (of.base == NPC_TYPE_ENUM) {
        return arena_format(w->memory, "own::%s%s", enum_name(w, of.enumeration), mark);
    }
    return arena_format(w->memory, "%s%s", plain_types[of.base].name, mark);
}

/* The fewest digits that give the same bits. */
static const char *float_literal(const cs_writer *w, float value) {
    const char *digits = "";
    for (int precision = 6; precision <= 9 && (!*digits || strtof(digits, NULL) != value); precision++) {
        digits = arena_format(w->memory, "%.*g", precision, (double)value);
    }
    return arena_format(w->memory, "%sF", digits);
}

/* The members up to `last` are named in order, since an earlier one may have taken its name. */
static const char *member_name(const cs_writer *w, const enum_decl *subject, size_t last) {
    cs_scope scope = {0};
    const char *name = NULL;
    for (size_t i = 0; i <= last; i++) {
        name = cs_member(w, &scope, cs_pascal(w, subject->members.items[i].name));
    }
    return name;
}

const char *cs_literal(const cs_writer *w, const expr *constant) {
    npc_value value = constant->value;
    switch (value.type) {
    case NPC_TYPE_BOOL:
        return value.as.boolean ? "true" : "false";
    case NPC_TYPE_INT:
        return arena_format(w->memory, "%" PRId32, value.as.integer);
    case NPC_TYPE_FLOAT:
        return float_literal(w, value.as.real);
    case NPC_TYPE_DURATION:
        return arena_format(w->memory, "new npc::Duration(%" PRId64 ")", value.as.duration);
    case NPC_TYPE_STRING:
        return cs_string(w, value.as.string);
    case NPC_TYPE_ENTITY:
        return arena_format(w->memory, "%" PRIu64 "UL", value.as.entity);
    case NPC_TYPE_VEC3:
        return arena_format(w->memory, "new npc::Vec3(%s, %s, %s)", float_literal(w, value.as.vec3.x),
                            float_literal(w, value.as.vec3.y), float_literal(w, value.as.vec3.z));
    case NPC_TYPE_ENUM:
        return arena_format(w->memory, "own::%s.%s", enum_name(w, constant->type.enumeration),
                            member_name(w, constant->type.enumeration, (size_t)value.as.member.index));
    default:
        return "null";
    }
}

bool cs_is_constant(const expr *constant) {
    return constant->value.type != NPC_TYPE_DURATION && constant->value.type != NPC_TYPE_VEC3;
}

static const char *members_of(const cs_writer *w, type of) {
    return arena_format(w->memory, "own::_Members._of%s", enum_name(w, of.enumeration));
}

const char *cs_to_value(const cs_writer *w, type of, const char *world, const char *value) {
    switch (of.base) {
    case NPC_TYPE_ENUM:
        return arena_format(w->memory, "%s.ToValue((int?)%s)", members_of(w, of), value);
    case NPC_TYPE_STRING:
        return arena_format(w->memory, "gen::Value.Of(%s, %s)", world, value);
    default:
        return arena_format(w->memory, "gen::Value.Of(%s)", value);
    }
}

const char *cs_to_object(const cs_writer *w, type of, const char *value) {
    return of.base == NPC_TYPE_ENUM ? arena_format(w->memory, "%s.ToObject((int?)%s)", members_of(w, of), value)
                                    : value;
}

const char *cs_from_value(const cs_writer *w, type of, const char *value) {
    const char *present = of.base == NPC_TYPE_ENUM
                              ? arena_format(w->memory, "(%s)%s.PlaceOf(%s)", cs_type(w, of), members_of(w, of), value)
                              : arena_format(w->memory, "%s.%s", value, plain_types[of.base].reader);
    return of.optional ? arena_format(w->memory, "%s.IsNone ? (%s)null : %s", value, cs_type(w, of), present) : present;
}

void cs_wired_property(cs_writer *w, const field *subject, const char *name, const char *world, const char *arguments) {
    cs_doc(w, subject->is.doc);
    cs_lines(w, "public %s %s\n{\nget\n{\ngen::Value value = gen::Wire.Get(%s);\nreturn %s;\n}",
             cs_type(w, subject->type), name, arguments, cs_from_value(w, subject->type, "value"));
    if (world) {
        cs_lines(w, "set => gen::Wire.Set(%s, %s);", arguments, cs_to_value(w, subject->type, world, "value"));
    }
    cs_lines(w, "}");
}

void cs_name_field(cs_writer *w, const char *field_name, const char *name, const char *type_name) {
    const char *id = type_name ? arena_format(w->memory, ", 0x%016" PRIx64, npc_ref_make(name, type_name).id) : "";
    cs_lines(w, "private static readonly gen::Name %s = new gen::Name(%s%s);", field_name, cs_string(w, name), id);
}

void cs_enum(cs_writer *w, const enum_decl *subject) {
    const char *name = enum_name(w, subject);
    text names = {.memory = w->memory};
    for (size_t i = 0; i < subject->members.count; i++) {
        text_format(&names, "%s%s", i > 0 ? ", " : "", cs_string(w, subject->members.items[i].name));
    }
    if (!cs_claim(w, name, "enum", &subject->is, text_string(&names))) {
        return;
    }
    cs_doc(w, subject->is.doc);
    cs_lines(w, "public enum %s\n{", name);
    cs_scope scope = {0};
    for (size_t i = 0; i < subject->members.count; i++) {
        const declaration *member = &subject->members.items[i];
        if (member->doc) {
            cs_doc(w, member->doc);
        }
        cs_lines(w, "%s,", cs_member(w, &scope, cs_pascal(w, member->name)));
    }
    cs_lines(w,
             "}\n\ninternal static partial class _Members\n{\n"
             "internal static readonly gen::Members _of%s = new gen::Members(%s);\n}",
             name, text_string(&names));
}
