/* Loading a whole world: its handles, its order, its groups and what attachments add. */
#include "game.h"

static const char squads[] = "signal go\nsense sight\ntask shoot() { ticks: int }\n"
                             "global game { skill: int = 1 }\n"
                             "group squad { enemy: entity?; size: int = 1; tokens engage = size }\n"
                             "behavior b { select first reactive; on go { squad.enemy = entity(3) }\n"
                             "state fight { when game.skill > 0; take squad.engage; run shoot() }\n"
                             "state cover { on perception.sight { squad.size += 1 } } }";

static npc_result load_with(game *from, game *to, npc_restore_desc desc) {
    npc_saved saved;
    assert_ok(from, npc_archive_world(from->world, &saved));
    npc_result result = npc_restore_world(to->world, saved.bytes, saved.size, &desc);
    npc_saved_free(&saved);
    assert_invariants(to->world);
    return result;
}

static void load(game *from, game *to) {
    assert_ok(to, load_with(from, to, (npc_restore_desc){.strict = true}));
}

static void handles_from_before_a_load_are_stale(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *fresh = game_open(squads);
    npc_agent old[6];
    npc_saved saved;
    for (size_t i = 0; i < 6; i++) {
        if (i == 2) {
            assert_ok(played, npc_archive_world(played->world, &saved));
        }
        game_do(played, arena_format(&played->texts, "%sspawn %u", i == 4 ? "use 1; destroy; " : "", (unsigned)i + 1));
        old[i] = played->agent;
    }
    game_do(played, "use 2; destroy; use 3; destroy; use 4; destroy; use 5; destroy; use 6; destroy");
    game *both[] = {played, fresh};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(both[i], npc_restore_world(both[i]->world, saved.bytes, saved.size, NULL));
        game_do(both[i], "spawn 13; spawn 14; spawn 15; spawn 16");
        for (size_t handle = 0; handle < 6; handle++) {
            assert_false(npc_alive(both[i]->world, old[handle]));
        }
    }
    npc_saved_free(&saved);
    game_close(played);
    game_close(fresh);
}

static void worlds_with_different_ids_find_each_others_handles_stale(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *sides[] = {game_open_with(squads, (npc_world_desc){.id = 1}),
                     game_open_with(squads, (npc_world_desc){.id = 2})};
    game_do(played, "spawn 1");
    for (int loaded = 0; loaded < 2; loaded++) {
        for (size_t i = 0; i < 2; i++) {
            game_do(sides[i], loaded ? "destroy" : "spawn 1");
            if (loaded) {
                load(played, sides[i]);
            }
        }
        assert_false(npc_alive(sides[0]->world, npc_find(sides[1]->world, 1)));
        assert_false(npc_alive(sides[1]->world, npc_find(sides[0]->world, 1)));
    }
    game_close(sides[0]);
    game_close(sides[1]);
    game_close(played);
}

static void later_spawns_fill_the_same_gaps(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *loaded = game_open(squads);
    game_do(played, "spawn 1; spawn 2; spawn 3; spawn 4; spawn 5; use 2; destroy; use 5; destroy; use 3; destroy");
    load(played, loaded);
    game_do(played, "spawn 6; spawn 7; spawn 8; spawn 9");
    game_do(loaded, "spawn 6; spawn 7; spawn 8; spawn 9");
    for (npc_entity entity = 1; entity <= 9; entity++) {
        assert_int_equal(npc_find(loaded->world, entity).index, npc_find(played->world, entity).index);
    }
    game_close(loaded);
    game_close(played);
}

static void agents_that_slept_spend_none_of_the_budget(void **context) {
    (void)context;
    static const char source[] =
        "action say(n: int)\nsignal go\n"
        "behavior b { blackboard { n: int = 0 }; state s { on go { say(n) }; if n > 50 -> t }\n"
        "state t { on enter { say(-1) } } }";
    game *played = game_open(source);
    game *loaded = game_open(source);
    game_do(played, "spawn 1; spawn 2; spawn 3; spawn 4; set n 4; spawn 5; set n 5; step 2; send go; use 4; send go");
    load(played, loaded);
    game *both[] = {played, loaded};
    for (size_t i = 0; i < 2; i++) {
        game_do(both[i], "use 1; set n 7; use 3; set n 60; budget 2; step 1");
        assert_string_equal(game_calls(both[i]), "say -1, say 4");
        game_do(both[i], "step 1");
        assert_string_equal(game_calls(both[i]), "say 5");
    }
    game_close(loaded);
    game_close(played);
}

static void a_sleeper_that_a_shared_key_wakes_spends_the_budget(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *loaded = game_open(squads);
    game_do(played, "spawn 1; set game.skill 0; spawn 2; spawn 3; step 3");
    load(played, loaded);
    game_do(loaded, "use 1; set game.skill 1; budget 2; step 1");
    assert_string_equal(game_calls(loaded), "start shoot, start shoot");
    game_close(loaded);
    game_close(played);
}

