/* Programs that verify, though npcc would never write them: the operations must keep the runtime sound. */
#include "runtime/stage.h"

#include <npc/archive.h>
#include <npc/operations.h>

/* The rows are in the fixture's own memory, so they may be written. */
static npc_code_row *code_with(const stage *s, npc_opcode op, uint32_t skipped) {
    npc_code_row *code = (npc_code_row *)s->tables->code;
    while ((code->op & 0xffU) != (uint32_t)op || skipped-- > 0) {
        assert_true(++code < s->tables->code + s->tables->code_count);
    }
    return code;
}

static npc_code_row *start_of(const stage *s, uint32_t routine) {
    assert_int_not_equal(routine, 0);
    return (npc_code_row *)&s->tables->code[s->tables->routines[routine].code.first];
}

static void begin(stage *s) {
    stage_provide_rest(s);
    assert_ok(npc_register(s->world, s->tables));
    s->agent = stage_spawn(s, 1);
}

/* Which signal is at hand is known only when it runs. */
static void a_field_of_another_signal_reads_as_none(void **unused) {
    stage *s = stage_bare("signal hit(amount: int?)\nsignal big(pad: string[4000], n: int?)\n"
                          "behavior b { blackboard { k: int? = 1 }\n"
                          "on hit { k = it.amount }\non big { k = it.n }\nstate s {} }",
                          NULL);
    npc_value value = npc_value_int(5);
    (void)unused;
    for (uint32_t i = 0; i < 2; i++) {
        code_with(s, NPC_DO_it, i)->b = NPC_SIGNAL_CODE(NPC_ON_SIGNAL, 1);
        code_with(s, NPC_DO_it, i)->c = s->tables->signals[1].payload.fields.first + 1;
    }
    begin(s);
    assert_ok(npc_send(s->world, s->agent, npc_named("hit"), &value, 1));
    stage_steps(s, 1);
    assert_ok(npc_get(s->world, s->agent, npc_named("k"), &value));
    assert_int_equal(value.type, NPC_TYPE_NONE);
    stage_close(s);
}

static void a_loop_without_end_is_cut_short_with_a_fault(void **unused) {
    stage *s = stage_bare("behavior b { blackboard { l: list[2] of int = [1]; k: int = 0 }\n"
                          "state s { on enter { k = count(x in l) } } }",
                          NULL);
    (void)unused;
    code_with(s, NPC_DO_loop, 0)->d = 0;
    begin(s);
    assert_int_equal(stage_steps(s, 1).faults, 1);
    stage_close(s);
}

static void a_proposal_during_a_move_does_not_change_it(void **unused) {
    stage *s = stage_bare("signal go\nsignal quit\naction bark()\n"
                          "behavior b { state a { on go -> z { bark() }; on quit -> done }\nstate z { manual } }",
                          NULL);
    (void)unused;
    assert_int_equal(s->tables->candidates[1].aim, NPC_AIM_DONE);
    *start_of(s, s->tables->candidates[0].block) = (npc_code_row){NPC_DO_propose, 1, 0, 0, 1};
    begin(s);
    assert_ok(stage_send(s, s->agent, "go"));
    assert_int_equal(stage_steps(s, 1).moves, 1);
    assert_in(s, s->agent, "z");
    stage_close(s);
}

static void answer_cross(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)call;
    (void)args;
    (void)count;
    *answer = npc_value_member("cross", 1);
}

static void a_node_that_gives_no_answer_has_not_that_of_its_query(void **unused) {
    stage *s = stage_bare("enum Mood { calm, cross }\nquery mood(): Mood\n"
                          "behavior b { state a { on changed(mood()) -> z }\nstate z { manual } }",
                          NULL);
    npc_value value;
    (void)unused;
    uint32_t node = s->tables->latches[0].condition;
    npc_code_row *code = start_of(s, s->tables->nodes[node].routine);
    while (code->op != NPC_DO_answer) {
        code++;
    }
    *code = (npc_code_row){NPC_DO_return, 1, 0, 0, 0};
    assert_ok(npc_provide(s->world, &(npc_provider){.kind = NPC_QUERY, .name = "mood", .query = answer_cross}));
    begin(s);
    assert_ok(npc_evaluate(s->world, s->agent, node, &value));
    assert_int_equal(value.type, NPC_TYPE_NONE);
    stage_close(s);
}

static npc_status require_own_arguments(stage *s, npc_call *call, const char *what) {
    npc_value pace;
    if (strcmp(what, "start walk") == 0) {
        assert_false(npc_call_resuming(call));
        assert_ok(npc_task_get(s->world, npc_call_task(call), "pace", &pace));
        assert_int_equal(pace.as.integer, 2);
    }
    return NPC_RUNNING;
}

static void a_restored_task_gives_its_data_to_no_other(void **unused) {
    stage *s = stage_bare("signal go\ntask aim(at: int)\ntask walk(pace: int)\n"
                          "behavior b { state a { do { aim(1); walk(2) }; on go -> z }\nstate z { manual } }",
                          NULL);
    npc_saved saved = {0};
    (void)unused;
    uint32_t look = s->tables->leaves[0].look;
    ((npc_routine_row *)s->tables->routines)[look].rank = NPC_RANK_STEPS;
    npc_code_row *crafted = start_of(s, look);
    crafted[0] = (npc_code_row){NPC_DO_first_signal, NPC_SIGNAL_CODE(NPC_ON_SIGNAL, 0), 0, 0, 2};
    crafted[1] = (npc_code_row){NPC_DO_stand, 1, 0, 0, 0};
    crafted[2] = (npc_code_row){NPC_DO_return, 0, 0, 0, 0};
    begin(s);
    stage_steps(s, 1);
    assert_ok(npc_archive(s->world, s->agent, &saved));
    assert_ok(npc_destroy(s->world, s->agent));
    assert_ok(npc_restore(s->world, saved.bytes, saved.size, NULL, &s->agent));
    assert_ok(stage_send(s, s->agent, "go"));
    s->hook = require_own_arguments;
    stage_steps(s, 1);
    assert_string_equal(s->log, "start walk, tick walk");
    npc_saved_free(&saved);
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_of_another_signal_reads_as_none),
        cmocka_unit_test(a_loop_without_end_is_cut_short_with_a_fault),
        cmocka_unit_test(a_proposal_during_a_move_does_not_change_it),
        cmocka_unit_test(a_node_that_gives_no_answer_has_not_that_of_its_query),
        cmocka_unit_test(a_restored_task_gives_its_data_to_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
