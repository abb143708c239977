/* The floor: only the task calls, agent by agent. It is told every change of leaf. */
#include "support.h"
#include "workload.h"

#include <stdlib.h>

typedef struct told_crowd {
    uint32_t count;
    bool ticking;
    uint8_t leaves[];
} told_crowd;

static void *create(uint32_t agents, bool ticking) {
    told_crowd *crowd = bench_zeroed(1, sizeof *crowd + agents);
    crowd->count = agents;
    crowd->ticking = ticking;
    return crowd;
}

static void step(void *self, const step_input *input) {
    told_crowd *crowd = self;
    for (size_t i = 0; i < input->change_count; i++) {
        crowd->leaves[input->changes[i].agent] = (uint8_t)input->changes[i].leaf;
    }
    for (uint32_t i = 0, count = crowd->ticking ? crowd->count : 0; i < count; i++) {
        if (crowd->leaves[i] != DEAD) {
            work_watch(i + 1);
        }
        work_of_leaf[crowd->leaves[i]](i + 1);
    }
}

static leaf leaf_of(void *self, uint32_t agent) {
    return (leaf)((told_crowd *)self)->leaves[agent];
}

const contender by_floor = {"floor", create, step, leaf_of, free};
