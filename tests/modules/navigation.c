#include "paths.h"

#include <npc/checkpoint.h>

static const char source[] =
    "import \"std/navigation.npc\"\n"
    "signal leave\n"
    "task refuse()\n"
    "behavior walker {\n"
    "  state walking {\n"
    "    do move_to(vec3(3, 0, 4), speed: 4, within: 0)\n"
    "    on done -> there\n"
    "    on failed -> lost\n"
    "    on leave -> gone\n"
    "  }\n"
    "  state there { manual }\n"
    "  state lost { manual }\n"
    "  state gone { manual }\n"
    "}\n"
    "behavior chaser { blackboard { prey: vec3 = vec3(9, 0, 0) }; state s { do { move_to(live(prey), 4); wait forever "
    "} } }\n"
    "behavior clumsy { state walking { run move_to(vec3(3, 0, 4)); run refuse() }; state lost {} }\n";

static rig *r;
static scripted_paths paths;
static npc_navigation *navigation;
static npc_agent walker;

static void begin_with(void (*adjust)(npc_navigation_desc *desc)) {
    r = rig_open(source, 0);
    memset(&paths, 0, sizeof paths);
    npc_navigation_desc desc = scripted_navigation(&paths, r);
    if (adjust) {
        adjust(&desc);
    }
    assert_ok(npc_navigation_create(r->world, &desc, &navigation));
    walker = rig_spawn(r, "walker", 1);
}

static int end(void **unused) {
    (void)unused;
    rig_close(r);
    return paths.requests != paths.abandons;
}

static void assert_tickets(uint32_t requests, uint32_t abandons) {
    assert_int_equal(paths.requests, requests);
    assert_int_equal(paths.abandons, abandons);
    assert_int_equal(npc_navigation_ticket_count(navigation), requests - abandons);
}

static void assert_at(float x, float z) {
    assert_true(rig_distance(r->bodies[1], at(x, z)) < 0.001F);
}

static void it_waits_for_the_path_and_follows_it_at_its_speed(void **unused) {
    (void)unused;
    begin_with(NULL);
    npc_vec3 ahead[4];
    paths.latency = 3;
    rig_step(r, 3);
    assert_at(0, 0);
    assert_int_equal(npc_navigation_path(navigation, walker, ahead, 4), 0);
    rig_step(r, 1);
    assert_int_equal(npc_navigation_path(navigation, walker, ahead, 4), 2);
    rig_step(r, 7);
    assert_at(3, 0.2F);
    assert_int_equal(npc_navigation_path(navigation, walker, ahead, 4), 1);
    assert_true(ahead[0].z == 4);
    rig_step(r, 11);
    assert_at(3, 4);
    assert_in(r, walker, "there");
    assert_tickets(1, 1);
}

static void a_transition_a_rollback_and_destruction_each_abandon_once(void **unused) {
    (void)unused;
    begin_with(NULL);
    paths.latency = 100;
    npc_agent dying = rig_spawn(r, "walker", 2);
    rig_spawn(r, "clumsy", 3);
    rig_step(r, 1);
    assert_tickets(3, 1);
    rig_send(r, walker, "leave");
    rig_step(r, 1);
    assert_tickets(3, 2);
    assert_ok(npc_destroy(r->world, dying));
    assert_tickets(3, 3);
    rig_spawn(r, "walker", 4); /* its ticket goes back when the world is destroyed */
    rig_step(r, 1);
}

static void it_fails_without_a_path_that_reaches_the_goal(void **unused) {
    (void)unused;
    begin_with(NULL);
    for (uint32_t trouble = 0; trouble < 4; trouble++) {
        paths.fail = trouble == 0;
        paths.stop_short = trouble == 1;
        paths.on_request = trouble == 2 ? NPC_PATH_FAILED : NPC_PATH_PENDING;
        rig_step(r, 2);
        assert_in(r, walker, "lost");
        assert_ok(npc_destroy(r->world, walker));
        walker = rig_spawn(r, "walker", trouble == 2 ? RIG_BODIES : 1);
    }
    assert_at(0, 0);
    assert_tickets(2, 2);
}

static void a_busy_provider_is_asked_again(void **unused) {
    (void)unused;
    begin_with(NULL);
    paths.on_request = NPC_PATH_BUSY;
    rig_step(r, 5);
    paths.on_request = NPC_PATH_PENDING;
    rig_step(r, 20);
    assert_in(r, walker, "there");
}

static void a_path_may_come_in_parts(void **unused) {
    (void)unused;
    begin_with(NULL);
    paths.in_parts = true;
    rig_step(r, 21);
    assert_at(3, 4);
    assert_tickets(2, 2);
}

static void move_prey(npc_agent chaser, npc_vec3 to) {
    npc_value prey = npc_value_vec3(to);
    assert_ok(npc_set(r->world, chaser, npc_named("prey"), &prey));
    rig_step(r, 1);
}

