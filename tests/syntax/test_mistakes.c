/* Each mistake gets one message with its cause and its repair, and hides no other. */
#include "support/fixture.h"
#include "syntax/lex.h"
#include "syntax/parsing.h"

#include <string.h>

typedef struct mistake {
    const char *written, *says;
} mistake;

/* Each is put on line 3, between sound lines. */
static void expect_each(const mistake *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *source = arena_format(scratch(), "behavior b {\n  state s {\n    %s\n    run after_it()\n  }\n}\n",
                                          cases[i].written);
        const parsed *result = parse_text(source);
        expect_one_error(result, "syntax", 3, cases[i].says);
        const ast_body *body = &result->file->body.items[0]->body.items[0]->body;
        assert_string_equal(body->items[body->count - 1]->call->name.text, "after_it");
    }
}

static void numbers_and_durations_as_people_type_them(void **unused) {
    (void)unused;
    static const mistake cases[] = {
        {"weight 1,5", "write `1.5`"},
        {"cooldown 1,5s", "write `1.5s`"},
        {"when (a > 1,5)", "write `1.5`"},
        {"when a > 1,000", "leave the comma out"},
        {"run go(speed: -1,5)", "write `1.5`"},
        {"interrupt a > 1,5", "write `1.5`"},
        {"task t(a: float = 1,5)", "write `1.5`"},
        {"cooldown 2 s", "write `2s`"},
        {"cooldown 1.5 Seconds", "write `1.5s`"},
        {"do wait 250 ms", "write `250ms`"},
        {"cooldown 2sec", "write `2s`"},
        {"cooldown 2S", "write `2s`"},
        {"after 2min -> a", "write `120s`"},
        {"weight 1.5f", "write `1.5`"},
        {"weight .5", "write `0.5`"},
        {"cooldown 2.s", "write `2.0s`"},
        {"weight 0x10", "numbers are decimal"},
        {"state 2nd { }", "a name starts with a letter"},
    };
    expect_each(cases, sizeof cases / sizeof *cases);
}

static void lines_from_other_languages(void **unused) {
    (void)unused;
    static const mistake cases[] = {
        {"do { if a { } elif b { } }", "write `else if`"},
        {"do { loop { } }", "write `repeat { ... }`"},
        {"do { for (i = 0) { } }", "write `for NAME in LIST"},
        {"do { while a: b() }", "stand in braces"},
        {"do { goto b }", "cannot change state"},
        {"blackboard { var a: int = 1 }", "leave this word out"},
        {"blackboard { int a = 1 }", "`name: type`"},
        {"task t(float speed)", "`name: type`"},
        {"query q()", "a query has an answer"},
        {"const a: int = 1", "leave the type out"},
        {"import common", "in quotes"},
        {"on hit(amount) -> b", "its payload is `it`"},
        {"do wait for 2s", "leave `for` out"},
        {"on go - > b", "write `->`"},
    };
    expect_each(cases, sizeof cases / sizeof *cases);
}

static void operators_from_other_languages(void **unused) {
    (void)unused;
    static const mistake cases[] = {
        {"when a = 1", "write `==`"},       {"if a = 1 -> b", "write `==`"},
        {"when (a = 1)", "write `==`"},     {"do { if a = 1 { } }", "write `==`"},
        {"do { a == 1 }", "write `=`"},     {"run go(speed = 2)", "write `speed:`"},
        {"when a and b", "write `&&`"},     {"when a OR b", "write `||`"},
        {"when not a", "write `!`"},        {"when a & b", "write `&&`"},
        {"when a <> b", "write `!=`"},      {"when a === b", "write `==`"},
        {"on go => b", "write `->`"},       {"if a => b", "write `->`"},
        {"if a => 1 -> b", "write `>=`"},   {"on go \xE2\x86\x92 b", "write `->`"},
        {"do { a++ }", "write `key += 1`"}, {"do { a *= 2 }", "only `=`, `+=` and `-=`"},
        {"query q() -> bool", "write `:`"}, {"blackboard { a: int = 1, b: int = 2 }", "write `;`"},
        {"# note", "write `//`"},
    };
    expect_each(cases, sizeof cases / sizeof *cases);
}

