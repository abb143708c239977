/* Smart objects from C. */
#include "rig.h"

#include <npc/smart_objects.h>

#include "support/fixture.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

#define SLOTS 400

static rig *r;
static npc_smart_objects *objects;

static int begin(void **unused) {
    (void)unused;
    r = rig_open("behavior stone { state idle {} }", 0);
    return (int)npc_smart_objects_create(r->world, &(npc_smart_objects_desc){.max_slots = SLOTS}, &objects);
}

static int end(void **unused) {
    (void)unused;
    rig_close(r);
    return 0;
}

static npc_result add(npc_entity object, const char *activity, const char *tags, npc_vec3 position) {
    return npc_smart_add(objects, object, &(npc_slot_desc){activity, tags, position}, 1);
}

static npc_lease claim(npc_entity object, npc_agent agent, npc_duration duration) {
    npc_lease lease = {0, 0};
    assert_ok(
        npc_smart_claim(objects, &(npc_claim_desc){.object = object, .agent = agent, .duration = duration}, &lease));
    return lease;
}

/* What a query finds, as "object.number" between spaces. */
static const char *find(const char *activity, const char *tags, float radius) {
    static char listed[256];
    npc_smart_slot found[8];
    uint32_t count = 0;
    assert_ok(npc_smart_query(objects, &(npc_slot_query){activity, tags, at(0, 0), radius}, found, 8, &count));
    listed[0] = 0;
    for (uint32_t i = 0; i < count; i++) {
        size_t used = strlen(listed);
        snprintf(listed + used, sizeof listed - used, "%s%u.%u", i ? " " : "", (unsigned)found[i].object,
                 found[i].number);
    }
    return listed;
}

static void a_query_filters_and_orders_by_distance_then_id(void **unused) {
    (void)unused;
    const npc_slot_desc bench[] = {{"sit", "wood  shade", at(0, 3)}, {"sit", "wood", at(3, 0)}};
    assert_ok(npc_smart_add(objects, 9, bench, 2));
    assert_ok(add(4, "sit", " shade ", at(-3, 0)));
    assert_ok(add(7, "sit", NULL, at(1, 0)));
    assert_ok(add(2, "sit", "wood", at(30, 0)));
    assert_ok(add(1, "cover", "wood", at(0, 0)));
    assert_string_equal(find("sit", NULL, 3), "7.0 4.0 9.0 9.1");
    assert_string_equal(find("sit", "wood", FLT_MAX), "9.0 9.1 2.0");
    assert_string_equal(find("sit", "shade wood", 100), "9.0");
    assert_string_equal(find("sit", "gold", 100), "");
    assert_string_equal(find("swim", NULL, 100), "");
    claim(7, (npc_agent){0, 0}, 0);
    assert_string_equal(find("sit", "", 3), "4.0 9.0 9.1");
}

static void no_slot_is_held_twice_and_a_stale_lease_is_an_error(void **unused) {
    (void)unused;
    npc_agent agent = rig_spawn(r, "stone", 1);
    npc_agent holder;
    npc_lease second;
    assert_ok(add(5, "sit", NULL, at(0, 0)));
    npc_lease first = claim(5, agent, 0);
    assert_true(npc_smart_held(objects, 5, 0, &holder) && npc_agent_equal(holder, agent));
    rig_expect_error(r, npc_smart_claim(objects, &(npc_claim_desc){.object = 5}, &second), NPC_ERROR_BUSY, "claimed");
    assert_ok(npc_smart_release(objects, first));
    assert_ok(npc_smart_remove(objects, 5, NPC_REJECT_IF_CLAIMED));
    assert_ok(add(5, "sit", NULL, at(0, 0)));
    second = claim(5, agent, 0);
    assert_int_equal(npc_smart_release(objects, first), NPC_ERROR_STALE);
    assert_int_equal(npc_smart_renew(objects, first, 1), NPC_ERROR_STALE);
    assert_int_equal(npc_smart_release(objects, (npc_lease){0, 0}), NPC_ERROR_STALE);
    assert_int_equal(npc_smart_release(objects, (npc_lease){UINT32_MAX, 1}), NPC_ERROR_STALE);
    assert_true(npc_smart_lease_valid(objects, second));
}

static void an_agents_leases_end_together_and_with_it(void **unused) {
    (void)unused;
    npc_agent agents[] = {rig_spawn(r, "stone", 1), rig_spawn(r, "stone", 2)};
    for (uint32_t i = 1; i <= 5; i++) {
        assert_ok(add(i, "sit", NULL, at((float)i, 0)));
        claim(i, agents[i % 2], 0);
    }
    assert_ok(npc_smart_release_all(objects, agents[0]));
    assert_string_equal(find("sit", NULL, 9), "2.0 4.0");
    assert_ok(npc_destroy(r->world, agents[1]));
    assert_int_equal(npc_smart_lease_count(objects), 0);
    npc_lease lease;
    assert_int_equal(npc_smart_claim(objects, &(npc_claim_desc){.object = 1, .agent = agents[1]}, &lease),
                     NPC_ERROR_STALE);
    assert_int_equal(npc_smart_release_all(objects, agents[1]), NPC_ERROR_STALE);
}

