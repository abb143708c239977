/* The guard compiled from workload.npc and driven through the public API. */
#include "crowd.h"
#include "workload.h"
#include "workload.npc.h"

#define EACH_TASK(DO) DO(watch) DO(stand) DO(patrol) DO(search) DO(reload) DO(attack) DO(chase) DO(flee) DO(decay)

#define DEFINE_PROVIDER(task)                                                                                          \
    static npc_status tick_##task(npc_call *call, const bench_##task##_args *args, bench_##task##_state *state) {      \
        (void)args;                                                                                                    \
        (void)state;                                                                                                   \
        work_##task(npc_call_entity(call));                                                                            \
        return NPC_RUNNING;                                                                                            \
    }                                                                                                                  \
    static void batch_##task(const bench_##task##_batch *batch) {                                                      \
        for (size_t i = 0, count = batch->count; i < count; i++) {                                                     \
            work_##task(bench_##task##_batch_item(batch, i).entity);                                                   \
        }                                                                                                              \
    }                                                                                                                  \
    static npc_result provide_##task(npc_world *world, bool plain, bool batched) {                                     \
        bench_##task##_provider provider = {.tick = plain ? tick_##task : NULL,                                        \
                                            .batch = batched ? batch_##task : NULL};                                   \
        return bench_provide_##task(world, &provider);                                                                 \
    }
EACH_TASK(DEFINE_PROVIDER)

#define NAME_PROVIDER(task) provide_##task,
static npc_result (*const providers[])(npc_world *, bool, bool) = {EACH_TASK(NAME_PROVIDER)};

static npc_crowd *create_crowd(uint32_t agents, bool plain, bool batched) {
    npc_crowd *crowd = crowd_create((npc_world_desc){.max_agents = agents});
    for (size_t i = 0; i < sizeof providers / sizeof *providers; i++) {
        crowd_require(crowd, providers[i](crowd->world, plain, batched));
    }
    crowd_require(crowd, npc_register(crowd->world, &bench_guard));
    for (uint32_t i = 0; i < agents; i++) {
        npc_spawn_desc spawn = {.entity = i + 1};
        crowd_require(crowd, bench_guard_spawn(crowd->world, &spawn, &crowd->agents[i]));
    }
    return crowd;
}

static void *create_plain(uint32_t agents, bool ticking) {
    return create_crowd(agents, ticking, false);
}

static void *create_batched(uint32_t agents, bool ticking) {
    return create_crowd(agents, false, ticking);
}

static npc_result give(npc_world *world, npc_agent agent, const stimulus *given) {
    switch (given->kind) {
    case SAW:
        return bench_guard_set_enemy(world, agent, given->amount);
    case LOST:
        return bench_guard_clear_enemy(world, agent);
    case NOISE:
        return bench_send_noise(world, agent);
    case DAMAGED:
        return bench_send_damaged(world, agent, given->amount);
    case HEALED:
        return bench_send_healed(world, agent, given->amount);
    default:
        return bench_guard_set_range(world, agent, given->amount);
    }
}

static void step(void *self, const step_input *input) {
    npc_crowd *crowd = self;
    for (size_t i = 0; i < input->stimulus_count; i++) {
        crowd_require(crowd, give(crowd->world, crowd->agents[input->stimuli[i].agent], &input->stimuli[i]));
    }
    npc_step_desc desc = {.tick = input->now, .dt = 1.0 / 60};
    crowd_require(crowd, npc_step(crowd->world, &desc, NULL));
}

static leaf leaf_of(void *self, uint32_t agent) {
    static const uint32_t ids[LEAF_COUNT] = {
        bench_guard_state_alive_calm_idle,     bench_guard_state_alive_calm_patrol,
        bench_guard_state_alive_alert_search,  bench_guard_state_alive_combat_reload,
        bench_guard_state_alive_combat_attack, bench_guard_state_alive_combat_chase,
        bench_guard_state_alive_flee,          bench_guard_state_dead};
    npc_crowd *crowd = self;
    npc_agent_info info;
    crowd_require(crowd, npc_inspect(crowd->world, crowd->agents[agent], &info));
    size_t found = 0;
    while (found < LEAF_COUNT && ids[found] != info.leaf) {
        found++;
    }
    return (leaf)found;
}

const contender by_npc = {"npc", create_plain, step, leaf_of, crowd_destroy};
const contender by_npc_batch = {"npc", create_batched, step, leaf_of, crowd_destroy};
