/* Operators at the ends of their ranges, and values as text. */
#include "stage.h"

#include <float.h>

static void assert_spelled(npc_value value, const char *expected) {
    char text[64];
    assert_int_equal(npc_value_format(value, text, sizeof text), strlen(expected));
    assert_string_equal(text, expected);
}

static npc_value apply2(uint32_t op, npc_value a, npc_value b) {
    npc_value operands[] = {a, b};
    return npc_apply(op, operands);
}

static void whole_numbers_saturate(void **unused) {
    (void)unused;
    npc_value least = npc_value_int(INT32_MIN);
    npc_value longest = npc_value_duration(INT64_MAX);
    assert_spelled(apply2(NPC_OP_DIVIDE, least, npc_value_int(-1)), "2147483647");
    assert_spelled(apply2(NPC_OP_REMAINDER, least, npc_value_int(-1)), "0");
    assert_spelled(npc_apply(NPC_OP_ABS, &least), "2147483647");
    assert_spelled(apply2(NPC_OP_ADD, longest, longest), "9223372036.854775807s");
    assert_spelled(apply2(NPC_OP_MULTIPLY, longest, least), "-9223372036.854775808s");
    assert_spelled(apply2(NPC_OP_MULTIPLY, longest, npc_value_float(2)), "9223372036.854775807s");
    npc_value huge = npc_value_float(-FLT_MAX);
    assert_spelled(npc_apply(NPC_OP_TO_INT, &huge), "-2147483648");
}

static void no_finite_answer_is_none(void **unused) {
    (void)unused;
    npc_value huge = npc_value_float(FLT_MAX);
    npc_value far = npc_value_vec3((npc_vec3){FLT_MAX, FLT_MAX, 0});
    assert_spelled(apply2(NPC_OP_MULTIPLY, huge, huge), "none");
    assert_spelled(apply2(NPC_OP_REMAINDER, huge, npc_value_float(0)), "none");
    assert_spelled(apply2(NPC_OP_DIVIDE, npc_value_duration(1), npc_value_int(0)), "none");
    assert_spelled(apply2(NPC_OP_ADD, far, far), "none");
    assert_spelled(apply2(NPC_OP_DISTANCE, far, npc_value_zero(NPC_TYPE_VEC3)), "none");
    assert_spelled(apply2(NPC_OP_MIN, huge, npc_value_none()), "none");
}

static void values_are_spelled_as_the_language_does(void **unused) {
    (void)unused;
    assert_spelled(npc_value_duration(1500 * NPC_MILLISECOND), "1.5s");
    assert_spelled(npc_value_duration(250 * NPC_MILLISECOND), "250ms");
    assert_spelled(npc_value_duration(0), "0s");
    assert_spelled(npc_value_vec3((npc_vec3){0.1F, 2, -3.5F}), "vec3(0.1, 2, -3.5)");
    assert_spelled(npc_value_string("a\"\n"), "\"a\\\"\\n\"");
    assert_spelled(npc_value_entity(UINT64_MAX), "entity(18446744073709551615)");
    char brief[4];
    assert_int_equal(npc_value_format(npc_value_bool(false), brief, sizeof brief), 5);
    assert_string_equal(brief, "fal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_saturate),
        cmocka_unit_test(no_finite_answer_is_none),
        cmocka_unit_test(values_are_spelled_as_the_language_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
