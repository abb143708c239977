#include <npc/checkpoint.h>
#include <npc/reload.h>

#include "trace/rig.h"

static const char source[] = "signal go; signal hit(amount: int = 5); signal jam; signal spin; signal botch\n"
                             "sense sight\n"
                             "task walk(); task aim(); task broken(); action say(n: int)\n"
                             "behavior npc {\n"
                             "  blackboard { health: int = 10; spare: int? }\n"
                             "  on hit { health -= it.amount; say(random(1, 9)) }\n"
                             "  on botch { health = spare; say(spare) }\n"
                             "  state idle { run walk() as stroll; on go -> busy; on jam -> stuck; on spin -> a }\n"
                             "  state busy { manual; if remembers(sight) -> done }\n"
                             "  state stuck { manual; run aim(); do broken() }\n"
                             "  state a { manual; if health > 0 -> b }\n"
                             "  state b { manual; if health > 0 -> a }\n"
                             "}\n";

/* With one agent that has thought once, and an empty ring. */
static rig *open_traced(npc_agent *agent, size_t capacity) {
    rig *test = rig_open(source, true);
    npc_trace_desc desc = {.capacity = capacity};
    OK(npc_trace_start(test->world, &desc));
    *agent = rig_spawn(test, 7);
    rig_step(test, 1);
    (void)rig_lines(test);
    return test;
}

static void a_life_is_recorded_in_order_with_source_lines(void **unused) {
    (void)unused;
    rig *test = rig_open(source, true);
    OK(npc_trace_start(test->world, NULL));
    npc_agent agent = rig_spawn(test, 7);
    rig_step(test, 1);
    rig_send(test, agent, "hit");
    rig_send(test, agent, "go");
    rig_step(test, 1);
    rig_send(test, agent, "go");
    rig_step(test, 1);
    OK(npc_remember(test->world, agent, npc_named("sight"), 3, 0.5F, 2, NULL, 0));
    rig_set(test, agent, "spare", npc_value_int(4));
    rig_step(test, 2);
    OK(npc_set_paused(test->world, agent, true));
    OK(npc_destroy(test->world, agent));
    assert_string_equal(rig_lines(test),
                        "tick 0: the trace begins\n"
                        "tick 0: npc 7: spawn in idle\n"
                        "tick 0: npc 7:   health = 10\n"
                        "tick 0: npc 7:   spare = none\n"
                        "tick 1: npc 7: start walk as stroll (fixture.npc:8)\n"
                        "tick 1: npc 7: sent hit(amount: 5)\n"
                        "tick 1: npc 7: sent go\n"
                        "tick 2: npc 7: health = 5 (fixture.npc:6)\n"
                        "tick 2: npc 7: action say(n: 6) (fixture.npc:6)\n"
                        "tick 2: npc 7: consumed go\n"
                        "tick 2: npc 7: idle -> busy: on go -> busy (fixture.npc:8)\n"
                        "tick 2: npc 7: stop walk as stroll transition (fixture.npc:8)\n"
                        "tick 2: npc 7: handled hit\n"
                        "tick 2: npc 7: sent go\n"
                        "tick 3: npc 7: dropped go\n"
                        "tick 3: npc 7: remember sight(subject: entity(3), confidence: 0.5)\n"
                        "tick 3: npc 7: spare = 4\n"
                        "tick 4: npc 7: busy closes, done: if remembers(sight) -> done (fixture.npc:9)\n"
                        "tick 4: npc 7: busy ends, done\n"
                        "tick 4: npc 7: busy -> idle: chosen after a state ended\n"
                        "tick 4: npc 7: start walk as stroll (fixture.npc:8)\n"
                        "tick 5: npc 7: forget sight(subject: entity(3), confidence: 0.5)\n"
                        "tick 5: npc 7: pause\n"
                        "tick 5: npc 7: stop walk as stroll agent_destroyed (fixture.npc:8)\n"
                        "tick 5: npc 7: destroy\n");
    rig_close(test);
}

