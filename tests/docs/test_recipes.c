/* The C of docs/recipes.md. */
#include "support/fixture.h"
#include "support/unit.h"

#include <npc/provider.h>

static npc_result think_by_distance(npc_world *world, npc_agent agent, float metres) {
    npc_duration interval = metres < 30 ? 0 : metres < 100 ? 100 * NPC_MILLISECOND : 500 * NPC_MILLISECOND;
    return npc_set_think_interval(world, agent, interval, NPC_SPREAD);
}

typedef struct walked {
    int ticks;
    double seconds;
} walked;

static npc_status walk(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    walked *so_far = npc_call_user(call);
    so_far->ticks++;
    so_far->seconds += npc_call_dt(call);
    return NPC_RUNNING;
}

static void a_far_agent_thinks_less_often_and_walks_as_long(void **unused) {
    (void)unused;
    fixture *compiled = fixture_compile("task walk()\nbehavior walker { state on_the_way { run walk() } }");
    const npc_behavior *walker = fixture_behavior(compiled, NULL);
    walked so_far = {0};
    npc_world *world = NULL;
    npc_agent agent;
    assert_int_equal(npc_world_create(NULL, &world), NPC_OK);
    npc_provider provider = {.kind = NPC_TASK, .name = "walk", .signature = "()", .tick = walk, .user = &so_far};
    assert_int_equal(npc_provide(world, &provider), NPC_OK);
    assert_int_equal(npc_register(world, walker), NPC_OK);
    assert_int_equal(npc_spawn(world, walker, NULL, &agent), NPC_OK);

    static const struct {
        float metres;
        int ticks_a_second;
    } legs[] = {{10, 50}, {50, 10}, {200, 2}, {10, 50}};
    for (size_t leg = 0; leg < sizeof legs / sizeof *legs; leg++) {
        assert_int_equal(think_by_distance(world, agent, legs[leg].metres), NPC_OK);
        so_far.ticks = 0;
        for (int i = 0; i < 50; i++) {
            assert_int_equal(npc_step(world, &(npc_step_desc){.dt = 0.02}, NULL), NPC_OK);
        }
        assert_int_equal(so_far.ticks, legs[leg].ticks_a_second);
    }
    assert_float_equal((float)so_far.seconds, 4.0F, 0.001F);
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    fixture_free(compiled);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_far_agent_thinks_less_often_and_walks_as_long)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
