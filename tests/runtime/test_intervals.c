/* Agents that think less often. */
#include "stage.h"

static const char source[] = "signal ping\ntask work()\n"
                             "behavior b { blackboard { got: int = 0 }\non ping { got += 1 }\n"
                             "state busy { run work(); after 1200ms -> over }\nstate over {} }";

static npc_status add_time(stage *s, npc_call *call, const char *what) {
    if (strcmp(what, "tick work") == 0) {
        s->count++;
        s->total += (double)npc_call_elapsed(call);
    }
    return NPC_RUNNING;
}

static void its_clock_runs_on_and_its_signals_wait(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent = stage_spawn(s, 1);
    s->hook = add_time;
    assert_ok(npc_set_think_interval(s->world, agent, 500 * NPC_MILLISECOND, 0));
    assert_int_equal(stage_steps(s, 1).thinks, 1);
    assert_ok(stage_send(s, agent, "ping"));
    stage_steps(s, 3);
    assert_int_equal(stage_int(s, agent, "got"), 0);
    stage_steps(s, 1);
    assert_int_equal(stage_int(s, agent, "got"), 1);
    stage_steps(s, 9);
    assert_int_equal(s->count, 3);
    assert_int_equal((npc_duration)s->total, NPC_SECOND);
    assert_in(s, agent, "busy");
    stage_steps(s, 1);
    assert_in(s, agent, "over");
    stage_close(s);
}

static void an_interval_of_zero_ends_it(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent = stage_spawn(s, 1);
    assert_refused(s, npc_set_think_interval(s->world, agent, -1, 0), NPC_ERROR_ARGUMENT, "negative");
    assert_refused(s, npc_set_think_interval(s->world, agent, 1, -1), NPC_ERROR_ARGUMENT, "negative");
    assert_ok(npc_set_think_interval(s->world, agent, NPC_FOREVER, 0));
    assert_int_equal(stage_steps(s, 3).thinks, 0);
    assert_ok(npc_set_think_interval(s->world, agent, 0, 0));
    assert_int_equal(stage_steps(s, 1).thinks, 1);
    assert_int_equal(stage_steps(s, 1).thinks, 1);
    stage_close(s);
}

static void spread_agents_share_the_steps_evenly(void **unused) {
    (void)unused;
    stage *s = stage_open("task work()\nbehavior b { state busy { run work() } }", NULL);
    npc_world *world = s->world;
    for (npc_entity entity = 1; entity <= 1000; entity++) {
        npc_agent agent = stage_spawn(s, entity);
        assert_ok(npc_set_think_interval(world, agent, 500 * NPC_MILLISECOND, NPC_SPREAD));
    }
    assert_int_equal(stage_steps(s, 1).thinks, 1000);
    uint32_t thinks = 0;
    for (int step = 0; step < 10; step++) {
        npc_step_report report = stage_steps(s, 1);
        assert_in_range(report.thinks, 185, 215);
        thinks += report.thinks;
    }
    assert_int_equal(thinks, 2000);
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_clock_runs_on_and_its_signals_wait),
        cmocka_unit_test(an_interval_of_zero_ends_it),
        cmocka_unit_test(spread_agents_share_the_steps_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
