/* How the modules scale: each line is a ratio of two timings from the same run. */
#ifndef NPC_BENCH_MODULES_H
#define NPC_BENCH_MODULES_H

#include <stdbool.h>

void bench_modules(bool quick);

#endif
