#include "keeper.h"

#include <math.h>
#include <stdlib.h>

game *keeper_open(void) {
    char *source = read_fixture("keeper.npc", NULL);
    game *playing = game_open_with(source, (npc_world_desc){.max_memories = 2});
    free(source);
    return playing;
}

static void set_aim(game *playing, const char *name, npc_value value) {
    assert_ok(playing, npc_task_set(playing->world, game_task(playing, "aim"), name, value));
}

void keeper_play(game *playing) {
    game_do(playing, "spawn 5; step 1; pause; spawn 6; step 2; pause");
    game_do(playing, "spawn 2; step 23; pause");
    game_do(playing, "spawn 3; step 4; finish aim; step 2; pause");
    game_do(playing, "spawn 1; step 4; see 7 30; see 8 20; step 2; fail breathe; step 1");
    set_aim(playing, "note", npc_value_string("steady"));
    /* Only a provider's own write can put an infinity there. */
    void *memory = NULL;
    float best = INFINITY;
    assert_ok(playing, npc_task_state(playing->world, game_task(playing, "aim"), "aim", &memory));
    memcpy(memory, &best, sizeof best);
    set_aim(playing, "spot", npc_value_vec3((npc_vec3){4, 5, 6}));
    npc_value blob = npc_value_zero(NPC_TYPE_BYTES);
    blob.as.bytes = (npc_bytes){"\x00\xff\x10", 3};
    set_aim(playing, "blob", blob);
    game_do(playing, "send hit 5; see 9 4; finish listen");
    game_do(playing, "spawn 4; use 1");
    (void)game_calls(playing);
}
