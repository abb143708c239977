/* What the C emitter says and refuses. */
#include "emit/emit_c.h"
#include "support/fixture.h"
#include "support/unit.h"

#include <stdlib.h>

static arena memory;
static jmp_buf escape;

typedef struct outcome {
    const char *source, *header; /* NULL after an error */
    const char *diagnostics;
} outcome;

static outcome emit(const char *prefix, const char *source) {
    fixture *file = fixture_compile(source);
    diagnostics found = {.memory = &memory};
    emit_options options = {.prefix = prefix, .file_name = "case.npc"};
    const emitted_c *result = emit_c(fixture_program(file), &options, &found);
    text printed = {.memory = &memory};
    diagnostics_print(&found, (diagnostic_style){0}, &printed);
    assert_int_equal(found.errors, result ? 0 : 1);
    fixture_free(file);
    return (outcome){result ? text_string(&result->source) : NULL, result ? text_string(&result->header) : NULL,
                     text_string(&printed)};
}

static void expect_part(const char *whole, const char *part) {
    if (!strstr(whole, part)) {
        fail_msg("no \"%s\" in:\n%s", part, whole);
    }
}

static void two_names_that_are_one_in_c_are_an_error(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"behavior b { state a { state b_c {} }; state a_b { state c {} } }", "'ai_b_state_a_b_c' in C"},
        {"const b_spawn = 1; behavior b { state s {} }", "behavior 'b' and const 'b_spawn'"},
        {"enum A { b_c }; enum A_b { c }", "member 'A_b.c' and member 'A.b_c'"},
        {"task walk(); behavior walk_args { state s {} }", "'ai_walk_args'"},
        {"import \"guard.npc\"; const guard_get_ammo = 1", "key 'ammo' and const 'guard_get_ammo'"},
        {"signal hit; const send_hit = 1", "'ai_send_hit'"},
        {"behavior a { blackboard { b: int = 0 }; state s {} }; behavior a_get_b { state s {} }", "'ai_a_get_b'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        outcome result = emit("ai", cases[i][0]);
        assert_null(result.header);
        expect_part(result.diagnostics, cases[i][1]);
        expect_part(result.diagnostics, "[duplicate-name]");
    }
}

static void a_prefix_cannot_complete_a_reserved_word(void **unused) {
    (void)unused;
    expect_part(emit("static", "const assert = 1").diagnostics, "'static_assert' in C, which is reserved");
    expect_part(emit("size", "const t = 1").diagnostics, "'size_t' in C, which is reserved");
}

static void a_prefix_is_an_identifier_that_is_not_the_runtimes(void **unused) {
    (void)unused;
    static const char *const refused[] = {"", "_a", "1a", "a-b", "a b", "npc", "npc_ai", "npcc", "NPC"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        assert_non_null(emit_prefix_fault(refused[i]));
    }
    assert_null(emit_prefix_fault("npcs"));
    assert_null(emit_prefix_fault("Game_AI2"));
}

static void doc_comments_reach_the_header(void **unused) {
    (void)unused;
    const char *header = emit("ai", "/// A const.\nconst c = 1\n/// An enum.\nenum E {\n/// A member.\nm }\n"
                                    "/// A signal.\nsignal s\n/// A sense.\nsense n\n/// An action.\naction a()\n"
                                    "/// A task,\n/// on two lines.\ntask t() {\n/// A field.\nf: int }\n"
                                    "/// A behavior.\nbehavior b { blackboard {\n/// A key.\nk: int = 0 }\n"
                                    "/// A state.\nstate x {} }")
                             .header;
    static const char *const parts[] = {
        "/** A const. */\n#define ai_c 1",
        "/** An enum. */\ntypedef enum ai_E",
        "/** A member. */\n    ai_E_m",
        "/** A signal. */\nstatic inline npc_result ai_send_s(",
        "/** A sense. */\nstatic inline npc_result ai_remember_n(",
        "/** An action. */\ntypedef struct ai_a_provider",
        "/** A task,\n * on two lines. */\ntypedef struct ai_t_provider",
        "/** A field. */\n    int32_t f;",
        "/** A behavior. */\nextern const npc_behavior ai_b;",
        "/** A key. */\nstatic inline npc_result ai_b_set_k(",
        "/** A state. */\n#define ai_b_state_x ",
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        expect_part(header, parts[i]);
    }
}

static void rows_are_named_and_leave_zeros_out(void **unused) {
    (void)unused;
    const char *source = emit("ai", "behavior b { state outer { state inner { manual }; state other {} } }").source;
    expect_part(source, "/* 2: outer.inner */\n    {.parent = 1, .end = 3, .depth = 2, .flags = NPC_STATE_MANUAL");
    assert_null(strstr(source, " = 0,"));
}

static void only_a_labelled_use_gives_its_keys_accessors(void **unused) {
    (void)unused;
    const char *header = emit("ai", "template t() { blackboard { visits: int = 0 } }\n"
                                    "behavior b { state named { use t() as search }; state unnamed { use t() } }")
                             .header;
    expect_part(header, "ai_b_get_search_visits(");
    assert_null(strstr(header, "unnamed_t_visits"));
}

static size_t source_length_for_states(int count) {
    text source = {.memory = &memory};
    text_add(&source, "behavior b { blackboard { k: int = 0 }\n");
    for (int i = 0; i < count; i++) {
        text_format(&source, "state s%d { if k == %d -> s%d }\n", i, i, (i + 1) % count);
    }
    text_add(&source, "}");
    return strlen(emit("ai", text_string(&source)).source);
}

static void output_grows_in_step_with_the_states(void **unused) {
    (void)unused;
    assert_true(source_length_for_states(3000) < 11 * source_length_for_states(300));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_names_that_are_one_in_c_are_an_error),
        cmocka_unit_test(a_prefix_cannot_complete_a_reserved_word),
        cmocka_unit_test(a_prefix_is_an_identifier_that_is_not_the_runtimes),
        cmocka_unit_test(doc_comments_reach_the_header),
        cmocka_unit_test(rows_are_named_and_leave_zeros_out),
        cmocka_unit_test(only_a_labelled_use_gives_its_keys_accessors),
        cmocka_unit_test(output_grows_in_step_with_the_states),
    };
    memory.escape = &escape;
    if (setjmp(escape)) {
        abort();
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&memory);
    return failures;
}
