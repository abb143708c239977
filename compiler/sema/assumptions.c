/* `assume NAME: COND`: what the game promises of a payload or of an answer. */
#include "sema/draft.h"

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
    const symbol *named =
        need_symbol(&here, item->other, KIND(AST_SIGNAL) | KIND(AST_SENSE) | KIND(AST_QUERY), "signal, sense or query");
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
            if (file->tree->body.items[j]->kind == AST_ASSUME_OF) {
                check_assumption(check, file, file->tree->body.items[j]);
            }
        }
    }
}
