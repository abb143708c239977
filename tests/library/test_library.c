/* The behavior library: the registry, the cache, reports and reloads. */
#include "library/shelf.h"
#include "support/fixture.h"
#include "support/unit.h"

#include <npc/checkpoint.h>

#define GUARD(more) "behavior guard { blackboard { ammo: int = 6; " more " }\nstate idle {} }"
#define NEEDS(...) (const npc_need[]){__VA_ARGS__}, sizeof(const npc_need[]){__VA_ARGS__} / sizeof(npc_need)
#define PATH(path)                                                                                                     \
    { path, 0 }

enum { SHELF_ROOM = 6 };

typedef struct scene {
    counted_memory memory;
    npc_world *world;
    npc_library *library;
    const char *files[SHELF_ROOM];
    shelved packs[SHELF_ROOM];
    unsigned reads;
} scene;

static scene here;

static shelved *shelve(const char *file, const char *source) {
    size_t i = 0;
    while (here.files[i] && strcmp(here.files[i], file) != 0) {
        assert_true(++i < SHELF_ROOM);
    }
    here.files[i] = file;
    here.packs[i] = shelved_pack(source);
    return &here.packs[i];
}

static bool read_pack(void *user, const char *file, npc_writer into) {
    (void)user;
    here.reads++;
    for (size_t i = 0; i < SHELF_ROOM && here.files[i]; i++) {
        if (strcmp(here.files[i], file) == 0) {
            const shelved *pack = &here.packs[i];
            return into.write(into.user, pack->bytes, 7) && into.write(into.user, pack->bytes + 7, pack->size - 7);
        }
    }
    return false;
}

static int open_scene(void **unused) {
    (void)unused;
    memset(&here, 0, sizeof here);
    npc_world_desc world = {.max_agents = 8, .allocator = counted_allocator(&here.memory)};
    npc_library_desc library = {.read = read_pack, .room = 2};
    assert_int_equal(npc_world_create(&world, &here.world), NPC_OK);
    assert_int_equal(npc_library_create(here.world, &library, &here.library), NPC_OK);
    shelve("guard.npcpack", GUARD(""));
    shelve("ai/vermin.npcpack", "behavior rat { state a {} }\nbehavior bat { state b {} }");
    return 0;
}

static int close_scene(void **unused) {
    (void)unused;
    assert_int_equal(npc_world_destroy(here.world), NPC_OK);
    assert_int_equal(here.memory.live_bytes, 0);
    assert_int_equal(here.memory.live_blocks, 0);
    return 0;
}

static void refused(npc_result result, npc_result expected, const char *part) {
    assert_int_equal(result, expected);
    assert_mentions(npc_world_error(here.world), part);
}

static npc_load_totals load(const char *level, const npc_need *needs, size_t count) {
    npc_load *report = NULL;
    if (npc_library_load(here.library, level, needs, count, &report) != NPC_OK) {
        fail_msg("%s", npc_world_error(here.world));
    }
    npc_load_totals totals = npc_load_summary(report);
    npc_load_free(report);
    return totals;
}

static void levels_share_what_they_both_need_until_the_last_is_unloaded(void **unused) {
    (void)unused;
    assert_int_equal(load("keep", NEEDS(PATH("guard.json"), PATH("ai/vermin.npc#rat"))).loaded, 2);
    npc_load_totals cave = load("cave", NEEDS(PATH("ai/vermin.npc#rat"), PATH("ai/vermin.npc#bat")));
    assert_true(cave.required == 2 && cave.loaded == 1 && cave.cached == 1 && cave.failed == 0);
    assert_int_equal(here.reads, 3);
    assert_int_equal(npc_library_references(here.library, "ai/vermin.npc#rat"), 2);
    assert_ptr_equal(npc_library_get_id(here.library, npc_hash_text("guard.json")),
                     npc_find_behavior(here.world, "guard"));

    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_OK);
    assert_false(npc_library_is_loaded(here.library, "guard.json"));
    assert_null(npc_find_behavior(here.world, "guard"));
    assert_true(npc_library_is_loaded(here.library, "ai/vermin.npc#rat"));
    assert_int_equal(npc_library_unload(here.library, "cave"), NPC_OK);
    assert_null(npc_find_behavior(here.world, "rat"));
    refused(npc_library_unload(here.library, "cave"), NPC_ERROR_NOT_FOUND, "\"cave\" is not loaded");
}

