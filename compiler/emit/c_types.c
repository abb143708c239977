/* The language's types, enums and constants in C. */
#include "emit/emitter.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct plain_type {
    const char *word; /* in npc_value_WORD and npc_opt_WORD */
    const char *c_type;
    const char *member; /* of npc_value.as */
} plain_type;

static const plain_type plain_types[NPC_TYPE_BYTES + 1] = {
    [NPC_TYPE_BOOL] = {"bool", "bool", "boolean"},
    [NPC_TYPE_INT] = {"int", "int32_t", "integer"},
    [NPC_TYPE_FLOAT] = {"float", "float", "real"},
    [NPC_TYPE_DURATION] = {"duration", "npc_duration", "duration"},
    [NPC_TYPE_STRING] = {"string", "const char *", "string"},
    [NPC_TYPE_ENTITY] = {"entity", "npc_entity", "entity"},
    [NPC_TYPE_VEC3] = {"vec3", "npc_vec3", "vec3"},
};

const char *c_type(const emitter *e, type of) {
    if (of.base == NPC_TYPE_ENUM || of.base == NPC_TYPE_RECORD) {
        return c_name(e, of.optional ? "opt_%s" : "%s", of.record ? of.record->is.name : of.enumeration->is.name);
    }
    if (of.base == NPC_TYPE_LIST) {
        const char *name = c_name(e, "list%u_%s", (unsigned)of.size, key_type_name(e->memory, *of.element));
        return of.element->base == NPC_TYPE_STRING ? arena_format(e->memory, "%s%u", name, (unsigned)of.element->size)
                                                   : name;
    }
    if (of.optional && of.base != NPC_TYPE_STRING) {
        return arena_format(e->memory, "npc_opt_%s", plain_types[of.base].word);
    }
    return plain_types[of.base].c_type;
}

const char *c_declare(const emitter *e, type of, const char *name) {
    return arena_format(e->memory, "%s%s%s", c_type(e, of), of.base == NPC_TYPE_STRING ? "" : " ", name);
}

const char *c_parameter(const emitter *e, type of, const char *name) {
    return is_compound(of) ? arena_format(e->memory, "const %s *%s", c_type(e, without_none(of)), name)
                           : c_declare(e, of, name);
}

const char *c_to_value(const emitter *e, type of, const char *value) {
    if (is_compound(of)) {
        return arena_format(e->memory, "npc_c_value(%s, %s)", c_description(e, of), value);
    }
    if (of.base == NPC_TYPE_ENUM) {
        return arena_format(e->memory, "npcc_to_%s(%s)", c_type(e, of), value);
    }
    return arena_format(e->memory, of.optional ? "npc_opt_%s_to_value(%s)" : "npc_value_%s(%s)",
                        plain_types[of.base].word, value);
}

const char *c_from_value(const emitter *e, type of, const char *value) {
    if (of.base == NPC_TYPE_ENUM) {
        return arena_format(e->memory, "npcc_from_%s(%s)", c_type(e, of), value);
    }
    if (of.optional) {
        return arena_format(e->memory, "npc_opt_%s_from_value(%s)", plain_types[of.base].word, value);
    }
    return arena_format(e->memory, "%s.as.%s", value, plain_types[of.base].member);
}

static const char *guard_of(const emitter *e, c_owner owner) {
    return arena_format(e->memory, "NPCC_%s_%s", owner.kind, c_name(e, "%s", owner.name));
}

void c_open_section(const emitter *e, c_owner owner, const char *meaning) {
    const char *guard = guard_of(e, owner);
    text_format(e->out, "\n/* ---- %s %s ---- */\n#ifndef %s\n#define %s 0x%08" PRIx32 "U\n\n", owner.kind, owner.name,
                guard, guard, npc_hash_text(meaning));
}

void c_close_section(const emitter *e, c_owner owner, const char *meaning) {
    text_format(e->out,
                "#elif %s != 0x%08" PRIx32 "U\n"
                "#error \"an earlier header has a different %s %s: share one declaration, or use two prefixes\"\n"
                "#endif\n",
                guard_of(e, owner), npc_hash_text(meaning), owner.kind, owner.name);
}

