/* Archiving and restoring through the C API. Edits are in test_migration.c, damage in test_damage.c. */
#include "keeper.h"

#include <npc/tables.h>

static npc_saved save_agent(game *playing) {
    npc_saved saved;
    assert_ok(playing, npc_archive(playing->world, playing->agent, &saved));
    return saved;
}

static npc_result restore(game *playing, const npc_saved *saved, const npc_restore_desc *desc) {
    return npc_restore(playing->world, saved->bytes, saved->size, desc, &playing->agent);
}

static void a_task_resumes_with_its_arguments_and_memory_but_not_its_local_fields(void **context) {
    (void)context;
    game *playing = game_open("task walk(pace: int) { ticks: int; local ticket: int }\n"
                              "behavior b { blackboard { n: int = 3 }; state s { run walk(n) } }");
    npc_world *world = playing->world;
    game_do(playing, "spawn 1; step 4; set n 9");
    npc_agent guard = playing->agent;
    npc_task old_task = game_task(playing, "walk");

    npc_saved saved;
    npc_result result = npc_archive(world, guard, &saved); /* saved.bytes and saved.size go into the save game */
    assert_ok(playing, result);
    game_do(playing, "destroy");

    npc_migration_report *report = NULL;
    npc_restore_desc desc = {.report = &report};
    result = npc_restore(world, saved.bytes, saved.size, &desc, &guard);
    assert_ok(playing, result);
    assert_int_equal(npc_migration_count(report), 0);
    npc_migration_free(report);
    npc_saved_free(&saved);

    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "start walk, stop walk agent_destroyed, resume walk");
    assert_int_equal(game_task_field(playing, "walk", "pace").as.integer, 3);
    assert_int_equal(game_task_field(playing, "walk", "ticks").as.integer, 5);
    assert_int_equal(game_task_field(playing, "walk", "ticket").as.integer, 0);
    assert_false(npc_alive(world, playing->agent) || npc_task_running(world, old_task));
    game_close(playing);
}

static void archiving_changes_nothing_and_the_archive_outlives_its_world(void **context) {
    (void)context;
    game *playing = keeper_open();
    keeper_play(playing);
    uint64_t hash = npc_world_hash(playing->world);
    npc_saved saved = save_agent(playing);
    assert_true(npc_world_hash(playing->world) == hash);
    assert_string_equal(game_calls(playing), "");
    assert_ok(playing, npc_world_destroy(playing->world));
    playing->world = NULL;

    npc_archive_info info;
    assert_int_equal(npc_archive_inspect(saved.bytes, saved.size, &info, NULL), NPC_OK);
    assert_true(info.format == NPC_ARCHIVE_FORMAT && info.agent_count == 1 && !info.whole_world &&
                info.behavior_version == 3);
    assert_true(info.tick == 39 && info.time == 3900 * NPC_MILLISECOND);
    assert_string_equal(info.behavior, "keeper");
    npc_saved_free(&saved);
    npc_saved_free(&saved);
    game_close(playing);
}

static void a_paused_agent_comes_back_paused_with_its_time_left(void **context) {
    (void)context;
    game *playing =
        game_open("sense sight\naction say()\n"
                  "behavior b { on perception.forgotten.sight { say() }; state a { after 1s -> z }; state z {} }");
    game_do(playing, "spawn 1; see 7 10; step 7; pause; step 50");
    npc_saved saved = save_agent(playing);
    game_do(playing, "destroy; step 9");
    assert_ok(playing, restore(playing, &saved, NULL));
    game_do(playing, "step 30; resume; step 2");
    assert_string_equal(game_calls(playing), "");
    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "say");
    assert_string_equal(game_state(playing), "a");
    game_do(playing, "step 1");
    assert_string_equal(game_state(playing), "z");
    npc_saved_free(&saved);
    game_close(playing);
}

static npc_entity add_100(void *user, npc_entity saved) {
    (void)user;
    return saved + 100;
}

