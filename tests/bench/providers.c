/* The game's functions as typed providers. */
#include "character.h"
#include "soldier.npc.h"
#include "villager.npc.h"

#include <string.h>

#define DEFINE_TICK(task, kind)                                                                                        \
    static npc_status tick_##task(npc_call *call, const ai_##task##_args *args, ai_##task##_state *state) {            \
        (void)args, (void)state;                                                                                       \
        return game_work(npc_call_entity(call), kind) ? NPC_SUCCEEDED : NPC_RUNNING;                                   \
    }
#define DEFINE_START(task, steps)                                                                                      \
    static npc_status start_##task(npc_call *call, const ai_##task##_args *args, ai_##task##_state *state) {           \
        (void)args, (void)state;                                                                                       \
        game_begin(npc_call_entity(call), steps);                                                                      \
        return NPC_RUNNING;                                                                                            \
    }
DEFINE_START(shoot, SHOT_STEPS)
DEFINE_START(move_to, WALK_STEPS)
DEFINE_TICK(shoot, SHOOT)
DEFINE_TICK(move_to, MOVE)
DEFINE_TICK(play, PLAY)

/* "work" loops, and "sleep" needs no ticks. */
static npc_status start_play(npc_call *call, const ai_play_args *args, ai_play_state *state) {
    (void)state;
    game_begin(npc_call_entity(call), strcmp(args->animation, "work") == 0 ? INT32_MAX : CLIP_STEPS);
    if (strcmp(args->animation, "sleep") == 0) {
        (void)npc_call_sleep(call, NPC_FOREVER);
    }
    return NPC_RUNNING;
}

static npc_status track_enemy(npc_call *call, const ai_track_enemy_args *args, ai_track_enemy_state *state) {
    (void)call, (void)args, (void)state;
    game_note(TRACK);
    return NPC_RUNNING;
}

static npc_status claim(npc_call *call, const ai_claim_args *args, ai_claim_state *state) {
    (void)args;
    game_note(CLAIM);
    ai_claim_set_position(state, (npc_vec3){1, 0, 1});
    (void)npc_call_publish(call);
    return NPC_RUNNING;
}

static npc_status interact(npc_call *call, const ai_interact_args *args, ai_interact_state *state) {
    (void)call, (void)args, (void)state;
    game_note(INTERACT);
    return NPC_SUCCEEDED;
}

static void say(npc_call *call, const char *line) {
    (void)call, (void)line;
    game_note(SAY);
}

static void emit(npc_call *call, const char *effect, const char *at) {
    (void)call, (void)effect, (void)at;
}

static void accept(npc_call *call, npc_entity from) {
    (void)call, (void)from;
    game_note(ACCEPT);
}

static bool is_enemy(npc_call *call, npc_entity subject) {
    (void)call;
    return game_is_hostile(subject);
}

static float range_to(npc_call *call, npc_vec3 position) {
    (void)call;
    return game_range_to(position);
}

void provide_game(const npc_crowd *crowd) {
    npc_world *world = crowd->world;
    crowd_require(crowd, ai_provide_shoot(world, &(ai_shoot_provider){.start = start_shoot, .tick = tick_shoot}));
    crowd_require(crowd,
                  ai_provide_move_to(world, &(ai_move_to_provider){.start = start_move_to, .tick = tick_move_to}));
    crowd_require(crowd, ai_provide_play(world, &(ai_play_provider){.start = start_play, .tick = tick_play}));
    crowd_require(crowd, ai_provide_track_enemy(world, &(ai_track_enemy_provider){.tick = track_enemy}));
    crowd_require(crowd, ai_provide_claim(world, &(ai_claim_provider){.start = claim}));
    crowd_require(crowd, ai_provide_interact(world, &(ai_interact_provider){.start = interact}));
    crowd_require(crowd, ai_provide_find_vantage(world, &(ai_find_vantage_provider){0}));
    crowd_require(crowd, ai_provide_say(world, &(ai_say_provider){.call = say}));
    crowd_require(crowd, ai_provide_emit(world, &(ai_emit_provider){.call = emit}));
    crowd_require(crowd, ai_provide_accept(world, &(ai_accept_provider){.call = accept}));
    crowd_require(crowd, ai_provide_is_enemy(world, &(ai_is_enemy_provider){.call = is_enemy}));
    crowd_require(crowd, ai_provide_range_to(world, &(ai_range_to_provider){.call = range_to}));
}
