#include "script.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

/* The first steps stir half of the agents each, to spread them over the leaves. */
enum { STIRRING_STEPS = 12 };

script script_begin(uint32_t agents, double share) {
    return (script){.model = by_switch.create(agents, false),
                    .leaves = bench_zeroed(agents, 1),
                    .touched_at = bench_zeroed(agents, sizeof(uint32_t)),
                    .seed = 2026,
                    .share = share};
}

static stimulus stimulus_of(script *list, uint32_t agent, stimulus_kind kind) {
    static const uint16_t least[] = {[SAW] = 1, [DAMAGED] = 20, [HEALED] = RETURN_AT, [RANGE] = 1};
    static const uint16_t spread[] = {[SAW] = 1000, [DAMAGED] = 60, [HEALED] = 40, [RANGE] = 2 * ATTACK_RANGE};
    return (stimulus){agent, (uint16_t)kind, (uint16_t)(least[kind] + bench_below(&list->seed, spread[kind]))};
}

static stimulus any_stimulus(script *list, uint32_t agent) {
    static const stimulus_kind kinds[] = {SAW, SAW, LOST, NOISE, DAMAGED, HEALED, RANGE, RANGE};
    return stimulus_of(list, agent, kinds[bench_below(&list->seed, sizeof kinds / sizeof *kinds)]);
}

/* One that is sure to change the leaf. */
static stimulus moving_stimulus(script *list, uint32_t agent) {
    const polled_guard *guard = &list->model->guards[agent];
    uint32_t dice = bench_below(&list->seed, 8);
    if (guard->state >= FLEE) {
        return stimulus_of(list, agent, HEALED);
    }
    if (dice == 0) {
        return (stimulus){agent, DAMAGED, (uint16_t)(guard->health - 10 + (int)bench_below(&list->seed, 20))};
    }
    if (guard->state <= SEARCH) {
        return stimulus_of(list, agent, guard->state != SEARCH && dice < 4 ? NOISE : SAW);
    }
    if (guard->state == RELOAD || dice < 3) {
        return stimulus_of(list, agent, LOST);
    }
    return (stimulus){agent, RANGE, guard->state == ATTACK ? FIRST_RANGE : ATTACK_RANGE};
}

/* An agent gets at most one in a step, and none as its timer ends. So the contenders need not agree
 * on the order of the two. */
static size_t write_stimuli(script *list, stimulus *stimuli) {
    uint32_t agents = list->model->count;
    size_t count = 0;
    if (list->share >= 1) {
        for (uint32_t agent = 0; agent < agents; agent++) {
            stimuli[count++] = moving_stimulus(list, agent);
        }
        return count;
    }
    list->owed += agents * (list->now <= STIRRING_STEPS ? 0.5 : list->share);
    while (list->owed >= 1) {
        uint32_t agent = bench_below(&list->seed, agents);
        if (list->touched_at[agent] != list->now && list->model->guards[agent].deadline != list->now) {
            list->touched_at[agent] = list->now;
            stimuli[count++] = any_stimulus(list, agent);
            list->owed -= 1;
        }
    }
    return count;
}

static void *kept_copy(const void *items, size_t count, size_t size) {
    return memcpy(bench_zeroed(count, size), items, count * size);
}

static void free_steps(script *list) {
    for (size_t i = 0; i < list->step_count; i++) {
        free((void *)list->steps[i].stimuli);
        free((void *)list->steps[i].changes);
    }
    free(list->steps);
}

void script_write(script *list, size_t step_count) {
    uint32_t agents = list->model->count;
    stimulus *stimuli = bench_zeroed(agents, sizeof *stimuli);
    leaf_change *changes = bench_zeroed(agents, sizeof *changes);
    free_steps(list);
    list->steps = bench_zeroed(step_count, sizeof *list->steps);
    list->step_count = step_count;
    for (step_input *step = list->steps; step < list->steps + step_count; step++) {
        step->now = ++list->now;
        step->stimulus_count = write_stimuli(list, stimuli);
        step->stimuli = kept_copy(stimuli, step->stimulus_count, sizeof *stimuli);
        by_switch.step(list->model, step);
        for (uint32_t agent = 0; agent < agents; agent++) {
            leaf state = list->model->guards[agent].state;
            if (state != list->leaves[agent]) {
                list->leaves[agent] = (uint8_t)state;
                list->visited |= 1U << state;
                changes[step->change_count++] = (leaf_change){agent, state};
            }
        }
        step->changes = kept_copy(changes, step->change_count, sizeof *changes);
        bench_require(list->share < 1 || step->change_count == agents, "in the storm, an agent kept its state");
    }
    free(stimuli);
    free(changes);
}

void script_end(script *list) {
    free_steps(list);
    by_switch.destroy(list->model);
    free(list->leaves);
    free(list->touched_at);
}