static npc_entity merge_all(void *user, npc_entity saved) {
    game *playing = user;
    assert_int_equal(npc_spawn(playing->world, playing->tables, NULL, NULL), NPC_ERROR_BUSY);
    (void)saved;
    return 5;
}

static void every_entity_but_0_is_remapped(void **context) {
    (void)context;
    game *playing = game_open("sense sight\nsignal hit(by: entity = entity(4))\naction say(who: entity)\n"
                              "task chase(whom: entity, out found: entity) { last: entity }\n"
                              "behavior b { blackboard { e: entity = entity(2); zero: entity = entity(0) }\n"
                              "on hit { say(it.by) }; on perception.sight { say(it.subject) }\n"
                              "state s { run chase(e, e) } }");
    game_do(playing, "spawn 1; step 1; see 3 9; send hit");
    assert_ok(playing, npc_task_set(playing->world, game_task(playing, "chase"), "last", npc_value_entity(5)));
    assert_ok(playing, npc_task_set(playing->world, game_task(playing, "chase"), "found", npc_value_entity(6)));
    npc_saved saved = save_agent(playing);
    game_do(playing, "pause");
    assert_ok(playing, restore(playing, &saved, &(npc_restore_desc){.remap = add_100}));
    assert_true(npc_agent_equal(npc_find(playing->world, 101), playing->agent));
    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "start chase, say entity(103), say entity(104), resume chase");
    assert_string_equal(game_state(playing), "s e=entity(102) zero=entity(0)");
    assert_int_equal(game_task_field(playing, "chase", "whom").as.entity, 102);
    assert_int_equal(game_task_field(playing, "chase", "last").as.entity, 105);
    game_do(playing, "finish chase; step 1");
    assert_string_equal(game_state(playing), "s e=entity(106) zero=entity(0)");
    npc_saved_free(&saved);
    game_close(playing);
}

static const char listener[] =
    "sense sight\nsignal hit(n: int)\naction say(n: int)\naction saw(who: entity)\n"
    "behavior b { on hit { say(it.n) }; on perception.sight { saw(it.subject) }; state s {} }";

static void of_memories_remapped_to_one_subject_the_most_recent_stays(void **context) {
    (void)context;
    game *playing = game_open(listener);
    game_do(playing, "spawn 1; see 7 20; see 8 30; see 7 40; step 1");
    npc_saved saved = save_agent(playing);
    npc_migration_report *report = NULL;
    assert_ok(playing,
              restore(playing, &saved, &(npc_restore_desc){.remap = merge_all, .user = playing, .report = &report}));
    text lines = {.memory = &playing->texts};
    assert_int_equal(npc_migration_write(report, text_writer(&lines)), NPC_OK);
    assert_string_equal(text_string(&lines),
                        "b, entity 5: memory \"sight\": its subject was remapped to that of a more recent one\n");
    assert_null(npc_migration_loss(report, 1));
    npc_snapshot *snapshot = NULL;
    assert_ok(playing, npc_snapshot_take(playing->world, playing->agent, &snapshot));
    assert_true(snapshot->memory_count == 1 && snapshot->memories[0].ticks_left == 39);
    npc_snapshot_free(snapshot);
    npc_migration_free(report);
    npc_saved_free(&saved);
    game_close(playing);
}

