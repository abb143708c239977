/* The search's loop, and the share of the work that each strategy gets. */
#include "tools/explorer/search.h"

enum { PROGRESS_REPORTS = 100, WORK_AFTER_REACHING = 20000 };

typedef struct strategy {
    void (*play)(exploration *self);
    uint64_t share;
} strategy;

/* Blind input is the first alone. The second goes first. */
static const strategy strategies[] = {
    {strategy_roam, 14}, {strategy_start_afresh, 2}, {strategy_try_neighbours, 28}, {strategy_extend, 26},
    {strategy_wait, 10}, {strategy_change, 12},      {strategy_solve_nearest, 14},  {strategy_solve_rarest, 8}};

enum { STRATEGY_COUNT = sizeof strategies / sizeof *strategies };

static bool has_reached(const exploration *self) {
    const state *wanted = self->options->reach;
    for (size_t i = 0; wanted && i < self->sightings.count; i++) {
        const sighting *seen = &self->sightings.items[i];
        if (seen->shortest->script &&
            goal_is_met(&(play_goal){{.kind = EVENT_STAYED, .a = wanted->index}, wanted->end}, &seen->event)) {
            return true;
        }
    }
    return false;
}

void search_run(exploration *self) {
    const explore_options *options = self->options;
    uint64_t spent[STRATEGY_COUNT] = {0};
    uint64_t limit = options->work;
    uint64_t next_report = 0;
    corpus_init(self);
    trail_init(self);
    while (self->host->work < limit && !(options->until_broken && self->promise_broken)) {
        size_t chosen = options->blind ? 0 : 1;
        for (size_t i = 0; i < STRATEGY_COUNT && self->stepped && !options->blind; i++) {
            chosen = spent[i] * strategies[chosen].share < spent[chosen] * strategies[i].share ? i : chosen;
        }
        uint64_t before = self->host->work++;
        strategies[chosen].play(self);
        spent[chosen] += self->host->work - before;
        trail_tidy(self);
        if (self->host->work < next_report) {
            continue;
        }
        next_report = self->host->work + options->work / PROGRESS_REPORTS;
        if (options->progress) {
            options->progress(options->user, self->host->work, self->findings);
        }
        /* A little more work often gives a shorter way. */
        if (limit == options->work && self->host->work + WORK_AFTER_REACHING < limit && has_reached(self)) {
            limit = self->host->work + WORK_AFTER_REACHING;
        }
    }
}
