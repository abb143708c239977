/* The parser's limits, at each and past it. */
#include "syntax/parsing.h"

#include <npc/tables.h>

#include <string.h>

static const char *nested(const char *lead, const char *open, const char *middle, const char *close, size_t depth) {
    return arena_format(scratch(), "%s%s%s%s", lead, repeated(open, depth), middle, repeated(close, depth));
}

static void a_file_has_at_most_its_size(void **unused) {
    (void)unused;
    const char *blank = repeated(" ", SOURCE_MAX_SIZE + 1);
    assert_int_equal(parse_bytes(blank, SOURCE_MAX_SIZE)->found.errors, 0);
    expect_one_error(parse_bytes(blank, SOURCE_MAX_SIZE + 1), "limit", 1, "8 MiB");
}

static void a_name_has_at_most_its_length(void **unused) {
    (void)unused;
    parse_sound_text(nested("signal ", "a", "", "", AST_MAX_NAME_LENGTH));
    expect_one_error(parse_text(nested("signal ", "a", "", "", AST_MAX_NAME_LENGTH + 1)), "limit", 1, "255");
}

static void blocks_nest_to_their_limit(void **unused) {
    (void)unused;
    parse_sound_text(nested("", "state s {", "", "}", AST_MAX_BLOCK_DEPTH));
    expect_one_error(parse_text(nested("", "state s {", "", "}", AST_MAX_BLOCK_DEPTH + 1)), "limit", 1, "256");
    expect_one_error(parse_text(nested("", "state s {", "", "}", 100000)), "limit", 1, "256");
    expect_one_error(parse_text(nested("do ", "if a { } else {", "", "}", 100000)), "limit", 1, "256");
}

static void each_else_if_counts_as_a_block(void **unused) {
    (void)unused;
    parse_sound_text(nested("do if a { }", " else if a { }", " else { }", "", AST_MAX_BLOCK_DEPTH - 1));
    expect_one_error(parse_text(nested("do if a { }", " else if a { }", "", "", AST_MAX_BLOCK_DEPTH)), "limit", 1,
                     "256");
    expect_one_error(parse_text(nested("do if a { }", " else if a { }", "", "", 100000)), "limit", 1, "256");
}

static const char *const shapes[][2] = {
    {"(", ")"}, {"!", ""}, {"1+", ""}, {"(1+", ")"}, {"f(a:1,b:", ")"}, {"a?b:", ""}, {"", ".x"},
};

static void the_deepest_expression_parses_in_the_deepest_block(void **unused) {
    (void)unused;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        const char *line = nested("x=", shapes[i][0], "a", shapes[i][1], NPC_MAX_EXPRESSION_DEPTH);
        parse_sound_text(nested("do ", "if a { } else {", line, "}", AST_MAX_BLOCK_DEPTH));
    }
}

static void a_deeper_expression_is_left_out_with_its_line(void **unused) {
    (void)unused;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        const char *line = nested("const c = ", shapes[i][0], "a", shapes[i][1], 50000);
        const parsed *result = parse_text(arena_format(scratch(), "%s\nsignal s", line));
        expect_one_error(result, "limit", 1, "nested too deeply");
        assert_int_equal(result->file->body.count, 1);
        assert_non_null(map_get(&result->file->lost_names, "c"));
    }
}

static void a_flood_of_mistakes_gets_a_bounded_report(void **unused) {
    (void)unused;
    static const char *const floods[] = {"1\n", "} ", "@ a ", "& ", "{", "(", "when 1 2;", "state s { 1\n", "'\n"};
    for (size_t i = 0; i < sizeof floods / sizeof *floods; i++) {
        const parsed *result = parse_text(repeated(floods[i], 50000));
        assert_true(result->found.errors > 0 && result->found.list.count <= MAX_DIAGNOSTICS);
        assert_true(strlen(result->printed) < (size_t)MAX_DIAGNOSTICS * 1000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_has_at_most_its_size),
        cmocka_unit_test(a_name_has_at_most_its_length),
        cmocka_unit_test(blocks_nest_to_their_limit),
        cmocka_unit_test(each_else_if_counts_as_a_block),
        cmocka_unit_test(the_deepest_expression_parses_in_the_deepest_block),
        cmocka_unit_test(a_deeper_expression_is_left_out_with_its_line),
        cmocka_unit_test(a_flood_of_mistakes_gets_a_bounded_report),
    };
    return cmocka_run_group_tests(tests, NULL, release_parses);
}
