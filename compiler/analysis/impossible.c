/* The warning `impossible`. */
#include "analysis/state_facts.h"

static const char code[] = "impossible";

static bool never_holds(behavior_facts *of, const expr *condition, term *given) {
    return can_hold(of->with, claim_and(of->with, holds_at(&of->now, condition), given)) == NEVER;
}

/* Whether it needs a named condition that never holds, which is then the one to report. */
static bool rests_on_named(behavior_facts *of, const expr *condition) {
    if (condition->kind == EXPR_CONDITION) {
        return never_holds(of, condition, of->with->yes);
    }
    if (condition->kind != EXPR_APPLY || (condition->op != NPC_OP_AND && condition->op != NPC_OP_OR)) {
        return false;
    }
    return rests_on_named(of, condition->operands[0]) || rests_on_named(of, condition->operands[1]);
}

static const char *why_never(behavior_facts *of, const expr *condition) {
    if (condition->kind == EXPR_CONST) {
        return "it is a constant that is not true";
    }
    if (condition->kind != EXPR_APPLY || condition->op != NPC_OP_AND) {
        return "no value that it reads can make it true";
    }
    for (size_t i = 0; i < 2; i++) {
        if (never_holds(of, condition->operands[i], of->with->yes)) {
            return arena_format(of->memory, "%s is never true", quote(of->memory, condition->operands[i]->at));
        }
    }
    return arena_format(of->memory, "%s rules out %s", quote(of->memory, condition->operands[0]->at),
                        quote(of->memory, condition->operands[1]->at));
}

/* Answers whether the condition is impossible by itself. */
static bool check_alone(behavior_facts *of, const expr *condition) {
    if (!never_holds(of, condition, of->with->yes)) {
        return false;
    }
    if (!rests_on_named(of, condition)) {
        const char *message = arena_format(of->memory, "this condition can never hold: %s", why_never(of, condition));
        bool both = condition->kind == EXPR_APPLY && condition->op == NPC_OP_AND;
        const char *fix = both ? "correct a comparison, or write `||` if either part is enough"
                               : "correct the condition, or remove what depends on it";
        add_finding(of->found, code, condition->at, message, fix)->unless_cleared = true;
    }
    return true;
}

/* `owner`, unless it is NULL, is active whenever the condition is checked. */
static bool check_condition(behavior_facts *of, const expr *condition, const state *owner) {
    if (!condition) {
        return false;
    }
    if (check_alone(of, condition)) {
        return true;
    }
    if (owner && never_holds(of, condition, active_at(&of->now, owner))) {
        const char *message = arena_format(
            of->memory, "this condition can never hold: it is only checked while '%s' is active", owner->is.name);
        const char *fix = "correct its `active(...)`, or move it to a state that contains the one that it asks about";
        add_finding(of->found, code, condition->at, message, fix)->unless_cleared = true;
        return true;
    }
    clear_place(of->found, code, condition->at);
    return false;
}

static bool check_triggers(behavior_facts *of, const trigger_list *triggers, const state *owner) {
    bool impossible = false;
    for (size_t i = 0; i < triggers->count; i++) {
        const expr *condition = triggers->items[i].condition;
        if (i == 0 || condition != triggers->items[i - 1].condition) {
            impossible = check_condition(of, condition, owner);
        }
    }
    return impossible;
}

static void check_block(behavior_facts *of, const block *statements) {
    for (size_t i = 0; i < statements->count; i++) {
        const statement *next = statements->items[i];
        if (next->kind == STATEMENT_IF || next->kind == STATEMENT_WAIT_UNTIL || next->kind == STATEMENT_WHILE) {
            check_condition(of, next->value, NULL);
        } else if (next->kind == STATEMENT_WAIT_FOR) {
            check_condition(of, next->awaited.condition, NULL);
        }
        check_block(of, &next->then);
        check_block(of, &next->otherwise);
    }
}

static void note_opponents(behavior_facts *of, finding *warning, const expr *when, const expr_list *others) {
    for (size_t i = 0; i < others->count && warning->notes.count == 0; i++) {
        const expr *other = others->items[i];
        if (other != when && never_holds(of, when, holds_at(&of->now, other))) {
            add_note(of->found, warning, other->at, "this must hold at the same time");
        }
    }
}

