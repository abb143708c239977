/* Types as they are written, the fields that have them, and what may go into each. */
#include "sema/checker.h"

static const char *const type_words[] = {"none",   "bool",   "int",  "float", "duration",
                                         "string", "entity", "vec3", "enum",  "bytes"};

type plain_type(npc_type base) {
    return (type){.base = base, .optional = base == NPC_TYPE_NONE};
}

const char *spell_type(const site *here, type of) {
    const char *word = of.enumeration ? of.enumeration->is.name : type_words[of.base];
    return arena_format(here->check->memory, "%s%s", word, of.optional && of.base != NPC_TYPE_NONE ? "?" : "");
}

bool is_state_type(const ast_type *written) {
    return written && strcmp(written->name.text, "state") == 0;
}

static bool is_spelled_out(size_t base) {
    return base != NPC_TYPE_NONE && base != NPC_TYPE_ENUM;
}

static void report_unknown_type(const site *here, ast_name name) {
    static const char *const foreign[][2] = {{"double", "float"},  {"number", "float"}, {"real", "float"},
                                             {"integer", "int"},   {"long", "int"},     {"uint", "int"},
                                             {"boolean", "bool"},  {"str", "string"},   {"text", "string"},
                                             {"time", "duration"}, {"vector", "vec3"},  {"Vector3", "vec3"}};
    speller spelling = speller_for(here->check, name.text);
    for (size_t base = 0; base <= NPC_TYPE_BYTES; base++) {
        if (is_spelled_out(base)) {
            speller_offer(&spelling, type_words[base]);
        }
    }
    speller_offer(&spelling, "state");
    speller_offer_symbols(&spelling, here, KIND(AST_ENUM));
    for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++) {
        if (strcmp(name.text, foreign[i][0]) == 0) {
            spelling.nearest = foreign[i][1];
        }
    }
    report_unknown(here, name, "type", &spelling);
}

static bool names_an_enum(const site *here, ast_name name) {
    const symbol *named = peek_symbol(here, name.text);
    return named && named->item->kind == AST_ENUM;
}

static type find_type(const site *here, ast_name name) {
    for (size_t base = 0; base <= NPC_TYPE_BYTES && !names_an_enum(here, name); base++) {
        if (is_spelled_out(base) && strcmp(name.text, type_words[base]) == 0) {
            return plain_type((npc_type)base);
        }
    }
    if (!peek_symbol(here, name.text)) {
        report_unknown_type(here, name);
        return plain_type(NPC_TYPE_NONE);
    }
    const symbol *named = need_symbol(here, name, KIND(AST_ENUM), "type");
    return named ? (type){.base = NPC_TYPE_ENUM, .enumeration = named->enumeration} : plain_type(NPC_TYPE_NONE);
}

/* 0 after a mistake. */
static uint32_t check_size(const site *here, const ast_type *written, npc_type base) {
    if (!written->size && base == NPC_TYPE_BYTES) {
        SITE_ERROR(here, written->at, "syntax", "expected a size, as in `bytes[8]`");
        return 0;
    }
    if (!written->size) {
        return DEFAULT_STRING_SIZE;
    }
    const expr *size = check_constant(here, written->size, plain_type(NPC_TYPE_INT), "a size");
    if (!size) {
        return 0;
    }
    if (size->value.as.integer < 1) {
        SITE_ERROR(here, written->size->at, "out-of-range", "a size must be at least 1");
        return 0;
    }
    if ((uint32_t)size->value.as.integer > NPC_MAX_STRING) {
        SITE_ERROR(here, written->size->at, "limit", "a size may be at most %u", NPC_MAX_STRING);
        return 0;
    }
    return (uint32_t)size->value.as.integer;
}

