/* npc_verify: each rule of <npc/tables.h> and <npc/operations.h>, broken by one word. */
#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/unit.h"

#include <npc/agent.h>
#include <npc/operations.h>

#include <stdlib.h>

static const char source[] =
    "enum Mood { calm, cross }\nrecord Order { count: int; at: vec3? = none }\n"
    "group squad { size: int = 1; leader: entity?; tokens turn = size }\n"
    "signal hit(amount: int)\nsignal told(word: string[200])\nsense sight\n"
    "task walk(speed: float, out spot: vec3) { leg: int }\ntask haul(order: Order)\n"
    "action say(line: string, times: int)\nquery sees(who: entity): bool\n"
    "behavior guard {\n"
    "  blackboard { health: int = 9; mood: Mood = Mood.cross; spot: vec3?; name: string[3] = \"Al\"; pace: float = 1\n"
    "    route: list[2] of int = [7]; job: Order = Order(1) }\n"
    "  on hit { health -= it.amount; route.push(health); route.remove_at(0) }\n"
    "  on told { say(it.word, squad.size) }\n"
    "  state alive {\n" /* 1 */
    "    when health > 0; resume; cooldown 1s; run walk(1, spot); every 1s { say(name, count(x in route)) }\n"
    "    interrupt sees(strongest(sight).subject), changed(mood); on told -> alive\n"
    "    state busy {\n" /* 2 */
    "      resume; take squad.turn\n"
    "      do { for x in route { walk(live(pace), spot) }; wait for hit }\n"
    "      after 9s -> idle\n"
    "    }\n"
    "    state idle { on walk.succeeded -> failed }\n" /* 3 */
    "  }\n"
    "  state dead {}\n"                                /* 4 */
    "  layer arms { state carry { run haul(job) } }\n" /* 5 and 6 */
    "}\n";

enum { HEALTH, MOOD, SPOT, NAME, PACE, ROUTE, JOB, SIZE, LEADER };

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

static const npc_code_row *code_with(npc_opcode op) {
    const npc_code_row *code = tables.code;
    while ((code->op & 0xffU) != (uint32_t)op) {
        assert_true(++code < tables.code + tables.code_count);
    }
    return code;
}

static const npc_routine_row *routine_of(const npc_code_row *code) {
    const npc_routine_row *routine = tables.routines;
    while (code >= tables.code + routine->code.first + routine->code.count) {
        routine++;
    }
    return routine;
}

static const npc_step_row *step_with(npc_standing kind) {
    const npc_step_row *step = tables.steps;
    while (step->kind != (uint32_t)kind) {
        assert_true(++step < tables.steps + tables.step_count);
    }
    return step;
}

static const npc_trigger_row *trigger_with(npc_event event) {
    const npc_trigger_row *row = tables.triggers;
    while (row->event != (uint32_t)event) {
        assert_true(++row < tables.triggers + tables.trigger_count);
    }
    return row;
}

static uint32_t in_key(uint32_t key, uint32_t offset) {
    return NPC_PLACE(NPC_AREA_ROW, sizeof(npc_row) + tables.fields[key].offset + offset);
}

static const uint32_t *default_of(uint32_t key) {
    return tables.constants + NPC_PLACE_OFFSET(tables.fields[key].initial) / 4;
}

static void accepts(const void *word, uint32_t value) {
    uint32_t *place = (uint32_t *)word;
    uint32_t sound = *place;
    *place = value;
    npc_result result = npc_verify(&tables, NULL);
    *place = sound;
    assert_int_equal(result, NPC_OK);
}