static void removing_rejects_or_cancels(void **unused) {
    (void)unused;
    const npc_slot_desc bench[] = {{"sit", NULL, at(1, 0)}, {"sit", NULL, at(2, 0)}};
    npc_lease lease;
    assert_ok(npc_smart_add(objects, 9, bench, 2));
    assert_ok(npc_smart_claim(objects, &(npc_claim_desc){.object = 9, .number = 1}, &lease));
    rig_expect_error(r, npc_smart_remove(objects, 9, NPC_REJECT_IF_CLAIMED), NPC_ERROR_BUSY,
                     "slot 1 of smart object 9");
    assert_string_equal(find("sit", NULL, 9), "9.0");
    assert_ok(npc_smart_remove(objects, 9, NPC_CANCEL_CLAIMS));
    assert_false(npc_smart_lease_valid(objects, lease));
    assert_int_equal(npc_smart_slot_count(objects) + npc_smart_lease_count(objects), 0);
    assert_int_equal(npc_smart_remove(objects, 9, NPC_CANCEL_CLAIMS), NPC_ERROR_NOT_FOUND);
}

static void expire_does_bounded_work_and_spares_renewed_leases(void **unused) {
    (void)unused;
    npc_agent agent = rig_spawn(r, "stone", 1);
    npc_lease leases[6];
    for (uint32_t i = 0; i < 6; i++) {
        assert_ok(add(i + 1, "sit", NULL, at(0, 0)));
        leases[i] = claim(i + 1, agent, i == 5 ? 0 : NPC_SECOND);
    }
    uint32_t expired = 9;
    rig_step(r, 9);
    assert_ok(npc_smart_expire(objects, 0, &expired));
    assert_int_equal(expired, 0);
    assert_ok(npc_smart_renew(objects, leases[4], NPC_FOREVER));
    rig_step(r, 1);
    assert_ok(npc_smart_expire(objects, 3, &expired));
    assert_int_equal(expired, 3);
    assert_ok(npc_smart_expire(objects, 3, &expired));
    assert_int_equal(expired, 1);
    assert_true(npc_smart_lease_valid(objects, leases[4]) && npc_smart_lease_valid(objects, leases[5]));
}

static void limits_are_refused_and_change_nothing(void **unused) {
    (void)unused;
    const char *word = "12345678901234567890123456789012";
    rig_expect_error(r, add(1, word, NULL, at(0, 0)), NPC_ERROR_ARGUMENT, "longer than 31");
    rig_expect_error(r, add(1, "lost", word, at(0, 0)), NPC_ERROR_ARGUMENT, "longer than 31");
    rig_expect_error(r, add(1, "lost", "lost", at(INFINITY, 0)), NPC_ERROR_ARGUMENT, "finite");
    assert_int_equal(add(0, "sit", NULL, at(0, 0)), NPC_ERROR_ARGUMENT);
    assert_ok(add(1, word + 1, word + 1, at(0, 0)));
    assert_int_equal(add(1, "sit", NULL, at(0, 0)), NPC_ERROR_DUPLICATE);
    for (uint32_t i = 2; i <= NPC_MAX_ACTIVITIES; i++) {
        char name[16];
        snprintf(name, sizeof name, "w%u", i);
        assert_ok(add(i, name, i <= NPC_MAX_TAGS ? name : NULL, at(0, 0)));
    }
    assert_string_equal(find("w64", "w64", 1), "64.0");
    rig_expect_error(r, add(999, "new", NULL, at(0, 0)), NPC_ERROR_FULL, "activity \"new\"");
    rig_expect_error(r, add(999, "w2", "w2 new w3", at(0, 0)), NPC_ERROR_FULL, "tag \"new\"");
    for (uint32_t i = NPC_MAX_ACTIVITIES + 1; i <= SLOTS; i++) {
        assert_ok(add(i, "w2", NULL, at(0, 0)));
    }
    rig_expect_error(r, add(999, "w2", NULL, at(0, 0)), NPC_ERROR_FULL, "max_slots is 400");
    uint32_t count = 0;
    assert_int_equal(npc_smart_query(objects, &(npc_slot_query){.activity = "w2", .radius = -1}, NULL, 0, &count),
                     NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_smart_query(NULL, NULL, NULL, 0, &count), NPC_ERROR_ARGUMENT);
}