static void smaller_budgets_keep_the_newest_memories_and_the_oldest_signals(void **context) {
    (void)context;
    game *large = game_open(listener);
    game *exact = game_open_with(listener, (npc_world_desc){.max_memories = 3, .signal_queue = 3});
    game *small = game_open_with(listener, (npc_world_desc){.max_memories = 2, .signal_queue = 2});
    game_do(large, "spawn 1; see 7 9; see 8 9; see 9 9; see 7 9; send hit 1; send hit 2; send hit 3");
    npc_saved saved = save_agent(large);
    npc_migration_report *report = NULL;
    assert_ok(exact, restore(exact, &saved, &(npc_restore_desc){.strict = true}));
    assert_refused(small, restore(small, &saved, &(npc_restore_desc){.strict = true}), NPC_ERROR_MIGRATION,
                   "max_memories");
    assert_ok(small, restore(small, &saved, &(npc_restore_desc){.report = &report}));
    assert_string_equal(game_report(small, report), "memory sight: the world's max_memories leaves no room for it\n"
                                                    "signal perception.sight: its memory is lost\n"
                                                    "signal hit: the world's signal_queue leaves no room for it\n");
    game_do(small, "step 1");
    assert_string_equal(game_calls(small), "saw entity(7), saw entity(9), say 1, say 2");
    npc_saved_free(&saved);
    game_close(small);
    game_close(exact);
    game_close(large);
}

static void restoring_names_what_the_world_lacks(void **context) {
    (void)context;
    game *source = game_open("behavior b { state s {} }");
    game_do(source, "spawn 1");
    npc_saved saved = save_agent(source);
    assert_refused(source, restore(source, &saved, NULL), NPC_ERROR_DUPLICATE, "entity 1");
    assert_true(npc_agent_is_null(source->agent));

    game *other = game_open_with("behavior other { state s {} }", (npc_world_desc){.max_agents = 2});
    assert_refused(other, restore(other, &saved, NULL), NPC_ERROR_NOT_FOUND, "b: the archive needs this behavior");
    const npc_behavior *tables = game_compile(other, "task t()\nbehavior b { state z { when false; run t() } }");
    assert_ok(other, npc_reserve(other->world, tables, 1));
    assert_refused(other, restore(other, &saved, NULL), NPC_ERROR_PROVIDER, "task \"t\"");
    game_provide(other, tables);
    assert_refused(other, restore(other, &saved, NULL), NPC_ERROR_NO_LEAF, "\"s\" is no longer a leaf");
    assert_ok(other, npc_replace(other->world, game_compile(other, "behavior b { state s {} }"), NULL));
    assert_ok(other, restore(other, &saved, &(npc_restore_desc){.remap = add_100}));
    assert_refused(other, restore(other, &saved, NULL), NPC_ERROR_FULL, "npc_reserve");
    game_do(other, "spawn 2");
    assert_refused(other, restore(other, &saved, NULL), NPC_ERROR_FULL, "max_agents");
    npc_saved_free(&saved);
    game_close(other);
    game_close(source);
}

static void call_from_stop(game *playing, npc_call *call) {
    npc_saved saved;
    char buffer[8];
    assert_int_equal(npc_archive(playing->world, npc_call_agent(call), &saved), NPC_ERROR_BUSY);
    assert_int_equal(npc_archive_world(playing->world, &saved), NPC_ERROR_BUSY);
    assert_int_equal(npc_restore(playing->world, "", 0, NULL, NULL), NPC_ERROR_BUSY);
    assert_int_equal(npc_replace(playing->world, playing->tables, NULL), NPC_ERROR_BUSY);
    assert_int_equal(npc_checkpoint_save(playing->world, buffer, sizeof buffer, NULL), NPC_ERROR_BUSY);
    assert_int_equal(npc_checkpoint_load(playing->world, buffer, sizeof buffer), NPC_ERROR_BUSY);
}

