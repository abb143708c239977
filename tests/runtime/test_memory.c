/* When the runtime allocates, what a refusal leaves behind, and the room that agents share. */
#include "stage.h"

#include "support/text.h"

#include <npc/checkpoint.h>
#include <npc/tables.h>

static const char source[] =
    "signal go\nsense sight\ntask work()\ntask herd()\n"
    "behavior b {\n run herd()\n state a { run work(); on go, perception.sight -> z }\n state z { after 1s -> a }\n}";

static void herd(const npc_batch *batch) {
    *(size_t *)batch->binding->user += batch->count;
}

enum { SET_UP_CALLS = 6 };

static npc_result set_up(int call, npc_world **world, stage *s, counted_memory *memory, size_t *herded) {
    switch (call) {
    case 0:
        return npc_world_create(&(npc_world_desc){.allocator = counted_allocator(memory)}, world);
    case 1:
        return npc_provide(*world, &(npc_provider){.name = "work"});
    case 2:
        return npc_reserve(*world, s->tables, 10);
    case 3:
        return npc_provide(*world, &(npc_provider){.name = "herd", .signature = "()", .batch = herd, .user = herded});
    case 4:
        return npc_reserve(*world, s->tables, 100);
    default:
        return npc_attach(*world, &(npc_attachment){.name = "block", .size = 64}, NULL);
    }
}

static void play(npc_world *world, const stage *s) {
    for (npc_entity entity = 1; entity <= 100; entity++) {
        npc_agent agent;
        assert_ok(npc_spawn(world, s->tables, &(npc_spawn_desc){.entity = entity}, &agent));
        assert_ok(npc_send(world, agent, npc_named("go"), NULL, 0));
        assert_ok(npc_remember(world, agent, npc_named("sight"), 1, 1, 3, NULL, 0));
        assert_ok(npc_step(world, &(npc_step_desc){.dt = 0.1}, NULL));
    }
}

static void each_allocation_may_fail_and_the_call_then_works_when_tried_again(void **unused) {
    (void)unused;
    stage *s = stage_bare(source, NULL);
    size_t refusals = 1;
    size_t fail_at = 1;
    for (; refusals > 0; fail_at++) {
        counted_memory memory = {.fail_at = fail_at};
        npc_world *world = NULL;
        size_t herded = 0;
        refusals = 0;
        for (int call = 0; call < SET_UP_CALLS; call++) {
            npc_result result = set_up(call, &world, s, &memory, &herded);
            if (result != NPC_OK) {
                refusals++;
                assert_int_equal(result, NPC_ERROR_MEMORY);
                assert_true(call == 0 || strstr(npc_world_error(world), "not enough memory"));
                assert_ok(set_up(call, &world, s, &memory, &herded));
            }
        }
        size_t calls = memory.calls;
        play(world, s);
        assert_int_equal(memory.calls, calls);
        assert_int_equal(herded, 100 * 101 / 2);
        assert_ok(npc_world_destroy(world));
        assert_int_equal(memory.live_blocks, 0);
        assert_int_equal(memory.live_bytes, 0);
    }
    assert_true(fail_at > 15);
    stage_close(s);
}

static void two_hundred_behaviors_share_the_room_of_the_agents(void **unused) {
    arena memory = {0};
    counted_memory counted = {0};
    npc_world *world = NULL;
    (void)unused;
    fixture *compiled = fixture_compile("import \"soldier.npc\"\nbehavior s extends soldier {}");
    const npc_behavior *soldier = fixture_behavior(compiled, "s");
    assert_ok(
        npc_world_create(&(npc_world_desc){.max_agents = 10000, .allocator = counted_allocator(&counted)}, &world));
    /* Copies that differ in their names, which spares compiling each. */
    for (unsigned i = 0; i < 200; i++) {
        npc_behavior *copy = arena_alloc(&memory, 1, sizeof *copy);
        text names = {.memory = &memory};
        text_append(&names, soldier->text, soldier->text_count);
        text_format(&names, "s%u", i);
        *copy = *soldier;
        copy->text = text_string(&names);
        copy->text_count = (uint32_t)names.length + 1;
        copy->head.name = soldier->text_count;
        assert_ok(npc_register(world, copy));
    }
    assert_in_range(counted.live_bytes, 1, 100000000);
    assert_in_range(npc_checkpoint_capacity(world), 1, 100000000);
    assert_in_range(npc_checkpoint_size(world), 1, 16384);
    assert_ok(npc_world_destroy(world));
    assert_int_equal(counted.live_bytes, 0);
    fixture_free(compiled);
    arena_free(&memory);
}

