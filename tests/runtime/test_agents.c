/* Spawning, handles, entities, pausing and the registry. */
#include "stage.h"

#include <npc/checkpoint.h>

static const char source[] =
    "signal go\ntask work()\naction leave()\n"
    "behavior b {\n blackboard { n: int = 0 }\n run work()\n on go { n += 1 }\n"
    " state a { when n >= 0; on exit { leave() }; run work() as inner; after 1s -> z }\n state z { manual }\n}";

static void a_handle_is_stale_after_destruction_and_after_its_slot_is_reused(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent old = stage_spawn(s, 1);
    assert_ok(npc_destroy(s->world, old));
    assert_refused(s, stage_send(s, old, "go"), NPC_ERROR_STALE, "does not exist");
    npc_agent young = stage_spawn(s, 1);
    assert_int_equal(young.index, old.index);
    npc_value value = npc_value_int(1);
    assert_int_equal(npc_set(s->world, old, npc_named("n"), &value), NPC_ERROR_STALE);
    assert_int_equal(npc_get(s->world, old, npc_named("n"), &value), NPC_ERROR_STALE);
    assert_int_equal(npc_set_paused(s->world, old, true), NPC_ERROR_STALE);
    assert_int_equal(npc_destroy(s->world, old), NPC_ERROR_STALE);
    assert_refused(s, npc_destroy(s->world, (npc_agent){0, 0}), NPC_ERROR_STALE, "null");
    assert_int_equal(npc_destroy(s->world, (npc_agent){999999, 1}), NPC_ERROR_STALE);
    assert_false(npc_alive(s->world, old));
    assert_true(npc_alive(s->world, young));
    stage_close(s);
}

static void destruction_stops_the_tasks_and_runs_no_exit(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent = stage_spawn(s, 1);
    stage_steps(s, 1);
    stage_steps(s, 0);
    assert_ok(npc_destroy(s->world, agent));
    assert_string_equal(s->log, "stop work agent_destroyed, stop work agent_destroyed");
    stage_close(s);
}

static void a_full_world_and_a_full_pool_refuse_until_there_is_room(void **unused) {
    (void)unused;
    stage *s = stage_bare(source, &(npc_world_desc){.max_agents = 2});
    stage_provide_rest(s);
    assert_ok(npc_reserve(s->world, s->tables, 1));
    npc_agent first = stage_spawn(s, 1);
    stage_set(s, first, "n", 7);
    stage_steps(s, 1);
    assert_refused(s, npc_spawn(s->world, s->tables, NULL, NULL), NPC_ERROR_FULL, "pool is full");
    assert_ok(npc_reserve(s->world, s->tables, 5));
    assert_int_equal(stage_int(s, first, "n"), 7);
    stage_spawn(s, 2);
    assert_refused(s, npc_spawn(s->world, s->tables, NULL, NULL), NPC_ERROR_FULL, "world is full");
    assert_ok(npc_destroy(s->world, first));
    stage_spawn(s, 3);
    stage_close(s);
}

static void a_refused_spawn_leaves_no_trace(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    stage_spawn(s, 1);
    for (int round = 0; round < 2; round++) {
        uint64_t hash = npc_world_hash(s->world);
        npc_initial closed = {npc_named("n"), npc_value_int(-1)};
        npc_spawn_desc desc = {.entity = 5, .values = &closed, .value_count = 1};
        npc_agent agent = {1, 1};
        assert_refused(s, npc_spawn(s->world, s->tables, &desc, &agent), NPC_ERROR_NO_LEAF, "b: no leaf");
        assert_true(npc_agent_is_null(agent));
        assert_true(npc_agent_is_null(npc_find(s->world, 5)));
        assert_refused(s, npc_spawn(s->world, s->tables, &(npc_spawn_desc){.entity = 1}, NULL), NPC_ERROR_DUPLICATE,
                       "entity 1");
        assert_true(npc_world_hash(s->world) == hash);
        agent = stage_spawn(s, 5);
        assert_int_equal(agent.generation, round + 1);
        assert_ok(npc_destroy(s->world, agent));
    }
    stage_close(s);
}

static void agents_are_found_by_entity_through_any_spawns_and_destructions(void **unused) {
    (void)unused;
    enum { ENTITIES = 300 };
    stage *s = stage_open(source, &(npc_world_desc){.max_agents = ENTITIES});
    npc_agent expected[ENTITIES] = {{0}};
    uint64_t seed = 5;
    for (int i = 0; i < 3000; i++) {
        uint32_t n = seeded_below(&seed, ENTITIES);
        if (npc_agent_is_null(expected[n])) {
            expected[n] = stage_spawn(s, ((npc_entity)n << 40) + 1);
        } else if (seeded_below(&seed, 3) == 0) {
            assert_ok(npc_destroy(s->world, expected[n]));
            expected[n] = (npc_agent){0, 0};
        }
        for (n = (uint32_t)i % 7; n < ENTITIES; n += 7) {
            assert_true(npc_agent_equal(npc_find(s->world, ((npc_entity)n << 40) + 1), expected[n]));
        }
    }
    uint32_t visited = 0;
    for (npc_agent a = npc_next_agent(s->world, (npc_agent){0, 0}); !npc_agent_is_null(a);
         a = npc_next_agent(s->world, a)) {
        visited++;
    }
    assert_int_equal(visited, npc_world_agent_count(s->world));
    stage_close(s);
}

