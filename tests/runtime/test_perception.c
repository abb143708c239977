/* Bounded memory, which `npcc test` cannot make small. */
#include "stage.h"

/* `heard` spells out the signals as digits: the subject for an update, and 0 before it for a loss. */
static const char source[] =
    "sense sight(n: int)\ntask work()\n"
    "behavior b {\n blackboard { heard: int = 0 }\n on perception.sight { heard = heard * 10 + it.n }\n"
    " on perception.forgotten.sight { heard = heard * 100 + it.n }\n state a { run work() }\n}";

static void see(stage *s, int32_t subject, uint32_t lifetime) {
    npc_value n = npc_value_int(subject);
    assert_ok(npc_remember(s->world, s->agent, npc_named("sight"), (npc_entity)subject, 1, lifetime, &n, 1));
}

static int32_t heard_in(stage *s, int steps) {
    stage_set(s, s->agent, "heard", 0);
    stage_steps(s, steps);
    return stage_int(s, s->agent, "heard");
}

static stage *open_with_room(uint32_t memories) {
    stage *s = stage_open(source, &(npc_world_desc){.max_agents = 1, .max_memories = memories});
    s->agent = stage_spawn(s, 1);
    return s;
}

static void a_full_memory_forgets_the_least_recently_updated(void **unused) {
    (void)unused;
    stage *s = open_with_room(2);
    see(s, 1, 99);
    see(s, 2, 99);
    assert_int_equal(heard_in(s, 1), 12);
    see(s, 1, 99);
    see(s, 3, 99);
    assert_int_equal(heard_in(s, 1), 1023);
    stage_close(s);
}

static void the_loss_stands_in_place_of_a_pending_update(void **unused) {
    (void)unused;
    stage *s = open_with_room(1);
    see(s, 1, 99);
    assert_int_equal(heard_in(s, 1), 1);
    see(s, 1, 99);
    see(s, 2, 99);
    assert_int_equal(heard_in(s, 1), 12);
    see(s, 3, 1);
    assert_int_equal(heard_in(s, 1), 2303);
    stage_close(s);
}

static void a_memory_never_heard_of_goes_without_a_signal(void **unused) {
    (void)unused;
    stage *s = open_with_room(2);
    for (int32_t subject = 1; subject <= 9; subject++) {
        see(s, subject, 99);
    }
    assert_int_equal(heard_in(s, 1), 89);
    stage_close(s);
}

static void the_most_memories_all_have_room_for_their_signals(void **unused) {
    (void)unused;
    stage *s = stage_open("sense sight(n: int)\nbehavior b {\n blackboard { heard: int = 0 }\n"
                          " on perception.sight, perception.forgotten.sight { heard += 1 }\n state a { }\n}",
                          &(npc_world_desc){.max_agents = 1, .max_memories = NPC_MAX_MEMORIES});
    s->agent = stage_spawn(s, 1);
    for (int32_t subject = 0; subject < 2 * (int32_t)NPC_MAX_MEMORIES; subject++) {
        see(s, subject, subject < (int32_t)NPC_MAX_MEMORIES ? 99 : 1);
        if (subject == NPC_MAX_MEMORIES - 1) {
            assert_int_equal(heard_in(s, 1), NPC_MAX_MEMORIES);
        }
    }
    assert_int_equal(heard_in(s, 1), 3 * NPC_MAX_MEMORIES);
    stage_close(s);
}

static void a_lifetime_stands_still_in_a_pause_and_a_jump_of_the_tick_ends_it(void **unused) {
    (void)unused;
    stage *s = open_with_room(2);
    see(s, 1, 3);
    see(s, 2, 5000000);
    assert_int_equal(heard_in(s, 1), 12);
    assert_ok(npc_set_paused(s->world, s->agent, true));
    stage_steps(s, 9);
    assert_ok(npc_set_paused(s->world, s->agent, false));
    assert_int_equal(heard_in(s, 1), 0);
    assert_int_equal(heard_in(s, 1), 1);
    assert_ok(npc_step(s->world, &(npc_step_desc){.tick = 5000008}, NULL));
    assert_int_equal(stage_int(s, s->agent, "heard"), 1);
    assert_int_equal(heard_in(s, 1), 2);
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_memory_forgets_the_least_recently_updated),
        cmocka_unit_test(the_loss_stands_in_place_of_a_pending_update),
        cmocka_unit_test(a_memory_never_heard_of_goes_without_a_signal),
        cmocka_unit_test(the_most_memories_all_have_room_for_their_signals),
        cmocka_unit_test(a_lifetime_stands_still_in_a_pause_and_a_jump_of_the_tick_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
