/* npc_verify: each promise of <npc/tables.h>, broken by one word. */
#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/unit.h"

#include <npc/checkpoint.h>
#include <npc/explain.h>

#include <stdlib.h>

static const char source[] =
    "enum Mood { calm, cross }\n"
    "signal hit(amount: int)\nsignal told(word: string[200])\nsense sight\n"
    "task walk(speed: float, out spot: vec3) { leg: int }\naction say(line: string)\nquery sees(who: entity): bool\n"
    "behavior guard {\n"
    "  blackboard { health: int = 9; mood: Mood = Mood.cross; spot: vec3?; name: string[3] = \"Al\"; pace: float = 1 "
    "}\n"
    "  on hit { health -= it.amount }\n"
    "  on told { say(it.word) }\n"
    "  state alive {\n" /* 1 */
    "    when health > 0; cooldown 1s; run walk(1, spot); every 1s { if health < 5 { say(\"A long line\") } }\n"
    "    interrupt sees(strongest(sight).subject)\n"
    "    state busy {\n" /* 2 */
    "      do { walk(pace, spot); wait 1s; wait for hit }\n"
    "      after 9s -> idle\n"
    "      interrupt health < 3\n"
    "    }\n"
    "    state idle { on walk.succeeded -> failed }\n" /* 3 */
    "  }\n"
    "  state dead { every 2s { health = 1 } }\n" /* 4 */
    "}\n";

static npc_behavior tables;

/* The rows are in the fixture's own memory, so they may be written. */
static void breaks(const void *word, uint32_t value, const char *fault) {
    uint32_t *place = (uint32_t *)word;
    uint32_t sound = *place;
    npc_error error;
    *place = value;
    npc_result result = npc_verify(&tables, &error);
    *place = sound;
    if (result != NPC_ERROR_INVALID || !strstr(error.message, fault)) {
        fail_msg("expected \"%s\", and got \"%s\"", fault, error.message);
    }
}

static const npc_node_row *node_with(npc_op op, npc_type of) {
    const npc_node_row *node = tables.nodes;
    while (node->op != (uint32_t)op || node->type != (uint32_t)of) {
        assert_true(++node < tables.nodes + tables.node_count);
    }
    return node;
}

static const npc_code_row *code_with(npc_opcode op) {
    const npc_code_row *code = tables.code;
    while (code->op != (uint32_t)op) {
        assert_true(++code < tables.code + tables.code_count);
    }
    return code;
}

static const npc_trigger_row *trigger_with(npc_event event) {
    const npc_trigger_row *row = tables.triggers;
    while (row->event != (uint32_t)event) {
        assert_true(++row < tables.triggers + tables.trigger_count);
    }
    return row;
}

static void records_must_match_their_layout_and_signature(void **unused) {
    const npc_field_row *keys = &tables.fields[tables.head.keys.fields.first];
    const npc_callee_row *walk = &tables.callees[tables.uses[0].callee];
    (void)unused;
    breaks(&keys[1].offset, 0, "not where the layout puts it");
    breaks(&tables.head.keys.size, 8, "size is not that of its fields");
    breaks(&keys[1].extent, 7, "enum is out of range");
    breaks(&keys[3].extent, NPC_MAX_STRING + 1, "too long");
    breaks(&keys[0].flags, NPC_FIELD_OUT, "belongs in a task's state");
    breaks(&keys[0].name, tables.text_count, "text is out of range");
    breaks(&keys[0].initial, keys[3].initial, "wrong type");
    breaks(&tables.nodes[keys[3].initial].a, tables.head.name, "text is too long");
    breaks(&tables.enums[0].members.count, 0, "no members");
    breaks(&tables.fields[walk->args.fields.first].type, NPC_TYPE_INT, "signature differs");
    breaks(&walk->signature, tables.signals[0].signature, "signature differs");
    breaks(&tables.fields[tables.senses[0].payload.fields.first].type, NPC_TYPE_DURATION, "subject and a confidence");
}

static void expressions_must_be_finite_trees_of_the_stated_types(void **unused) {
    const npc_node_row *minus = node_with(NPC_OP_SUBTRACT, NPC_TYPE_INT);
    (void)unused;
    breaks(&minus->a, (uint32_t)(minus - tables.nodes), "does not come before it");
    breaks(&minus->depth, 1, "depth is understated");
    breaks(&minus->cost, 2, "cost is understated");
    breaks(&minus->depth, NPC_MAX_EXPRESSION_DEPTH + 1, "too deep");
    breaks(&minus->cost, NPC_MAX_EXPRESSION_COST + 1, "costs too much");
    breaks(&minus->type, NPC_TYPE_STRING, "type is not that of its result");
    breaks(&minus->op, NPC_OP_COUNT, "operation is unknown");
    breaks(&node_with(NPC_OP_INT_IN, NPC_TYPE_BOOL)->a, 4096, "does not fit its key");
    breaks(&node_with(NPC_OP_KEY, NPC_TYPE_INT)->key, 5, "key is out of range");
    breaks(&node_with(NPC_OP_CONST, NPC_TYPE_ENUM)->a, 2, "member is out of range");
    breaks(&node_with(NPC_OP_CONST, NPC_TYPE_FLOAT)->a, 0x7fc00000, "not finite");
    breaks(&node_with(NPC_OP_QUERY, NPC_TYPE_BOOL)->a, tables.uses[0].callee, "names no query");
    breaks(&node_with(NPC_OP_STRONGEST, NPC_TYPE_ENTITY)->b, 0, "not one of its sense's");
}

