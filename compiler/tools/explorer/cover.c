/* A small set of tests that together reach what the file's own tests do not. */
#include "tools/explorer/report.h"

#include <stdlib.h>

typedef struct cover_goal {
    play_goal goal;
    const kept_script *found;
    size_t order;
    shrunk_script test; /* no lines unless it has a test of its own */
    size_t tests;       /* how many tests meet it */
} cover_goal;

typedef LIST(cover_goal) cover_goals;

static void add_goal(exploration *self, cover_goals *goals, play_goal goal) {
    const sighting *best = report_best_sighting(self, &goal);
    if (best) {
        cover_goal added = {.goal = goal, .found = best->shortest->script, .order = goals->count};
        PUSH(self->memory, *goals, added);
    }
}

static int longest_first(const void *left, const void *right) {
    const cover_goal *a = left;
    const cover_goal *b = right;
    return a->found->length != b->found->length
               ? (a->found->length < b->found->length) - (a->found->length > b->found->length)
               : (a->order < b->order) - (a->order > b->order);
}

static int in_written_order(const void *left, const void *right) {
    const cover_goal *a = left;
    const cover_goal *b = right;
    return (a->order > b->order) - (a->order < b->order);
}

/* Passing through a state covers it. */
static bool covers(const shrunk_script *test, const cover_goal *wanted) {
    play_goal goal = wanted->goal;
    goal.event.kind = goal.event.kind == EVENT_STAYED ? EVENT_ENTERED : goal.event.kind;
    for (size_t i = 0; test->lines.count > 0 && i < test->events.count; i++) {
        if (goal_is_met(&goal, &test->events.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_needless(const cover_goals *goals, const shrunk_script *test) {
    for (size_t i = 0; i < goals->count; i++) {
        if (goals->items[i].tests == 1 && covers(test, &goals->items[i])) {
            return false;
        }
    }
    return true;
}

void report_cover(const reporter *to, const covered_behavior *covered) {
    exploration *self = to->self;
    const behavior *subject = self->inputs->subject;
    cover_goals goals = {0};
    for (uint32_t i = 0; i < subject->states.count; i++) {
        const state *next = subject->states.items[i];
        if (i > 0 && !coverage_has_state(covered, next)) {
            add_goal(self, &goals, report_goal_for_state(self, next));
        }
        for (uint32_t t = 0; t < next->transitions.count; t++) {
            if (!coverage_has_transition(covered, next, t)) {
                add_goal(self, &goals, (play_goal){{.kind = EVENT_TAKEN, .a = i, .b = t}, 0});
            }
        }
    }
    if (goals.count == 0) {
        return;
    }
    /* The far ones pass the near ones on their way. */
    qsort(goals.items, goals.count, sizeof *goals.items, longest_first);
    for (cover_goal *next = goals.items; next < goals.items + goals.count; next++) {
        if (next->tests == 0) {
            next->test = shrink_script(self, next->found, &next->goal);
            to->result->unconfirmed += next->test.lines.count == 0;
        }
        for (size_t i = 0; i < goals.count && next->test.lines.count > 0; i++) {
            goals.items[i].tests += covers(&next->test, &goals.items[i]);
        }
    }
    qsort(goals.items, goals.count, sizeof *goals.items, in_written_order);
    for (const cover_goal *next = goals.items; next < goals.items + goals.count; next++) {
        bool needless = next->test.lines.count == 0 || is_needless(&goals, &next->test);
        for (size_t i = 0; i < goals.count && needless && next->test.lines.count > 0; i++) {
            goals.items[i].tests -= covers(&next->test, &goals.items[i]);
        }
        if (!needless) {
            report_test(to, &next->test, &next->goal);
        }
    }
}