static void characters_from_word_processors_and_other_keyboards(void **unused) {
    (void)unused;
    static const mistake cases[] = {
        {"do say(\xE2\x80\x9Chi\xE2\x80\x9D)", "use straight quotes: \"hi\""},
        {"do say(\xE2\x80\x9Ehi\xE2\x80\x9C)", "use straight quotes: \"hi\""},
        {"do say(\xC2\xABhi\xC2\xBB)", "use straight quotes: \"hi\""},
        {"do say(\"hi\xE2\x80\x9D)", "use straight quotes: \"hi\""},
        {"do say('hi')", "use straight quotes: \"hi\""},
        {"do { say(\"hi) }", "not closed on its line"},
        {"do say(\"a\\qb\")", "unknown escape `\\q`"},
        {"when\xC2\xA0x\xC2\xA0> 1", "no-break space"},
        {"when x\xE2\x80\x8B", "invisible character (U+200B)"},
        {"weight 2 \xE2\x80\x93 1", "write `-`"},
        {"run go(1\xEF\xBC\x8C 2)", "write `,`"},
        {"when sant\xC3\xA9 > 1 && sant\xC3\xA9 < 5", "is not ASCII"},
        {"when @$ x", "unexpected character `@`"},
        {"when \x1B", "control character U+001B"},
    };
    expect_each(cases, sizeof cases / sizeof *cases);
}

static void a_misfit_says_what_was_expected(void **unused) {
    (void)unused;
    static const mistake cases[] = {
        {"on go -> 42", "expected a state's name, `done`, `failed` or `choose`, found `42`"},
        {"when a < < 20", "expected an expression, found `<`"},
        {"when a b", "expected an operator or the end of the line, found `b`"},
        {"when", "expected an expression, found the end of the line"},
        {"when a <", "expected an expression, found the end of the line"},
        {"select often", "expected `first`, `random` or `best`"},
        {"on 1 -> a", "expected a signal"},
        {"signal s(a: 1)", "expected a type"},
        {"run go(1, 2", "add the missing `)`"},
        {"run go(1,", "expected an expression"},
        {"run go(1,)", "remove the last comma"},
        {"do patrol", "add `()`"},
        {"patrol()", "write `run` or `do`"},
        {"wait 1s", "stand in a block"},
        {"ammo -= 1", "stand in a block"},
        {"ammo: int = 6", "declared in `blackboard { }`"},
        {"do { when ready }", "move it out of the block"},
        {"after 1s { bark() }", "give it a target"},
        {"do { if a -> b }", "a block cannot change state"},
        {"do { a = {1, 2} }", "expected an expression, found `{`"},
        {"sate a { }", "did you mean `state`?"},
        {"When a", "did you mean `when`?"},
        {"select frist", "did you mean `first`?"},
        {"const c =\n      1", "on one line"},
        {"on go ->\n      a", "on one line"},
        {"on go\n      -> a", "on one line"},
        {"do { if a { } else if { b() } else { c() } }", "expected an expression"},
    };
    expect_each(cases, sizeof cases / sizeof *cases);
    expect_one_error(parse_text("behaviour b { }"), "syntax", 1, "did you mean `behavior`?");
    expect_one_error(parse_text("when a\n  && b\n  && c"), "syntax", 2, "put the operator at its end");
    expect_one_error(parse_text("state a {\n/* b }"), "syntax", 2, "never closed");
}

static void the_indentation_tells_which_brace_is_missing_or_too_many(void **unused) {
    (void)unused;
    expect_one_error(parse_text("behavior b {\n  state a {\n    on x {\n      y()\n  }\n}"), "syntax", 3,
                     "`on x`, line 3");
    expect_one_error(parse_text("behavior b {\n\tstate a { when x\n\tstate c { }\n}"), "syntax", 2, "before line 3");
    expect_one_error(parse_text("behavior b\n{\n  state a { }\n\ntask t()"), "syntax", 1, "`behavior b`, line 1");
    expect_one_error(parse_text("behavior b {\n  state a {\n    when x"), "syntax", 2, "at the end of the file");
    expect_one_error(parse_text("behavior b {\nstate a {\nwhen x\nstate c { }\n}"), "syntax", 1, "or a block in it");
    expect_one_error(parse_text("behavior b {\n  state a\n    when x\n  }\n}"), "syntax", 2, "add `{`");
    expect_one_error(parse_text("behavior b {\n  state a { }}\n  state c { }\n}"), "syntax", 2, "close no block");
    expect_one_error(parse_text("behavior b {\n  state a { }\n}\n}"), "syntax", 4, "close no block");
    expect_one_error(parse_text("behavior b {\n  state a when x }\n}"), "syntax", 2, "`{`");
}

