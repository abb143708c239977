/* Orders declarations that need one another. It keeps its own stack, as a chain may be very long. */
#include "sema/checker.h"

enum { MOST_CYCLE_NOTES = 8 };

static const dependency *followed(const dependent *from) {
    return &from->needs.items[from->next_need - 1];
}

/* The cycle is the stack from `start` up. It is reported at the member that is written first. */
static void report_cycle(checker *check, const dependent_list *stack, size_t start, const char *verb) {
    size_t first = stack->count - 1;
    for (size_t place = stack->count; place-- > start;) {
        dependent *member = stack->items[place];
        if (member->cyclic) {
            stack->items[start]->cyclic = true;
            stack->items[stack->count - 1]->cyclic = true;
            return;
        }
        member->cyclic = true;
        if (member->rank < stack->items[first]->rank) {
            first = place;
        }
    }
    const dependent *head = stack->items[first];
    size_t length = stack->count - start;
    diagnostic *error =
        length == 1 ? report_error(check->found, followed(head)->at, "cycle", "`%s` %s itself", head->name, verb)
                    : report_error(check->found, followed(head)->at, "cycle", "`%s` %s itself, through `%s`",
                                   head->name, verb, followed(head)->on->name);
    for (size_t i = 1; i < length && i <= MOST_CYCLE_NOTES; i++) {
        const dependent *member = stack->items[start + (first - start + i) % length];
        report_note(check->found, error, followed(member)->at, "`%s` %s `%s`", member->name, verb,
                    followed(member)->on->name);
    }
}

static void open_dependent(checker *check, dependent_list *stack, dependent *next) {
    next->progress = DEPENDENT_OPEN;
    next->stack_place = stack->count;
    PUSH(check->memory, *stack, next);
}

dependent_list order_dependents(checker *check, const dependent_list *all, const char *verb) {
    dependent_list ordered = {0};
    dependent_list stack = {0};
    for (size_t i = 0; i < all->count; i++) {
        all->items[i]->rank = i;
    }
    for (size_t i = 0; i < all->count; i++) {
        if (all->items[i]->progress == DEPENDENT_NEW) {
            open_dependent(check, &stack, all->items[i]);
        }
        while (stack.count > 0) {
            dependent *top = stack.items[stack.count - 1];
            if (top->next_need == top->needs.count) {
                top->progress = DEPENDENT_ORDERED;
                PUSH(check->memory, ordered, top);
                stack.count--;
                continue;
            }
            dependent *next = top->needs.items[top->next_need++].on;
            if (next->progress == DEPENDENT_NEW) {
                open_dependent(check, &stack, next);
            } else if (next->progress == DEPENDENT_OPEN) {
                report_cycle(check, &stack, next->stack_place, verb);
            }
        }
    }
    return ordered;
}

void visit_value_names(const ast_expr *written, void (*visit)(void *user, ast_name name), void *user) {
    if (written->kind == AST_EXPR_NAME) {
        visit(user, written->name);
    } else if (written->kind == AST_EXPR_CALL) {
        /* What `active` names is a state, and what `strongest` and `remembers` name first is a sense. */
        const char *called = written->call->name.text;
        bool skips =
            strcmp(called, "active") == 0 || strcmp(called, "strongest") == 0 || strcmp(called, "remembers") == 0;
        for (size_t i = skips ? 1 : 0; i < written->call->arguments.count; i++) {
            visit_value_names(written->call->arguments.items[i].value, visit, user);
        }
    }
    for (size_t i = 0; i < 3 && written->operands[i]; i++) {
        visit_value_names(written->operands[i], visit, user);
    }
}
