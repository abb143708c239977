/* Where a schedule can get to, whatever its conditions say. */
#include "analysis/state_facts.h"

bool is_loop(const statement *step) {
    return step->kind == STATEMENT_REPEAT || step->kind == STATEMENT_WHILE || step->kind == STATEMENT_FOR;
}

bool is_endless(const statement *step) {
    return step->kind == STATEMENT_REPEAT && !step->value;
}

static unsigned endings_of_step(const statement *step) {
    unsigned inside = endings_of(&step->then);
    switch (step->kind) {
    case STATEMENT_TASK:
        return MAY_PASS | MAY_FAIL;
    case STATEMENT_FAIL:
        return MAY_FAIL;
    case STATEMENT_BREAK:
        return MAY_BREAK;
    case STATEMENT_WAIT_FOREVER:
        return 0;
    case STATEMENT_IF:
        return inside | endings_of(&step->otherwise);
    case STATEMENT_TRY:
        return inside & MAY_FAIL ? (inside ^ MAY_FAIL) | endings_of(&step->otherwise) : inside;
    default:
        return (inside & MAY_FAIL) | (!is_endless(step) || (inside & MAY_BREAK) ? MAY_PASS : 0);
    }
}

unsigned endings_of(const block *steps) {
    unsigned endings = MAY_PASS;
    for (size_t i = 0; i < steps->count && (endings & MAY_PASS); i++) {
        endings = (endings ^ MAY_PASS) | endings_of_step(steps->items[i]);
    }
    return endings;
}
