/* 2,048 agents compete for 200 slots, walk to them, look around and ask each other, while objects and agents are
 * removed at random. */
#include "paths.h"

#include <npc/checkpoint.h>
#include <npc/interaction.h>
#include <npc/sensing.h>
#include <npc/smart_objects.h>

#include "support/fixture.h"

enum { AGENTS = 2048, OBJECTS = 100, SLOTS_EACH = 2, STEPS = 150 };

static const char source[] =
    "import \"std/interaction.npc\"\n"
    "import \"std/navigation.npc\"\n"
    "import \"std/sensing.npc\"\n"
    "import \"std/smart_objects.npc\"\n"
    "behavior rival {\n"
    "  blackboard { spot: vec3?; seen: entity?; jobs: int = 0; chats: int = 0 }\n"
    "  on perception.sight { seen = it.subject }\n"
    "  on interaction if random(0, 1) == 0 { accept(it.from) }\n"
    "  state work {\n"
    "    cooldown 1s\n"
    "    run claim(\"work\", position: spot)\n"
    "    do { move_to(spot, speed: 12); wait 300ms; jobs += 1 }\n"
    "    after 2s -> failed\n"
    "  }\n"
    "  state chat { when seen != none; cooldown 2s; do { interact(seen, \"chat\"); chats += 1 } }\n"
    "  state roam {\n"
    "    do { wait random(0s, 1s); move_to(vec3(random(0.0, 100.0), 0, random(0.0, 100.0)), speed: 6) }\n"
    "    after 1500ms -> done\n"
    "  }\n"
    "}\n";

typedef struct soak {
    rig *r;
    npc_smart_objects *objects;
    npc_navigation *navigation;
    npc_interactions *interactions;
    npc_sensing *sensing;
    uint64_t seed;
} soak;

static scripted_paths paths;

static npc_vec3 anywhere(soak *s) {
    float x = (float)seeded_below(&s->seed, 100);
    return at(x, (float)seeded_below(&s->seed, 100));
}

static void add_object(soak *s, npc_entity object) {
    npc_slot_desc slots[SLOTS_EACH];
    for (int i = 0; i < SLOTS_EACH; i++) {
        slots[i] = (npc_slot_desc){"work", NULL, anywhere(s)};
    }
    assert_ok(npc_smart_add(s->objects, object, slots, SLOTS_EACH));
}

static void add_agent(soak *s, npc_entity entity) {
    s->r->bodies[entity] = anywhere(s);
    assert_ok(npc_sensing_observe(s->sensing, rig_spawn(s->r, "rival", entity), &(npc_observer){.range = 3}));
}

static soak begin(uint64_t seed, uint32_t latency) {
    soak s = {.r = rig_open(source, AGENTS), .seed = seed};
    memset(&paths, 0, sizeof paths);
    paths.latency = latency;
    npc_smart_objects_desc objects = {.max_slots = OBJECTS * SLOTS_EACH, .locate = rig_locate, .user = s.r};
    npc_navigation_desc navigation = scripted_navigation(&paths, s.r);
    assert_ok(npc_smart_objects_create(s.r->world, &objects, &s.objects));
    assert_ok(npc_navigation_create(s.r->world, &navigation, &s.navigation));
    assert_ok(npc_interactions_create(s.r->world, NULL, &s.interactions));
    assert_ok(npc_sensing_create(s.r->world, &(npc_sensing_desc){.cell_size = 4}, &s.sensing));
    for (npc_entity object = 1; object <= OBJECTS; object++) {
        add_object(&s, object);
    }
    for (npc_entity entity = 1; entity <= AGENTS; entity++) {
        add_agent(&s, entity);
    }
    return s;
}

/* Each held slot has a living holder in `work`, and no agent holds two. */
static void check_leases(const soak *s) {
    bool holds[AGENTS] = {false};
    uint32_t held = 0;
    for (uint32_t slot = 0; slot < OBJECTS * SLOTS_EACH; slot++) {
        npc_agent holder;
        if (npc_smart_held(s->objects, 1 + slot / SLOTS_EACH, slot % SLOTS_EACH, &holder)) {
            assert_in(s->r, holder, "work");
            assert_false(holds[holder.index]);
            holds[holder.index] = true;
            held++;
        }
    }
    assert_int_equal(held, npc_smart_lease_count(s->objects));
    assert_int_equal(paths.requests - paths.abandons, npc_navigation_ticket_count(s->navigation));
}

static void churn(soak *s, int steps) {
    size_t calls = s->r->memory->calls;
    for (int step = 0; step < steps; step++) {
        npc_entity object = 1 + seeded_below(&s->seed, OBJECTS);
        if (npc_smart_remove(s->objects, object, (npc_removal)seeded_below(&s->seed, 2)) == NPC_OK) {
            add_object(s, object);
        }
        for (int i = 0; i < 8; i++) {
            npc_entity entity = 1 + seeded_below(&s->seed, AGENTS);
            assert_ok(npc_destroy(s->r->world, npc_find(s->r->world, entity)));
            add_agent(s, entity);
        }
        for (npc_entity entity = 1 + npc_world_tick(s->r->world) % 4; entity <= AGENTS; entity += 4) {
            assert_ok(npc_sensing_place(s->sensing, entity, s->r->bodies[entity], at(0, 0)));
        }
        uint32_t expired = 0;
        assert_ok(npc_smart_expire(s->objects, 16, &expired));
        assert_int_equal(expired, 0);
        assert_ok(npc_sensing_pass(s->sensing, 64, 0, NULL));
        rig_step(s->r, 1);
        check_leases(s);
    }
    assert_int_equal(s->r->memory->calls, calls);
}

/* Answers the world's hash. */
static uint64_t end(soak *s) {
    uint64_t hash = npc_world_hash(s->r->world);
    int jobs = 0;
    int chats = 0;
    assert_true(npc_smart_lease_count(s->objects) > 150 && npc_navigation_ticket_count(s->navigation) > 500);
    for (npc_entity entity = 1; entity <= AGENTS; entity++) {
        npc_agent agent = npc_find(s->r->world, entity);
        jobs += rig_get(s->r, agent, "jobs").as.integer;
        chats += rig_get(s->r, agent, "chats").as.integer;
        assert_ok(npc_destroy(s->r->world, agent));
    }
    assert_true(jobs > 200 && chats > 200);
    assert_int_equal(npc_smart_lease_count(s->objects), 0);
    assert_int_equal(npc_navigation_ticket_count(s->navigation), 0);
    assert_int_equal(npc_interactions_open(s->interactions), 0);
    assert_int_equal(paths.requests, paths.abandons);
    rig_close(s->r);
    return hash;
}

static void nothing_leaks_and_the_hash_is_the_same_twice(void **unused) {
    (void)unused;
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        soak s = begin(1, 2);
        churn(&s, STEPS);
        hashes[i] = end(&s);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void a_rollback_replays_to_the_same_hash(void **unused) {
    (void)unused;
    soak s = begin(2, 0);
    churn(&s, 50);
    uint64_t seed = s.seed;
    rig_checkpoint checkpoint = rig_save(s.r);
    churn(&s, 25);
    uint64_t hash = npc_world_hash(s.r->world);
    rig_load(s.r, checkpoint);
    s.seed = seed;
    assert_int_not_equal(npc_world_hash(s.r->world), hash);
    churn(&s, 25);
    assert_int_equal(end(&s), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_and_the_hash_is_the_same_twice),
        cmocka_unit_test(a_rollback_replays_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