static void faults_rollbacks_and_spent_budgets_are_recorded(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    rig_send(test, agent, "botch");
    rig_send(test, agent, "jam");
    rig_step(test, 1);
    rig_send(test, agent, "spin");
    rig_step(test, 1);
    (void)rig_spawn(test, 8);
    npc_step_desc one_think = {.dt = 0.1, .max_thinks = 1};
    OK(npc_step(test->world, &one_think, NULL));
    const char *lines = rig_lines(test);
    HAS(lines, "fault: health: not assigned: the value is none or does not fit (fixture.npc:7)");
    HAS(lines, "fault: say: not called");
    HAS(lines, "start broken, failed (fixture.npc:10)");
    HAS(lines, "stop aim startup_rollback");
    HAS(lines, "the transition budget is spent, and a move is left over: if health > 0 -> a (fixture.npc:12)");
    HAS(lines, "tick 4: the step's budget of thinks (1) is spent");
    rig_close(test);
}

static void a_trace_starts_with_the_present_state(void **unused) {
    (void)unused;
    rig *test = rig_open(source, true);
    npc_agent agent = rig_spawn(test, 7);
    OK(npc_remember(test->world, agent, npc_named("sight"), 3, 0.5F, 20, NULL, 0));
    rig_send(test, agent, "hit");
    rig_step(test, 2);
    OK(npc_trace_start(test->world, NULL));
    static const char present[] = "tick 2: npc 7: present in idle\n"
                                  "tick 2: npc 7:   health = 5\n"
                                  "tick 2: npc 7:   spare = none\n"
                                  "tick 2: npc 7:   remember sight(subject: entity(3), confidence: 0.5)\n"
                                  "tick 2: npc 7:   start walk as stroll (fixture.npc:8)\n";
    HAS(rig_lines(test), present);
    assert_string_equal(rig_lines(test), "");
    OK(npc_trace_mark(test->world));
    assert_string_equal(rig_lines(test), present);
    rig_close(test);
}

static void without_source_text_a_move_still_has_its_cause_and_line(void **unused) {
    (void)unused;
    rig *test = rig_open(source, false);
    OK(npc_trace_start(test->world, NULL));
    rig_send(test, rig_spawn(test, 7), "spin");
    rig_step(test, 1);
    const char *lines = rig_lines(test);
    HAS(lines, "idle -> a: on spin -> a (line 8)");
    HAS(lines, "a -> b: if health >= 1 -> b (line 11)");
    rig_close(test);
}

static void only_chosen_agents_are_recorded_and_not_the_heirs_of_their_slots(void **unused) {
    (void)unused;
    rig *test = rig_open(source, true);
    npc_trace_desc desc = {.chosen_only = true};
    OK(npc_trace_start(test->world, &desc));
    npc_agent chosen = rig_spawn(test, 1);
    npc_agent unchosen = rig_spawn(test, 2);
    OK(npc_trace_choose(test->world, chosen, true));
    OK(npc_trace_choose(test->world, unchosen, false));
    rig_step(test, 1);
    OK(npc_destroy(test->world, chosen));
    assert_int_equal(rig_spawn(test, 3).index, chosen.index);
    rig_step(test, 1);
    const char *lines = rig_lines(test);
    HAS(lines, "npc 1: present in idle");
    HAS(lines, "npc 1: destroy");
    assert_null(strstr(lines, "npc 2"));
    assert_null(strstr(lines, "npc 3"));
    assert_int_equal(npc_trace_choose(test->world, chosen, true), NPC_ERROR_STALE);
    rig_close(test);
}

static void an_agent_can_be_taken_out_of_a_whole_worlds_trace(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    OK(npc_trace_choose(test->world, agent, false));
    rig_send(test, agent, "go");
    rig_step(test, 1);
    assert_string_equal(rig_lines(test), "");
    OK(npc_trace_choose(test->world, agent, true));
    HAS(rig_lines(test), "present in busy");
    rig_close(test);
}

static void a_full_ring_keeps_the_newest_and_counts_the_rest(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, NPC_TRACE_MIN_CAPACITY);
    for (int i = 1; i <= 100; i++) {
        rig_set(test, agent, "spare", npc_value_int(i));
    }
    npc_trace_info info;
    OK(npc_trace_inspect(test->world, &info));
    assert_int_equal(info.records, 14);
    assert_int_equal(info.overwritten, 86);
    const char *lines = rig_lines(test);
    HAS(lines, "86 records were overwritten\ntick 1: npc 7: spare = 87\n");
    HAS(lines, "spare = 100\ntick 1: npc 7: present in idle\ntick 1: npc 7:   health = 10\n");
    assert_string_equal(rig_lines(test), "");
    rig_close(test);
}

