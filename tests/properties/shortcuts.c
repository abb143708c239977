/* Sleeping and change tracking are invisible, and each start gets its stop, whatever the behavior. */
#include "support/random_play.h"

#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 80 };

typedef struct side {
    npc_world *world;
    random_play *play;
    npc_step_report sum;
} side;

static void open_side(side *one, const npc_behavior *tables, uint64_t seed, bool no_shortcuts) {
    npc_world_desc desc = {.max_agents = 4, .transition_budget = seed % 3 ? 8 : 2, .no_shortcuts = no_shortcuts};
    assert_int_equal(npc_world_create(&desc, &one->world), NPC_OK);
    one->play = random_play_start(one->world, tables, (random_play_desc){seed, 4, .meddling = seed % 2 == 0});
}

static void step_side(side *one) {
    random_play_clear_log(one->play);
    npc_step_report report = random_play_step(one->play);
    random_play_log_agents(one->play);
    one->sum.thinks += report.thinks;
    one->sum.moves += report.moves;
    one->sum.moves_left_over += report.moves_left_over;
    one->sum.rollbacks += report.rollbacks;
    one->sum.faults += report.faults;
}

static bool agree(const side *a, const side *b) {
    return strcmp(random_play_log(a->play), random_play_log(b->play)) == 0 && a->sum.moves == b->sum.moves &&
           a->sum.moves_left_over == b->sum.moves_left_over && a->sum.rollbacks == b->sum.rollbacks &&
           a->sum.faults == b->sum.faults;
}

static void compare_plays(uint64_t seed, side *on, side *off) {
    char *source = random_behavior(seed);
    fixture *compiled = fixture_compile(source);
    const npc_behavior *tables = fixture_behavior(compiled, NULL);
    open_side(on, tables, seed, false);
    open_side(off, tables, seed, true);
    for (int step = 1; step <= STEPS; step++) {
        step_side(on);
        step_side(off);
        if (!agree(on, off)) {
            (void)fprintf(stderr, "%s\nwith shortcuts:\n%s\nwithout:\n%s\n", source, random_play_log(on->play),
                          random_play_log(off->play));
            fail_msg("seed %llu differs in step %d", (unsigned long long)seed, step);
        }
    }
    assert_int_equal(npc_world_destroy(on->world), NPC_OK);
    assert_int_equal(npc_world_destroy(off->world), NPC_OK);
    fixture_free(compiled);
    free(source);
}

static void shortcuts_change_no_call_and_no_key(void **unused) {
    (void)unused;
    side on = {0};
    side off = {0};
    for (uint64_t seed = 1; seed <= random_seed_count(250); seed++) {
        compare_plays(seed, &on, &off);
    }
    /* The comparison means something only if agents did sleep, move and roll back. */
    assert_true(on.sum.thinks < off.sum.thinks - off.sum.thinks / 10);
    assert_true(on.sum.moves > 1000 && on.sum.rollbacks > 100 && on.sum.moves_left_over > 100);
}

/* The play fails the test at a stop or a tick without a start. */
static void every_start_that_did_not_fail_gets_one_stop(void **unused) {
    (void)unused;
    uint32_t open_at_the_end = 0;
    for (uint64_t seed = 1; seed <= random_seed_count(200); seed++) {
        char *source = random_behavior(~seed);
        fixture *compiled = fixture_compile(source);
        side one = {0};
        open_side(&one, fixture_behavior(compiled, NULL), seed, false);
        for (int step = 0; step < STEPS; step++) {
            random_play_step(one.play);
        }
        open_at_the_end += random_play_unstopped(one.play);
        random_play_end(one.play);
        assert_int_equal(random_play_unstopped(one.play), 0);
        assert_int_equal(npc_world_destroy(one.world), NPC_OK);
        fixture_free(compiled);
        free(source);
    }
    assert_true(open_at_the_end > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortcuts_change_no_call_and_no_key),
        cmocka_unit_test(every_start_that_did_not_fail_gets_one_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
