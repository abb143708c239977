/* Random behaviors are explored. What a warning rules out is never reached, and every finding replays. */
#include "tools/explorer/explorer.h"

#include "analysis/analysis.h"
#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORK = 4000 };

typedef struct tally {
    unsigned states, entered, unreachable, findings;
} tally;

static bool is_called_unreachable(const diagnostics *warnings, const state *subject) {
    for (size_t i = 0; i < warnings->list.count; i++) {
        const diagnostic *warning = warnings->list.items[i];
        if (strcmp(warning->code, "unreachable") == 0 && warning->at.offset == subject->is.at.offset) {
            return true;
        }
    }
    return false;
}

static void explore_random_behavior(uint64_t seed, arena *memory, tally *seen) {
    char *source = seed % 2 ? random_behavior(seed) : random_full_behavior(seed);
    fixture *compiled = fixture_compile(source);
    const program *checked = fixture_program(compiled);
    const behavior *subject = checked->main->behaviors.items[0];
    diagnostics warnings = {.memory = memory};
    analyse_program(checked, &warnings);
    front_end_input input = {.path = checked->main->source->path};
    explore_options options = {.seed = seed, .work = WORK, .agents = seed % 4 == 0 ? 2 : 1};
    const explore_result *result = explore(subject, &input, &options, &(diagnostics){.memory = memory});
    assert_non_null(result);
    if (result->unconfirmed > 0) {
        fail_msg("seed %u: a finding does not replay in\n%s", (unsigned)seed, source);
    }
    for (size_t i = 1; i < subject->states.count; i++) {
        bool unreachable = is_called_unreachable(&warnings, subject->states.items[i]);
        if (unreachable && result->entered[i]) {
            fail_msg("seed %u: %s is reached in\n%s", (unsigned)seed, subject->states.items[i]->path, source);
        }
        seen->states++;
        seen->entered += result->entered[i];
        seen->unreachable += unreachable;
    }
    seen->findings += (unsigned)result->tests.count;
    fixture_free(compiled);
    free(source);
}

static void no_unreachable_state_is_reached_and_every_finding_replays(void **unused) {
    (void)unused;
    static jmp_buf escape;
    static tally seen;
    if (setjmp(escape) != 0) {
        abort();
    }
    uint64_t count = random_seed_count(12);
    for (uint64_t seed = 1; seed <= count; seed++) {
        arena memory = {.escape = &escape};
        explore_random_behavior(seed, &memory, &seen);
        arena_free(&memory);
    }
    (void)printf("%u behaviors with %u states: %u reached, none of the %u called unreachable; %u findings replayed\n",
                 (unsigned)count, seen.states, seen.entered, seen.unreachable, seen.findings);
    assert_true(seen.unreachable > 0 && seen.entered > seen.states / 3 && seen.findings > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_unreachable_state_is_reached_and_every_finding_replays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
