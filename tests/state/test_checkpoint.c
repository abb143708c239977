/* Checkpoints and the world's hash. Replays of random behaviors are in test_properties.c. */
#include "game.h"

#include <stdlib.h>

static const char walker[] = "signal go\nsense sight\n"
                             "task walk() { ticks: int; note: string[7]; local ticket: int }\n"
                             "task crowd_a() { ticks: int }\ntask crowd_b() { ticks: int }\n"
                             "behavior b { blackboard { n: int = 0 }\n"
                             "on perception.forgotten.sight { n += 1 }\n"
                             "state a { run walk(); after 1s -> z; on go -> y }\n"
                             "state y { run crowd_a(); on go -> z }\n"
                             "state z { run crowd_a(); run crowd_b(); on go -> a } }";

typedef struct checkpoint {
    uint8_t *bytes;
    size_t size;
} checkpoint;

static checkpoint save(game *playing) {
    checkpoint saved = {.size = npc_checkpoint_size(playing->world)};
    saved.bytes = arena_alloc(&playing->texts, 1, saved.size);
    assert_ok(playing, npc_checkpoint_save(playing->world, saved.bytes, saved.size, NULL));
    return saved;
}

static npc_result load(game *playing, checkpoint saved) {
    return npc_checkpoint_load(playing->world, saved.bytes, saved.size);
}

static void a_rollback_allocates_nothing_calls_nothing_and_revives_handles_and_local_fields(void **context) {
    (void)context;
    game *playing = game_open(walker);
    npc_world *world = playing->world;
    game_do(playing, "spawn 1; step 3");
    npc_agent first = playing->agent;
    size_t allocations = playing->memory.calls;

    size_t capacity = npc_checkpoint_capacity(world);
    void *buffer = malloc(capacity);
    size_t size = 0;
    npc_result result = npc_checkpoint_save(world, buffer, capacity, &size);
    uint64_t hash = npc_world_hash(world);
    assert_ok(playing, result);

    game_do(playing, "destroy; spawn 2; spawn 3; step 0");
    (void)game_calls(playing);
    result = npc_checkpoint_load(world, buffer, size);
    assert_ok(playing, result);
    assert_true(npc_world_hash(world) == hash && npc_world_tick(world) == 3);
    assert_int_equal(playing->memory.calls, allocations);
    assert_string_equal(game_calls(playing), "");
    assert_true(npc_agent_equal(npc_find(world, 1), first) && npc_agent_is_null(npc_find(world, 2)));
    assert_false(npc_alive(world, playing->agent));
    assert_int_equal(game_task_field(playing, "walk", "ticket").as.integer, 7);
    free(buffer);
    game_close(playing);
}

static void batches_replay_in_the_same_order_even_in_another_world(void **context) {
    (void)context;
    static const char future[] = "step 1; use 2; send go; step 1; spawn 9; send go; use 3; resume; step 12";
    game *playing = game_open(walker);
    game *other = game_open(walker);
    game_do(playing, "spawn 1; spawn 2; spawn 3; spawn 4; send go; step 1; use 2; send go; see 7 5; step 1; use 3; "
                     "send go; step 1; use 1; send go; use 4; send go; step 1; use 3; pause");
    checkpoint saved = save(playing);
    (void)game_calls(playing);
    game_do(playing, future);
    const char *calls = game_calls(playing);
    assert_contains(calls, "batch 1:2 2:4 4:2, batch 4:2");
    uint64_t hash = npc_world_hash(playing->world);
    game *both[] = {playing, other};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(both[i], load(both[i], saved));
        assert_memory_equal(save(both[i]).bytes, saved.bytes, saved.size);
        game_do(both[i], future);
        assert_string_equal(game_calls(both[i]), calls);
        assert_true(npc_world_hash(both[i]->world) == hash);
    }
    game_close(other);
    game_close(playing);
}

static void a_checkpoint_grows_with_the_crowd_up_to_the_capacity(void **context) {
    (void)context;
    game *playing = game_open_with(walker, (npc_world_desc){.max_agents = 4200});
    checkpoint empty = save(playing);
    assert_true(empty.size < npc_checkpoint_capacity(playing->world) / 100);
    for (unsigned entity = 1; entity <= 4200; entity++) {
        game_do(playing, arena_format(&playing->texts, "spawn %u; send go", entity));
    }
    game_do(playing, "step 1");
    checkpoint full = save(playing);
    assert_true(full.size <= npc_checkpoint_capacity(playing->world));
    size_t needed = 0;
    assert_refused(playing, npc_checkpoint_save(playing->world, full.bytes, full.size - 1, &needed), NPC_ERROR_FULL,
                   "needs");
    assert_int_equal(needed, full.size);

    game_do(playing, "send go; use 70; send go");
    assert_ok(playing, load(playing, empty));
    for (unsigned entity = 1; entity <= 4200; entity++) {
        assert_ok(playing, npc_spawn(playing->world, playing->tables, &(npc_spawn_desc){.paused = true}, NULL));
    }
    npc_step_report report;
    assert_ok(playing, npc_step(playing->world, &(npc_step_desc){.dt = 1}, &report));
    assert_int_equal(report.thinks, 0);
    game_close(playing);
}

