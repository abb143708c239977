/* Bad arguments get an error and change nothing. */
#include "stage.h"

#include <npc/checkpoint.h>

#include <math.h>

static const char source[] =
    "enum Mood { calm, wary }\nsignal hit(force: float, at: vec3 = vec3(1, 2, 3))\nsignal other\n"
    "sense sound(loudness: float)\n"
    "behavior b {\n blackboard { n: int = 0; f: float = 0; v: vec3?; tag: string[3] = \"a\"; mood: Mood = Mood.calm }\n"
    " on hit { f = it.force; v = it.at; n += 1 }\n on perception.sound { f = it.loudness }\n state a { }\n}";

static npc_result set(stage *s, const char *key, npc_value value) {
    return npc_set(s->world, s->agent, npc_named(key), &value);
}

static stage *open_with_agent(const npc_world_desc *desc) {
    stage *s = stage_open(source, desc);
    s->agent = stage_spawn(s, 1);
    stage_steps(s, 2);
    return s;
}

static void values_that_do_not_fit_are_refused(void **unused) {
    (void)unused;
    stage *s = open_with_agent(NULL);
    uint64_t hash = npc_world_hash(s->world);
    const float bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < 3; i++) {
        npc_value value = npc_value_float(bad[i]);
        assert_refused(s, set(s, "f", value), NPC_ERROR_ARGUMENT, "\"f\" (float) is not finite");
        assert_refused(s, set(s, "v", npc_value_vec3((npc_vec3){0, 0, bad[i]})), NPC_ERROR_ARGUMENT, "not finite");
        assert_refused(s, npc_send(s->world, s->agent, npc_named("hit"), &value, 1), NPC_ERROR_ARGUMENT, "\"force\"");
        assert_refused(s, npc_remember(s->world, s->agent, npc_named("sound"), 2, 1, 9, &value, 1), NPC_ERROR_ARGUMENT,
                       "\"loudness\"");
        value = npc_value_float(1);
        assert_refused(s, npc_remember(s->world, s->agent, npc_named("sound"), 2, bad[i], 9, &value, 1),
                       NPC_ERROR_ARGUMENT, "confidence");
    }
    assert_refused(s, set(s, "tag", npc_value_string("four")), NPC_ERROR_ARGUMENT, "too long");
    assert_refused(s, set(s, "tag", npc_value_string(NULL)), NPC_ERROR_ARGUMENT, "null");
    assert_refused(s, set(s, "mood", npc_value_member("angry", 0)), NPC_ERROR_ARGUMENT, "no member");
    assert_refused(s, set(s, "mood", npc_value_member(NULL, 2)), NPC_ERROR_ARGUMENT, "no member");
    assert_refused(s, set(s, "n", npc_value_float(1)), NPC_ERROR_TYPE, "another type");
    assert_refused(s, set(s, "n", npc_value_none()), NPC_ERROR_TYPE, "is none");
    assert_refused(s, set(s, "m", npc_value_int(1)), NPC_ERROR_NOT_FOUND, "b: no key \"m\"");
    assert_refused(s, stage_send(s, s->agent, "hit"), NPC_ERROR_ARGUMENT, "no value for \"force\"");
    assert_true(npc_world_hash(s->world) == hash);
    stage_close(s);
}

static void an_id_finds_a_key_only_with_its_type(void **unused) {
    (void)unused;
    stage *s = open_with_agent(NULL);
    npc_value value;
    assert_ok(npc_get(s->world, s->agent, npc_ref_make("v", "vec3?"), &value));
    assert_int_equal(value.type, NPC_TYPE_NONE);
    assert_refused(s, npc_get(s->world, s->agent, npc_ref_make("v", "vec3"), &value), NPC_ERROR_TYPE,
                   "declared as vec3?");
    assert_ok(set(s, "mood", npc_value_member("wary", 0)));
    assert_ok(npc_get(s->world, s->agent, npc_ref_make("mood", "Mood"), &value));
    assert_int_equal(value.as.member.index, 1);
    stage_close(s);
}

static void a_payload_takes_its_defaults_and_widens_ints(void **unused) {
    (void)unused;
    stage *s = open_with_agent(NULL);
    npc_value value = npc_value_int(4);
    assert_ok(npc_send(s->world, s->agent, npc_named("hit"), &value, 1));
    stage_steps(s, 1);
    assert_ok(npc_get(s->world, s->agent, npc_named("f"), &value));
    assert_true(value.as.real == 4);
    assert_ok(npc_get(s->world, s->agent, npc_named("v"), &value));
    assert_true(value.as.vec3.z == 3);
    stage_close(s);
}

