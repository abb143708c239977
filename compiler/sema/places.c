/* The statements that write a key, or a part of one: assignments, and those on lists. */
#include "sema/draft.h"

typedef struct list_statement {
    const char *name, *parameters;
    statement_kind kind;
    bool takes_index, takes_value;
} list_statement;

static const list_statement list_statements[] = {
    {"push", "value", STATEMENT_PUSH, false, true},           {"insert", "index, value", STATEMENT_INSERT, true, true},
    {"remove_at", "index", STATEMENT_REMOVE_AT, true, false}, {"clear", "", STATEMENT_CLEAR, false, false},
    {"remove", "x if COND", STATEMENT_REMOVE, false, false},
};

enum { LIST_STATEMENT_COUNT = sizeof list_statements / sizeof *list_statements };

const list_statement *find_list_statement(const char *name) {
    for (size_t i = 0; i < LIST_STATEMENT_COUNT; i++) {
        if (strcmp(list_statements[i].name, name) == 0) {
            return &list_statements[i];
        }
    }
    return NULL;
}

static const char *quote_place(const site *here, span at) {
    const char *start = at.file->text + at.offset;
    bool brief = at.length <= AST_MAX_NAME_LENGTH && !memchr(start, '\n', at.length);
    return brief ? arena_format(here->check->memory, "`%.*s`", (int)at.length, start) : "this place";
}

/* The type of the place after these members, of which only the first can be a field. NULL after a mistake. */
static const type *check_members(const site *here, const ast_statement *written, const type *of,
                                 const ast_name *members, size_t count, statement *made) {
    for (size_t i = 0; i < count; i++) {
        if (of->record) {
            made->member = check_record_field(here, members[i], of->record);
            if (!made->member) {
                return NULL;
            }
            of = &made->member->type;
            continue;
        }
        diagnostic *error = SITE_ERROR(here, written->place_at, "type-mismatch",
                                       "only a whole key, an element or a record's field can be assigned");
        if (of->base == NPC_TYPE_VEC3) {
            span whole = written->place_at;
            const char *start = whole.file->text + whole.offset;
            whole.length = members[i].at.offset - whole.offset;
            while (whole.length > 0 && strchr(".: \t\n", start[whole.length - 1])) {
                whole.length--;
            }
            SITE_FIX(here, error, "write `%.*s = vec3(...)`", (int)whole.length, start);
        } else if (of->base == NPC_TYPE_LIST) {
            for (size_t j = 0; j < LIST_STATEMENT_COUNT; j++) {
                offer_words(here->check, members[i].text, list_statements[j].name);
            }
            SITE_FIX(here, error, "name an element with `[index]`; `push`, `remove_at` and `clear` change the length");
        }
        return NULL;
    }
    return of;
}

/* Sets the statement's key, index and member. Answers the place's type, or NULL after a mistake. */
static const type *check_place(const site *here, const ast_statement *written, statement *made) {
    const ast_path *path = &written->target;
    size_t used = 0;
    made->key = find_key(here, path, &used);
    made->index = written->index ? check_value(here, written->index, plain_type(NPC_TYPE_INT), "an index") : NULL;
    if (!made->key || made->key->type.base == NPC_TYPE_NONE) {
        return NULL;
    }
    const type *of =
        check_members(here, written, &made->key->type, path->words.items + used, path->words.count - used, made);
    if (!of || !(written->index || written->kind == AST_STATEMENT_METHOD)) {
        return of;
    }
    if (of->base != NPC_TYPE_LIST) {
        SITE_ERROR(here, path->at, "type-mismatch", "%s is `%s`, not a list", quote_place(here, path->at),
                   spell_type(here, *of));
        return NULL;
    }
    if (!written->index) {
        return of;
    }
    return made->index ? check_members(here, written, of->element, written->members.items, written->members.count, made)
                       : NULL;
}

static const expr *read_place(const site *here, const statement *place, span written) {
    if (place->index) {
        return new_expr(here, EXPR_TARGET,
                        optional_type(place->member ? place->member->type : *place->key->type.element), written);
    }
    const expr *whole = new_key_read(here, place->key, written);
    return place->member ? new_field_read(here, whole, place->member, written) : whole;
}