type check_type(const site *here, const ast_type *written, field_role role) {
    type spoiled = plain_type(NPC_TYPE_NONE);
    if (is_state_type(written) && (role == FIELD_TEMPLATE_PARAMETER || !names_an_enum(here, written->name))) {
        if (role != FIELD_TEMPLATE_PARAMETER) {
            SITE_ERROR(here, written->at, "misplaced", "only a template's parameter may be a `state`");
        } else if (written->optional || written->size) {
            SITE_ERROR(here, written->at, "type-mismatch", "a `state` has no size and cannot be optional");
        }
        return spoiled;
    }
    type made = find_type(here, written->name);
    if (made.base == NPC_TYPE_NONE) {
        return spoiled;
    }
    made.optional = written->optional;
    if (made.base == NPC_TYPE_BYTES && role != FIELD_MEMORY) {
        SITE_ERROR(here, written->at, "misplaced", "`bytes` may stand only in a task's memory");
        return spoiled;
    }
    if (made.base == NPC_TYPE_BYTES && made.optional) {
        SITE_ERROR(here, written->at, "type-mismatch", "`bytes` cannot be optional");
        return spoiled;
    }
    if (made.base == NPC_TYPE_STRING || made.base == NPC_TYPE_BYTES) {
        made.size = check_size(here, written, made.base);
        return made.size > 0 ? made : spoiled;
    }
    if (written->size) {
        SITE_ERROR(here, written->at, "type-mismatch", "`%s` takes no size: there are no arrays", written->name.text);
        return spoiled;
    }
    return made;
}

type accepted_type(const field *receiver, field_role role) {
    type accepted = receiver->type;
    if (accepted.base == NPC_TYPE_STRING && (role == FIELD_CALL_PARAMETER || role == FIELD_TEMPLATE_PARAMETER)) {
        accepted.size = ANY_LENGTH;
    }
    return accepted;
}

const expr *check_default(const site *here, const ast_expr *written, const field *of, field_role role) {
    const char *what = arena_format(here->check->memory, "the default of `%s`", of->is.name);
    return check_constant(here, written, accepted_type(of, role), what);
}

field *check_field(const site *here, const ast_field *written, field_role role) {
    field *made = ARENA_NEW(here->check->memory, field);
    made->is = declare_name(here->scope, written->name, written->doc);
    made->type = check_type(here, written->type, role);
    made->local = written->local;
    made->was = written->was.text;
    made->out = written->out;
    bool is_state = is_state_type(written->type) && !made->type.enumeration;
    if (made->out && (is_state || (role != FIELD_TASK_PARAMETER && role != FIELD_TEMPLATE_PARAMETER))) {
        SITE_ERROR(here, written->name.at, "misplaced", "%s",
                   is_state ? "a `state` cannot be `out`" : "only a task or a template has `out` parameters");
        made->out = false;
    }
    if (!written->initial || (is_state && role != FIELD_TEMPLATE_PARAMETER)) {
        return made;
    }
    if (role == FIELD_MEMORY) {
        SITE_ERROR(here, written->initial->at, "misplaced", "a task's memory has no defaults: it starts as zero");
    } else if (made->out || is_state) {
        SITE_ERROR(here, written->initial->at, "misplaced", "%s parameter has no default",
                   is_state ? "a `state`" : "an `out`");
    } else {
        made->initial = check_default(here, written->initial, made, role);
    }
    return made;
}

void check_fields(const site *here, const ast_fields *written, field_role role, field_list *fields) {
    size_t most = role == FIELD_MEMORY ? NPC_MAX_MEMORY_FIELDS : NPC_MAX_PARAMETERS;
    size_t built_in = fields->count;
    for (size_t i = 0; i < written->count; i++) {
        if (fields->count == most) {
            SITE_ERROR(here, written->items[i]->name.at, "limit", "there may be at most %u %s",
                       (unsigned)(most - built_in), role == FIELD_MEMORY ? "fields in a task's memory" : "parameters");
            return;
        }
        field *made = check_field(here, written->items[i], role);
        for (size_t j = 0; j < fields->count; j++) {
            if (strcmp(fields->items[j]->is.name, made->is.name) != 0) {
                continue;
            }
            if (j < built_in) {
                SITE_ERROR(here, made->is.at, "duplicate-name", "every sense has a `%s` already", made->is.name);
            } else {
                report_duplicate(here->check, made->is.name, made->is.at, fields->items[j]->is.at);
            }
            break;
        }
        made->index = (uint32_t)fields->count;
        PUSH(here->check->memory, *fields, made);
    }
}

