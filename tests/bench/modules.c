#include "modules.h"

#include <npc/sensing.h>
#include <npc/smart_objects.h>

#include "support/fixture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void must(const npc_world *world, npc_result result) {
    if (result != NPC_OK) {
        fprintf(stderr, "bench: %s\n", world ? npc_world_error(world) : npc_result_name(result));
        abort();
    }
}

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* A point in a square that gives each of `count` things 16 square units. */
static npc_vec3 scatter(uint64_t *seed, uint32_t count) {
    float side = 4 * sqrtf((float)count);
    float x = (float)seeded_below(seed, 65536) / 65536 * side;
    return (npc_vec3){x, 0, (float)seeded_below(seed, 65536) / 65536 * side};
}

/* Seconds for one query at a random place, a claim of what it found, and the release: the best of `rounds`.
 * The places lie in a corner of the world that has `visited` slots. */
static double time_claims(uint32_t slots, uint32_t visited, int rounds, int claims) {
    npc_world *world = NULL;
    npc_smart_objects *objects = NULL;
    uint64_t seed = 1;
    must(NULL, npc_world_create(NULL, &world));
    must(world, npc_smart_objects_create(world, &(npc_smart_objects_desc){.max_slots = slots}, &objects));
    for (uint32_t i = 0; i < slots; i++) {
        npc_slot_desc slot = {"cover", i % 2 ? "low" : "high", scatter(&seed, slots)};
        must(world, npc_smart_add(objects, i + 1, &slot, 1));
    }
    double best = HUGE_VAL;
    for (int round = 0; round < rounds; round++) {
        double start = cpu_seconds();
        for (int i = 0; i < claims; i++) {
            npc_slot_query query = {"cover", "low", scatter(&seed, visited), 40};
            npc_smart_slot found = {0};
            uint32_t count = 0;
            npc_lease lease;
            must(world, npc_smart_query(objects, &query, &found, 1, &count));
            must(world, npc_smart_claim(objects, &(npc_claim_desc){.object = found.object}, &lease));
            must(world, npc_smart_release(objects, lease));
        }
        best = fmin(best, (cpu_seconds() - start) / claims);
    }
    npc_world_destroy(world);
    return best;
}

/* Seconds for a pass in which every agent looks and one in 16 makes a sound: the best of `rounds`. */
static double time_sensing(const npc_behavior *watcher, uint32_t agents, int rounds) {
    npc_world *world = NULL;
    npc_sensing *sensing = NULL;
    uint64_t seed = 1;
    must(NULL, npc_world_create(&(npc_world_desc){.max_agents = agents}, &world));
    must(world, npc_register(world, watcher));
    must(world, npc_sensing_create(world, &(npc_sensing_desc){.max_sounds = agents}, &sensing));
    for (uint32_t i = 0; i < agents; i++) {
        npc_agent agent;
        must(world, npc_spawn(world, watcher, &(npc_spawn_desc){.entity = i + 1}, &agent));
        must(world, npc_sensing_place(sensing, i + 1, scatter(&seed, agents), (npc_vec3){1, 0, 0}));
        must(world, npc_sensing_observe(sensing, agent, &(npc_observer){.range = 12, .field_of_view = 120}));
    }
    double best = HUGE_VAL;
    for (int round = 0; round < rounds; round++) {
        for (uint32_t i = 0; i < agents; i += 16) {
            must(world, npc_sensing_sound(sensing, i + 1, scatter(&seed, agents), 12, "step"));
        }
        double start = cpu_seconds();
        must(world, npc_sensing_pass(sensing, 0, 0, NULL));
        best = fmin(best, cpu_seconds() - start);
        must(world, npc_step(world, &(npc_step_desc){.dt = 0.1}, NULL));
    }
    npc_world_destroy(world);
    return best;
}

void bench_modules(bool quick) {
    /* Many short rounds, so that some run without another process emptying the cache. */
    int rounds = quick ? 1 : 200;
    int claims = 2000;
    double few = time_claims(1000, 1000, rounds, claims);
    double warm = time_claims(100000, 1000, rounds, claims);
    double many = time_claims(100000, 100000, rounds, claims);
    printf("smart objects, query + claim + release: %.0f ns among 1000 slots\n", few * 1e9);
    printf("  among 100000, over the same area: %.0f ns, %.2fx\n", warm * 1e9, warm / few);
    printf("  among 100000, all over the world, which outgrows the cache: %.0f ns, %.2fx\n", many * 1e9, many / few);

    fixture *compiled = fixture_compile("import \"std/sensing.npc\"\n"
                                        "behavior watcher {\n"
                                        "  blackboard { noticed: entity? }\n"
                                        "  on perception.sight { noticed = it.subject }\n"
                                        "  on perception.sound { noticed = it.subject }\n"
                                        "  state idle {}\n"
                                        "}\n");
    const npc_behavior *watcher = fixture_behavior(compiled, NULL);
    uint32_t agents = quick ? 500 : 2000;
    rounds = quick ? 1 : 15;
    few = time_sensing(watcher, agents, rounds);
    many = time_sensing(watcher, 10 * agents, rounds);
    printf("sensing, one pass: %.2f ms for %u agents, %.2f ms for %u at the same density: %.1fx\n", few * 1e3, agents,
           many * 1e3, 10 * agents, many / few);
    fixture_free(compiled);
}
