#include "cat.npc.h"
#include "dog.npc.h"

#include <stdio.h>

static npc_status walk(npc_call *call, const ai_move_to_args *args, ai_move_to_state *state) {
    (void)state;
    *(float *)npc_call_user(call) += args->speed * npc_call_dt(call);
    return NPC_RUNNING;
}

int main(void) {
    float walked = 0;
    npc_world *world = NULL;
    ai_move_to_provider walker = {.tick = walk, .user = &walked};
    npc_step_desc step = {.dt = 1};
    if (npc_world_create(NULL, &world) || ai_provide_move_to(world, &walker) || npc_register(world, &ai_cat) ||
        npc_register(world, &ai_dog) || ai_cat_spawn(world, NULL, NULL) || ai_dog_spawn(world, NULL, NULL) ||
        npc_step(world, &step, NULL)) {
        return 1;
    }
    printf("walked %g\n", walked);
    return npc_world_destroy(world);
}
