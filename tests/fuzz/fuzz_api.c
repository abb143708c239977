/* Sequences of API calls. Each byte is a choice: of a call, an argument, or a provider's answer. */
#include "fuzz/game.h"

void fuzz_api(const uint8_t *data, size_t size) {
    game play = {.dice = {data, size, 0}, .may_replace = true};
    FUZZ_REQUIRE(game_open(&play, fuzz_subject(fuzz_below(&play.dice, FUZZ_SUBJECTS))), npc_world_error(play.world));
    game_play(&play, 0);
    while (play.dice.size > 0) {
        game_act(&play);
    }
    game_close(&play);
}
