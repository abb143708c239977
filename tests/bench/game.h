/* The game that the shipped characters live in. Its functions only count their calls, in a file of their own. */
#ifndef NPC_BENCH_GAME_H
#define NPC_BENCH_GAME_H

#include <npc/npc.h>

typedef enum game_call { SHOOT, MOVE, PLAY, TRACK, MEASURE, CLAIM, SAY, ACCEPT, INTERACT, GAME_CALLS } game_call;

/* How long the tasks take. */
enum { SHOT_STEPS = 12, WALK_STEPS = 30, CLIP_STEPS = 40 };

typedef struct game_state {
    long calls[GAME_CALLS];
    int32_t *steps_left; /* of each entity's task */
} game_state;

extern game_state game;

void game_begin(npc_entity entity, int32_t steps);
/* Answers whether the task is over. */
bool game_work(npc_entity entity, game_call kind);
void game_note(game_call kind);
float game_range_to(npc_vec3 position);
bool game_is_hostile(npc_entity entity);

#endif
