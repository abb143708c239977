/* `count`, `first` and `best`, and the names that searches and loops declare. */
#include "sema/draft.h"

static const char *const search_words[] = {[SEARCH_COUNT] = "count", [SEARCH_FIRST] = "first", [SEARCH_BEST] = "best"};

const variable *declare_variable(site *here, ast_name name, const type *of, const signal_decl *sense) {
    checker *check = here->check;
    variable *made = NULL;
    if (of || sense) {
        made = ARENA_NEW(check->memory, variable);
        *made = (variable){declare_name(here->scope, name, NULL), of ? *of : plain_type(NPC_TYPE_NONE), sense,
                           check->variable_count++};
    }
    local *named = ARENA_NEW(check->memory, local);
    *named = (local){.kind = LOCAL_VARIABLE,
                     .name = name.text,
                     .at = span_in(here->scope, name.at),
                     .variable = made,
                     .outer = here->variables};
    here->variables = named;
    if (check->editor) {
        const char *spelling = of      ? spell_type(here, *of)
                               : sense ? arena_format(check->memory, "memory of %s", sense->is.name)
                                       : NULL;
        PUSH(check->memory, check->editor->types, ((inferred_type){name, spelling}));
    }
    spend_expansion(check, here->scope, EXPANSION_OF_BODY);
    return made;
}

/* A key hides a sense only if it is a list, since no other could be meant. */
const symbol *find_searched_sense(const site *here, const ast_expr *source) {
    const symbol *named = source->kind == AST_EXPR_NAME ? peek_symbol(here, source->name.text) : NULL;
    if (!named || named->item->kind != AST_SENSE) {
        return NULL;
    }
    const local *near = find_local(here, source->name.text);
    return near && (near->kind == LOCAL_VARIABLE || type_of_local(near).base == NPC_TYPE_LIST) ? NULL : named;
}

const signal_decl *sense_of_search(const site *here, const ast_expr *written) {
    if (written->kind != AST_EXPR_SEARCH || strcmp(written->call->name.text, search_words[SEARCH_COUNT]) == 0) {
        return NULL;
    }
    const symbol *named = find_searched_sense(here, written->operands[0]);
    return named ? named->signal : NULL;
}

const expr *check_search_part(const site *here, const ast_expr *written, bool is_score) {
    site inside = *here;
    inside.bars_random = "a search";
    const expr *part = is_score ? check_expr(&inside, written)
                                : check_value(&inside, written, plain_type(NPC_TYPE_BOOL), "a condition");
    if (part && part->search_depth >= MAX_SEARCH_DEPTH) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "limit",
                       "searches nest at most %u deep, with conditions and arguments written out", MAX_SEARCH_DEPTH);
        SITE_FIX(here, error, "keep the result of one in a key, or go over the outer list with `for`");
        return NULL;
    }
    if (!part || !is_score || part->type.base == NPC_TYPE_INT || part->type.base == NPC_TYPE_DURATION) {
        return part;
    }
    if (part->type.base != NPC_TYPE_FLOAT && part->type.base != NPC_TYPE_NONE) {
        SITE_ERROR(here, written->at, "type-mismatch", "a score must be a number or a duration, but this is `%s`",
                   spell_type(here, part->type));
        return NULL;
    }
    return convert_value(here, part, plain_type(NPC_TYPE_FLOAT), "a score");
}