static void a_record_larger_than_the_ring_is_counted(void **unused) {
    (void)unused;
    rig *test = rig_open("behavior npc { blackboard { line: string[2000] = \"\" }; state a {} }", true);
    npc_agent agent = rig_spawn(test, 7);
    npc_trace_desc desc = {.capacity = NPC_TRACE_MIN_CAPACITY};
    OK(npc_trace_start(test->world, &desc));
    char line[2001] = {0};
    memset(line, 'x', 2000);
    rig_set(test, agent, "line", npc_value_string(line));
    const char *lines = rig_lines(test);
    HAS(lines, "3 records were overwritten");
    HAS(lines, line);
    rig_close(test);
}

static void play(rig *test, uint64_t *seed) {
    static const char *const signals[] = {"go", "hit", "jam", "spin", "botch"};
    npc_entity entity = 1 + seeded_below(seed, 4);
    npc_agent agent = npc_find(test->world, entity);
    uint32_t choice = seeded_below(seed, 10);
    if (npc_agent_is_null(agent)) {
        (void)rig_spawn(test, entity);
    } else if (choice < 5) {
        rig_send(test, agent, signals[choice]);
    } else if (choice < 8) {
        OK(npc_remember(test->world, agent, npc_named("sight"), choice, 1, 3, NULL, 0));
    } else if (choice == 8) {
        OK(npc_destroy(test->world, agent));
    }
    rig_step(test, 1);
}

static void the_hash_is_the_same_on_and_off_and_recording_never_allocates(void **unused) {
    (void)unused;
    rig *plain = rig_open(source, true);
    rig *traced = rig_open(source, true);
    npc_trace_desc desc = {.capacity = 3001};
    OK(npc_trace_start(traced->world, &desc));
    size_t allocations = traced->counted.calls;
    uint64_t seeds[] = {5, 5};
    for (int i = 0; i < 2000; i++) {
        play(plain, &seeds[0]);
        play(traced, &seeds[1]);
        if (i % 37 == 0) {
            HAS(rig_lines(traced), "tick");
        }
        assert_int_equal(npc_world_hash(plain->world), npc_world_hash(traced->world));
    }
    assert_int_equal(traced->counted.calls, allocations);
    rig_close(plain);
    rig_close(traced);
}

static void a_checkpoint_is_recorded_with_the_state_that_it_brings_back(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    size_t size = npc_checkpoint_size(test->world);
    void *checkpoint = arena_alloc(&test->memory, size, 1);
    OK(npc_checkpoint_save(test->world, checkpoint, size, NULL));
    rig_send(test, agent, "go");
    rig_step(test, 3);
    OK(npc_checkpoint_load(test->world, checkpoint, size));
    const char *lines = rig_lines(test);
    HAS(lines, "tick 2: npc 7: idle -> busy");
    HAS(lines, "tick 1: a checkpoint is loaded\ntick 1: npc 7: present in idle\n");
    rig_close(test);
}

static void records_keep_their_names_after_a_hot_reload_frees_the_tables(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    rig_send(test, agent, "hit");
    rig_step(test, 1);
    fixture *edited = fixture_compile("behavior npc { blackboard { mood: int = 1 }; state other {} }");
    OK(npc_replace(test->world, fixture_behavior(edited, NULL), NULL));
    fixture_free(test->compiled);
    test->compiled = edited;
    test->tables = (npc_behavior){0};
    rig_set(test, agent, "mood", npc_value_int(2));
    const char *lines = rig_lines(test);
    HAS(lines, "health = 5 (fixture.npc:6)");
    HAS(lines, "stop walk as stroll definition_replaced");
    HAS(lines, "spawn in other");
    HAS(lines, "mood = 2");
    rig_close(test);
}

