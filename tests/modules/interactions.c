#include "rig.h"

#include <npc/animation.h>
#include <npc/interaction.h>
#include <npc/reload.h>

#include "support/fixture.h"

static const char source[] =
    "import \"std/interaction.npc\"\n"
    "import \"std/animation.npc\"\n"
    "signal leave\n"
    "behavior buyer {\n"
    "  state asking {\n"
    "    do interact(entity(100), \"trade\")\n"
    "    on done -> happy\n"
    "    on failed -> sad\n"
    "    on leave -> gone\n"
    "  }\n"
    "  state happy { manual }\n"
    "  state sad { manual }\n"
    "  state gone { manual }\n"
    "}\n"
    "behavior seller {\n"
    "  blackboard { open: bool = true; asked: int = 0; last: string = \"\" }\n"
    "  on interaction { asked += 1; if open && it.name == \"trade\" { accept(it.from) } }\n"
    "  on anim_event if it.name == \"sound\" { last = it.option }\n"
    "  state idle {}\n"
    "}\n"
    "behavior dawdler { state idle { do { wait for interaction; wait 100ms; accept(entity(1)) } } }\n"
    "behavior eager { state idle { every 100ms { accept(entity(1)) }; on interaction {} } }\n"
    "behavior stone { state idle {} }\n";

static rig *r;
static npc_interactions *interactions;

static int begin(void **unused) {
    (void)unused;
    r = rig_open(source, 0);
    return (int)npc_interactions_create(r->world, &(npc_interactions_desc){.max_open = 12}, &interactions);
}

static int end(void **unused) {
    (void)unused;
    uint32_t open = npc_interactions_open(interactions);
    rig_close(r);
    return (int)open;
}

/* Spawns a buyer and its target, in either order. */
static npc_agent meet(const char *target, bool buyer_first) {
    if (!buyer_first) {
        rig_spawn(r, target, 100);
    }
    npc_agent buyer = rig_spawn(r, "buyer", 1);
    if (buyer_first) {
        rig_spawn(r, target, 100);
    }
    return buyer;
}

static void part(npc_agent buyer) {
    assert_ok(npc_destroy(r->world, buyer));
    assert_ok(npc_destroy(r->world, npc_find(r->world, 100)));
}

static void the_answer_comes_two_steps_later_whoever_thinks_first(void **unused) {
    (void)unused;
    for (int order = 0; order < 4; order++) {
        npc_agent buyer = meet("seller", order % 2);
        npc_value open = npc_value_bool(order < 2);
        assert_ok(npc_set(r->world, npc_find(r->world, 100), npc_named("open"), &open));
        rig_step(r, 2);
        assert_in(r, buyer, "asking");
        rig_step(r, 1);
        assert_in(r, buyer, order < 2 ? "happy" : "sad");
        part(buyer);
    }
}

static void it_fails_without_an_agent_or_a_listener(void **unused) {
    (void)unused;
    npc_agent buyer = rig_spawn(r, "buyer", 2);
    rig_step(r, 1);
    assert_in(r, buyer, "sad");
    buyer = meet("stone", true);
    rig_step(r, 1);
    assert_in(r, buyer, "sad");
}

static void an_accept_in_a_later_think_does_not_count(void **unused) {
    (void)unused;
    npc_agent buyer = meet("dawdler", true);
    rig_step(r, 5);
    assert_in(r, buyer, "sad");
}

static void an_accept_in_an_earlier_think_does_not_count(void **unused) {
    (void)unused;
    npc_agent buyer = rig_spawn(r, "buyer", 1);
    assert_ok(npc_set_paused(r->world, buyer, true));
    npc_agent eager = rig_spawn(r, "eager", 100);
    rig_step(r, 2);
    assert_ok(npc_set_paused(r->world, buyer, false));
    rig_step(r, 1);
    assert_ok(npc_destroy(r->world, eager));
    rig_step(r, 1);
    assert_in(r, buyer, "sad");
}

