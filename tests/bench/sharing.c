/* What shared keys cost those who read them. */
#include "crowd.h"
#include "scaling.h"
#include "sharing.npc.h"

#include <stdio.h>

enum { MEMBERS = 10, STEPS = 20000, REPEATS = 7 };

static npc_crowd *create_squads(uint32_t squads) {
    npc_crowd *crowd = crowd_create((npc_world_desc){.max_agents = squads * MEMBERS, .max_instances = squads});
    crowd_require(crowd, npc_register(crowd->world, &bench_sentry));
    for (uint32_t i = 0; i < squads * MEMBERS; i++) {
        npc_membership squad = bench_squad_membership(1 + i / MEMBERS);
        if (i % MEMBERS == 0) {
            crowd_require(crowd, bench_squad_create(crowd->world, squad.instance));
        }
        crowd_require(crowd, bench_sentry_spawn(crowd->world, &(npc_spawn_desc){.groups = &squad, .group_count = 1},
                                                &crowd->agents[i]));
    }
    crowd_step(crowd);
    return crowd;
}

static uint32_t step_and_count(const npc_crowd *crowd) {
    npc_step_report report;
    crowd_require(crowd, npc_step(crowd->world, &(npc_step_desc){.dt = 1.0 / 60}, &report));
    return report.thinks;
}

/* Of a step, perhaps after a write that moves the members of one squad. */
static double time_steps(uint32_t squads, bool writing) {
    npc_crowd *crowd = create_squads(squads);
    double best = 1e30;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        double start = bench_nanoseconds();
        for (int32_t order = 1; order <= STEPS; order++) {
            if (writing) {
                crowd_require(crowd, bench_squad_set_order(crowd->world, squads / 2, order));
            }
            bench_require(step_and_count(crowd) == (writing ? MEMBERS : 0), "others than the squad's members thought");
        }
        best = bench_least(best, (bench_nanoseconds() - start) / STEPS);
    }
    crowd_require(crowd, bench_base_set_alarm(crowd->world, true));
    bench_require(step_and_count(crowd) == squads * MEMBERS, "the alarm did not wake everyone");
    crowd_destroy(crowd);
    return best;
}

void bench_sharing(void) {
    double asleep = time_steps(10000, false);
    printf("sharing: a step of 100,000 sleepers that watch a global takes %.0f ns, %.2f times one of 100\n", asleep,
           asleep / time_steps(10, false));
    printf("sharing: a write to one squad, and its step, cost %.2f times as much among 10,000 squads as among 10\n",
           time_steps(10000, true) / time_steps(10, true));
}
