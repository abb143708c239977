/* The tasks that every contender calls. They stand apart so that no compiler can inline them. */
#include "workload.h"

/* Spread over entities, as a game's data is: with one counter, each call would wait for the last one's store. */
enum { TALLIES = 512 };
static uint64_t tallies[TALLIES];

#define WORK(name, index)                                                                                              \
    void work_##name(uint64_t entity) {                                                                                \
        tallies[entity % TALLIES] += entity + ((uint64_t)1 << (24 + 4 * (index)));                                     \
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
    for (size_t i = 0; i < TALLIES; i++) {
        checksum = checksum * 1000003 + tallies[i];
        tallies[i] = 0;
    }
    return checksum;
}
