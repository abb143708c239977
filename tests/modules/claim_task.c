/* Smart objects from a behavior. */
#include "rig.h"

#include <npc/reload.h>
#include <npc/smart_objects.h>

#include "support/fixture.h"

static const char source[] =
    "import \"std/smart_objects.npc\"\n"
    "signal leave\n"
    "task refuse()\n"
    "task perch()\n"
    "behavior hider {\n"
    "  blackboard { spot: vec3? }\n"
    "  state hiding { run claim(\"cover\", position: spot); on leave -> gone; on failed -> exposed }\n"
    "  state gone { manual }\n"
    "  state exposed { manual }\n"
    "}\n"
    "behavior picky {\n"
    "  blackboard { spot: vec3? }\n"
    "  state hiding { run claim(\"cover\", 3, \"high\", vec3(10, 0, 0), position: spot) }\n"
    "}\n"
    "behavior clumsy {\n"
    "  blackboard { spot: vec3? }\n"
    "  state hiding { run claim(\"cover\", position: spot); run refuse() }\n"
    "  state exposed {}\n"
    "}\n"
    "behavior wary {\n"
    "  blackboard { spot: vec3? }\n"
    "  select first reactive\n"
    "  state hiding { when slot_free(\"cover\", radius: 2); run claim(\"cover\", position: spot) }\n"
    "  state exposed {}\n"
    "}\n"
    "behavior bird { state sitting { run perch(); on leave -> gone }; state gone { manual } }\n";

static rig *r;
static npc_smart_objects *objects;

static npc_smart_objects *furnish(rig *place) {
    npc_smart_objects *made = NULL;
    npc_smart_objects_desc desc = {.locate = rig_locate, .user = place};
    assert_ok(npc_smart_objects_create(place->world, &desc, &made));
    const npc_slot_desc wall[] = {{"cover", "low", at(1, 0)}, {"cover", "high", at(9, 0)}};
    assert_ok(npc_smart_add(made, 50, wall, 2));
    return made;
}

static int begin(void **unused) {
    (void)unused;
    r = rig_open(source, 0);
    objects = furnish(r);
    return 0;
}

static int end(void **unused) {
    (void)unused;
    rig_close(r);
    return 0;
}

static void it_publishes_the_nearest_free_slot_or_fails(void **unused) {
    (void)unused;
    r->bodies[1] = at(8, 0);
    npc_agent agents[] = {rig_spawn(r, "hider", 1), rig_spawn(r, "hider", 2), rig_spawn(r, "hider", 3)};
    rig_step(r, 1);
    assert_true(rig_get(r, agents[0], "spot").as.vec3.x == 9);
    assert_true(rig_get(r, agents[1], "spot").as.vec3.x == 1);
    assert_in(r, agents[2], "exposed");
}

static void it_honors_radius_tags_and_around(void **unused) {
    (void)unused;
    npc_agent picky = rig_spawn(r, "picky", RIG_BODIES);
    npc_agent nowhere = rig_spawn(r, "hider", RIG_BODIES + 1);
    rig_step(r, 1);
    assert_true(rig_get(r, picky, "spot").as.vec3.x == 9);
    assert_in(r, nowhere, "exposed");
}

static void every_kind_of_stop_releases_it(void **unused) {
    (void)unused;
    npc_agent leaving = rig_spawn(r, "hider", 1);
    npc_agent dying = rig_spawn(r, "hider", 2);
    rig_step(r, 1);
    rig_send(r, leaving, "leave");
    rig_step(r, 1);
    assert_int_equal(npc_smart_lease_count(objects), 1);
    assert_ok(npc_destroy(r->world, dying));
    assert_int_equal(npc_smart_lease_count(objects), 0);

    npc_agent clumsy = rig_spawn(r, "clumsy", 3);
    rig_step(r, 1);
    assert_in(r, clumsy, "exposed");
    assert_int_equal(rig_get(r, clumsy, "spot").type, NPC_TYPE_VEC3);
    assert_int_equal(npc_smart_lease_count(objects), 0);

    npc_agent reloaded = rig_spawn(r, "picky", 4);
    rig_step(r, 1);
    assert_int_equal(npc_smart_lease_count(objects), 1);
    fixture *edited = fixture_compile("behavior picky { state hiding {} }");
    assert_ok(npc_replace(r->world, fixture_behavior(edited, NULL), NULL));
    assert_int_equal(npc_smart_lease_count(objects), 0);
    assert_ok(npc_destroy(r->world, reloaded));
    assert_ok(npc_unregister(r->world, npc_find_behavior(r->world, "picky")));
    fixture_free(edited);
}

