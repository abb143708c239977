/* The clock, memory and random numbers of the benchmark. Running out of memory ends it. */
#ifndef NPC_BENCH_SUPPORT_H
#define NPC_BENCH_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

double bench_nanoseconds(void);
void *bench_zeroed(size_t count, size_t size);
uint32_t bench_below(uint64_t *seed, uint32_t bound);
/* Ends the benchmark with the message unless `holds`. */
void bench_require(bool holds, const char *message);

static inline double bench_least(double a, double b) {
    return a < b ? a : b;
}

#endif