static bool check_search_kind(const site *here, const ast_expr *written, search_kind *kind) {
    ast_name name = written->call->name;
    speller spelling = speller_for(here->check, name.text);
    for (*kind = SEARCH_COUNT; strcmp(name.text, search_words[*kind]) != 0; ++*kind) {
        speller_offer(&spelling, search_words[*kind]);
        if (*kind == SEARCH_BEST) {
            diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "there is no search `%s`", name.text);
            if (!speller_fix(&spelling, error)) {
                SITE_FIX(here, error,
                         "the searches are `count`, `first` and `best`; to ask whether a list holds x, write "
                         "`LIST.contains(x)`");
            }
            return false;
        }
    }
    const ast_expr *score = written->operands[2];
    if (*kind == SEARCH_BEST && !score) {
        diagnostic *error = SITE_ERROR(here, written->at, "syntax", "expected `by`: `best` needs a score");
        SITE_FIX(here, error, "add `by SCORE` before the `)`, or write `first`");
        SITE_QUICK_FIX(here, error, name.at, "first");
    } else if (*kind != SEARCH_BEST && score) {
        diagnostic *error = SITE_ERROR(here, score->at, "syntax", "expected `)`: `%s` takes no `by`", name.text);
        SITE_FIX(here, error, "remove the score, or write `best`");
        SITE_QUICK_FIX(here, error, name.at, "best");
    }
    return (*kind == SEARCH_BEST) == (score != NULL);
}

/* Declares the search's name at `here`. False after a mistake. */
static bool check_source(site *here, const ast_expr *written, search *made) {
    const symbol *sense = find_searched_sense(here, written->operands[0]);
    if (sense) {
        mention_symbol(here->check, written->operands[0]->name, sense);
        bool refused = refuse_agent(here, written->operands[0]->at, sense->is->name);
        if (!refused) {
            note_heard(here, sense->signal, written->at);
        }
        made->each = declare_variable(here, written->name, NULL, refused ? NULL : sense->signal);
    } else {
        offer_symbols(here, written->operands[0]->kind == AST_EXPR_NAME ? written->operands[0]->name.text : "",
                      KIND(AST_SENSE));
        made->list = check_list(here, written->operands[0], "a search");
        bool refused =
            made->list && !here->initial_values && refuse_variable(here, written->at, written->call->name.text);
        made->each =
            declare_variable(here, written->name, made->list && !refused ? made->list->type.element : NULL, NULL);
    }
    return made->each != NULL;
}

static expr *new_search(const site *here, const search *parts, const field *member, span written) {
    const expr *present[] = {parts->list, parts->condition, parts->score};
    size_t count = 0;
    uint8_t depth = 1;
    for (size_t i = 0; i < 3; i++) {
        if (present[i]) {
            depth = i > 0 && present[i]->search_depth >= depth ? (uint8_t)(present[i]->search_depth + 1) : depth;
            present[count++] = present[i];
        }
    }
    type of = parts->kind == SEARCH_COUNT ? plain_type(NPC_TYPE_INT)
                                          : optional_type(member ? member->type : parts->each->type);
    expr *made = new_node(here, EXPR_SEARCH, of, written, present, count);
    if (made) {
        made->search = parts;
        made->signal = parts->each->sense;
        made->field = member;
        made->search_depth = depth > made->search_depth ? depth : made->search_depth;
    }
    return made;
}

const expr *check_search(const site *here, const ast_expr *written, const field *member) {
    search *parts = ARENA_NEW(here->check->memory, search);
    /* While a `best` is being typed, it has no score yet. */
    if (!check_search_kind(here, written, &parts->kind) &&
        !(here->check->editor && here->check->editor->reading.finish_lines)) {
        return NULL;
    }
    site *inside = ARENA_NEW(here->check->memory, site); /* not on the stack, as searches may be written 1,024 deep */
    *inside = *here;
    bool sound = check_source(inside, written, parts);
    if (written->operands[1]) {
        parts->condition = check_search_part(inside, written->operands[1], false);
        sound &= parts->condition != NULL;
    }
    if (written->operands[2]) {
        parts->score = check_search_part(inside, written->operands[2], true);
        sound &= parts->score != NULL;
    }
    if (sound && parts->each->sense && parts->kind != SEARCH_COUNT && !member) {
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "a memory is not a value");
        SITE_FIX(here, error, "name a field, as in `%s(...).subject`, or compare it with `none`",
                 search_words[parts->kind]);
        SITE_WRAP(here, error, written->at, "", ".subject");
        SITE_WRAP(here, error, written->at, "", " != none");
        return NULL;
    }
    return sound ? new_search(here, parts, member, written->at) : NULL;
}