static void suggest_conversion(const site *here, diagnostic *error, const expr *value, type wanted) {
    const source_file *file = value->at.file;
    const char *written = arena_copy(here->check->memory, file->text + value->at.offset, value->at.length);
    if (value->at.length > 40 || strchr(written, '\n')) {
        written = "...";
    }
    npc_type given = value->type.base;
    bool number = given == NPC_TYPE_INT || given == NPC_TYPE_FLOAT;
    bool word = strchr(written, ' ') == NULL;
    if (wanted.base == NPC_TYPE_BOOL && value->type.optional && word) {
        SITE_FIX(here, error, "there is no implicit bool: write `%s != none`", written);
    } else if (wanted.base == NPC_TYPE_BOOL && number) {
        SITE_FIX(here, error, "there is no implicit bool: write `%s != 0`", written);
    } else if (wanted.base == NPC_TYPE_INT && given == NPC_TYPE_FLOAT) {
        SITE_FIX(here, error, "write `int(%s)` to drop the fraction", written);
    } else if (wanted.base == NPC_TYPE_DURATION && number && written[strspn(written, "0123456789.")] == '\0') {
        SITE_FIX(here, error, "give it a unit: `%ss` or `%sms`", written, written);
    } else if (wanted.base == NPC_TYPE_DURATION && number) {
        SITE_FIX(here, error, word ? "for seconds, write `%s * 1s`" : "for seconds, write `(%s) * 1s`", written);
    } else if (wanted.base == NPC_TYPE_FLOAT && given == NPC_TYPE_DURATION) {
        SITE_FIX(here, error, word ? "for its seconds, write `%s / 1s`" : "for its seconds, write `(%s) / 1s`",
                 written);
    } else if (wanted.base == NPC_TYPE_ENTITY && given == NPC_TYPE_INT) {
        SITE_FIX(here, error, "write `entity(%s)`", written);
    } else if (wanted.enumeration && wanted.enumeration->members.count > 0) {
        SITE_FIX(here, error, "write a member, such as `%s.%s`", wanted.enumeration->is.name,
                 wanted.enumeration->members.items[0].name);
    }
}

static const expr *fit_string(const site *here, const expr *value, type wanted, const char *what) {
    if (value->type.size <= wanted.size) {
        return value;
    }
    diagnostic *error =
        value->kind == EXPR_CONST
            ? SITE_ERROR(here, value->at, "out-of-range", "this string has %u bytes, but %s holds %u", value->type.size,
                         what, wanted.size)
            : SITE_ERROR(here, value->at, "type-mismatch", "this string may have %u bytes, but %s holds %u",
                         value->type.size, what, wanted.size);
    if (value->type.size <= NPC_MAX_STRING) {
        SITE_FIX(here, error, "a string is never cut short: declare the receiver as `string[%u]`", value->type.size);
    }
    return NULL;
}

const expr *convert_value(const site *here, const expr *value, type wanted, const char *what) {
    if (!value || wanted.base == NPC_TYPE_NONE) {
        return NULL;
    }
    if (value->type.base == NPC_TYPE_NONE) {
        expr *typed = ARENA_NEW(here->check->memory, expr);
        *typed = *value;
        typed->type = (type){.base = wanted.base, .optional = true, .enumeration = wanted.enumeration};
        return typed;
    }
    if (value->type.base == NPC_TYPE_INT && wanted.base == NPC_TYPE_FLOAT) {
        type widened = {.base = NPC_TYPE_FLOAT, .optional = value->type.optional};
        return new_operation(here, NPC_OP_TO_FLOAT, widened, value->at, &value);
    }
    if (value->type.base != wanted.base || value->type.enumeration != wanted.enumeration) {
        diagnostic *error = SITE_ERROR(here, value->at, "type-mismatch", "%s must be `%s`, but this is `%s`", what,
                                       spell_type(here, wanted), spell_type(here, value->type));
        suggest_conversion(here, error, value, wanted);
        return NULL;
    }
    return wanted.base == NPC_TYPE_STRING ? fit_string(here, value, wanted, what) : value;
}
