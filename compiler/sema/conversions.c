/* What may go into a key, a parameter or a field of each type. */
#include "sema/checker.h"

/* With parentheses where an operator around or in the value would otherwise take part of it. */
static void suggest_operation(const site *here, diagnostic *error, span value, const char *operation) {
    const char *start = value.file->text + value.offset;
    bool compound = false;
    for (uint32_t i = 0; i < value.length; i++) {
        compound = compound || strchr("+-*/%?<>=&|", start[i]);
    }
    bool negated = value.offset > 0 && start[-1] == '!';
    arena *memory = here->check->memory;
    SITE_WRAP(here, error, value, arena_format(memory, "%s%s", negated ? "(" : "", compound ? "(" : ""),
              arena_format(memory, "%s%s%s", compound ? ")" : "", operation, negated ? ")" : ""));
}

void suggest_size(const site *here, diagnostic *error, type declared, uint32_t size) {
    if (declared.size_at) {
        SITE_QUICK_FIX(here, error, *declared.size_at, declared.size_at->length > 0 ? "%u" : "[%u]", size);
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
    if (wanted.base == NPC_TYPE_BOOL && value->type.optional && word && given != NPC_TYPE_LIST) {
        SITE_FIX(here, error, "there is no implicit bool: write `%s != none`", written);
        suggest_operation(here, error, value->at, " != none");
    } else if (wanted.base == NPC_TYPE_BOOL && number) {
        SITE_FIX(here, error, "there is no implicit bool: write `%s != 0`", written);
        suggest_operation(here, error, value->at, " != 0");
    } else if (wanted.base == NPC_TYPE_INT && given == NPC_TYPE_FLOAT) {
        SITE_FIX(here, error, "write `int(%s)` to drop the fraction", written);
        SITE_WRAP(here, error, value->at, "int(", ")");
    } else if (wanted.base == NPC_TYPE_DURATION && number && is_digit(*written) &&
               written[strspn(written, "0123456789.")] == '\0') {
        SITE_FIX(here, error, "give it a unit: `%ss` or `%sms`", written, written);
        SITE_WRAP(here, error, value->at, "", "s");
        SITE_WRAP(here, error, value->at, "", "ms");
    } else if (wanted.base == NPC_TYPE_DURATION && number) {
        SITE_FIX(here, error, word ? "for seconds, write `%s * 1s`" : "for seconds, write `(%s) * 1s`", written);
        suggest_operation(here, error, value->at, " * 1s");
    } else if (wanted.base == NPC_TYPE_FLOAT && given == NPC_TYPE_DURATION) {
        SITE_FIX(here, error, word ? "for its seconds, write `%s / 1s`" : "for its seconds, write `(%s) / 1s`",
                 written);
        suggest_operation(here, error, value->at, " / 1s");
    } else if (wanted.base == NPC_TYPE_ENTITY && given == NPC_TYPE_INT) {
        SITE_FIX(here, error, "write `entity(%s)`", written);
        SITE_WRAP(here, error, value->at, "entity(", ")");
    } else if (wanted.base == NPC_TYPE_BOOL && given == NPC_TYPE_LIST) {
        SITE_FIX(here, error, "there is no implicit bool: write `%s.length > 0`", written);
        suggest_operation(here, error, value->at, ".length > 0");
    } else if (wanted.base == NPC_TYPE_LIST && is_same_type(*wanted.element, value->type)) {
        SITE_FIX(here, error, "for a list of one, write `[%s]`", written);
        SITE_WRAP(here, error, value->at, "[", "]");
    } else if (given == NPC_TYPE_LIST && is_same_type(wanted, *value->type.element)) {
        SITE_FIX(here, error, "name an element, as in `%s[0]`", written);
        SITE_WRAP(here, error, value->at, "", "[0]");
    } else if (wanted.record) {
        SITE_FIX(here, error, "make one with `%s(...)`", wanted.record->is.name);
        SITE_WRAP(here, error, value->at, arena_format(here->check->memory, "%s(", wanted.record->is.name), ")");
    } else if (wanted.enumeration && wanted.enumeration->members.count > 0) {
        SITE_FIX(here, error, "write a member, such as `%s.%s`", wanted.enumeration->is.name,
                 wanted.enumeration->members.items[0].name);
        SITE_QUICK_FIX(here, error, value->at, "%s.%s", wanted.enumeration->is.name,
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
        suggest_size(here, error, wanted, value->type.size);
    }
    return NULL;
}

static const expr *fit_list(const site *here, const expr *value, type wanted, const char *what) {
    if (value->type.size > wanted.size) {
        bool literal = value->kind == EXPR_LIST;
        diagnostic *error = SITE_ERROR(here, value->at, literal ? "out-of-range" : "type-mismatch",
                                       "this list %s %u elements, but %s holds %u", literal ? "has" : "may have",
                                       value->type.size, what, wanted.size);
        if (value->type.size <= MAX_LIST_SIZE) {
            SITE_FIX(here, error, "a list is never cut short: declare the receiver as `list[%u]`", value->type.size);
            suggest_size(here, error, wanted, value->type.size);
        }
        return NULL;
    }
    if (value->type.element->size > wanted.element->size) {
        diagnostic *error = SITE_ERROR(here, value->at, "type-mismatch",
                                       "the strings of this list may have %u bytes, but those of %s hold %u",
                                       value->type.element->size, what, wanted.element->size);
        SITE_FIX(here, error, "a string is never cut short: give the receiver elements of `string[%u]`",
                 value->type.element->size);
        suggest_size(here, error, *wanted.element, value->type.element->size);
        return NULL;
    }
    return value;
}

const expr *convert_value(const site *here, const expr *value, type wanted, const char *what) {
    if (!value || wanted.base == NPC_TYPE_NONE) {
        return NULL;
    }
    if (value->type.base == NPC_TYPE_NONE) {
        expr *typed = ARENA_NEW(here->check->memory, expr);
        *typed = *value;
        typed->type = optional_type(wanted);
        typed->type.size = 0;
        return typed;
    }
    if (value->type.base == NPC_TYPE_INT && wanted.base == NPC_TYPE_FLOAT) {
        type widened = {.base = NPC_TYPE_FLOAT, .optional = value->type.optional};
        return new_operation(here, NPC_OP_TO_FLOAT, widened, value->at, &value);
    }
    if (!is_same_type(value->type, wanted)) {
        diagnostic *error = SITE_ERROR(here, value->at, "type-mismatch", "%s must be `%s`, but this is `%s`", what,
                                       spell_type(here, wanted), spell_type(here, value->type));
        suggest_conversion(here, error, value, wanted);
        return NULL;
    }
    if (wanted.base == NPC_TYPE_LIST) {
        return fit_list(here, value, wanted, what);
    }
    return wanted.base == NPC_TYPE_STRING ? fit_string(here, value, wanted, what) : value;
}
