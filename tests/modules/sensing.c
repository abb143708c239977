#include "rig.h"

#include <npc/checkpoint.h>
#include <npc/sensing.h>

#include "support/fixture.h"

#include <math.h>

static const char source[] =
    "import \"std/sensing.npc\"\n"
    "behavior watcher {\n"
    "  blackboard { seen: entity?; sights: int = 0; sure: float = 0; spot: vec3?; kind: string = \"\"\n"
    "               sounds: int = 0 }\n"
    "  on perception.sight { seen = it.subject; sure = it.confidence; spot = it.position; sights += 1 }\n"
    "  on perception.forgotten.sight if it.subject == seen { seen = none }\n"
    "  on perception.sound { kind = it.kind; sure = it.confidence; spot = it.position; sounds += 1 }\n"
    "  state idle {}\n"
    "}\n"
    "behavior stone { state idle {} }\n";

static const npc_vec3 east = {1, 0, 0};
static const npc_observer eyes = {.range = 10, .field_of_view = 90};

static rig *r;
static npc_sensing *sensing;
static npc_entity asked[1024];
static uint32_t asked_count;

static void begin(npc_sensing_desc desc) {
    r = rig_open(source, 0);
    asked_count = 0;
    assert_ok(npc_sensing_create(r->world, &desc, &sensing));
}

static int end(void **unused) {
    (void)unused;
    rig_close(r);
    return 0;
}

static npc_agent watcher(npc_entity entity, npc_vec3 position, npc_observer observer) {
    npc_agent agent = rig_spawn(r, "watcher", entity);
    assert_ok(npc_sensing_place(sensing, entity, position, east));
    assert_ok(npc_sensing_observe(sensing, agent, &observer));
    return agent;
}

static npc_sensing_report pass(uint32_t looks, uint32_t sounds) {
    npc_sensing_report report;
    size_t calls = r->memory->calls;
    assert_ok(npc_sensing_pass(sensing, looks, sounds, &report));
    assert_int_equal(r->memory->calls, calls);
    assert_int_equal(report.refused, 0);
    rig_step(r, 1);
    return report;
}

static bool sees_at(npc_vec3 position) {
    assert_ok(npc_sensing_place(sensing, 99, position, east));
    return pass(0, 0).seen == 1;
}

static void sight_needs_range_and_field_of_view(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){0});
    npc_agent agent = watcher(1, at(0, 0), eyes);
    assert_true(sees_at(at(10, 0)));
    assert_false(sees_at(at(10.01F, 0)));
    assert_true(sees_at(at(3, 3)));
    assert_false(sees_at(at(3, 3.01F)));
    assert_false(sees_at(at(-1, 0)));
    assert_true(sees_at(at(2.5F, 0)));
    assert_true(rig_get(r, agent, "sure").as.real == 0.75F);
    assert_true(rig_get(r, agent, "spot").as.vec3.x == 2.5F);
    assert_ok(npc_sensing_observe(sensing, agent, &(npc_observer){.range = 10, .field_of_view = 270}));
    assert_true(sees_at(at(-3, 3)));
    assert_false(sees_at(at(-3, 2.9F)));
    assert_ok(npc_sensing_place(sensing, 1, at(0, 0), at(0, 0)));
    assert_true(sees_at(at(-3, 0)));
}

static void a_removed_thing_is_forgotten_after_the_lifetime(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){.sight_lifetime = 5});
    npc_agent agent = watcher(1, at(0, 0), eyes);
    assert_true(sees_at(at(1, 0)));
    assert_ok(npc_sensing_remove(sensing, 99));
    assert_int_equal(pass(0, 0).seen, 0);
    assert_int_equal(rig_get(r, agent, "seen").as.entity, 99);
    rig_step(r, 4);
    assert_int_equal(rig_get(r, agent, "seen").type, NPC_TYPE_NONE);
}

static bool cares_for_odd(void *user, npc_entity observer, npc_entity subject, const char *sound) {
    (void)user;
    (void)observer;
    assert_int_equal(npc_sensing_remove(sensing, subject), NPC_ERROR_BUSY);
    assert_int_equal(npc_sensing_pass(sensing, 0, 0, NULL), NPC_ERROR_BUSY);
    return sound ? strcmp(sound, "wind") != 0 : subject % 2 == 1;
}