void c_add_ref(const emitter *e, const char *function, const char *name, const char *type_name) {
    c_open_function(e, "npc_ref", function, "void");
    text_format(e->out, "    npc_ref ref = {UINT64_C(0x%016" PRIx64 "), \"%s\"};\n    return ref;\n}\n\n",
                npc_ref_make(name, type_name).id, name);
}

/* The helpers' names start with npcc_, where no name of the user's can be. */
static void emit_enum_conversions(emitter *e, const enum_decl *subject, c_owner owner, const char *name) {
    unsigned count = (unsigned)subject->members.count;
    text_format(e->out, "static inline const char *const *npcc_members_%s(void) {\n", name);
    text_add(e->out, "    static const char *const names[] = {\n");
    for (size_t i = 0; i < count; i++) {
        text_format(e->out, "        \"%s\",\n", subject->members.items[i].name);
    }
    text_add(e->out, "    };\n    return names;\n}\n\n");

    const char *namer = c_claim(e, owner, c_name(e, "name_of_%s", owner.name));
    text_format(e->out,
                "/* NULL for a value that is no member. */\n"
                "static inline const char *%s(%s value) {\n"
                "    uint32_t index = NPC_CAST(uint32_t, value);\n"
                "    return index < %uU ? npcc_members_%s()[index] : NPC_NULL;\n}\n\n",
                namer, name, count, name);
    text_format(e->out,
                "static inline npc_value npcc_to_%s(%s value) {\n"
                "    const char *name = %s(value);\n"
                "    return npc_value_member(name, name ? NPC_CAST(int32_t, value) : -1);\n}\n\n",
                name, name, namer);
    text_format(e->out,
                "static inline int32_t npcc_place_%s(npc_value value) {\n"
                "    return npc_member_place(value.as.member, npcc_members_%s(), %u);\n}\n\n",
                name, name, count);
    text_format(e->out,
                "static inline %s npcc_from_%s(npc_value value) {\n"
                "    return NPC_CAST(%s, npcc_place_%s(value));\n}\n\n",
                name, name, name, name);
}

static void emit_optional_enum(emitter *e, c_owner owner, const char *name) {
    const char *optional = c_claim(e, owner, c_name(e, "opt_%s", owner.name));
    const char *none = c_claim(e, owner, c_name(e, "opt_%s_none", owner.name));
    const char *some = c_claim(e, owner, c_name(e, "opt_%s_of", owner.name));
    text_format(e->out, "typedef struct %s {\n    %s value;\n    bool has;\n    uint8_t padding[3];\n} %s;\n\n",
                optional, name, optional);
    text_format(e->out,
                "static inline %s %s(void) {\n"
                "    %s optional = {NPC_CAST(%s, 0), false, {0, 0, 0}};\n    return optional;\n}\n\n",
                optional, none, optional, name);
    text_format(e->out,
                "static inline %s %s(%s value) {\n"
                "    %s optional = {value, true, {0, 0, 0}};\n    return optional;\n}\n\n",
                optional, some, name, optional);
    text_format(e->out,
                "static inline npc_value npcc_to_%s(%s optional) {\n"
                "    return optional.has ? npcc_to_%s(optional.value) : npc_value_none();\n}\n\n",
                optional, optional, name);
    text_format(e->out,
                "static inline %s npcc_from_%s(npc_value value) {\n"
                "    return value.type == NPC_TYPE_NONE ? %s() : %s(npcc_from_%s(value));\n}\n\n",
                optional, optional, none, some, name);
}

