/* A game written against npc 0.1. Every later release must build and run it unchanged: never edit this folder. */
#include "sentry.npc.h"

#ifndef NPC_AMALGAMATED
#include <npc/archive.h>
#include <npc/checkpoint.h>
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition), #condition)

typedef struct game {
    npc_world *world;
    npc_task shot;
    int barks, stops;
} game;

static void check(bool holds, const char *condition) {
    if (!holds) {
        (void)fprintf(stderr, "consumer: this does not hold: %s\n", condition);
        exit(1);
    }
}

static npc_status walk_tick(npc_call *call, const ai_walk_args *args, ai_walk_state *state) {
    CHECK(npc_call_entity(call) == 42 && npc_call_dt(call) == 0.25F && args->goal.z == 4 && args->speed == 1.5F);
    ai_walk_set_steps(state, ++state->taken);
    return state->taken == 3 ? NPC_SUCCEEDED : NPC_RUNNING;
}

static npc_status shoot_start(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state) {
    (void)state;
    CHECK(args->target == 7);
    ((game *)npc_call_user(call))->shot = npc_call_task(call);
    return NPC_RUNNING;
}

static void shoot_stop(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state, npc_stop_reason reason) {
    (void)args;
    (void)state;
    ((game *)npc_call_user(call))->stops += reason == NPC_STOP_COMPLETED;
}

static void bark(npc_call *call, const char *line) {
    ((game *)npc_call_user(call))->barks += strcmp(line, "Grace") == 0;
}

static bool armed(npc_call *call) {
    (void)call;
    return true;
}

static void open_game(game *g) {
    npc_world_desc desc = {.max_agents = 4};
    ai_walk_provider walker = {.tick = walk_tick};
    ai_shoot_provider shooter = {.start = shoot_start, .stop = shoot_stop, .user = g};
    ai_bark_provider barker = {.call = bark, .user = g};
    ai_armed_provider armory = {.call = armed};
    CHECK(npc_world_create(&desc, &g->world) == NPC_OK);
    CHECK(ai_provide_walk(g->world, &walker) == NPC_OK && ai_provide_shoot(g->world, &shooter) == NPC_OK);
    CHECK(ai_provide_bark(g->world, &barker) == NPC_OK && ai_provide_armed(g->world, &armory) == NPC_OK);
    CHECK(npc_register(g->world, &ai_sentry) == NPC_OK);
}

static void step(const game *g, int count) {
    for (int i = 0; i < count; i++) {
        npc_step_desc desc = {.dt = 0.25, .max_thinks = 8};
        npc_step_report report;
        CHECK(npc_step(g->world, &desc, &report) == NPC_OK && report.faults == 0);
    }
}

static void patrol_then_fight(game *g, npc_agent sentry) {
    int32_t number = 0;
    step(g, 3);
    CHECK(ai_sentry_get_walked(g->world, sentry, &number) == NPC_OK && number == 3);

    npc_vec3 seen_at = {1, 0, 2};
    CHECK(ai_remember_sight(g->world, sentry, 7, 0.9F, 100, seen_at) == NPC_OK);
    step(g, 1);
    CHECK(npc_in_state(g->world, sentry, ai_sentry_state_combat_attack) && g->barks == 1);
    npc_opt_entity enemy;
    CHECK(ai_sentry_get_enemy(g->world, sentry, &enemy) == NPC_OK && enemy.has && enemy.value == 7);

    CHECK(ai_sentry_set_ammo(g->world, sentry, 1) == NPC_OK);
    CHECK(ai_shoot_finish(g->world, g->shot, NPC_SUCCEEDED) == NPC_OK);
    step(g, 1);
    CHECK(npc_in_state_named(g->world, sentry, "combat.reload") && g->stops == 1);
}

static void roll_back_a_death(const game *g, npc_agent sentry) {
    size_t size = npc_checkpoint_size(g->world);
    void *checkpoint = malloc(size);
    uint64_t hash = npc_world_hash(g->world);
    CHECK(npc_checkpoint_save(g->world, checkpoint, size, &size) == NPC_OK);
    CHECK(ai_send_damaged(g->world, sentry, 100) == NPC_OK);
    step(g, 1);
    CHECK(npc_in_state(g->world, sentry, ai_sentry_state_dead));
    CHECK(npc_checkpoint_load(g->world, checkpoint, size) == NPC_OK && npc_world_hash(g->world) == hash);
    free(checkpoint);
}

static void save_and_load(const game *g, npc_agent sentry) {
    npc_saved saved;
    game loaded = {0};
    npc_agent again;
    npc_agent_info info;
    npc_value stance;
    CHECK(npc_archive(g->world, sentry, &saved) == NPC_OK);
    open_game(&loaded);
    CHECK(npc_restore(loaded.world, saved.bytes, saved.size, NULL, &again) == NPC_OK);
    npc_saved_free(&saved);
    step(&loaded, 4);
    CHECK(npc_inspect(loaded.world, again, &info) == NPC_OK && strcmp(info.path, "combat.attack") == 0);
    CHECK(npc_get(loaded.world, again, npc_named("stance"), &stance) == NPC_OK);
    CHECK(strcmp(stance.as.member.name, "crouch") == 0);
    CHECK(npc_world_destroy(loaded.world) == NPC_OK);
}

int main(void) {
    game g = {0};
    open_game(&g);
    npc_initial name = ai_sentry_initial_name("Grace");
    npc_spawn_desc spawn = {.entity = 42, .values = &name, .value_count = 1};
    npc_agent sentry;
    CHECK(ai_sentry_spawn(g.world, &spawn, &sentry) == NPC_OK && npc_agent_equal(npc_find(g.world, 42), sentry));

    patrol_then_fight(&g, sentry);
    roll_back_a_death(&g, sentry);
    save_and_load(&g, sentry);

    CHECK(npc_destroy(g.world, sentry) == NPC_OK && ai_sentry_clear_enemy(g.world, sentry) == NPC_ERROR_STALE);
    CHECK(npc_world_destroy(g.world) == NPC_OK);
    return puts("consumer: all is as it was") < 0;
}
