/* A level whose behaviors npc_add_level has linked into the game. */
#include "keep.level.h"

#include <stdio.h>

static npc_status patrol(npc_call *call, const keep_patrol_args *args, keep_patrol_state *state) {
    (void)state;
    (void)printf("entity %u patrols at %.1f\n", (unsigned)npc_call_entity(call), (double)args->speed);
    return NPC_RUNNING;
}

int main(void) {
    npc_world *world = NULL;
    keep_patrol_provider patroller = {.start = patrol};
    npc_spawn_desc sentry = {.entity = 1};
    npc_step_desc step = {.dt = 0.1};
    bool fine = npc_world_create(NULL, &world) == NPC_OK;
    fine = fine && keep_provide_patrol(world, &patroller) == NPC_OK;
    fine = fine && keep_register_level(world) == NPC_OK;
    fine = fine && keep_guard_spawn(world, &sentry, NULL) == NPC_OK;
    fine = fine && npc_step(world, &step, NULL) == NPC_OK;
    if (!fine) {
        (void)fprintf(stderr, "%s\n", npc_world_error(world));
    }

    /* The level has a rat and no bat, although one file holds both. */
    fine = fine && npc_find_behavior(world, "rat") && !npc_find_behavior(world, "bat");
    (void)npc_world_destroy(world);
    return fine ? 0 : 1;
}
