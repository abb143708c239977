#include "race.h"

#include "crowd.h"
#include "script.h"
#include "support.h"

const scenario busy = {"busy", true, 0.01, 130, 3e6};
const scenario calm = {"calm", false, 0.001, 440, 12e6};
const scenario storm = {"storm", true, 1, 8, 6e5};

typedef struct runner {
    const contender *is;
    void *self;
    size_t allocations; /* before the first step */
    uint64_t checksum;
} runner;

static bool is_ours(const contender *is) {
    return is == &by_npc || is == &by_npc_batch;
}

/* Reading the clock costs as much as a calm step of a small crowd, so steps are timed alone only in
 * repeats of their own. The first third is not timed: it fills the caches again after the others' turns. */
static void run_stretch(runner *run, const script *list, bool each_step, race_result *result) {
    size_t untimed = list->step_count / 3;
    for (size_t i = 0; i < untimed; i++) {
        run->is->step(run->self, &list->steps[i]);
    }
    double worst = 0;
    double start = bench_nanoseconds();
    double last = start;
    for (size_t i = untimed; i < list->step_count; i++) {
        run->is->step(run->self, &list->steps[i]);
        if (each_step) {
            double now = bench_nanoseconds();
            worst = now - last > worst ? now - last : worst;
            last = now;
        }
    }
    double mean = ((each_step ? last : bench_nanoseconds()) - start) / (double)(list->step_count - untimed);
    if (each_step) {
        result->worst_to_mean = bench_least(result->worst_to_mean, worst / mean);
    } else {
        result->ns_per_agent_step = bench_least(result->ns_per_agent_step, mean / list->model->count);
    }
    run->checksum = run->checksum * 31 + work_checksum();
}

static void check_same_work(const runner *run, const runner *first, const script *list) {
    for (uint32_t agent = 0; agent < list->model->count; agent++) {
        bench_require(run->is->leaf_of(run->self, agent) == list->leaves[agent], "the contenders end in other states");
    }
    bench_require(run->checksum == first->checksum, "the contenders made other task calls");
    /* Nobody idles long enough to patrol in the storm. */
    uint32_t visited = list->visited | (list->share >= 1 ? 1U << PATROL : 0);
    bench_require(visited == (1U << LEAF_COUNT) - 1, "no agent came to one of the leaves");
    bench_require(!is_ours(run->is) || ((npc_crowd *)run->self)->allocations == run->allocations, "a step allocated");
}

void race(const scenario *which, uint32_t agents, const contender *const *contenders, int repeats,
          race_result *results) {
    const race_result unmeasured = {1e30, 1e30, 0};
    runner runners[MOST_CONTENDERS];
    script list = script_begin(agents, which->share);
    script_write(&list, which->warm_up);
    size_t count = 0;
    for (; contenders[count]; count++) {
        runner *run = &runners[count];
        *run = (runner){contenders[count], contenders[count]->create(agents, which->ticking), 0, 0};
        results[count] = unmeasured;
        if (is_ours(run->is)) {
            run->allocations = ((npc_crowd *)run->self)->allocations;
            results[count].bytes_per_agent = (double)((npc_crowd *)run->self)->bytes / agents;
        }
        race_result ignored = unmeasured;
        run_stretch(run, &list, false, &ignored);
    }
    size_t steps = (size_t)(which->effort / agents);
    size_t fewest = (size_t)(which->effort / 2e5);
    /* The contenders take turns within each repeat, so that a noisy moment hits them alike. */
    for (int repeat = 0; repeats > 0 && repeat < repeats + 2; repeat++) {
        script_write(&list, steps > fewest ? steps : fewest);
        for (size_t i = 0; i < count; i++) {
            run_stretch(&runners[i], &list, repeat >= repeats, &results[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        check_same_work(&runners[i], &runners[0], &list);
        runners[i].is->destroy(runners[i].self);
    }
    script_end(&list);
}
