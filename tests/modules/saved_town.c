/* A town of the shipped villagers and soldiers on all modules, saved at a random step and loaded into a new world, goes
 * on as the one that was never saved. NPC_SEEDS tries more. */
#include "rig.h"

#include <npc/interaction.h>
#include <npc/navigation.h>
#include <npc/sensing.h>
#include <npc/smart_objects.h>
#include <npc/snapshot.h>

#include "support/fixture.h"
#include "support/random_behavior.h"
#include "support/text.h"

#include <stdlib.h>

enum { VILLAGERS = 20, PEOPLE = 28, RAIDER = 40, OBJECTS = 16, SIDE = 16, ROUNDS = 8, STEPS_AFTER = 30 };

typedef struct town {
    rig *r;
    npc_smart_objects *objects;
    npc_sensing *sensing;
    npc_interactions *interactions;
    npc_vec3 goals[RAIDER]; /* by ticket, which is the entity */
    arena memory;
    text log;
} town;

/* ---- The game. A path is a straight line, so that one that is asked for again leads the same way. ---- */

static npc_path_status request_path(void *user, const npc_path_request *request, npc_ticket *ticket) {
    ((town *)user)->goals[ *ticket = request->entity] = request->goal;
    return NPC_PATH_READY;
}

static npc_path_status poll_path(void *user, npc_ticket ticket, npc_path *path) {
    *path = (npc_path){&((town *)user)->goals[ticket], 1, false};
    return NPC_PATH_READY;
}

static void abandon_path(void *user, npc_ticket ticket) {
    (void)user;
    (void)ticket;
}

static npc_status work(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    uint64_t dice = npc_world_tick(npc_call_world(call)) * 64 + npc_call_entity(call);
    return seeded_below(&dice, 6) == 0 ? NPC_SUCCEEDED : NPC_RUNNING;
}

static npc_status find_vantage(npc_call *call, const void *args, void *memory) {
    (void)memory;
    npc_value spot = npc_value_vec3(*(const npc_vec3 *)args);
    assert_ok(npc_task_set(npc_call_world(call), npc_call_task(call), "spot", spot));
    return NPC_SUCCEEDED;
}

static void say(npc_call *call, const npc_value *args, size_t count) {
    (void)count;
    text_format(&((town *)npc_call_user(call))->log, "%u: %s\n", (unsigned)npc_call_entity(call), args[0].as.string);
}

static void is_enemy(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)call;
    (void)count;
    *answer = npc_value_bool(args[0].as.entity == RAIDER);
}

static void range_to(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)count;
    const town *place = npc_call_user(call);
    *answer = npc_value_float(2 * rig_distance(place->r->bodies[npc_call_entity(call)], args[0].as.vec3));
}

static void provide(town *place) {
    npc_provider providers[] = {{.name = "play", .tick = work},
                                {.name = "shoot", .tick = work},
                                {.name = "track_enemy"},
                                {.name = "find_vantage", .start = find_vantage},
                                {.kind = NPC_ACTION, .name = "say", .action = say},
                                {.kind = NPC_ACTION, .name = "emit", .action = say},
                                {.kind = NPC_QUERY, .name = "is_enemy", .query = is_enemy},
                                {.kind = NPC_QUERY, .name = "range_to", .query = range_to}};
    for (size_t i = 0; i < sizeof providers / sizeof *providers; i++) {
        providers[i].user = place;
        assert_ok(npc_provide(place->r->world, &providers[i]));
    }
}

static npc_vec3 anywhere(uint64_t *dice) {
    float x = (float)seeded_below(dice, SIDE);
    return at(x, (float)seeded_below(dice, SIDE));
}

/* The level, without its people. */
static town *open_town(rig *r, uint64_t seed) {
    static const char *const activities[] = {"sleep", "eat", "work", "cover"};
    town *place = calloc(1, sizeof *place);
    if (!place) {
        abort();
    }
    place->r = r;
    place->log.memory = &place->memory;
    npc_navigation *navigation = NULL;
    npc_navigation_desc walking = {.provider = {request_path, poll_path, abandon_path, NULL, place, 0.01F},
                                   .locate = rig_locate,
                                   .move = rig_move,
                                   .user = r};
    assert_ok(npc_navigation_create(r->world, &walking, &navigation));
    assert_ok(npc_smart_objects_create(
        r->world, &(npc_smart_objects_desc){.max_slots = OBJECTS, .locate = rig_locate, .user = r}, &place->objects));
    assert_ok(npc_sensing_create(r->world, &(npc_sensing_desc){.max_seen = 3, .sight_lifetime = 12}, &place->sensing));
    assert_ok(npc_interactions_create(r->world, NULL, &place->interactions));
    provide(place);
    (void)rig_behavior(r, "villager");
    (void)rig_behavior(r, "soldier");
    for (npc_entity object = 1; object <= OBJECTS; object++) {
        assert_ok(
            npc_smart_add(place->objects, object, &(npc_slot_desc){activities[object % 4], NULL, anywhere(&seed)}, 1));
    }
    return place;
}

static void close_town(town *place) {
    rig_close(place->r);
    arena_free(&place->memory);
    free(place);
}

static void move_in(town *place, npc_entity entity, uint64_t *dice) {
    place->r->bodies[entity] = anywhere(dice);
    npc_agent agent = rig_spawn(place->r, entity <= VILLAGERS ? "villager" : "soldier", entity);
    assert_ok(npc_sensing_observe(place->sensing, agent, &(npc_observer){.range = 6}));
}

