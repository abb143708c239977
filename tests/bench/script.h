/* The seeded list of stimuli, made a stretch of steps at a time. */
#ifndef NPC_BENCH_SCRIPT_H
#define NPC_BENCH_SCRIPT_H

#include "polling.h"

typedef struct script {
    polled_crowd *model; /* it knows where each agent is */
    uint8_t *leaves;
    uint32_t *touched_at;
    uint64_t seed;
    uint32_t now;
    uint32_t visited; /* a bit for each leaf that an agent has moved to */
    double share;     /* of the agents that get a stimulus in each step; 1 is the storm */
    double owed;
    step_input *steps;
    size_t step_count;
} script;

script script_begin(uint32_t agents, double share);
void script_write(script *list, size_t step_count); /* in place of the last stretch */
void script_end(script *list);

#endif