static void a_load_reads_each_file_once(void **unused) {
    (void)unused;
    npc_load *report = NULL;
    assert_int_equal(npc_library_begin(here.library, "keep",
                                       NEEDS(PATH("ai/vermin.npc#rat"), PATH("guard.npc"), PATH("ai/vermin.json#bat")),
                                       &report),
                     NPC_OK);
    npc_load_read(report, 2);
    npc_load_read(report, 1);
    assert_int_equal(npc_library_finish(here.library, report), NPC_OK);
    assert_int_equal(npc_load_summary(report).loaded, 3);
    assert_int_equal(here.reads, 2);
    npc_load_free(report);
}

static void loading_a_level_again_is_cached_and_one_unload_frees_it_all(void **unused) {
    (void)unused;
    (void)load("warm", NEEDS(PATH("guard.npc")));
    assert_int_equal(npc_library_unload(here.library, "warm"), NPC_OK);
    size_t bytes = here.memory.live_bytes;
    assert_int_equal(load("keep", NEEDS(PATH("guard.npc"), PATH("guard.npc"))).required, 1);
    assert_int_equal(load("keep", NEEDS(PATH("guard.npc"), PATH("ai/vermin#bat"))).cached, 1);
    assert_int_equal(npc_library_references(here.library, "guard.npc"), 1);
    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_OK);
    assert_int_equal(here.memory.live_bytes, bytes);
}

static void an_unload_is_refused_only_while_agents_would_lose_their_behavior(void **unused) {
    npc_agent agent;
    (void)unused;
    (void)load("keep", NEEDS(PATH("ai/vermin#rat"), PATH("guard.npc"), PATH("guard.json")));
    (void)load("yard", NEEDS(PATH("guard.npc#guard")));
    assert_int_equal(npc_library_spawn(here.library, "guard.npc", NULL, &agent), NPC_OK);
    assert_int_equal(npc_library_unload(here.library, "yard"), NPC_OK);
    refused(npc_library_unload(here.library, "keep"), NPC_ERROR_BUSY, "still has 1 living agent");
    assert_true(npc_library_is_loaded(here.library, "ai/vermin#rat"));
    assert_int_equal(npc_destroy(here.world, agent), NPC_OK);
    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_OK);
}

static void spawning_what_is_not_loaded_names_the_path_and_the_id(void **unused) {
    (void)unused;
    refused(npc_library_spawn(here.library, "Blueprints/AI/npc_ai.json", NULL, NULL), NPC_ERROR_NOT_FOUND,
            "\"Blueprints/AI/npc_ai.json\" (id 719522753) is not loaded");
    refused(npc_library_spawn_id(here.library, 7, NULL, NULL), NPC_ERROR_NOT_FOUND, "id 7");
}

static void room_bounds_each_behavior_and_a_spawn_does_not_allocate(void **unused) {
    (void)unused;
    (void)load("keep", NEEDS(PATH("guard.npc")));
    size_t calls = here.memory.calls;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(npc_library_spawn(here.library, "guard.npc", NULL, NULL), i < 2 ? NPC_OK : NPC_ERROR_FULL);
    }
    assert_int_equal(here.memory.calls, calls);
}

static void a_failed_load_keeps_nothing_and_reports_every_behavior(void **unused) {
    npc_load *report = NULL;
    shelved lines;
    (void)unused;
    shelve("bad.npcpack", GUARD(""))->bytes[100] ^= 1;
    (void)load("cave", NEEDS(PATH("ai/vermin#rat")));
    refused(npc_library_load(here.library, "keep",
                             NEEDS(PATH("guard"), PATH("ai/vermin#rat"), PATH("a"), PATH("bad"), {NULL, 7}), &report),
            NPC_ERROR_IO, "keep: 3 of 5 behaviors failed to load, first \"a\" (id 3826002220)");
    assert_null(npc_find_behavior(here.world, "guard"));
    assert_int_equal(npc_library_references(here.library, "ai/vermin#rat"), 1);
    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_ERROR_NOT_FOUND);
    assert_int_equal(npc_load_item_at(report, 0)->outcome, NPC_LOAD_UNDONE);
    assert_int_equal(npc_load_item_at(report, 1)->outcome, NPC_LOAD_CACHED);
    assert_int_equal(npc_load_item_at(report, 3)->result, NPC_ERROR_INVALID);
    assert_null(npc_load_item_at(report, 5));
    assert_int_equal(npc_load_write(report, shelved_writer(&lines)), NPC_OK);
    assert_mentions(lines.bytes, "\n  failed  3826002220  a: a.npcpack: the file cannot be read\n");
    assert_mentions(lines.bytes, "bad: bad.npcpack: the pack is damaged");
    assert_mentions(lines.bytes, "\n  required 5, loaded 0, cached 1, failed 3\n");
    npc_load_free(report);
}

