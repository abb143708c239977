/* Matches arguments with parameters: by position, then by name. */
#include "sema/draft.h"

typedef struct matching {
    const site *here;
    const ast_call *call;
    const field_list *parameters;
    const symbol *called;
    const ast_expr **given;
} matching;

bool suggest_decimal_point(const site *here, const ast_call *call, diagnostic *error) {
    for (size_t i = 1; i < call->arguments.count; i++) {
        span left = call->arguments.items[i - 1].value->at;
        const char *start = left.file->text + left.offset;
        const char *comma = start + left.length;
        const char *whole = comma;
        while (whole > start && is_digit(whole[-1])) {
            whole--;
        }
        bool alone = whole == start || strchr(" -+*/<>=", whole[-1]);
        if (whole < comma && alone && comma[0] == ',' && is_digit(comma[1])) {
            int before = (int)(comma - whole);
            int after = (int)strspn(comma + 1, "0123456789ms");
            SITE_FIX(here, error, "if `%.*s` has a decimal comma, write `%.*s.%.*s`", before + 1 + after, whole, before,
                     whole, after, comma + 1);
            SITE_QUICK_FIX(here, error, ((span){left.file, left.offset + left.length, 1, NULL}), ".");
            return true;
        }
    }
    return false;
}

static diagnostic *report_argument(const matching *match, span at, const char *message) {
    diagnostic *error = SITE_ERROR(match->here, at, "bad-argument", "%s", message);
    report_note(match->here->check->found, error, match->called->is->at, "`%s` is declared here",
                match->called->is->name);
    return error;
}

static void report_surplus(const matching *match, span at, const char *message) {
    /* After a decimal comma the arguments are out of step, so their types say nothing. */
    if (suggest_decimal_point(match->here, match->call, report_argument(match, at, message))) {
        for (size_t i = 0; i < match->parameters->count; i++) {
            match->given[i] = NULL;
        }
    }
}

static bool match_by_name(const matching *match, const ast_argument *argument) {
    checker *check = match->here->check;
    const char *name = argument->name.text;
    bool known = false;
    for (size_t i = 0; i < match->parameters->count; i++) {
        if (strcmp(match->parameters->items[i]->is.name, name) != 0) {
            continue;
        }
        known = true;
        mention_field(check, argument->name, match->parameters->items[i]);
        if (!match->given[i]) {
            match->given[i] = argument->value;
            return true;
        }
    }
    if (known) {
        report_surplus(match, argument->name.at, arena_format(check->memory, "`%s` is given twice", name));
        return false;
    }
    speller spelling = speller_for(check, name);
    for (size_t i = 0; i < match->parameters->count; i++) {
        speller_offer(&spelling, match->parameters->items[i]->is.name);
    }
    const char *message = arena_format(check->memory, "`%s` has no parameter `%s`", match->called->is->name, name);
    speller_fix(&spelling, report_argument(match, argument->name.at, message));
    return false;
}

static bool has_default(const matching *match, const field *parameter) {
    const ast_fields *declared = &match->called->item->parameters;
    for (size_t i = 0; i < declared->count; i++) {
        if (declared->items[i]->name.text == parameter->is.name) {
            return declared->items[i]->initial != NULL;
        }
    }
    return false;
}

static void report_missing(const matching *match) {
    text missing = {.memory = match->here->check->memory};
    for (size_t i = 0; i < match->parameters->count; i++) {
        const field *parameter = match->parameters->items[i];
        if (!match->given[i] && !has_default(match, parameter)) {
            text_format(&missing, "%s`%s`", missing.length > 0 ? ", " : "", parameter->is.name);
        }
    }
    if (missing.length > 0) {
        report_argument(match, match->call->at,
                        arena_format(missing.memory, "`%s` needs an argument for %s", match->called->is->name,
                                     text_string(&missing)));
    }
}