static void check_assignment(const site *here, const ast_statement *written, statement *made) {
    const type *of = check_place(here, written, made);
    made->kind = STATEMENT_ASSIGN;
    if (!of) {
        check_stray(here, written->value);
        return;
    }
    const char *what = quote_place(here, written->place_at);
    if (written->kind == AST_STATEMENT_ASSIGN) {
        made->value = check_value(here, written->value, *of, what);
    } else if (of->base == NPC_TYPE_LIST) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "type-mismatch", "no operator takes a list, and %s is one", what);
        SITE_FIX(here, error, "write `.%s`", written->kind == AST_STATEMENT_ADD ? "push(x)" : "remove(x if COND)");
        if (written->kind == AST_STATEMENT_ADD) {
            span value = written->value->at;
            SITE_QUICK_FIX(here, error, span_between(span_after(written->place_at), value), ".push(%.*s)",
                           (int)value.length, value.file->text + value.offset);
        }
    } else {
        ast_operator op = written->kind == AST_STATEMENT_ADD ? AST_ADD : AST_SUBTRACT;
        const expr *value = combine_values(here, op, read_place(here, made, written->place_at),
                                           check_expr(here, written->value), written->at);
        made->value = convert_value(here, value, *of, what);
    }
}

static const list_statement *check_method_name(const site *here, const ast_statement *written) {
    ast_name name = written->call->name;
    const list_statement *called = find_list_statement(name.text);
    if (!called) {
        speller spelling = speller_for(here->check, name.text);
        for (size_t i = 0; i < LIST_STATEMENT_COUNT; i++) {
            speller_offer(&spelling, list_statements[i].name);
        }
        if (strcmp(name.text, "append") == 0 || strcmp(name.text, "add") == 0 || strcmp(name.text, "push_back") == 0) {
            spelling.nearest = "push";
        }
        diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "a list has no statement `%s`", name.text);
        if (!speller_fix(&spelling, error)) {
            SITE_FIX(here, error, "it has `push`, `insert`, `remove_at`, `remove` and `clear`");
        }
        return NULL;
    }
    if ((called->kind == STATEMENT_REMOVE) != (written->value != NULL)) {
        diagnostic *error = SITE_ERROR(here, name.at, "bad-argument", "these are not the arguments of `%s(%s)`",
                                       called->name, called->parameters);
        SITE_FIX(here, error, "%s",
                 written->value ? "only `remove` takes an `if`"
                                : "for a value, write `remove(x if x == VALUE)`; for an index, `remove_at(INDEX)`");
        if (written->value) {
            SITE_QUICK_FIX(here, error, name.at, "remove");
        } else if (written->call->arguments.count == 1) {
            SITE_WRAP(here, error, written->call->arguments.items[0].value->at, "each if each == ", "");
            SITE_QUICK_FIX(here, error, name.at, "remove_at");
        }
        return NULL;
    }
    size_t count = (size_t)called->takes_index + (size_t)called->takes_value;
    return check_positional(here, written->call, count, count, called->parameters) ? called : NULL;
}

static void check_list_statement(const site *here, const ast_statement *written, statement *made) {
    const type *of = check_place(here, written, made);
    const list_statement *called = of ? check_method_name(here, written) : NULL;
    made->kind = called ? called->kind : STATEMENT_CLEAR;
    if (!called) {
        read_for_editor(here, written->call);
        return;
    }
    const ast_argument *next = written->call->arguments.items;
    if (called->takes_index) {
        made->index = check_value(here, next++->value, plain_type(NPC_TYPE_INT), "an index");
    }
    if (called->takes_value) {
        const char *what = arena_format(here->check->memory, "an element of %s", quote_place(here, written->place_at));
        made->value = check_value(here, next->value, *of->element, what);
    }
    if (written->value) {
        site inside = *here;
        made->each = declare_variable(&inside, written->each, of->element, NULL);
        made->value = check_search_part(&inside, written->value, false);
    }
}

void check_change(const site *here, const ast_statement *written, statement *made) {
    (written->kind == AST_STATEMENT_METHOD ? check_list_statement : check_assignment)(here, written, made);
}