static void code_must_end_and_keep_steps_in_their_schedule(void **unused) {
    const npc_code_row *unless = code_with(NPC_DO_UNLESS);
    (void)unused;
    breaks(&unless->b, (uint32_t)(unless - tables.code), "does not jump forward");
    breaks(&unless->b, unless->b + 1, "within its block");
    breaks(&tables.code[tables.code_count - 1].op, NPC_DO_FAIL, "end with END");
    breaks(&tables.states[4].on_enter, tables.leaves[0].schedule, "a block holds a step");
    breaks(&tables.states[4].on_enter, tables.leaves[0].schedule + 1, "starts in the wrong place");
    breaks(&tables.leaves[2].schedule, tables.leaves[0].schedule, "task use is not its own");
    breaks(&code_with(NPC_DO_TASK)->a, 0, "task use is not its own");
    breaks(&code_with(NPC_DO_ACTION)->a, tables.uses[0].callee, "names no action");
    breaks(&tables.leaves[0].wait_slot, NPC_NO_INDEX, "no wait slot");
    breaks(&tables.lists[tables.uses[0].outputs], 0, "`out` key has the wrong type");
}

static void states_must_be_a_tree_that_the_leaves_agree_with(void **unused) {
    (void)unused;
    breaks(&tables.states[3].parent, 0, "not in preorder");
    breaks(&tables.states[2].end, 5, "not in preorder");
    breaks(&tables.states[2].depth, 1, "depth is wrong");
    breaks(&tables.states[1].leaf, 0, "claims to be a leaf");
    breaks(&tables.states[3].leaf, 0, "no row among the leaves");
    breaks(&tables.lists[tables.leaves[0].path + 1], 4, "path is wrong");
    breaks(&tables.lists[tables.leaves[0].runs.first], 1, "runs are not those of its path");
    breaks(&tables.leaves[0].flags, 0, "flags are not those of its path");
    breaks(&tables.states[2].flags, 0, "not marked as gated");
}

static void slots_must_exist_and_be_alone_on_their_path(void **unused) {
    (void)unused;
    breaks(&tables.head.task_slots, 1, "slot is out of range");
    breaks(&tables.head.task_bytes, 8, "data is out of range");
    breaks(&tables.head.timer_slots, 2, "wait slot");
    breaks(&tables.head.delay_slots, 1, "delay slot is out of range");
    breaks(&tables.uses[1].slot, 0, "wrong slot");
    breaks(&tables.uses[1].offset, 8, "overlaps");
    breaks(&tables.timers[1].slot, 0, "taken on its path");
    breaks(&tables.latches[1].slot, 0, "taken on its path");
    breaks(&tables.leaves[0].wait_slot, 1, "wait slot");
    breaks(&tables.states[2].rest_slot, tables.states[1].cooldown_slot, "delay slot is taken");
    for (uint32_t failing = 1; failing <= 3; failing++) {
        breaks(&tables.states[failing].rest_slot, NPC_NO_INDEX, "no rest slot");
    }
}

static void candidates_must_name_what_is_on_their_path(void **unused) {
    const npc_candidate_row *last = &tables.candidates[tables.candidate_count - 1];
    (void)unused;
    breaks(&tables.leaves[2].spans.count, 1, "not written on its path");
    breaks(&tables.spans[0].count, 99, "out of range");
    breaks(&last->state, 0, "order of the states");
    breaks(&tables.candidates[0].target, 4, "chooser");
    breaks(&tables.candidates[1].target, 0, "target is the root");
    breaks(&trigger_with(NPC_ON_AFTER)->index, 0, "no `after` of its state");
    breaks(&trigger_with(NPC_ON_BECAME)->index, 1, "no latch of its state");
    breaks(&trigger_with(NPC_ON_SUCCEEDED)->index, 1, "not on its path");
    breaks(&trigger_with(NPC_ON_SIGNAL)->event, NPC_ON_DONE, "cannot stand there");
}

static void sections_must_be_there(void **unused) {
    npc_behavior other = tables;
    npc_error error;
    (void)unused;
    breaks(&tables.text_count, tables.text_count - 1, "end with a zero");
    breaks(&tables.state_count, NPC_MAX_STATES + 1, "too many rows");
    breaks(&tables.debug.node_count, 1, "wrong number of rows");
    other.nodes = NULL;
    assert_int_equal(npc_verify(&other, NULL), NPC_ERROR_INVALID);
    other.table_version++;
    assert_int_equal(npc_verify(&other, &error), NPC_ERROR_VERSION);
    assert_non_null(strstr(error.message, "rebuild with npcc"));
    assert_int_equal(npc_verify(NULL, NULL), NPC_ERROR_ARGUMENT);
}

