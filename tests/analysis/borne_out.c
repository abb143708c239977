/* Small random behaviors whose states end are run from every leaf with every value that makes a difference, to see
 * that what a warning says does happen. */
#include "support/random_play.h"

#include "analysis/analysis.h"
#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/random_text.h"
#include "support/unit.h"

#include <stdio.h>

enum { LEAVES = 4, LOWEST = -1, SPAN = 6, TRIALS = LEAVES * SPAN * SPAN };

typedef struct experiment {
    const char *code;
    const char *in_parents, *in_leaves; /* patterns for `compose` */
    const char *triggers;
    int steps;
    bool keys_change;
} experiment;

typedef struct outcome {
    bool warned, complete, seen;
} outcome;

static void write_transitions(author *by, const experiment *plan, uint32_t most, uint32_t own_leaf) {
    static const char *const targets[] = {"p.l0", "p.l1", "q.l2", "q.l3",   "p",     "q",
                                          "done", "done", "done", "failed", "failed"};
    for (uint32_t count = below(by, most + 1); count > 0; count--) {
        compose(by, plan->triggers);
        uint32_t target = below(by, sizeof targets / sizeof *targets);
        text_format(&by->out, " -> %s", target == own_leaf ? "done" : targets[target]);
        compose(by, "\n|\n|\n| priority 1\n");
    }
}

/* `start` lets a spawn begin in any leaf. The behavior sets `seen` when the thing in question happens. */
static const char *small_behavior(arena *memory, const experiment *plan, uint64_t seed) {
    author by = {.out = {.memory = memory}, .seed = seed * 0x9e3779b97f4a7c15U};
    compose(&by, "signal go\nbehavior small {\nblackboard { a: int = 0; b: int = 0; start: int = -1\n");
    compose(&by, "seen: bool = false }\non go { }\n");
    compose(&by, "||select first reactive\n");
    for (uint32_t leaf = 0; leaf < LEAVES; leaf++) {
        if (leaf % 2 == 0) {
            compose(&by, leaf ? "state q {\n" : "state p {\n");
            compose(&by, plan->in_parents);
            write_transitions(&by, plan, 1, UINT32_MAX);
        }
        text_format(&by.out, "state l%u {\nenter when start < 0 || start == %u\n", (unsigned)leaf, (unsigned)leaf);
        compose(&by, "||||hold 1\n|cooldown 300ms\n|retry 0s\n");
        compose(&by, leaf == seed % LEAVES ? plan->in_leaves : "||when a $o $n\n|do wait 200ms\n");
        write_transitions(&by, plan, 2, leaf);
        compose(&by, leaf % 2 ? "}\n}\n" : "}\n");
    }
    compose(&by, plan->keys_change ? "state idle { }\n}\n|}\n" : "}\n");
    return text_string(&by.out);
}

static void set(npc_world *world, npc_agent agent, const char *key, int32_t number) {
    npc_value value = npc_value_int(number);
    assert_int_equal(npc_set(world, agent, npc_named(key), &value), NPC_OK);
}

static bool spawn_in(npc_world *world, const npc_behavior *tables, int32_t leaf, npc_agent *agent) {
    for (int32_t values = 0; values < SPAN * SPAN; values++) {
        npc_initial keys[] = {{npc_named("a"), npc_value_int(LOWEST + values / SPAN)},
                              {npc_named("b"), npc_value_int(LOWEST + values % SPAN)},
                              {npc_named("start"), npc_value_int(leaf)}};
        if (npc_spawn(world, tables, &(npc_spawn_desc){.values = keys, .value_count = 3}, agent) == NPC_OK) {
            return true;
        }
    }
    return false;
}

static bool is_seen(npc_world *world, npc_agent agent, const experiment *plan, int32_t trial) {
    uint64_t dice = (uint64_t)trial + 1;
    npc_step_report report = {0};
    set(world, agent, "start", trial / (2 * TRIALS) - 1);
    for (int step = 0; step < plan->steps; step++) {
        if (step == 0 || (plan->keys_change && seeded_below(&dice, 4) == 0)) {
            int32_t values = step == 0 ? trial / LEAVES % (SPAN * SPAN) : (int32_t)seeded_below(&dice, SPAN * SPAN);
            set(world, agent, "a", LOWEST + values / SPAN);
            set(world, agent, "b", LOWEST + values % SPAN);
        }
        if (step == 0 && trial / TRIALS % 2) {
            assert_int_equal(npc_send(world, agent, npc_named("go"), NULL, 0), NPC_OK);
        }
        assert_int_equal(npc_step(world, &(npc_step_desc){.dt = 0.1}, &report), NPC_OK);
    }
    npc_value seen;
    assert_int_equal(npc_get(world, agent, npc_named("seen"), &seen), NPC_OK);
    assert_int_equal(npc_destroy(world, agent), NPC_OK);
    return strcmp(plan->code, "livelock") == 0 ? report.moves_left_over > 0 : seen.as.boolean;
}

