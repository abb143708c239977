/* Groups and globals from the game's side: instances, members, shared keys and tokens. */
#include "stage.h"

static const char source[] =
    "global game { alarm: int = 0 }\n"
    "group squad { enemy: int = 0; chatter: int = 0; shooters: int = 1; tokens engage = shooters }\n"
    "behavior grunt {\n select first reactive\n"
    " state flee { when game.alarm > 0 }\n"
    " state shoot { when squad.enemy > 0; take squad.engage }\n"
    " state cover {}\n}";

static stage *open_squads(uint32_t count) {
    stage *s = stage_open(source, &(npc_world_desc){.max_agents = 16, .max_instances = count});
    for (uint64_t id = 1; id <= count; id++) {
        assert_ok(npc_instance_create(s->world, "squad", id));
    }
    return s;
}

static npc_agent spawn_in(stage *s, npc_entity entity, uint64_t id) {
    npc_agent agent;
    npc_membership squad = {"squad", id};
    npc_spawn_desc spawn = {.entity = entity, .groups = &squad, .group_count = 1};
    assert_ok(npc_spawn(s->world, s->tables, &spawn, &agent));
    return agent;
}

static void share(stage *s, uint64_t id, const char *key, int32_t number) {
    npc_value value = npc_value_int(number);
    assert_ok(npc_shared_set(s->world, id, npc_named(key), &value));
}

static void members_share_their_instance_and_others_have_a_private_one(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_world *world = s->world;
    npc_agent leader = stage_spawn(s, 1);
    npc_agent loner = stage_spawn(s, 2);
    npc_value enemy = npc_value_int(7);
    assert_ok(npc_instance_create(world, "squad", 42));
    assert_ok(npc_join(world, leader, "squad", 42));
    assert_ok(npc_shared_set(world, 42, npc_named("squad.enemy"), &enemy));
    npc_agent mate = spawn_in(s, 3, 42);
    assert_int_equal(stage_int(s, leader, "squad.enemy"), 7);
    assert_int_equal(stage_int(s, loner, "squad.enemy"), 0);
    assert_int_equal(npc_instance_of(world, mate, "squad"), 42);
    assert_int_equal(npc_instance_of(world, loner, "squad"), 0);

    stage_set(s, mate, "squad.enemy", 8);
    stage_set(s, loner, "squad.enemy", 9);
    assert_ok(npc_shared_get(world, 42, npc_named("squad.enemy"), &enemy));
    assert_int_equal(enemy.as.integer, 8);
    assert_ok(npc_leave(world, mate, "squad"));
    assert_ok(npc_leave(world, loner, "squad"));
    assert_int_equal(stage_int(s, mate, "squad.enemy"), 0);
    assert_int_equal(stage_int(s, loner, "squad.enemy"), 9);

    assert_ok(npc_instance_destroy(world, "squad", 42));
    assert_false(npc_instance_exists(world, "squad", 42));
    assert_int_equal(npc_instance_of(world, leader, "squad"), 0);
    assert_int_equal(stage_int(s, leader, "squad.enemy"), 0);
    stage_close(s);
}

static void members_are_listed_in_the_order_of_thinking(void **unused) {
    (void)unused;
    static const npc_entity joining[] = {3, 1, 5, 2, 4};
    stage *s = open_squads(1);
    for (npc_entity entity = 1; entity <= 5; entity++) {
        stage_spawn(s, entity);
    }
    for (size_t i = 0; i < 5; i++) {
        assert_ok(npc_join(s->world, npc_find(s->world, joining[i]), "squad", 1));
    }
    for (size_t room = 0; room <= 6; room++) {
        npc_agent members[7] = {{0}};
        assert_int_equal(npc_instance_members(s->world, "squad", 1, members, room), 5);
        for (size_t i = 0; i < 7; i++) {
            assert_true(npc_agent_equal(members[i], i < room ? npc_find(s->world, i + 1) : (npc_agent){0, 0}));
        }
    }
    assert_ok(npc_destroy(s->world, npc_find(s->world, 5)));
    assert_int_equal(npc_instance_members(s->world, "squad", 1, NULL, 0), 4);
    stage_close(s);
}

static void a_write_wakes_only_the_members_that_watch_it(void **unused) {
    (void)unused;
    stage *s = open_squads(2);
    npc_agent ours = spawn_in(s, 1, 1);
    npc_agent theirs = spawn_in(s, 2, 2);
    assert_int_equal(stage_steps(s, 3).thinks, 0);
    share(s, 1, "squad.chatter", 5);
    share(s, 1, "squad.enemy", 0);
    assert_int_equal(stage_steps(s, 1).thinks, 0);
    share(s, 1, "squad.enemy", 5);
    assert_int_equal(stage_steps(s, 1).thinks, 1);
    assert_in(s, ours, "shoot");
    share(s, 0, "game.alarm", 1);
    assert_int_equal(stage_steps(s, 1).thinks, 2);
    assert_in(s, theirs, "flee");
    stage_close(s);
}

