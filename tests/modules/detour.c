/* A 20 by 20 floor with a hole across most of its middle, and an island beside it. */
#include "rig.h"

#include <npc/checkpoint.h>
#include <npc/detour.h>

#include <math.h>

static const char source[] = "import \"std/navigation.npc\"\n"
                             "behavior walker {\n"
                             "  blackboard { goal: vec3 = vec3(18, 0, 2) }\n"
                             "  state walking { do move_to(goal, speed: 10); on done -> there; on failed -> lost }\n"
                             "  state there { manual }\n"
                             "  state lost { manual }\n"
                             "}\n";

static dtNavMesh *navmesh;
static npc_detour *detour;
static rig *r;

static void add_floor(npc_vec3 *corners, float x0, float z0, float x1, float z1) {
    const npc_vec3 quad[] = {at(x0, z0), at(x0, z1), at(x1, z1), at(x0, z0), at(x1, z1), at(x1, z0)};
    memcpy(corners, quad, sizeof quad);
}

static int build_navmesh(void **unused) {
    (void)unused;
    npc_vec3 corners[24];
    add_floor(corners, 0, 0, 8, 20);
    add_floor(corners + 6, 8, 16, 12, 20);
    add_floor(corners + 12, 12, 0, 20, 20);
    add_floor(corners + 18, 25, 0, 30, 5);
    return (int)npc_navmesh_build(&(npc_navmesh_desc){.corners = corners, .triangle_count = 8}, &navmesh, NULL);
}

static int free_navmesh(void **unused) {
    (void)unused;
    npc_navmesh_free(navmesh);
    return 0;
}

static void move_on_the_floor(void *user, npc_entity entity, npc_vec3 to, float speed) {
    assert_false(to.x > 8 && to.x < 12 && to.z < 16);
    rig_move(user, entity, to, speed);
}

static void begin(npc_detour_desc desc) {
    npc_navigation *navigation = NULL;
    r = rig_open(source, 0);
    desc.navmesh = navmesh;
    assert_ok(npc_detour_create(&desc, &detour, NULL));
    npc_navigation_desc moving = {
        .provider = npc_detour_provider(detour), .locate = rig_locate, .move = move_on_the_floor, .user = r};
    assert_ok(npc_navigation_create(r->world, &moving, &navigation));
}

static int end(void **unused) {
    (void)unused;
    rig_close(r);
    uint32_t leaked = npc_detour_ticket_count(detour);
    npc_detour_destroy(detour);
    return (int)leaked;
}

static npc_agent walker(npc_entity entity, npc_vec3 goal) {
    npc_agent agent = rig_spawn(r, "walker", entity);
    npc_value value = npc_value_vec3(goal);
    assert_ok(npc_set(r->world, agent, npc_named("goal"), &value));
    r->bodies[entity] = at(2, 2);
    return agent;
}

static void it_walks_around_the_obstacle(void **unused) {
    (void)unused;
    begin((npc_detour_desc){0});
    npc_agent agent = walker(1, at(18, 2));
    rig_step(r, 30);
    assert_in(r, agent, "walking");
    rig_step(r, 12);
    assert_in(r, agent, "there");
    assert_true(rig_distance(r->bodies[1], at(18, 2)) <= 0.5F);
}

static void an_unreachable_goal_fails_before_the_first_move(void **unused) {
    (void)unused;
    begin((npc_detour_desc){0});
    npc_agent agents[] = {walker(1, at(27, 2)), walker(2, at(500, 2)), walker(3, at(3e38F, 0))};
    rig_step(r, 2);
    for (int i = 0; i < 3; i++) {
        assert_in(r, agents[i], "lost");
        assert_true(r->bodies[i + 1].x == 2);
    }
}

static void a_search_is_sliced_and_may_be_abandoned_halfway(void **unused) {
    (void)unused;
    begin((npc_detour_desc){.iterations = 1, .max_paths = 2});
    npc_agent agents[] = {walker(1, at(18, 2)), walker(2, at(18, 10)), walker(3, at(18, 18))};
    rig_step(r, 2);
    assert_true(r->bodies[1].z == 2);
    assert_int_equal(npc_detour_ticket_count(detour), 2);
    assert_ok(npc_destroy(r->world, agents[0]));
    rig_step(r, 100);
    for (int i = 1; i < 3; i++) {
        assert_in(r, agents[i], "there");
        assert_true(rig_distance(r->bodies[i + 1], rig_get(r, agents[i], "goal").as.vec3) <= 0.5F);
    }
}

static void a_long_path_comes_in_parts(void **unused) {
    (void)unused;
    begin((npc_detour_desc){.max_corners = 1});
    npc_agent agent = walker(1, at(18, 2));
    rig_step(r, 60);
    assert_in(r, agent, "there");
}

