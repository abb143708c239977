/* Types as they are written, and the fields that have them. */
#include "sema/checker.h"

static const char *const type_words[] = {"none",   "bool",   "int",  "float", "duration",
                                         "string", "entity", "vec3", "enum",  "bytes"};

type plain_type(npc_type base) {
    return (type){.base = base, .optional = base == NPC_TYPE_NONE};
}

type optional_type(type of) {
    of.optional = true;
    return of;
}

bool is_same_type(type one, type other) {
    return one.base == other.base && one.enumeration == other.enumeration && one.record == other.record &&
           (one.base != NPC_TYPE_LIST || is_same_type(*one.element, *other.element));
}

const char *spell_type(const site *here, type of) {
    if (of.base == NPC_TYPE_LIST) {
        const char *element = spell_type(here, *of.element);
        return of.size > 0 ? arena_format(here->check->memory, "list[%u] of %s", of.size, element)
                           : arena_format(here->check->memory, "list of %s", element);
    }
    const char *word = of.enumeration ? of.enumeration->is.name : of.record ? of.record->is.name : type_words[of.base];
    return arena_format(here->check->memory, "%s%s", word, of.optional && of.base != NPC_TYPE_NONE ? "?" : "");
}

bool is_state_type(const ast_type *written) {
    return written && !written->element && strcmp(written->name.text, "state") == 0;
}

static bool is_spelled_out(size_t base) {
    return base != NPC_TYPE_NONE && base != NPC_TYPE_ENUM;
}

static bool may_be_list(field_role role) {
    return role != FIELD_PAYLOAD && role != FIELD_MEMORY && role != FIELD_OF_RECORD;
}

static void report_unknown_type(const site *here, ast_name name, field_role role) {
    static const char *const foreign[][2] = {{"double", "float"},  {"number", "float"}, {"real", "float"},
                                             {"integer", "int"},   {"long", "int"},     {"uint", "int"},
                                             {"boolean", "bool"},  {"str", "string"},   {"text", "string"},
                                             {"time", "duration"}, {"vector", "vec3"},  {"Vector3", "vec3"}};
    speller spelling = speller_for(here->check, name.text);
    for (size_t base = 0; base <= NPC_TYPE_BYTES; base++) {
        if (is_spelled_out(base) && (base != NPC_TYPE_BYTES || role == FIELD_MEMORY)) {
            speller_offer(&spelling, type_words[base]);
        }
    }
    speller_offer(&spelling, role == FIELD_TEMPLATE_PARAMETER ? "state" : name.text);
    offer_words(here->check, name.text, may_be_list(role) ? "list" : "");
    speller_offer_symbols(&spelling, here, KIND(AST_ENUM) | (role == FIELD_OF_RECORD ? 0 : KIND(AST_RECORD)));
    for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++) {
        if (strcmp(name.text, foreign[i][0]) == 0) {
            spelling.nearest = foreign[i][1];
        }
    }
    diagnostic *error = report_unknown(here, name, "type", &spelling);
    if (error && (strcmp(name.text, "list") == 0 || strcmp(name.text, "array") == 0)) {
        SITE_FIX(here, error, "a list has a size and a type of elements, as in `list[8] of int`");
    }
}

static bool names_a_type(const site *here, ast_name name) {
    const symbol *named = peek_symbol(here, name.text);
    return named && (named->enumeration || named->record);
}

static type find_type(const site *here, ast_name name, field_role role) {
    for (size_t base = 0; base <= NPC_TYPE_BYTES && !names_a_type(here, name); base++) {
        if (is_spelled_out(base) && strcmp(name.text, type_words[base]) == 0) {
            return plain_type((npc_type)base);
        }
    }
    if (!peek_symbol(here, name.text)) {
        report_unknown_type(here, name, role);
        return plain_type(NPC_TYPE_NONE);
    }
    const symbol *named = need_symbol(here, name, KIND(AST_ENUM) | KIND(AST_RECORD), "type");
    if (!named) {
        return plain_type(NPC_TYPE_NONE);
    }
    return (type){.base = named->record ? NPC_TYPE_RECORD : NPC_TYPE_ENUM,
                  .enumeration = named->enumeration,
                  .record = named->record};
}