static void two_paths_to_one_name_must_be_the_same_behavior(void **unused) {
    (void)unused;
    shelve("copy.npcpack", GUARD(""));
    shelve("other.npcpack", GUARD("mood: int = 0"));
    assert_int_equal(load("keep", NEEDS(PATH("guard.npc"), PATH("copy.npc"))).cached, 1);
    refused(npc_library_load(here.library, "yard", NEEDS(PATH("other.npc")), NULL), NPC_ERROR_DUPLICATE,
            "\"guard.npc\" and \"other.npc\" are different behaviors that are both called \"guard\"");
    shelve("guard.npcpack", GUARD("edited: int = 0"));
    assert_int_equal(load("gate", NEEDS(PATH("guard.json"))).cached, 1);
    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_OK);
    assert_int_equal(npc_library_spawn(here.library, "guard.json", NULL, NULL), NPC_OK);
}

static void two_paths_with_one_id_are_both_named(void **unused) {
    (void)unused;
    shelve("costarring.npcpack", GUARD(""));
    refused(npc_library_load(here.library, "keep", NEEDS(PATH("costarring"), PATH("liquid")), NULL),
            NPC_ERROR_DUPLICATE, "\"costarring\" and \"liquid\" have the same id");
    (void)load("keep", NEEDS(PATH("costarring")));
    assert_null(npc_library_get(here.library, "liquid"));
}

static void a_manual_id_stands_for_its_path(void **unused) {
    (void)unused;
    assert_int_equal(npc_library_set_id(here.library, 7, "guard.npc"), NPC_OK);
    refused(npc_library_set_id(here.library, 7, "rat.npc"), NPC_ERROR_DUPLICATE, "same id");
    refused(npc_library_spawn_id(here.library, 7, NULL, NULL), NPC_ERROR_NOT_FOUND, "\"guard.npc\" (id 7)");
    for (int round = 0; round < 2; round++) {
        assert_int_equal(
            load("keep", NEEDS({NULL, 7}, {NULL, npc_hash_text("ai/vermin#rat")}, PATH("ai/vermin#rat"))).loaded, 2);
        assert_ptr_equal(npc_library_get_id(here.library, 7), npc_find_behavior(here.world, "guard"));
        assert_int_equal(npc_library_unload(here.library, "keep"), NPC_OK);
        assert_null(npc_library_get_id(here.library, 7));
    }
}

static void linked_tables_need_no_file_and_the_games_own_stay_registered(void **unused) {
    fixture *compiled =
        fixture_compile("behavior cat { state a {} }\nbehavior dog { state a {} }\n" GUARD("x: int = 1"));
    const npc_link links[] = {{"cat", 9, fixture_behavior(compiled, "cat")},
                              {"dog", 0, fixture_behavior(compiled, "dog")},
                              {"guard", 0, fixture_behavior(compiled, "guard")}};
    (void)unused;
    (void)load("keep", NEEDS(PATH("guard.npc")));
    assert_int_equal(npc_register_links(here.world, links, 3), NPC_ERROR_DUPLICATE);
    assert_null(npc_find_behavior(here.world, "cat"));
    assert_int_equal(npc_register_links(here.world, links, 1), NPC_OK);
    assert_int_equal(npc_register_links(here.world, links, 1), NPC_OK);

    assert_int_equal(npc_library_load_links(here.library, "farm", links, 2, NULL), NPC_OK);
    assert_int_equal(here.reads, 1);
    assert_ptr_equal(npc_library_get_id(here.library, 9), links[0].behavior);
    refused(npc_library_link(here.library, "cat", links[1].behavior), NPC_ERROR_DUPLICATE, "linked to other tables");
    assert_int_equal(npc_library_unload(here.library, "farm"), NPC_OK);
    assert_null(npc_find_behavior(here.world, "dog"));
    assert_int_equal(npc_unregister(here.world, links[0].behavior), NPC_OK);
    fixture_free(compiled);
}

