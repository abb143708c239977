/* Who owns providers, and what they can do with their tasks. */
#include "stage.h"

static const char source[] =
    "task work(speed: float = 2, out found: int) { steps: int }\ntask idle()\n"
    "action bark()\nquery clear(): bool\n"
    "behavior b {\n blackboard { n: int = 0 }\n"
    " state a { do { work(found: n); idle() }; on done -> z; on failed -> lost }\n"
    " state z { manual; when n >= 0 || clear(); on enter { bark() } }\n state lost { manual }\n}";

static void every_missing_provider_is_named_before_any_callback(void **unused) {
    (void)unused;
    stage *s = stage_bare(source, NULL);
    assert_ok(npc_register(s->world, s->tables));
    assert_int_equal(npc_spawn(s->world, s->tables, NULL, NULL), NPC_ERROR_PROVIDER);
    assert_string_equal(npc_world_error(s->world),
                        "b: no provider for task \"work\", task \"idle\", action \"bark\", query \"clear\"");
    stage_provide_rest(s);
    stage_spawn(s, 1);
    stage_close(s);
}

static void another_signature_is_refused_whichever_comes_first(void **unused) {
    (void)unused;
    npc_provider wrong = {.name = "work", .signature = "(speed: int)"};
    npc_provider right = {.name = "work", .signature = "(speed: float, out found: int) { steps: int }"};
    stage *s = stage_bare(source, NULL);
    assert_ok(npc_register(s->world, s->tables));
    assert_refused(s, npc_provide(s->world, &wrong), NPC_ERROR_TYPE, "(speed: int)");
    assert_ok(npc_provide(s->world, &right));
    assert_refused(s, npc_provide(s->world, &right), NPC_ERROR_DUPLICATE, "task \"work\"");
    stage_close(s);
    s = stage_bare(source, NULL);
    assert_ok(npc_provide(s->world, &wrong));
    assert_refused(s, npc_register(s->world, s->tables), NPC_ERROR_TYPE, "task \"work\"");
    assert_null(npc_find_behavior(s->world, "b"));
    stage_close(s);
}

static void count_destruction(void *user) {
    ++*(int *)user;
}

static void the_world_destroys_a_provider_once_and_only_if_it_took_it(void **unused) {
    (void)unused;
    int destroyed = 0;
    stage *s = stage_bare(source, NULL);
    npc_provider provider = {.name = "work", .destroy = count_destruction, .user = &destroyed};
    assert_ok(npc_provide(s->world, &provider));
    assert_int_equal(npc_provide(s->world, &provider), NPC_ERROR_DUPLICATE);
    assert_int_equal(destroyed, 0);
    stage_close(s);
    assert_int_equal(destroyed, 1);
}

static stage *open_working(npc_status (*hook)(stage *, npc_call *, const char *)) {
    stage *s = stage_open(source, NULL);
    s->hook = hook;
    s->agent = stage_spawn(s, 1);
    stage_steps(s, 1);
    return s;
}

static void a_task_without_a_tick_sleeps_until_it_is_finished_and_a_late_finish_is_refused(void **unused) {
    (void)unused;
    stage *s = open_working(NULL);
    npc_task work = s->last_started;
    assert_refused(s, npc_task_finish(s->world, work, NPC_RUNNING), NPC_ERROR_ARGUMENT, "NPC_SUCCEEDED");
    assert_ok(npc_task_finish(s->world, work, NPC_SUCCEEDED));
    assert_int_equal(npc_task_finish(s->world, work, NPC_FAILED), NPC_ERROR_STALE);
    stage_steps(s, 9);
    assert_string_equal(s->log, "stop work completed, start idle");
    assert_true(stage_asleep(s, s->agent));
    assert_refused(s, npc_task_finish(s->world, work, NPC_FAILED), NPC_ERROR_STALE, "already");
    assert_ok(npc_task_finish(s->world, s->last_started, NPC_FAILED));
    stage_steps(s, 1);
    assert_in(s, s->agent, "lost");
    stage_close(s);
}

static void an_output_is_written_when_it_is_published_or_the_task_succeeds(void **unused) {
    (void)unused;
    stage *s = open_working(NULL);
    npc_task work = s->last_started;
    npc_value speed;
    assert_ok(npc_task_get(s->world, work, "speed", &speed));
    assert_true(speed.as.real == 2);
    assert_refused(s, npc_task_set(s->world, work, "speed", speed), NPC_ERROR_NOT_FOUND, "writable");
    assert_ok(npc_task_set(s->world, work, "found", npc_value_int(4)));
    assert_int_equal(stage_int(s, s->agent, "n"), 0);
    assert_ok(npc_task_publish(s->world, work));
    assert_int_equal(stage_int(s, s->agent, "n"), 4);
    assert_ok(npc_task_set(s->world, work, "found", npc_value_int(5)));
    assert_ok(npc_task_finish(s->world, work, NPC_SUCCEEDED));
    stage_steps(s, 1);
    assert_int_equal(stage_int(s, s->agent, "n"), 5);
    stage_close(s);
}

static npc_status doze(stage *self, npc_call *call, const char *what) {
    if (strcmp(what, "tick work") == 0) {
        self->total += (double)npc_call_elapsed(call);
        assert_ok(npc_call_sleep(call, ++self->count == 1 ? NPC_SECOND : NPC_FOREVER));
    }
    return NPC_RUNNING;
}

static void a_sleeping_task_costs_no_think_and_loses_no_time(void **unused) {
    (void)unused;
    stage *s = open_working(doze);
    assert_int_equal(stage_steps(s, 9).thinks, 0);
    assert_string_equal(s->log, "");
    stage_steps(s, 30);
    assert_string_equal(s->log, "tick work");
    assert_ok(npc_task_wake(s->world, s->last_started));
    stage_steps(s, 1);
    assert_int_equal(s->count, 3);
    assert_true(s->total == (double)npc_world_time(s->world));
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_missing_provider_is_named_before_any_callback),
        cmocka_unit_test(another_signature_is_refused_whichever_comes_first),
        cmocka_unit_test(the_world_destroys_a_provider_once_and_only_if_it_took_it),
        cmocka_unit_test(a_task_without_a_tick_sleeps_until_it_is_finished_and_a_late_finish_is_refused),
        cmocka_unit_test(an_output_is_written_when_it_is_published_or_the_task_succeeds),
        cmocka_unit_test(a_sleeping_task_costs_no_think_and_loses_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