static const char listener[] =
    "signal ping\nsignal news(n: int) latest\nsense sight\naction shout()\n"
    "behavior b { blackboard { loud: int = 0; got: int = 0; last: int = 0 }\n"
    "on ping { got += 1 }\non news { last = last * 10 + it.n }\non perception.sight { got += 100 }\n"
    "state s { every 0s { if loud > 0 { shout() } } } }";

static void a_smaller_pool_of_signals_is_shared_and_refuses_when_it_is_empty(void **unused) {
    (void)unused;
    npc_world_desc desc = {.signal_pool = 3};
    stage *s = stage_open(listener, &desc);
    npc_agent first = stage_spawn(s, 1);
    npc_agent second = stage_spawn(s, 2);
    assert_ok(stage_send(s, first, "ping"));
    assert_ok(stage_send(s, first, "ping"));
    assert_ok(stage_send(s, second, "ping"));
    assert_refused(s, stage_send(s, second, "ping"), NPC_ERROR_FULL, "signal_pool");
    for (int32_t n = 1; n <= 3; n++) {
        npc_value news = npc_value_int(n);
        assert_ok(npc_send(s->world, second, npc_named("news"), &news, 1));
    }
    assert_ok(npc_destroy(s->world, first));
    assert_ok(stage_send(s, second, "ping"));
    stage_steps(s, 1);
    assert_int_equal(stage_int(s, second, "got"), 2);
    assert_int_equal(stage_int(s, second, "last"), 3);
    for (int i = 0; i < 3; i++) {
        assert_ok(stage_send(s, second, "ping"));
    }
    stage_close(s);
}

static npc_result see(stage *s, npc_agent agent, npc_entity subject) {
    return npc_remember(s->world, agent, npc_named("sight"), subject, 1, 2, NULL, 0);
}

static void a_smaller_pool_of_memories_refuses_only_new_ones(void **unused) {
    (void)unused;
    npc_world_desc desc = {.memory_pool = 2};
    stage *s = stage_open(listener, &desc);
    npc_agent first = stage_spawn(s, 1);
    npc_agent second = stage_spawn(s, 2);
    assert_ok(see(s, first, 7));
    assert_ok(see(s, second, 7));
    assert_refused(s, see(s, second, 8), NPC_ERROR_FULL, "memory_pool");
    assert_ok(see(s, second, 7));
    stage_steps(s, 3);
    assert_int_equal(stage_int(s, second, "got"), 100);
    assert_ok(see(s, second, 8));
    assert_ok(see(s, second, 9));
    stage_close(s);
}

static npc_status send_a_queueful(stage *s, npc_call *call, const char *what) {
    (void)call;
    (void)what;
    for (int i = 0; i < 8; i++) {
        assert_ok(stage_send(s, s->agent, "ping"));
    }
    assert_int_equal(stage_send(s, s->agent, "ping"), NPC_ERROR_FULL);
    return NPC_RUNNING;
}

static void a_queue_holds_its_signals_for_a_think_whoever_thinks_first(void **unused) {
    (void)unused;
    for (size_t receiver = 0; receiver < 2; receiver++) {
        stage *s = stage_open(listener, NULL);
        npc_agent agents[2];
        agents[0] = stage_spawn(s, 1);
        agents[1] = stage_spawn(s, 2);
        s->agent = agents[receiver];
        s->hook = send_a_queueful;
        stage_set(s, agents[1 - receiver], "loud", 1);
        stage_steps(s, 11);
        assert_int_equal(stage_int(s, s->agent, "got"), 80);
        stage_close(s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_the_call_then_works_when_tried_again),
        cmocka_unit_test(two_hundred_behaviors_share_the_room_of_the_agents),
        cmocka_unit_test(a_smaller_pool_of_signals_is_shared_and_refuses_when_it_is_empty),
        cmocka_unit_test(a_smaller_pool_of_memories_refuses_only_new_ones),
        cmocka_unit_test(a_queue_holds_its_signals_for_a_think_whoever_thinks_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
