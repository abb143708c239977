/* The guard workload (workload.npc), and what a contender must do to run it. */
#ifndef NPC_BENCH_WORKLOAD_H
#define NPC_BENCH_WORKLOAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum leaf { IDLE, PATROL, SEARCH, RELOAD, ATTACK, CHASE, FLEE, DEAD, LEAF_COUNT } leaf;

/* In steps of 1/60 s. */
enum { IDLE_STEPS = 120, SEARCH_STEPS = 300, RELOAD_STEPS = 90 };
enum { FULL_HEALTH = 100, FLEE_BELOW = 25, RETURN_AT = 50, FULL_CLIP = 3, ATTACK_RANGE = 10, FIRST_RANGE = 20 };

typedef enum stimulus_kind { SAW, LOST, NOISE, DAMAGED, HEALED, RANGE } stimulus_kind;

typedef struct stimulus {
    uint32_t agent;
    uint16_t kind;
    uint16_t amount; /* of health; the range; the enemy */
} stimulus;

typedef struct leaf_change {
    uint32_t agent, leaf;
} leaf_change;

typedef struct step_input {
    uint32_t now; /* from 1 */
    const stimulus *stimuli;
    size_t stimulus_count;
    const leaf_change *changes; /* what comes of them: only the floor may look */
    size_t change_count;
} step_input;

typedef struct contender {
    const char *name;
    void *(*create)(uint32_t agents, bool ticking);
    void (*step)(void *self, const step_input *input);
    leaf (*leaf_of)(void *self, uint32_t agent);
    void (*destroy)(void *self);
} contender;

extern const contender by_floor, by_switch, by_if_chain, by_boost_msm, by_npc, by_npc_batch;

/* The tasks, in a file of their own. An agent's entity is its number plus 1. */
void work_watch(uint64_t entity);
void work_stand(uint64_t entity);
void work_patrol(uint64_t entity);
void work_search(uint64_t entity);
void work_reload(uint64_t entity);
void work_attack(uint64_t entity);
void work_chase(uint64_t entity);
void work_flee(uint64_t entity);
void work_decay(uint64_t entity);
extern void (*const work_of_leaf[LEAF_COUNT])(uint64_t entity);

/* Of the task calls since it was last asked. */
uint64_t work_checksum(void);

static inline int32_t health_after(int32_t health, const stimulus *given) {
    health += given->kind == DAMAGED ? -given->amount : given->amount;
    return health < 0 ? 0 : health > FULL_HEALTH ? FULL_HEALTH : health;
}

#ifdef __cplusplus
}
#endif

#endif
