/* Collecting and printing errors and warnings. */
#include "syntax/parsing.h"

#include <string.h>

static span place_of(const parsed *in, const char *word) {
    span at = {in->source, (uint32_t)(strstr(in->source->text, word) - in->source->text), (uint32_t)strlen(word), NULL};
    return at;
}

static const char *printed(const parsed *result, diagnostic_style style) {
    text out = {.memory = scratch()};
    diagnostics_print(&result->found, style, &out);
    return text_string(&out);
}

static void a_report_has_its_line_caret_fix_notes_and_origin(void **unused) {
    (void)unused;
    parsed *in = parse_text("use hide\n\twhen \"\xE5\xA4\x9C\" == helth\n");
    origin used = {.name = "hide", .at = place_of(in, "hide")};
    span at = place_of(in, "helth");
    at.via = &used;
    diagnostic *error = report_error(&in->found, at, "unknown-name", "no key `%s`", "helth");
    report_fix(&in->found, error, "write `health`");
    report_note(&in->found, error, place_of(in, "use"), "see this");
    assert_string_equal(printed(in, (diagnostic_style){0}), "case.npc:2:14: error: no key `helth` [unknown-name]\n"
                                                            "\twhen \"\xE5\xA4\x9C\" == helth\n"
                                                            "\t             ^~~~~\n"
                                                            "  fix: write `health`\n"
                                                            "case.npc:1:1: note: see this\n"
                                                            "use hide\n"
                                                            "^~~\n"
                                                            "case.npc:1:5: note: in the template `hide`, used here\n"
                                                            "use hide\n"
                                                            "    ^~~~\n");
}

static void the_style_sets_the_format_the_colour_and_the_severity(void **unused) {
    (void)unused;
    parsed *in = parse_text("manual");
    report_warning(&in->found, place_of(in, "manual"), "unused", "idle");
    assert_non_null(strstr(printed(in, (diagnostic_style){.msvc = true}), "case.npc(1,1): warning: idle [unused]"));
    assert_non_null(strstr(printed(in, (diagnostic_style){.warnings_are_errors = true}), "1:1: error: idle [unused]"));
    assert_non_null(strchr(printed(in, (diagnostic_style){.colour = true}), '\x1B'));
}

static void reports_come_in_the_order_of_their_lines_and_once_each(void **unused) {
    (void)unused;
    parsed *in = parse_text("when first\nwhen second");
    report_error(&in->found, place_of(in, "second"), "cycle", "later");
    report_error(&in->found, place_of(in, "first"), "cycle", "earlier");
    report_error(&in->found, place_of(in, "first"), "cycle", "again");
    const char *all = printed(in, (diagnostic_style){0});
    assert_int_equal(in->found.errors, 2);
    assert_true(strstr(all, "earlier") < strstr(all, "later"));
}

static void allow_silences_only_those_warnings_on_its_line(void **unused) {
    (void)unused;
    parsed *in = parse_text("when one // npc: allow(unused, shadowed)\nwhen two == \"// npc: allow(unused)\"");
    report_warning(&in->found, place_of(in, "one"), "unused", "silenced");
    report_warning(&in->found, place_of(in, "one"), "shadowed", "silenced");
    assert_int_equal(in->found.warnings, 0);
    report_warning(&in->found, place_of(in, "one"), "undone", "another code");
    report_warning(&in->found, place_of(in, "two"), "unused", "a string is no comment");
    report_error(&in->found, place_of(in, "one"), "unused", "an error");
    assert_int_equal(in->found.list.count, 3);
}

static void a_files_control_characters_do_not_reach_the_terminal(void **unused) {
    (void)unused;
    assert_null(strchr(parse_text("1 // \x1B[2J")->printed, '\x1B'));
    assert_null(strchr(parse_text("\"\x1B[2J\"")->printed, '\x1B'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_report_has_its_line_caret_fix_notes_and_origin),
        cmocka_unit_test(the_style_sets_the_format_the_colour_and_the_severity),
        cmocka_unit_test(reports_come_in_the_order_of_their_lines_and_once_each),
        cmocka_unit_test(allow_silences_only_those_warnings_on_its_line),
        cmocka_unit_test(a_files_control_characters_do_not_reach_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, release_parses);
}
