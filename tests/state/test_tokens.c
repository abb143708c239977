/* No more members take a token than its pool allows, whatever the game does. NPC_SEEDS tries more.
 *
 * Only the public API is asked. A join, a pool that shrinks or a restore ends no hold, so an instance may have more
 * holders than its pool has tokens; but never just after one of them has come to hold one. */
#include "game.h"
#include "support/random_behavior.h"

#include <stdlib.h>

enum { AGENTS = 10, SQUADS = 3, ROUNDS = 250 };

/* An edit renames the states that take tokens, without `was`, so that their agents must choose again. */
static const char pattern[] =
    "signal go\ntask shoot()\naction took()\n"
    "group squad { size: int = 2; tokens engage = size }\n"
    "behavior %s { blackboard { mood: int = 0 }\n"
    "  select first reactive\n"
    "  state rest { when mood == 1 }\n"
    "  state armed {\n"
    "    state %s { take squad.engage; on enter { took() }; cooldown 200ms; do { wait random(0s, 1s); try shoot() } }\n"
    "    state stays { when mood == 2; take squad.engage; on enter { took() }; run shoot() }\n"
    "    state cover { do wait 100ms } }\n"
    "  layer arms { when mood != 3\n"
    "    state %s { take squad.engage; on enter { took() }; cooldown 1s; after 300ms -> done }\n"
    "    state slack { on go -> done; after 400ms -> done } } }";

typedef struct trial {
    game *playing;
    uint64_t dice;
    const npc_behavior *tables[2][2]; /* by behavior and edit */
    bool held[AGENTS + 1];            /* by entity, when last looked at */
    void *checkpoint;
    uint32_t takes, refusals;
} trial;

static trial now;

static bool holds(npc_agent agent) {
    static const char *const takers[] = {"fire", "burst", "stays", "aim", "point"};
    bool found = false;
    for (size_t i = 0; i < sizeof takers / sizeof *takers; i++) {
        found |= npc_in_state_named(now.playing->world, agent, takers[i]);
    }
    return found;
}

static int32_t spare_tokens(npc_agent agent) {
    npc_world *world = now.playing->world;
    uint64_t squad = npc_instance_of(world, agent, "squad");
    npc_agent members[AGENTS] = {agent};
    size_t count = squad ? npc_instance_members(world, "squad", squad, members, AGENTS) : 1;
    npc_value size;
    assert_ok(now.playing, npc_get(world, agent, npc_named("squad.size"), &size));
    for (size_t i = 0; i < count; i++) {
        size.as.integer -= holds(members[i]);
    }
    return size.as.integer;
}

/* With `judge`, whoever has come to hold a token must have found one free. */
static void look_at_holders(bool judge) {
    for (npc_entity entity = 1; entity <= AGENTS; entity++) {
        npc_agent agent = npc_find(now.playing->world, entity);
        bool held = now.held[entity];
        now.held[entity] = holds(agent);
        if (judge && now.held[entity] && !held) {
            assert_true(spare_tokens(agent) >= 0);
            now.takes++;
        }
        now.refusals += npc_in_state_named(now.playing->world, agent, "cover") && spare_tokens(agent) <= 0;
    }
}

static void took(npc_call *call, const npc_value *args, size_t count) {
    (void)call;
    (void)args;
    (void)count;
    look_at_holders(true);
}

static void spawn(npc_entity entity) {
    npc_membership squad = {"squad", 1 + seeded_below(&now.dice, SQUADS)};
    npc_spawn_desc desc = {.entity = entity, .seed = now.dice, .groups = &squad, .group_count = 1};
    assert_ok(now.playing, npc_spawn(now.playing->world, now.tables[entity % 2][0], &desc, NULL));
}

static void save_and_load(bool edited) {
    npc_world *world = now.playing->world;
    npc_saved saved;
    assert_ok(now.playing, npc_archive_world(world, &saved));
    for (npc_entity entity = 1; entity <= AGENTS; entity++) {
        (void)npc_destroy(world, npc_find(world, entity));
    }
    for (size_t i = 0; edited && i < 2; i++) {
        assert_ok(now.playing, npc_replace(world, now.tables[i][seeded_below(&now.dice, 2)], NULL));
    }
    assert_ok(now.playing, npc_restore_world(world, saved.bytes, saved.size, &(npc_restore_desc){.strict = !edited}));
    npc_saved_free(&saved);
}

