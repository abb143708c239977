/* The tables that went through C are the tables that the compiler made. */
#include "emit/c_rows.h"
#include "support/fixture.h"
#include "support/unit.h"

extern const npc_behavior ai_every_type, ai_guard, ai_scout, ai_sentry, ai_static, flag_scout, macro_scout;

static void expect_same_sections(const section *sections, const void *made, const void *compiled) {
    for (const section *each = sections; each->member; each++) {
        const uint32_t *count = (const uint32_t *)((const char *)made + each->count_offset);
        const void *rows[2];
        memcpy((void *)&rows[0], (const char *)made + each->member_offset, sizeof(void *));
        memcpy((void *)&rows[1], (const char *)compiled + each->member_offset, sizeof(void *));
        assert_memory_equal(count, (const char *)compiled + each->count_offset, sizeof *count);
        assert_memory_equal(rows[0], rows[1], *count * each->row_size);
    }
}

static void expect_same_rules(const npc_behavior *made, const npc_behavior *compiled) {
    npc_error error = {""};
    if (npc_verify(compiled, &error) != NPC_OK) {
        fail_msg("%s", error.message);
    }
    assert_memory_equal(&made->head, &compiled->head, sizeof made->head);
    assert_int_equal(made->text_count, compiled->text_count);
    assert_memory_equal(made->text, compiled->text, made->text_count);
    expect_same_sections(behavior_sections, made, compiled);
}

static void c_carries_every_byte_of_the_tables(void **unused) {
    (void)unused;
    static const struct {
        const char *source;
        const npc_behavior *compiled;
    } cases[] = {
        {"import \"guard.npc\"", &ai_guard},
        {"import \"../tests/emit/cases/every_type.npc\"", &ai_every_type},
        {"import \"../tests/emit/cases/reserved.npc\"", &ai_static},
        {"import \"../tests/emit/cases/sentry.npc\"", &ai_sentry},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fixture *file = fixture_compile(cases[i].source);
        const npc_behavior *made = fixture_behavior(file, NULL);
        const npc_debug *debug = &cases[i].compiled->debug;
        expect_same_rules(made, cases[i].compiled);
        assert_int_equal(made->debug.text_count, debug->text_count);
        assert_memory_equal(made->debug.text, debug->text, debug->text_count);
        expect_same_sections(debug_sections, &made->debug, debug);
        fixture_free(file);
    }
}

static void the_flags_and_the_macros_leave_out_only_the_source_text_and_the_machine_code(void **unused) {
    (void)unused;
    assert_int_equal(ai_scout.debug.state_count, ai_scout.state_count);
    assert_non_null(ai_scout.natives);
    const npc_behavior *stripped[] = {&flag_scout, &macro_scout};
    for (size_t i = 0; i < 2; i++) {
        expect_same_rules(&ai_scout, stripped[i]);
        assert_null(stripped[i]->debug.text);
        assert_int_equal(stripped[i]->debug.state_count, 0);
        assert_null(stripped[i]->natives);
        assert_null(stripped[i]->native_leaves);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c_carries_every_byte_of_the_tables),
        cmocka_unit_test(the_flags_and_the_macros_leave_out_only_the_source_text_and_the_machine_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