static bool match_each(const matching *match) {
    const ast_call *call = match->call;
    bool by_name = false;
    for (size_t i = 0; i < call->arguments.count; i++) {
        const ast_argument *argument = &call->arguments.items[i];
        if (argument->name.text) {
            by_name = true;
            if (!match_by_name(match, argument)) {
                return false;
            }
        } else if (by_name) {
            report_argument(match, argument->value->at, "an argument by position cannot follow one by name");
            return false;
        } else if (i >= match->parameters->count) {
            const char *message = arena_format(match->here->check->memory, "too many arguments: `%s` takes %u",
                                               match->called->is->name, (unsigned)match->parameters->count);
            report_surplus(match, argument->value->at, message);
            return false;
        } else {
            match->given[i] = argument->value;
        }
    }
    return true;
}

const ast_expr **match_arguments(const site *here, const ast_call *call, const symbol *called,
                                 const field_list *parameters) {
    arena *memory = here->check->memory;
    matching match = {here, call, parameters, called, arena_alloc(memory, parameters->count, sizeof(const ast_expr *))};
    const ast_fields *declared = &called->item->parameters;
    if (declared->damaged || called->shares_name || declared->count > parameters->count ||
        !spend_expansion(here->check, here->scope, parameters->count)) {
        return match.given;
    }
    if (match_each(&match)) {
        report_missing(&match);
    }
    return match.given;
}

/* The key that an `out` argument names, or NULL after a mistake. */
static field *find_out_key(const site *here, const ast_expr *written, const field *parameter) {
    if (written->kind == AST_EXPR_MEMBER && written->operands[0]->kind == AST_EXPR_NAME) {
        const symbol *group = find_group(here, written->operands[0]->name, written->name);
        if (group) {
            return find_shared_key(here, group, written->name, written->at);
        }
    }
    const local *named = written->kind == AST_EXPR_NAME ? find_local(here, written->name.text) : NULL;
    if (written->kind == AST_EXPR_NAME && is_cursor(here->check, written->name.text)) {
        offer_keys(here);
        return NULL;
    }
    if (named && named->kind == LOCAL_KEY) {
        mention_local(here->check, written->name, named);
        return named->key;
    }
    if (written->kind == AST_EXPR_LIST || check_expr(here, written)) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "bad-argument", "`%s` is `out`, so it takes a key", parameter->is.name);
        if (named && named->kind == LOCAL_VALUE) {
            SITE_FIX(here, error, "declare the %s parameter as `out %s`",
                     here->scope->names->called ? "steps'" : "template's", named->name);
            SITE_QUICK_FIX(here, error, span_before(named->at), "out ");
        } else if (written->kind == AST_EXPR_MEMBER || written->kind == AST_EXPR_ELEMENT) {
            SITE_FIX(here, error, "give it a whole key, and copy that afterwards");
        }
    }
    return NULL;
}

static bool output_fits(const site *here, span written, const field *parameter, const field *key) {
    type from = parameter->type;
    type to = key->type;
    const char *measure = "bytes";
    if (from.base == NPC_TYPE_LIST && from.size <= to.size) {
        from = *from.element;
        to = *to.element;
        measure = "bytes in an element";
    }
    if (from.size <= to.size) {
        return true;
    }
    bool is_list = from.base == NPC_TYPE_LIST;
    diagnostic *error =
        SITE_ERROR(here, written, "type-mismatch", "`%s` may give %u %s, but `%s` holds %u", parameter->is.name,
                   from.size, is_list ? "elements" : measure, key->is.name, to.size);
    const char *word = is_list ? "list" : "string";
    SITE_FIX(here, error, "a %s is never cut short: declare the key %s `%s[%u]`", word,
             from.base == key->type.base ? "as" : "with", word, from.size);
    suggest_size(here, error, to, from.size);
    return false;
}

field *check_out_argument(const site *here, const ast_expr *written, const field *parameter, field_role role) {
    field *key = find_out_key(here, written, parameter);
    if (!key || key->type.base == NPC_TYPE_NONE || parameter->type.base == NPC_TYPE_NONE) {
        return NULL;
    }
    key->is.mentioned = true;
    type from = parameter->type;
    /* A template reads its `out` parameter too, so there the types must be the same. */
    bool is_task = role == FIELD_TASK_PARAMETER;
    bool widens = is_task && from.base == NPC_TYPE_INT && key->type.base == NPC_TYPE_FLOAT;
    if (!widens && !is_same_type(key->type, from)) {
        SITE_ERROR(here, written->at, "type-mismatch", "`%s` gives `%s`, but the key `%s` is `%s`", parameter->is.name,
                   spell_type(here, from), written->name.text, spell_type(here, key->type));
        return NULL;
    }
    return !is_task || output_fits(here, written->at, parameter, key) ? key : NULL;
}

