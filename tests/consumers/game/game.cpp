#include "cat.npc.h"
#include "dog.npc.h"

#include <cstdio>

int main() {
    float walked = 0;
    ai_move_to_provider walker{};
    walker.user = &walked;
    walker.tick = [](npc_call *call, const ai_move_to_args *args, ai_move_to_state *) {
        *static_cast<float *>(npc_call_user(call)) += args->speed * npc_call_dt(call);
        return NPC_RUNNING;
    };

    npc_world *world = nullptr;
    npc_step_desc step{};
    step.dt = 1;
    if (npc_world_create(nullptr, &world) || ai_provide_move_to(world, &walker) || npc_register(world, &ai_cat) ||
        npc_register(world, &ai_dog) || ai_cat_spawn(world, nullptr, nullptr) ||
        ai_dog_spawn(world, nullptr, nullptr) || npc_step(world, &step, nullptr)) {
        return 1;
    }
    std::printf("walked %g\n", walked);
    return npc_world_destroy(world);
}
