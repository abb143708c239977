/* The game's own arithmetic is in integers, so that only npc's can differ. */
#include "simulation.h"

#ifndef NPC_AMALGAMATED
#include <npc/checkpoint.h>
#include <npc/sensing.h>
#endif

#include <stdio.h>
#include <stdlib.h>

enum { CITIZENS = 48, STEPS = 600, THINK_BUDGET = 29 };

#define FIRST_ENTITY UINT64_C(0xFEDCBA9800000001)
#define FNV_PRIME UINT64_C(0x100000001B3)

typedef struct town {
    bool interpret;
    npc_world *world;
    npc_sensing *sensing;
    int x[CITIZENS], z[CITIZENS];
    simulation_result result;
} town;

uint64_t hash_bytes(const void *bytes, size_t size) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * FNV_PRIME;
    }
    return hash;
}

static void record(town *t, uint64_t event) {
    t->result.history = (t->result.history ^ event) * FNV_PRIME + 1;
}

static void must(const town *t, npc_result result) {
    if (result != NPC_OK) {
        (void)fprintf(stderr, "simulation: %s: %s\n", npc_result_name(result), npc_world_error(t->world));
        exit(1);
    }
}

static npc_vec3 position_of(const town *t, size_t index) {
    npc_vec3 position = {(float)t->x[index], 0, (float)t->z[index]};
    return position;
}

static npc_status walk_tick(npc_call *call, const ai_walk_args *args, ai_walk_state *state) {
    town *t = npc_call_user(call);
    size_t index = (size_t)(npc_call_entity(call) - FIRST_ENTITY);
    npc_vec3 facing = {args->goal.x > (float)t->x[index] ? 1.0F : -1.0F, 0,
                       args->goal.z > (float)t->z[index] ? 1.0F : -1.0F};
    t->x[index] += (int)facing.x;
    t->z[index] += (int)facing.z;
    must(t, npc_sensing_place(t->sensing, npc_call_entity(call), position_of(t, index), facing));
    /* An address differs from run to run, and a `local` field must reach neither hash nor archive. */
    uintptr_t address = (uintptr_t)state;
    memcpy(state->scratch, &address, sizeof address);
    ai_walk_set_steps(state, ++state->taken);
    return state->taken > 5 + (int)(index % 7) ? NPC_SUCCEEDED : NPC_RUNNING;
}

static npc_status strike_start(npc_call *call, const ai_strike_args *args, ai_strike_state *state) {
    (void)state;
    town *t = npc_call_user(call);
    npc_agent victim = npc_find(t->world, args->target);
    record(t, hash_bytes(&args->force, sizeof args->force));
    t->result.strikes++;
    npc_result sent = ai_send_hurt(t->world, victim, args->force, npc_opt_entity_of(npc_call_entity(call)));
    return sent == NPC_OK && t->result.strikes % 5 != 0 ? NPC_SUCCEEDED : NPC_FAILED;
}

static void breathe_batch(const ai_breathe_batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        ai_breathe_item item = ai_breathe_batch_item(batch, i);
        item.state->breaths++;
        item.state->lasted += batch->untyped->elapsed;
        record(batch->user, item.entity);
    }
}

static void shout(npc_call *call, const char *line, ai_Mood mood) {
    town *t = npc_call_user(call);
    npc_entity entity = npc_call_entity(call);
    record(t, hash_bytes(line, strlen(line)) + (uint64_t)mood);
    must(t, npc_sensing_sound(t->sensing, entity, position_of(t, (size_t)(entity - FIRST_ENTITY)), 12.5F, line));
}

static bool is_dark(npc_call *call) {
    return npc_world_tick(npc_call_world(call)) % 100 > 80;
}

static void open_town(town *t) {
    npc_world_desc desc = {.max_agents = CITIZENS, .max_memories = 4, .interpret = t->interpret};
    ai_walk_provider walker = {.tick = walk_tick, .user = t};
    ai_strike_provider striker = {.start = strike_start, .user = t};
    ai_breathe_provider breather = {.batch = breathe_batch, .user = t};
    ai_shout_provider shouter = {.call = shout, .user = t};
    ai_is_dark_provider sky = {.call = is_dark};
    must(t, npc_world_create(&desc, &t->world));
    must(t, npc_sensing_create(t->world, NULL, &t->sensing));
    must(t, ai_provide_walk(t->world, &walker));
    must(t, ai_provide_strike(t->world, &striker));
    must(t, ai_provide_breathe(t->world, &breather));
    must(t, ai_provide_shout(t->world, &shouter));
    must(t, ai_provide_is_dark(t->world, &sky));
    must(t, npc_register(t->world, &ai_citizen));
}

static void spawn_citizen(town *t, size_t index) {
    npc_spawn_desc desc = {.entity = FIRST_ENTITY + index};
    npc_observer eyes = {.range = 9.5F, .field_of_view = 133};
    npc_vec3 north = {0, 0, 1};
    npc_agent agent;
    t->x[index] = (int)(index * 7 % 40);
    t->z[index] = (int)(index * 11 % 37);
    must(t, ai_citizen_spawn(t->world, &desc, &agent));
    must(t, npc_sensing_place(t->sensing, desc.entity, position_of(t, index), north));
    must(t, npc_sensing_observe(t->sensing, agent, &eyes));
}

static void step_town(town *t, size_t number) {
    static const double frames[] = {0.016666666666666666, 0.033333333333333333, 0.0071, 0.05};
    npc_step_desc desc = {.dt = frames[number % 4], .max_thinks = THINK_BUDGET};
    npc_step_report report;
    must(t, npc_sensing_pass(t->sensing, 10, 0, NULL));
    must(t, npc_step(t->world, &desc, &report));
    t->result.moves += report.moves;
    record(t, npc_world_hash(t->world));
}

static uint64_t restore_and_go_on(const npc_saved *archive, bool interpret) {
    town t = {.interpret = interpret};
    open_town(&t);
    must(&t, npc_restore_world(t.world, archive->bytes, archive->size, NULL));
    for (size_t i = 0; i < STEPS / 10; i++) {
        step_town(&t, i);
    }
    must(&t, npc_world_destroy(t.world));
    return t.result.history;
}

simulation_result simulate(bool interpret) {
    town t = {.interpret = interpret};
    open_town(&t);
    for (size_t i = 0; i < CITIZENS; i++) {
        spawn_citizen(&t, i);
    }
    for (size_t i = 0; i < STEPS; i++) {
        size_t chosen = i * 5 % CITIZENS;
        npc_agent agent = npc_find(t.world, FIRST_ENTITY + chosen);
        if (i % 31 == 0) {
            must(&t, npc_destroy(t.world, agent));
            spawn_citizen(&t, chosen);
        } else {
            must(&t, npc_set_paused(t.world, agent, i % 13 == 0));
        }
        step_town(&t, i);
    }
    t.result.world = npc_world_hash(t.world);
    must(&t, npc_archive_world(t.world, &t.result.archive));
    must(&t, npc_world_destroy(t.world));
    t.result.restored = restore_and_go_on(&t.result.archive, interpret);
    return t.result;
}