const expr *check_argument(const site *here, const ast_call *call, const ast_expr *written, const field *parameter,
                           field_role role) {
    if (!written) {
        return mention_value(here, parameter->initial, call->at);
    }
    if (parameter->out) {
        return new_key_read(here, check_out_argument(here, written, parameter, role), written->at);
    }
    const char *what = arena_format(here->check->memory, "`%s` of `%s`", parameter->is.name, call->name.text);
    return check_value(here, written, accepted_type(parameter, role), what);
}

static const expr *check_live_argument(const site *here, const ast_call *call, const ast_expr *written,
                                       const field *parameter) {
    const ast_expr *inner = only_argument(here, written);
    if (inner && parameter->out) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "misplaced", "`%s` is `out`, so it cannot be `live`", parameter->is.name);
        SITE_FIX(here, error, "leave `live` out: the key is written whenever the provider publishes it");
        SITE_QUICK_FIX(here, error, written->at, "%.*s", (int)inner->at.length,
                       inner->at.file->text + inner->at.offset);
        return NULL;
    }
    site inside = *here;
    inside.bars_random = "a `live` argument";
    return inner ? check_argument(&inside, call, inner, parameter, FIELD_TASK_PARAMETER) : NULL;
}

invocation check_arguments(const site *here, const ast_call *call, const symbol *called, const field_list *parameters) {
    field_role role = called->signal || called->record ? FIELD_PAYLOAD
                      : called->item->kind == AST_TASK ? FIELD_TASK_PARAMETER
                                                       : FIELD_CALL_PARAMETER;
    const ast_expr **given = match_arguments(here, call, called, parameters);
    invocation made = {.callee = called->callee, .signal = called->signal};
    for (size_t i = 0; i < parameters->count; i++) {
        const field *parameter = parameters->items[i];
        if (role == FIELD_TASK_PARAMETER && !parameter->out && given[i]) {
            offer_words(here->check, leading_name(given[i]), "live");
        }
        bool live = role == FIELD_TASK_PARAMETER && given[i] && is_call_of(here, given[i], "live");
        const expr *value = live ? check_live_argument(here, call, given[i], parameter)
                                 : check_argument(here, call, given[i], parameter, role);
        made.live |= live ? 1U << i : 0;
        PUSH(here->check->memory, made.arguments, value);
    }
    return made;
}

/* Whether `name` is the function's own name for the parameter in that place. */
static bool names_parameter(const char *parameters, size_t place, const char *name) {
    const char *word = parameters;
    for (size_t i = 0; i < place; i++) {
        word += strcspn(word, " ") + 1;
    }
    size_t length = strcspn(word, ",[] ");
    return strlen(name) == length && strncmp(word, name, length) == 0;
}

bool check_positional(const site *here, const ast_call *call, size_t fewest, size_t most, const char *parameters) {
    size_t count = call->arguments.count;
    if (count < fewest || count > most) {
        diagnostic *error = SITE_ERROR(here, call->at, "bad-argument", "too %s arguments: it is `%s(%s)`",
                                       count < fewest ? "few" : "many", call->name.text, parameters);
        if (count > most) {
            suggest_decimal_point(here, call, error);
        }
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        ast_name name = call->arguments.items[i].name;
        if (name.text && !names_parameter(parameters, i, name.text)) {
            SITE_ERROR(here, name.at, "bad-argument", "the arguments of `%s(%s)` go in that order", call->name.text,
                       parameters);
            return false;
        }
    }
    return true;
}

void check_stray_arguments(const site *here, const ast_call *call) {
    for (size_t i = 0; i < call->arguments.count; i++) {
        check_stray(here, call->arguments.items[i].value);
    }
}

void read_for_editor(const site *here, const ast_call *call) {
    checker *check = here->check;
    if (!check->editor || !check->editor->reading.finish_lines) {
        return;
    }
    diagnostics *found = check->found;
    diagnostics ignored = {.memory = check->memory};
    check->found = &ignored;
    check_stray_arguments(here, call);
    check->found = found;
}
