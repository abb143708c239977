#include "game.h"

game_state game;

void game_begin(npc_entity entity, int32_t steps) {
    game.steps_left[entity] = steps;
}

bool game_work(npc_entity entity, game_call kind) {
    game.calls[kind]++;
    return --game.steps_left[entity] <= 0;
}

void game_note(game_call kind) {
    game.calls[kind]++;
}

float game_range_to(npc_vec3 position) {
    game.calls[MEASURE]++;
    return position.x;
}

bool game_is_hostile(npc_entity entity) {
    return entity != 0;
}
