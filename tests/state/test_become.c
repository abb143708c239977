/* npc_become. What a migration keeps is in the tests of edits. */
#include "game.h"

#define DECLARED                                                                                                       \
    "signal go\nsense sight\ngroup squad { shots: int = 0; tokens engage = 1 }\n"                                      \
    "task shoot() { ticks: int; local ticket: int }\ntask patrol()\ntask crowd() { ticks: int }\n"

static const char guard[] = DECLARED "behavior guard { blackboard { health: int = 9; post: int = 1 }\n"
                                     "run patrol(); run crowd(); on go { squad.shots += 1 }\n"
                                     "state fight { when remembers(sight); take squad.engage; do shoot() }\n"
                                     "state idle { on perception.sight -> fight } }";
static const char recruit[] = DECLARED "behavior recruit { blackboard { loyalty: int = 3; health: int = 1 }\n"
                                       "run crowd(); on go { squad.shots += 10 }\n"
                                       "state follow { when health > 5 }\n"
                                       "state fight { when remembers(sight); take squad.engage; do shoot() } }";

typedef struct scene {
    game *playing;
    const npc_behavior *recruit;
    npc_result asked, told;
    size_t losses, times_told;
    npc_become_desc desc;
} scene;

static scene now;

/* Entity 1 is a guard in a fight. */
static int open_scene(void **context) {
    now = (scene){.playing = game_open(guard)};
    now.recruit = game_compile(now.playing, recruit);
    assert_ok(now.playing, npc_reserve(now.playing->world, now.recruit, 2));
    game_do(now.playing, "spawn 2; join squad 7; spawn 1; join squad 7; see 5 100; step 3");
    (void)game_calls(now.playing);
    *context = now.playing;
    return 0;
}

static int close_scene(void **context) {
    assert_invariants(now.playing->world);
    game_close(*context);
    return 0;
}

static void a_guard_that_is_recruited_in_a_fight_fights_on(void **context) {
    game *playing = *context;
    npc_world *world = playing->world;
    npc_agent agent = playing->agent;
    const npc_behavior *recruit_tables = now.recruit;
    game_do(playing, "send go");

    npc_migration_report *report = NULL;
    npc_result result = npc_become(world, agent, recruit_tables, &(npc_become_desc){.report = &report});
    assert_ok(playing, result);
    assert_string_equal(game_report(playing, report),
                        "key post: the behavior has no such key\ntask patrol: it was changed or removed\n");
    assert_string_equal(game_calls(playing), "stop patrol definition_replaced");
    assert_true(npc_agent_equal(npc_find(world, 1), agent) && npc_instance_of(world, agent, "squad") == 7);
    assert_true(npc_behavior_agent_count(world, now.recruit) == 1 &&
                npc_behavior_agent_count(world, playing->tables) == 1);

    game_do(playing, "use 2; see 5 100; step 1");
    assert_string_equal(game_calls(playing), "batch 2:4 1:4");
    assert_string_equal(game_state(playing), "idle health=9 post=1 squad.shots=10");
    game_do(playing, "use 1");
    assert_string_equal(game_state(playing), "fight loyalty=3 health=9 squad.shots=10");
    assert_true(game_task_field(playing, "shoot", "ticks").as.integer == 4 &&
                game_task_field(playing, "shoot", "ticket").as.integer == 7);
}

