/* Literals and names, and the ways in to checking an expression. */
#include "sema/draft.h"

bool path_of_expr(arena *memory, const ast_expr *written, ast_path *path) {
    if (written->kind == AST_EXPR_NAME) {
        *path = (ast_path){0};
    } else if (written->kind != AST_EXPR_MEMBER || !path_of_expr(memory, written->operands[0], path)) {
        return false;
    }
    path->at = written->at;
    PUSH(memory, path->words, written->name);
    return true;
}

const char *spell_path(arena *memory, const ast_path *path) {
    text out = {.memory = memory};
    for (size_t i = 0; i < path->words.count; i++) {
        text_format(&out, "%s%s", i > 0 ? "." : "", path->words.items[i].text);
    }
    return text_string(&out);
}

bool refuse_variable(const site *here, span written, const char *thing) {
    if (here->wants_constant) {
        SITE_ERROR(here, written, "misplaced", "%s must be constant, and `%s` is not", here->wants_constant, thing);
    }
    return here->wants_constant != NULL;
}

bool refuse_agent(const site *here, span written, const char *thing) {
    if (here->bars_agent && !here->wants_constant) {
        SITE_ERROR(here, written, "misplaced", "`%s` cannot stand in %s", thing, here->bars_agent);
        return true;
    }
    return refuse_variable(here, written, thing);
}

static const expr *check_number(const site *here, const ast_expr *written) {
    if (written->kind == AST_EXPR_INT && (written->too_large || written->integer > INT32_MAX)) {
        diagnostic *error = SITE_ERROR(here, written->at, "out-of-range",
                                       "this does not fit an int, which is from -2147483648 to 2147483647");
        SITE_FIX(here, error, "for a float, add `.0`");
        if (is_digit(written->at.file->text[written->at.offset])) {
            SITE_QUICK_FIX(here, error, span_after(written->at), ".0");
        }
        return NULL;
    }
    if (written->too_large) {
        SITE_ERROR(here, written->at, "out-of-range", "this does not fit %s",
                   written->kind == AST_EXPR_FLOAT ? "a float, which is at most about 3.4e38"
                                                   : "a duration, which is at most about 292 years");
        return NULL;
    }
    npc_value value = written->kind == AST_EXPR_INT     ? npc_value_int((int32_t)written->integer)
                      : written->kind == AST_EXPR_FLOAT ? npc_value_float(written->real)
                                                        : npc_value_duration((npc_duration)written->integer);
    return new_constant(here, value, written->at);
}

static const expr *read_argument(const site *here, const local *named, span written) {
    const expr *value = named->value;
    if (!value || (!is_constant(value) && refuse_variable(here, written, named->name))) {
        return NULL;
    }
    if (value->rolls && here->bars_random) {
        diagnostic *error =
            report_error(here->check->found, value->at, "misplaced", "`%s` is given `random`, which cannot stand in %s",
                         named->name, here->bars_random);
        report_note(here->check->found, error, span_in(here->scope, written), "`%s` is read here", named->name);
        SITE_FIX(here, error, "roll into a key, and pass the key");
        return NULL;
    }
    return mention_value(here, value, written);
}

static const expr *read_condition(const site *here, local *named, span written) {
    checker *check = here->check;
    map_store(check->memory, &check->mentioned_conditions, (const void *)&named->first, sizeof(const ast_item *),
              named);
    const expr *value = named->condition->value;
    expr *made = value ? new_node(here, EXPR_CONDITION, value->type, written, &value, 1) : NULL;
    if (made) {
        made->condition = named->condition;
    }
    return made;
}

static const expr *read_variable(const site *here, const variable *named, span written) {
    if (named && named->sense) {
        diagnostic *error = SITE_ERROR(here, written, "type-mismatch", "a memory is not a value");
        SITE_FIX(here, error, "name a field, as in `%s.subject`", named->is.name);
        SITE_WRAP(here, error, written, "", ".subject");
    }
    if (!named || named->sense) {
        return NULL;
    }
    expr *made = new_expr(here, EXPR_VARIABLE, named->type, written);
    made->variable = named;
    return made;
}

