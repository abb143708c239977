/* Calls in expressions: of a query, a constructor or a built-in function. */
#include "sema/draft.h"

static const expr *check_query(const site *here, const ast_expr *written, const symbol *named) {
    const callee_decl *query = named->callee;
    if (refuse_agent(here, written->at, query->is.name)) {
        return NULL;
    }
    expr_list arguments = check_arguments(here, written->call, named, &query->parameters).arguments;
    expr *made = new_node(here, EXPR_QUERY, query->answer, written->at, arguments.items, arguments.count);
    if (!made || query->answer.base == NPC_TYPE_NONE || named->shares_name) {
        return NULL;
    }
    made->callee = query;
    for (size_t i = 0; i < arguments.count; i++) {
        made->type.optional |= arguments.items[i]->type.optional && !query->parameters.items[i]->type.optional;
    }
    return made;
}

static void report_unknown_function(const site *here, const ast_call *call) {
    ast_name name = call->name;
    const local *near = find_local(here, name.text);
    if (near) {
        diagnostic *error = SITE_ERROR(here, name.at, "type-mismatch", "`%s` cannot be called", name.text);
        SITE_FIX(here, error, "leave out the parentheses");
        SITE_QUICK_FIX(here, error, call->at, "%s", name.text);
        return;
    }
    speller spelling = speller_for(here->check, name.text);
    speller_offer_symbols(&spelling, here, KIND(AST_QUERY) | KIND(AST_RECORD));
    speller_offer_functions(&spelling, here);
    diagnostic *error = report_unknown(here, name, "query or function", &spelling);
    if (error && (strcmp(name.text, "not") == 0 || strcmp(name.text, "NOT") == 0)) {
        SITE_FIX(here, error, "write `!` in place of `%s`", name.text);
        SITE_QUICK_FIX(here, error, name.at, "!");
    } else if (error && (strcmp(name.text, "first") == 0 || strcmp(name.text, "best") == 0)) {
        SITE_FIX(here, error, "a search names each element: `%s(x in LIST %s)`", name.text,
                 name.text[0] == 'f' ? "if COND" : "by SCORE");
    } else if (error && (strcmp(name.text, "len") == 0 || strcmp(name.text, "length") == 0)) {
        SITE_FIX(here, error, "a list's length is `LIST.length`");
        if (call->arguments.count == 1) {
            span list = call->arguments.items[0].value->at;
            SITE_QUICK_FIX(here, error, call->at, "%.*s.length", (int)list.length, list.file->text + list.offset);
        }
    }
}

const expr *check_call_expr(const site *here, const ast_expr *written) {
    ast_name name = written->call->name;
    if (is_call_of(here, written, name.text)) {
        return check_function_call(here, written);
    }
    const symbol *named = peek_symbol(here, name.text);
    if (named && named->record) {
        return check_constructor(here, written, named);
    }
    const symbol *steps = named && named->item->kind == AST_QUERY ? NULL : find_steps(here, name.text);
    named = steps ? steps : named;
    if (!named) {
        report_unknown_function(here, written->call);
        return NULL;
    }
    if ((steps || named->callee) && named->item->kind != AST_QUERY && !named->shares_name) {
        diagnostic *error = SITE_ERROR(here, name.at, "misplaced", "`%s` is %s, which cannot stand in an expression",
                                       name.text, symbol_noun(named));
        SITE_FIX(here, error, "only a `query` has an answer%s",
                 named->item->kind == AST_ACTION ? "" : "; to act on how it ends, write `try { ... } else { ... }`");
        return NULL;
    }
    return need_symbol(here, name, KIND(AST_QUERY), "query") ? check_query(here, written, named) : NULL;
}
