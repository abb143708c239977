/* When the runtime allocates, and what a refusal leaves behind. */
#include "stage.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_the_call_then_works_when_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