/* Answers whether the holders that it leaves are to be judged. */
static bool meddle(npc_entity entity, npc_agent agent) {
    game *playing = now.playing;
    npc_world *world = playing->world;
    uint64_t squad = 1 + seeded_below(&now.dice, SQUADS);
    npc_value number = npc_value_int((int32_t)seeded_below(&now.dice, 4));
    size_t capacity = npc_checkpoint_capacity(world);
    switch (seeded_below(&now.dice, 14)) {
    case 0:
        assert_ok(playing, npc_destroy(world, agent));
        now.held[entity] = false;
        spawn(entity);
        return true;
    case 1:
    case 2:
        assert_ok(playing,
                  number.as.integer ? npc_join(world, agent, "squad", squad) : npc_leave(world, agent, "squad"));
        return true;
    case 3:
        assert_ok(playing, npc_shared_set(world, squad, npc_named("squad.size"), &number));
        return true;
    case 4:
        assert_ok(playing, npc_instance_destroy(world, "squad", squad));
        assert_ok(playing, npc_instance_create(world, "squad", squad));
        return true;
    case 5:
        assert_ok(playing, npc_checkpoint_save(world, now.checkpoint, capacity, NULL));
        return true;
    case 6:
        (void)npc_checkpoint_load(world, now.checkpoint, capacity); /* it is refused after an edit */
        return false;
    case 7:
        save_and_load(number.as.integer < 2);
        return true;
    case 8:
        assert_ok(playing, npc_replace(world, now.tables[squad % 2][number.as.integer % 2], NULL));
        return true;
    case 9:
        assert_ok(playing, npc_become(world, agent, now.tables[squad % 2][0], NULL));
        return true;
    case 10:
        assert_ok(playing, npc_set_paused(world, agent, number.as.integer == 0));
        return true;
    default:
        assert_ok(playing, npc_set(world, agent, npc_named("mood"), &number));
        return true;
    }
}

static void open_trial(void) {
    now.playing = game_open("behavior idle { state s {} }");
    game *playing = now.playing;
    assert_ok(playing,
              npc_provide(playing->world, &(npc_provider){.kind = NPC_ACTION, .name = "took", .action = took}));
    assert_ok(playing, npc_provide(playing->world, &(npc_provider){.name = "shoot"}));
    for (size_t i = 0; i < 4; i++) {
        now.tables[i / 2][i % 2] =
            game_compile(playing, arena_format(&playing->texts, pattern, i / 2 ? "grunt" : "sniper",
                                               i % 2 ? "fire" : "burst", i % 2 ? "aim" : "point"));
    }
    assert_ok(playing, npc_register(playing->world, now.tables[0][0]));
    assert_ok(playing, npc_register(playing->world, now.tables[1][0]));
    for (uint64_t squad = 1; squad <= SQUADS; squad++) {
        assert_ok(playing, npc_instance_create(playing->world, "squad", squad));
    }
    now.checkpoint = calloc(2, npc_checkpoint_capacity(playing->world));
    for (npc_entity entity = 1; entity <= AGENTS; entity++) {
        spawn(entity);
        look_at_holders(true);
    }
}

static void no_more_members_take_a_token_than_its_pool_allows(void **context) {
    (void)context;
    for (uint64_t seed = 1; seed <= random_seed_count(12); seed++) {
        now = (trial){.dice = seed};
        open_trial();
        npc_world *world = now.playing->world;
        for (uint32_t round = 0; round < ROUNDS; round++) {
            npc_entity entity = 1 + seeded_below(&now.dice, AGENTS);
            look_at_holders(meddle(entity, npc_find(world, entity)));
            assert_invariants(world);
            assert_ok(now.playing,
                      npc_step(world, &(npc_step_desc){.dt = 0.1, .max_thinks = seeded_below(&now.dice, 8)}, NULL));
            look_at_holders(true);
            assert_invariants(world);
        }
        assert_true(now.takes > 10 && now.refusals > 10);
        free(now.checkpoint);
        game_close(now.playing);
    }
}

static void after_an_edit_those_that_keep_their_tokens_come_first(void **context) {
    (void)context;
    static const char source[] = "group squad { tokens engage = 2 }\n"
                                 "behavior b { blackboard { n: int = 0 }; select first reactive\n"
                                 "state stays { when n == 1; take squad.engage }\n"
                                 "state %s { when n == %d; take squad.engage }; state %s {} }";
    arena memory = {0};
    const char *edited = arena_format(&memory, source, "burst", 0, "hide");
    game *played = game_open(arena_format(&memory, source, "fire", 9, "cover"));
    game *loaded = game_open(edited);
    npc_saved saved;
    game_do(played, "spawn 1; join squad 1; spawn 2; join squad 1; spawn 3; join squad 1; set n 1; step 1");
    assert_ok(played, npc_archive_world(played->world, &saved));
    assert_ok(loaded, npc_restore_world(loaded->world, saved.bytes, saved.size, NULL));
    assert_ok(played, npc_replace(played->world, game_compile(played, edited), NULL));
    npc_saved_free(&saved);
    game *both[] = {played, loaded};
    for (size_t i = 0; i < 2; i++) {
        static const char *const leaves[] = {"burst", "hide", "stays"};
        for (npc_entity entity = 1; entity <= 3; entity++) {
            assert_true(npc_in_state_named(both[i]->world, npc_find(both[i]->world, entity), leaves[entity - 1]));
        }
        game_close(both[i]);
    }
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_more_members_take_a_token_than_its_pool_allows),
        cmocka_unit_test(after_an_edit_those_that_keep_their_tokens_come_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
