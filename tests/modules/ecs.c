/* The ECS link on plain arrays; entt.cpp has it on a real ECS. */
#include "rig.h"

#include <npc/ecs.h>

#include "support/fixture.h"

static const char source[] =
    "enum Mood { calm, cross }\n"
    "signal poke\n"
    "behavior pet {\n"
    "  blackboard { pokes: int = 0; name: string = \"Rex\"; mood: Mood = Mood.cross; essay: string[300] = \"\" }\n"
    "  on poke { pokes += 1 }\n"
    "  state home { state idle {} }\n"
    "}\n"
    "behavior rock { blackboard { pokes: float = 2; name: string? = none; mood: Mood? = Mood.calm }; state lying {} "
    "}\n";

static rig *r;
static npc_ecs *ecs;
static npc_agent_link links[2];
static npc_projection projections[2];

static void visit_both(void *user, npc_ecs *visitor) {
    (void)user;
    for (int i = 0; i < 2; i++) {
        npc_ecs_visit(visitor, &links[i], &projections[i]);
    }
}

static void each(void *user, npc_ecs *visitor) {
    assert_int_equal(npc_ecs_flush(visitor), NPC_ERROR_BUSY);
    visit_both(user, visitor);
}

static int begin(void **unused) {
    (void)unused;
    r = rig_open(source, 0);
    links[0].agent = rig_spawn(r, "pet", 1);
    links[1].agent = rig_spawn(r, "pet", 2);
    npc_ecs_desc desc = {.each = each,
                         .keys = {npc_named("pokes"), npc_named("name"), npc_named("mood"), npc_named("absent"),
                                  npc_named("essay"), [NPC_MAX_PROJECTED_KEYS - 1] = npc_named("pokes")}};
    return (int)npc_ecs_create(r->world, &desc, &ecs);
}

static int end(void **unused) {
    (void)unused;
    rig_close(r);
    return 0;
}

static npc_step_report step(void) {
    npc_step_report report;
    size_t calls = r->memory->calls;
    assert_ok(npc_ecs_step(ecs, &(npc_step_desc){.dt = 0.1}, &report));
    assert_int_equal(r->memory->calls, calls);
    return report;
}

static void a_projection_is_published_after_the_step_and_owns_its_text(void **unused) {
    (void)unused;
    rig_send(r, links[0].agent, "poke");
    assert_ok(npc_set_paused(r->world, links[1].agent, true));
    step();
    assert_int_equal(projections[1].status, NPC_PAUSED);
    assert_true(npc_in_state(r->world, links[0].agent, projections[0].leaf));
    npc_projection copy = projections[0];
    assert_ok(npc_destroy(r->world, links[0].agent));
    step();
    assert_string_equal(npc_projection_path(&copy), "home.idle");
    assert_int_equal(npc_projection_key(&copy, 0).as.integer, 1);
    assert_string_equal(npc_projection_key(&copy, 1).as.string, "Rex");
    assert_string_equal(npc_projection_key(&copy, 2).as.member.name, "cross");
    assert_int_equal(npc_projection_key(&copy, 3).type, NPC_TYPE_NONE);
    assert_int_equal(npc_projection_key(&copy, NPC_MAX_PROJECTED_KEYS - 1).as.integer, 1);
    assert_int_equal(npc_projection_key(&copy, NPC_MAX_PROJECTED_KEYS).type, NPC_TYPE_NONE);
}

static void text_that_does_not_fit_is_left_out_and_flagged(void **unused) {
    (void)unused;
    size_t room = NPC_PROJECTION_TEXT - sizeof "home.idle" - sizeof "Rex" - sizeof "cross" - 1;
    for (size_t i = 0; i < 2; i++) {
        char essay[300] = {0};
        memset(essay, 'x', room + i);
        npc_value value = npc_value_string(essay);
        assert_ok(npc_set(r->world, links[i].agent, npc_named("essay"), &value));
    }
    step();
    assert_false(projections[0].overflow);
    assert_int_equal(strlen(npc_projection_key(&projections[0], 4).as.string), room);
    assert_true(projections[1].overflow);
    assert_int_equal(npc_projection_key(&projections[1], 4).type, NPC_TYPE_NONE);
}

static void a_stale_link_is_cleared_though_its_slot_is_reused(void **unused) {
    (void)unused;
    step();
    assert_ok(npc_ecs_release(ecs, links[0]));
    assert_ok(npc_destroy(r->world, links[0].agent));
    npc_agent newcomer = rig_spawn(r, "pet", 3);
    assert_ok(npc_ecs_release(ecs, links[0]));
    step();
    assert_true(npc_agent_is_null(links[0].agent));
    assert_int_equal(projections[0].status, NPC_UNLINKED);
    assert_true(npc_alive(r->world, newcomer));
}

static void a_released_agent_never_thinks_again(void **unused) {
    (void)unused;
    assert_ok(npc_ecs_release(ecs, links[0]));
    assert_ok(npc_ecs_release(ecs, links[0]));
    rig_send(r, links[0].agent, "poke");
    rig_step(r, 1);
    assert_int_equal(rig_get(r, links[0].agent, "pokes").as.integer, 0);
    assert_ok(npc_ecs_flush(ecs));
    assert_int_equal(npc_world_agent_count(r->world), 1);
    npc_ecs *other = NULL;
    assert_int_equal(npc_ecs_create(r->world, NULL, &other), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_ecs_step(NULL, NULL, NULL), NPC_ERROR_ARGUMENT);
}

static void a_key_that_a_behavior_lacks_is_none_and_no_error(void **unused) {
    (void)unused;
    r = rig_open(source, 0);
    links[0].agent = rig_spawn(r, "pet", 1);
    links[1].agent = rig_spawn(r, "rock", 2);
    npc_ecs_desc desc = {.each = visit_both,
                         .keys = {npc_ref_make("pokes", "int"), npc_ref_make("mood", "Mood?"), npc_named("absent"),
                                  npc_named("pokes"), npc_named("essay")}};
    assert_ok(npc_ecs_create(r->world, &desc, &ecs));
    assert_ok(npc_ecs_step(ecs, &(npc_step_desc){.dt = 0.1}, NULL));
    assert_string_equal(npc_world_error(r->world), "");
    const npc_type wanted[2][5] = {{NPC_TYPE_INT, NPC_TYPE_NONE, NPC_TYPE_NONE, NPC_TYPE_INT, NPC_TYPE_STRING},
                                   {NPC_TYPE_NONE, NPC_TYPE_ENUM, NPC_TYPE_NONE, NPC_TYPE_FLOAT, NPC_TYPE_NONE}};
    for (int agent = 0; agent < 2; agent++) {
        for (uint32_t key = 0; key < 5; key++) {
            assert_int_equal(npc_projection_key(&projections[agent], key).type, wanted[agent][key]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_projection_is_published_after_the_step_and_owns_its_text, begin, end),
        cmocka_unit_test_setup_teardown(text_that_does_not_fit_is_left_out_and_flagged, begin, end),
        cmocka_unit_test_setup_teardown(a_stale_link_is_cleared_though_its_slot_is_reused, begin, end),
        cmocka_unit_test_teardown(a_key_that_a_behavior_lacks_is_none_and_no_error, end),
        cmocka_unit_test_setup_teardown(a_released_agent_never_thinks_again, begin, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