static void a_token_passes_on_when_its_holder_leaves_or_is_destroyed(void **unused) {
    (void)unused;
    stage *s = open_squads(1);
    share(s, 1, "squad.enemy", 5);
    npc_agent first = spawn_in(s, 1, 1);
    npc_agent second = spawn_in(s, 2, 1);
    npc_agent third = spawn_in(s, 3, 1);
    stage_steps(s, 3);
    assert_in(s, first, "shoot");
    assert_in(s, second, "cover");
    assert_ok(npc_destroy(s->world, first));
    stage_steps(s, 3);
    assert_in(s, second, "shoot");
    assert_in(s, third, "cover");
    assert_ok(npc_leave(s->world, second, "squad"));
    stage_steps(s, 1);
    assert_in(s, third, "shoot");
    stage_close(s);
}

static void each_refusal_names_its_cause(void **unused) {
    (void)unused;
    stage *s = open_squads(2);
    npc_world *world = s->world;
    npc_agent agent = spawn_in(s, 1, 1);
    npc_value value = npc_value_int(1);
    npc_value word = npc_value_string("one");
    npc_membership missing = {"squad", 9};
    npc_membership joined = {"squad", 1};
    npc_initial shared = {npc_named("squad.enemy"), value};
    assert_refused(s, npc_instance_create(world, "squad", 0), NPC_ERROR_ARGUMENT, "not 0");
    assert_refused(s, npc_instance_create(world, "squad", 2), NPC_ERROR_DUPLICATE, "instance 2");
    assert_refused(s, npc_instance_create(world, "squad", 3), NPC_ERROR_FULL, "max_instances");
    assert_refused(s, npc_instance_create(world, "game", 3), NPC_ERROR_NOT_FOUND, "group \"game\"");
    assert_refused(s, npc_instance_create(world, NULL, 3), NPC_ERROR_NOT_FOUND, "group");
    assert_refused(s, npc_instance_destroy(world, "squad", 9), NPC_ERROR_NOT_FOUND, "no instance 9");
    assert_refused(s, npc_join(world, agent, "squad", 9), NPC_ERROR_NOT_FOUND, "no instance 9");
    assert_refused(s, npc_join(world, agent, "gang", 1), NPC_ERROR_NOT_FOUND, "no group \"gang\"");
    assert_refused(s, npc_shared_set(world, 1, npc_named("game.alarm"), &value), NPC_ERROR_ARGUMENT, "global");
    assert_refused(s, npc_shared_set(world, 1, npc_named("squad.foe"), &value), NPC_ERROR_NOT_FOUND, "squad.foe");
    assert_refused(s, npc_shared_set(world, 1, npc_named("squad.enemy"), &word), NPC_ERROR_TYPE, "another type");
    assert_refused(s, npc_shared_get(world, 1, npc_named("squad.enemy"), NULL), NPC_ERROR_ARGUMENT, "null");
    assert_refused(s, npc_spawn(world, s->tables, &((npc_spawn_desc){.groups = &missing, .group_count = 1}), NULL),
                   NPC_ERROR_NOT_FOUND, "no instance 9");
    npc_spawn_desc writer = {.values = &shared, .value_count = 1, .groups = &joined, .group_count = 1};
    assert_refused(s, npc_spawn(world, s->tables, &writer, NULL), NPC_ERROR_ARGUMENT, "npc_shared_set");
    assert_int_equal(npc_instance_members(world, "squad", 1, NULL, 0), 1);
    assert_int_equal(npc_instance_of(world, agent, "squad"), 1);
    assert_ok(npc_instance_destroy(world, "squad", 2));
    assert_ok(npc_instance_create(world, "squad", UINT64_MAX));
    stage_close(s);
}

static void behaviors_must_agree_on_the_type_of_a_shared_key(void **unused) {
    (void)unused;
    stage *s = open_squads(1);
    fixture *alike = fixture_compile("group squad { enemy: int = 0 }\nbehavior b { state s { when squad.enemy > 0 } }");
    fixture *other =
        fixture_compile("group squad { enemy: float = 0 }\nbehavior c { state s { when squad.enemy > 0 } }");
    assert_refused(s, npc_register(s->world, fixture_behavior(other, NULL)), NPC_ERROR_TYPE, "squad.enemy");
    share(s, 1, "squad.enemy", 5);
    const npc_behavior *first = s->tables;
    s->tables = fixture_behavior(alike, NULL);
    assert_ok(npc_register(s->world, s->tables));
    assert_ok(npc_unregister(s->world, first));
    assert_int_equal(stage_int(s, spawn_in(s, 1, 1), "squad.enemy"), 5);
    stage_close(s);
    fixture_free(alike);
    fixture_free(other);
}

static void groups_allocate_nothing_after_registering(void **unused) {
    (void)unused;
    counted_memory memory = {0};
    stage *s = stage_open(source, &(npc_world_desc){.allocator = counted_allocator(&memory)});
    size_t calls = memory.calls;
    for (uint64_t id = 1; id <= 256; id++) {
        assert_ok(npc_instance_create(s->world, "squad", id));
        spawn_in(s, id, id);
        share(s, id, "squad.enemy", 1);
        stage_steps(s, 1);
    }
    assert_int_equal(memory.calls, calls);
    stage_close(s);
    assert_int_equal(memory.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_share_their_instance_and_others_have_a_private_one),
        cmocka_unit_test(members_are_listed_in_the_order_of_thinking),
        cmocka_unit_test(a_write_wakes_only_the_members_that_watch_it),
        cmocka_unit_test(a_token_passes_on_when_its_holder_leaves_or_is_destroyed),
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(behaviors_must_agree_on_the_type_of_a_shared_key),
        cmocka_unit_test(groups_allocate_nothing_after_registering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
