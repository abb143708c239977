/* The first pass over statements and steps: what they mention, their tasks' uses, and their fingerprints. */
#ifndef NPCC_LOWER_BLOCKS_H
#define NPCC_LOWER_BLOCKS_H

#include "lower/builder.h"

typedef struct block_facts {
    uint32_t fingerprint;
    bool elapsed;  /* it reads elapsed() */
    bool can_fail; /* it has a task or a `fail` */
    bool has_task;
} block_facts;

/* `owner` is the state that it is written in. */
block_facts describe_block(builder *build, const state *owner, const block *body);

/* Adds a use at the path's next slot and offset, and answers its fingerprint. */
uint32_t describe_use(builder *build, const invocation *call, npc_use_row use);

/* The arguments of a task that are not `out`. Answers how many. */
size_t task_inputs(const invocation *call, const expr *inputs[NPC_MAX_PARAMETERS]);

#endif
