#include "polling.h"

#include "support.h"

#include <stdlib.h>

#define INLINE static inline __attribute__((always_inline))

/* Each of these answers false: the guard has moved, and its new state must be looked at. */
INLINE bool go_to(polled_guard *guard, leaf state, uint32_t deadline) {
    guard->ammo = guard->state == RELOAD ? FULL_CLIP : guard->ammo;
    guard->state = state;
    guard->deadline = deadline;
    return false;
}

INLINE bool go_fight(polled_guard *guard, uint32_t now) {
    if (guard->ammo == 0) {
        return go_to(guard, RELOAD, now + RELOAD_STEPS);
    }
    guard->ammo -= guard->range <= ATTACK_RANGE;
    return go_to(guard, guard->range <= ATTACK_RANGE ? ATTACK : CHASE, 0);
}

/* `state` is a constant at each call, so only that state's checks are compiled there. */
INLINE bool stays(polled_guard *guard, leaf state, uint32_t now) {
    if (state == DEAD) {
        return guard->health <= 0 || go_to(guard, IDLE, now + IDLE_STEPS);
    }
    if (guard->health < (state == FLEE ? 1 : FLEE_BELOW)) {
        return go_to(guard, guard->health <= 0 ? DEAD : FLEE, 0);
    }
    if (state == FLEE) {
        return guard->health < RETURN_AT || go_to(guard, IDLE, now + IDLE_STEPS);
    }
    if (state <= SEARCH ? guard->enemy != 0 : guard->enemy == 0) {
        return state <= SEARCH ? go_fight(guard, now) : go_to(guard, SEARCH, now + SEARCH_STEPS);
    }
    if (state <= PATROL && guard->noise_at == now) {
        return go_to(guard, SEARCH, now + SEARCH_STEPS);
    }
    if ((state == IDLE || state == SEARCH || state == RELOAD) && now >= guard->deadline) {
        return go_to(guard, state == IDLE ? PATROL : state == SEARCH ? IDLE : CHASE, now + IDLE_STEPS);
    }
    if (state == ATTACK || state == CHASE) {
        return (guard->range <= ATTACK_RANGE) == (state == ATTACK) || go_fight(guard, now);
    }
    return true;
}

#define SETTLES(state, work) settles(guard, state, work, entity, now, ticking)

INLINE bool settles(polled_guard *guard, leaf state, void (*work)(uint64_t), uint64_t entity, uint32_t now,
                    bool ticking) {
    if (!stays(guard, state, now)) {
        return false;
    }
    if (ticking && state != DEAD) {
        work_watch(entity);
    }
    if (ticking) {
        work(entity);
    }
    return true;
}

INLINE bool settles_by_switch(polled_guard *guard, uint64_t entity, uint32_t now, bool ticking) {
    switch (guard->state) {
    case IDLE:
        return SETTLES(IDLE, work_stand);
    case PATROL:
        return SETTLES(PATROL, work_patrol);
    case SEARCH:
        return SETTLES(SEARCH, work_search);
    case RELOAD:
        return SETTLES(RELOAD, work_reload);
    case ATTACK:
        return SETTLES(ATTACK, work_attack);
    case CHASE:
        return SETTLES(CHASE, work_chase);
    case FLEE:
        return SETTLES(FLEE, work_flee);
    default:
        return SETTLES(DEAD, work_decay);
    }
}

/* Nested as the states are, which also keeps the compiler from making a jump table of it. */
INLINE bool settles_by_ifs(polled_guard *guard, uint64_t entity, uint32_t now, bool ticking) {
    leaf state = guard->state;
    if (state <= PATROL) {
        return state == PATROL ? SETTLES(PATROL, work_patrol) : SETTLES(IDLE, work_stand);
    }
    if (state >= FLEE) {
        return state == FLEE ? SETTLES(FLEE, work_flee) : SETTLES(DEAD, work_decay);
    }
    if (state >= ATTACK) {
        return state == ATTACK ? SETTLES(ATTACK, work_attack) : SETTLES(CHASE, work_chase);
    }
    return state == SEARCH ? SETTLES(SEARCH, work_search) : SETTLES(RELOAD, work_reload);
}

static void take_stimuli(polled_crowd *crowd, const step_input *input) {
    for (size_t i = 0; i < input->stimulus_count; i++) {
        const stimulus *given = &input->stimuli[i];
        polled_guard *guard = &crowd->guards[given->agent];
        if (given->kind == SAW || given->kind == LOST) {
            guard->enemy = given->kind == SAW ? given->amount : 0;
        } else if (given->kind == NOISE) {
            guard->noise_at = input->now;
        } else if (given->kind == RANGE) {
            guard->range = given->amount;
        } else {
            guard->health = health_after(guard->health, given);
        }
    }
}

INLINE void poll_all(const polled_crowd *crowd, uint32_t now, bool with_switch, bool ticking) {
    polled_guard *guards = crowd->guards;
    for (uint32_t i = 0, count = crowd->count; i < count; i++) {
        while (!(with_switch ? settles_by_switch(&guards[i], i + 1, now, ticking)
                             : settles_by_ifs(&guards[i], i + 1, now, ticking))) {
        }
    }
}

INLINE void step_polling(polled_crowd *crowd, const step_input *input, bool with_switch) {
    take_stimuli(crowd, input);
    if (crowd->ticking) {
        poll_all(crowd, input->now, with_switch, true);
    } else {
        poll_all(crowd, input->now, with_switch, false);
    }
}

static void step_by_switch(void *self, const step_input *input) {
    step_polling(self, input, true);
}

static void step_by_ifs(void *self, const step_input *input) {
    step_polling(self, input, false);
}

static void *create(uint32_t agents, bool ticking) {
    polled_crowd *crowd = bench_zeroed(1, sizeof *crowd);
    *crowd = (polled_crowd){bench_zeroed(agents, sizeof(polled_guard)), agents, ticking};
    for (uint32_t i = 0; i < agents; i++) {
        crowd->guards[i] = (polled_guard){0, FULL_HEALTH, FULL_CLIP, FIRST_RANGE, 1 + IDLE_STEPS, 0, IDLE};
    }
    return crowd;
}

static leaf leaf_of(void *self, uint32_t agent) {
    return ((polled_crowd *)self)->guards[agent].state;
}

static void destroy(void *self) {
    free(((polled_crowd *)self)->guards);
    free(self);
}

const contender by_switch = {"switch", create, step_by_switch, leaf_of, destroy};
const contender by_if_chain = {"if-chain", create, step_by_ifs, leaf_of, destroy};
