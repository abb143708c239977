/* Archives that earlier releases wrote must open for ever. The files in fixtures/ are never written again.
 * A release with a new format adds its own: `test_state_format AGENT_FILE WORLD_FILE` writes them, and
 * `npcc dump` the JSON beside them. */
#include "crew.h"
#include "keeper.h"

#include <stdio.h>
#include <stdlib.h>

static void restore_fixture(game *playing, const char *name) {
    size_t size = 0;
    char *bytes = read_fixture(name, &size);
    assert_ok(playing, npc_restore_world(playing->world, bytes, size, &(npc_restore_desc){.strict = true}));
    free(bytes);
    assert_invariants(playing->world);
}

static void an_agent_of_format_1_opens_without_loss_and_goes_on(void **context) {
    (void)context;
    game *playing = keeper_open();
    restore_fixture(playing, "format1_agent.npca");
    game_do(playing, "use 1; step 1");
    assert_string_equal(game_calls(playing),
                        "say \"ouch\", say \"lost\", say \"seen\", say \"heard\", resume watch, resume aim");
    assert_int_equal(game_task_field(playing, "aim", "ticks").as.integer, 5);
    assert_string_equal(game_task_field(playing, "aim", "note").as.string, "steady");
    assert_memory_equal(game_task_field(playing, "aim", "blob").as.bytes.data, "\x00\xff\x10", 3);
    game_do(playing, "finish aim; step 13");
    assert_string_equal(game_calls(playing), "stop aim completed, say \"lost\", start shoot");
    game_do(playing, "step 1");
    assert_string_equal(
        game_state(playing),
        "rest.sit health=95 alert=true heat=0.1 patience=1.5s name=\"Zo\xc3\xab \\\"K\\\"\" enemy=entity(9) "
        "friend=none post=vec3(1, -2.5, 3e+09) cover=vec3(4, 5, 6) stance=crouch roll=795500");
    game_close(playing);
}

static void a_world_of_format_1_opens_without_loss_and_goes_on(void **context) {
    (void)context;
    game *playing = keeper_open();
    restore_fixture(playing, "format1_world.npca");
    assert_int_equal(npc_world_agent_count(playing->world), 6);
    game_do(playing, "use 1; destroy; use 4; step 1");
    assert_string_equal(game_calls(playing), "start breathe");
    game_do(playing, "destroy; use 5; resume; step 1");
    assert_string_equal(
        game_calls(playing),
        "stop breathe agent_destroyed, resume breathe, start watch, start listen, start blink, stop blink completed");
    game_do(playing, "pause; use 6; resume; step 1");
    assert_string_equal(game_calls(playing), "say \"blinked\", resume breathe, resume watch, resume listen");
    game_do(playing, "pause; use 3; resume; step 8");
    assert_null(strstr(game_calls(playing), "shoot"));
    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "start shoot");
    game_do(playing, "use 2");
    assert_contains(game_state(playing), "rest.sit ");
    game_close(playing);
}

static void a_world_of_format_2_opens_without_loss_and_goes_on(void **context) {
    (void)context;
    game *playing = crew_open();
    restore_fixture(playing, "format2_world.npca");
    game_do(playing, "use 1; step 1");
    assert_string_equal(game_calls(playing), "say 6, say 2, resume aim, resume carry");
    game_do(playing, "use 2; destroy; use 3; destroy; use 1; send go; step 6");
    assert_string_equal(game_calls(playing), "stop carry agent_destroyed, stop aim transition");
    game_do(playing, "step 1");
    assert_string_equal(game_calls(playing), "start carry");
    assert_contains(game_state(playing), "shift.work - voice.calm orders=[(job: dig, at: vec3(1, 2, 3), by: none, ");
    assert_contains(game_state(playing), " target=3 laps=2 meter=3s lived=3.1s ");
    assert_contains(game_state(playing), "game.skill=4");
    assert_contains(game_state(playing), "tuning.speed=3");
    game_close(playing);
}

static void an_agent_of_format_2_opens_beside_its_squad(void **context) {
    (void)context;
    game *playing = crew_open();
    assert_ok(playing, npc_instance_create(playing->world, "squad", 7));
    restore_fixture(playing, "format2_agent.npca");
    assert_int_equal(npc_instance_of(playing->world, npc_find(playing->world, 1), "squad"), 7);
    game_close(playing);
}

/* This holds until NPC_ARCHIVE_FORMAT grows, and on every platform. A world's archive also says who slept, which a
 * better compiler may change. */
static void this_release_writes_format_2_byte_for_byte(void **context) {
    (void)context;
    game *playing = crew_open();
    crew_play(playing);
    npc_saved saved;
    size_t size = 0;
    char *bytes = read_fixture("format2_agent.npca", &size);
    assert_ok(playing, npc_archive(playing->world, playing->agent, &saved));
    assert_int_equal(saved.size, size);
    assert_memory_equal(saved.bytes, bytes, size);
    npc_saved_free(&saved);
    free(bytes);
    game_close(playing);
}

/* It must not differ between platforms. When the tables or an agent's row change, put the new number here. */
static void the_hash_of_a_known_world_is_the_same_everywhere(void **context) {
    (void)context;
    game *playing = keeper_open();
    keeper_play(playing);
    assert_int_equal(npc_world_hash(playing->world), UINT64_C(0x9ddf4df3a7d31cd0));
    game_close(playing);
}

static int write_fixtures(char **paths) {
    game *playing = crew_open();
    crew_play(playing);
    npc_saved saved[2];
    assert_ok(playing, npc_archive(playing->world, playing->agent, &saved[0]));
    assert_ok(playing, npc_archive_world(playing->world, &saved[1]));
    bool written = true;
    for (size_t i = 0; i < 2; i++) {
        FILE *file = fopen(paths[i], "wb");
        written = written && file && fwrite(saved[i].bytes, 1, saved[i].size, file) == saved[i].size;
        written = file && fclose(file) == 0 && written;
        npc_saved_free(&saved[i]);
    }
    game_close(playing);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_of_format_1_opens_without_loss_and_goes_on),
        cmocka_unit_test(a_world_of_format_1_opens_without_loss_and_goes_on),
        cmocka_unit_test(a_world_of_format_2_opens_without_loss_and_goes_on),
        cmocka_unit_test(an_agent_of_format_2_opens_beside_its_squad),
        cmocka_unit_test(this_release_writes_format_2_byte_for_byte),
        cmocka_unit_test(the_hash_of_a_known_world_is_the_same_everywhere),
    };
    return count == 3 ? write_fixtures(arguments + 1) : cmocka_run_group_tests(tests, NULL, NULL);
}