static void a_search_that_runs_out_of_nodes_fails(void **unused) {
    (void)unused;
    begin((npc_detour_desc){.max_nodes = 4});
    npc_agent agent = walker(1, at(18, 2));
    rig_step(r, 2);
    assert_in(r, agent, "lost");
}

static void a_rollback_replays_exactly(void **unused) {
    (void)unused;
    begin((npc_detour_desc){0});
    walker(1, at(18, 2));
    rig_step(r, 17);
    rig_checkpoint checkpoint = rig_save(r);
    rig_step(r, 10);
    uint64_t hash = npc_world_hash(r->world);
    npc_vec3 position = r->bodies[1];
    rig_load(r, checkpoint);
    assert_int_equal(npc_detour_ticket_count(detour), 0);
    rig_step(r, 10);
    assert_int_equal(npc_world_hash(r->world), hash);
    assert_memory_equal(&r->bodies[1], &position, sizeof position);
}

static void options_exclude_polygons(void **unused) {
    (void)unused;
    begin((npc_detour_desc){0});
    npc_path_provider provider = npc_detour_provider(detour);
    for (uint64_t options = 1; options <= 2; options++) {
        npc_ticket ticket = 0;
        npc_path path;
        provider.request(provider.user, &(npc_path_request){1, at(2, 2), at(4, 4), options}, &ticket);
        assert_int_equal(provider.poll(provider.user, ticket, &path), options == 1 ? NPC_PATH_FAILED : NPC_PATH_READY);
        provider.abandon(provider.user, ticket);
        assert_int_equal(provider.poll(provider.user, ticket, &path), NPC_PATH_FAILED);
    }
}

static void limits_and_bad_input_are_refused(void **unused) {
    (void)unused;
    begin((npc_detour_desc){.max_paths = NPC_MAX_DETOUR_COUNT, .max_corners = 1, .max_nodes = NPC_MAX_DETOUR_COUNT});
    npc_detour *other = NULL;
    npc_error error;
    npc_detour_desc too_many = {.navmesh = navmesh, .max_nodes = NPC_MAX_DETOUR_COUNT + 1};
    assert_int_equal(npc_detour_create(&too_many, &other, &error), NPC_ERROR_ARGUMENT);
    too_many = (npc_detour_desc){.navmesh = navmesh, .max_paths = NPC_MAX_DETOUR_COUNT + 1};
    assert_int_equal(npc_detour_create(&too_many, &other, &error), NPC_ERROR_ARGUMENT);
    too_many = (npc_detour_desc){.navmesh = navmesh, .max_paths = 1, .max_corners = NPC_MAX_DETOUR_COUNT + 1};
    assert_int_equal(npc_detour_create(&too_many, &other, &error), NPC_ERROR_ARGUMENT);
    too_many.max_corners--;
    assert_ok(npc_detour_create(&too_many, &other, &error));
    npc_detour_destroy(other);
    assert_int_equal(npc_detour_create(NULL, &other, NULL), NPC_ERROR_ARGUMENT);

    npc_vec3 corners[6];
    dtNavMesh *built = NULL;
    npc_navmesh_desc desc = {.corners = corners, .triangle_count = 2, .cell_size = 1};
    add_floor(corners, 0, 0, NPC_MAX_NAVMESH_CELLS, 16);
    assert_ok(npc_navmesh_build(&desc, &built, &error));
    npc_navmesh_free(built);
    add_floor(corners, 0, 0, NPC_MAX_NAVMESH_CELLS + 1, 6);
    assert_int_equal(npc_navmesh_build(&desc, &built, &error), NPC_ERROR_ARGUMENT);
    add_floor(corners, 0, 0, NAN, 6);
    assert_int_equal(npc_navmesh_build(&desc, &built, &error), NPC_ERROR_ARGUMENT);
    add_floor(corners, 20, 0, 0, 20);
    assert_int_equal(npc_navmesh_build(&desc, &built, &error), NPC_ERROR_INVALID);
    assert_non_null(strstr(error.message, "face up"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_walks_around_the_obstacle, end),
        cmocka_unit_test_teardown(an_unreachable_goal_fails_before_the_first_move, end),
        cmocka_unit_test_teardown(a_search_is_sliced_and_may_be_abandoned_halfway, end),
        cmocka_unit_test_teardown(a_long_path_comes_in_parts, end),
        cmocka_unit_test_teardown(a_search_that_runs_out_of_nodes_fails, end),
        cmocka_unit_test_teardown(a_rollback_replays_exactly, end),
        cmocka_unit_test_teardown(options_exclude_polygons, end),
        cmocka_unit_test_teardown(limits_and_bad_input_are_refused, end),
    };
    return cmocka_run_group_tests(tests, build_navmesh, free_navmesh);
}
