/* Which words may name what. */
#include "syntax/parsing.h"
#include "syntax/tokens.h"

#include <string.h>

static bool is_among(const char *word, const char *words) {
    return strstr(words, arena_format(scratch(), " %s ", word)) != NULL;
}

static bool names_states(const char *word) {
    return !is_among(word, " choose done failed true false none it ");
}

static bool names_anything(const char *word) {
    return !is_among(word, " true false none it if else wait until for forever raise fail out done failed enter exit "
                           "perception priority ");
}

/* With the word in place of each `@`. */
static const char *filled(const char *pattern, const char *word) {
    text out = {.memory = scratch()};
    for (; *pattern; pattern++) {
        text_append(&out, *pattern == '@' ? word : pattern, *pattern == '@' ? strlen(word) : 1);
    }
    return text_string(&out);
}

static void every_keyword_is_found_and_has_a_place_in_the_grammar(void **unused) {
    (void)unused;
    const char *sample = read_sample();
    parse_sound_text(sample);
    for (const keyword *each = all_keywords(); each->spelling; each++) {
        assert_ptr_equal(keyword_spelled(each->spelling, strlen(each->spelling)), each);
        assert_non_null(strstr(sample, each->spelling));
    }
}

static void any_word_but_seven_names_a_state(void **unused) {
    (void)unused;
    for (const keyword *each = all_keywords(); each->spelling; each++) {
        if (!names_states(each->spelling)) {
            expect_one_error(parse_text(filled("state @ { }", each->spelling)), "syntax", 1, "is reserved");
            continue;
        }
        const ast_file *file = parse_sound_text(filled("state @ was @ after @ {\n"
                                                       "  if active(@) && active(@.@) -> @ priority 1\n"
                                                       "  on done -> @.@ { }\n"
                                                       "  on done ->@\n"
                                                       "  use t(@, then: @.@)\n"
                                                       "}\n"
                                                       "remove state @\n"
                                                       "test \"t\" for b { expect in @\n expect in @.@ }",
                                                       each->spelling));
        assert_string_equal(file->body.items[0]->name.text, each->spelling);
        assert_int_equal(file->body.items[2]->lines.items[0]->kind, AST_TEST_EXPECT_IN);
    }
    expect_one_error(parse_text("state choose { }"), "syntax", 1, "another name");
}

static void any_word_but_the_reserved_names_anything_else(void **unused) {
    (void)unused;
    for (const keyword *each = all_keywords(); each->spelling; each++) {
        if (!names_anything(each->spelling)) {
            expect_one_error(parse_text(filled("const @ = 1", each->spelling)), "syntax", 1, "is reserved");
            expect_one_error(parse_text(filled("blackboard { @: int? }", each->spelling)), "syntax", 1, "is reserved");
            continue;
        }
        parse_sound_text(
            filled("const @ = @.@\nenum @ { @, @\n@ }\nsignal @\nsense @(@: @)\nquery @(): @?\n"
                   "task @(@: @, out @: @) { @: @; local @: @[@] }\n"
                   "behavior @ extends @ {\n"
                   "  blackboard { @: @ = @; @ was @: @?; @ = @ }\n"
                   "  condition @ = @\n  when @\n  hold @\n  run @(@, @: @) as @\n  use @ as @\n"
                   "  on @, @.failed, perception.@ if @ -> a priority @\n  after @ if @ -> a\n"
                   "  interrupt @ if @, @\n  do @()\n"
                   "  do { @ = it.@; @ += 1; @(); raise @; wait @; wait for @; wait until @; if @ { } }\n"
                   "}\n"
                   "test \"t\" for @ { stub @ runs; stub @ = @; finish @ failed; send @; remember @(@: @)\n"
                   "  stub @ fails on tick @ with @ = @; step @; seed @ }",
                   each->spelling));
    }
}

static void a_test_line_may_start_with_a_key_named_as_a_keyword(void **unused) {
    (void)unused;
    for (const keyword *each = all_keywords(); each->spelling; each++) {
        if (!names_anything(each->spelling)) {
            continue;
        }
        const char *source = "test \"t\" for b { @ = 1; @ -= 1; @.@ = 1; expect @; expect @ - 1 > 0; expect @(1) }";
        const ast_test_lines *lines = &parse_sound_text(filled(source, each->spelling))->body.items[0]->lines;
        assert_int_equal(lines->count, 6);
        for (size_t i = 0; i < lines->count; i++) {
            assert_int_equal(lines->items[i]->kind, i < 3 ? AST_TEST_ASSIGN : AST_TEST_EXPECT);
        }
    }
}

static void a_reserved_name_is_one_mistake_however_often_it_is_used(void **unused) {
    (void)unused;
    expect_one_error(parse_text("signal exit\nstate a {\n on exit -> b\n do raise exit\n}"), "syntax", 1,
                     "is reserved");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_keyword_is_found_and_has_a_place_in_the_grammar),
        cmocka_unit_test(any_word_but_seven_names_a_state),
        cmocka_unit_test(any_word_but_the_reserved_names_anything_else),
        cmocka_unit_test(a_test_line_may_start_with_a_key_named_as_a_keyword),
        cmocka_unit_test(a_reserved_name_is_one_mistake_however_often_it_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, release_parses);
}
