/* The round robin, its budget, timers, and when an agent sleeps. */
#include "stage.h"

enum { CROWD = 2048, BATCH = 128 };

static int64_t ticked[CROWD];

static npc_status add_up_time(stage *self, npc_call *call, const char *what) {
    (void)self;
    ticked[npc_call_entity(call) - 1] += strcmp(what, "tick work") == 0 ? npc_call_elapsed(call) : 0;
    return NPC_RUNNING;
}

static void under_a_budget_all_think_once_a_round_and_none_loses_time_or_signals(void **unused) {
    (void)unused;
    stage *s = stage_open("signal go\ntask work()\nbehavior b { blackboard { n: int = 0 }\n on go { n += 1 }\n"
                          " state a { run work() } }",
                          &(npc_world_desc){.max_agents = CROWD});
    for (npc_entity entity = 1; entity <= CROWD; entity++) {
        stage_spawn(s, entity);
    }
    s->hook = add_up_time;
    stage_steps(s, 1);
    for (int step = 0; step < 3 * CROWD / BATCH; step++) {
        for (npc_entity entity = 1; step % (CROWD / BATCH) == 0 && entity <= CROWD; entity++) {
            assert_ok(stage_send(s, npc_find(s->world, entity), "go"));
        }
        npc_step_report report;
        assert_ok(npc_step(s->world, &(npc_step_desc){.dt = 1.0 / 60, .max_thinks = BATCH}, &report));
        assert_int_equal(report.thinks, BATCH);
        assert_true(report.budget_spent);
        for (int i = step * BATCH % CROWD; i < step * BATCH % CROWD + BATCH; i++) {
            assert_true(ticked[i] == npc_world_time(s->world));
            assert_int_equal(stage_int(s, npc_find(s->world, (npc_entity)i + 1), "n"), step / (CROWD / BATCH) + 1);
        }
    }
    stage_close(s);
}

static const char sleeper[] =
    "query clear(): bool\n"
    "behavior b {\n blackboard { watched: int = 0; other: int = 0; limit: int = 0; unread: int = 0; asking: int = 0 }\n"
    " state a { if watched > other + 5 -> z; if limit > 5 -> z; if asking > 0 && clear() -> z }\n state z { manual "
    "}\n}";

static void an_agent_wakes_only_for_a_change_of_what_it_watches(void **unused) {
    (void)unused;
    stage *s = stage_open(sleeper, NULL);
    npc_agent agent = stage_spawn(s, 1);
    stage_steps(s, 1);
    stage_set(s, agent, "unread", 1);
    stage_set(s, agent, "limit", 5);
    stage_set(s, agent, "watched", 0);
    assert_int_equal(stage_steps(s, 1).thinks, 0);
    stage_set(s, agent, "watched", 1);
    assert_int_equal(stage_steps(s, 1).thinks, 1);
    assert_true(stage_asleep(s, agent));
    stage_set(s, agent, "asking", 1);
    stage_steps(s, 3);
    assert_string_equal(s->log, "ask clear, ask clear, ask clear");
    stage_close(s);
}

static void sleepers_take_none_of_the_budget(void **unused) {
    (void)unused;
    stage *s = stage_open(sleeper, &(npc_world_desc){.max_agents = 10000});
    for (npc_entity entity = 1; entity <= 10000; entity++) {
        s->agent = stage_spawn(s, entity);
    }
    stage_steps(s, 1);
    stage_set(s, s->agent, "watched", 9);
    npc_step_report report;
    assert_ok(npc_step(s->world, &(npc_step_desc){.max_thinks = 1}, &report));
    assert_false(report.budget_spent);
    assert_in(s, s->agent, "z");
    stage_close(s);
}

static void a_timer_of_any_length_fires_in_the_first_step_that_reaches_it(void **unused) {
    (void)unused;
    enum { AGENTS = 200 };
    stage *s = stage_open(
        "behavior b { blackboard { span: duration = 0s }\n state a { after span -> z }\n state z { manual } }", NULL);
    npc_duration spans[AGENTS];
    uint64_t seed = 3;
    for (npc_entity i = 0; i < AGENTS; i++) {
        spans[i] = (npc_duration)seeded_below(&seed, 1000) << seeded_below(&seed, 40);
        npc_initial first = {npc_named("span"), npc_value_duration(spans[i])};
        assert_ok(npc_spawn(s->world, s->tables, &(npc_spawn_desc){.entity = i + 1, .values = &first, .value_count = 1},
                            NULL));
    }
    double dt = 0;
    while (npc_world_time(s->world) < (npc_duration)1000 << 40) {
        assert_ok(npc_step(s->world, &(npc_step_desc){.dt = dt}, NULL));
        for (npc_entity i = 0; i < AGENTS; i++) {
            assert_int_equal(npc_in_state_named(s->world, npc_find(s->world, i + 1), "z"),
                             spans[i] <= npc_world_time(s->world));
        }
        dt = ((double)npc_world_time(s->world) / 1e9 + 1e-3) * seeded_below(&seed, 100) / 1000;
    }
    stage_close(s);
}

static void one_second_is_n_steps_at_n_hertz_in_float_too(void **unused) {
    (void)unused;
    stage *s = stage_open(sleeper, NULL);
    for (int hertz = 1; hertz <= 500; hertz++) {
        const double dts[] = {1.0 / hertz, 1.0F / (float)hertz};
        for (size_t i = 0; i < 2; i++) {
            npc_duration before = npc_world_time(s->world);
            assert_ok(npc_step(s->world, &(npc_step_desc){.dt = dts[i]}, NULL));
            npc_duration step = npc_world_time(s->world) - before;
            assert_true(step * hertz >= NPC_SECOND && step * (hertz - 1) < NPC_SECOND);
        }
    }
    stage_close(s);
}

static void the_report_counts_moves_left_over_and_faults(void **unused) {
    (void)unused;
    stage *s = stage_open("signal go\nbehavior b { blackboard { n: int = 0 }\n"
                          " state a { if n == 0 -> z { n = n / n; raise go() } }\n state z { if n == 0 -> a } }",
                          &(npc_world_desc){.transition_budget = 5, .signal_queue = 2});
    stage_spawn(s, 1);
    npc_step_report report = stage_steps(s, 1);
    assert_int_equal(report.moves, 5);
    assert_int_equal(report.moves_left_over, 1);
    assert_int_equal(report.faults, 3 + 1);
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_a_budget_all_think_once_a_round_and_none_loses_time_or_signals),
        cmocka_unit_test(an_agent_wakes_only_for_a_change_of_what_it_watches),
        cmocka_unit_test(sleepers_take_none_of_the_budget),
        cmocka_unit_test(a_timer_of_any_length_fires_in_the_first_step_that_reaches_it),
        cmocka_unit_test(one_second_is_n_steps_at_n_hertz_in_float_too),
        cmocka_unit_test(the_report_counts_moves_left_over_and_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
