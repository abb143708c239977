/* Behaviors so small that the runtime can try every leaf with every value that makes a difference. */
#include "support/random_play.h"

#include "properties/warned.h"
#include "support/random_behavior.h"
#include "support/random_text.h"
#include "support/unit.h"

#include <stdio.h>

enum { LEAVES = 4, LOWEST = -1, SPAN = 6, BUDGET = 16 };

static void write_transitions(author *by, uint32_t most, uint32_t own_leaf) {
    static const char *const targets[] = {"p.l0", "p.l1", "q.l2", "q.l3", "p", "q"};
    for (uint32_t count = below(by, most + 1); count > 0; count--) {
        uint32_t target = below(by, 6);
        compose(by, "if a $o $n|if b $o $n|if a $o $n && b $o $n|if a $o $n $| b $o $n");
        text_format(&by->out, " -> %s", targets[target == own_leaf ? (target + 1) % LEAVES : target]);
        compose(by, "\n|\n|\n| priority 1\n");
    }
}

static void write_opening(author *by, const char *name) {
    text_format(&by->out, "state %s {\n", name);
    compose(by, "|||when a $o $n\n|enter when b $o $n\n|hold 1\n");
}

/* The key `start` lets a spawn begin in any leaf. */
static const char *small_behavior(arena *memory, uint64_t seed) {
    author by = {.out = {.memory = memory}, .seed = seed * 0x9e3779b97f4a7c15U};
    compose(&by, "behavior small {\nblackboard { a: int = 0; b: int = 0; start: int = -1 }\n");
    write_transitions(&by, 1, UINT32_MAX);
    for (uint32_t leaf = 0; leaf < LEAVES; leaf++) {
        if (leaf % 2 == 0) {
            write_opening(&by, leaf ? "q" : "p");
            write_transitions(&by, 1, UINT32_MAX);
        }
        write_opening(&by, arena_format(memory, "l%u", (unsigned)leaf));
        text_format(&by.out, "enter when start < 0 || start == %u\n", (unsigned)leaf);
        write_transitions(&by, 2, leaf);
        compose(&by, leaf % 2 ? "}\n}\n" : "}\n");
    }
    compose(&by, "}\n");
    return text_string(&by.out);
}

static npc_value a_of(int32_t values) {
    return npc_value_int(LOWEST + values / SPAN);
}

static npc_value b_of(int32_t values) {
    return npc_value_int(LOWEST + values % SPAN);
}

static bool spawn_in(npc_world *world, const npc_behavior *tables, int32_t leaf, npc_agent *agent) {
    for (int32_t values = 0; values < SPAN * SPAN; values++) {
        npc_initial keys[] = {
            {npc_named("a"), a_of(values)}, {npc_named("b"), b_of(values)}, {npc_named("start"), npc_value_int(leaf)}};
        if (npc_spawn(world, tables, &(npc_spawn_desc){.values = keys, .value_count = 3}, agent) == NPC_OK) {
            return true;
        }
    }
    return false;
}

static void set(npc_world *world, npc_agent agent, const char *key, npc_value value) {
    assert_int_equal(npc_set(world, agent, npc_named(key), &value), NPC_OK);
}

static bool spins_with(npc_world *world, npc_agent agent, int32_t values) {
    npc_step_report report;
    set(world, agent, "a", a_of(values));
    set(world, agent, "b", b_of(values));
    set(world, agent, "start", npc_value_int(-1));
    assert_int_equal(npc_step(world, &(npc_step_desc){.dt = 0.1}, &report), NPC_OK);
    assert_int_equal(npc_destroy(world, agent), NPC_OK);
    return report.moves_left_over > 0;
}

/* False if there is a leaf in which no agent can start. */
static bool try_everything(const npc_behavior *tables, bool *spun) {
    npc_world *world = NULL;
    assert_int_equal(npc_world_create(&(npc_world_desc){.max_agents = 1, .transition_budget = BUDGET}, &world), NPC_OK);
    assert_int_equal(npc_register(world, tables), NPC_OK);
    bool complete = true;
    for (int32_t trial = 0; trial < LEAVES * SPAN * SPAN && complete && !*spun; trial++) {
        npc_agent agent;
        complete = spawn_in(world, tables, trial % LEAVES, &agent);
        *spun = complete && spins_with(world, agent, trial / LEAVES);
    }
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    return complete;
}

void each_reported_livelock_happens_and_few_are_missed(void **unused) {
    (void)unused;
    unsigned reported = 0;
    unsigned missed = 0;
    for (uint64_t seed = 1; seed <= random_seed_count(400); seed++) {
        arena memory = {0};
        const char *source = small_behavior(&memory, seed);
        fixture *compiled = fixture_compile(source);
        diagnostics found = warnings_of(compiled, &memory);
        bool warned = false;
        for (size_t i = 0; i < found.list.count; i++) {
            warned = warned || strcmp(found.list.items[i]->code, "livelock") == 0;
        }
        bool spun = false;
        if (try_everything(fixture_behavior(compiled, NULL), &spun) && warned && !spun) {
            (void)fprintf(stderr, "%s", source);
            fail_msg("seed %llu: a false alarm", (unsigned long long)seed);
        }
        missed += spun && !warned;
        reported += warned && spun;
        fixture_free(compiled);
        arena_free(&memory);
    }
    print_message("livelock: %u, and %u missed\n", reported, missed);
    assert_true(reported >= 50 && missed <= reported / 50);
}
