#include "guard.npc.h"

#include <stdio.h>

/* The game's side of `task move_to`. This game is one number: where the guard stands. */
static npc_status walk(npc_call *call, const ai_move_to_args *args, ai_move_to_state *state) {
    (void)state;
    float *x = npc_call_user(call);
    float stride = args->speed * npc_call_dt(call);
    float left = args->goal.x - *x;
    if (left > stride || left < -stride) {
        *x += left > 0 ? stride : -stride;
        return NPC_RUNNING;
    }
    *x = args->goal.x;
    return NPC_SUCCEEDED;
}

int main(void) {
    float x = 0;
    npc_world *world = NULL;
    npc_agent guard;
    ai_move_to_provider walker = {.tick = walk, .user = &x};
    if (npc_world_create(NULL, &world) != NPC_OK) {
        return 1;
    }
    ai_provide_move_to(world, &walker);
    npc_register(world, &ai_guard);
    if (ai_guard_spawn(world, NULL, &guard) != NPC_OK) {
        printf("%s\n", npc_world_error(world));
        return 1;
    }

    npc_step_desc step = {.dt = 1.0};
    for (int second = 1; second <= 6; second++) {
        if (second == 3) {
            ai_send_damaged(world, guard, 80);
        }
        npc_step(world, &step, NULL);
        npc_agent_info info;
        npc_inspect(world, guard, &info);
        printf("%ds: %s at x = %.1f\n", second, info.path, x);
    }
    npc_world_destroy(world);
    return 0;
}
