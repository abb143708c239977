#include "trace/rig.h"

#include <npc/checkpoint.h>
#include <npc/explain.h>

/* The behavior's body stands on line 2. */
static rig *open_body(const char *body, bool with_debug, npc_agent *agent) {
    jmp_buf escape;
    arena memory = {.escape = &escape};
    rig *test = rig_open(
        arena_format(&memory,
                     "signal go; signal hit(n: int = 1); sense sight; task broken(); action act(); query near(n: int): "
                     "bool; enum Mood { calm, wary }\n"
                     "behavior npc { blackboard { ammo: int = 0; ok: bool = false; foe: entity?; mood: Mood = "
                     "Mood.calm; at: vec3 = vec3(3, 0, 4) }; %s }",
                     body),
        with_debug);
    arena_free(&memory);
    *agent = rig_spawn(test, 1);
    rig_step(test, 1);
    return test;
}

/* Every explanation is also checked to change nothing and to allocate nothing. */
static const char *why_not(rig *test, npc_agent agent, const char *target) {
    size_t size = npc_checkpoint_size(test->world);
    char *before = arena_alloc(&test->memory, size, 2);
    char *why = arena_alloc(&test->memory, 4096, 1);
    size_t allocations = test->counted.calls;
    OK(npc_checkpoint_save(test->world, before, size, NULL));
    OK(npc_explain(test->world, agent, target, why, 4096));
    OK(npc_checkpoint_save(test->world, before + size, size, NULL));
    assert_memory_equal(before, before + size, size);
    assert_int_equal(test->counted.calls, allocations);
    return why;
}

static void check_body(const char *body, bool with_debug, const char *expected) {
    npc_agent agent;
    rig *test = open_body(body, with_debug, &agent);
    assert_string_equal(why_not(test, agent, "t"), expected);
    rig_close(test);
}

#define AT " (fixture.npc:2)\n"

static void a_false_when_is_shown_with_its_values(void **unused) {
    (void)unused;
    check_body("state p { when foe != none; state t { when ammo > 0; enter when ok } }; state z {}", true,
               "p: foe != none is false: foe = none" AT "p.t: ammo > 0 is false: ammo = 0" AT
               "p.t: ok is false: ok = false" AT);
    check_body("state t { when near(ammo) || remembers(sight) || distance(at, vec3(0, 0, 0)) < ammo }; state z {}",
               true,
               "t: near(ammo) || remembers(sight) || distance(at, vec3(0, 0, 0)) < ammo is false: near(ammo) = false, "
               "ammo = 0, remembers(sight) = false, distance(at, vec3(0, 0, 0)) = 5, at = vec3(3, 0, 4)" AT);
}

static void without_source_text_conditions_are_spelled_from_the_tables(void **unused) {
    (void)unused;
    check_body("state t { when ammo > 0; when foe != none || ok; when mood == Mood.wary; when at.x * 2 == ammo }; "
               "state z {}",
               false,
               "t: ammo >= 1 is false: ammo = 0\n"
               "t: (foe != none) || ok is false: foe = none, ok = false\n"
               "t: mood == Mood.wary is false: mood = calm\n"
               "t: (at.x * 2) == float(ammo) is false: at = vec3(3, 0, 4), ammo = 0\n");
    check_body("state z { on go -> t }; state t { manual }", false,
               "t: it is manual, so only a transition enters it\n"
               "z: `on go -> t` waits for go, which has not come (line 2)\n");
}

static void a_cooldown_and_a_rest_are_shown_with_their_time_left(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_body("state t { cooldown 2s; on go -> z }; state z {}", true, &agent);
    assert_string_equal(why_not(test, agent, "t"), "t: it is active\n");
    rig_send(test, agent, "go");
    rig_step(test, 6);
    assert_string_equal(why_not(test, agent, "t"), "t: it cools down for another 1.5s" AT);
    OK(npc_set_paused(test->world, agent, true));
    rig_step(test, 6);
    assert_string_equal(why_not(test, agent, "t"), "npc: the agent is paused\nt: it cools down for another 1.5s" AT);
    rig_close(test);
    check_body("retry 3s; state t { do broken() }; state z {}", true, "t: it has failed, and rests for another 3s" AT);
}

static void the_sibling_that_wins_is_named(void **unused) {
    (void)unused;
    check_body("state y { when ok }; state z {}; state t {}", true, "t: its earlier sibling z wins" AT);
    check_body("select best; state t { score ammo }; state z { score 2.5 }", true,
               "t: its sibling z wins with a score of 2.5 against 0" AT);
    check_body("select random; state t { weight ammo }; state z {}", true,
               "t: it is never chosen while its weight is 0" AT);
}

static void a_parent_without_a_child_to_choose_says_why_for_each(void **unused) {
    (void)unused;
    check_body("state t { state a { manual }; state b { state c { when ok } } }; state z {}", true,
               "t: none of its children can be chosen" AT "t.a: it is manual, so only a transition enters it" AT
               "t.b.c: ok is false: ok = false" AT);
}

static void a_parent_that_does_not_look_again_is_named(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_body("state t { when ok }; state z { interrupt go }", true, &agent);
    rig_set(test, agent, "ok", npc_value_bool(true));
    assert_string_equal(why_not(test, agent, "t"),
                        "npc: it is not reactive, so it keeps z until that ends, is interrupted or is left by a "
                        "transition" AT "z: `interrupt go` waits for go, which has not come" AT);
    rig_close(test);
}

