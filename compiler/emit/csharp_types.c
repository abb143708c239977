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

const char *cs_record_name(const cs_writer *w, const record_decl *subject) {
    return cs_type_name(w, subject->is.name, NULL, "Record");
}

const char *cs_type(const cs_writer *w, type of) {
    const char *mark = of.optional ? "?" : "";
    switch (of.base) {
    case NPC_TYPE_ENUM:
        return arena_format(w->memory, "own::%s%s", enum_name(w, of.enumeration), mark);
    case NPC_TYPE_RECORD:
        return arena_format(w->memory, "own::%s%s", cs_record_name(w, of.record), mark);
    case NPC_TYPE_LIST:
        return arena_format(w->memory, "sys::Collections.Generic.IReadOnlyList<%s>", cs_type(w, *of.element));
    default:
        return arena_format(w->memory, "%s%s", plain_types[of.base].name, mark);
    }
}

const char *cs_argument_type(const cs_writer *w, type of) {
    return of.base == NPC_TYPE_LIST ? arena_format(w->memory, "npc::Elements<%s>", cs_type(w, *of.element))
                                    : cs_type(w, of);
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

static const char *record_literal(const cs_writer *w, const expr *constant) {
    text fields = {.memory = w->memory};
    for (size_t i = 0; i < constant->operand_count; i++) {
        text_format(&fields, "%s%s", i > 0 ? ", " : "", cs_literal(w, constant->operands[i]));
    }
    return arena_format(w->memory, "new own::%s(%s)", cs_record_name(w, constant->type.record), text_string(&fields));
}

const char *cs_literal(const cs_writer *w, const expr *constant) {
    if (constant->kind == EXPR_RECORD) {
        return record_literal(w, constant);
    }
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
    return constant->kind == EXPR_CONST && constant->value.type != NPC_TYPE_DURATION &&
           constant->value.type != NPC_TYPE_VEC3;
}

/* C# takes only constants as defaults, so a null stands for any other; unless it would mean `none`. */
static bool default_fits(const field *parameter) {
    if (!parameter->initial) {
        return parameter->type.optional;
    }
    return cs_is_constant(parameter->initial) || !parameter->type.optional;
}

cs_parameters cs_parameters_for(const cs_writer *w, cs_scope *scope, const field_list *fields, size_t first) {
    cs_parameters made = {0};
    size_t first_default = fields->count;
    while (first_default > first && default_fits(fields->items[first_default - 1])) {
        first_default--;
    }
    for (size_t i = first; i < fields->count; i++) {
        const field *each = fields->items[i];
        const char *name = cs_parameter(w, scope, each->is.name);
        const char *initial = each->initial ? cs_literal(w, each->initial) : "null";
        const char *declared = arena_format(w->memory, "%s %s", cs_type(w, each->type), name);
        if (i >= first_default && each->initial && !cs_is_constant(each->initial)) {
            declared = arena_format(w->memory, "%s? %s = null", cs_type(w, each->type), name);
            name = arena_format(w->memory, "%s ?? %s", name, initial);
        } else if (i >= first_default) {
            declared = arena_format(w->memory, "%s = %s", declared, initial);
        }
        PUSH(w->memory, made.declared, declared);
        PUSH(w->memory, made.values, name);
    }
    return made;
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
    case NPC_TYPE_RECORD:
        return arena_format(w->memory, "own::%s._ToValue(%s, %s)", cs_record_name(w, of.record), world, value);
    case NPC_TYPE_LIST:
        return arena_format(w->memory, "gen::Value.OfList(%s, %s, (_world, _each) => %s)", world, value,
                            cs_to_value(w, *of.element, "_world", "_each"));
    default:
        return arena_format(w->memory, "gen::Value.Of(%s)", value);
    }
}

static const char *from_present_value(const cs_writer *w, type of, const char *value) {
    switch (of.base) {
    case NPC_TYPE_ENUM:
        return arena_format(w->memory, "(%s)%s.PlaceOf(%s)", cs_type(w, of), members_of(w, of), value);
    case NPC_TYPE_RECORD:
        return arena_format(w->memory, "own::%s._FromValue(%s)", cs_record_name(w, of.record), value);
    case NPC_TYPE_LIST:
        return arena_format(w->memory, "%s.AsList(_each => %s)", value, from_present_value(w, *of.element, "_each"));
    default:
        return arena_format(w->memory, "%s.%s", value, plain_types[of.base].reader);
    }
}

const char *cs_from_value(const cs_writer *w, type of, const char *value) {
    const char *present = from_present_value(w, of, value);
    return of.optional ? arena_format(w->memory, "%s.IsNone ? (%s)null : %s", value, cs_type(w, of), present) : present;
}

void cs_wired_property(cs_writer *w, const field *subject, const char *name, const char *world, const char *arguments) {
    cs_doc(w, subject->is.doc);
    cs_lines(w, "public %s %s\n{\nget\n{\ngen::Value value = gen::Wire.Get(%s);\nreturn %s%s;\n}",
             cs_type(w, subject->type), name, arguments, cs_from_value(w, subject->type, "value"),
             subject->type.base == NPC_TYPE_LIST ? ".ToArray()" : "");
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