static void a_refusal_changes_nothing(void **context) {
    game *playing = *context;
    npc_world *world = playing->world;
    const npc_behavior *stuck = game_compile(playing, DECLARED "behavior stuck { state s { when squad.shots > 0 } }");
    const npc_behavior *unprovided = game_compile(playing, "task fly()\nbehavior bird { state s { run fly() } }");
    assert_refused(playing, npc_become(world, playing->agent, stuck, NULL), NPC_ERROR_NOT_FOUND, "not registered");
    assert_ok(playing, npc_register(world, stuck));
    assert_ok(playing, npc_register(world, unprovided));
    uint64_t hash = npc_world_hash(world);
    assert_refused(playing, npc_become(world, playing->agent, stuck, NULL), NPC_ERROR_NO_LEAF, "stuck: \"fight\"");
    assert_refused(playing, npc_become(world, playing->agent, unprovided, NULL), NPC_ERROR_PROVIDER, "fly");
    assert_refused(playing, npc_become(world, playing->agent, now.recruit, &(npc_become_desc){.strict = true}),
                   NPC_ERROR_MIGRATION, "post");
    assert_int_equal(npc_become(world, (npc_agent){0}, now.recruit, NULL), NPC_ERROR_STALE);
    assert_ok(playing, npc_become(world, playing->agent, playing->tables, NULL));
    npc_result result = NPC_ERROR_MEMORY;
    for (size_t refused = 1; result == NPC_ERROR_MEMORY; refused++) {
        assert_true(npc_world_hash(world) == hash);
        assert_string_equal(game_calls(playing), "");
        playing->memory.fail_at = playing->memory.calls + refused;
        result = npc_become(world, playing->agent, now.recruit, NULL);
    }
    playing->memory.fail_at = 0;
    assert_ok(playing, result);
    assert_ok(playing, npc_spawn(world, now.recruit,
                                 &(npc_spawn_desc){.values = &(npc_initial){npc_named("health"), npc_value_int(6)},
                                                   .value_count = 1},
                                 NULL));
    assert_refused(playing, npc_become(world, npc_find(world, 2), now.recruit, NULL), NPC_ERROR_FULL, "npc_reserve");
}

static void note_done(void *user, npc_agent agent, npc_result result, const npc_migration_report *report) {
    assert_true(user == &now && npc_agent_equal(agent, now.playing->agent));
    now.told = result;
    now.losses = npc_migration_count(report);
    now.times_told++;
}

static void ask_from_stop(game *playing, npc_call *call) {
    (void)call;
    playing->on_stop = NULL;
    now.desc.done = note_done;
    now.desc.user = &now;
    now.asked = npc_become(playing->world, playing->agent, now.recruit, &now.desc);
    assert_int_equal(npc_behavior_agent_count(playing->world, now.recruit), 0);
}

static void from_a_callback_it_waits_for_the_end_of_the_step(void **context) {
    game *playing = *context;
    playing->on_stop = ask_from_stop;
    game_do(playing, "finish shoot; step 1");
    assert_true(now.asked == NPC_OK && now.told == NPC_OK && now.times_told == 1 && now.losses == 2);
    assert_string_equal(game_calls(playing),
                        "stop shoot completed, start shoot, batch 2:4 1:4, stop patrol definition_replaced");
    assert_contains(game_state(playing), "fight loyalty=3");
}

static void outside_a_step_it_waits_for_the_end_of_the_call(void **context) {
    game *playing = *context;
    playing->on_stop = ask_from_stop;
    assert_ok(playing, npc_destroy(playing->world, npc_find(playing->world, 2)));
    assert_true(now.told == NPC_OK && now.times_told == 1);
    assert_contains(game_state(playing), "fight loyalty=3");
}

static void one_that_fails_later_is_a_fault_of_the_step(void **context) {
    game *playing = *context;
    npc_step_report report;
    playing->on_stop = ask_from_stop;
    now.desc.strict = true;
    game_do(playing, "finish shoot");
    assert_ok(playing, npc_step(playing->world, &(npc_step_desc){.dt = 0.1}, &report));
    assert_true(now.asked == NPC_OK && now.told == NPC_ERROR_MIGRATION && now.losses == 2 && report.faults == 1);
    assert_contains(game_state(playing), "fight health=9 post=1");
}

static void meddle(game *playing, npc_call *call) {
    (void)call;
    playing->on_stop = NULL;
    game_do(playing, "set health 7; send go; leave squad; set squad.shots 5");
}

static void what_a_stop_does_is_carried_over(void **context) {
    game *playing = *context;
    playing->on_stop = meddle;
    assert_ok(playing, npc_become(playing->world, playing->agent, now.recruit, NULL));
    game_do(playing, "step 1");
    assert_string_equal(game_state(playing), "fight loyalty=3 health=7 squad.shots=15");
}

int main(void) {
#define IN_SCENE(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)
    const struct CMUnitTest tests[] = {
        IN_SCENE(a_guard_that_is_recruited_in_a_fight_fights_on),
        IN_SCENE(a_refusal_changes_nothing),
        IN_SCENE(from_a_callback_it_waits_for_the_end_of_the_step),
        IN_SCENE(outside_a_step_it_waits_for_the_end_of_the_call),
        IN_SCENE(one_that_fails_later_is_a_fault_of_the_step),
        IN_SCENE(what_a_stop_does_is_carried_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