static void the_caller_is_told_of_what_the_behavior_never_mentions(void **unused) {
    (void)unused;
    stage *s = open_with_agent(NULL);
    assert_int_equal(stage_send(s, s->agent, "other"), NPC_IGNORED);
    assert_int_equal(npc_remember(s->world, s->agent, npc_named("sight"), 2, 1, 9, NULL, 0), NPC_IGNORED);
    assert_true(stage_asleep(s, s->agent));
    stage_close(s);
}

static void a_full_queue_refuses_a_send_and_loses_nothing(void **unused) {
    (void)unused;
    const uint32_t rooms[] = {0, 1, NPC_MAX_SIGNAL_QUEUE};
    for (size_t r = 0; r < 3; r++) {
        stage *s = open_with_agent(&(npc_world_desc){.max_agents = 1, .signal_queue = rooms[r]});
        uint32_t room = rooms[r] ? rooms[r] : 8;
        npc_value force = npc_value_float(1);
        for (uint32_t i = 0; i < room; i++) {
            assert_ok(npc_send(s->world, s->agent, npc_named("hit"), &force, 1));
        }
        assert_refused(s, npc_send(s->world, s->agent, npc_named("hit"), &force, 1), NPC_ERROR_FULL, "\"hit\"");
        assert_ok(npc_remember(s->world, s->agent, npc_named("sound"), 2, 1, 9, &force, 1));
        stage_steps(s, 1);
        assert_int_equal(stage_int(s, s->agent, "n"), room);
        assert_ok(npc_send(s->world, s->agent, npc_named("hit"), &force, 1));
        stage_close(s);
    }
}

static void time_only_goes_forward(void **unused) {
    (void)unused;
    stage *s = open_with_agent(NULL);
    uint64_t hash = npc_world_hash(s->world);
    const double bad[] = {-1e-12, -1, NAN, INFINITY, 1e300};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_refused(s, npc_step(s->world, &(npc_step_desc){.dt = bad[i]}, NULL), NPC_ERROR_ARGUMENT, "dt is");
    }
    assert_refused(s, npc_step(s->world, &(npc_step_desc){.tick = 1}, NULL), NPC_ERROR_ARGUMENT, "backwards");
    assert_refused(s, npc_step(s->world, &(npc_step_desc){.tick = UINT64_MAX}, NULL), NPC_ERROR_ARGUMENT, "past");
    assert_true(npc_world_hash(s->world) == hash);
    stage_close(s);
}

static void null_pointers_get_an_error(void **unused) {
    (void)unused;
    stage *s = open_with_agent(NULL);
    npc_world *const worlds[] = {NULL, s->world};
    uint64_t hash = npc_world_hash(s->world);
    for (size_t i = 0; i < 2; i++) {
        npc_world *world = worlds[i];
        const npc_result results[] = {npc_register(world, NULL),
                                      npc_reserve(world, NULL, 1),
                                      npc_unregister(world, NULL),
                                      npc_provide(world, NULL),
                                      npc_attach(world, NULL, NULL),
                                      npc_spawn(world, NULL, NULL, NULL),
                                      npc_spawn(world, s->tables, &(npc_spawn_desc){.value_count = 1}, NULL),
                                      npc_step(world, NULL, NULL),
                                      npc_inspect(world, s->agent, NULL),
                                      npc_set(world, s->agent, npc_named("n"), NULL),
                                      npc_get(world, s->agent, npc_named("n"), NULL),
                                      npc_send(world, s->agent, npc_named(NULL), NULL, 0),
                                      npc_send(world, s->agent, npc_named("hit"), NULL, 1),
                                      npc_remember(world, s->agent, npc_named("sound"), 1, 1, 1, NULL, 1),
                                      npc_call_sleep(NULL, 0),
                                      npc_call_publish(NULL),
                                      npc_world_create(NULL, NULL)};
        for (size_t r = 0; r < sizeof results / sizeof *results; r++) {
            assert_int_equal(results[r], NPC_ERROR_ARGUMENT);
        }
    }
    assert_int_equal(npc_destroy(NULL, s->agent), NPC_ERROR_ARGUMENT);
    assert_false(npc_in_state_named(s->world, s->agent, NULL));
    assert_true(npc_world_hash(s->world) == hash);
    stage_close(s);
}

