/* The trace and npc_explain on random behaviors. */
#include "trace/rig.h"

#include <npc/checkpoint.h>
#include <npc/explain.h>

#include "support/random_behavior.h"
#include "support/random_play.h"

#include <stdlib.h>

enum { STEPS = 40, MOST_KEYS = 32, VALUE_SIZE = 128 };

/* What the trace alone says of an agent. */
typedef struct told {
    uint32_t leaf;
    int tasks;
    char keys[MOST_KEYS][VALUE_SIZE];
} told;

static bool follow(void *user, const npc_trace_record *record) {
    told *agent = (told *)user + record->entity;
    if (record->kind == NPC_TRACE_MOVE) {
        assert_int_equal(record->from, agent->leaf);
    }
    if (record->kind == NPC_TRACE_SPAWN || record->kind == NPC_TRACE_MOVE) {
        agent->leaf = record->state;
    }
    agent->tasks += record->kind == NPC_TRACE_START && record->status != NPC_FAILED;
    agent->tasks -= record->kind == NPC_TRACE_STOP;
    for (uint32_t i = 0; record->kind == NPC_TRACE_KEY && i < record->behavior->key_count; i++) {
        assert_true(i < MOST_KEYS);
        if (strcmp(record->behavior->keys[i], record->name) == 0) {
            (void)npc_value_format(record->values[0].value, agent->keys[i], VALUE_SIZE);
        }
    }
    return true;
}

static bool append(void *user, const void *bytes, size_t size) {
    text_append(user, bytes, size);
    return true;
}

static void check_agent(npc_world *world, npc_agent agent, const told *agents, text *scratch) {
    npc_agent_info info;
    OK(npc_inspect(world, agent, &info));
    const npc_behavior *tables = info.behavior;
    assert_int_equal(tables->states[agents[info.entity].leaf].id, info.leaf);
    for (uint32_t i = 0; i < tables->head.keys.fields.count; i++) {
        npc_value value;
        char spelled[VALUE_SIZE];
        OK(npc_get(world, agent, npc_named(tables->text + tables->fields[tables->head.keys.fields.first + i].name),
                   &value));
        (void)npc_value_format(value, spelled, sizeof spelled);
        assert_string_equal(agents[info.entity].keys[i], spelled);
    }
    for (uint32_t i = 0; i < tables->state_count; i++) {
        scratch->length = 0;
        OK(npc_explain_state(world, agent, tables->states[i].id, (npc_writer){append, scratch}));
        assert_true(scratch->length > 0);
        assert_int_equal(strstr(scratch->bytes, ": it is active\n") != NULL,
                         npc_in_state(world, agent, tables->states[i].id));
    }
}

static void observe(const npc_behavior *tables, uint64_t seed) {
    jmp_buf escape;
    arena memory = {.escape = &escape};
    text scratch = {.memory = &memory};
    told *agents = arena_alloc(&memory, RANDOM_PLAY_MOST_AGENTS + 1, sizeof *agents);
    npc_world *worlds[2];
    random_play *plays[2];
    for (size_t i = 0; i < 2; i++) {
        npc_world_desc desc = {.max_agents = RANDOM_PLAY_MOST_AGENTS};
        OK(npc_world_create(&desc, &worlds[i]));
        plays[i] = random_play_start(worlds[i], tables, (random_play_desc){.seed = seed, .meddling = true});
    }
    npc_world *world = worlds[0];
    OK(npc_trace_start(world, NULL));
    for (int step = 0; step < STEPS; step++) {
        (void)random_play_step(plays[0]);
        (void)random_play_step(plays[1]);
        scratch.length = 0;
        OK(npc_trace_drain(world, (npc_writer){append, &scratch}));
        OK(npc_trace_read(scratch.bytes, scratch.length, follow, agents, NULL));
        int tasks = 0;
        for (npc_entity entity = 1; entity <= RANDOM_PLAY_MOST_AGENTS; entity++) {
            tasks += agents[entity].tasks;
            if (npc_alive(world, npc_find(world, entity))) {
                check_agent(world, npc_find(world, entity), agents, &scratch);
            }
        }
        assert_int_equal(tasks, random_play_unstopped(plays[0]));
        assert_int_equal(npc_world_hash(world), npc_world_hash(worlds[1]));
    }
    assert_string_equal(random_play_log(plays[0]), random_play_log(plays[1]));
    OK(npc_world_destroy(worlds[0]));
    OK(npc_world_destroy(worlds[1]));
    arena_free(&memory);
}

static void the_trace_misses_nothing_and_neither_it_nor_explaining_changes_the_game(void **unused) {
    (void)unused;
    for (uint64_t seed = 1; seed <= random_seed_count(40); seed++) {
        char *source = random_behavior(seed);
        fixture *compiled = fixture_compile(source);
        npc_behavior tables = *fixture_behavior(compiled, NULL);
        if (seed % 2 == 0) {
            tables.debug = (npc_debug){0};
        }
        observe(&tables, seed);
        fixture_free(compiled);
        free(source);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_misses_nothing_and_neither_it_nor_explaining_changes_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
