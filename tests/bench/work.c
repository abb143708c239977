/* The tasks that every contender calls. They stand apart so that no compiler can inline them. */
#include "workload.h"

static uint64_t sums[LEAF_COUNT + 1];

#define WORK(name, index)                                                                                              \
    void work_##name(uint64_t entity) {                                                                                \
        sums[index] += entity;                                                                                         \
    }

WORK(watch, LEAF_COUNT)
WORK(stand, IDLE)
WORK(patrol, PATROL)
WORK(search, SEARCH)
WORK(reload, RELOAD)
WORK(attack, ATTACK)
WORK(chase, CHASE)
WORK(flee, FLEE)
WORK(decay, DEAD)

void (*const work_of_leaf[LEAF_COUNT])(uint64_t) = {work_stand,  work_patrol, work_search, work_reload,
                                                    work_attack, work_chase,  work_flee,   work_decay};

uint64_t work_checksum(void) {
    uint64_t checksum = 0;
    for (size_t i = 0; i <= LEAF_COUNT; i++) {
        checksum = checksum * 1000003 + sums[i];
        sums[i] = 0;
    }
    return checksum;
}