static outcome try_behavior(const experiment *plan, const char *source, arena *memory) {
    fixture *compiled = fixture_compile(source);
    diagnostics found = {.memory = memory};
    analyse_program(fixture_program(compiled), &found);
    outcome result = {.complete = true};
    for (size_t i = 0; i < found.list.count; i++) {
        result.warned = result.warned || strcmp(found.list.items[i]->code, plan->code) == 0;
    }
    const npc_behavior *tables = fixture_behavior(compiled, NULL);
    npc_world *world = NULL;
    assert_int_equal(npc_world_create(&(npc_world_desc){.max_agents = 1, .transition_budget = 16}, &world), NPC_OK);
    assert_int_equal(npc_register(world, tables), NPC_OK);
    int32_t trials = 2 * TRIALS * (plan->keys_change ? 1 : LEAVES + 1); /* with and without `go`, for each `start` */
    for (int32_t trial = 0; trial < trials && result.warned && !result.seen; trial++) {
        npc_agent agent;
        bool spawned = spawn_in(world, tables, trial % LEAVES, &agent);
        result.complete = result.complete && spawned;
        result.seen = spawned && is_seen(world, agent, plan, trial);
    }
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    fixture_free(compiled);
    return result;
}

static void check(const experiment *plan, bool happens, unsigned seeds) {
    unsigned warned = 0;
    for (uint64_t seed = 1; seed <= random_seed_count(seeds); seed++) {
        arena memory = {0};
        const char *source = small_behavior(&memory, plan, seed);
        outcome result = try_behavior(plan, source, &memory);
        if (result.warned && result.seen != happens && (result.complete || result.seen)) {
            (void)fprintf(stderr, "%s", source);
            fail_msg("seed %llu: a false alarm", (unsigned long long)seed);
        }
        warned += result.warned;
        arena_free(&memory);
    }
    print_message("%s: %u\n", plan->code, warned);
    assert_true(warned >= 20);
}

static void a_reported_cycle_through_done_or_failed_spends_the_budget(void **unused) {
    (void)unused;
    experiment plan = {"livelock",
                       "|||when a $o $n\n|enter when b $o $n\n|hold 1\n|select first reactive\n",
                       "||when b $o $n\n",
                       "if a $o $n|if b $o $n|if a $o $n && b $o $n|on done|on failed|on done if a $o $n",
                       3,
                       false};
    check(&plan, true, 200);
}

static void a_state_that_is_cleared_too_late_is_entered_with_its_when_false(void **unused) {
    (void)unused;
    experiment plan = {"cleared-too-late",
                       "|||when a $o $n\n|hold 1\n|select first reactive\n",
                       "when b > 1; on exit { b = $n }; on enter { if b <= 1 { seen = true } }; do wait 200ms\n|"
                       "when b > 1; on exit { b -= 1 }; on enter { if b <= 1 { seen = true } }; interrupt go\n|"
                       "enter when b > 1; on exit { b = 0 }; on enter { if b <= 1 { seen = true } }\n|"
                       "when b > 1; on exit { b = 0 }; on enter { if b <= 1 { seen = true } }; do { b = $n }\n",
                       "if a $o $n|on go|on go if b $o $n|on done|on failed|after 100ms|after 400ms",
                       6,
                       false};
    check(&plan, true, 300);
}

static void a_timer_that_is_never_due_does_not_come(void **unused) {
    (void)unused;
    experiment plan = {"never-due",
                       "|||when a $o $n\n|hold 1\n|select first reactive\n",
                       "every 500ms { seen = true }; do wait 350ms\n|every 500ms { seen = true }; do wait 450ms\n|"
                       "every 900ms { seen = true }; when b $o $n; do { wait 150ms; if a > 1 { wait 250ms } }\n|"
                       "every 1500ms { seen = true }; do { wait random(50ms, 200ms); fail }\n",
                       "if a $o $n|on go|on done|on done if b $o $n|on failed|after 200ms",
                       25,
                       true};
    check(&plan, false, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reported_cycle_through_done_or_failed_spends_the_budget),
        cmocka_unit_test(a_state_that_is_cleared_too_late_is_entered_with_its_when_false),
        cmocka_unit_test(a_timer_that_is_never_due_does_not_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
