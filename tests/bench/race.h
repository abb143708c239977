/* Runs contenders over the same stimuli, times them, and checks that they did the same work. */
#ifndef NPC_BENCH_RACE_H
#define NPC_BENCH_RACE_H

#include "workload.h"

typedef struct scenario {
    const char *name;
    bool ticking;
    double share;   /* of the agents that get a stimulus in each step */
    size_t warm_up; /* steps, until the timers that the stirring set have run out */
    double effort;  /* agent-steps in one repeat */
} scenario;

extern const scenario busy, calm, storm;

typedef struct race_result {
    double ns_per_agent_step; /* of the best repeat */
    double worst_to_mean;     /* the slowest step of the steadiest repeat, against that repeat's mean */
    double bytes_per_agent;   /* for npc */
} race_result;

enum { MOST_CONTENDERS = 6 };

/* `contenders` ends with NULL. It ends the benchmark if they disagree, or if npc allocates in a step. */
void race(const scenario *which, uint32_t agents, const contender *const *contenders, int repeats,
          race_result *results);

#endif