static void mistakes_are_found_side_by_side_and_inside_a_broken_state(void **unused) {
    (void)unused;
    const parsed *result =
        parse_text("behavior b {\n  state a b {\n    when 1 2; when 3 4\n    on 5 { x = }\n  }\n  state c { }\n}");
    assert_int_equal(result->found.errors, 5);
    const ast_body *body = &result->file->body.items[0]->body;
    assert_true(body->damaged);
    assert_int_equal(body->count, 1);
    assert_string_equal(body->items[0]->name.text, "c");
}

static void what_a_broken_line_may_have_declared_is_lost(void **unused) {
    (void)unused;
    const ast_file *file = parse_text("task walk(a int)\nstate 1 { state inner { } }\nwhen other <")->file;
    assert_non_null(map_get(&file->lost_names, "walk"));
    assert_non_null(map_get(&file->lost_names, "inner"));
    assert_null(map_get(&file->lost_names, "other"));
    assert_false(file->lost_any_name);
    assert_true(parse_text("import common")->file->lost_any_name);
}

static token_list tokens_of(const char *source) {
    diagnostics found = {.memory = scratch()};
    return lex(&found, new_source_file(scratch(), "sample.npc", source, (uint32_t)strlen(source))).tokens;
}

static const char *with_token_replaced(const char *source, const token *old, const char *by, uint32_t length) {
    return arena_format(scratch(), "%.*s%.*s%s", (int)old->offset, source, (int)length, by,
                        source + old->offset + old->length);
}

static void leaving_out_any_one_token_gives_at_most_one_error(void **unused) {
    (void)unused;
    const char *sample = read_sample();
    token_list tokens = tokens_of(sample);
    for (size_t i = 0; i < tokens.count; i++) {
        if (tokens.items[i].kind == TK_NEWLINE) {
            continue;
        }
        const parsed *result = parse_text(with_token_replaced(sample, &tokens.items[i], " ", 1));
        if (result->found.errors > 1) {
            fail_msg("%s", result->printed);
        }
    }
}

static void scrambled_text_never_leaves_a_damaged_tree_without_an_error(void **unused) {
    (void)unused;
    const char *sample = read_sample();
    token_list tokens = tokens_of(sample);
    uint64_t seed = 1;
    for (int round = 0; round < 1000; round++) {
        text scrambled = {.memory = scratch()};
        uint32_t rarity = 1 + seeded_below(&seed, 60);
        for (size_t i = 0; i < tokens.count; i++) {
            const token *put =
                &tokens.items[seeded_below(&seed, rarity) ? i : seeded_below(&seed, (uint32_t)tokens.count)];
            text_append(&scrambled, sample + put->offset, put->length);
            text_add(&scrambled, seeded_below(&seed, 4) ? " " : "  ");
        }
        const parsed *result = parse_text(text_string(&scrambled));
        assert_true(result->found.errors > 0 || !result->file->body.damaged);
        assert_null(strstr(result->printed, "expected ,"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_and_durations_as_people_type_them),
        cmocka_unit_test(lines_from_other_languages),
        cmocka_unit_test(operators_from_other_languages),
        cmocka_unit_test(characters_from_word_processors_and_other_keyboards),
        cmocka_unit_test(a_misfit_says_what_was_expected),
        cmocka_unit_test(the_indentation_tells_which_brace_is_missing_or_too_many),
        cmocka_unit_test(mistakes_are_found_side_by_side_and_inside_a_broken_state),
        cmocka_unit_test(what_a_broken_line_may_have_declared_is_lost),
        cmocka_unit_test(leaving_out_any_one_token_gives_at_most_one_error),
        cmocka_unit_test(scrambled_text_never_leaves_a_damaged_tree_without_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, release_parses);
}
