/* Random behaviors under random inputs, saved and brought back at random steps. NPC_SEEDS tries more. */
#include "game.h"
#include "support/random_behavior.h"
#include "support/random_game.h"

#include <npc/trace.h>

#include <stdlib.h>

enum { STEPS = 40 };

typedef struct subject {
    char *source;
    fixture *compiled;
    const npc_behavior *tables;
} subject;

static subject subject_make(uint64_t seed) {
    subject made = {.source = seed % 2 ? random_full_behavior(seed) : random_behavior(seed)};
    made.compiled = fixture_compile(made.source);
    made.tables = fixture_behavior(made.compiled, NULL);
    return made;
}

static void subject_free(subject *made) {
    fixture_free(made->compiled);
    free(made->source);
}

/* Small queues and budgets, so that they overflow. */
static random_play *play_open(const subject *made, random_play_desc desc) {
    npc_world_desc settings = {.max_agents = RANDOM_PLAY_MOST_AGENTS,
                               .signal_queue = 1 + (uint32_t)(desc.seed % 4),
                               .max_memories = 1 + (uint32_t)(desc.seed % 3),
                               .transition_budget = desc.seed % 5 == 0 ? 1 : 0};
    npc_world *world = NULL;
    assert_int_equal(npc_world_create(&settings, &world), NPC_OK);
    return random_play_start(world, made->tables, desc);
}

static void play_close(random_play *play) {
    random_play_end(play);
    assert_int_equal(random_play_unstopped(play), 0);
    assert_int_equal(npc_world_destroy(play->world), NPC_OK);
}

static npc_step_report step_both(random_play *first, random_play *second) {
    random_play *both[] = {first, second};
    npc_step_report report = {0};
    for (size_t i = 0; i < 2; i++) {
        random_play_clear_log(both[i]);
        report = random_play_step(both[i]);
        random_play_log_agents(both[i]);
    }
    return report;
}

static void assert_alike(const random_play *play, const char *first, const char *second) {
    if (strcmp(first, second) != 0) {
        fail_msg("seed %u, tick %u:\n%s\nagainst\n%s", (unsigned)play->desc.seed, (unsigned)npc_world_tick(play->world),
                 first, second);
    }
}

static void step_alike(random_play *first, random_play *second) {
    (void)step_both(first, second);
    assert_alike(first, random_play_log(first), random_play_log(second));
}

static void copy_world(const random_play *from, const random_play *to) {
    size_t size = npc_checkpoint_size(from->world);
    void *buffer = malloc(size);
    assert_ok(from, npc_checkpoint_save(from->world, buffer, size, NULL));
    assert_ok(to, npc_checkpoint_load(to->world, buffer, size));
    free(buffer);
}

static const char *json_of(random_play *play, const npc_saved *saved) {
    text dump = {.memory = &play->memory};
    assert_int_equal(npc_archive_write_json(saved->bytes, saved->size, text_writer(&dump), NULL), NPC_OK);
    return text_string(&dump);
}

/* Each agent is archived, destroyed and restored into its slot; archived again, it says the same. */
static void restore_each(random_play *play) {
    for (npc_entity entity = 1; entity <= play->desc.agents; entity++) {
        npc_agent agent = npc_find(play->world, entity);
        npc_saved saved[2];
        if (npc_agent_is_null(agent)) {
            continue;
        }
        assert_ok(play, npc_archive(play->world, agent, &saved[0]));
        assert_ok(play, npc_destroy(play->world, agent));
        assert_ok(play,
                  npc_restore(play->world, saved[0].bytes, saved[0].size, &(npc_restore_desc){.strict = true}, &agent));
        assert_ok(play, npc_archive(play->world, agent, &saved[1]));
        assert_alike(play, json_of(play, &saved[0]), json_of(play, &saved[1]));
        npc_saved_free(&saved[0]);
        npc_saved_free(&saved[1]);
    }
    assert_invariants(play->world);
}

static bool a_task_has_yet_to_resume(const random_play *play) {
    bool found = false;
    for (npc_entity entity = 1; entity <= play->desc.agents; entity++) {
        npc_snapshot *snapshot = NULL;
        (void)npc_snapshot_take(play->world, npc_find(play->world, entity), &snapshot);
        for (size_t i = 0; snapshot && i < snapshot->task_count; i++) {
            found |= snapshot->tasks[i].phase == NPC_PHASE_RESUMING;
        }
        npc_snapshot_free(snapshot);
    }
    return found;
}

