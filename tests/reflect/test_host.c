/* <npc/host.h>. */
#include "support/fixture.h"
#include "support/unit.h"

#include <npc/host.h>
#include <npc/tables.h>

static const char source[] = "task work()\nquery ready(): bool\n"
                             "behavior b {\n"
                             " state trying { when !ready(); do work(); on failed -> broken }\n"
                             " state broken { }\n"
                             "}\n";

static npc_status failing_tick(npc_call *call, const void *args, void *held) {
    (void)args;
    (void)held;
    return npc_call_fail(call, npc_call_entity(call) == 1 ? "first" : "second");
}

static void failing_batch(const npc_batch *batch) {
    batch->results[0] = NPC_SUCCEEDED;
    npc_batch_fail(batch, "first");
}

static void failing_query(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)args;
    (void)count;
    (void)answer;
    if (npc_world_tick(npc_call_world(call)) == 0) {
        (void)npc_call_fail(call, "in a query");
    }
}

static void run_two_agents(npc_provider work, uint32_t errors, bool first_breaks) {
    fixture *compiled = fixture_compile(source);
    const npc_behavior *tables = fixture_behavior(compiled, NULL);
    npc_world *world = NULL;
    npc_agent agents[2];
    npc_error error;
    assert_int_equal(npc_world_create(NULL, &world), NPC_OK);
    assert_int_equal(npc_provide(world, &work), NPC_OK);
    assert_int_equal(npc_provide(world, &(npc_provider){.kind = NPC_QUERY, .name = "ready", .query = failing_query}),
                     NPC_OK);
    assert_int_equal(npc_register(world, tables), NPC_OK);
    for (npc_entity i = 0; i < 2; i++) {
        assert_int_equal(npc_spawn(world, tables, &(npc_spawn_desc){.entity = i + 1}, &agents[i]), NPC_OK);
    }
    assert_int_equal(npc_host_take_error(world, &error), 2);
    assert_string_equal(error.message, "in a query");

    assert_int_equal(npc_step(world, &(npc_step_desc){.dt = 1}, NULL), NPC_OK);
    assert_false(npc_world_busy(world));
    assert_int_equal(npc_host_take_error(world, &error), errors);
    assert_string_equal(error.message, "first");
    assert_int_equal(npc_host_take_error(world, &error), 0);
    assert_string_equal(error.message, "");

    assert_int_equal(npc_step(world, &(npc_step_desc){.dt = 1}, NULL), NPC_OK);
    assert_int_equal(npc_in_state_named(world, agents[0], "broken"), first_breaks);
    assert_true(npc_in_state_named(world, agents[1], "broken"));
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    fixture_free(compiled);
}

static void a_reported_error_fails_its_task_and_the_step_goes_on(void **unused) {
    (void)unused;
    run_two_agents((npc_provider){.name = "work", .tick = failing_tick}, 2, true);
}

static void a_batchs_error_fails_the_instances_without_a_result(void **unused) {
    (void)unused;
    run_two_agents((npc_provider){.name = "work", .signature = "()", .batch = failing_batch}, 1, false);
}

static void the_library_tells_its_versions(void **unused) {
    (void)unused;
    assert_string_equal(npc_version(), NPC_VERSION);
    assert_int_equal(npc_version_number() / 1000 % 1000, NPC_VERSION_MINOR);
    assert_int_equal(npc_table_version(), NPC_TABLE_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reported_error_fails_its_task_and_the_step_goes_on),
        cmocka_unit_test(a_batchs_error_fails_the_instances_without_a_result),
        cmocka_unit_test(the_library_tells_its_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