static void records_must_match_their_layout_and_signature(void **unused) {
    const npc_field_row *keys = tables.fields;
    const npc_callee_row *walk = &tables.callees[tables.uses[0].callee];
    const npc_field_row *members = &tables.fields[tables.records[keys[JOB].extent].layout.fields.first];
    (void)unused;
    breaks(&keys[MOOD].offset, 0, "not where the layout puts it");
    breaks(&keys[MOOD].extent, 7, "enum is out of range");
    breaks(&keys[NAME].extent, NPC_MAX_STRING + 1, "too long");
    breaks(&keys[NAME].size, 2, "size is not that of its type");
    breaks(&keys[HEALTH].flags, NPC_FIELD_OUT, "belongs in a task's state");
    breaks(&keys[HEALTH].name, tables.text_count, "text is out of range");
    breaks(&keys[HEALTH].tests, 1U << 31, "test is out of range");
    breaks(&keys[ROUTE].extent, 3, "size is not that of its elements");
    breaks(&keys[ROUTE].element, ROUTE, "cannot hold such elements");
    breaks(&keys[JOB].size, 8, "has another size");
    breaks(&tables.records[keys[JOB].extent].name, 0, "record has no name");
    breaks(&tables.enums[0].members.count, 0, "no members");
    breaks(&tables.fields[walk->args.fields.first].type, NPC_TYPE_INT, "signature differs");
    breaks(&members[0].type, NPC_TYPE_FLOAT, "signature differs");
    breaks(&walk->signature, tables.signals[0].signature, "signature differs");
    breaks(&tables.fields[tables.senses[0].payload.fields.first].type, NPC_TYPE_DURATION, "subject and a confidence");
    breaks(&tables.fields[tables.head.registers.fields.first + 1].offset, 0, "overlap");
}

static void shared_keys_must_belong_to_their_group(void **unused) {
    (void)unused;
    breaks(&tables.fields[SIZE].offset, 8, "has an offset");
    breaks(&tables.fields[SIZE].name, tables.fields[HEALTH].name, "does not start with its group's");
    breaks(&tables.groups[0].keys.first, JOB, "do not follow");
    breaks(&tables.groups[0].tokens.count, 0, "has no group");
    breaks(&tables.references[tables.head.text_references], HEALTH, "no shared key");
    breaks(&code_with(NPC_DO_reach)->b, LEADER, "not that key's");
    breaks(&tables.lists[tables.tokens[0].takers.first], tables.state_count, "names no row");
}

static void constants_must_be_values_of_their_type(void **unused) {
    (void)unused;
    breaks(default_of(MOOD), 2, "no value of its type");
    breaks(default_of(PACE), 0x7fc00000, "no value of its type");
    breaks(default_of(ROUTE), 3, "no value of its type");
    breaks(default_of(ROUTE) + 3, 1, "no value of its type");
    breaks(default_of(JOB) + 4, 2, "no value of its type");
    breaks(&tables.fields[HEALTH].initial, NPC_PLACE(NPC_AREA_CONSTANTS, tables.constant_count * 4 - 3),
           "out of range");
    breaks(&tables.fields[HEALTH].initial, in_key(HEALTH, 0), "out of range");
    breaks(&tables.uses[0].constant, NPC_PLACE(NPC_AREA_CONSTANTS, tables.constant_count * 4), "out of range");
}

static void a_place_must_lie_in_a_field_of_its_type(void **unused) {
    const npc_code_row *minus = code_with(NPC_DO_subtract_int);
    (void)unused;
    accepts(&minus->b, in_key(ROUTE, 0));
    accepts(&minus->b, in_key(ROUTE, NPC_LIST_ITEMS + 4));
    accepts(&minus->b, in_key(JOB, 0));
    breaks(&minus->b, in_key(HEALTH, 1), "another type");
    breaks(&minus->b, in_key(PACE, 0), "another type");
    breaks(&minus->b, in_key(MOOD, 0), "another type");
    breaks(&minus->b, in_key(ROUTE, 4), "another type");
    breaks(&minus->b, in_key(JOB, 4), "another type");
    breaks(&minus->b, NPC_PLACE(NPC_AREA_ROW, offsetof(npc_row, inbox)), "lies in no field");
    breaks(&minus->b, NPC_PLACE(NPC_AREA_ROW, tables.head.parts[NPC_PART_TASKS].first), "lies in no field");
    breaks(&minus->b, NPC_PLACE(NPC_AREA_REGISTERS, tables.head.registers.size), "another type");
    breaks(&minus->b, NPC_PLACE(NPC_AREA_REFERENCES + tables.reference_count, 0), "lies in no field");
    breaks(&code_with(NPC_DO_give)->a, in_key(JOB, 0), "another type");
    breaks(&code_with(NPC_DO_insert)->b, HEALTH, "no list");
    breaks(&code_with(NPC_DO_remove_at)->b, HEALTH, "no list");
    breaks(&code_with(NPC_DO_it)->c, HEALTH, "no such field");
    breaks(&code_with(NPC_DO_it_text)->c, HEALTH, "no string");
    breaks(&routine_of(code_with(NPC_DO_it_text))->texts.count, 0, "not among its routine's");
}

