/* Generated C, the interpreter, a trace and sleeping all give the same calls in the same order, and the same world. */
#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/random_play.h"
#include "support/unit.h"

#include <npc/checkpoint.h>
#include <npc/tables.h>
#include <npc/trace.h>

#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 80, AGENTS = 5 };

/* From write_subjects.c; NULL ends it. */
extern const npc_behavior *const linked_subjects[];

typedef enum way { AS_BUILT, INTERPRETED, TRACED, NO_SHORTCUTS } way;

typedef struct side {
    npc_world *world;
    random_play *play;
    npc_step_report sum;
} side;

static void open_side(side *one, const npc_behavior *tables, random_play_desc play, way how) {
    npc_world_desc desc = {.max_agents = AGENTS,
                           .max_memories = play.seed % 5 ? 0 : 2,
                           .transition_budget = play.seed % 3 ? 8 : 2,
                           .check_promises = play.seed % 7 == 0,
                           .interpret = how == INTERPRETED,
                           .no_shortcuts = how == NO_SHORTCUTS};
    assert_int_equal(npc_world_create(&desc, &one->world), NPC_OK);
    one->play = random_play_start(one->world, tables, play);
    if (how == TRACED) {
        assert_int_equal(npc_trace_start(one->world, &(npc_trace_desc){.capacity = NPC_TRACE_MIN_CAPACITY}), NPC_OK);
    }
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
    one->sum.broken_promises += report.broken_promises;
    one->sum.budget_spent |= report.budget_spent;
}

/* The play itself fails the test at a stop or a tick without a start. */
static void close_side(side *one) {
    random_play_end(one->play);
    assert_int_equal(random_play_unstopped(one->play), 0);
    assert_int_equal(npc_world_destroy(one->world), NPC_OK);
}

static bool agree(const side *a, const side *b, way how) {
    return strcmp(random_play_log(a->play), random_play_log(b->play)) == 0 && a->sum.moves == b->sum.moves &&
           a->sum.moves_left_over == b->sum.moves_left_over && a->sum.rollbacks == b->sum.rollbacks &&
           a->sum.faults == b->sum.faults && a->sum.broken_promises == b->sum.broken_promises &&
           (how == NO_SHORTCUTS || a->sum.thinks == b->sum.thinks) &&
           npc_world_hash(a->world) == npc_world_hash(b->world);
}

/* Agents that never sleep would use up a budget in other turns. */
static void compare(const npc_behavior *tables, const char *source, uint64_t seed, way how, side *built, side *other) {
    random_play_desc play = {seed,
                             AGENTS,
                             .meddling = seed % 2 == 0,
                             .intervals = seed % 4 == 3,
                             .unruly = seed % 4 == 2,
                             .logs_queries = how != NO_SHORTCUTS,
                             .max_thinks = how != NO_SHORTCUTS && seed % 3 == 1 ? 3 : 0};
    open_side(built, tables, play, AS_BUILT);
    open_side(other, tables, play, how);
    for (int step = 1; step <= STEPS; step++) {
        step_side(built);
        step_side(other);
        if (!agree(built, other, how)) {
            (void)fprintf(stderr, "%s\nas built:\n%s\nthe other way:\n%s\n", source, random_play_log(built->play),
                          random_play_log(other->play));
            fail_msg("%s with seed %llu differs in step %d", npc_behavior_name(tables), (unsigned long long)seed, step);
        }
    }
    close_side(built);
    close_side(other);
}

/* The comparisons mean something only if agents did all this. */
static void assert_eventful(const side *one) {
    assert_true(one->sum.moves > 1000 && one->sum.rollbacks > 100 && one->sum.moves_left_over > 100);
    assert_true(one->sum.faults > 100);
}

static void compare_linked(way how) {
    side built = {0};
    side other = {0};
    for (size_t i = 0; linked_subjects[i]; i++) {
        assert_non_null(linked_subjects[i]->natives);
        for (uint64_t seed = 1; seed <= random_seed_count(12); seed++) {
            compare(linked_subjects[i], "see subjects.npc in the build tree", seed, how, &built, &other);
        }
    }
    assert_eventful(&built);
    assert_true(built.sum.budget_spent);
}

static void generated_c_does_what_the_interpreter_does(void **unused) {
    (void)unused;
    compare_linked(INTERPRETED);
}

static void a_trace_changes_nothing(void **unused) {
    (void)unused;
    compare_linked(TRACED);
}

static void sleeping_changes_nothing(void **unused) {
    side built = {0};
    side other = {0};
    (void)unused;
    for (uint64_t seed = 1; seed <= random_seed_count(150); seed++) {
        char *source = seed % 5 < 2 ? random_behavior(seed) : random_full_behavior(seed);
        fixture *compiled = fixture_compile(source);
        compare(fixture_behavior(compiled, NULL), source, seed, NO_SHORTCUTS, &built, &other);
        fixture_free(compiled);
        free(source);
    }
    assert_eventful(&built);
    assert_true(built.sum.thinks < other.sum.thinks - other.sum.thinks / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_c_does_what_the_interpreter_does),
        cmocka_unit_test(a_trace_changes_nothing),
        cmocka_unit_test(sleeping_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