static void a_live_goal_is_planned_for_again_once_it_has_moved_past_the_tolerance(void **unused) {
    (void)unused;
    begin_with(NULL);
    assert_ok(npc_destroy(r->world, walker));
    npc_agent chaser = rig_spawn(r, "chaser", 1);
    float tolerance = scripted_navigation(&paths, r).provider.tolerance;
    rig_step(r, 2);
    move_prey(chaser, at(9, tolerance * 0.6F));
    assert_tickets(1, 0);
    move_prey(chaser, at(9, tolerance * 1.2F));
    assert_tickets(2, 1);
    move_prey(chaser, at(-2, 3));
    rig_step(r, 30);
    assert_true(rig_distance(r->bodies[1], at(-2, 3)) <= 0.25F);
    assert_tickets(3, 3);
}

static void a_slow_provider_does_not_keep_a_chaser_standing(void **unused) {
    (void)unused;
    begin_with(NULL);
    assert_ok(npc_destroy(r->world, walker));
    paths.latency = 3;
    npc_agent chaser = rig_spawn(r, "chaser", 1);
    float prey = 9;
    while (prey < 40 && rig_distance(r->bodies[1], at(prey, 0)) > 3) {
        prey += 0.2F; /* at half the chaser's speed */
        move_prey(chaser, at(prey, 0));
    }
    assert_true(prey < 22);
}

static npc_vec3 tremble_corner;

static npc_path_status poll_either_side(void *user, npc_ticket ticket, npc_path *path) {
    (void)user;
    (void)ticket;
    tremble_corner = at(r->bodies[1].x > 0 ? -50.0F : 50.0F, 0);
    *path = (npc_path){&tremble_corner, 1, true};
    return NPC_PATH_READY;
}

static void creep(void *user, npc_entity entity, npc_vec3 to, float speed) {
    (void)user;
    (void)speed;
    r->bodies[entity].x = to.x > r->bodies[entity].x ? 0.002F : -0.002F;
}

static void use_either_side(npc_navigation_desc *desc) {
    desc->provider.poll = poll_either_side;
    desc->move = creep;
}

static void a_body_that_trembles_between_two_corners_is_stuck(void **unused) {
    (void)unused;
    begin_with(use_either_side);
    rig_step(r, 55);
    assert_int_equal(npc_navigation_failure(navigation, walker), NPC_MOVE_STUCK);
}

static bool swim_to_the_bank(void *user, const npc_move_args *args, npc_path_request *request) {
    (void)user;
    request->goal.z = 0;
    request->options = args->speed > 3 ? 2 : 1;
    return request->entity == 1;
}

static void use_factory(npc_navigation_desc *desc) {
    desc->make_request = swim_to_the_bank;
}

static void the_factory_builds_the_request_from_the_arguments(void **unused) {
    (void)unused;
    begin_with(use_factory);
    npc_agent refused = rig_spawn(r, "walker", 2);
    rig_step(r, 10);
    assert_int_equal(paths.latest.options, 2);
    assert_at(3, 0);
    assert_in(r, walker, "there");
    assert_in(r, refused, "lost");
}

static npc_vec3 steered_to;

static void steer(void *user, npc_entity entity, npc_vec3 to, float speed) {
    (void)user;
    (void)entity;
    (void)speed;
    steered_to = to;
}

static void use_steering(npc_navigation_desc *desc) {
    desc->move = steer;
    desc->corner_radius = 0.1F;
}

static void a_steered_body_passes_a_corner_only_when_it_is_there(void **unused) {
    (void)unused;
    begin_with(use_steering);
    r->bodies[1] = at(2.8F, 0);
    rig_step(r, 5);
    assert_true(steered_to.x == 3 && steered_to.z == 0);
    r->bodies[1] = at(2.95F, 0);
    rig_step(r, 1);
    assert_true(steered_to.z > 0.3F);
}

static void after_a_restore_it_asks_again_from_where_it_is(void **unused) {
    (void)unused;
    begin_with(NULL);
    rig_step(r, 5);
    rig *earlier = r;
    r = rig_open(source, 0);
    npc_navigation_desc desc = scripted_navigation(&paths, r);
    assert_ok(npc_navigation_create(r->world, &desc, &navigation));
    rig_behavior(r, "walker");
    rig_restore(earlier, r);
    rig_close(earlier);
    rig_step(r, 1);
    assert_tickets(2, 1);
    assert_true(rig_distance(paths.latest.start, at(2, 0)) < 0.001F);
    rig_step(r, 14);
    assert_in(r, npc_find(r->world, 1), "there");
}

static void after_a_checkpoint_it_abandons_asks_again_and_replays_exactly(void **unused) {
    (void)unused;
    begin_with(NULL);
    rig_step(r, 9);
    rig_checkpoint checkpoint = rig_save(r);
    rig_step(r, 3);
    uint64_t hash = npc_world_hash(r->world);
    npc_vec3 position = r->bodies[1];
    rig_spawn(r, "walker", 2);
    rig_step(r, 1);
    rig_load(r, checkpoint);
    assert_tickets(2, 2);
    rig_step(r, 3);
    assert_tickets(3, 2);
    assert_int_equal(npc_world_hash(r->world), hash);
    assert_memory_equal(&r->bodies[1], &position, sizeof position);
}