static void the_asker_waits_for_a_target_that_has_not_thought_yet(void **unused) {
    (void)unused;
    npc_agent buyer = meet("seller", true);
    assert_ok(npc_set_paused(r->world, npc_find(r->world, 100), true));
    rig_step(r, 10);
    assert_in(r, buyer, "asking");
    assert_ok(npc_set_paused(r->world, npc_find(r->world, 100), false));
    for (int i = 0; i < 4; i++) {
        assert_ok(npc_step(r->world, &(npc_step_desc){.dt = 0.1, .max_thinks = 1}, NULL));
    }
    assert_in(r, buyer, "happy");
}

static void an_asker_that_leaves_gets_no_answer(void **unused) {
    (void)unused;
    npc_agent buyer = meet("seller", true);
    rig_step(r, 1);
    rig_send(r, buyer, "leave");
    rig_step(r, 3);
    assert_in(r, buyer, "gone");
}

static void askers_past_the_signal_queue_fail(void **unused) {
    (void)unused;
    rig_spawn(r, "seller", 100);
    rig_step(r, 1);
    npc_agent buyers[9];
    for (uint32_t i = 0; i < 9; i++) {
        buyers[i] = rig_spawn(r, "buyer", i + 1);
    }
    rig_step(r, 3);
    int happy = 0;
    for (int i = 0; i < 9; i++) {
        assert_string_not_equal(rig_path(r, buyers[i]), "asking");
        happy += npc_in_state_named(r->world, buyers[i], "happy");
    }
    assert_int_equal(happy, 8);
}

static void the_game_asks_and_polls(void **unused) {
    (void)unused;
    rig_spawn(r, "seller", 100);
    npc_interaction trade;
    npc_interaction rob;
    npc_status status = NPC_FAILED;
    assert_ok(npc_interact(interactions, 7, 100, "trade", &trade));
    assert_ok(npc_interact(interactions, 8, 100, "rob", &rob));
    assert_ok(npc_interact(interactions, 9, 100, "trade", NULL));
    assert_ok(npc_interaction_poll(interactions, trade, &status));
    assert_int_equal(status, NPC_RUNNING);
    rig_step(r, 1);
    assert_ok(npc_interaction_poll(interactions, trade, &status));
    assert_int_equal(status, NPC_SUCCEEDED);
    assert_ok(npc_interaction_poll(interactions, rob, &status));
    assert_int_equal(status, NPC_FAILED);
    assert_ok(npc_interact(interactions, 8, 100, "trade", &trade));
    rig_expect_error(r, npc_interaction_poll(interactions, rob, &status), NPC_ERROR_STALE, "answered");
    assert_ok(npc_interaction_cancel(interactions, trade));
    assert_int_equal(npc_interaction_cancel(interactions, trade), NPC_ERROR_STALE);
    rig_expect_error(r, npc_interact(interactions, 7, 55, "trade", &trade), NPC_ERROR_NOT_FOUND, "entity 55");
    assert_int_equal(npc_interact(interactions, 7, 100, NULL, &trade), NPC_ERROR_ARGUMENT);
    rig_step(r, 1);
}

static void open_questions_have_a_limit(void **unused) {
    (void)unused;
    rig_spawn(r, "stone", 100);
    npc_interaction asked[13];
    for (int i = 0; i < 12; i++) {
        assert_int_equal(npc_interact(interactions, 7, 100, "trade", &asked[i]), NPC_IGNORED);
    }
    rig_expect_error(r, npc_interact(interactions, 7, 100, "trade", &asked[12]), NPC_ERROR_FULL, "max_open is 12");
    for (int i = 0; i < 12; i++) {
        npc_status status = NPC_RUNNING;
        assert_ok(npc_interaction_poll(interactions, asked[i], &status));
        assert_int_equal(status, NPC_FAILED);
    }
}