static void *refuse(void *user, size_t size) {
    (void)user;
    (void)size;
    return NULL;
}

static void a_world_is_refused_past_its_limits_and_not_at_them(void **unused) {
    (void)unused;
    npc_world *world;
    npc_allocator empty = counted_allocator(NULL);
    empty.allocate = refuse;
    npc_world_desc most = {.max_agents = NPC_MAX_AGENTS,
                           .signal_queue = NPC_MAX_SIGNAL_QUEUE,
                           .max_memories = NPC_MAX_MEMORIES,
                           .transition_budget = NPC_MAX_TRANSITION_BUDGET,
                           .max_instances = NPC_MAX_INSTANCES,
                           .allocator = empty};
    assert_int_equal(npc_world_create(&most, &world), NPC_ERROR_MEMORY);
    uint32_t *limits[] = {&most.max_agents, &most.signal_queue, &most.max_memories, &most.transition_budget,
                          &most.max_instances};
    for (size_t i = 0; i < 5; i++) {
        ++*limits[i];
        assert_int_equal(npc_world_create(&most, &world), NPC_ERROR_ARGUMENT);
        --*limits[i];
    }
}

static void an_agent_may_take_64_mib(void **unused) {
    (void)unused;
    static const char large[] = "signal told(a: string[4095], b: string[4095], c: string[4095], d: string[4095])\n"
                                "behavior b { on told { }; state a { } }";
    stage *s = stage_bare(large, &(npc_world_desc){.max_agents = 1, .signal_queue = 4095});
    assert_ok(npc_register(s->world, s->tables));
    stage_close(s);
    s = stage_bare(large, &(npc_world_desc){.max_agents = 1, .signal_queue = 4096});
    assert_refused(s, npc_register(s->world, s->tables), NPC_ERROR_ARGUMENT, "64 MiB");
    stage_close(s);
}

static void the_clock_ends_at_2_to_the_62(void **unused) {
    (void)unused;
    const uint64_t end = (uint64_t)1 << 62;
    stage *s = stage_open("behavior b { state a { after 1s -> b }; state b { after 1s -> a } }", NULL);
    s->agent = stage_spawn(s, 1);
    stage_steps(s, 1);
    assert_ok(npc_step(s->world, &(npc_step_desc){.dt = 4611686017}, NULL));
    assert_in(s, s->agent, "b");
    assert_ok(npc_step(s->world, &(npc_step_desc){.dt = 1, .tick = end - 1}, NULL));
    assert_in(s, s->agent, "a");
    assert_refused(s, npc_step(s->world, &(npc_step_desc){.dt = 1, .tick = end - 1}, NULL), NPC_ERROR_ARGUMENT,
                   "146 years");
    assert_refused(s, npc_step(s->world, &(npc_step_desc){.tick = end}, NULL), NPC_ERROR_ARGUMENT, "past 2^62");
    stage_close(s);
}

static void a_desc_of_an_older_size_works_and_an_unknown_field_is_refused(void **unused) {
    (void)unused;
    struct {
        npc_world_desc known;
        uint64_t newer;
    } desc;
    memset(&desc, 0xff, sizeof desc);
    desc.known.max_agents = 3;
    npc_world *world;
    assert_ok(npc_world_create_sized(&desc.known, sizeof(uint32_t), &world));
    assert_int_equal(npc_world_max_agents(world), 3);
    assert_ok(npc_world_destroy(world));
    memset(&desc.known, 0, sizeof desc.known);
    assert_int_equal(npc_world_create_sized(&desc.known, sizeof desc, &world), NPC_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_that_do_not_fit_are_refused),
        cmocka_unit_test(an_id_finds_a_key_only_with_its_type),
        cmocka_unit_test(a_payload_takes_its_defaults_and_widens_ints),
        cmocka_unit_test(the_caller_is_told_of_what_the_behavior_never_mentions),
        cmocka_unit_test(a_full_queue_refuses_a_send_and_loses_nothing),
        cmocka_unit_test(time_only_goes_forward),
        cmocka_unit_test(null_pointers_get_an_error),
        cmocka_unit_test(a_world_is_refused_past_its_limits_and_not_at_them),
        cmocka_unit_test(an_agent_may_take_64_mib),
        cmocka_unit_test(the_clock_ends_at_2_to_the_62),
        cmocka_unit_test(a_desc_of_an_older_size_works_and_an_unknown_field_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