/* 0 after a mistake. */
static uint32_t check_size(const site *here, const ast_type *written, npc_type base) {
    if (!written->size && base != NPC_TYPE_STRING) {
        SITE_ERROR(here, written->at, "syntax", "expected a size, as in `%s`",
                   base == NPC_TYPE_LIST ? "list[8] of int" : "bytes[8]");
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
    uint32_t most = base == NPC_TYPE_LIST ? MAX_LIST_SIZE : NPC_MAX_STRING;
    if ((uint32_t)size->value.as.integer > most) {
        SITE_ERROR(here, written->size->at, "limit", "%s may be at most %u",
                   base == NPC_TYPE_LIST ? "a list's size" : "a size", most);
        return 0;
    }
    return (uint32_t)size->value.as.integer;
}

static const span *place_of_size(const site *here, const ast_type *written) {
    span *at = ARENA_NEW(here->check->memory, span);
    *at = written->size ? written->size->at : span_after(written->name.at);
    return at;
}

/* Reports a list type of the wrong shape, or in the wrong place. */
static bool refuse_list_type(const site *here, const ast_type *written, field_role role) {
    diagnostic *error;
    if (strcmp(written->name.text, "list") != 0) {
        offer_words(here->check, written->name.text, "list");
        error = SITE_ERROR(here, written->name.at, "unknown-name", "only `list` takes `of`, and this is `%s`",
                           written->name.text);
        SITE_FIX(here, error, "write `list[N] of %s`", written->element->name.text);
        SITE_QUICK_FIX(here, error, written->name.at, "list");
    } else if (!may_be_list(role)) {
        error = SITE_ERROR(here, written->at, "misplaced", "a list cannot stand in %s",
                           role == FIELD_PAYLOAD  ? "a payload or an answer"
                           : role == FIELD_MEMORY ? "a task's memory"
                                                  : "a record");
        SITE_FIX(here, error, "keep it in a key, which a task may fill through an `out` parameter");
    } else if (written->element->element) {
        error = SITE_ERROR(here, written->element->at, "type-mismatch", "a list cannot hold lists");
        SITE_FIX(here, error, "make one list of records, with a field that says which part each belongs to");
    } else if (written->element->optional) {
        error =
            SITE_ERROR(here, written->element->at, "type-mismatch", "neither a list nor its elements can be optional");
        SITE_FIX(here, error, "remove the `?`: a list may be empty, and an index that it lacks gives `none`");
        span mark = span_after(written->element->at);
        SITE_QUICK_FIX(here, error, ((span){mark.file, mark.offset - 1, 1, NULL}), "");
    } else {
        return false;
    }
    return true;
}

static type check_list_type(const site *here, const ast_type *written, field_role role) {
    if (refuse_list_type(here, written, role)) {
        return plain_type(NPC_TYPE_NONE);
    }
    type *element = ARENA_NEW(here->check->memory, type);
    uint32_t size = check_size(here, written, NPC_TYPE_LIST);
    *element = check_type(here, written->element, FIELD_KEY);
    return size > 0 && element->base != NPC_TYPE_NONE ? (type){.base = NPC_TYPE_LIST,
                                                               .size = size,
                                                               .element = element,
                                                               .size_at = place_of_size(here, written)}
                                                      : plain_type(NPC_TYPE_NONE);
}

type check_type(const site *here, const ast_type *written, field_role role) {
    type spoiled = plain_type(NPC_TYPE_NONE);
    if (written->element) {
        return check_list_type(here, written, role);
    }
    if (is_state_type(written) && (role == FIELD_TEMPLATE_PARAMETER || !names_a_type(here, written->name))) {
        if (role != FIELD_TEMPLATE_PARAMETER) {
            SITE_ERROR(here, written->at, "misplaced", "only a template's parameter may be a `state`");
        } else if (written->optional || written->size) {
            SITE_ERROR(here, written->at, "type-mismatch", "a `state` has no size and cannot be optional");
        }
        return spoiled;
    }
    type made = find_type(here, written->name, role);
    if (made.base == NPC_TYPE_NONE) {
        if (written->size && is_cursor(here->check, leading_name(written->size))) {
            check_size(here, written, NPC_TYPE_LIST); /* whose `of` is yet to be typed */
        }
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
    if (made.base == NPC_TYPE_RECORD && role == FIELD_OF_RECORD) {
        diagnostic *error = SITE_ERROR(here, written->at, "misplaced", "a record cannot stand in a record");
        SITE_FIX(here, error, "write the fields of `%s` here", written->name.text);
        return spoiled;
    }
    if (made.base == NPC_TYPE_STRING || made.base == NPC_TYPE_BYTES) {
        made.size = check_size(here, written, made.base);
        made.size_at = place_of_size(here, written);
        return made.size > 0 ? made : spoiled;
    }
    if (written->size) {
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "`%s` takes no size", written->name.text);
        SITE_FIX(here, error, "for several, write `list[N] of %s`", written->name.text);
        span size = written->size->at;
        SITE_QUICK_FIX(here, error, written->at, "list[%.*s] of %s", (int)size.length, size.file->text + size.offset,
                       written->name.text);
        return spoiled;
    }
    return made;
}

static bool is_expanded(field_role role) {
    return role == FIELD_TEMPLATE_PARAMETER || role == FIELD_STEPS_PARAMETER;
}

type accepted_type(const field *receiver, field_role role) {
    type accepted = receiver->type;
    if (accepted.base == NPC_TYPE_STRING && (role == FIELD_CALL_PARAMETER || is_expanded(role))) {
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
    bool is_state = is_state_type(written->type) && made->type.base == NPC_TYPE_NONE;
    if (made->out && (is_state || (role != FIELD_TASK_PARAMETER && !is_expanded(role)))) {
        SITE_ERROR(here, written->name.at, "misplaced", "%s",
                   is_state ? "a `state` cannot be `out`"
                            : "only a task, a template or a `steps` has `out` parameters");
        made->out = false;
    }
    if (made->local && role != FIELD_MEMORY) {
        SITE_ERROR(here, written->name.at, "misplaced", "only a task's memory has `local` fields");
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
    size_t most = role == FIELD_MEMORY      ? NPC_MAX_MEMORY_FIELDS
                  : role == FIELD_OF_RECORD ? MAX_RECORD_FIELDS
                                            : NPC_MAX_PARAMETERS;
    size_t built_in = fields->count;
    for (size_t i = 0; i < written->count; i++) {
        if (fields->count == most) {
            SITE_ERROR(here, written->items[i]->name.at, "limit", "there may be at most %u %s",
                       (unsigned)(most - built_in),
                       role == FIELD_MEMORY      ? "fields in a task's memory"
                       : role == FIELD_OF_RECORD ? "fields in a record"
                                                 : "parameters");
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

static void report_missing_default(const site *here, const field *key, span type_at) {
    static const char *const zeros[] = {"", "false", "0", "0", "0s", "\"\"", "entity(0)", "vec3(0, 0, 0)"};
    const enum_decl *of = key->type.enumeration;
    const char *zero = key->type.record ? arena_format(here->check->memory, "%s(...)", key->type.record->is.name)
                       : !of            ? zeros[key->type.base]
                       : of->members.count > 0
                           ? arena_format(here->check->memory, "%s.%s", of->is.name, of->members.items[0].name)
                           : "...";
    diagnostic *error = SITE_ERROR(here, key->is.at, "missing-default", "the key `%s` has no default", key->is.name);
    SITE_FIX(here, error, "add `= %s`, or make it `%s?` to start as `none`", zero, spell_type(here, key->type));
    if (key->type.base != NPC_TYPE_NONE && !strstr(zero, "...")) {
        SITE_QUICK_FIX(here, error, span_after(type_at), " = %s", zero);
    }
    SITE_QUICK_FIX(here, error, span_after(type_at), "?");
}

field *check_key_field(const site *here, const ast_field *written) {
    field *key = check_field(here, written, FIELD_KEY);
    if (!written->initial && !key->type.optional && key->type.base != NPC_TYPE_LIST) {
        report_missing_default(here, key, written->type->at);
    }
    return key;
}