static void with_no_memory_for_the_names_of_old_tables_their_records_are_counted_as_lost(void **unused) {
    (void)unused;
    for (int starved = 0; starved <= 1; starved++) {
        npc_agent agent;
        rig *test = open_traced(&agent, 0);
        OK(npc_destroy(test->world, agent));
        test->counted.fail_at = starved ? test->counted.calls + 1 : 0;
        OK(npc_unregister(test->world, &test->tables));
        fixture_free(test->compiled);
        test->compiled = NULL;
        const char *lines = rig_lines(test);
        HAS(lines, starved ? "2 records were overwritten" : "stop walk as stroll agent_destroyed");
        rig_close(test);
    }
}

static bool spawn_and_refuse(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    rig *test = user;
    test->result = npc_spawn(test->world, &test->tables, NULL, NULL);
    return false;
}

static void a_writer_may_only_read_and_its_failure_loses_nothing(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    rig_send(test, agent, "go");
    assert_int_equal(npc_trace_drain(test->world, (npc_writer){spawn_and_refuse, test}), NPC_ERROR_IO);
    assert_int_equal(test->result, NPC_ERROR_BUSY);
    assert_string_equal(rig_lines(test), "tick 1: npc 7: sent go\n");
    rig_close(test);
}

static void stop_the_trace(rig *test, npc_call *call) {
    test->result = npc_trace_stop(npc_call_world(call));
}

static void wrong_calls_are_refused(void **unused) {
    (void)unused;
    rig *test = rig_open(source, true);
    npc_agent agent = rig_spawn(test, 7);
    npc_trace_info info;
    assert_int_equal(npc_trace_start(NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_trace_choose(NULL, agent, true), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_trace_stop(test->world), NPC_ERROR_NOT_FOUND);
    assert_int_equal(npc_trace_mark(test->world), NPC_ERROR_NOT_FOUND);
    assert_int_equal(npc_trace_inspect(test->world, &info), NPC_ERROR_NOT_FOUND);
    npc_trace_desc desc = {.capacity = NPC_TRACE_MIN_CAPACITY - 1};
    assert_int_equal(npc_trace_start(test->world, &desc), NPC_ERROR_ARGUMENT);
    desc.capacity = NPC_TRACE_MAX_CAPACITY + 1;
    assert_int_equal(npc_trace_start(test->world, &desc), NPC_ERROR_ARGUMENT);
    desc.capacity = NPC_TRACE_MAX_CAPACITY;
    test->counted.fail_at = test->counted.calls + 1;
    assert_int_equal(npc_trace_start(test->world, &desc), NPC_ERROR_MEMORY);

    OK(npc_trace_start(test->world, NULL));
    assert_int_equal(npc_trace_start(test->world, NULL), NPC_ERROR_DUPLICATE);
    assert_int_equal(npc_trace_inspect(test->world, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_trace_drain(test->world, (npc_writer){0}), NPC_ERROR_ARGUMENT);
    test->in_action = stop_the_trace;
    rig_send(test, agent, "hit");
    rig_step(test, 1);
    assert_int_equal(test->result, NPC_ERROR_BUSY);
    OK(npc_trace_stop(test->world));
    rig_close(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_life_is_recorded_in_order_with_source_lines),
        cmocka_unit_test(faults_rollbacks_and_spent_budgets_are_recorded),
        cmocka_unit_test(a_trace_starts_with_the_present_state),
        cmocka_unit_test(without_source_text_a_move_still_has_its_cause_and_line),
        cmocka_unit_test(only_chosen_agents_are_recorded_and_not_the_heirs_of_their_slots),
        cmocka_unit_test(an_agent_can_be_taken_out_of_a_whole_worlds_trace),
        cmocka_unit_test(a_full_ring_keeps_the_newest_and_counts_the_rest),
        cmocka_unit_test(a_record_larger_than_the_ring_is_counted),
        cmocka_unit_test(the_hash_is_the_same_on_and_off_and_recording_never_allocates),
        cmocka_unit_test(a_checkpoint_is_recorded_with_the_state_that_it_brings_back),
        cmocka_unit_test(records_keep_their_names_after_a_hot_reload_frees_the_tables),
        cmocka_unit_test(with_no_memory_for_the_names_of_old_tables_their_records_are_counted_as_lost),
        cmocka_unit_test(a_writer_may_only_read_and_its_failure_loses_nothing),
        cmocka_unit_test(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
