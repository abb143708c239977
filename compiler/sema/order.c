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

/* The name of a search, and those of the searches around it. */
typedef struct hiding {
    const char *name;
    const struct hiding *outer;
} hiding;

typedef struct name_walk {
    name_visitor *visit;
    void *user;
} name_walk;

static void walk_names(const name_walk *walk, const ast_expr *written, name_role role, const hiding *hidden) {
    if (written->kind == AST_EXPR_NAME) {
        while (hidden && strcmp(hidden->name, written->name.text) != 0) {
            hidden = hidden->outer;
        }
        if (!hidden) {
            walk->visit(walk->user, written->name, role);
        }
        return;
    }
    size_t skipped = 0;
    if (written->kind == AST_EXPR_CALL) {
        /* What `active` names is a state, and what `strongest` and `remembers` name first is a sense. */
        const char *called = written->call->name.text;
        skipped = strcmp(called, "active") == 0 || strcmp(called, "strongest") == 0 || strcmp(called, "remembers") == 0;
        if (walk->visit(walk->user, written->call->name, NAME_CALLED)) {
            skipped = 0;
        }
    }
    for (size_t i = skipped; written->call && i < written->call->arguments.count; i++) {
        walk_names(walk, written->call->arguments.items[i].value, NAME_VALUE, hidden);
    }
    bool searches = written->kind == AST_EXPR_SEARCH;
    hiding own = {written->name.text, hidden};
    if (written->operands[0]) {
        name_role first = searches ? NAME_SEARCHED : written->kind == AST_EXPR_MEMBER ? NAME_BEFORE_DOT : NAME_VALUE;
        walk_names(walk, written->operands[0], first, hidden);
    }
    for (size_t i = 1; i < 3; i++) {
        if (written->operands[i]) {
            walk_names(walk, written->operands[i], NAME_VALUE, searches ? &own : hidden);
        }
    }
}

void visit_names(const ast_expr *written, name_visitor *visit, void *user) {
    if (written) {
        walk_names(&(name_walk){visit, user}, written, NAME_VALUE, NULL);
    }
}