static bool all_but_eleven(void *user, npc_entity observer, npc_vec3 from, npc_entity subject, npc_vec3 to) {
    (void)user;
    (void)observer;
    (void)from;
    (void)to;
    asked[asked_count++] = subject;
    return subject != 11;
}

static void rays_go_to_the_nearest_that_it_cares_about_until_it_has_seen_enough(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){.max_seen = 2, .cares = cares_for_odd, .line_of_sight = all_but_eleven});
    npc_agent agent = watcher(1, at(0, 0), eyes);
    for (npc_entity thing = 19; thing >= 10; thing--) {
        assert_ok(npc_sensing_place(sensing, thing, at((float)thing - 9, 0), east));
    }
    assert_int_equal(pass(0, 0).seen, 2);
    assert_int_equal(asked_count, 3);
    assert_memory_equal(asked, ((npc_entity[]){11, 13, 15}), 3 * sizeof *asked);
    assert_int_equal(rig_get(r, agent, "seen").as.entity, 13);
}

static void looks_go_in_round_robin_under_their_budget(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){0});
    npc_agent agents[5];
    for (uint32_t i = 0; i < 5; i++) {
        agents[i] = watcher(i + 1, at(0, 100.0F * (float)i), eyes);
        assert_ok(npc_sensing_place(sensing, i + 11, at(1, 100.0F * (float)i), east));
    }
    assert_int_equal(pass(2, 0).looks, 2);
    assert_ok(npc_destroy(r->world, agents[2]));
    assert_int_equal(pass(3, 0).looks, 3);
    const int sights[] = {2, 1, 0, 1, 1};
    for (int i = 0; i < 5; i++) {
        assert_true(i == 2 || rig_get(r, agents[i], "sights").as.integer == sights[i]);
    }
    assert_int_equal(pass(100, 0).looks, 4);
    assert_ok(npc_sensing_observe(sensing, agents[0], NULL));
    assert_ok(npc_set_paused(r->world, agents[1], true));
    assert_int_equal(pass(0, 0).seen, 2);
}

static void a_sound_reaches_each_listener_in_its_radius_once(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){.cares = cares_for_odd});
    npc_agent source_agent = watcher(1, at(0, 0), (npc_observer){0});
    npc_agent close_by = watcher(2, at(-5, 0), (npc_observer){0});
    watcher(3, at(21, 0), (npc_observer){0});
    watcher(4, at(1, 0), (npc_observer){.deaf = true});
    assert_ok(npc_sensing_observe(sensing, rig_spawn(r, "stone", 5), &eyes));
    assert_ok(npc_sensing_place(sensing, 5, at(2, 0), east));
    assert_ok(npc_sensing_sound(sensing, 1, at(0, 0), 20, "wind"));
    assert_ok(npc_sensing_sound(sensing, 1, at(0, 0), 20, "shot"));
    npc_sensing_report report = pass(1, 1);
    assert_int_equal(report.heard, 0);
    assert_int_equal(report.sounds_waiting, 1);
    assert_int_equal(pass(1, 1).heard, 1);
    assert_int_equal(pass(0, 0).heard, 0);
    assert_string_equal(rig_get(r, close_by, "kind").as.string, "shot");
    assert_true(rig_get(r, close_by, "sure").as.real == 0.75F);
    assert_int_equal(rig_get(r, source_agent, "sounds").as.integer, 0);
}

static void a_checkpoint_holds_things_sounds_and_the_place_in_the_round(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){0});
    for (uint32_t i = 0; i < 6; i++) {
        watcher(i + 1, at((float)i, 0), eyes);
    }
    pass(2, 0);
    assert_ok(npc_sensing_sound(sensing, 9, at(0, 0), 3, "step"));
    rig_checkpoint checkpoint = rig_save(r);
    pass(3, 0);
    uint64_t hash = npc_world_hash(r->world);
    assert_ok(npc_sensing_remove(sensing, 4));
    assert_int_not_equal(npc_world_hash(r->world), hash);
    rig_load(r, checkpoint);
    assert_int_equal(pass(3, 0).heard, 4);
    assert_int_equal(npc_world_hash(r->world), hash);
}

