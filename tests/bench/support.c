#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double bench_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void bench_require(bool holds, const char *message) {
    if (!holds) {
        (void)fprintf(stderr, "npc_bench: %s\n", message);
        exit(1);
    }
}

void *bench_zeroed(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    bench_require(block != NULL, "out of memory");
    return block;
}

uint32_t bench_below(uint64_t *seed, uint32_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((*seed >> 32) * bound) >> 32);
}
