/* Within its limits the analysis finds what there is; past them it is silent. */
#include "analysis/analysis.h"
#include "support/fixture.h"
#include "support/unit.h"

static size_t count_warnings(text *source, const char *code) {
    text_add(source, "}\n");
    fixture *compiled = fixture_compile(text_string(source));
    diagnostics found = {.memory = source->memory};
    analyse_program(fixture_program(compiled), &found);
    size_t count = 0;
    for (size_t i = 0; i < found.list.count; i++) {
        count += strcmp(found.list.items[i]->code, code) == 0;
    }
    fixture_free(compiled);
    arena_free(source->memory);
    return count;
}

static text open_behavior(arena *memory) {
    text source = {.memory = memory};
    text_add(&source, "signal go\nbehavior large {\nblackboard { n: int = 0 }\n");
    return source;
}

static size_t livelocks_in_ring(int length) {
    arena memory = {0};
    text source = open_behavior(&memory);
    for (int i = 0; i < length; i++) {
        text_format(&source, "state s%d { if n > %d -> s%d }\n", i, i, (i + 1) % length);
    }
    return count_warnings(&source, "livelock");
}

static void a_livelock_has_at_most_64_transitions(void **unused) {
    (void)unused;
    assert_int_equal(livelocks_in_ring(64), 1);
    assert_int_equal(livelocks_in_ring(65), 0);
}

/* Only all of them together leave nothing for the last. */
static size_t unreachable_after(int siblings) {
    arena memory = {0};
    text source = open_behavior(&memory);
    for (int i = 0; i < siblings; i++) {
        text_format(&source, "state s%d { when n == %d }\n", i, i);
    }
    text_format(&source, "state last { when n >= 0 && n < %d }\n", siblings);
    return count_warnings(&source, "unreachable");
}

static void at_most_128_siblings_are_weighed_together(void **unused) {
    (void)unused;
    assert_int_equal(unreachable_after(127), 1);
    assert_int_equal(unreachable_after(128), 0);
}

static size_t shadowed_after(int transitions) {
    arena memory = {0};
    text source = open_behavior(&memory);
    text_add(&source, "state a {\n");
    for (int i = 0; i < transitions; i++) {
        text_format(&source, "on go if n == %d -> b\n", i);
    }
    text_format(&source, "on go if n == %d -> a\n}\nstate b { }\n", transitions - 1);
    return count_warnings(&source, "shadowed");
}

static void at_most_128_transitions_are_weighed_against_one(void **unused) {
    (void)unused;
    assert_int_equal(shadowed_after(128), 1);
    assert_int_equal(shadowed_after(129), 0);
}

/* That one more key than there are values cannot all differ takes a search that grows very fast. */
static void write_pigeons(text *source, int values) {
    text_add(source, "on go if true");
    for (int i = 0; i <= values; i++) {
        text_format(source, " && (false");
        for (int value = 0; value < values; value++) {
            text_format(source, " || k%d == %d", i, value);
        }
        text_add(source, ")");
        for (int j = 0; j < i; j++) {
            text_format(source, " && k%d != k%d", i, j);
        }
    }
    text_add(source, " { }\n");
}

static text open_with_pigeons(arena *memory, int values, int copies) {
    text source = {.memory = memory};
    text_add(&source, "signal go\nbehavior hard {\nblackboard {\n");
    for (int i = 0; i <= values; i++) {
        text_format(&source, "k%d: int = 0\n", i);
    }
    text_add(&source, "}\n");
    for (int i = 0; i < copies; i++) {
        write_pigeons(&source, values);
    }
    text_add(&source, "state a { on go if k0 < 0 && k0 > 0 { } }\nstate lost { }\n");
    return source;
}

static void a_hard_proof_is_given_up_and_the_next_is_tried(void **unused) {
    (void)unused;
    arena memory = {0};
    text source = open_with_pigeons(&memory, 3, 1);
    assert_int_equal(count_warnings(&source, "impossible"), 2);
    source = open_with_pigeons(&memory, 9, 1);
    assert_int_equal(count_warnings(&source, "impossible"), 1);
}

static void one_kind_of_warning_runs_out_of_work_alone(void **unused) {
    (void)unused;
    arena memory = {0};
    text source = open_with_pigeons(&memory, 9, 110);
    assert_int_equal(count_warnings(&source, "impossible"), 0);
    source = open_with_pigeons(&memory, 9, 110);
    assert_int_equal(count_warnings(&source, "unreachable"), 1);
}

static void the_last_of_10000_states_is_still_looked_at(void **unused) {
    (void)unused;
    arena memory = {0};
    text source = open_behavior(&memory);
    for (int i = 0; i < 9998; i++) {
        text_format(&source, "state s%d { when n == %d; on go -> s%d }\n", i, i, (i + 1) % 9998);
    }
    text_add(&source, "state otherwise { }\nstate lost { }\n");
    assert_int_equal(count_warnings(&source, "unreachable"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_livelock_has_at_most_64_transitions),
        cmocka_unit_test(at_most_128_siblings_are_weighed_together),
        cmocka_unit_test(at_most_128_transitions_are_weighed_against_one),
        cmocka_unit_test(a_hard_proof_is_given_up_and_the_next_is_tried),
        cmocka_unit_test(one_kind_of_warning_runs_out_of_work_alone),
        cmocka_unit_test(the_last_of_10000_states_is_still_looked_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