static void bad_input_and_limits_are_refused(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){.max_things = 1, .max_sounds = 1});
    npc_sensing *second = NULL;
    assert_int_equal(npc_sensing_create(r->world, NULL, &second), NPC_ERROR_DUPLICATE);
    rig_expect_error(r, npc_sensing_create(r->world, &(npc_sensing_desc){.max_things = NPC_MAX_AGENTS + 1}, &second),
                     NPC_ERROR_ARGUMENT, "16777216");
    npc_agent agent = watcher(1, at(0, 0), eyes);
    rig_expect_error(r, npc_sensing_place(sensing, 2, at(0, 0), east), NPC_ERROR_FULL, "max_things is 1");
    rig_expect_error(r, npc_sensing_place(sensing, 1, at(NAN, 0), east), NPC_ERROR_ARGUMENT, "finite");
    rig_expect_error(r, npc_sensing_remove(sensing, 2), NPC_ERROR_NOT_FOUND, "thing 2");
    rig_expect_error(r, npc_sensing_observe(sensing, agent, &(npc_observer){.field_of_view = 361}), NPC_ERROR_ARGUMENT,
                     "360");
    assert_int_equal(npc_sensing_observe(sensing, (npc_agent){0, 0}, &eyes), NPC_ERROR_STALE);
    const char *kind = "12345678901234567890123456789012";
    rig_expect_error(r, npc_sensing_sound(sensing, 2, at(0, 0), 1, kind), NPC_ERROR_ARGUMENT, "31 bytes");
    assert_ok(npc_sensing_sound(sensing, 2, at(0, 0), 1, kind + 1));
    rig_expect_error(r, npc_sensing_sound(sensing, 2, at(0, 0), 1, "x"), NPC_ERROR_FULL, "max_sounds is 1");
    pass(0, 0);
    assert_string_equal(rig_get(r, agent, "kind").as.string, kind + 1);
    assert_int_equal(npc_sensing_pass(NULL, 0, 0, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_sensing_create(NULL, NULL, &second), NPC_ERROR_ARGUMENT);
}

static void the_index_finds_what_brute_force_finds_while_things_move(void **unused) {
    (void)unused;
    begin((npc_sensing_desc){.max_seen = 300, .cell_size = 3, .line_of_sight = all_but_eleven});
    npc_agent agent = watcher(1000, at(0, 0), eyes);
    bool placed[300] = {false};
    uint64_t seed = 7;
    for (int round = 0; round < 200; round++) {
        for (int change = 0; change < 20; change++) {
            uint32_t thing = 1 + seeded_below(&seed, 299);
            r->bodies[thing] = at((float)seeded_below(&seed, 80) - 40, 0);
            r->bodies[thing].z = (float)seeded_below(&seed, 80) - 40;
            placed[thing] = !placed[thing] || seeded_below(&seed, 4);
            assert_ok(placed[thing] ? npc_sensing_place(sensing, thing, r->bodies[thing], east)
                                    : npc_sensing_remove(sensing, thing));
        }
        npc_observer observer = {.range = 1 + (float)seeded_below(&seed, 40)};
        assert_ok(npc_sensing_observe(sensing, agent, &observer));
        asked_count = 0;
        pass(0, 0);
        uint32_t expected = 0;
        for (int thing = 1; thing < 300; thing++) {
            expected += placed[thing] && rig_distance(r->bodies[thing], at(0, 0)) <= observer.range;
        }
        assert_int_equal(asked_count, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(sight_needs_range_and_field_of_view, end),
        cmocka_unit_test_teardown(a_removed_thing_is_forgotten_after_the_lifetime, end),
        cmocka_unit_test_teardown(rays_go_to_the_nearest_that_it_cares_about_until_it_has_seen_enough, end),
        cmocka_unit_test_teardown(looks_go_in_round_robin_under_their_budget, end),
        cmocka_unit_test_teardown(a_sound_reaches_each_listener_in_its_radius_once, end),
        cmocka_unit_test_teardown(a_checkpoint_holds_things_sounds_and_the_place_in_the_round, end),
        cmocka_unit_test_teardown(bad_input_and_limits_are_refused, end),
        cmocka_unit_test_teardown(the_index_finds_what_brute_force_finds_while_things_move, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