static bool take_back(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    assert_true(npc_call_resuming(call) && npc_task_running(npc_call_world(call), npc_call_task(call)));
    text_format(&((game *)npc_call_user(call))->log, "offer %u;", (unsigned)npc_call_entity(call));
    return npc_call_entity(call) != 2;
}

static npc_status note_start(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    text_format(&((game *)npc_call_user(call))->log, "start %u;", (unsigned)npc_call_entity(call));
    return NPC_RUNNING;
}

static void note_batch(const npc_batch *batch) {
    text_format(&((game *)batch->binding->user)->log, "batch of %u;", (unsigned)batch->count);
}

static void a_provider_takes_its_tasks_back_before_anybody_thinks(void **context) {
    (void)context;
    game *both[2];
    for (size_t i = 0; i < 2; i++) {
        both[i] = game_open("behavior idle { state s {} }");
        both[i]->tables = game_compile(both[i], "task hold()\nbehavior b { state s { run hold() } }");
        npc_provider hold = {.name = "hold",
                             .signature = "()",
                             .start = note_start,
                             .batch = note_batch,
                             .user = both[i],
                             .restore = take_back};
        assert_ok(both[i], npc_provide(both[i]->world, &hold));
        assert_ok(both[i], npc_register(both[i]->world, both[i]->tables));
    }
    game_do(both[0], "spawn 1; spawn 2; spawn 3; step 1; pause");
    load(both[0], both[1]);
    game_do(both[1], "step 1; use 3; resume; step 1");
    assert_string_equal(game_calls(both[1]), "offer 1;offer 2;offer 3;start 2;batch of 2;batch of 3;");
    game_close(both[0]);
    game_close(both[1]);
}

static npc_status add_elapsed(npc_call *call, const void *args, void *memory) {
    (void)args;
    *(npc_duration *)memory += npc_call_elapsed(call);
    *(npc_duration *)npc_call_user(call) = *(npc_duration *)memory;
    assert_int_equal(npc_call_sleep(call, NPC_SECOND), NPC_OK);
    return NPC_RUNNING;
}

static void a_resumed_task_gets_the_whole_time_since_its_last_tick(void **context) {
    (void)context;
    npc_duration total = 0;
    game *both[2];
    for (size_t i = 0; i < 2; i++) {
        both[i] = game_open("behavior idle { state s {} }");
        both[i]->tables = game_compile(both[i], "task nap() { total: duration }\nbehavior b { state s { run nap() } }");
        assert_ok(both[i],
                  npc_provide(both[i]->world, &(npc_provider){.name = "nap", .tick = add_elapsed, .user = &total}));
        assert_ok(both[i], npc_register(both[i]->world, both[i]->tables));
    }
    game_do(both[0], "spawn 1; step 6; pause; step 3");
    load(both[0], both[1]);
    game_do(both[1], "step 4; use 1; resume; step 1");
    assert_int_equal(total, 700 * NPC_MILLISECOND);
    game_close(both[0]);
    game_close(both[1]);
}

static npc_entity add_100(void *user, npc_entity saved) {
    (void)user;
    return saved + 100;
}

static void globals_instances_members_and_holders_come_back(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *loaded = game_open(squads);
    game_do(played, "spawn 1; join squad 7; set game.skill 0; spawn 2; join squad 7; send go; step 1; set game.skill "
                    "4; step 1; spawn 3; set squad.size 0");
    game_do(loaded, "spawn 9; join squad 7; set squad.size 5; destroy");
    assert_ok(loaded, load_with(played, loaded, (npc_restore_desc){.strict = true, .remap = add_100}));
    game_do(loaded, "step 1; use 102");
    assert_string_equal(game_state(loaded), "cover game.skill=4 squad.enemy=entity(103) squad.size=1");
    game_do(loaded, "use 103");
    assert_string_equal(game_state(loaded), "fight game.skill=4 squad.enemy=none squad.size=0");
    game_do(loaded, "use 101; destroy; step 1; use 102");
    assert_contains(game_state(loaded), "fight");
    game_close(loaded);
    game_close(played);
}

static void a_refused_load_leaves_the_groups_alone(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *loaded = game_open_with(squads, (npc_world_desc){.max_instances = 2});
    game_do(played, "spawn 1; join squad 7; set squad.size 3; spawn 2; join squad 8; set game.skill 9");
    game_do(loaded, "spawn 2; join squad 7");
    uint64_t hash = npc_world_hash(loaded->world);
    assert_refused(loaded, load_with(played, loaded, (npc_restore_desc){0}), NPC_ERROR_DUPLICATE, "entity 2");
    assert_true(npc_world_hash(loaded->world) == hash && !npc_instance_exists(loaded->world, "squad", 8));
    game_do(played, "join squad 9");
    assert_refused(loaded, load_with(played, loaded, (npc_restore_desc){.remap = add_100}), NPC_ERROR_FULL,
                   "max_instances");
    assert_true(npc_world_hash(loaded->world) == hash);
    game_close(loaded);
    game_close(played);
}

