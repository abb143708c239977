/* The warnings that the text alone proves: `never-waits`, `nothing-to-catch`, `nothing-to-resume`, and `unreachable`
 * for a step. */
#include "analysis/state_facts.h"

#define STATEMENTS(kind) (1U << (kind))
#define FAILING (STATEMENTS(STATEMENT_TASK) | STATEMENTS(STATEMENT_FAIL))
#define WAITING                                                                                                        \
    (STATEMENTS(STATEMENT_WAIT) | STATEMENTS(STATEMENT_WAIT_UNTIL) | STATEMENTS(STATEMENT_WAIT_FOR) |                  \
     STATEMENTS(STATEMENT_WAIT_FOREVER))

/* What a block holds, at any depth. */
typedef struct contents {
    uint32_t kinds;
    bool breaks_out; /* it has a `break` that belongs to a loop around it */
} contents;

/* A `steps` that is overridden, or a template's use, may give the same text something to do. */
static finding *judge(behavior_facts *of, bool idle, const char *code, span at, const char *message, const char *fix) {
    if (!idle) {
        clear_place(of->found, code, at);
        return NULL;
    }
    finding *warning = add_finding(of->found, code, at, message, fix);
    warning->unless_cleared = true;
    return warning;
}

/* Only before a call: a block cannot stand alone. */
static void suggest_dropping_try(behavior_facts *of, finding *warning, const statement *attempt) {
    span word = attempt->at;
    const char *rest = word.file->text + word.offset + strlen("try");
    size_t blanks = strspn(rest, " \t");
    word.length = (uint32_t)(strlen("try") + blanks);
    if (warning && attempt->otherwise.count == 0 && !strchr("{/\n", rest[blanks])) {
        suggest_text(of->found, warning, word, "");
    }
}

static void report_unreached(behavior_facts *of, const statement *loop, const statement *next) {
    const origin *shared = NULL;
    const origin *call = outermost_call(next->at, NULL);
    while (call && call == outermost_call(loop->at, shared)) {
        shared = call;
        call = outermost_call(next->at, shared);
    }
    finding *warning = add_finding(of->found, "unreachable", call ? call->at : next->at,
                                   "nothing gets to this step: it follows a `repeat` that has no count and no `break`",
                                   "give the loop a count or a `break`, or move the step before it");
    add_note(of->found, warning, loop->at, "this loop never goes on");
}

static contents check_steps(behavior_facts *of, const block *steps) {
    contents all = {0};
    bool reported = false;
    for (size_t i = 0; i < steps->count; i++) {
        const statement *step = steps->items[i];
        contents inside = check_steps(of, &step->then);
        contents otherwise = check_steps(of, &step->otherwise);
        if (step->kind == STATEMENT_TRY) {
            finding *warning = judge(of, !(inside.kinds & FAILING), "nothing-to-catch", step->at,
                                     "this `try` has nothing to catch: it holds no task and no `fail`",
                                     "remove it; to give up on a wait, write `after DURATION -> ...` in the state");
            suggest_dropping_try(of, warning, step);
        }
        if (is_endless(step)) {
            judge(of, !(inside.kinds & (FAILING | WAITING | STATEMENTS(STATEMENT_BREAK))), "never-waits", step->at,
                  "this loop never waits or ends, so it spends all its laps in every think",
                  "put a task or a `wait` in it, or write `every DURATION { ... }` in the state");
        }
        if (is_endless(step) && !inside.breaks_out && i + 1 < steps->count && !reported) {
            report_unreached(of, step, steps->items[i + 1]);
            reported = true;
        }
        all.kinds |= STATEMENTS(step->kind) | inside.kinds | otherwise.kinds;
        all.breaks_out |=
            step->kind == STATEMENT_BREAK || (!is_loop(step) && (inside.breaks_out || otherwise.breaks_out));
    }
    return all;
}

static void check_resume(behavior_facts *of, const state *subject) {
    bool has_choice =
        subject->children.count > 1 || (subject->children.count == 1 && subject->children.items[0]->manual);
    const char *message = arena_format(of->memory, "'%s' has no place to keep: it has %s", subject->is.name,
                                       is_leaf(subject) ? "no `do` and no children" : "only one child to choose");
    finding *warning = judge(
        of, !has_choice && !subject->has_schedule, "nothing-to-resume", subject->resume_at, message,
        is_leaf(subject) ? "remove it; a `run` always starts afresh, so to go on from a step, write the tasks in a `do`"
                         : "move it into the child, to keep that one's place");
    if (warning && is_leaf(subject)) {
        suggest_removal(of->found, warning, subject->resume_at);
    }
}

void find_idle_forms(behavior_facts *of) {
    for (size_t i = 0; i < of->subject->states.count; i++) {
        const state *subject = of->subject->states.items[i];
        (void)check_steps(of, &subject->schedule);
        if (subject->resume) {
            check_resume(of, subject);
        }
    }
}