static void a_canceled_claim_fails_its_task_and_spares_the_next_holder(void **unused) {
    (void)unused;
    npc_agent agents[] = {rig_spawn(r, "hider", 1), rig_spawn(r, "hider", 2)};
    rig_step(r, 3);
    assert_ok(npc_smart_release_all(objects, agents[0]));
    npc_lease lease;
    assert_ok(npc_smart_claim(objects, &(npc_claim_desc){.object = 50}, &lease));
    rig_step(r, 1);
    assert_in(r, agents[0], "exposed");
    assert_true(npc_smart_lease_valid(objects, lease));
    assert_ok(npc_smart_remove(objects, 50, NPC_CANCEL_CLAIMS));
    rig_step(r, 1);
    assert_in(r, agents[1], "exposed");
}

static npc_status perch_and_never_release(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    npc_claim_desc claim = {.object = 50, .number = 1, .task = npc_call_task(call), .duration = 1};
    npc_lease lease;
    return npc_smart_claim(objects, &claim, &lease) == NPC_OK ? NPC_RUNNING : NPC_FAILED;
}

static void expire_never_takes_from_a_sleeping_agent_whose_task_runs(void **unused) {
    (void)unused;
    assert_ok(npc_provide(r->world, &(npc_provider){.name = "perch", .start = perch_and_never_release}));
    npc_agent hider = rig_spawn(r, "hider", 1);
    npc_agent bird = rig_spawn(r, "bird", 2);
    rig_step(r, 100);
    npc_agent_info info;
    assert_ok(npc_inspect(r->world, hider, &info));
    assert_true(info.asleep);
    assert_ok(npc_smart_expire(objects, 0, NULL));
    assert_int_equal(npc_smart_lease_count(objects), 2);
    rig_send(r, bird, "leave");
    rig_step(r, 1);
    assert_ok(npc_smart_expire(objects, 0, NULL));
    assert_true(npc_smart_held(objects, 50, 0, NULL));
    assert_false(npc_smart_held(objects, 50, 1, NULL));
}

static void slot_free_counts_the_agents_own(void **unused) {
    (void)unused;
    npc_agent first = rig_spawn(r, "wary", 1);
    rig_step(r, 1);
    npc_agent second = rig_spawn(r, "wary", 2);
    rig_step(r, 3);
    assert_in(r, first, "hiding");
    assert_in(r, second, "exposed");
    r->bodies[1] = at(-5, 0);
    rig_step(r, 2);
    assert_in(r, first, "exposed");
    assert_in(r, second, "hiding");
}

static void a_restored_agent_claims_its_own_slot_again_or_fails(void **unused) {
    (void)unused;
    rig_spawn(r, "hider", 1);
    rig_step(r, 1);
    r->bodies[1] = at(100, 0);
    for (int trouble = 0; trouble < 3; trouble++) {
        rig *later = rig_open(source, 0);
        npc_smart_objects *its_own = furnish(later);
        npc_lease lease;
        rig_behavior(later, "hider");
        rig_restore(r, later);
        if (trouble) {
            assert_ok(trouble == 1 ? npc_smart_claim(its_own, &(npc_claim_desc){.object = 50}, &lease)
                                   : npc_smart_remove(its_own, 50, NPC_REJECT_IF_CLAIMED));
        }
        rig_step(later, 1);
        npc_agent holder;
        npc_smart_held(its_own, 50, 0, &holder);
        assert_in(later, npc_find(later->world, 1), trouble ? "exposed" : "hiding");
        assert_int_equal(npc_agent_equal(holder, npc_find(later->world, 1)), !trouble);
        rig_close(later);
    }
}

static void a_checkpoint_brings_back_objects_and_leases(void **unused) {
    (void)unused;
    npc_agent hider = rig_spawn(r, "hider", 1);
    rig_step(r, 1);
    rig_checkpoint checkpoint = rig_save(r);
    assert_ok(npc_smart_remove(objects, 50, NPC_CANCEL_CLAIMS));
    rig_step(r, 1);
    rig_load(r, checkpoint);
    assert_true(npc_smart_held(objects, 50, 0, NULL));
    rig_send(r, hider, "leave");
    rig_step(r, 1);
    assert_int_equal(npc_smart_lease_count(objects), 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(it_publishes_the_nearest_free_slot_or_fails),
        TEST(it_honors_radius_tags_and_around),
        TEST(every_kind_of_stop_releases_it),
        TEST(a_canceled_claim_fails_its_task_and_spares_the_next_holder),
        TEST(expire_never_takes_from_a_sleeping_agent_whose_task_runs),
        TEST(slot_free_counts_the_agents_own),
        TEST(a_restored_agent_claims_its_own_slot_again_or_fails),
        TEST(a_checkpoint_brings_back_objects_and_leases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