static void an_agent_whose_instance_is_missing_gets_a_private_one(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *loaded = game_open(squads);
    npc_saved saved;
    npc_migration_report *report = NULL;
    game_do(played, "spawn 1; join squad 7; set squad.size 3");
    assert_ok(played, npc_archive(played->world, played->agent, &saved));
    assert_ok(loaded, npc_restore(loaded->world, saved.bytes, saved.size, &(npc_restore_desc){.report = &report},
                                  &loaded->agent));
    assert_string_equal(game_report(loaded, report),
                        "instance squad: the world does not have the instance that the agent had joined\n");
    assert_string_equal(game_state(loaded), "fight game.skill=1 squad.enemy=none squad.size=1");
    npc_saved_free(&saved);
    game_close(loaded);
    game_close(played);
}

static void a_reload_carries_instances_over_an_edit_of_their_group(void **context) {
    (void)context;
    game *playing = game_open(
        "group g { a: int = 1; l: list[3] of int = [1, 2, 3] }\nbehavior b { state s { when g.a + g.l.length > 0 } }");
    npc_migration_report *report = NULL;
    game_do(playing, "spawn 1; join g 4; set g.a 6");
    const npc_behavior *edited = game_compile(
        playing,
        "group g { c was a: float = 0; l: list[2] of int }\nbehavior b { state s { when g.c + g.l.length > 0 } }");
    assert_ok(playing, npc_replace(playing->world, edited, &(npc_replace_desc){.report = &report}));
    assert_string_equal(game_report(playing, report), "key g.l: its list has room only for the first elements\n");
    assert_string_equal(game_state(playing), "s g.c=6 g.l=[1, 2]");
    game_close(playing);
}

static void the_worlds_pools_bound_what_is_restored(void **context) {
    (void)context;
    game *played = game_open(squads);
    game *loaded = game_open_with(squads, (npc_world_desc){.signal_pool = 1, .memory_pool = 1});
    npc_migration_report *report = NULL;
    game_do(played, "spawn 1; send go; see 5 9; spawn 2; send go; see 5 9");
    assert_ok(loaded, load_with(played, loaded, (npc_restore_desc){.report = &report}));
    assert_string_equal(game_report(loaded, report), "memory sight: the world's memory_pool leaves no room for it\n"
                                                     "signal go: the world's signal_pool leaves no room for it\n"
                                                     "signal perception.sight: its memory is lost\n");
    game_close(loaded);
    game_close(played);
}

typedef struct leader {
    npc_agent agent;
    npc_entity target;
} leader;

static void archive_leader(void *user, npc_writer writer) {
    writer.write(writer.user, user, sizeof(leader));
}

static void restore_leader(void *user, const npc_archived_state *share) {
    leader saved;
    if (share->size == sizeof saved) {
        memcpy(&saved, share->bytes, sizeof saved);
        *(leader *)user = (leader){share->agent(share, saved.agent), share->entity(share, saved.target)};
    }
}

static void an_attachment_keeps_its_state_in_a_worlds_archive(void **context) {
    (void)context;
    game *both[] = {game_open(squads), game_open(squads)};
    leader leaders[2] = {{{0, 0}, 0}, {{0, 0}, 0}};
    for (size_t i = 0; i < 2; i++) {
        npc_attachment attachment = {
            .name = "leader", .user = &leaders[i], .archive = archive_leader, .restore = restore_leader};
        assert_ok(both[i], npc_attach(both[i]->world, &attachment, NULL));
    }
    game_do(both[0], "spawn 1; spawn 2; spawn 3; use 2");
    game_do(both[1], "spawn 9");
    leaders[0] = (leader){both[0]->agent, 5};
    assert_ok(both[1], load_with(both[0], both[1], (npc_restore_desc){.remap = add_100}));
    assert_true(npc_agent_equal(leaders[1].agent, npc_find(both[1]->world, 102)) && leaders[1].target == 105);
    game_close(both[0]);
    game_close(both[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(handles_from_before_a_load_are_stale),
        cmocka_unit_test(worlds_with_different_ids_find_each_others_handles_stale),
        cmocka_unit_test(later_spawns_fill_the_same_gaps),
        cmocka_unit_test(agents_that_slept_spend_none_of_the_budget),
        cmocka_unit_test(a_sleeper_that_a_shared_key_wakes_spends_the_budget),
        cmocka_unit_test(a_provider_takes_its_tasks_back_before_anybody_thinks),
        cmocka_unit_test(a_resumed_task_gets_the_whole_time_since_its_last_tick),
        cmocka_unit_test(globals_instances_members_and_holders_come_back),
        cmocka_unit_test(a_refused_load_leaves_the_groups_alone),
        cmocka_unit_test(an_agent_whose_instance_is_missing_gets_a_private_one),
        cmocka_unit_test(a_reload_carries_instances_over_an_edit_of_their_group),
        cmocka_unit_test(the_worlds_pools_bound_what_is_restored),
        cmocka_unit_test(an_attachment_keeps_its_state_in_a_worlds_archive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