/* A task that is left before it has started again is owed no stop. */
static const char *log_without_leaving(random_play *play) {
    text kept = {.memory = &play->memory};
    for (const char *line = random_play_log(play); *line;) {
        const char *copy = arena_format(&play->memory, "%.*s", (int)(strcspn(line, "\n") + 1), line);
        text_add(&kept, strstr(copy, " transition\n") || strstr(copy, " agent_destroyed\n") ? "" : copy);
        line += strlen(copy);
    }
    return text_string(&kept);
}

/* Starting again is an admission like any other: a failed start beside it rolls a resumed task back, and
 * it waits below a `failed`. Only a round that begins with one of those is let off. */
static void a_restore_changes_nothing_but_the_restarted_tasks(void **context) {
    (void)context;
    uint32_t compared = 0;
    uint32_t let_off = 0;
    for (uint64_t seed = 1; seed <= random_seed_count(60); seed++) {
        subject made = subject_make(seed);
        random_play_desc desc = {.seed = seed, .agents = 2, .restorable = true};
        random_play *straight = play_open(&made, desc);
        random_play *restored = play_open(&made, desc);
        uint64_t dice = seed;
        for (uint32_t round = 0; round < 10; round++) {
            copy_world(straight, restored);
            restore_each(restored);
            if (step_both(straight, restored).rollbacks > 0 || a_task_has_yet_to_resume(restored)) {
                let_off++;
                continue;
            }
            compared++;
            assert_alike(straight, log_without_leaving(straight), log_without_leaving(restored));
            for (uint32_t more = seeded_below(&dice, 12); more > 0; more--) {
                step_alike(straight, restored);
            }
        }
        play_close(straight);
        play_close(restored);
        subject_free(&made);
    }
    assert_true(compared > 2 * let_off);
}

/* A new world at the same tick and time, with all that the play's world holds. */
static random_play *play_load(const subject *made, const random_play *from) {
    random_play *loaded = play_open(made, from->desc);
    npc_step_desc catch_up = {.tick = npc_world_tick(from->world), .dt = (double)npc_world_time(from->world) / 1e9};
    npc_saved saved;
    assert_ok(loaded, npc_step(loaded->world, &catch_up, NULL));
    assert_ok(from, npc_archive_world(from->world, &saved));
    assert_ok(loaded, npc_restore_world(loaded->world, saved.bytes, saved.size, &(npc_restore_desc){.strict = true}));
    npc_saved_free(&saved);
    assert_invariants(loaded->world);
    return loaded;
}

/* What a game may do between a load and its first step: save again, or roll back. */
static random_play *play_pass_on(const subject *made, random_play *loaded, uint32_t way) {
    random_play *next = way == 0 ? play_load(made, loaded) : play_open(made, loaded->desc);
    if (way != 0) {
        copy_world(loaded, next);
    }
    play_close(loaded);
    return next;
}

/* Without a budget, under which the turns may differ: see docs/saving.md. */
static void a_loaded_world_makes_the_calls_of_the_saved_one(void **context) {
    (void)context;
    for (uint64_t seed = 1; seed <= random_seed_count(40); seed++) {
        subject made = subject_make(seed);
        random_play_desc desc = {.seed = seed,
                                 .agents = 6,
                                 .restorable = true,
                                 .takes_back = true,
                                 .meddling = seed % 4 < 2,
                                 .intervals = seed % 3 == 0};
        random_play *straight = play_open(&made, desc);
        uint64_t dice = seed;
        (void)random_play_step(straight);
        for (uint32_t round = 0; round < 8; round++) {
            random_play *loaded = play_load(&made, straight);
            loaded = round % 4 < 2 ? play_pass_on(&made, loaded, round % 4) : loaded;
            loaded->spares = straight->spares = true;
            for (uint32_t more = 1 + seeded_below(&dice, 12); more > 0; more--) {
                step_alike(straight, loaded);
                loaded->spares = straight->spares = false;
            }
            play_close(loaded);
        }
        play_close(straight);
        subject_free(&made);
    }
}

/* With pauses, finishes from outside and meddling callbacks, which the logs above cannot follow. */
static void an_archive_of_a_restored_agent_says_what_the_first_said(void **context) {
    (void)context;
    for (uint64_t seed = 1; seed <= random_seed_count(30); seed++) {
        subject made = subject_make(seed);
        random_play *play = play_open(&made, (random_play_desc){.seed = seed, .meddling = true, .intervals = true});
        for (uint32_t step = 1; step <= STEPS; step++) {
            (void)random_play_step(play);
            if (step % 4 == 0) {
                restore_each(play);
            }
        }
        play_close(play);
        subject_free(&made);
    }
}

