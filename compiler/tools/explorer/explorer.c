/* One exploration: the search, and then the tests that were asked for. */
#include "tools/explorer/report.h"

#include <stdlib.h>

enum { SHORT_ENOUGH = 6 };

static void report_goal(const reporter *to, const play_goal *goal) {
    exploration *self = to->self;
    const sighting *seen = report_best_sighting(self, goal);
    if (!seen) {
        return;
    }
    uint64_t work_limit = self->host->work + self->options->work / 8;
    shrunk_script best = shrink_script(self, seen->shortest->script, goal);
    for (size_t i = 0; i < SAMPLES; i++) {
        if (seen->samples[i] &&
            (best.lines.count == 0 || (best.lines.count > SHORT_ENOUGH && self->host->work < work_limit))) {
            shrunk_script other = shrink_script(self, seen->samples[i], goal);
            best =
                best.lines.count == 0 || (other.lines.count > 0 && other.lines.count < best.lines.count) ? other : best;
        }
    }
    report_test(to, &best, goal);
}

/* By kind, and within a kind by what they are about, so that the order does not depend on the seed. */
static int by_event(const void *left, const void *right) {
    const play_event *a = &((const sighting *)left)->event;
    const play_event *b = &((const sighting *)right)->event;
    const uint32_t words[][2] = {{a->kind, b->kind}, {a->c, b->c}, {a->a, b->a}, {a->b, b->b}};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (words[i][0] != words[i][1]) {
            return words[i][0] < words[i][1] ? -1 : 1;
        }
    }
    return 0;
}

static void report_findings(const reporter *to) {
    const exploration *self = to->self;
    if (self->sightings.count > 0) {
        qsort(self->sightings.items, self->sightings.count, sizeof *self->sightings.items, by_event);
    }
    for (size_t i = 0; i < self->sightings.count && self->sightings.items[i].event.kind <= EVENT_NO_SPAWN; i++) {
        report_goal(to, &(play_goal){self->sightings.items[i].event, 0});
    }
}

static void note_reached(const exploration *self, explore_result *result) {
    const behavior *subject = self->inputs->subject;
    result->entered = arena_alloc(self->memory, subject->states.count, sizeof *result->entered);
    result->taken = arena_alloc(self->memory, subject->states.count, sizeof *result->taken);
    for (size_t i = 0; i < subject->states.count; i++) {
        result->taken[i] =
            arena_alloc(self->memory, subject->states.items[i]->transitions.count, sizeof **result->taken);
    }
    for (size_t i = 0; i < self->sightings.count; i++) {
        const play_event *event = &self->sightings.items[i].event;
        if (event->kind == EVENT_TAKEN) {
            result->taken[event->a][event->b] = true;
        }
        for (const state *above = event->kind == EVENT_ENTERED ? subject->states.items[event->a] : NULL; above;
             above = above->parent) {
            result->entered[above->index] = true;
        }
    }
}

const explore_result *explore(const behavior *subject, const front_end_input *input, const explore_options *options,
                              diagnostics *found) {
    arena *memory = found->memory;
    const lowered *built = lower_behavior(subject, NULL, found);
    if (!built) {
        return NULL;
    }
    exploration *self = ARENA_NEW(memory, exploration);
    *self = (exploration){
        .memory = memory, .scratch.escape = memory->escape, .options = options, .luck.seed = options->seed};
    self->inputs = inputs_find(memory, subject);
    const char *problem = NULL;
    self->host = host_new(memory, &self->scratch, self->inputs, built, options->agents, &problem);
    if (!self->host) {
        (void)report_error(found, subject->is.at, "limit", "`%s` cannot be explored: %s", subject->is.name, problem);
        return NULL;
    }
    search_run(self);

    reporter to = {self, input, ARENA_NEW(memory, explore_result)};
    to.result->work = self->host->work;
    to.result->promise_broken = self->promise_broken;
    to.result->stepped = self->stepped;
    note_reached(self, to.result);
    if (options->reach) {
        play_goal goal = report_goal_for_state(self, options->reach);
        report_goal(&to, &goal);
    } else if (options->covered) {
        report_cover(&to, options->covered);
    } else {
        report_findings(&to);
    }
    arena_free(&self->scratch);
    return to.result;
}
