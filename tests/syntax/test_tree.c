/* What the parser makes of sound text. */
#include "syntax/parsing.h"

static const ast_item *first_item(const char *source) {
    return parse_sound_text(source)->body.items[0];
}

static const ast_expr *value_of(const char *expression) {
    return first_item(arena_format(scratch(), "const c = %s", expression))->value;
}

static const char *spelled(span at) {
    return arena_copy(scratch(), at.file->text + at.offset, at.length);
}

static const char *bracketed(const ast_expr *e) {
    static const char *const signs[] = {"!",  "-", "*",  "/",  "%",  "+",  "-", "<",
                                        "<=", ">", ">=", "==", "!=", "&&", "||"};
    const ast_expr *const *parts = e->operands;
    switch (e->kind) {
    case AST_EXPR_UNARY:
        return arena_format(scratch(), "[%s%s]", signs[e->op], bracketed(parts[0]));
    case AST_EXPR_BINARY:
        return arena_format(scratch(), "[%s%s%s]", bracketed(parts[0]), signs[e->op], bracketed(parts[1]));
    case AST_EXPR_CHOICE:
        return arena_format(scratch(), "[%s?%s:%s]", bracketed(parts[0]), bracketed(parts[1]), bracketed(parts[2]));
    default:
        return spelled(e->at);
    }
}

static void operators_bind_as_in_c(void **unused) {
    (void)unused;
    assert_string_equal(bracketed(value_of("a || b && c == d < e + f * -g.x")), "[a||[b&&[c==[d<[e+[f*[-g.x]]]]]]]");
    assert_string_equal(bracketed(value_of("!a % b - c >= d != e && f || g")), "[[[[[[[!a]%b]-c]>=d]!=e]&&f]||g]");
    assert_string_equal(bracketed(value_of("a - b - c / d / e")), "[[a-b]-[[c/d]/e]]");
    assert_string_equal(bracketed(value_of("a || b ? c : d ? e : f")), "[[a||b]?c:[d?e:f]]");
    assert_string_equal(bracketed(value_of("(a + b) * c<=-1")), "[[[a+b]*c]<=[-1]]");
}

static void durations_are_exact_nanoseconds(void **unused) {
    (void)unused;
    assert_int_equal(value_of("0.1s")->integer, 100000000);
    assert_int_equal(value_of("250ms")->integer, 250000000);
    assert_int_equal(value_of("1.5e3ms")->integer, 1500000000);
    assert_int_equal(value_of("0.0000000015s")->integer, 2);
    assert_int_equal(value_of("1e-999999999999s")->integer, 0);
    assert_int_equal(value_of("0e999999999999s")->integer, 0);
    assert_false(value_of("9223372036.854775807s")->too_large);
    assert_true(value_of("9223372036.854775808s")->too_large);
    assert_true(value_of("1e999999999999s")->too_large);
}

static void numbers_that_do_not_fit_are_marked(void **unused) {
    (void)unused;
    assert_true(value_of("18446744073709551615")->integer == UINT64_MAX);
    assert_false(value_of("18446744073709551615")->too_large);
    assert_true(value_of("18446744073709551616")->too_large);
    assert_int_equal(value_of("010")->integer, 10);
    assert_true(value_of("0.1")->real == 0.1F);
    assert_true(value_of("2e3")->real == 2000);
    assert_false(value_of("3.4e38")->too_large);
    assert_true(value_of("3.5e38")->too_large);
}

static void strings_have_escapes_and_paths_have_none(void **unused) {
    (void)unused;
    assert_string_equal(value_of("\"a\\\"\\\\\\n\\t // \xE2\x80\x9C\"")->name.text, "a\"\\\n\t // \xE2\x80\x9C");
    assert_string_equal(first_item("import \"..\\new\\\\tasks.npc\"")->name.text, "../new/tasks.npc");
}

