/* Random behaviors are played, and nothing may happen that a warning ruled out. */
#include "support/random_play.h"

#include "analysis/analysis.h"
#include "properties/warned.h"
#include "support/random_behavior.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEPS = 120, AGENTS = 6 };

typedef enum kind { UNREACHABLE, IMPOSSIBLE, SHADOWED, UNDONE, LIVELOCK, TOO_LATE, KIND_COUNT } kind;

static const char *const codes[KIND_COUNT] = {"unreachable", "impossible", "shadowed",
                                              "undone",      "livelock",   "assigned-too-late"};

typedef struct tally {
    unsigned warnings[KIND_COUNT];
    unsigned undoings;
} tally;

diagnostics warnings_of(const fixture *compiled, arena *memory) {
    diagnostics found = {.memory = memory};
    analyse_program(fixture_program(compiled), &found);
    return found;
}

static kind kind_of(const diagnostic *warning) {
    kind which = UNREACHABLE;
    while (which < KIND_COUNT && strcmp(codes[which], warning->code) != 0) {
        which++;
    }
    return which;
}

static const char *find_mark(const char *log, unsigned entity, long line) {
    char call[48];
    (void)snprintf(call, sizeof call, "%u mark %ld\n", entity, line);
    return strstr(log, call);
}

static const state *target_on_line(const behavior *subject, uint32_t line) {
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *owner = subject->states.items[i];
        for (size_t j = 0; j < owner->transitions.count; j++) {
            if (span_line(owner->transitions.items[j]->at) == line) {
                return owner->transitions.items[j]->target;
            }
        }
    }
    return NULL;
}

/* Whether the target is left in the think that took the transition. */
static bool is_taken_back(const char *taken, unsigned entity, const behavior *subject, uint32_t line) {
    return find_mark(taken, entity, -(long)span_line(target_on_line(subject, line)->is.at)) != NULL;
}

static bool is_borne_out(const diagnostic *warning, const behavior *subject, const char *log, bool budget_spent,
                         tally *seen) {
    kind which = kind_of(warning);
    uint32_t line = span_line(warning->at);
    for (unsigned entity = 1; entity <= AGENTS && which <= UNDONE; entity++) {
        const char *passed = find_mark(log, entity, (long)line);
        if (passed && which != UNDONE) {
            return false;
        }
        if (passed && !budget_spent) {
            seen->undoings++;
            if (!is_taken_back(passed, entity, subject, line)) {
                return false;
            }
        }
    }
    return true;
}

static void play_against_warnings(uint64_t seed, tally *seen) {
    char *source = random_behavior(seed);
    fixture *compiled = fixture_compile(source);
    arena memory = {0};
    diagnostics found = warnings_of(compiled, &memory);
    const behavior *subject = fixture_program(compiled)->main->behaviors.items[0];
    npc_world *world = NULL;
    assert_int_equal(npc_world_create(&(npc_world_desc){.max_agents = AGENTS, .transition_budget = 4}, &world), NPC_OK);
    random_play *play =
        random_play_start(world, fixture_behavior(compiled, NULL), (random_play_desc){.seed = seed, .agents = AGENTS});
    for (int step = 0; step < STEPS; step++) {
        random_play_clear_log(play);
        bool budget_spent = random_play_step(play).moves_left_over > 0;
        for (size_t i = 0; i < found.list.count; i++) {
            const diagnostic *warning = found.list.items[i];
            if (!is_borne_out(warning, subject, random_play_log(play), budget_spent, seen)) {
                (void)fprintf(stderr, "%s\n%s\n", source, random_play_log(play));
                fail_msg("seed %llu, line %u: %s", (unsigned long long)seed, (unsigned)span_line(warning->at),
                         warning->message);
            }
        }
    }
    for (size_t i = 0; i < found.list.count; i++) {
        kind which = kind_of(found.list.items[i]);
        if (which < KIND_COUNT) {
            seen->warnings[which]++;
        }
    }
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    arena_free(&memory);
    fixture_free(compiled);
    free(source);
}

static void nothing_happens_that_a_warning_ruled_out(void **unused) {
    (void)unused;
    tally seen = {0};
    for (uint64_t seed = 1; seed <= random_seed_count(300); seed++) {
        play_against_warnings(seed, &seen);
    }
    for (kind which = UNREACHABLE; which < KIND_COUNT; which++) {
        print_message("%s: %u\n", codes[which], seen.warnings[which]);
        assert_true(which == LIVELOCK || seen.warnings[which] >= 50); /* livelocks.c sees those */
    }
    assert_true(seen.undoings >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_happens_that_a_warning_ruled_out),
        cmocka_unit_test(each_reported_livelock_happens_and_few_are_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
