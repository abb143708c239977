/* Statements, and the steps of a schedule. */
#include "sema/draft.h"

static invocation invoke(const site *here, const ast_call *call, const symbol *named) {
    if (!named) {
        check_stray_arguments(here, call);
        return (invocation){0};
    }
    const field_list *parameters = named->signal ? &named->signal->payload : &named->callee->parameters;
    return check_arguments(here, call, named, parameters);
}

invocation check_raise(const site *here, const ast_call *call) {
    const symbol *named = need_symbol(here, call->name, KIND(AST_SIGNAL), "signal");
    if (named) {
        note_heard(here, named->signal, call->at);
    }
    return invoke(here, call, named);
}

const symbol *find_task_to_run(const site *here, const ast_item *item) {
    ast_name name = item->call->name;
    span call = item->call->at;
    const char *parentheses = call.length == name.at.length ? "()" : "";
    const symbol *named = peek_symbol(here, name.text);
    if (named && (named->callee || named->item->kind == AST_STEPS) && named->item->kind != AST_TASK &&
        !named->shares_name) {
        diagnostic *error =
            SITE_ERROR(here, name.at, "misplaced", "`run` takes a task, and `%s` is %s", name.text, symbol_noun(named));
        if (named->item->kind == AST_ACTION) {
            SITE_FIX(here, error, "to call it once, write `on enter { %s(...) }`", name.text);
            SITE_QUICK_FIX(here, error, item->at, "on enter { %.*s%s }", (int)call.length,
                           call.file->text + call.offset, parentheses);
        } else if (named->item->kind == AST_STEPS) {
            SITE_FIX(here, error, "write `do %s(...)`; to go on beside other steps, do that in a `layer`", name.text);
            SITE_QUICK_FIX(here, error, item->at, "do %.*s%s", (int)call.length, call.file->text + call.offset,
                           parentheses);
        }
        return NULL;
    }
    return need_symbol(here, name, KIND(AST_TASK), "task");
}

invocation check_run_call(const site *here, const ast_call *call, const callee_decl *task) {
    note_task_use(here, call->at);
    return invoke(here, call, task ? peek_symbol(here, task->is.name) : NULL);
}

static void report_unknown_call(const site *here, const ast_call *call, const char *holder, const char *noun) {
    ast_name name = call->name;
    const draft_behavior *owner = here->state->owner;
    bool at_cursor = is_cursor(here->check, name.text);
    if (!holder && owner->incomplete && sees_behavior(here) && !at_cursor) {
        return;
    }
    speller spelling = speller_for(here->check, name.text);
    speller_offer_symbols(&spelling, here,
                          KIND(AST_ACTION) | (holder && at_cursor ? 0 : KIND(AST_TASK)) |
                              (holder ? 0 : KIND(AST_STEPS)));
    for (size_t i = 0;
         !holder && i < owner->steps_in_order.count && speller_offer(&spelling, owner->steps_in_order.items[i]->name);
         i++) {
    }
    speller_offer(&spelling, "forget");
    diagnostic *error = report_unknown(here, name, noun, &spelling);
    if (!error) {
        return;
    }
    if (map_get(&owner->steps, name.text)) {
        SITE_FIX(here, error, "only the behavior's own text sees its `steps`: declare `%s` at file level", name.text);
    } else if (strcmp(name.text, "while") == 0 || strcmp(name.text, "repeat") == 0) {
        SITE_FIX(here, error, "a loop's steps stand in braces: add `{ ... }`");
    } else if (strcmp(name.text, "break") == 0 || strcmp(name.text, "restart") == 0) {
        SITE_FIX(here, error, "leave out the parentheses");
        span inside = call->arguments.count == 1 ? call->arguments.items[0].value->at : span_after(name.at);
        SITE_QUICK_FIX(here, error, call->at, "%s%s%.*s", name.text, inside.length > 0 ? " " : "", (int)inside.length,
                       inside.file->text + inside.offset);
    }
}

static const symbol *find_called(const site *here, const ast_call *call, const char *holder) {
    ast_name name = call->name;
    const char *noun = holder ? "action" : "task or action";
    const symbol *named = peek_symbol(here, name.text);
    if (named && !named->shares_name && (named->item->kind == AST_QUERY || named->item->kind == AST_SIGNAL)) {
        diagnostic *error =
            SITE_ERROR(here, name.at, "misplaced", "`%s` is %s, which is no statement", name.text, symbol_noun(named));
        SITE_FIX(here, error, named->signal ? "write `raise %s`" : "keep its answer: `key = %s(...)`", name.text);
        if (named->signal) {
            SITE_QUICK_FIX(here, error, span_before(name.at), "raise ");
        }
        return NULL;
    }
    if (named && named->item->kind == AST_TEMPLATE && !named->shares_name) {
        diagnostic *error =
            SITE_ERROR(here, name.at, "unknown-name", "there is no %s `%s`: it is a template", noun, name.text);
        SITE_FIX(here, error, "write `use %s(...)` as an item of the state; for steps to call, declare a `steps`",
                 name.text);
        return NULL;
    }
    if (named) {
        return need_symbol(here, name, KIND(AST_TASK) | KIND(AST_ACTION), noun);
    }
    report_unknown_call(here, call, holder, noun);
    return NULL;
}

