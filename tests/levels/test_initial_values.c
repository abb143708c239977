/* What a spawn makes of the values that an editor has for enums and durations. */
#include "support/unit.h"

#include "support/fixture.h"

#include <math.h>

typedef struct rig {
    fixture *compiled;
    npc_world *world;
    npc_agent agent;
} rig;

static int set_up(void **held) {
    static rig made;
    made.compiled =
        fixture_compile("enum Mood { calm, angry, sly, Sly }\n"
                        "behavior b { blackboard { mood: Mood?; pause: duration?; n: int?; word: string? }\n"
                        "state idle { } }");
    assert_int_equal(npc_world_create(&(npc_world_desc){.max_agents = 64}, &made.world), NPC_OK);
    assert_int_equal(npc_register(made.world, fixture_behavior(made.compiled, NULL)), NPC_OK);
    *held = &made;
    return 0;
}

static int tear_down(void **held) {
    rig *made = *held;
    assert_int_equal(npc_world_destroy(made->world), NPC_OK);
    fixture_free(made->compiled);
    return 0;
}

static npc_result spawn(rig *made, const char *key, npc_value value) {
    npc_initial given = {npc_named(key), value};
    npc_spawn_desc desc = {.values = &given, .value_count = 1};
    return npc_spawn(made->world, fixture_behavior(made->compiled, NULL), &desc, &made->agent);
}

static npc_value taken(rig *made, const char *key, npc_value value) {
    assert_int_equal(spawn(made, key, value), NPC_OK);
    assert_int_equal(npc_get(made->world, made->agent, npc_named(key), &value), NPC_OK);
    return value;
}

static void an_enum_is_taken_from_a_name_or_a_number(void **held) {
    assert_int_equal(taken(*held, "mood", npc_value_string("angry")).as.member.index, 1);
    assert_int_equal(taken(*held, "mood", npc_value_string("ANGRY")).as.member.index, 1);
    assert_int_equal(taken(*held, "mood", npc_value_string("Sly")).as.member.index, 3);
    assert_int_equal(taken(*held, "mood", npc_value_string("2")).as.member.index, 2);
    assert_int_equal(taken(*held, "mood", npc_value_int(1)).as.member.index, 1);
    assert_int_equal(taken(*held, "mood", npc_value_member("Calm", 3)).as.member.index, 0);
    const npc_value wrong[] = {npc_value_string("SLY"), npc_value_string(""), npc_value_string("99999999999999999999"),
                               npc_value_int(4),        npc_value_int(-1),    npc_value_member("meek", 0)};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        assert_int_equal(spawn(*held, "mood", wrong[i]), NPC_ERROR_ARGUMENT);
        assert_non_null(strstr(npc_world_error(((rig *)*held)->world), "no member of the enum"));
    }
    assert_int_equal(spawn(*held, "mood", npc_value_float(1)), NPC_ERROR_TYPE);
}

static void a_member_gives_an_int_its_number_and_a_string_its_name(void **held) {
    assert_int_equal(taken(*held, "n", npc_value_member("meek", 7)).as.integer, 7);
    assert_string_equal(taken(*held, "word", npc_value_member("meek", 7)).as.string, "meek");
}

static void a_duration_is_taken_from_seconds_or_a_text(void **held) {
    const struct {
        npc_value given;
        npc_duration nanoseconds;
    } cases[] = {{npc_value_int(-2), -2000000000},
                 {npc_value_float(0.3F), 300000000},
                 {npc_value_float(86400.5F), 86400500000000},
                 {npc_value_float(1e-20F), 0},
                 {npc_value_string("300ms"), 300000000},
                 {npc_value_string(" 1.5 s "), 1500000000},
                 {npc_value_string(".25"), 250000000},
                 {npc_value_string("-0.0012345678ms"), -1234},
                 {npc_value_duration(7), 7}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(taken(*held, "pause", cases[i].given).as.duration, cases[i].nanoseconds);
    }
    static const char *const wrong[] = {"",     "s",     "1,5s",        "2m",
                                        "3 ss", "1.2.3", "9223372037s", "99999999999999999999ms"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        assert_int_equal(spawn(*held, "pause", npc_value_string(wrong[i])), NPC_ERROR_TYPE);
        assert_non_null(strstr(npc_world_error(((rig *)*held)->world), "key \"pause\" is not a duration"));
    }
    assert_int_equal(spawn(*held, "pause", npc_value_float(NAN)), NPC_ERROR_TYPE);
    assert_int_equal(spawn(*held, "pause", npc_value_float(1e10F)), NPC_ERROR_TYPE);
    assert_int_equal(spawn(*held, "pause", npc_value_string(NULL)), NPC_ERROR_TYPE);
}

static void a_later_write_converts_nothing(void **held) {
    rig *made = *held;
    npc_value one = npc_value_int(1);
    assert_int_equal(spawn(made, "n", one), NPC_OK);
    assert_int_equal(npc_set(made->world, made->agent, npc_named("mood"), &one), NPC_ERROR_TYPE);
    assert_int_equal(npc_set(made->world, made->agent, npc_named("pause"), &one), NPC_ERROR_TYPE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enum_is_taken_from_a_name_or_a_number),
        cmocka_unit_test(a_member_gives_an_int_its_number_and_a_string_its_name),
        cmocka_unit_test(a_duration_is_taken_from_seconds_or_a_text),
        cmocka_unit_test(a_later_write_converts_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