static npc_status add_up_dt(stage *self, npc_call *call, const char *what) {
    self->total += strcmp(what, "tick work") == 0 ? (double)npc_call_elapsed(call) : 0;
    return NPC_RUNNING;
}

static void a_paused_agent_keeps_its_signals_and_its_timers_stand_still(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent = stage_spawn(s, 1);
    stage_steps(s, 5);
    assert_ok(npc_set_paused(s->world, agent, true));
    assert_ok(stage_send(s, agent, "go"));
    assert_int_equal(stage_steps(s, 50).thinks, 0);
    assert_string_equal(s->log, "");
    assert_ok(npc_set_paused(s->world, agent, false));
    s->hook = add_up_dt;
    stage_steps(s, 5);
    assert_true(s->total == 2 * 5e8);
    assert_int_equal(stage_int(s, agent, "n"), 1);
    assert_in(s, agent, "a");
    stage_steps(s, 1);
    assert_in(s, agent, "z");
    stage_close(s);
}

static void an_agent_spawned_paused_enters_when_it_is_resumed(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent;
    stage_steps(s, 3);
    assert_ok(npc_spawn(s->world, s->tables, &(npc_spawn_desc){.paused = true}, &agent));
    stage_steps(s, 30);
    assert_string_equal(s->log, "");
    assert_ok(npc_set_paused(s->world, agent, false));
    stage_steps(s, 10);
    assert_in(s, agent, "a");
    stage_close(s);
}

static void registration_verifies_before_the_registry_changes(void **unused) {
    (void)unused;
    stage *s = stage_bare(source, NULL);
    npc_behavior damaged = *s->tables;
    damaged.node_count = 1;
    assert_refused(s, npc_register(s->world, &damaged), NPC_ERROR_INVALID, "damaged");
    damaged = *s->tables;
    damaged.table_version++;
    assert_refused(s, npc_register(s->world, &damaged), NPC_ERROR_VERSION, "npcc");
    assert_null(npc_find_behavior(s->world, "b"));
    assert_refused(s, npc_spawn(s->world, s->tables, NULL, NULL), NPC_ERROR_NOT_FOUND, "not registered");
    assert_ok(npc_register(s->world, s->tables));
    npc_behavior namesake = *s->tables;
    assert_refused(s, npc_register(s->world, s->tables), NPC_ERROR_DUPLICATE, "already");
    assert_refused(s, npc_register(s->world, &namesake), NPC_ERROR_DUPLICATE, "that name");
    stage_close(s);
}

static void a_behavior_is_unregistered_only_when_no_agent_of_it_lives(void **unused) {
    (void)unused;
    stage *s = stage_open(source, NULL);
    npc_agent agent = stage_spawn(s, 1);
    assert_refused(s, npc_unregister(s->world, s->tables), NPC_ERROR_BUSY, "still live");
    assert_ok(npc_destroy(s->world, agent));
    assert_ok(npc_unregister(s->world, s->tables));
    assert_null(npc_find_behavior(s->world, "b"));
    assert_ok(npc_register(s->world, s->tables));
    stage_spawn(s, 1);
    stage_close(s);
}

static void a_world_holds_the_most_behaviors_and_no_more(void **unused) {
    (void)unused;
    stage *s = stage_bare("behavior name { state a { } }", &(npc_world_desc){.max_agents = 1});
    static struct {
        npc_behavior tables;
        char text[32];
    } copies[NPC_MAX_BEHAVIORS + 1];
    assert_true(s->tables->text_count <= sizeof copies[0].text);
    for (uint32_t i = 0; i <= NPC_MAX_BEHAVIORS; i++) {
        copies[i].tables = *s->tables;
        copies[i].tables.text = memcpy(copies[i].text, s->tables->text, s->tables->text_count);
        for (uint32_t letter = 0; letter < 4; letter++) {
            copies[i].text[s->tables->head.name + letter] = (char)('a' + (i >> 4 * letter & 15));
        }
        assert_int_equal(npc_register(s->world, &copies[i].tables), i < NPC_MAX_BEHAVIORS ? NPC_OK : NPC_ERROR_FULL);
    }
    stage_assert_message(s, "at most 4096 behaviors");
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_is_stale_after_destruction_and_after_its_slot_is_reused),
        cmocka_unit_test(destruction_stops_the_tasks_and_runs_no_exit),
        cmocka_unit_test(a_full_world_and_a_full_pool_refuse_until_there_is_room),
        cmocka_unit_test(a_refused_spawn_leaves_no_trace),
        cmocka_unit_test(agents_are_found_by_entity_through_any_spawns_and_destructions),
        cmocka_unit_test(a_paused_agent_keeps_its_signals_and_its_timers_stand_still),
        cmocka_unit_test(an_agent_spawned_paused_enters_when_it_is_resumed),
        cmocka_unit_test(registration_verifies_before_the_registry_changes),
        cmocka_unit_test(a_behavior_is_unregistered_only_when_no_agent_of_it_lives),
        cmocka_unit_test(a_world_holds_the_most_behaviors_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