static void report_conflict(behavior_facts *of, const state *subject, const expr *when) {
    const char *message =
        arena_format(of->memory, "'%s' can never be entered: %s cannot hold together with the `when`s above it",
                     subject->is.name, quote(of->memory, when->at));
    const char *fix = "correct one of them, or make the outer one an `enter when`, which is not checked again";
    finding *warning = add_finding(of->found, code, when->at, message, fix);
    warning->unless_cleared = in_template(when->at);
    note_opponents(of, warning, when, &subject->enter_whens);
    for (const state *above = subject; above && (above->parent || above == subject); above = above->parent) {
        note_opponents(of, warning, when, &above->whens);
    }
}

static size_t inheritance_depth(span at) {
    size_t depth = 0;
    for (const origin *link = at.via; link; link = link->at.via) {
        depth += link->inherited;
    }
    return depth;
}

/* The later of two `when`s takes the blame: a derived behavior's, or else the one further down. */
static bool is_written_before(const expr *a, const expr *b) {
    size_t depth_a = inheritance_depth(a->at);
    size_t depth_b = inheritance_depth(b->at);
    return depth_a != depth_b ? depth_a > depth_b : a->at.file == b->at.file && a->at.offset < b->at.offset;
}

static void check_whens(behavior_facts *of, const state *subject) {
    const expr *whens[MOST_RIVALS];
    size_t count = 0;
    for (; count < subject->whens.count + subject->enter_whens.count && count < MOST_RIVALS; count++) {
        const expr *when = count < subject->whens.count ? subject->whens.items[count]
                                                        : subject->enter_whens.items[count - subject->whens.count];
        size_t place = count;
        for (; place > 0 && is_written_before(when, whens[place - 1]); place--) {
            whens[place] = whens[place - 1];
        }
        whens[place] = when;
    }
    term *given = whens_above(of, subject);
    for (size_t i = 0; i < count; i++) {
        if (check_alone(of, whens[i])) {
            facts_of(of, subject)->never_opens = true;
        } else if (never_holds(of, whens[i], given)) {
            facts_of(of, subject)->never_opens = true;
            report_conflict(of, subject, whens[i]);
        } else {
            clear_place(of->found, code, whens[i]->at);
            given = claim_and(of->with, given, holds_at(&of->now, whens[i]));
        }
    }
}

static void check_takes(behavior_facts *of, const state *subject) {
    for (size_t i = 0; i < subject->takes.count; i++) {
        const take *taken = &subject->takes.items[i];
        if (has_tokens(taken) == NEVER) {
            const char *message = arena_format(of->memory, "'%s' can never be entered: the pool '%s.%s' has no tokens",
                                               subject->is.name, taken->pool->group->is.name, taken->pool->is.name);
            finding *warning = add_finding(of->found, code, taken->at, message,
                                           "give the pool a size of 1 or more, or a key that the game can raise");
            add_note(of->found, warning, taken->pool->size->at, "its size is this constant");
            facts_of(of, subject)->never_opens = true;
        }
    }
}

static void check_state(behavior_facts *of, const state *subject) {
    check_whens(of, subject);
    check_takes(of, subject);
    check_block(of, &subject->schedule);
    check_block(of, &subject->on_enter);
    check_block(of, &subject->on_exit);
    for (size_t i = 0; i < subject->everies.count; i++) {
        check_block(of, &subject->everies.items[i]->body);
    }
    for (size_t i = 0; i < subject->handlers.count; i++) {
        check_triggers(of, &subject->handlers.items[i]->triggers, subject);
        check_block(of, &subject->handlers.items[i]->body);
    }
    for (size_t i = 0; i < subject->interrupts.count; i++) {
        check_triggers(of, &subject->interrupts.items[i]->items, subject);
    }
    for (size_t i = 0; i < subject->transitions.count; i++) {
        const transition *move = subject->transitions.items[i];
        if (check_triggers(of, &move->triggers, subject)) {
            mark_flawed(of, move);
        }
        check_block(of, &move->body);
    }
}

/* `condition can_swim = false` is how a base leaves a choice to those that extend it. */
static bool is_switched_off(const expr *value) {
    return value->at.length == strlen("false") && memcmp(value->at.file->text + value->at.offset, "false", 5) == 0;
}

void find_impossible(behavior_facts *of) {
    for (size_t i = 0; i < of->subject->conditions.count; i++) {
        const expr *value = of->subject->conditions.items[i]->value;
        if (!is_switched_off(value)) {
            check_condition(of, value, NULL);
        }
    }
    for (size_t i = 0; i < of->subject->states.count; i++) {
        check_state(of, of->subject->states.items[i]);
    }
}