static void a_hold_is_shown_with_the_move_that_it_keeps_out(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_body("select first reactive priority 1; state t { when ok }; state z { hold 5 }", true, &agent);
    rig_set(test, agent, "ok", npc_value_bool(true));
    rig_step(test, 1);
    assert_string_equal(why_not(test, agent, "t"),
                        "z: its `hold 5` keeps out `select first reactive priority 1`, whose priority is 1" AT);
    rig_close(test);
}

#define MANUAL "t: it is manual, so only a transition enters it" AT

static void each_transition_says_what_it_waits_for(void **unused) {
    (void)unused;
    check_body("state z { after 2s -> t; if ammo > 3 -> t; on done -> t }; state t { manual }", true,
               MANUAL "z: `after 2s -> t` is due in 2s" AT "z: `if ammo > 3 -> t`: ammo > 3 is false: ammo = 0" AT
                      "z: `on done -> t` waits for done, which has not come" AT);
    check_body("state z { on hit if it.n > random(0, 9) && ok -> t }; state t { manual }", true,
               MANUAL "z: `on hit if it.n > random(0, 9) && ok -> t` waits for hit, which has not come" AT
                      "z: `on hit if it.n > random(0, 9) && ok -> t`: ok is false: ok = false" AT);
    check_body("state z {}; state y { on go -> t }; state t { manual }", true,
               MANUAL "y: `on go -> t` leads there, but this state is not active" AT);
}

static void a_move_that_is_ready_waits_for_a_think_or_is_defeated(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_body("state z { on go -> t }; state t { manual }", true, &agent);
    rig_send(test, agent, "go");
    assert_string_equal(why_not(test, agent, "t"), MANUAL "z: `on go -> t` waits for the agent's next think" AT);
    rig_close(test);
    check_body("if !ok -> z; if !ok -> t; state z {}; state t { manual }", true,
               MANUAL "npc: `if !ok -> t` is ready, but a stronger candidate defeats it" AT);
}

static void reasons_past_the_limit_are_left_out(void **unused) {
    (void)unused;
    for (unsigned count = NPC_EXPLAIN_MAX_REASONS; count <= NPC_EXPLAIN_MAX_REASONS + 1; count++) {
        jmp_buf escape;
        arena memory = {.escape = &escape};
        text body = {.memory = &memory};
        text expected = {.memory = &memory};
        text_add(&body, "state z {}; state t { ");
        for (unsigned i = 1; i <= count; i++) {
            text_format(&body, "when ammo == %u; ", i);
            if (i <= NPC_EXPLAIN_MAX_REASONS) {
                text_format(&expected, "t: ammo == %u is false: ammo = 0" AT, i);
            }
        }
        text_add(&body, "}");
        text_add(&expected, count > NPC_EXPLAIN_MAX_REASONS ? "... and more\n" : "");
        check_body(text_string(&body), true, text_string(&expected));
        arena_free(&memory);
    }
}

static void explain_from_a_callback(rig *test, npc_call *call) {
    char why[64];
    test->result = npc_explain(npc_call_world(call), npc_call_agent(call), "a", why, sizeof why);
}

static void wrong_calls_are_refused(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_body("on go { act() }; state a { state x {} }; state b { state x {}; state a {} }", true, &agent);
    npc_world *world = test->world;
    char why[8];
    assert_string_equal(why_not(test, agent, "a"), "a: it is active\n");
    assert_int_equal(npc_explain(world, agent, "a", why, sizeof why), NPC_ERROR_FULL);
    assert_string_equal(why, "a: it i");
    assert_int_equal(npc_explain(world, agent, "x", why, sizeof why), NPC_ERROR_ARGUMENT);
    assert_string_equal(npc_world_error(world), "npc: \"x\" fits both a.x and b.x");
    assert_string_equal(why, "");
    assert_int_equal(npc_explain(world, agent, "", why, sizeof why), NPC_ERROR_NOT_FOUND);
    assert_int_equal(npc_explain(world, agent, NULL, why, sizeof why), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_explain(world, agent, "a", NULL, 8), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_explain(NULL, agent, "a", why, sizeof why), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_explain(world, (npc_agent){0}, "a", why, sizeof why), NPC_ERROR_STALE);
    assert_int_equal(npc_explain_state(world, agent, 1, (npc_writer){0}), NPC_ERROR_ARGUMENT);
    test->in_action = explain_from_a_callback;
    rig_send(test, agent, "go");
    rig_step(test, 1);
    assert_int_equal(test->result, NPC_ERROR_BUSY);
    rig_close(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_false_when_is_shown_with_its_values),
        cmocka_unit_test(without_source_text_conditions_are_spelled_from_the_tables),
        cmocka_unit_test(a_cooldown_and_a_rest_are_shown_with_their_time_left),
        cmocka_unit_test(the_sibling_that_wins_is_named),
        cmocka_unit_test(a_parent_without_a_child_to_choose_says_why_for_each),
        cmocka_unit_test(a_parent_that_does_not_look_again_is_named),
        cmocka_unit_test(a_hold_is_shown_with_the_move_that_it_keeps_out),
        cmocka_unit_test(each_transition_says_what_it_waits_for),
        cmocka_unit_test(a_move_that_is_ready_waits_for_a_think_or_is_defeated),
        cmocka_unit_test(reasons_past_the_limit_are_left_out),
        cmocka_unit_test(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
