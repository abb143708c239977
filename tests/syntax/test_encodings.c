/* From bytes to text. */
#include "syntax/parsing.h"

#include <string.h>

static void a_byte_order_mark_and_every_line_end_change_nothing(void **unused) {
    (void)unused;
    assert_string_equal(parse_text("\xEF\xBB\xBFmanual\r\nmanual\rmanual\n\r\n")->source->text,
                        "manual\nmanual\nmanual\n\n");
    assert_int_equal(parse_sound_text("// a\rmanual\r\xEF\xBB\xBFmanual\f\x1A")->body.count, 2);
}

static const parsed *parse_widened(const char *mark, size_t mark_size, size_t width, size_t place) {
    const char *source = "task patrol()\n";
    size_t size = mark_size + strlen(source) * width;
    char *bytes = arena_alloc(scratch(), size, 1);
    memcpy(bytes, mark, mark_size);
    for (size_t i = 0; source[i]; i++) {
        bytes[mark_size + i * width + place] = source[i];
    }
    return parse_bytes(bytes, size);
}

static void wide_encodings_are_named_with_or_without_their_mark(void **unused) {
    (void)unused;
    expect_one_error(parse_widened("\xFF\xFE", 2, 2, 0), "encoding", 1, "UTF-16");
    expect_one_error(parse_widened("\xFE\xFF", 2, 2, 1), "encoding", 1, "UTF-16");
    expect_one_error(parse_widened("", 0, 2, 0), "encoding", 1, "UTF-16");
    expect_one_error(parse_widened("", 0, 2, 1), "encoding", 1, "UTF-16");
    expect_one_error(parse_widened("\xFF\xFE\0\0", 4, 4, 0), "encoding", 1, "UTF-32");
    expect_one_error(parse_widened("", 0, 4, 3), "encoding", 1, "UTF-32");
}

static void other_encodings_are_named_at_their_first_byte(void **unused) {
    (void)unused;
    expect_one_error(parse_text("\n// \xE9t\xE9\n// \x93x\x94"), "encoding", 2, "Latin-1");
    expect_one_error(parse_text("// \xF1\xF2\xF0\xE0\xE6"), "encoding", 1, "Windows-1251");
    expect_one_error(parse_bytes("manual\n\0manual", 14), "encoding", 2, "binary");
}

static void only_well_formed_utf8_is_text(void **unused) {
    (void)unused;
    static const char *const bad[] = {"\x80",     "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                      "\xE5\xA4", "\xFF"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        expect_one_error(parse_text(arena_format(scratch(), "// %s", bad[i])), "encoding", 1, "save it as UTF-8");
    }
    parse_sound_text("// \xC2\x80 \xE0\xA0\x80 \xEF\xBF\xBD \xF0\x9F\x98\x80 \xF4\x8F\xBF\xBF");
}

static void columns_count_characters(void **unused) {
    (void)unused;
    expect_one_error(parse_text("\t/* \xC3\xA9\xE5\xA4\x9C */ 1"), "syntax", 1, "case.npc:1:11:");
    const char *far = arena_format(scratch(), "\n/*%s*/1", repeated("\xE5\xA4\x9C", 3000));
    expect_one_error(parse_text(far), "syntax", 2, "case.npc:2:3005:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_and_every_line_end_change_nothing),
        cmocka_unit_test(wide_encodings_are_named_with_or_without_their_mark),
        cmocka_unit_test(other_encodings_are_named_at_their_first_byte),
        cmocka_unit_test(only_well_formed_utf8_is_text),
        cmocka_unit_test(columns_count_characters),
    };
    return cmocka_run_group_tests(tests, NULL, release_parses);
}