/* A user's action hides it, and in a schedule so does a task. */
static bool means_forget(const site *here, const ast_call *call, const char *holder) {
    const symbol *named = peek_symbol(here, "forget");
    return strcmp(call->name.text, "forget") == 0 &&
           !(named && (named->item->kind == AST_ACTION || (named->item->kind == AST_TASK && !holder)));
}

static void check_forget(const site *here, const ast_call *call, statement *made) {
    made->kind = STATEMENT_FORGET;
    if (name_may_be_lost(here->check, "forget") || !check_positional(here, call, 1, 2, "sense[, subject]")) {
        return;
    }
    const ast_expr *first = call->arguments.items[0].value;
    const symbol *named =
        first->kind == AST_EXPR_NAME ? need_symbol(here, first->name, KIND(AST_SENSE), "sense") : NULL;
    if (first->kind != AST_EXPR_NAME) {
        SITE_ERROR(here, first->at, "type-mismatch", "`forget` takes the name of a sense");
    } else if (named) {
        made->sense = named->signal;
        note_heard(here, named->signal, first->at);
    }
    if (call->arguments.count > 1) {
        made->value = check_value(here, call->arguments.items[1].value, plain_type(NPC_TYPE_ENTITY), "a subject");
    }
}

/* What follows `to`. A nearer name hides a group only if it is an entity, since no other could be meant. */
static void check_receiver(const site *here, const ast_expr *written, statement *made) {
    const symbol *named = written->kind == AST_EXPR_NAME ? peek_symbol(here, written->name.text) : NULL;
    const local *near = named ? find_local(here, written->name.text) : NULL;
    if (!named || !named->group ||
        (near && (near->kind == LOCAL_VARIABLE || type_of_local(near).base == NPC_TYPE_ENTITY))) {
        made->value = check_value(here, written, plain_type(NPC_TYPE_ENTITY), "the receiver of `raise`");
        return;
    }
    mention_symbol(here->check, written->name, named);
    made->group = named->group;
    note_group(here, named->group, written->at);
    if (named->group->global) {
        diagnostic *error =
            SITE_ERROR(here, written->at, "type-mismatch", "`raise` goes to an entity or a group, and `%s` is a global",
                       written->name.text);
        SITE_FIX(here, error,
                 "make it a `group` that all agents join, or write a key of it and react with `on changed(...)`");
    }
}

static void check_call_statement(const site *here, const ast_call *call, const char *holder, statement *made) {
    const symbol *named = find_called(here, call, holder);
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
    case AST_STATEMENT_METHOD:
        check_change(here, written, made);
        /* The word that starts a line may as well become a call. */
        if (written->value && written->value->at.length == 0 &&
            is_cursor(here->check, written->target.words.items[0].text)) {
            report_unknown_call(here, &(ast_call){.name = written->target.words.items[0]}, holder, "");
        }
        break;
    case AST_STATEMENT_CALL:
        if (means_forget(here, written->call, holder)) {
            check_forget(here, written->call, made);
        } else {
            check_call_statement(here, written->call, holder, made);
        }
        break;
    case AST_STATEMENT_REPEAT:
    case AST_STATEMENT_WHILE:
    case AST_STATEMENT_FOR:
    case AST_STATEMENT_BREAK:
    case AST_STATEMENT_TRY:
        check_control(here, written, holder, made);
        break;
    case AST_STATEMENT_RESTART: {
        const draft *named = find_state(here, &written->target);
        made->kind = STATEMENT_RESTART;
        made->state = named ? named->model : NULL;
        break;
    }
    case AST_STATEMENT_RAISE:
        made->kind = STATEMENT_RAISE;
        made->call = check_raise(here, written->call);
        if (written->value) {
            check_receiver(here, written->value, made);
        }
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

/* Answers whether the statement calls a `steps`. Outside a schedule an action of that name is what is meant. */
static bool check_steps_call(const site *here, const ast_statement *written, const char *holder, block *into) {
    symbol *called = written->kind == AST_STATEMENT_CALL ? find_steps(here, written->call->name.text) : NULL;
    if (!called) {
        return false;
    }
    if (!holder) {
        expand_steps(here, written->call, called, into);
        return true;
    }
    const symbol *named = peek_symbol(here, called->is->name);
    if ((named && named->item->kind == AST_ACTION) || means_forget(here, written->call, holder)) {
        return false;
    }
    diagnostic *error =
        SITE_ERROR(here, written->call->name.at, "misplaced",
                   "a call of the `steps` `%s` is a step, so it cannot stand in %s", called->is->name, holder);
    SITE_FIX(here, error, "move it into the `do` of a leaf");
    return true;
}

void check_block(const site *here, const ast_block *written, const char *holder, block *into) {
    site inside = *here;
    if (written->count > 0 && ++inside.block_depth > AST_MAX_BLOCK_DEPTH && !here->check->exhausted) {
        SITE_ERROR(here, written->items[0]->at, "limit",
                   "with `steps` written out, blocks are nested more than %u deep", AST_MAX_BLOCK_DEPTH);
        here->check->exhausted = true;
    }
    for (size_t i = 0; i < written->count && spend_expansion(here->check, here->scope, 1); i++) {
        if (!check_steps_call(&inside, written->items[i], holder, into)) {
            statement *made = check_statement(&inside, written->items[i], holder);
            PUSH(here->check->memory, *into, made);
        }
    }
}