static const expr *read_local(const site *here, local *named, span written) {
    if (named->kind == LOCAL_VARIABLE) {
        return read_variable(here, named->variable, written);
    }
    if (named->stand_in && named->kind == LOCAL_VALUE && here->wants_constant) {
        return NULL;
    }
    if (named->kind == LOCAL_STATE) {
        diagnostic *error = SITE_ERROR(here, written, "type-mismatch", "`%s` is a state, not a value", named->name);
        SITE_FIX(here, error, "to ask whether it is active, write `active(%s)`", named->name);
        SITE_WRAP(here, error, written, "active(", ")");
        return NULL;
    }
    if (named->kind == LOCAL_VALUE) {
        return read_argument(here, named, written);
    }
    if (!(named->kind == LOCAL_KEY && here->initial_values) && refuse_variable(here, written, named->name)) {
        return NULL;
    }
    if (named->kind == LOCAL_CONDITION) {
        return read_condition(here, named, written);
    }
    if (named->key) {
        named->key->is.mentioned = true;
    }
    return new_key_read(here, named->key, written);
}

static void report_not_a_value(const site *here, ast_name name, const symbol *named) {
    diagnostic *error =
        SITE_ERROR(here, name.at, "type-mismatch", "`%s` is %s, not a value", name.text, symbol_noun(named));
    if (named->item->kind == AST_SIGNAL) {
        SITE_FIX(here, error, "react with `on %s`, and keep what must last in a key", name.text);
    } else if (named->item->kind == AST_SENSE) {
        SITE_FIX(here, error, "write `remembers(%s)`", name.text);
        SITE_WRAP(here, error, name.at, "remembers(", ")");
    } else if (named->item->kind == AST_QUERY) {
        SITE_FIX(here, error, "call it: `%s(%s)`", name.text, named->item->parameters.count > 0 ? "..." : "");
        SITE_WRAP(here, error, name.at, "", "()");
    } else if (named->record) {
        SITE_FIX(here, error, "make one with `%s(...)`", name.text);
        SITE_WRAP(here, error, name.at, "", "()");
    } else if (named->group && named->group->keys.count > 0) {
        SITE_FIX(here, error, "name one of its keys, as in `%s.%s`", name.text, named->group->keys.items[0]->is.name);
        SITE_QUICK_FIX(here, error, name.at, "%s.%s", name.text, named->group->keys.items[0]->is.name);
    }
}

static void suggest_qualified(const site *here, ast_name name, diagnostic *error) {
    if (here->state && states_with_suffix(here, name.text, 1)) {
        SITE_FIX(here, error, "to ask whether the state is active, write `active(%s)`", name.text);
        SITE_WRAP(here, error, name.at, "active(", ")");
        return;
    }
    speller budget = speller_for(here->check, name.text);
    for (size_t i = 0; i < here->check->declared.count && speller_offer(&budget, name.text); i++) {
        const symbol *named = here->check->declared.items[i];
        if (map_get(&named->members, name.text)) {
            suggest_name(here->check, error, arena_format(here->check->memory, "%s.%s", named->is->name, name.text));
            return;
        }
    }
}

static void report_unknown_value(const site *here, ast_name name) {
    static const char *const nones[] = {"null", "NULL", "nullptr", "nil"};
    if (is_cursor(here->check, name.text)) {
        offer_values(here);
        return;
    }
    if (here->state && here->state->owner->incomplete && sees_behavior(here)) {
        return;
    }
    speller spelling = speller_for(here->check, name.text);
    speller_offer_locals(&spelling, here);
    speller_offer_symbols(&spelling, here,
                          KIND(AST_CONST) | KIND(AST_ENUM) | KIND(AST_SIGNAL) | KIND(AST_GROUP) | KIND(AST_GLOBAL));
    speller_offer(&spelling, "true");
    speller_offer(&spelling, "false");
    speller_offer(&spelling, "none");
    for (size_t i = 0; i < sizeof nones / sizeof *nones; i++) {
        if (strcmp(name.text, nones[i]) == 0) {
            spelling.nearest = "none";
        }
    }
    diagnostic *error = report_unknown(here, name, "name", &spelling);
    if (!error || explain_hidden_name(here, name.text, error)) {
        return;
    }
    suggest_qualified(here, name, error);
    for (size_t i = 0; here->it && i < here->it->payload.count; i++) {
        if (strcmp(here->it->payload.items[i]->is.name, name.text) == 0) {
            suggest_name(here->check, error, arena_format(here->check->memory, "it.%s", name.text));
        }
    }
}

static const expr *check_name(const site *here, const ast_expr *written) {
    local *near = find_local(here, written->name.text);
    symbol *named = peek_symbol(here, written->name.text);
    /* No key can be meant in `speed: float = speed`. */
    bool means_constant =
        near && near->kind == LOCAL_KEY && here->wants_constant && !here->initial_values && named && named->constant;
    if (near && !means_constant) {
        mention_local(here->check, written->name, near);
        return read_local(here, near, written->at);
    }
    if (!named) {
        report_unknown_value(here, written->name);
        return NULL;
    }
    mention_symbol(here->check, written->name, named);
    if (named->constant) {
        return mention_value(here, named->constant->value, written->at);
    }
    if (!named->shares_name && !name_may_be_lost(here->check, written->name.text)) {
        report_not_a_value(here, written->name, named);
    }
    return NULL;
}

