/* What hot reload adds to a migration. The rules that it shares with archives are in test_migration.c. */
#include "game.h"

#include <npc/tables.h>

static const char declarations[] = "signal go\nsense sight\naction say(n: int)\n"
                                   "task watch() { ticks: int; local ticket: int }\ntask aim()\ntask shoot()\n"
                                   "task crowd() { ticks: int }\n";

static game *open_behavior(const char *inside) {
    arena memory = {0};
    game *playing = game_open(arena_format(&memory, "%sbehavior b { %s }", declarations, inside));
    arena_free(&memory);
    return playing;
}

static const npc_behavior *compile(game *playing, const char *inside) {
    return game_compile(playing, arena_format(&playing->texts, "%sbehavior b { %s }", declarations, inside));
}

static void reload(game *playing, const char *inside) {
    const npc_behavior *edited = compile(playing, inside);
    npc_world *world = playing->world;
    game_provide(playing, edited);
    (void)game_calls(playing);

    npc_migration_report *report = NULL;
    npc_replace_desc desc = {.report = &report};
    npc_result result = npc_replace(world, edited, &desc);
    assert_ok(playing, result);
    npc_migration_free(report);

    /* The old tables may go at once. */
    fixture_free(playing->files[0]);
    playing->files[0] = playing->files[--playing->file_count];
    playing->tables = edited;
    assert_invariants(world);
}

static void an_unchanged_task_keeps_its_handle_and_its_local_fields(void **context) {
    (void)context;
    game *playing = open_behavior("state s { run watch() }");
    game_do(playing, "spawn 1; step 3");
    npc_task watch = game_task(playing, "watch");
    reload(playing, "blackboard { n: int = 4 }; run aim(); state s { run shoot(); run watch() }");
    assert_ptr_equal(npc_find_behavior(playing->world, "b"), playing->tables);
    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "start aim, start shoot");
    assert_string_equal(game_state(playing), "s n=4");
    assert_int_equal(game_task_field(playing, "watch", "ticks").as.integer, 4);
    assert_int_equal(game_task_field(playing, "watch", "ticket").as.integer, 7);
    assert_true(game_task(playing, "aim").serial != watch.serial);
    game_do(playing, "finish watch; step 1");
    assert_string_equal(game_calls(playing), "stop watch completed");
    game_close(playing);
}

static void changed_tasks_stop_leaf_first_and_their_handles_go_stale(void **context) {
    (void)context;
    game *playing = open_behavior("run aim(); state s { run watch(); do shoot() }");
    game_do(playing, "spawn 1; step 1");
    reload(playing, "state s { run watch(); do aim() }");
    assert_string_equal(game_calls(playing), "stop shoot definition_replaced, stop aim definition_replaced");
    npc_task shoot = game_task(playing, "shoot");
    game_do(playing, "step 1");
    assert_int_equal(npc_task_finish(playing->world, shoot, NPC_SUCCEEDED), NPC_ERROR_STALE);
    game_close(playing);
}

static void a_sleeping_agent_looks_at_new_conditions_and_a_paused_one_waits(void **context) {
    (void)context;
    game *playing = open_behavior("state a {}; state z {}");
    game_do(playing, "spawn 1; spawn 2; step 2; pause");
    reload(playing, "state a { if true -> z }; state z {}");
    game_do(playing, "step 1");
    assert_string_equal(game_state(playing), "a");
    game_do(playing, "use 1");
    assert_string_equal(game_state(playing), "z");
    game_do(playing, "use 2; resume; step 1");
    assert_string_equal(game_state(playing), "z");
    game_close(playing);
}

static void batches_go_on_from_the_new_pool(void **context) {
    (void)context;
    game *playing = open_behavior("state a { run crowd(); on go -> z }; state z { run crowd() }");
    game_do(playing,
            "spawn 1; spawn 9; spawn 2; spawn 3; use 9; destroy; step 2; use 1; send go; step 1; use 3; pause");
    reload(playing, "blackboard { s: string = \"\" }; state a { run aim(); run crowd() }");
    game_do(playing, "resume; spawn 4; step 1");
    assert_string_equal(game_calls(playing), "stop crowd definition_replaced, start aim, start crowd, start aim, "
                                             "start crowd, start aim, start aim, batch 2:4 3:4 1:1 4:1");
    game_close(playing);
}

static void meddle(game *playing, npc_call *call) {
    npc_value ticks;
    assert_ok(playing, npc_task_get(playing->world, game_task(playing, "watch"), "ticks", &ticks));
    if (npc_call_entity(call) == 2) {
        game_do(playing, "use 1; set n 5; send go; see 7 9; use 3; destroy; spawn 4; set n 8; use 2; pause");
    } else if (npc_call_entity(call) == 3) {
        playing->on_stop = NULL;
    }
}