static void a_rollback_replays_the_same_calls_to_the_same_hash(void **context) {
    (void)context;
    for (uint64_t seed = 1; seed <= random_seed_count(60); seed++) {
        subject made = subject_make(seed);
        random_play_desc desc = {
            .seed = seed, .agents = 5, .meddling = true, .intervals = seed % 3 == 0, .max_thinks = (uint32_t)seed % 7};
        random_play *straight = play_open(&made, desc);
        random_play *rolled = play_open(&made, desc);
        size_t capacity = npc_checkpoint_capacity(rolled->world);
        void *buffer = malloc(capacity);
        uint64_t dice = seed;
        for (uint32_t step = 0; step < STEPS; step++) {
            size_t size = 0;
            /* Every other checkpoint comes from the other world. */
            assert_ok(rolled, npc_checkpoint_save((step % 2 ? straight : rolled)->world, buffer, capacity, &size));
            rolled->desc.seed = seed + 1;
            for (uint32_t ahead = seeded_below(&dice, 5); ahead > 0; ahead--) {
                (void)random_play_step(rolled);
            }
            rolled->desc.seed = seed;
            assert_ok(rolled, npc_checkpoint_load(rolled->world, buffer, size));
            assert_invariants(rolled->world);
            assert_true(npc_world_hash(rolled->world) == npc_world_hash(straight->world));
            step_alike(straight, rolled);
            assert_true(npc_world_hash(rolled->world) == npc_world_hash(straight->world));
        }
        free(buffer);
        play_close(straight);
        play_close(rolled);
        subject_free(&made);
    }
}

static void a_reload_of_the_same_text_changes_nothing(void **context) {
    (void)context;
    for (uint64_t seed = 1; seed <= random_seed_count(60); seed++) {
        subject copies[] = {subject_make(seed), subject_make(seed)};
        random_play_desc desc = {.seed = seed, .meddling = true};
        random_play *straight = play_open(&copies[0], desc);
        random_play *reloaded = play_open(&copies[0], desc);
        for (uint32_t step = 0; step < STEPS; step++) {
            random_play_clear_log(reloaded);
            reloaded->behavior = copies[step % 2].tables;
            assert_ok(reloaded, npc_replace(reloaded->world, reloaded->behavior, &(npc_replace_desc){.strict = true}));
            assert_string_equal(random_play_log(reloaded), "");
            step_alike(straight, reloaded);
        }
        play_close(straight);
        play_close(reloaded);
        subject_free(&copies[0]);
        subject_free(&copies[1]);
    }
}

static void any_behavior_reloads_into_any_other(void **context) {
    (void)context;
    uint32_t replaced = 0;
    uint64_t seeds = random_seed_count(60);
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        subject current = subject_make(seed);
        random_play *play = play_open(&current, (random_play_desc){.seed = seed, .agents = 4, .meddling = true});
        /* The trace keeps records of tables that are freed. */
        assert_true(seed % 2 == 0 || npc_trace_start(play->world, NULL) == NPC_OK);
        for (uint64_t round = 1; round <= 5; round++) {
            for (uint64_t step = 0; step < (seed + round) % 7; step++) {
                (void)random_play_step(play);
                assert_invariants(play->world);
            }
            subject next = subject_make(seed * 1001 + round * 2);
            uint64_t hash = npc_world_hash(play->world);
            npc_result result = npc_replace(play->world, next.tables, NULL);
            assert_ok(play, result == NPC_ERROR_NO_LEAF ? NPC_OK : result);
            assert_true(result == NPC_OK || npc_world_hash(play->world) == hash);
            assert_invariants(play->world);
            subject_free(result == NPC_OK ? &current : &next);
            current = result == NPC_OK ? next : current;
            play->behavior = current.tables;
            replaced += result == NPC_OK;
        }
        play_close(play);
        subject_free(&current);
    }
    assert_true(replaced > 3 * seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restore_changes_nothing_but_the_restarted_tasks),
        cmocka_unit_test(a_loaded_world_makes_the_calls_of_the_saved_one),
        cmocka_unit_test(an_archive_of_a_restored_agent_says_what_the_first_said),
        cmocka_unit_test(a_rollback_replays_the_same_calls_to_the_same_hash),
        cmocka_unit_test(a_reload_of_the_same_text_changes_nothing),
        cmocka_unit_test(any_behavior_reloads_into_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