static const expr *report_stray_list(const site *here, const ast_expr *written) {
    diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "no list is expected here");
    SITE_FIX(here, error, "`[ ]` stands as a list's default, argument or assigned value: keep it in a key");
    return NULL;
}

const expr *check_expr(const site *here, const ast_expr *written) {
    size_t text_size = written->kind == AST_EXPR_STRING ? written->at.length / EXPANSION_BYTES : 0;
    if (!spend_expansion(here->check, here->scope, 1 + text_size)) {
        return NULL;
    }
    switch (written->kind) {
    case AST_EXPR_BOOL:
        return new_constant(here, npc_value_bool(written->integer != 0), written->at);
    case AST_EXPR_INT:
    case AST_EXPR_FLOAT:
    case AST_EXPR_DURATION:
        return check_number(here, written);
    case AST_EXPR_STRING:
        return new_constant(here, npc_value_string(written->name.text), written->at);
    case AST_EXPR_NONE:
        return new_constant(here, npc_value_none(), written->at);
    case AST_EXPR_IT:
        return check_it(here, written);
    case AST_EXPR_NAME:
        return check_name(here, written);
    case AST_EXPR_MEMBER:
        return check_member(here, written);
    case AST_EXPR_CALL:
        return check_call_expr(here, written);
    case AST_EXPR_UNARY:
        return check_unary(here, written);
    case AST_EXPR_BINARY:
        return check_binary(here, written);
    case AST_EXPR_METHOD:
        return check_method_expr(here, written);
    case AST_EXPR_ELEMENT:
        return check_element(here, written);
    case AST_EXPR_LIST:
        return report_stray_list(here, written);
    case AST_EXPR_SEARCH:
        return check_search(here, written, NULL);
    default:
        return check_choice(here, written);
    }
}

void check_stray(const site *here, const ast_expr *written) {
    if (written->kind == AST_EXPR_LIST || is_call_of(here, written, "live")) {
        check_stray_arguments(here, written->call);
    } else {
        check_expr(here, written);
    }
}

const expr *check_value(const site *here, const ast_expr *written, type wanted, const char *what) {
    if (written->kind == AST_EXPR_LIST) {
        return check_list_literal(here, written, wanted, what);
    }
    offer_members_of(here, written, wanted);
    return convert_value(here, check_expr(here, written), wanted, what);
}

const expr *check_condition(const site *here, const ast_expr *written, const char *bars_random) {
    site inside = *here;
    inside.bars_random = bars_random;
    return written ? check_value(&inside, written, plain_type(NPC_TYPE_BOOL), "a condition") : NULL;
}

const expr *check_promise(const site *here, const ast_expr *written, const char *holder) {
    site inside = *here;
    inside.in_promise = true;
    const expr *condition = check_condition(&inside, written, holder);
    if (!condition || !condition->asks) {
        return condition;
    }
    const expr *query = condition;
    while (query->kind != EXPR_QUERY) {
        const expr *const *operand = query->operands;
        while (!(*operand)->asks) {
            operand++;
        }
        query = *operand;
    }
    bool is_here = query->at.file == written->at.file && query->at.offset - written->at.offset < written->at.length;
    diagnostic *error = SITE_ERROR(here, is_here ? query->at : written->at, "misplaced",
                                   "the query `%s` cannot stand in %s", query->callee->is.name, holder);
    SITE_FIX(here, error, "checking must change nothing that the game sees: keep its answer in a key");
    if (!is_here) {
        report_note(here->check->found, error, query->at, "it is asked here");
    }
    return NULL;
}

const expr *check_constant(const site *here, const ast_expr *written, type wanted, const char *what) {
    site inside = *here;
    inside.wants_constant = what;
    const expr *value = check_value(&inside, written, wanted, what);
    if (value && value->kind == EXPR_CONST && value->value.type == NPC_TYPE_NONE && !wanted.optional) {
        SITE_ERROR(here, written->at, "type-mismatch", "%s must be `%s`, but this is `none`", what,
                   spell_type(here, wanted));
        return NULL;
    }
    return value;
}

int32_t check_whole_number(const site *here, const ast_expr *written, const char *what) {
    const expr *value = written ? check_constant(here, written, plain_type(NPC_TYPE_INT), what) : NULL;
    return value ? value->value.as.integer : 0;
}