static void it_plans_anew_when_the_answer_has_changed(void **unused) {
    (void)unused;
    begin_with(NULL);
    rig_step(r, 5);
    rig_load(r, rig_save(r));
    paths.z_first = true;
    rig_step(r, 2);
    assert_at(2, 0.4F);
}

static void a_blocked_body_is_stuck_after_five_seconds(void **unused) {
    (void)unused;
    begin_with(use_steering);
    rig_step(r, 49);
    assert_in(r, walker, "walking");
    rig_step(r, 4);
    assert_in(r, walker, "lost");
    assert_int_equal(npc_navigation_failure(navigation, walker), NPC_MOVE_STUCK);
}

static void a_provider_that_never_answers_fails_the_move_after_a_minute(void **unused) {
    (void)unused;
    begin_with(NULL);
    paths.latency = UINT32_MAX;
    rig_step(r, 599);
    assert_in(r, walker, "walking");
    rig_step(r, 4);
    assert_string_equal(npc_move_failure_name(npc_navigation_failure(navigation, walker)), "no_answer");
    assert_ok(npc_destroy(r->world, walker));
    assert_int_equal(npc_navigation_failure(navigation, rig_spawn(r, "walker", 1)), NPC_MOVE_NO_FAILURE);
}

static void a_rollback_gives_a_full_providers_tickets_to_those_who_had_them(void **unused) {
    (void)unused;
    begin_with(NULL);
    paths.most_tickets = 1;
    assert_ok(npc_set_paused(r->world, walker, true));
    rig_spawn(r, "walker", 2);
    rig_step(r, 2);
    assert_ok(npc_set_paused(r->world, walker, false));
    rig_step(r, 2);
    rig_checkpoint checkpoint = rig_save(r);
    rig_step(r, 3);
    uint64_t hash = npc_world_hash(r->world);
    rig_load(r, checkpoint);
    rig_step(r, 3);
    assert_int_equal(npc_world_hash(r->world), hash);
    assert_at(0, 0);
}

static void allow_one_move(npc_navigation_desc *desc) {
    desc->max_moves = 1;
}

static void limits_and_bad_descs_are_refused(void **unused) {
    (void)unused;
    begin_with(allow_one_move);
    npc_agent second = rig_spawn(r, "walker", 2);
    rig_step(r, 1);
    assert_in(r, walker, "walking");
    assert_in(r, second, "lost");
    assert_int_equal(npc_navigation_failure(navigation, second), NPC_MOVE_REFUSED);
    assert_non_null(strstr(npc_world_error(r->world), "max_moves is 1"));
    npc_navigation *other = NULL;
    npc_navigation_desc desc = scripted_navigation(&paths, r);
    rig_expect_error(r, npc_navigation_create(r->world, &desc, &other), NPC_ERROR_DUPLICATE,
                     "\"navigation\" is attached");
    desc.stuck_after = -1;
    rig_expect_error(r, npc_navigation_create(r->world, &desc, &other), NPC_ERROR_ARGUMENT, "stuck_after");
    desc.provider.tolerance = 0;
    rig_expect_error(r, npc_navigation_create(r->world, &desc, &other), NPC_ERROR_ARGUMENT, "tolerance");
    rig_expect_error(r, npc_navigation_create(r->world, NULL, &other), NPC_ERROR_ARGUMENT, "`request`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_waits_for_the_path_and_follows_it_at_its_speed, end),
        cmocka_unit_test_teardown(a_transition_a_rollback_and_destruction_each_abandon_once, end),
        cmocka_unit_test_teardown(it_fails_without_a_path_that_reaches_the_goal, end),
        cmocka_unit_test_teardown(a_busy_provider_is_asked_again, end),
        cmocka_unit_test_teardown(a_path_may_come_in_parts, end),
        cmocka_unit_test_teardown(a_live_goal_is_planned_for_again_once_it_has_moved_past_the_tolerance, end),
        cmocka_unit_test_teardown(the_factory_builds_the_request_from_the_arguments, end),
        cmocka_unit_test_teardown(a_steered_body_passes_a_corner_only_when_it_is_there, end),
        cmocka_unit_test_teardown(after_a_restore_it_asks_again_from_where_it_is, end),
        cmocka_unit_test_teardown(after_a_checkpoint_it_abandons_asks_again_and_replays_exactly, end),
        cmocka_unit_test_teardown(it_plans_anew_when_the_answer_has_changed, end),
        cmocka_unit_test_teardown(a_blocked_body_is_stuck_after_five_seconds, end),
        cmocka_unit_test_teardown(a_body_that_trembles_between_two_corners_is_stuck, end),
        cmocka_unit_test_teardown(a_slow_provider_does_not_keep_a_chaser_standing, end),
        cmocka_unit_test_teardown(a_provider_that_never_answers_fails_the_move_after_a_minute, end),
        cmocka_unit_test_teardown(a_rollback_gives_a_full_providers_tickets_to_those_who_had_them, end),
        cmocka_unit_test_teardown(limits_and_bad_descs_are_refused, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