void emit_enum(emitter *e, const enum_decl *subject) {
    c_owner owner = {"enum", subject->is.name, subject->is.at};
    text meaning = {.memory = e->memory};
    for (size_t i = 0; i < subject->members.count; i++) {
        text_format(&meaning, "%s,", subject->members.items[i].name);
    }
    c_open_section(e, owner, text_string(&meaning));
    const char *name = c_claim(e, owner, c_name(e, "%s", owner.name));
    c_add_doc(e->out, "", subject->is.doc);
    text_format(e->out, "typedef enum %s {\n", name);
    for (size_t i = 0; i < subject->members.count; i++) {
        const declaration *member = &subject->members.items[i];
        c_owner member_owner = {"member", arena_format(e->memory, "%s.%s", owner.name, member->name), member->at};
        c_add_doc(e->out, "    ", member->doc);
        text_format(e->out, "    %s = %u,\n", c_claim(e, member_owner, c_name(e, "%s", member_owner.name)),
                    (unsigned)i);
    }
    text_format(e->out, "} %s;\nNPC_CHECK_LAYOUT(sizeof(%s) == 4);\n\n", name, name);
    emit_enum_conversions(e, subject, owner, name);
    emit_optional_enum(e, owner, name);
    c_close_section(e, owner, text_string(&meaning));
}

/* The fewest digits that give the same bits. */
static const char *float_literal(const emitter *e, float value) {
    char digits[32];
    for (int precision = 6; precision <= 9; precision++) {
        (void)snprintf(digits, sizeof digits, "%.*g", precision, (double)value);
        if (strtof(digits, NULL) == value) {
            break;
        }
    }
    /* Some C libraries write three digits of exponent. */
    char *exponent = strchr(digits, 'e');
    if (exponent && strlen(exponent) == 5) {
        memmove(exponent + 2, exponent + 3, 3);
    }
    return arena_format(e->memory, "%s%sF", digits, strpbrk(digits, ".e") ? "" : ".0");
}

static const char *string_literal(const emitter *e, const char *string) {
    text literal = {.memory = e->memory};
    text_add(&literal, "\"");
    c_add_escaped(&literal, string, strlen(string));
    text_add(&literal, "\"");
    return text_string(&literal);
}

const char *c_literal(const emitter *e, const expr *constant) {
    npc_value value = constant->value;
    switch (value.type) {
    case NPC_TYPE_BOOL:
        return value.as.boolean ? "true" : "false";
    case NPC_TYPE_INT:
        return value.as.integer == INT32_MIN ? "INT32_MIN" : arena_format(e->memory, "%" PRId32, value.as.integer);
    case NPC_TYPE_FLOAT:
        return float_literal(e, value.as.real);
    case NPC_TYPE_DURATION:
        return value.as.duration == INT64_MIN
                   ? "INT64_MIN"
                   : arena_format(e->memory, "%sINT64_C(%" PRId64 ")", value.as.duration < 0 ? "-" : "",
                                  value.as.duration < 0 ? -value.as.duration : value.as.duration);
    case NPC_TYPE_STRING:
        return string_literal(e, value.as.string);
    case NPC_TYPE_ENTITY:
        return arena_format(e->memory, "UINT64_C(%" PRIu64 ")", value.as.entity);
    case NPC_TYPE_VEC3:
        return arena_format(e->memory, "{%s, %s, %s}", float_literal(e, value.as.vec3.x),
                            float_literal(e, value.as.vec3.y), float_literal(e, value.as.vec3.z));
    case NPC_TYPE_ENUM:
        return c_name(e, "%s_%s", constant->type.enumeration->is.name, value.as.member.name);
    default:
        return NULL;
    }
}

void emit_constant(emitter *e, const const_decl *subject) {
    if (subject->value->kind == EXPR_RECORD) {
        emit_record_constant(e, subject);
        return;
    }
    const char *literal = c_literal(e, subject->value);
    if (!literal) {
        return; /* `none` has no type to give it */
    }
    npc_value value = subject->value->value;
    c_owner owner = {"const", subject->is.name, subject->is.at};
    const char *name = c_claim(e, owner, c_name(e, "%s", owner.name));
    c_open_section(e, owner, literal);
    c_add_doc(e->out, "", subject->is.doc);
    if (value.type == NPC_TYPE_VEC3) {
        text_format(e->out, "static const npc_vec3 %s = %s;\n", name, literal);
    } else if (value.type == NPC_TYPE_STRING && strlen(value.as.string) > C_LONGEST_STRING) {
        c_add_string_array(e->out, "", name, value.as.string);
    } else {
        text_format(e->out, literal[0] == '-' ? "#define %s (%s)\n" : "#define %s %s\n", name, literal);
    }
    text_add(e->out, "\n");
    c_close_section(e, owner, literal);
}
