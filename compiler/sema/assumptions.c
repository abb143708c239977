/* `assume NAME: COND`: what the game promises of a payload or of an answer. */
#include "sema/draft.h"

#define ASSUMED_KINDS (KIND(AST_SIGNAL) | KIND(AST_SENSE) | KIND(AST_QUERY))

static void bind_query(site *here, const callee_decl *query) {
    here->answered = query;
    for (size_t i = 0; i < query->parameters.count; i++) {
        const field *parameter = query->parameters.items[i];
        if (find_local(here, parameter->is.name)) {
            continue;
        }
        expr *value = new_expr(here, EXPR_PARAMETER, parameter->type, parameter->is.at);
        value->field = parameter;
        value->callee = query;
        add_local(here, (ast_name){parameter->is.name, parameter->is.at}, LOCAL_VALUE)->value =
            parameter->type.base == NPC_TYPE_NONE ? NULL : value;
    }
}

static void check_assumption(checker *check, const module *file, const ast_item *item) {
    frame parameters = {0};
    scope where = {.file = file, .names = &parameters};
    site here = {.check = check, .scope = &where, .bars_agent = "an `assume` at file level, which is about no agent"};
    const symbol *named = need_symbol(&here, item->other, ASSUMED_KINDS, "signal, sense or query");
    if (!named || named->shares_name) {
        return;
    }
    here.it = named->signal;
    if (named->callee) {
        bind_query(&here, named->callee);
    }
    const expr *condition = check_condition(&here, item->value, NULL);
    expr_list *assumptions = named->callee ? &named->callee->assumptions : &named->signal->assumptions;
    PUSH(check->memory, *assumptions, condition);
}

void check_file_assumptions(checker *check) {
    for (size_t i = 0; i < check->modules.count; i++) {
        const module *file = check->modules.items[i];
        for (size_t j = 0; j < file->tree->body.count; j++) {
            const ast_item *item = file->tree->body.items[j];
            if (item->kind == AST_ASSUME_OF) {
                check_assumption(check, file, item);
            } else if (item->kind == AST_ASSUME && item->value->kind == AST_EXPR_NAME) {
                /* Its `:` is yet to be typed. */
                offer_symbols(&(site){.check = check, .scope = &(scope){.file = file}}, item->value->name.text,
                              ASSUMED_KINDS);
            }
        }
    }
}