static void a_checkpoint_of_an_emptied_world_is_small_again(void **context) {
    (void)context;
    game *playing = game_open_with(walker, (npc_world_desc){.max_agents = 4000});
    assert_ok(playing, npc_attach(playing->world, &(npc_attachment){.name = "unused", .size = 1 << 20}, NULL));
    size_t empty = save(playing).size;
    assert_true(empty < 128);
    for (uint32_t stride = 1; stride <= 7; stride += 6) {
        for (unsigned entity = 1; entity <= 4000; entity++) {
            game_do(playing, arena_format(&playing->texts, "spawn %u; send go; see 7 5", entity));
        }
        for (uint32_t i = 0; i < 4000; i++) {
            assert_ok(playing, npc_destroy(playing->world, npc_find(playing->world, 1 + i * stride % 4000)));
        }
        /* The order of the free slots decides that of later agents, so one without a pattern takes some room. */
        checkpoint emptied = save(playing);
        assert_true(emptied.size < empty + (stride == 1 ? 16 : 4000 * 4 + 1));
        uint64_t hash = npc_world_hash(playing->world);
        game_do(playing, "spawn 1");
        assert_ok(playing, load(playing, emptied));
        assert_true(npc_world_hash(playing->world) == hash);
    }
    game_close(playing);
}

static void a_fighting_soldier_takes_at_most_512_bytes(void **context) {
    (void)context;
    game *playing = game_open("import \"soldier.npc\"\nbehavior b extends soldier {}");
    npc_value position = npc_value_vec3((npc_vec3){5, 0, 5});
    size_t empty = save(playing).size;
    game_do(playing, "spawn 1");
    assert_ok(playing, npc_remember(playing->world, playing->agent, npc_named("sight"), 7, 1, 99, &position, 1));
    game_do(playing, "step 3");
    assert_contains(game_state(playing), "alive.combat.");
    assert_true(save(playing).size - empty <= 512);
    game_close(playing);
}

static void the_capacity_follows_the_agents_and_not_the_behaviors(void **context) {
    (void)context;
    game *playing =
        game_open_with("import \"soldier.npc\"\nbehavior b extends soldier {}", (npc_world_desc){.max_agents = 10000});
    size_t capacity = npc_checkpoint_capacity(playing->world);
    assert_ok(playing, npc_register(playing->world,
                                    game_compile(playing, "import \"soldier.npc\"\nbehavior c extends soldier {}")));
    assert_true(capacity < 80 << 20 && npc_checkpoint_capacity(playing->world) < capacity + 16);
    game_close(playing);
}

static void a_checkpoint_of_another_registry_is_refused(void **context) {
    (void)context;
    game *playing = game_open("behavior b { blackboard { n: int = 0 }; state s {} }");
    game_do(playing, "spawn 1; spawn 2");
    checkpoint saved = save(playing);
    game *others[] = {
        game_open("behavior b { blackboard { m: int = 0 }; state s {} }"),
        game_open_with("behavior b { blackboard { n: int = 0 }; state s {} }", (npc_world_desc){.max_agents = 9}),
        game_open("behavior b { blackboard { n: int = 0 }; state s {} }")};
    assert_ok(others[2], npc_attach(others[2]->world, &(npc_attachment){.name = "more", .size = 8}, NULL));
    for (size_t i = 0; i < 3; i++) {
        assert_refused(others[i], load(others[i], saved), NPC_ERROR_INVALID, "other settings, behaviors");
        assert_int_equal(npc_world_agent_count(others[i]->world), 0);
        game_close(others[i]);
    }
    game_do(playing, "destroy; use 1; destroy");
    assert_ok(playing, npc_unregister(playing->world, playing->tables));
    assert_int_equal(load(playing, saved), NPC_ERROR_INVALID);
    assert_ok(playing, npc_reserve(playing->world, playing->tables, 1));
    assert_refused(playing, load(playing, saved), NPC_ERROR_FULL, "npc_reserve");
    assert_ok(playing, npc_reserve(playing->world, playing->tables, 2));
    assert_ok(playing, load(playing, saved));
    assert_ok(playing, npc_replace(playing->world, game_compile(playing, "behavior b { state s {} }"), NULL));
    assert_int_equal(load(playing, saved), NPC_ERROR_INVALID);
    game_close(playing);
}