static void befall(town *place, npc_entity entity, uint64_t *dice) {
    npc_world *world = place->r->world;
    npc_agent agent = npc_find(world, entity);
    uint32_t event = seeded_below(dice, 24);
    npc_value hour = npc_value_float((float)seeded_below(dice, 24));
    if (npc_agent_is_null(agent)) {
        move_in(place, entity, dice);
    } else if (event == 0) {
        assert_ok(npc_destroy(world, agent));
    } else if (event == 1) {
        assert_ok(npc_sensing_sound(place->sensing, RAIDER, anywhere(dice), 4, "gunshot"));
    } else if (event == 2) {
        place->r->bodies[RAIDER] = anywhere(dice);
    } else if (event < 6) {
        (void)npc_interact(place->interactions, RAIDER, entity, event == 3 ? "grab" : "greet", NULL);
    } else if (event < 14 && entity <= VILLAGERS) {
        assert_ok(npc_set(world, agent, npc_named("hour"), &hour));
    } else {
        assert_ok(npc_set_paused(world, agent, event > 21));
    }
}

/* All that the game does follows from the seed and the step's number. */
static void play_step(town *place, uint64_t seed, uint64_t step) {
    uint64_t dice = seed * 100000 + step;
    for (npc_entity entity = 1; entity <= RAIDER; entity += entity < PEOPLE ? 1 : RAIDER - PEOPLE) {
        assert_ok(npc_sensing_place(place->sensing, entity, place->r->bodies[entity], at(0, 0)));
    }
    assert_ok(npc_sensing_pass(place->sensing, 7, 1, NULL));
    uint32_t budget = seed % 2 ? 0 : 4 + seeded_below(&dice, PEOPLE);
    assert_ok(npc_step(place->r->world, &(npc_step_desc){.tick = step, .dt = 0.25, .max_thinks = budget}, NULL));
    for (int i = 0; i < 3; i++) {
        befall(place, 1 + seeded_below(&dice, PEOPLE), &dice);
    }
}

/* ---- Comparing ---- */

static void describe(town *place, npc_entity entity) {
    npc_snapshot *snapshot = NULL;
    if (npc_snapshot_take(place->r->world, npc_find(place->r->world, entity), &snapshot) != NPC_OK) {
        return;
    }
    text_format(&place->log, "%u %s, %u memories", (unsigned)entity, snapshot->path, (unsigned)snapshot->memory_count);
    for (size_t i = 0; i < snapshot->keys.count; i++) {
        npc_value value = snapshot->keys.items[i].value;
        char spelled[64];
        npc_value_format(value, spelled, sizeof spelled);
        text_format(&place->log, " %s", spelled);
    }
    text_add(&place->log, "\n");
    npc_snapshot_free(snapshot);
}

/* What was said, each agent, and who holds each slot. */
static const char *take_log(town *place) {
    for (npc_entity entity = 1; entity <= PEOPLE; entity++) {
        describe(place, entity);
    }
    for (npc_entity object = 1; object <= OBJECTS; object++) {
        npc_agent holder;
        text_format(&place->log, " %d", npc_smart_held(place->objects, object, 0, &holder) ? (int)holder.index : -1);
    }
    text_add(&place->log, "\n");
    const char *log = text_string(&place->log);
    place->log = (text){.memory = &place->memory};
    return log;
}

static void assert_alike(town *straight, town *loaded, uint64_t seed, uint64_t step) {
    const char *expected = take_log(straight);
    const char *found = take_log(loaded);
    while (*expected && strncmp(expected, found, strcspn(expected, "\n") + 1) == 0) {
        found += strcspn(found, "\n") + 1;
        expected += strcspn(expected, "\n") + 1;
    }
    if (*expected || *found) {
        fail_msg("seed %u, step %u:\n%.200s\nagainst\n%.200s", (unsigned)seed, (unsigned)step, expected, found);
    }
}

static void a_loaded_town_goes_on_as_the_saved_one(void **unused) {
    (void)unused;
    static const char source[] = "import \"villager.npc\"\nimport \"soldier.npc\"\n";
    uint32_t leases = 0;
    uint32_t questions = 0;
    for (uint64_t seed = 1; seed <= random_seed_count(4); seed++) {
        town *straight = open_town(rig_open(source, 32), seed);
        uint64_t dice = seed;
        uint64_t step = 1;
        for (npc_entity entity = 1; entity <= PEOPLE; entity++) {
            move_in(straight, entity, &dice);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (uint32_t more = 1 + seeded_below(&dice, 40); more > 0; more--) {
                play_step(straight, seed, step++);
            }
            (void)take_log(straight);
            town *loaded = open_town(rig_open(source, 32), seed);
            assert_ok(npc_step(loaded->r->world, &(npc_step_desc){.tick = step - 1}, NULL));
            rig_restore(straight->r, loaded->r);
            leases += npc_smart_lease_count(straight->objects);
            questions += npc_interactions_open(straight->interactions);
            for (uint64_t end = step + STEPS_AFTER; step < end; step++) {
                play_step(straight, seed, step);
                play_step(loaded, seed, step);
                assert_alike(straight, loaded, seed, step);
            }
            close_town(loaded);
        }
        close_town(straight);
    }
    assert_true(leases > 100 && questions > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_loaded_town_goes_on_as_the_saved_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
