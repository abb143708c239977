#include "crew.h"

#include <stdlib.h>

game *crew_open(void) {
    char *source = read_fixture("crew.npc", NULL);
    game *playing = game_open(source);
    free(source);
    return playing;
}

void crew_play(game *playing) {
    game_do(playing,
            "spawn 9; spawn 1; join squad 7; set game.skill 4; set tuning.speed 3; step 3; finish carry; step 12");
    game_do(playing, "finish carry; step 4; send go; step 1; set target 2; step 1");
    game_do(playing, "spawn 2; join squad 7; step 4; interval 500; spawn 3; use 9; destroy");
    game_do(playing, "use 1; set target 3; send spotted 5; send spotted 6");
    (void)game_calls(playing);
}
