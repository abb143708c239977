/* Layers, retiring and promises, from the game's side. */
#include "stage.h"

static const char source[] =
    "task walk()\ntask aim()\naction sit()\naction sheathe()\naction leave()\n"
    "behavior watchman {\n blackboard { armed: int = 1; ammo: int = 1 }\n always ammo >= 0\n on exit { leave() }\n"
    " state patrol { run walk(); on exit { sit() } }\n"
    " layer arms { when armed > 0\n state ready { run aim(); on exit { sheathe() } } }\n}";

static void each_layer_tells_its_leaf(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent = stage_spawn(s, 1);
    npc_layer_info layer;
    assert_int_equal(npc_behavior_layer_count(s->tables), 2);
    assert_ok(npc_inspect_layer(s->world, agent, 0, &layer));
    assert_string_equal(layer.name, "");
    assert_string_equal(layer.path, "patrol");
    assert_ok(npc_inspect_layer(s->world, agent, 1, &layer));
    assert_string_equal(layer.name, "arms");
    assert_string_equal(layer.path, "arms.ready");
    assert_true(npc_in_state(s->world, agent, layer.leaf));
    assert_refused(s, npc_inspect_layer(s->world, agent, 2, &layer), NPC_ERROR_NOT_FOUND, "no layer 2");

    stage_steps(s, 1);
    stage_set(s, agent, "armed", 0);
    stage_steps(s, 1);
    assert_string_equal(s->log, "tick walk, stop aim transition, sheathe");
    assert_ok(npc_inspect_layer(s->world, agent, 1, &layer));
    assert_null(layer.path);
    assert_int_equal(layer.leaf, 0);
    assert_false(npc_in_state_named(s->world, agent, "ready"));
    stage_close(s);
}

static const char retired[] = "stop aim agent_destroyed, sheathe, stop walk agent_destroyed, sit, leave";

static void retiring_runs_the_exits_and_destroying_does_not(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent first = stage_spawn(s, 1);
    npc_agent second = stage_spawn(s, 2);
    stage_steps(s, 1);
    stage_steps(s, 0);
    assert_ok(npc_destroy(s->world, first));
    assert_string_equal(s->log, "stop aim agent_destroyed, stop walk agent_destroyed");
    stage_steps(s, 0);
    assert_ok(npc_retire(s->world, second));
    assert_string_equal(s->log, retired);
    assert_false(npc_alive(s->world, second));
    assert_int_equal(npc_retire(s->world, second), NPC_ERROR_STALE);

    stage_steps(s, 0);
    assert_ok(npc_retire(s->world, stage_spawn(s, 3)));
    assert_string_equal(s->log, ""); /* no think has entered its states */
    stage_close(s);
}

static npc_status retire_at_a_tick(stage *s, npc_call *call, const char *what) {
    if (strcmp(what, "tick walk") == 0) {
        assert_ok(npc_retire(s->world, npc_call_agent(call)));
        s->log[0] = '\0';
    }
    return NPC_RUNNING;
}

static void retiring_from_a_callback_waits_for_the_think(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    stage_spawn(s, 1);
    stage_steps(s, 3);
    s->hook = retire_at_a_tick;
    stage_steps(s, 1);
    assert_string_equal(s->log, retired);
    assert_int_equal(npc_world_agent_count(s->world), 0);
    stage_close(s);
}

static void a_broken_promise_is_a_fault_only_if_the_game_asks(void **unused) {
    (void)unused;
    for (uint32_t checked = 0; checked < 2; checked++) {
        stage *s = stage_open(source, &(npc_world_desc){.check_promises = checked});
        npc_agent agent = stage_spawn(s, 1);
        assert_int_equal(stage_steps(s, 3).faults, 0);
        stage_set(s, agent, "ammo", -1);
        npc_step_report report = stage_steps(s, 1);
        assert_int_equal(report.faults, checked);
        assert_int_equal(report.broken_promises, checked);
        stage_close(s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_tells_its_leaf),
        cmocka_unit_test(retiring_runs_the_exits_and_destroying_does_not),
        cmocka_unit_test(retiring_from_a_callback_waits_for_the_think),
        cmocka_unit_test(a_broken_promise_is_a_fault_only_if_the_game_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
