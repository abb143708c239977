/* Snapshots, and the JSON that they and archives are written as. */
#include "crew.h"
#include "keeper.h"

static const char *json_of(game *playing) {
    npc_snapshot *snapshot = NULL;
    text out = {.memory = &playing->texts};
    assert_ok(playing, npc_snapshot_take(playing->world, playing->agent, &snapshot));
    assert_int_equal(npc_snapshot_write_json(snapshot, text_writer(&out)), NPC_OK);
    npc_snapshot_free(snapshot);
    return text_string(&out);
}

static void a_snapshot_is_read_by_name_after_its_world_and_tables_are_gone(void **context) {
    (void)context;
    game *playing = keeper_open();
    keeper_play(playing);
    npc_world *world = playing->world;
    npc_agent guard = playing->agent;
    uint64_t hash = npc_world_hash(world);

    npc_snapshot *snapshot = NULL;
    npc_result result = npc_snapshot_take(world, guard, &snapshot);
    assert_ok(playing, result);
    assert_true(npc_world_hash(world) == hash);
    assert_ok(playing, npc_world_destroy(world));
    playing->world = NULL;
    fixture_free(playing->files[--playing->file_count]);

    int32_t health = npc_snapshot_key(snapshot, "health")->as.integer;
    const npc_snapshot_task *aim = npc_snapshot_find_task(snapshot, "aim");
    const char *note = npc_named_find(aim->memory, "note")->as.string;
    assert_int_equal(health, 100);
    assert_string_equal(note, "steady");
    assert_string_equal(snapshot->path, "duty.fight");
    assert_string_equal(npc_snapshot_key(snapshot, "stance")->as.member.name, "crouch");
    assert_true(aim->step && aim->phase == NPC_PHASE_RUNNING && npc_named_find(aim->arguments, "at")->as.entity == 9);
    assert_memory_equal(npc_named_find(aim->memory, "blob")->as.bytes.data, "\x00\xff\x10", 3);
    assert_int_equal(npc_named_find(npc_snapshot_find_task(snapshot, "watch")->memory, "ticket")->as.integer, 7);
    assert_int_equal(npc_snapshot_find_task(snapshot, "ears")->phase, NPC_PHASE_ENDING);
    assert_int_equal(npc_snapshot_find_task(snapshot, "breathe")->phase, NPC_PHASE_WAITING);
    assert_true(snapshot->memory_count == 2 && snapshot->memories[0].subject == 8);
    assert_int_equal(npc_snapshot_find_memory(snapshot, "sight", 9)->ticks_left, 4);
    assert_null(npc_snapshot_find_memory(snapshot, "sight", 7));
    assert_null(npc_snapshot_key(snapshot, "absent"));
    assert_null(npc_snapshot_find_task(snapshot, NULL));
    npc_snapshot_free(snapshot);
    game_close(playing);
}

static void json_has_the_path_the_keys_the_memories_and_the_tasks(void **context) {
    (void)context;
    game *playing = game_open("sense sight\ntask walk(pace: int, out cost: int) { ticks: int }\n"
                              "behavior b { blackboard { n: int = -3 }; on perception.sight {}\n"
                              "state s { run walk(2, n) as legs } }");
    game_do(playing, "spawn 1; see 7 9; step 2");
    const char *json = json_of(playing);
    text packed = {.memory = &playing->texts};
    for (; *json; json++) {
        text_append(&packed, json, *json != ' ' && *json != '\n');
    }
    assert_string_equal(text_string(&packed),
                        "{\"behavior\":\"b\",\"version\":0,\"entity\":\"1\",\"tick\":2,\"paused\":false,\"path\":\"s\","
                        "\"keys\":{\"n\":-3},\"memories\":[{\"sense\":\"sight\",\"subject\":\"7\",\"confidence\":0.5,"
                        "\"ticks_left\":7,\"payload\":{}}],\"tasks\":[{\"label\":\"legs\",\"task\":\"walk\","
                        "\"state\":\"s\",\"step\":false,\"phase\":\"running\",\"arguments\":{\"pace\":2},"
                        "\"memory\":{\"ticks\":2,\"cost\":null}}]}");
    game_close(playing);
}