static void what_a_stop_does_to_the_world_is_not_lost(void **context) {
    (void)context;
    game *playing = open_behavior("blackboard { n: int = 0 }; on go {}; on perception.sight {}\n"
                                  "state s { run watch(); run aim() }");
    game_do(playing, "spawn 1; spawn 2; spawn 3; step 1");
    playing->on_stop = meddle;
    reload(playing, "blackboard { m: int = 1; n: int = 0 }; on go { say(n) }; on perception.sight { say(m) }\n"
                    "state t was s { run watch() }");
    assert_contains(game_calls(playing), "stop aim definition_replaced, stop watch agent_destroyed");
    game_do(playing, "step 1; use 4");
    assert_string_equal(game_calls(playing), "say 5, say 1, start watch");
    assert_string_equal(game_state(playing), "t m=1 n=8");
    npc_agent_info info;
    assert_ok(playing, npc_inspect(playing->world, npc_find(playing->world, 2), &info));
    assert_true(info.paused && npc_world_agent_count(playing->world) == 3);
    game_close(playing);
}

static void starve_and_spawn(game *playing, npc_call *call) {
    (void)call;
    playing->memory.fail_at = playing->memory.calls + 1;
    game_do(playing, "spawn 2; set n 0; send go; see 1 9; see 2 9; see 3 9");
}

static void once_a_task_has_stopped_nothing_can_fail(void **context) {
    (void)context;
    game *playing = open_behavior("blackboard { n: int = 1 }; on go {}; on perception.sight {}; state s { run aim() }");
    game_do(playing, "spawn 1; step 1");
    playing->on_stop = starve_and_spawn;
    reload(playing, "blackboard { n: int = 1 }; on go {}; on perception.sight {}; state t { when n > 0 }");
    assert_true(playing->memory.calls < playing->memory.fail_at);
    playing->memory.fail_at = 0;
    assert_string_equal(game_state(playing), "t n=0");
    game_close(playing);
}

static void a_reload_that_fails_changes_nothing(void **context) {
    (void)context;
    game *playing = open_behavior("blackboard { n: int = 1 }; state s { run crowd() }");
    npc_world *world = playing->world;
    game_do(playing, "spawn 1; spawn 2; set n 0; step 1");
    (void)game_calls(playing);
    size_t size = npc_checkpoint_size(world);
    void *checkpoint = arena_alloc(&playing->texts, 1, size);
    assert_ok(playing, npc_checkpoint_save(world, checkpoint, size, NULL));
    uint64_t hash = npc_world_hash(world);

    assert_refused(playing, npc_replace(world, compile(playing, "on perception.sight {}; state s { run aim() }"), NULL),
                   NPC_ERROR_PROVIDER, "task \"aim\"");
    const npc_behavior *tables = game_compile(playing, "task crowd(n: int)\nbehavior b { state s { run crowd(1) } }");
    assert_refused(playing, npc_replace(world, tables, NULL), NPC_ERROR_TYPE, "crowd");
    tables = compile(playing, "blackboard { n: int = 1 }; state t { when n > 0 }");
    assert_refused(playing, npc_replace(world, tables, NULL), NPC_ERROR_NO_LEAF, "no other leaf");
    npc_behavior broken = *tables;
    broken.leaf_count = 0;
    assert_int_equal(npc_replace(world, &broken, NULL), NPC_ERROR_INVALID);
    broken.table_version++;
    assert_int_equal(npc_replace(world, &broken, NULL), NPC_ERROR_VERSION);
    assert_refused(playing, npc_replace(world, game_compile(playing, "behavior other { state s {} }"), NULL),
                   NPC_ERROR_NOT_FOUND, "other");

    assert_true(npc_world_hash(world) == hash && npc_find_behavior(world, "b") == playing->tables);
    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "batch 1:2 2:2");
    assert_ok(playing, npc_checkpoint_load(world, checkpoint, size));
    game_close(playing);
}

static void the_room_and_other_behaviors_stay_as_they_were(void **context) {
    (void)context;
    game *playing = game_open("task aim()\nbehavior other { state s { run aim() } }");
    game_do(playing, "spawn 9; step 1");
    uint64_t hash = npc_agent_hash(playing->world, playing->agent);
    assert_ok(playing, npc_reserve(playing->world, compile(playing, "state s {}"), 2));
    /* With no agent, as when registering, providers may come later. */
    playing->tables = compile(playing, "state s { run shoot() }");
    assert_ok(playing, npc_replace(playing->world, playing->tables, NULL));
    game_provide(playing, playing->tables);
    assert_true(npc_agent_hash(playing->world, playing->agent) == hash);
    game_do(playing, "spawn 1; spawn 2");
    assert_int_equal(npc_spawn(playing->world, playing->tables, NULL, NULL), NPC_ERROR_FULL);
    game_close(playing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_task_keeps_its_handle_and_its_local_fields),
        cmocka_unit_test(changed_tasks_stop_leaf_first_and_their_handles_go_stale),
        cmocka_unit_test(a_sleeping_agent_looks_at_new_conditions_and_a_paused_one_waits),
        cmocka_unit_test(batches_go_on_from_the_new_pool),
        cmocka_unit_test(what_a_stop_does_to_the_world_is_not_lost),
        cmocka_unit_test(once_a_task_has_stopped_nothing_can_fail),
        cmocka_unit_test(a_reload_that_fails_changes_nothing),
        cmocka_unit_test(the_room_and_other_behaviors_stay_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