static void a_line_goes_on_in_parentheses_and_after_a_comma_or_an_operator(void **unused) {
    (void)unused;
    assert_string_equal(bracketed(value_of("a && // why\n\n !\n b ?\n c :\n d")), "[[a&&[!b]]?c:d]");
    assert_int_equal(value_of("f(\na\n,\nb:\nc\n)")->call->arguments.count, 2);
    assert_int_equal(first_item("on a,\n b -> c")->triggers.count, 2);
    assert_int_equal(first_item("blackboard { a: int?\n b: int? }")->fields.count, 2);
    assert_int_equal(parse_sound_text("manual /* a\nb */ manual")->body.count, 2);
}

static void a_brace_and_else_may_stand_on_the_next_line(void **unused) {
    (void)unused;
    const ast_item *item = first_item("do\n{\nif a\n{\nb()\n}\n\nelse\n{\nc()\n}\n}");
    assert_int_equal(item->block.count, 1);
    assert_int_equal(item->block.items[0]->otherwise.count, 1);
}

static void enum_members_end_at_commas_or_line_ends(void **unused) {
    (void)unused;
    assert_int_equal(first_item("enum E { a, b,\n c\n d, }")->fields.count, 4);
}

static void a_doc_comment_belongs_to_what_follows_it_or_to_its_own_line(void **unused) {
    (void)unused;
    const ast_item *item =
        first_item("//// ruler\n/// One.\n///\n///Two.\ntask t(\n/// In.\na: int,\n/// Out.\nout b: int) {\n"
                   "local c: int /// Beside.\nd: int }");
    assert_string_equal(item->doc, "One.\n\nTwo.");
    assert_string_equal(item->parameters.items[0]->doc, "In.");
    assert_string_equal(item->parameters.items[1]->doc, "Out.");
    assert_string_equal(item->fields.items[0]->doc, "Beside.");
    assert_null(item->fields.items[1]->doc);
}

static void an_item_spans_its_head(void **unused) {
    (void)unused;
    const ast_item *item = first_item("  on a if b -> c.d priority 2 { x += 1; if y { z() } }");
    assert_string_equal(spelled(item->at), "on a if b -> c.d priority 2");
    assert_string_equal(spelled(item->path.at), "c.d");
    assert_string_equal(spelled(item->block.items[0]->at), "x += 1");
    assert_string_equal(spelled(item->block.items[1]->at), "if y");
}

static void note_kinds(const ast_body *body, uint64_t *items, uint64_t *lines) {
    for (size_t i = 0; i < body->count; i++) {
        const ast_item *item = body->items[i];
        *items |= (uint64_t)1 << item->kind;
        for (size_t j = 0; j < item->lines.count; j++) {
            *lines |= (uint64_t)1 << item->lines.items[j]->kind;
        }
        note_kinds(&item->body, items, lines);
    }
}

static void every_kind_of_item_and_test_line_can_be_written(void **unused) {
    (void)unused;
    uint64_t items = 0;
    uint64_t lines = 0;
    note_kinds(&parse_sound_text(read_sample())->body, &items, &lines);
    assert_int_equal(items, ((uint64_t)2 << AST_INTERRUPT) - 1);
    assert_int_equal(lines, ((uint64_t)2 << AST_TEST_DESTROY) - 1);
}

static void a_file_may_hold_nothing(void **unused) {
    (void)unused;
    assert_int_equal(parse_sound_text("")->body.count, 0);
    assert_int_equal(parse_sound_text("\n;\n// no line end")->body.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_bind_as_in_c),
        cmocka_unit_test(durations_are_exact_nanoseconds),
        cmocka_unit_test(numbers_that_do_not_fit_are_marked),
        cmocka_unit_test(strings_have_escapes_and_paths_have_none),
        cmocka_unit_test(a_line_goes_on_in_parentheses_and_after_a_comma_or_an_operator),
        cmocka_unit_test(a_brace_and_else_may_stand_on_the_next_line),
        cmocka_unit_test(enum_members_end_at_commas_or_line_ends),
        cmocka_unit_test(a_doc_comment_belongs_to_what_follows_it_or_to_its_own_line),
        cmocka_unit_test(an_item_spans_its_head),
        cmocka_unit_test(every_kind_of_item_and_test_line_can_be_written),
        cmocka_unit_test(a_file_may_hold_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, release_parses);
}
