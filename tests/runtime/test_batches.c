/* Batch providers. */
#include "stage.h"

#include <npc/checkpoint.h>

#include <stdlib.h>

enum { AGENTS = 150, TASKS = 3 };

static const char source[] =
    "task t0(n: int) { age: int }\ntask t1(n: int) { age: int }\ntask t2(n: int) { age: int }\n"
    "behavior b {\n blackboard { n: int = 0; mode: int = 0; ends: int = 0 }\n select first reactive\n"
    " state s0 { when mode == 0; run t0(n); on t0.succeeded { ends += 1 } }\n"
    " state s1 { when mode == 1; run t1(n) }\n state s2 { run t2(n); run t0(n) }\n}";

typedef struct ledger {
    int seen[TASKS][AGENTS];
    uint64_t order;
    int32_t finish_at;
} ledger;

static void count_instances(const npc_batch *batch) {
    ledger *book = batch->binding->user;
    for (size_t i = 0; i < batch->count; i++) {
        assert_int_equal(*(const int32_t *)npc_batch_args(batch, i), batch->entities[i]);
        assert_true(npc_agent_equal(npc_batch_task(batch, i).agent, npc_find(batch->world, batch->entities[i])));
        assert_int_equal(batch->results[i], NPC_RUNNING);
        book->seen[*(const int *)batch->binding->context][batch->entities[i] - 1]++;
        book->order = book->order * 31 + batch->entities[i];
        if (++*(int32_t *)npc_batch_state(batch, i) == book->finish_at) {
            batch->results[i] = NPC_SUCCEEDED;
        }
    }
}

static npc_agent spawn_numbered(stage *s, npc_entity entity) {
    npc_agent agent = stage_spawn(s, entity);
    stage_set(s, agent, "n", (int32_t)entity);
    return agent;
}

static stage *open_batched(ledger *book) {
    static const char *const names[] = {"t0", "t1", "t2"};
    stage *s = stage_bare(source, &(npc_world_desc){.max_agents = AGENTS});
    assert_ok(npc_reserve(s->world, s->tables, 1));
    for (int i = 0; i < TASKS; i++) {
        npc_provider provider = {.name = names[i],
                                 .signature = "(n: int) { age: int }",
                                 .batch = count_instances,
                                 .user = book,
                                 .context = &i,
                                 .context_size = sizeof i};
        assert_ok(npc_provide(s->world, &provider));
    }
    s->agent = spawn_numbered(s, 1);
    return s;
}

static void an_agent_with_only_batched_tasks_sleeps_and_a_result_is_a_finish_from_outside(void **unused) {
    (void)unused;
    ledger book = {.finish_at = 3};
    stage *s = open_batched(&book);
    assert_int_equal(stage_steps(s, 3).thinks, 0);
    assert_int_equal(stage_int(s, s->agent, "ends"), 0);
    stage_steps(s, 5);
    assert_int_equal(stage_int(s, s->agent, "ends"), 1);
    assert_int_equal(book.seen[0][0], 3);
    stage_close(s);
}

static void stir(stage *s, uint64_t *seed) {
    uint32_t favourite = seeded_below(seed, TASKS);
    for (npc_entity entity = 1; entity <= AGENTS; entity++) {
        npc_agent agent = npc_find(s->world, entity);
        uint32_t dice = seeded_below(seed, 20);
        if (npc_agent_is_null(agent)) {
            spawn_numbered(s, entity);
        } else if (dice == 0) {
            assert_ok(npc_destroy(s->world, agent));
        } else if (dice < 5) {
            assert_ok(npc_set_paused(s->world, agent, dice == 1 && !npc_in_state_named(s->world, agent, "s0")));
        } else if (dice < 18) {
            stage_set(s, agent, "mode", (int32_t)favourite);
        }
    }
}

static void assert_each_ticked_once(stage *s, const ledger *book) {
    for (int i = 0; i < AGENTS; i++) {
        npc_agent agent = npc_find(s->world, (npc_entity)i + 1);
        npc_agent_info info = {.paused = true, .path = "s0"};
        (void)npc_inspect(s->world, agent, &info);
        assert_int_equal(book->seen[0][i], !info.paused && info.path[1] != '1');
        assert_int_equal(book->seen[1][i], !info.paused && info.path[1] == '1');
        assert_int_equal(book->seen[2][i], !info.paused && info.path[1] == '2');
    }
}

static void every_running_instance_is_ticked_once_a_step_through_any_changes(void **unused) {
    (void)unused;
    ledger book = {0};
    stage *s = open_batched(&book);
    stage_steps(s, 1);
    assert_ok(npc_reserve(s->world, s->tables, AGENTS));
    uint64_t seed = 11;
    for (int step = 0; step < 200; step++) {
        stir(s, &seed);
        memset(book.seen, 0, sizeof book.seen);
        stage_steps(s, 1);
        assert_each_ticked_once(s, &book);
    }
    stage_close(s);
}

static void the_order_is_the_same_after_a_rollback(void **unused) {
    (void)unused;
    ledger book = {.finish_at = 4};
    stage *s = open_batched(&book);
    assert_ok(npc_reserve(s->world, s->tables, AGENTS));
    size_t room = npc_checkpoint_capacity(s->world);
    void *saved = malloc(room);
    uint64_t orders[3];
    size_t size = 0;
    for (int round = 0; round < 3; round++) {
        uint64_t seed = round ? 2 : 1;
        book.order = 0;
        for (int step = 0; step < 20; step++) {
            stage_steps(s, 1);
            stir(s, &seed);
        }
        orders[round] = book.order;
        assert_ok(round ? npc_checkpoint_load(s->world, saved, size)
                        : npc_checkpoint_save(s->world, saved, room, &size));
    }
    assert_true(orders[1] == orders[2] && orders[0] != orders[1]);
    free(saved);
    stage_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_agent_with_only_batched_tasks_sleeps_and_a_result_is_a_finish_from_outside),
        cmocka_unit_test(every_running_instance_is_ticked_once_a_step_through_any_changes),
        cmocka_unit_test(the_order_is_the_same_after_a_rollback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
