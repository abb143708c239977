/* Loops, `break` and `try`. */
#include "sema/draft.h"

static void check_for(site *inside, const ast_statement *written, statement *made) {
    const symbol *sense = find_searched_sense(inside, written->value);
    if (sense) {
        diagnostic *error = SITE_ERROR(inside, written->value->at, "type-mismatch",
                                       "`for` takes a list, and `%s` is a sense", sense->is->name);
        SITE_FIX(inside, error, "only a search goes over memories: `count`, `first` or `best`");
    } else {
        made->value = check_list(inside, written->value, "`for`");
    }
    made->kind = STATEMENT_FOR;
    made->each = declare_variable(inside, written->each, made->value ? made->value->type.element : NULL, NULL);
    if (!written->counter.text) {
        return;
    }
    type whole = plain_type(NPC_TYPE_INT);
    bool same = strcmp(written->counter.text, written->each.text) == 0;
    if (same) {
        report_duplicate(inside->check, written->each.text, span_in(inside->scope, written->counter.at),
                         span_in(inside->scope, written->each.at));
    }
    made->counter = declare_variable(inside, written->counter, same ? NULL : &whole, NULL);
}

static void report_misplaced_step(const site *here, const ast_statement *written, const char *holder) {
    const char *word = written->kind == AST_STATEMENT_TRY     ? "try"
                       : written->kind == AST_STATEMENT_WHILE ? "while"
                                                              : "repeat";
    diagnostic *error =
        SITE_ERROR(here, written->at, "misplaced", "`%s` is a step, so it cannot stand in %s", word, holder);
    SITE_FIX(here, error, "move it into the `do` of a leaf%s",
             written->kind == AST_STATEMENT_TRY ? "; no statement can fail" : "; a `for` over a list may stand here");
}

static void check_break(const site *here, const ast_statement *written) {
    if (here->in_loop) {
        return;
    }
    diagnostic *error = SITE_ERROR(here, written->at, "misplaced", "`break` stands outside a loop");
    SITE_FIX(here, error, "%s",
             here->scope->names->called
                 ? "it does not reach out of a `steps`: write `fail`, and `try ... else { break }` at the call"
                 : "to skip what follows, put that in an `if` or an `else`");
}

void check_control(const site *here, const ast_statement *written, const char *holder, statement *made) {
    if (written->kind == AST_STATEMENT_BREAK) {
        made->kind = STATEMENT_BREAK;
        check_break(here, written);
        return;
    }
    if (holder && written->kind != AST_STATEMENT_FOR) {
        report_misplaced_step(here, written, holder);
        holder = NULL;
    }
    site inside = *here;
    inside.in_loop |= written->kind != AST_STATEMENT_TRY;
    switch (written->kind) {
    case AST_STATEMENT_REPEAT:
        made->kind = STATEMENT_REPEAT;
        made->value =
            written->value ? check_value(here, written->value, plain_type(NPC_TYPE_INT), "the laps of `repeat`") : NULL;
        break;
    case AST_STATEMENT_WHILE:
        made->kind = STATEMENT_WHILE;
        made->value = check_condition(here, written->value, "a `while`");
        break;
    case AST_STATEMENT_FOR:
        check_for(&inside, written, made);
        break;
    default:
        made->kind = STATEMENT_TRY;
        break;
    }
    check_block(&inside, &written->then, holder, &made->then);
    check_block(&inside, &written->otherwise, holder, &made->otherwise);
}