static void a_restore_at_any_step_delivers_the_question_once(void **unused) {
    (void)unused;
    for (int round = 0; round < 8; round++) {
        npc_agent buyer = meet("seller", round % 2);
        rig_step(r, round / 2);
        rig *later = rig_open(source, 0);
        npc_interactions *its_own = NULL;
        assert_ok(npc_interactions_create(later->world, NULL, &its_own));
        rig_behavior(later, "buyer");
        rig_behavior(later, "seller");
        rig_restore(r, later);
        rig_step(later, 4);
        assert_in(later, npc_find(later->world, 1), "happy");
        assert_int_equal(rig_get(later, npc_find(later->world, 100), "asked").as.integer, 1);
        rig_close(later);
        part(buyer);
    }
}

static void a_question_survives_a_checkpoint(void **unused) {
    (void)unused;
    npc_agent buyer = meet("seller", true);
    rig_step(r, 1);
    rig_checkpoint checkpoint = rig_save(r);
    rig_step(r, 2);
    rig_load(r, checkpoint);
    assert_in(r, buyer, "asking");
    rig_step(r, 2);
    assert_in(r, buyer, "happy");
}

static void a_reload_of_the_target_never_leaves_the_asker_waiting(void **unused) {
    (void)unused;
    const char *edits[] = {"import \"std/interaction.npc\"\n"
                           "behavior seller { on interaction { accept(it.from) }; state idle {} }",
                           "behavior seller { state idle {} }"};
    fixture *edited[2];
    for (int i = 0; i < 2; i++) {
        npc_agent buyer = meet("seller", true);
        rig_step(r, 1);
        edited[i] = fixture_compile(edits[i]);
        assert_ok(npc_replace(r->world, fixture_behavior(edited[i], NULL), NULL));
        rig_step(r, 2);
        assert_in(r, buyer, i == 0 ? "happy" : "sad");
        part(buyer);
    }
    assert_ok(npc_unregister(r->world, npc_find_behavior(r->world, "seller")));
    fixture_free(edited[0]);
    fixture_free(edited[1]);
}

static void animation_events_are_signals(void **unused) {
    (void)unused;
    npc_agent seller = rig_spawn(r, "seller", 100);
    assert_ok(npc_anim_event(r->world, seller, "sound", "left_foot"));
    assert_ok(npc_anim_event(r->world, seller, "blink", NULL));
    rig_step(r, 1);
    assert_string_equal(rig_get(r, seller, "last").as.string, "left_foot");
    assert_int_equal(npc_anim_event(r->world, rig_spawn(r, "stone", 2), "blink", NULL), NPC_IGNORED);
    char name[65] = {0};
    memset(name, 'x', 64);
    assert_int_equal(npc_anim_event(r->world, seller, name, NULL), NPC_ERROR_ARGUMENT);
    assert_ok(npc_anim_event(r->world, seller, name + 1, NULL));
    assert_int_equal(npc_anim_event(r->world, seller, NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_anim_event(r->world, seller, "sound", name), NPC_ERROR_ARGUMENT);
    assert_ok(npc_anim_event(r->world, seller, "sound", name + 1));
    assert_int_equal(npc_interact(interactions, 7, 100, name, NULL), NPC_ERROR_ARGUMENT);
    assert_ok(npc_interact(interactions, 7, 100, name + 1, NULL));
    rig_step(r, 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_answer_comes_two_steps_later_whoever_thinks_first),
        TEST(it_fails_without_an_agent_or_a_listener),
        TEST(an_accept_in_a_later_think_does_not_count),
        TEST(an_accept_in_an_earlier_think_does_not_count),
        TEST(the_asker_waits_for_a_target_that_has_not_thought_yet),
        TEST(an_asker_that_leaves_gets_no_answer),
        TEST(askers_past_the_signal_queue_fail),
        TEST(the_game_asks_and_polls),
        TEST(open_questions_have_a_limit),
        TEST(a_restore_at_any_step_delivers_the_question_once),
        TEST(a_question_survives_a_checkpoint),
        TEST(a_reload_of_the_target_never_leaves_the_asker_waiting),
        TEST(animation_events_are_signals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
