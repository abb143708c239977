/* The tasks, actions and queries of soldier.npc and villager.npc that no module provides. */
#include "game.h"

#include "soldier.npc.h"

#include <npc/animation.h>

#include <math.h>

/* A task that only takes time sleeps through it, and so costs nothing until its one tick. */
static npc_status play_start(npc_call *call, const ai_play_args *args, ai_play_state *state) {
    (void)state;
    const char *loops[] = {"cower", "sleep", "struggle", "work"};
    npc_duration length = 1500 * NPC_MILLISECOND;
    for (size_t i = 0; i < SDL_arraysize(loops); i++) {
        length = strcmp(args->animation, loops[i]) == 0 ? NPC_FOREVER : length;
    }
    npc_call_sleep(call, length);
    return NPC_RUNNING;
}

static npc_status play_tick(npc_call *call, const ai_play_args *args, ai_play_state *state) {
    (void)call;
    (void)args;
    (void)state;
    return NPC_SUCCEEDED;
}

static npc_status shoot_start(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state) {
    (void)state;
    game *g = npc_call_user(call);
    if (args->target == g->player && !npc_call_resuming(call)) { /* a restored shot was fired already */
        fire(g, npc_call_entity(call), g->now.position[g->player]);
        npc_anim_event(g->world, npc_call_agent(call), "muzzle_flash", "barrel");
        g->now.health -= clear_line(g, g->now.position[npc_call_entity(call)], g->now.position[g->player]) ? 4 : 0;
    }
    npc_call_sleep(call, 500 * NPC_MILLISECOND);
    return NPC_RUNNING;
}

static npc_status shoot_tick(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state) {
    (void)call;
    (void)args;
    (void)state;
    return NPC_SUCCEEDED;
}

static npc_status track_enemy(npc_call *call, const ai_track_enemy_args *args, ai_track_enemy_state *state) {
    (void)args;
    (void)state;
    game *g = npc_call_user(call);
    npc_opt_vec3 enemy_at;
    if (ai_soldier_get_enemy_at(g->world, npc_call_agent(call), &enemy_at) == NPC_OK && enemy_at.has) {
        g->now.facing[npc_call_entity(call)] = offset(g->now.position[npc_call_entity(call)], enemy_at.value);
    }
    return NPC_RUNNING;
}

/* Tries eight places around the target. */
static npc_status find_vantage(npc_call *call, const ai_find_vantage_args *args, ai_find_vantage_state *state) {
    const game *g = npc_call_user(call);
    float nearest = INFINITY;
    for (int i = 0; i < 8; i++) {
        float angle = (float)i * 0.785398F;
        npc_vec3 spot = {args->target.x + 2 * cosf(angle), 0, args->target.z + 2 * sinf(angle)};
        float way = distance(g->now.position[npc_call_entity(call)], spot);
        if (way < nearest && clear_line(g, args->target, spot)) {
            ai_find_vantage_set_spot(state, spot);
            nearest = way;
        }
    }
    return nearest < INFINITY ? NPC_SUCCEEDED : NPC_FAILED;
}

static void say(npc_call *call, const char *line) {
    speak(npc_call_user(call), npc_call_entity(call), line);
}

static void emit(npc_call *call, const char *name, const char *at) {
    (void)at;
    if (strcmp(name, "muzzle_flash") == 0) {
        ((game *)npc_call_user(call))->effect[npc_call_entity(call)].flash_frames = 4;
    }
}

static bool is_enemy(npc_call *call, npc_entity subject) {
    return subject == ((const game *)npc_call_user(call))->player;
}

static float range_to(npc_call *call, npc_vec3 position) {
    return distance(((const game *)npc_call_user(call))->now.position[npc_call_entity(call)], position);
}

void provide_tasks(game *g) {
    ai_play_provider animator = {.start = play_start, .tick = play_tick};
    must(g, ai_provide_play(g->world, &animator));
    ai_shoot_provider shooter = {.start = shoot_start, .tick = shoot_tick, .user = g};
    must(g, ai_provide_shoot(g->world, &shooter));
    ai_track_enemy_provider tracker = {.tick = track_enemy, .user = g};
    must(g, ai_provide_track_enemy(g->world, &tracker));
    ai_find_vantage_provider finder = {.start = find_vantage, .user = g};
    must(g, ai_provide_find_vantage(g->world, &finder));
    ai_say_provider speaker = {.call = say, .user = g};
    must(g, ai_provide_say(g->world, &speaker));
    ai_emit_provider emitter = {.call = emit, .user = g};
    must(g, ai_provide_emit(g->world, &emitter));
    ai_is_enemy_provider judge = {.call = is_enemy, .user = g};
    must(g, ai_provide_is_enemy(g->world, &judge));
    ai_range_to_provider ruler = {.call = range_to, .user = g};
    must(g, ai_provide_range_to(g->world, &ruler));
}
