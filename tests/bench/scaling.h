/* The figures that compare npc with itself or with a tool. Each prints its lines. */
#ifndef NPC_BENCH_SCALING_H
#define NPC_BENCH_SCALING_H

#include <stdbool.h>

void bench_growth(void);
void bench_budgeted_step(bool quick);
void bench_checkpoint(void);
void bench_compiler(void);
void bench_intervals(bool quick);
void bench_sharing(void);
void bench_many_behaviors(void);

#endif