static npc_vec3 scatter(uint64_t *seed, npc_vec3 scale) {
    float x = (float)seeded_below(seed, 41) - 20;
    float y = (float)seeded_below(seed, 41) - 20;
    return (npc_vec3){x * scale.x, y * scale.y, ((float)seeded_below(seed, 41) - 20) * scale.z};
}

static double squared(npc_vec3 a, npc_vec3 b) {
    double x = (double)a.x - b.x;
    double y = (double)a.y - b.y;
    double z = (double)a.z - b.z;
    return x * x + y * y + z * z;
}

/* The nearest object in reach that is not yet taken, or 0. */
static npc_entity take_nearest(const npc_slot_query *query, bool *taken) {
    npc_entity best = 0;
    double least = (double)query->radius * query->radius;
    for (npc_entity object = SLOTS; object >= 1; object--) {
        if (!taken[object] && squared(r->bodies[object], query->around) <= least) {
            least = squared(r->bodies[object], query->around);
            best = object;
        }
    }
    taken[best] = true;
    return best;
}

static void a_query_finds_what_brute_force_finds_in_worlds_of_any_shape(void **unused) {
    const npc_vec3 shapes[] = {{2, 0, 2},  {2, 2, 0}, {0, 2, 2},       {1, 1, 1},
                               {0, 0, 40}, {0, 0, 0}, {1e3F, 0, 1e3F}, {1e36F, 1, 1e9F}};
    const float radii[] = {0, 3, 8, 25, 5000, FLT_MAX};
    uint64_t seed = 3;
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++) {
        end(unused);
        assert_ok(begin(unused));
        for (npc_entity object = 1; object <= SLOTS; object++) {
            r->bodies[object] = scatter(&seed, shapes[shape]);
            assert_ok(add(object, "sit", NULL, r->bodies[object]));
        }
        for (int round = 0; round < 120; round++) {
            npc_vec3 around = scatter(&seed, round % 3 ? shapes[shape] : (npc_vec3){3, 0.5F, 3});
            npc_slot_query query = {"sit", NULL, around, radii[seeded_below(&seed, 6)]};
            npc_smart_slot found[12];
            uint32_t capacity = 1 + seeded_below(&seed, 12);
            uint32_t count = 0;
            bool taken[SLOTS + 1] = {false};
            assert_ok(npc_smart_query(objects, &query, found, capacity, &count));
            for (uint32_t i = 0; i < capacity; i++) {
                assert_int_equal(i < count ? found[i].object : 0, take_nearest(&query, taken));
            }
        }
    }
}

/* Adding packs the index now and then, which moves the points of held and of removed slots too. */
static void queries_stay_right_while_slots_come_go_and_are_held(void **unused) {
    (void)unused;
    npc_lease leases[SLOTS + 1] = {{0, 0}};
    bool present[SLOTS + 1] = {false};
    uint64_t seed = 5;
    for (int round = 0; round < 4000; round++) {
        npc_entity object = 1 + seeded_below(&seed, SLOTS);
        if (!present[object]) {
            r->bodies[object] = scatter(&seed, (npc_vec3){2, 0, 2});
            assert_ok(add(object, "sit", NULL, r->bodies[object]));
            present[object] = true;
        } else if (seeded_below(&seed, 2)) {
            assert_ok(npc_smart_remove(objects, object, NPC_CANCEL_CLAIMS));
            present[object] = false;
        } else if (npc_smart_release(objects, leases[object]) != NPC_OK) {
            leases[object] = claim(object, (npc_agent){0, 0}, 0);
        }
        bool taken[SLOTS + 1];
        for (npc_entity i = 0; i <= SLOTS; i++) {
            taken[i] = !present[i] || npc_smart_lease_valid(objects, leases[i]);
        }
        npc_slot_query query = {"sit", NULL, scatter(&seed, (npc_vec3){2, 0, 2}), 25};
        npc_smart_slot found = {0};
        uint32_t count = 0;
        assert_ok(npc_smart_query(objects, &query, &found, 1, &count));
        assert_int_equal(found.object, take_nearest(&query, taken));
        assert_true(count == 0 || squared(found.position, r->bodies[found.object]) == 0);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_query_filters_and_orders_by_distance_then_id),
        TEST(no_slot_is_held_twice_and_a_stale_lease_is_an_error),
        TEST(an_agents_leases_end_together_and_with_it),
        TEST(removing_rejects_or_cancels),
        TEST(expire_does_bounded_work_and_spares_renewed_leases),
        TEST(limits_are_refused_and_change_nothing),
        TEST(a_query_finds_what_brute_force_finds_in_worlds_of_any_shape),
        TEST(queries_stay_right_while_slots_come_go_and_are_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
