/* What a callback may do to the world that calls it. */
#include "stage.h"

static const char source[] =
    "signal go\ntask first()\ntask second()\naction bark()\nquery clear(): bool\n"
    "behavior b {\n blackboard { n: int = 0; asking: int = 0 }\n on go { n += 1; bark(); bark() }\n"
    " state a { run first(); run second(); if asking == 1 && clear() -> z }\n state z { manual }\n}";

static stage *open_pair(npc_status (*hook)(stage *, npc_call *, const char *)) {
    stage *s = stage_open(source, NULL);
    stage_spawn(s, 1);
    s->agent = stage_spawn(s, 2);
    stage_steps(s, 2);
    s->hook = hook;
    return s;
}

static bool is_call(const npc_call *call, npc_entity entity, const char *what, const char *expected) {
    return npc_call_entity(call) == entity && strcmp(what, expected) == 0;
}

static npc_status destroy_self(stage *self, npc_call *call, const char *what) {
    assert_int_equal(npc_call_signal_count(call), strcmp(what, "bark") == 0);
    if (npc_call_entity(call) == 1 && strncmp(what, "stop", 4) != 0) {
        assert_ok(npc_destroy(self->world, npc_call_agent(call)));
        assert_int_equal(stage_int(self, npc_call_agent(call), "asking"), 0);
    }
    return NPC_RUNNING;
}

static void an_agent_that_destroys_itself_gets_only_its_stops(void **unused) {
    (void)unused;
    stage *s = open_pair(destroy_self);
    stage_steps(s, 1);
    assert_string_equal(s->log,
                        "tick first, stop second agent_destroyed, stop first agent_destroyed, tick first, tick second");
    npc_agent again = stage_spawn(s, 1);
    assert_ok(stage_send(s, again, "go"));
    stage_steps(s, 1);
    assert_string_equal(s->log, "bark, tick first, tick second");
    stage_spawn(s, 1);
    stage_steps(s, 1);
    assert_string_equal(s->log, "start first, stop first agent_destroyed, tick first, tick second");
    s->hook = NULL;
    again = stage_spawn(s, 1);
    stage_steps(s, 1);
    s->hook = destroy_self;
    assert_ok(stage_send(s, again, "go"));
    stage_steps(s, 1);
    assert_string_equal(s->log,
                        "bark, stop second agent_destroyed, stop first agent_destroyed, tick first, tick second");
    stage_close(s);
}

static npc_status replace_other(stage *self, npc_call *call, const char *what) {
    if (is_call(call, 1, what, "tick first") && self->count++ == 0) {
        assert_ok(npc_destroy(self->world, self->agent));
        assert_true(npc_alive(self->world, stage_spawn(self, 2)));
    }
    return NPC_RUNNING;
}

static void another_agent_is_destroyed_after_the_think_and_its_entity_is_free_at_once(void **unused) {
    (void)unused;
    stage *s = open_pair(replace_other);
    stage_steps(s, 1);
    assert_string_equal(s->log, "tick first, tick second, stop second agent_destroyed, stop first agent_destroyed");
    assert_false(npc_alive(s->world, s->agent));
    assert_true(npc_alive(s->world, npc_find(s->world, 2)));
    assert_int_equal(stage_steps(s, 1).thinks, 2);
    stage_close(s);
}

static npc_status destroy_all_on_stop(stage *self, npc_call *call, const char *what) {
    (void)call;
    if (strncmp(what, "stop", 4) == 0) {
        self->count++;
        (void)npc_destroy(self->world, npc_find(self->world, 1));
        (void)npc_destroy(self->world, self->agent);
    }
    return NPC_RUNNING;
}

static void destructions_that_cause_each_other_stop_each_task_once(void **unused) {
    (void)unused;
    stage *s = open_pair(destroy_all_on_stop);
    assert_ok(npc_destroy(s->world, s->agent));
    assert_int_equal(s->count, 4);
    assert_int_equal(npc_world_agent_count(s->world), 0);
    stage_close(s);
}

static npc_status send_to_both(stage *self, npc_call *call, const char *what) {
    if (is_call(call, 1, what, "tick first") && self->count++ == 0) {
        assert_ok(stage_send(self, self->agent, "go"));
        assert_ok(stage_send(self, npc_call_agent(call), "go"));
    }
    return NPC_RUNNING;
}

static void a_signal_sent_in_a_step_is_pending_in_a_later_one(void **unused) {
    (void)unused;
    stage *s = open_pair(send_to_both);
    assert_ok(stage_send(s, s->agent, "go"));
    stage_steps(s, 1);
    assert_int_equal(stage_int(s, s->agent, "n"), 1);
    assert_int_equal(stage_int(s, npc_find(s->world, 1), "n"), 0);
    stage_steps(s, 1);
    assert_int_equal(stage_int(s, s->agent, "n"), 2);
    assert_int_equal(stage_int(s, npc_find(s->world, 1), "n"), 1);
    stage_close(s);
}

static npc_status try_the_forbidden(stage *self, npc_call *call, const char *what) {
    self->count++;
    assert_refused(self, npc_step(self->world, &(npc_step_desc){0}, NULL), NPC_ERROR_BUSY, "cannot step");
    assert_int_equal(npc_register(self->world, self->tables), NPC_ERROR_BUSY);
    assert_int_equal(npc_world_destroy(self->world), NPC_ERROR_BUSY);
    if (strcmp(what, "ask clear") != 0) {
        return NPC_RUNNING;
    }
    npc_value value = npc_value_int(5);
    assert_refused(self, npc_set(self->world, npc_call_agent(call), npc_named("n"), &value), NPC_ERROR_BUSY,
                   "only read");
    assert_int_equal(stage_send(self, self->agent, "go"), NPC_ERROR_BUSY);
    assert_int_equal(npc_destroy(self->world, self->agent), NPC_ERROR_BUSY);
    assert_int_equal(npc_spawn(self->world, self->tables, NULL, NULL), NPC_ERROR_BUSY);
    assert_int_equal(stage_int(self, self->agent, "n"), 0);
    return NPC_SUCCEEDED;
}

static void stepping_is_busy_in_a_callback_and_a_query_may_only_read(void **unused) {
    (void)unused;
    stage *s = open_pair(try_the_forbidden);
    stage_set(s, s->agent, "asking", 1);
    stage_steps(s, 1);
    assert_in(s, s->agent, "z");
    assert_int_equal(s->count, 5);
    stage_close(s);
}

static npc_status pause_both(stage *self, npc_call *call, const char *what) {
    if (is_call(call, 1, what, "tick first")) {
        assert_ok(npc_set_paused(self->world, npc_call_agent(call), true));
        assert_ok(npc_set_paused(self->world, self->agent, true));
    }
    return NPC_RUNNING;
}

static void a_pause_takes_effect_when_the_think_is_over(void **unused) {
    (void)unused;
    stage *s = open_pair(pause_both);
    stage_steps(s, 3);
    assert_string_equal(s->log, "tick first, tick second");
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_that_destroys_itself_gets_only_its_stops),
        cmocka_unit_test(another_agent_is_destroyed_after_the_think_and_its_entity_is_free_at_once),
        cmocka_unit_test(destructions_that_cause_each_other_stop_each_task_once),
        cmocka_unit_test(a_signal_sent_in_a_step_is_pending_in_a_later_one),
        cmocka_unit_test(stepping_is_busy_in_a_callback_and_a_query_may_only_read),
        cmocka_unit_test(a_pause_takes_effect_when_the_think_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
