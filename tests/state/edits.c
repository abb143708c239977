#include "edits.h"

#include "game.h"

static const char declarations[] = "signal go\n"
                                   "sense sight\n"
                                   "task watch()\n"
                                   "task aim(at: int = 1)\n"
                                   "task shoot()\n"
                                   "action say(word: string)\n"
                                   "query clear(): bool\n";

static const char *source_of(arena *memory, const char *inside) {
    const char *bar = strchr(inside, '|');
    return arena_format(memory, "%.*s\n%sbehavior b {\n%s\n}\n", bar ? (int)(bar - inside) : 0, inside, declarations,
                        bar ? bar + 1 : inside);
}

static void expect_outcome(game *playing, const edit *tried, npc_migration_report *report, const char *calls) {
    assert_string_equal(game_report(playing, report), tried->losses);
    assert_invariants(playing->world);
    game_do(playing, tried->then);
    assert_string_equal(game_calls(playing), calls);
    assert_string_equal(game_state(playing), tried->outcome);
}

static void by_archive(game *old, const edit *tried, const char *source) {
    npc_saved saved;
    assert_ok(old, npc_archive(old->world, old->agent, &saved));
    game *now = game_open_with(source, (npc_world_desc){.tick = 1000});
    game_do(now, "step 7");
    npc_migration_report *report = NULL;
    npc_restore_desc desc = {.strict = tried->losses[0] == '\0', .report = &report};
    if (!desc.strict) {
        uint64_t hash = npc_world_hash(now->world);
        npc_restore_desc strict = {.strict = true, .report = &report};
        assert_refused(now, npc_restore(now->world, saved.bytes, saved.size, &strict, NULL), NPC_ERROR_MIGRATION,
                       "strict");
        assert_string_equal(game_report(now, report), tried->losses);
        assert_true(npc_world_hash(now->world) == hash);
    }
    assert_ok(now, npc_restore(now->world, saved.bytes, saved.size, &desc, &now->agent));
    expect_outcome(now, tried, report, tried->restored);
    npc_saved_free(&saved);
    game_close(now);
}

static void by_reload(game *playing, const edit *tried, const char *source) {
    const npc_behavior *edited = game_compile(playing, source);
    game_provide(playing, edited);
    npc_migration_report *report = NULL;
    npc_replace_desc desc = {.strict = tried->losses[0] == '\0', .report = &report};
    if (!desc.strict) {
        uint64_t hash = npc_world_hash(playing->world);
        npc_replace_desc strict = {.strict = true};
        assert_refused(playing, npc_replace(playing->world, edited, &strict), NPC_ERROR_MIGRATION, "strict");
        assert_true(npc_world_hash(playing->world) == hash);
    }
    assert_ok(playing, npc_replace(playing->world, edited, &desc));
    expect_outcome(playing, tried, report, tried->reloaded);
}

static void try_edit(void **context) {
    const edit *tried = *context;
    arena memory = {0};
    game *playing = game_open(source_of(&memory, tried->before));
    game_do(playing, "spawn 1");
    game_do(playing, tried->script);
    (void)game_calls(playing);
    by_archive(playing, tried, source_of(&memory, tried->after));
    by_reload(playing, tried, source_of(&memory, tried->after));
    game_close(playing);
    arena_free(&memory);
}

int try_edits(edit *edits, size_t count) {
    arena memory = {0};
    struct CMUnitTest *tests = arena_alloc(&memory, count, sizeof *tests);
    for (size_t i = 0; i < count; i++) {
        tests[i] = (struct CMUnitTest){.name = edits[i].rule, .test_func = try_edit, .initial_state = &edits[i]};
    }
    int failed = _cmocka_run_group_tests("edits", tests, count, NULL, NULL);
    arena_free(&memory);
    return failed;
}