static void a_cut_checkpoint_or_a_damaged_header_changes_nothing(void **context) {
    (void)context;
    enum { HEADER_AND_COUNTS = 88 + 4 };
    game *playing = game_open(walker);
    game_do(playing, "spawn 1");
    checkpoint saved = save(playing);
    game_do(playing, "step 1");
    uint64_t hash = npc_world_hash(playing->world);
    for (size_t size = 0; size < saved.size; size++) {
        assert_refused(playing, load(playing, (checkpoint){saved.bytes, size}), NPC_ERROR_INVALID, "truncated");
    }
    for (size_t at = 0; at < HEADER_AND_COUNTS; at++) {
        saved.bytes[at] ^= 1;
        assert_int_equal(load(playing, saved), at / 8 == 1 ? NPC_ERROR_VERSION : NPC_ERROR_INVALID);
        saved.bytes[at] ^= 1;
    }
    assert_int_equal(load(playing, (checkpoint){NULL, saved.size}), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_checkpoint_save(playing->world, NULL, saved.size, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_checkpoint_save(NULL, saved.bytes, saved.size, NULL), NPC_ERROR_ARGUMENT);
    assert_true(npc_world_hash(playing->world) == hash);
    game_close(playing);
}

static void note_loaded(void *user) {
    game *playing = user;
    assert_true(npc_world_read_only(playing->world));
    text_add(&playing->log, "loaded");
}

static void attachments_roll_back_whole_and_are_hashed_without_their_tails(void **context) {
    (void)context;
    game *playing = game_open(walker);
    npc_attachment attachment = {.name = "claims", .size = 5, .unhashed = 2, .user = playing, .loaded = note_loaded};
    void *attached = NULL;
    assert_ok(playing, npc_attach(playing->world, &attachment, &attached));
    uint8_t *bytes = attached;
    checkpoint saved = save(playing);
    uint64_t hash = npc_world_hash(playing->world);
    bytes[3] = 1;
    assert_true(npc_world_hash(playing->world) == hash);
    bytes[2] = 1;
    assert_true(npc_world_hash(playing->world) != hash);
    assert_ok(playing, load(playing, saved));
    assert_true(bytes[2] == 0 && bytes[3] == 0);
    assert_string_equal(game_calls(playing), "loaded");
    game_close(playing);
}

static void the_hash_sees_each_part_of_an_agent(void **context) {
    (void)context;
    static const char *const changes[] = {"set n 1", "send go", "see 7 5",     "see 7 6",
                                          "see 8 5", "pause",   "finish walk", "step 1"};
    enum { COUNT = sizeof changes / sizeof *changes };
    game *playing = game_open(walker);
    game_do(playing, "spawn 2; spawn 1; step 1");
    checkpoint saved = save(playing);
    uint64_t hashes[COUNT + 1] = {npc_world_hash(playing->world)};
    uint64_t own = npc_agent_hash(playing->world, playing->agent);
    for (size_t i = 0; i < COUNT; i++) {
        assert_ok(playing, load(playing, saved));
        game_do(playing, changes[i]);
        assert_true(npc_agent_hash(playing->world, playing->agent) != own);
        hashes[i + 1] = npc_world_hash(playing->world);
        for (size_t earlier = 0; earlier <= i; earlier++) {
            assert_true(hashes[earlier] != hashes[i + 1]);
        }
    }
    assert_true(npc_agent_hash(playing->world, (npc_agent){0}) == 0 && npc_world_hash(NULL) == 0);
    game_close(playing);
}

static void the_hash_skips_local_fields_stray_bytes_and_shortcuts(void **context) {
    (void)context;
    game *playing = game_open(walker);
    game *plodding = game_open_with(walker, (npc_world_desc){.no_shortcuts = true});
    game_do(playing, "spawn 1; send go; spawn 2; step 3");
    game_do(plodding, "spawn 1; send go; spawn 2; step 3");
    struct {
        int32_t ticks;
        char note[8];
        int32_t ticket;
    } *memory = NULL;
    void *found = NULL;
    assert_ok(playing, npc_task_state(playing->world, game_task(playing, "walk"), "walk", &found));
    memory = found;
    memory->ticket = 99;
    memory->note[3] = 'x';
    assert_true(npc_world_hash(playing->world) == npc_world_hash(plodding->world));
    memory->note[0] = 'x';
    assert_true(npc_world_hash(playing->world) != npc_world_hash(plodding->world));
    game_close(plodding);
    game_close(playing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rollback_allocates_nothing_calls_nothing_and_revives_handles_and_local_fields),
        cmocka_unit_test(batches_replay_in_the_same_order_even_in_another_world),
        cmocka_unit_test(a_checkpoint_grows_with_the_crowd_up_to_the_capacity),
        cmocka_unit_test(a_checkpoint_of_an_emptied_world_is_small_again),
        cmocka_unit_test(a_fighting_soldier_takes_at_most_512_bytes),
        cmocka_unit_test(the_capacity_follows_the_agents_and_not_the_behaviors),
        cmocka_unit_test(a_checkpoint_of_another_registry_is_refused),
        cmocka_unit_test(a_cut_checkpoint_or_a_damaged_header_changes_nothing),
        cmocka_unit_test(attachments_roll_back_whole_and_are_hashed_without_their_tails),
        cmocka_unit_test(the_hash_sees_each_part_of_an_agent),
        cmocka_unit_test(the_hash_skips_local_fields_stray_bytes_and_shortcuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
