#include "scaling.h"

#include "characters.h"
#include "race.h"
#include "script.h"
#include "workload.npc.h"

#include <npc/checkpoint.h>

#include <stdio.h>
#include <stdlib.h>

enum { REPEATS = 7 };

void bench_growth(void) {
    const struct {
        const char *name;
        const scenario *which;
        const contender *is;
    } rows[] = {{"busy", &busy, &by_npc},
                {"busy_batch", &busy, &by_npc_batch},
                {"calm", &calm, &by_npc},
                {"storm", &storm, &by_npc}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const contender *alone[] = {rows[i].is, NULL};
        race_result small;
        race_result large;
        race(rows[i].which, 100000, alone, 3, &small);
        race(rows[i].which, 1000000, alone, 3, &large);
        printf("growth, %s: an agent among 1,000,000 costs %.2f times one among 100,000\n", rows[i].name,
               large.ns_per_agent_step / small.ns_per_agent_step);
    }
}

/* The same 512 agents, spread among the sleepers, are kept awake and think 128 to a step. */
static double budgeted_step(uint32_t agents) {
    enum { AWAKE = 512, BUDGET = 128, STEPS = 2000 };
    npc_crowd *crowd = by_npc.create(agents, false);
    npc_step_desc step = {.dt = 3};
    for (int i = 0; i < 2; i++) {
        (void)npc_step(crowd->world, &step, NULL);
    }
    step = (npc_step_desc){.dt = 1.0 / 60, .max_thinks = BUDGET};
    double best = 1e30;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        double start = bench_nanoseconds();
        for (uint32_t i = 0; i < STEPS; i++) {
            for (uint32_t n = 0; i % (AWAKE / BUDGET) == 0 && n < AWAKE; n++) {
                (void)bench_send_healed(crowd->world, crowd->agents[(uint64_t)n * agents / AWAKE], 1);
            }
            npc_step_report report;
            (void)npc_step(crowd->world, &step, &report);
            bench_require(report.thinks == BUDGET, "a budgeted step did not spend its budget");
        }
        best = bench_least(best, bench_nanoseconds() - start);
    }
    by_npc.destroy(crowd);
    return best / STEPS;
}

void bench_budgeted_step(bool quick) {
    uint32_t many = quick ? 100000 : 1000000;
    printf("budget: a step of 128 thinks among %u agents costs %.2f times one among 10000\n", (unsigned)many,
           budgeted_step(many) / budgeted_step(10000));
}

static void time_checkpoint(const char *name, const contender *is, uint32_t agents) {
    npc_crowd *crowd = is->create(agents, true);
    script list = script_begin(agents, busy.share);
    script_write(&list, 20);
    for (size_t i = 0; i < list.step_count; i++) {
        is->step(crowd, &list.steps[i]);
    }
    (void)work_checksum();
    size_t size = npc_checkpoint_size(crowd->world);
    void *saved = bench_zeroed(size, 1);
    void *other = bench_zeroed(size, 1);
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    double best[3] = {1e30, 1e30, 1e30};
    for (int repeat = 0; repeat < 3 * 4 * REPEATS; repeat++) {
        int what = repeat / (4 * REPEATS);
        double start = bench_nanoseconds();
        bool done = what == 0   ? npc_checkpoint_save(crowd->world, saved, size, NULL) == NPC_OK
                    : what == 1 ? npc_checkpoint_load(crowd->world, saved, size) == NPC_OK
                                : copy(other, saved, size) != NULL;
        best[what] = bench_least(best[what], bench_nanoseconds() - start);
        bench_require(done, npc_world_error(crowd->world));
    }
    printf("checkpoint, %s, %u agents of %.0f bytes: saving takes %.0f ns each and loading %.0f, or %.1f and %.1f "
           "times a memcpy\n",
           name, (unsigned)agents, (double)size / agents, best[0] / agents, best[1] / agents, best[0] / best[2],
           best[1] / best[2]);
    free(saved);
    free(other);
    script_end(&list);
    is->destroy(crowd);
}

void bench_checkpoint(void) {
    time_checkpoint("busy", &by_npc, 2048);
    time_checkpoint("busy", &by_npc, 100000);
    time_checkpoint("busy_batch", &by_npc_batch, 2048);
    time_checkpoint("busy_batch", &by_npc_batch, 100000);
}

void bench_intervals(bool quick) {
    uint32_t agents = quick ? 20000 : 100000;
    printf("intervals: %u fighting soldiers at 2 Hz take %.3f of the time that they take at 60 Hz\n", (unsigned)agents,
           time_at_interval(&soldier, agents, 500000000) / time_at_interval(&soldier, agents, 0));
}