static void callbacks_null_pointers_and_stale_handles_get_errors(void **context) {
    (void)context;
    game *playing = game_open("task t()\nbehavior b { state s { run t() } }");
    npc_world *world = playing->world;
    playing->on_stop = call_from_stop;
    game_do(playing, "spawn 1; step 1; destroy");
    assert_contains(game_calls(playing), "stop t");
    npc_saved saved;
    assert_int_equal(npc_archive(world, playing->agent, &saved), NPC_ERROR_STALE);
    assert_int_equal(npc_archive(NULL, playing->agent, &saved), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_archive_world(world, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_restore(world, NULL, 9, NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_restore_world(NULL, "", 0, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_archive_inspect("", 0, NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_archive_write_json("", 0, (npc_writer){0}, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_migration_write(NULL, (npc_writer){0}), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_replace(world, NULL, NULL), NPC_ERROR_ARGUMENT);

    assert_ok(playing, npc_archive_world(world, &saved));
    assert_refused(playing, restore(playing, &saved, NULL), NPC_ERROR_TYPE, "npc_restore_world");
    assert_ok(playing, npc_restore_world(world, saved.bytes, saved.size, NULL));
    npc_saved_free(&saved);
    npc_saved_free(NULL);
    game_close(playing);
}

static const char greeter[] =
    "action say(n: int)\nbehavior b { blackboard { n: int = 0 }; every 0s { say(n) }; state s {} }";

static void step_two(game *playing) {
    assert_ok(playing, npc_step(playing->world, &(npc_step_desc){.dt = 0.1, .max_thinks = 2}, NULL));
}

static void note_restored(void *user, npc_agent saved, npc_agent agent, npc_entity entity) {
    game *playing = user;
    assert_true(npc_agent_equal(npc_find(playing->world, entity), agent));
    text_format(&playing->log, "%u:%u ", (unsigned)entity, (unsigned)saved.index);
}

static void a_world_keeps_its_round_robin_even_in_a_world_that_was_used(void **context) {
    (void)context;
    game *source = game_open(greeter);
    game_do(source, "spawn 1; set n 1; spawn 9; spawn 2; set n 2; spawn 3; set n 3; spawn 4; set n 4; use 9; destroy");
    step_two(source);
    assert_string_equal(game_calls(source), "say 1, say 2");
    npc_saved saved;
    assert_ok(source, npc_archive_world(source->world, &saved));

    game *target = game_open(greeter);
    game_do(target, "spawn 1; spawn 2; spawn 3; use 2; destroy; use 1; destroy; use 3; destroy");
    npc_restore_desc desc = {.restored = note_restored, .user = target};
    assert_ok(target, npc_restore_world(target->world, saved.bytes, saved.size, &desc));
    assert_string_equal(game_calls(target), "1:0 2:2 3:3 4:4 ");
    step_two(target);
    game_do(target, "step 1");
    assert_string_equal(game_calls(target), "say 3, say 4, say 1, say 2, say 3, say 4");
    npc_saved_free(&saved);
    game_close(target);
    game_close(source);
}

static void a_world_is_restored_whole_or_not_at_all(void **context) {
    (void)context;
    game *source = game_open(greeter);
    game_do(source, "spawn 1; spawn 0; spawn 0");
    source->tables = game_compile(source, "behavior second { state s {} }");
    assert_ok(source, npc_register(source->world, source->tables));
    game_do(source, "spawn 2");
    npc_saved saved;
    assert_ok(source, npc_archive_world(source->world, &saved));

    game *target = game_open(greeter);
    npc_world *world = target->world;
    uint64_t hash = npc_world_hash(world);
    assert_refused(target, npc_restore_world(world, saved.bytes, saved.size, NULL), NPC_ERROR_NOT_FOUND, "second");
    assert_ok(target, npc_register(world, source->tables));
    npc_restore_desc merging = {.remap = merge_all, .user = target};
    assert_refused(target, npc_restore_world(world, saved.bytes, saved.size, &merging), NPC_ERROR_DUPLICATE,
                   "entity 5");
    assert_true(npc_world_hash(world) == hash);
    assert_ok(target, npc_restore_world(world, saved.bytes, saved.size, NULL));
    assert_true(npc_world_agent_count(world) == 4 && npc_behavior_agent_count(world, source->tables) == 1);
    npc_saved_free(&saved);
    game_close(target);
    game_close(source);
}

static void an_agent_that_is_saved_again_before_it_enters_a_new_state_still_enters_it(void **context) {
    (void)context;
    game *playing = game_open("action say(n: int)\nbehavior b { state a { on enter { say(1) } } }");
    game_do(playing, "spawn 1; step 1");
    const char *edited =
        "action say(n: int)\nbehavior b { state p { on enter { say(2) }; state a { on enter { say(1) } } } }";
    assert_ok(playing, npc_replace(playing->world, game_compile(playing, edited), NULL));
    npc_saved saved = save_agent(playing);
    game_do(playing, "destroy");
    assert_ok(playing, restore(playing, &saved, &(npc_restore_desc){.strict = true}));
    game_do(playing, "step 2");
    assert_string_equal(game_calls(playing), "say 1, say 2");
    npc_saved_free(&saved);
    game_close(playing);
}

static void an_agent_at_the_limits_of_the_tables_and_the_world_is_saved_whole(void **context) {
    (void)context;
    arena memory = {0};
    text source = {.memory = &memory};
    text_add(&source,
             "task t()\nsignal go\nsense sight\nbehavior b { on go {}; on perception.forgotten.sight {}\nblackboard {");
    for (unsigned i = 0; i < NPC_MAX_KEYS; i++) {
        text_format(&source, "k%u: int = 0\n", i);
    }
    text_add(&source, "}\n");
    for (unsigned i = 0; i < NPC_MAX_DEPTH; i++) {
        text_format(&source, i < NPC_MAX_PATH_RUNS ? "state s%u { run t()\n" : "state s%u { do t()\n", i);
    }
    for (unsigned i = 0; i <= NPC_MAX_DEPTH; i++) {
        text_add(&source, "}\n");
    }
    game *playing = game_open_with(
        text_string(&source),
        (npc_world_desc){.max_agents = 1, .signal_queue = NPC_MAX_SIGNAL_QUEUE, .max_memories = NPC_MAX_MEMORIES});
    game_do(playing, "spawn 1");
    for (unsigned i = 1; i <= 2 * NPC_MAX_MEMORIES; i++) {
        game_do(playing, arena_format(&memory, i == NPC_MAX_MEMORIES ? "see %u 9; step 1" : "see %u 9", i));
    }
    for (unsigned i = 0; i < NPC_MAX_SIGNAL_QUEUE; i++) {
        game_do(playing, "send go");
    }
    npc_saved saved = save_agent(playing);
    game_do(playing, "destroy");
    assert_ok(playing, restore(playing, &saved, &(npc_restore_desc){.strict = true}));
    assert_ok(playing, npc_replace(playing->world, playing->tables, &(npc_replace_desc){.strict = true}));
    assert_invariants(playing->world);
    game_do(playing, "step 1");
    npc_saved_free(&saved);
    game_close(playing);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_task_resumes_with_its_arguments_and_memory_but_not_its_local_fields),
        cmocka_unit_test(archiving_changes_nothing_and_the_archive_outlives_its_world),
        cmocka_unit_test(a_paused_agent_comes_back_paused_with_its_time_left),
        cmocka_unit_test(every_entity_but_0_is_remapped),
        cmocka_unit_test(of_memories_remapped_to_one_subject_the_most_recent_stays),
        cmocka_unit_test(smaller_budgets_keep_the_newest_memories_and_the_oldest_signals),
        cmocka_unit_test(restoring_names_what_the_world_lacks),
        cmocka_unit_test(callbacks_null_pointers_and_stale_handles_get_errors),
        cmocka_unit_test(a_world_keeps_its_round_robin_even_in_a_world_that_was_used),
        cmocka_unit_test(a_world_is_restored_whole_or_not_at_all),
        cmocka_unit_test(an_agent_that_is_saved_again_before_it_enters_a_new_state_still_enters_it),
        cmocka_unit_test(an_agent_at_the_limits_of_the_tables_and_the_world_is_saved_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
