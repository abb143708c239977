/* A steady think leaves the same bytes and makes the same calls as one by the letter of the language. */
#include "quiet_behavior.h"

#include "core/world.h"
#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/random_play.h"
#include "support/unit.h"

#include <npc/checkpoint.h>
#include <npc/trace.h>
#include <stdio.h>

enum { STEPS = 150, AGENTS = 6 };

/* A trace keeps the other shortcuts, so it thinks in the same turns under a budget too. */
typedef enum manner { STEADILY, TRACED, NO_SHORTCUTS } manner;

typedef struct side {
    npc_world *world;
    random_play *play;
    uint64_t calls; /* a hash of those that random_play does not log */
} side;

static uint64_t note_call(side *one, uint64_t what) {
    one->calls = (one->calls ^ what) * 0x9e3779b97f4a7c15U + 1;
    return one->calls >> 32;
}

static npc_status tick(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    side *one = npc_call_user(call);
    note_call(one,
              npc_call_entity(call) << 40 | (uint64_t)npc_call_signal_count(call) << 32 | npc_call_task(call).serial);
    uint64_t roll = note_call(one, (uint64_t)npc_call_elapsed(call)) % 64;
    if (roll == 0) {
        assert_int_equal(npc_call_sleep(call, 150 * NPC_MILLISECOND), NPC_OK);
    }
    return roll == 1 ? NPC_FAILED : roll == 2 ? NPC_SUCCEEDED : NPC_RUNNING;
}

static npc_status count_tick(npc_call *call, const void *args, void *memory) {
    (void)args;
    int32_t *ticks = memory;
    *ticks += 1;
    note_call(npc_call_user(call), (uint64_t)*ticks);
    return NPC_RUNNING;
}

static void tick_batch(const npc_batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        batch->results[i] = note_call(batch->binding->user, batch->entities[i]) % 64 ? NPC_RUNNING : NPC_FAILED;
    }
}

static void stop(npc_call *call, const void *args, void *memory, npc_stop_reason reason) {
    (void)args;
    (void)memory;
    note_call(npc_call_user(call), npc_call_entity(call) << 8 | reason);
}

static void open_side(side *one, const npc_behavior *tables, random_play_desc desc, manner how) {
    npc_world_desc settings = {
        .max_agents = AGENTS, .transition_budget = desc.seed % 4 ? 8 : 2, .no_shortcuts = how == NO_SHORTCUTS};
    npc_provider providers[] = {{.name = "hum", .tick = tick},
                                {.name = "rest"},
                                {.name = "swarm", .signature = "()", .batch = tick_batch},
                                {.name = "tally", .tick = count_tick},
                                {.name = "greet", .start = tick, .tick = tick},
                                {.name = "wave", .stop = stop}};
    *one = (side){0};
    assert_int_equal(npc_world_create(&settings, &one->world), NPC_OK);
    for (size_t i = 0; i < sizeof providers / sizeof *providers; i++) {
        providers[i].kind = NPC_TASK;
        providers[i].user = one;
        assert_int_equal(npc_provide(one->world, &providers[i]), NPC_OK);
    }
    one->play = random_play_start(one->world, tables, desc);
    if (how == TRACED) {
        assert_int_equal(npc_trace_start(one->world, &(npc_trace_desc){NPC_TRACE_MIN_CAPACITY, true}), NPC_OK);
    }
}

static uint32_t count_steady(const npc_world *world) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->clock.high_water; i++) {
        const npc_slot *slot = &world->slots[i];
        count += (slot->flags & NPC_SLOT_LIVE) &&
                 (npc_head_at(npc_kind_of(world, slot), slot->place)->flags & NPC_AGENT_STEADY);
    }
    return count;
}

static bool step_alike(side *steady, side *other, manner how) {
    random_play_clear_log(steady->play);
    random_play_clear_log(other->play);
    npc_step_report a = random_play_step(steady->play);
    npc_step_report b = random_play_step(other->play);
    return a.moves == b.moves && a.moves_left_over == b.moves_left_over && a.faults == b.faults &&
           (how == NO_SHORTCUTS || a.thinks == b.thinks) && steady->calls == other->calls &&
           strcmp(random_play_log(steady->play), random_play_log(other->play)) == 0 &&
           npc_world_hash(steady->world) == npc_world_hash(other->world);
}

static void compare_with(manner how, uint32_t max_thinks) {
    uint64_t seeds = random_seed_count(200);
    uint64_t steady_agents = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        arena memory = {0};
        const char *source = quiet_behavior(&memory, seed);
        fixture *compiled = fixture_compile(source);
        random_play_desc desc = {seed, AGENTS, .meddling = seed % 2 == 0, .max_thinks = max_thinks};
        side steady;
        side other;
        open_side(&steady, fixture_behavior(compiled, NULL), desc, STEADILY);
        open_side(&other, fixture_behavior(compiled, NULL), desc, how);
        for (int step = 1; step <= STEPS; step++) {
            if (!step_alike(&steady, &other, how)) {
                (void)fprintf(stderr, "%s\n", source);
                fail_msg("seed %llu differs in step %d", (unsigned long long)seed, step);
            }
            steady_agents += count_steady(steady.world);
        }
        assert_int_equal(npc_world_destroy(steady.world), NPC_OK);
        assert_int_equal(npc_world_destroy(other.world), NPC_OK);
        fixture_free(compiled);
        arena_free(&memory);
    }
    assert_true(steady_agents > seeds * STEPS * AGENTS / 3);
}

static void it_equals_a_think_with_no_shortcuts(void **unused) {
    (void)unused;
    compare_with(NO_SHORTCUTS, 0);
}

static void it_wakes_and_sleeps_in_the_same_steps(void **unused) {
    (void)unused;
    compare_with(TRACED, 0);
}

static void it_owes_tasks_the_same_time_under_a_budget(void **unused) {
    (void)unused;
    compare_with(TRACED, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_equals_a_think_with_no_shortcuts),
        cmocka_unit_test(it_wakes_and_sleeps_in_the_same_steps),
        cmocka_unit_test(it_owes_tasks_the_same_time_under_a_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