static void a_reload_keeps_the_agents_and_a_bad_one_changes_nothing(void **unused) {
    npc_agent agent;
    npc_value value = npc_value_int(3);
    (void)unused;
    refused(npc_library_reload(here.library, "guard.npc", NULL), NPC_ERROR_NOT_FOUND, "is not loaded");
    (void)load("keep", NEEDS(PATH("guard.npc"), PATH("guard.json")));
    assert_int_equal(npc_library_spawn(here.library, "guard.npc", NULL, &agent), NPC_OK);
    assert_int_equal(npc_set(here.world, agent, npc_named("ammo"), &value), NPC_OK);
    assert_int_equal(npc_library_reload(here.library, "guard.npc", NULL), NPC_IGNORED);

    uint64_t hash = npc_world_hash(here.world);
    shelve("guard.npcpack", "task fly()\nbehavior guard { state idle { run fly() } }");
    refused(npc_library_reload(here.library, "guard.npc", NULL), NPC_ERROR_PROVIDER, "fly");
    shelve("guard.npcpack", "behavior renamed { state idle {} }");
    refused(npc_library_reload(here.library, "guard.npc", NULL), NPC_ERROR_NOT_FOUND, "no behavior \"guard\"");
    shelve("guard.npcpack", GUARD("mood: int = 4"))->size -= 4;
    refused(npc_library_reload(here.library, "guard.npc", NULL), NPC_ERROR_INVALID, "guard.npcpack");
    assert_int_equal(npc_world_hash(here.world), hash);

    shelve("guard.npcpack", GUARD("mood: int = 4"));
    assert_int_equal(npc_library_reload(here.library, "guard.npc", NULL), NPC_OK);
    assert_int_equal(npc_get(here.world, agent, npc_named("ammo"), &value), NPC_OK);
    assert_int_equal(value.as.integer, 3);
    assert_int_equal(npc_get(here.world, agent, npc_named("mood"), &value), NPC_OK);
    assert_ptr_equal(npc_library_get(here.library, "guard.json"), npc_find_behavior(here.world, "guard"));
}

static void what_was_unloaded_since_a_load_began_is_read_at_its_end(void **unused) {
    npc_load *pending = NULL;
    (void)unused;
    (void)load("keep", NEEDS(PATH("guard.npc")));
    assert_int_equal(npc_library_begin(here.library, "yard", NEEDS(PATH("guard.npc")), &pending), NPC_OK);
    npc_load_read(pending, 0);
    assert_int_equal(here.reads, 1);
    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_OK);
    assert_int_equal(npc_library_finish(here.library, pending), NPC_OK);
    assert_int_equal(npc_load_summary(pending).loaded, 1);
    refused(npc_library_finish(here.library, pending), NPC_ERROR_ARGUMENT, "finished already");
    npc_load_free(pending);
}

static void running_out_of_memory_anywhere_loads_nothing(void **unused) {
    npc_result result = NPC_ERROR_MEMORY;
    (void)unused;
    for (size_t attempt = 1; result != NPC_OK; attempt++) {
        assert_int_equal(result, NPC_ERROR_MEMORY);
        assert_true(!npc_find_behavior(here.world, "guard") && !npc_find_behavior(here.world, "rat"));
        here.memory.fail_at = here.memory.calls + attempt;
        result =
            npc_library_load(here.library, "keep", NEEDS(PATH("guard"), PATH("ai/vermin#rat"), PATH("guard.x")), NULL);
    }
    assert_int_equal(npc_library_references(here.library, "guard.x"), 1);
}

static void misbehave(npc_call *call, const npc_value *args, size_t count) {
    (void)args;
    (void)count;
    assert_int_equal(npc_library_load(here.library, "yard", NULL, 0, NULL), NPC_ERROR_BUSY);
    assert_int_equal(npc_library_unload(here.library, "keep"), NPC_ERROR_BUSY);
    assert_int_equal(npc_library_reload(here.library, "guard", NULL), NPC_ERROR_BUSY);
    assert_int_equal(npc_library_spawn(here.library, "guard", NULL, npc_call_user(call)), NPC_OK);
}