static void any_value_is_written_as_valid_json_without_loss(void **context) {
    (void)context;
    game *playing =
        game_open("behavior b { blackboard { s: string?; f: float?; d: duration?; e: entity? }; state z {} }");
    game_do(playing, "spawn 1");
    const struct {
        const char *key;
        npc_value value;
        const char *json;
    } cases[] = {
        {"s", npc_value_string("a\"\\\n\x7f\xc3\xab\xf0\x9f\x90\x89"),
         "\"a\\\"\\\\\\u000a\\u007f\xc3\xab\xf0\x9f\x90\x89\","},
        {"s", npc_value_string("\xff\xc3 \xe0\x80\x80\xed\xa0\x80"),
         "\"\\ufffd\\ufffd \\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\\ufffd\","},
        {"f", npc_value_float(0.1F), "\"f\": 0.1,"},
        {"f", npc_value_float(16777215.0F), "\"f\": 16777215,"},
        {"d", npc_value_duration(-1050 * NPC_MILLISECOND), "\"d\": -1.05,"},
        {"d", npc_value_duration(INT64_MAX), "\"d\": 9223372036.854775807,"},
        {"e", npc_value_entity(UINT64_MAX), "\"e\": \"18446744073709551615\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_ok(playing, npc_set(playing->world, playing->agent, npc_named(cases[i].key), &cases[i].value));
        assert_contains(json_of(playing), cases[i].json);
    }
    game_close(playing);
}

static void snapshot_in_stop(game *playing, npc_call *call) {
    (void)call;
    text_format(&playing->log, " in %s", game_state(playing));
}

static void a_callback_may_take_one_in_the_middle_of_a_move(void **context) {
    (void)context;
    game *playing = game_open("signal go\ntask t()\ntask u()\n"
                              "behavior b { state p { run t(); on go -> z; state c { do u() } }; state z {} }");
    playing->on_stop = snapshot_in_stop;
    game_do(playing, "spawn 1; step 1; send go; step 1");
    assert_string_equal(game_calls(playing), "start t, start u, stop u transition in p.c, stop t transition in p");
    game_close(playing);
}

static bool refuse_bytes(void *user, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    ++*(int *)user;
    return false;
}

static void a_failed_write_is_an_error_and_the_last(void **context) {
    (void)context;
    game *playing = keeper_open();
    keeper_play(playing);
    npc_snapshot *snapshot = NULL;
    npc_saved saved;
    npc_error error;
    int writes = 0;
    assert_ok(playing, npc_snapshot_take(playing->world, playing->agent, &snapshot));
    assert_ok(playing, npc_archive_world(playing->world, &saved));
    npc_writer writer = {refuse_bytes, &writes};
    assert_int_equal(npc_snapshot_write_json(snapshot, writer), NPC_ERROR_IO);
    assert_int_equal(npc_archive_write_json(saved.bytes, saved.size, writer, &error), NPC_ERROR_IO);
    assert_int_equal(writes, 2);
    assert_int_equal(npc_snapshot_write_json(NULL, writer), NPC_ERROR_ARGUMENT);
    npc_saved_free(&saved);
    npc_snapshot_free(snapshot);
    assert_int_equal(npc_snapshot_take(playing->world, (npc_agent){0}, &snapshot), NPC_ERROR_STALE);
    assert_int_equal(npc_snapshot_take(NULL, playing->agent, &snapshot), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_snapshot_take(playing->world, playing->agent, NULL), NPC_ERROR_ARGUMENT);
    npc_snapshot_free(snapshot);
    game_close(playing);
}

static void a_snapshot_owns_its_lists_records_layers_and_shared_keys(void **context) {
    (void)context;
    game *playing = crew_open();
    npc_snapshot *snapshot = NULL;
    crew_play(playing);
    assert_ok(playing, npc_snapshot_take(playing->world, playing->agent, &snapshot));
    game_do(playing, "set game.skill 9; destroy; spawn 8");
    npc_value order = npc_value_item(*npc_snapshot_key(snapshot, "orders"), 1, NULL);
    assert_string_equal(npc_value_field(order, "note").as.string, "now");
    assert_int_equal(npc_named_find(npc_snapshot_shared_keys(snapshot), "game.skill")->as.integer, 4);
    assert_string_equal(npc_snapshot_find_task(snapshot, "aim")->state, "arms.up");
    text json = {.memory = &playing->texts};
    assert_ok(playing, npc_snapshot_write_json(snapshot, text_writer(&json)));
    assert_contains(text_string(&json),
                    "\"layers\": {\n    \"arms\": \"arms.up\",\n    \"voice\": \"voice.calm\"\n  }");
    assert_contains(text_string(&json), "\"orders\": [\n      {\n        \"job\": \"dig\",");
    assert_contains(text_string(&json), "\"tuning.speed\": 3");
    npc_snapshot_free(snapshot);
    game_close(playing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_is_read_by_name_after_its_world_and_tables_are_gone),
        cmocka_unit_test(json_has_the_path_the_keys_the_memories_and_the_tasks),
        cmocka_unit_test(any_value_is_written_as_valid_json_without_loss),
        cmocka_unit_test(a_callback_may_take_one_in_the_middle_of_a_move),
        cmocka_unit_test(a_failed_write_is_an_error_and_the_last),
        cmocka_unit_test(a_snapshot_owns_its_lists_records_layers_and_shared_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
