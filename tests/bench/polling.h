/* The guard as a programmer writes it by hand: a struct, and a look at every guard in every step. */
#ifndef NPC_BENCH_POLLING_H
#define NPC_BENCH_POLLING_H

#include "workload.h"

typedef struct polled_guard {
    uint64_t enemy;
    int32_t health, ammo;
    float range;
    uint32_t deadline, noise_at;
    leaf state;
} polled_guard;

typedef struct polled_crowd {
    polled_guard *guards;
    uint32_t count;
    bool ticking;
} polled_crowd; /* what by_switch and by_if_chain create */

#endif