static void a_callback_may_spawn_but_not_load(void **unused) {
    npc_agent spawned = {0, 0};
    npc_provider provider = {.kind = NPC_ACTION, .name = "call", .action = misbehave, .user = &spawned};
    npc_step_desc step = {.dt = 1};
    (void)unused;
    shelve("caller.npcpack", "action call()\nbehavior caller { state a { on enter { call() } } }");
    assert_int_equal(npc_provide(here.world, &provider), NPC_OK);
    (void)load("keep", NEEDS(PATH("caller"), PATH("guard")));
    assert_int_equal(npc_library_spawn(here.library, "caller", NULL, NULL), NPC_OK);
    assert_int_equal(npc_step(here.world, &step, NULL), NPC_OK);
    assert_true(npc_alive(here.world, spawned));
}

static void a_library_does_not_change_the_worlds_hash(void **unused) {
    npc_world *plain = NULL;
    npc_world_desc desc = {.max_agents = 8};
    (void)unused;
    assert_int_equal(npc_world_create(&desc, &plain), NPC_OK);
    assert_int_equal(npc_world_hash(plain), npc_world_hash(here.world));
    assert_int_equal(npc_world_destroy(plain), NPC_OK);
}

static void bad_arguments_get_errors(void **unused) {
    char path[NPC_MAX_PATH_BYTES + 2] = "";
    npc_library *second = NULL;
    (void)unused;
    memset(path, 'a', NPC_MAX_PATH_BYTES);
    assert_int_equal(npc_library_load(here.library, "keep", NEEDS(PATH(path)), NULL), NPC_ERROR_IO);
    path[NPC_MAX_PATH_BYTES] = 'a';
    refused(npc_library_load(here.library, "keep", NEEDS(PATH(path)), NULL), NPC_ERROR_ARGUMENT, "longer than 1023");
    assert_int_equal(npc_library_create(here.world, NULL, &second), NPC_ERROR_DUPLICATE);
    const npc_result results[] = {npc_library_create(NULL, NULL, &second),
                                  npc_library_load(NULL, "keep", NULL, 0, NULL),
                                  npc_library_load(here.library, NULL, NULL, 0, NULL),
                                  npc_library_load(here.library, "keep", NULL, 1, NULL),
                                  npc_library_load(here.library, "keep", NEEDS({NULL, 0}), NULL),
                                  npc_library_finish(here.library, NULL),
                                  npc_library_unload(here.library, NULL),
                                  npc_library_link(here.library, "guard", NULL),
                                  npc_library_set_id(here.library, 0, "guard"),
                                  npc_library_spawn(here.library, NULL, NULL, NULL),
                                  npc_library_spawn(NULL, "guard", NULL, NULL),
                                  npc_library_reload(here.library, NULL, NULL),
                                  npc_library_replace(here.library, NULL, NULL),
                                  npc_register_links(NULL, NULL, 0)};
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        assert_int_equal(results[i], NPC_ERROR_ARGUMENT);
    }
    assert_null(npc_library_get(NULL, "guard"));
    assert_false(npc_library_is_loaded(here.library, NULL));
}

#define IN_SCENE(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCENE(levels_share_what_they_both_need_until_the_last_is_unloaded),
        IN_SCENE(a_load_reads_each_file_once),
        IN_SCENE(loading_a_level_again_is_cached_and_one_unload_frees_it_all),
        IN_SCENE(an_unload_is_refused_only_while_agents_would_lose_their_behavior),
        IN_SCENE(spawning_what_is_not_loaded_names_the_path_and_the_id),
        IN_SCENE(room_bounds_each_behavior_and_a_spawn_does_not_allocate),
        IN_SCENE(a_failed_load_keeps_nothing_and_reports_every_behavior),
        IN_SCENE(two_paths_to_one_name_must_be_the_same_behavior),
        IN_SCENE(two_paths_with_one_id_are_both_named),
        IN_SCENE(a_manual_id_stands_for_its_path),
        IN_SCENE(linked_tables_need_no_file_and_the_games_own_stay_registered),
        IN_SCENE(a_reload_keeps_the_agents_and_a_bad_one_changes_nothing),
        IN_SCENE(what_was_unloaded_since_a_load_began_is_read_at_its_end),
        IN_SCENE(running_out_of_memory_anywhere_loads_nothing),
        IN_SCENE(a_callback_may_spawn_but_not_load),
        IN_SCENE(a_library_does_not_change_the_worlds_hash),
        IN_SCENE(bad_arguments_get_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