static void a_field_of_another_signal_reads_as_none(void **unused) {
    fixture *compiled = fixture_compile("signal hit(amount: int)\nsignal big(pad: string[4000], n: int)\n"
                                        "behavior b { blackboard { k: int? = 1 }\n"
                                        "on hit { k = it.amount }\non big { k = it.n }\nstate s {} }");
    const npc_behavior *crafted = fixture_behavior(compiled, NULL);
    npc_world *world = NULL;
    npc_agent agent;
    npc_value value = npc_value_int(5);
    npc_step_desc step = {.dt = 1};
    (void)unused;
    for (uint32_t i = 0; i < crafted->node_count; i++) {
        if (crafted->nodes[i].op == NPC_OP_IT) {
            ((npc_node_row *)crafted->nodes)[i].a = crafted->signals[1].payload.fields.first + 1;
        }
    }
    assert_int_equal(npc_world_create(NULL, &world), NPC_OK);
    assert_int_equal(npc_register(world, crafted), NPC_OK);
    assert_int_equal(npc_spawn(world, crafted, NULL, &agent), NPC_OK);
    assert_int_equal(npc_send(world, agent, npc_named("hit"), &value, 1), NPC_OK);
    assert_int_equal(npc_step(world, &step, NULL), NPC_OK);
    assert_int_equal(npc_get(world, agent, npc_named("k"), &value), NPC_OK);
    assert_int_equal(value.type, NPC_TYPE_NONE);
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    fixture_free(compiled);
}

static void explaining_a_when_that_rolls_changes_nothing(void **unused) {
    fixture *compiled = fixture_compile("behavior b { blackboard { k: bool = false }\n"
                                        "state s { on enter { k = random(1, 2) > 5 } }\nstate t { when k } }");
    const npc_behavior *crafted = fixture_behavior(compiled, NULL);
    npc_world *world = NULL;
    npc_agent agent;
    char why[256];
    (void)unused;
    ((uint32_t *)crafted->lists)[crafted->states[2].whens.first] = crafted->code[crafted->states[1].on_enter].b;
    assert_int_equal(npc_world_create(NULL, &world), NPC_OK);
    assert_int_equal(npc_register(world, crafted), NPC_OK);
    assert_int_equal(npc_spawn(world, crafted, NULL, &agent), NPC_OK);
    uint64_t hash = npc_world_hash(world);
    assert_int_equal(npc_explain(world, agent, "t", why, sizeof why), NPC_OK);
    assert_int_equal(npc_world_hash(world), hash);
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    fixture_free(compiled);
}

static void rows_that_share_one_long_list_cannot_make_it_quadratic(void **unused) {
    enum { COUNT = 20000 };
    npc_behavior other = tables;
    npc_enum_row *enums = calloc(COUNT, sizeof *enums);
    uint32_t *lists = calloc(COUNT, sizeof *lists);
    npc_error error;
    (void)unused;
    assert_true(enums && lists);
    for (uint32_t i = 0; i < COUNT; i++) {
        lists[i] = tables.callees[tables.uses[0].callee].signature;
        enums[i] = (npc_enum_row){tables.head.name, {0, COUNT}};
    }
    other.enums = enums;
    other.lists = lists;
    other.enum_count = other.list_count = COUNT;
    assert_int_equal(npc_verify(&other, &error), NPC_ERROR_INVALID);
    assert_non_null(strstr(error.message, "too many rows share"));
    free(enums);
    free(lists);
}

static void all_that_the_compiler_makes_is_accepted(void **unused) {
    (void)unused;
    for (uint64_t seed = 0; seed < random_seed_count(100); seed++) {
        char *written = random_behavior(seed);
        fixture *compiled = fixture_compile(written);
        npc_error error;
        if (npc_verify(fixture_behavior(compiled, NULL), &error) != NPC_OK) {
            fail_msg("seed %u: %s", (unsigned)seed, error.message);
        }
        fixture_free(compiled);
        free(written);
    }
}

static int compile(void **compiled) {
    *compiled = fixture_compile(source);
    tables = *fixture_behavior(*compiled, NULL);
    return npc_verify(&tables, NULL) == NPC_OK ? 0 : 1;
}

static int discard(void **compiled) {
    fixture_free(*compiled);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_must_match_their_layout_and_signature),
        cmocka_unit_test(expressions_must_be_finite_trees_of_the_stated_types),
        cmocka_unit_test(code_must_end_and_keep_steps_in_their_schedule),
        cmocka_unit_test(states_must_be_a_tree_that_the_leaves_agree_with),
        cmocka_unit_test(slots_must_exist_and_be_alone_on_their_path),
        cmocka_unit_test(candidates_must_name_what_is_on_their_path),
        cmocka_unit_test(sections_must_be_there),
        cmocka_unit_test(a_field_of_another_signal_reads_as_none),
        cmocka_unit_test(explaining_a_when_that_rolls_changes_nothing),
        cmocka_unit_test(rows_that_share_one_long_list_cannot_make_it_quadratic),
        cmocka_unit_test(all_that_the_compiler_makes_is_accepted),
    };
    return cmocka_run_group_tests(tests, compile, discard);
}