static void only_registers_and_locals_may_be_written(void **unused) {
    const npc_code_row *minus = code_with(NPC_DO_subtract_int);
    (void)unused;
    breaks(&minus->a, in_key(HEALTH, 0), "writes where it may not");
    breaks(&minus->a, tables.fields[HEALTH].initial, "writes where it may not");
    breaks(&minus->a, NPC_PLACE(NPC_AREA_REFERENCES + tables.head.text_references, 0), "writes where it may not");
}

static void routines_must_end(void **unused) {
    const npc_code_row *jump = code_with(NPC_DO_it);
    const npc_code_row *call = code_with(NPC_DO_call);
    const npc_routine_row *routine = routine_of(jump);
    const npc_code_row *last = &tables.code[routine->code.first + routine->code.count - 1];
    (void)unused;
    breaks(&jump->d, 0, "or to itself");
    breaks(&jump->d, (uint32_t)(last - jump) + 1, "out of its routine");
    breaks(&jump->d, (uint32_t)-1, "out of its routine");
    breaks(&code_with(NPC_DO_loop)->d, tables.code_count, "out of its routine");
    breaks(&code_with(NPC_DO_loop)->op, NPC_DO_loop | NPC_CODE_NEGATED, "negated");
    breaks(&last->op, NPC_DO_reads, "does not end");
    breaks(&jump->op, NPC_OPCODE_COUNT, "operation is unknown");
    breaks(&call->a, (uint32_t)(routine_of(call) - tables.routines), "no shallower");
    breaks(&routine->depth, NPC_MAX_CALL_DEPTH + 1, "too deep");
    breaks(&routine->code.first, 0, "does not follow");
    breaks(&tables.code[0].a, 0, "more than answer true");
}

static void a_question_may_change_nothing(void **unused) {
    uint32_t schedule = tables.leaves[0].schedule;
    (void)unused;
    breaks(&routine_of(code_with(NPC_DO_store))->rank, NPC_RANK_QUESTION, "rank is too low");
    breaks(&tables.states[1].open, schedule, "may do too much");
    breaks(&tables.leaves[0].handle, schedule, "may do too much");
    breaks(&tables.uses[1].arguments, schedule, "may do too much");
    breaks(&tables.nodes[1].routine, schedule, "may do too much");
    breaks(&tables.candidates[0].wins, schedule, "may do too much");
}

static void a_provider_must_get_each_of_its_arguments(void **unused) {
    const npc_code_row *action = code_with(NPC_DO_action);
    const npc_code_row *jump = code_with(NPC_DO_it_text);
    const npc_code_row *after = jump;
    (void)unused;
    while (after->op != NPC_DO_action) {
        after++;
    }
    breaks(&action[-1].d, 0, "do not stand right before it");
    breaks(&action[-1].c, HEALTH, "do not stand right before it");
    breaks(&action[-1].op, NPC_DO_reads, "do not stand right before it");
    breaks(&action[-1].d, NPC_MAX_PARAMETERS, "too many arguments");
    breaks(&action->a, tables.uses[0].callee, "another kind");
    breaks(&jump->d, (uint32_t)(after - jump), "past an argument");
    breaks(&jump->d, (uint32_t)(after - jump) - 1, "past an argument");
}

static void states_must_be_a_tree_that_the_leaves_agree_with(void **unused) {
    (void)unused;
    breaks(&tables.states[3].parent, 0, "parent or its layer is wrong");
    breaks(&tables.states[2].end, 5, "does not fit into the tree");
    breaks(&tables.states[2].depth, 1, "does not fit into the tree");
    breaks(&tables.states[6].layer, 0, "does not fit into the tree");
    breaks(&tables.states[0].end, 1, "states do not follow");
    breaks(&tables.states[1].leaf, 0, "does not agree with the leaves");
    breaks(&tables.states[3].leaf, 0, "does not agree with the leaves");
    breaks(&tables.leaves[0].depth, 0, "another depth");
    breaks(&tables.lists[tables.leaves[0].path + 1], 4, "path is not its state's");
    breaks(&tables.candidates[tables.candidate_count - 1].state, 0, "closes a root");
    breaks(&tables.triggers[0].index, 99, "about nothing");
    breaks(&trigger_with(NPC_ON_CHANGED)->index, trigger_with(NPC_ON_BECAME)->index, "latch of another kind");
    breaks(&trigger_with(NPC_ON_BECAME)->index, trigger_with(NPC_ON_CHANGED)->index, "latch of another kind");
    breaks(&code_with(NPC_DO_keep_above)->a, 0, "leave a root");
    breaks(&step_with(NPC_AT_WAIT_FOR)->index, NPC_SIGNAL_CODE(NPC_ON_SIGNAL, 2), "about nothing");
    breaks(&tables.spans[0].count, 99, "out of range");
    breaks(&tables.states[1].cooldown, tables.tokens[0].size, "another type");
}

