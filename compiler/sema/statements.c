/* Statements, and the steps of a schedule. */
#include "sema/draft.h"

void check_assignment(const site *here, const ast_statement *written, statement *made) {
    const field *key = find_key(here, &written->target);
    const expr *value = check_expr(here, written->value);
    made->kind = STATEMENT_ASSIGN;
    made->key = key;
    if (!key) {
        return;
    }
    if (written->kind != AST_STATEMENT_ASSIGN) {
        ast_operator op = written->kind == AST_STATEMENT_ADD ? AST_ADD : AST_SUBTRACT;
        value = combine_values(here, op, new_key_read(here, key, written->target.at), value, written->at);
    }
    const char *what = arena_format(here->check->memory, "`%s`", spell_path(here->check->memory, &written->target));
    made->value = convert_value(here, value, key->type, what);
}

static invocation invoke(const site *here, const ast_call *call, const symbol *named) {
    if (!named) {
        check_stray_arguments(here, call);
        return (invocation){0};
    }
    const field_list *parameters = named->signal ? &named->signal->payload : &named->callee->parameters;
    return (invocation){named->callee, named->signal, check_arguments(here, call, named, parameters)};
}

invocation check_raise(const site *here, const ast_call *call) {
    const symbol *named = need_symbol(here, call->name, KIND(AST_SIGNAL), "signal");
    if (named) {
        note_heard(here, named->signal, call->at);
    }
    return invoke(here, call, named);
}

const symbol *find_task_to_run(const site *here, ast_name name) {
    const symbol *named = peek_symbol(here, name.text);
    if (named && named->callee && named->item->kind != AST_TASK && !named->shares_name) {
        diagnostic *error =
            SITE_ERROR(here, name.at, "misplaced", "`run` takes a task, and `%s` is %s", name.text, symbol_noun(named));
        if (named->item->kind == AST_ACTION) {
            SITE_FIX(here, error, "to call it once, write `on enter { %s(...) }`", name.text);
        }
        return NULL;
    }
    return need_symbol(here, name, KIND(AST_TASK), "task");
}

invocation check_run_call(const site *here, const ast_call *call, const callee_decl *task) {
    note_task_use(here, call->at);
    return invoke(here, call, task ? peek_symbol(here, task->is.name) : NULL);
}

static const symbol *find_called(const site *here, ast_name name, const char *holder) {
    const symbol *named = peek_symbol(here, name.text);
    if (named && !named->shares_name && (named->item->kind == AST_QUERY || named->item->kind == AST_SIGNAL)) {
        diagnostic *error =
            SITE_ERROR(here, name.at, "misplaced", "`%s` is %s, which is no statement", name.text, symbol_noun(named));
        SITE_FIX(here, error, named->signal ? "write `raise %s`" : "keep its answer: `key = %s(...)`", name.text);
        return NULL;
    }
    return need_symbol(here, name, KIND(AST_TASK) | KIND(AST_ACTION), holder ? "action" : "task or action");
}

static void check_call_statement(const site *here, const ast_call *call, const char *holder, statement *made) {
    const symbol *named = find_called(here, call->name, holder);
    bool is_task = named && named->item->kind == AST_TASK;
    made->kind = is_task ? STATEMENT_TASK : STATEMENT_ACTION;
    made->call = invoke(here, call, named);
    if (is_task && holder && !named->shares_name) {
        diagnostic *error =
            SITE_ERROR(here, call->name.at, "misplaced", "`%s` is a task, which takes time, so it cannot stand in %s",
                       call->name.text, holder);
        SITE_FIX(here, error, "start it with `run` or `do` in a state, or declare it as an `action`");
    } else if (is_task) {
        note_task_use(here, call->at);
    }
}

static void check_wait_or_fail(const site *here, const ast_statement *written, const char *holder, statement *made) {
    if (holder) {
        bool fails = written->kind == AST_STATEMENT_FAIL;
        diagnostic *error = SITE_ERROR(here, written->at, "misplaced", "`%s` is a step, so it cannot stand in %s",
                                       fails ? "fail" : "wait", holder);
        SITE_FIX(here, error, "move it into the `do` of a leaf%s", fails ? ", or write a transition `-> failed`" : "");
    }
    switch (written->kind) {
    case AST_STATEMENT_WAIT:
        made->kind = STATEMENT_WAIT;
        made->value = check_value(here, written->value, plain_type(NPC_TYPE_DURATION), "the time of `wait`");
        break;
    case AST_STATEMENT_WAIT_UNTIL:
        made->kind = STATEMENT_WAIT_UNTIL;
        made->value = check_condition(here, written->value, "a `wait until`");
        break;
    case AST_STATEMENT_WAIT_FOR:
        made->kind = STATEMENT_WAIT_FOR;
        made->awaited = check_awaited(here, &written->target, written->value, "a `wait for`");
        break;
    case AST_STATEMENT_WAIT_FOREVER:
        made->kind = STATEMENT_WAIT_FOREVER;
        break;
    default:
        made->kind = STATEMENT_FAIL;
        break;
    }
}

static statement *check_statement(const site *here, const ast_statement *written, const char *holder) {
    statement *made = ARENA_NEW(here->check->memory, statement);
    made->at = span_in(here->scope, written->at);
    switch (written->kind) {
    case AST_STATEMENT_ASSIGN:
    case AST_STATEMENT_ADD:
    case AST_STATEMENT_SUBTRACT:
        check_assignment(here, written, made);
        break;
    case AST_STATEMENT_CALL:
        check_call_statement(here, written->call, holder, made);
        break;
    case AST_STATEMENT_RAISE:
        made->kind = STATEMENT_RAISE;
        made->call = check_raise(here, written->call);
        break;
    case AST_STATEMENT_IF:
        made->kind = STATEMENT_IF;
        made->value = check_condition(here, written->value, NULL);
        check_block(here, &written->then, holder, &made->then);
        check_block(here, &written->otherwise, holder, &made->otherwise);
        break;
    default:
        check_wait_or_fail(here, written, holder, made);
        break;
    }
    return made;
}

void check_block(const site *here, const ast_block *written, const char *holder, block *into) {
    for (size_t i = 0; i < written->count && spend_expansion(here->check, here->scope, 1); i++) {
        statement *made = check_statement(here, written->items[i], holder);
        PUSH(here->check->memory, *into, made);
    }
}