static void tasks_must_be_alone_in_their_slots_and_their_data(void **unused) {
    const npc_use_row *uses = tables.uses;
    (void)unused;
    breaks(&uses[0].slot, tables.head.task_slots, "slot is out of range");
    breaks(&uses[0].slot, 1, "another slot");
    breaks(&uses[1].slot, 0, "does not have it");
    breaks(&uses[1].at, uses[0].at, "share their data");
    breaks(&uses[2].at, uses[1].at, "share their data");
    breaks(&uses[2].at, uses[2].at + 8, "its part of the agent");
    breaks(&uses[1].live, 2, "live argument");
    breaks(&step_with(NPC_AT_TASK)->index, 0, "is another's");
    breaks(&tables.states[2].first_slot, 0, "do not follow its parent's");
    breaks(&tables.layers[1].slots.first, 1, "slots do not follow");
    breaks(&tables.leaves[0].slots.count, 1, "another slot");
    breaks(&tables.lists[tables.leaves[0].runs.first], 2, "runs are not those of its path");
    breaks(&tables.leaves[1].flags, 0, "end is heard");
    breaks(&tables.lists[uses[0].outputs], LEADER + 1, "names no row");
}

static void offsets_must_lie_in_their_part_of_the_agent(void **unused) {
    const npc_range *parts = tables.head.parts;
    (void)unused;
    breaks(&parts[NPC_PART_TIMERS].first, parts[NPC_PART_KEYS].first, "do not follow each other");
    breaks(&parts[NPC_PART_GRAFTS].count, 8, "size of what it holds");
    breaks(&tables.timers[0].at, parts[NPC_PART_TASKS].first, "its part of the agent");
    breaks(&tables.timers[0].at, parts[NPC_PART_TIMERS].first + 4, "its part of the agent");
    breaks(&tables.latches[0].at, parts[NPC_PART_CURSORS].first, "its part of the agent");
    breaks(&tables.latches[1].value, HEALTH, "no local");
    breaks(&tables.states[1].cooldown_at, parts[NPC_PART_TIMERS].first, "its part of the agent");
    breaks(&tables.states[2].place_at, tables.states[1].place_at, "does not follow");
    breaks(&tables.layers[1].cursor_at, tables.layers[0].cursor_at, "cursor");
    breaks(&tables.lists[tables.leaves[0].everies.first], 0, "its part of the agent");
    breaks(&code_with(NPC_DO_spend_place)->a, 4, "keeps no place");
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
        char *written = seed % 2 ? random_behavior(seed) : random_full_behavior(seed);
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
    npc_error error;
    if (npc_verify(&tables, &error) != NPC_OK) {
        fail_msg("%s", error.message);
    }
    return 0;
}

static int discard(void **compiled) {
    fixture_free(*compiled);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_must_match_their_layout_and_signature),
        cmocka_unit_test(shared_keys_must_belong_to_their_group),
        cmocka_unit_test(constants_must_be_values_of_their_type),
        cmocka_unit_test(a_place_must_lie_in_a_field_of_its_type),
        cmocka_unit_test(only_registers_and_locals_may_be_written),
        cmocka_unit_test(routines_must_end),
        cmocka_unit_test(a_question_may_change_nothing),
        cmocka_unit_test(a_provider_must_get_each_of_its_arguments),
        cmocka_unit_test(states_must_be_a_tree_that_the_leaves_agree_with),
        cmocka_unit_test(tasks_must_be_alone_in_their_slots_and_their_data),
        cmocka_unit_test(offsets_must_lie_in_their_part_of_the_agent),
        cmocka_unit_test(sections_must_be_there),
        cmocka_unit_test(rows_that_share_one_long_list_cannot_make_it_quadratic),
        cmocka_unit_test(all_that_the_compiler_makes_is_accepted),
    };
    return cmocka_run_group_tests(tests, compile, discard);
}
