/* The batch task of Batches.cs in C, which that program times beside its own. */
#include "drifter.npc.h"

npc_world *drifters_create(uint32_t count);
float drifters_step(npc_world *world, int steps);

static float first_travelled;

static void drift(const ai_drift_batch *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        ai_drift_item item = ai_drift_batch_item(batch, i);
        item.state->travelled += item.args->speed * batch->dt;
        if (item.state->travelled > 1e9F) {
            *item.result = NPC_SUCCEEDED;
        }
    }
    first_travelled = ai_drift_batch_item(batch, 0).state->travelled;
}

/* NULL if anything fails. */
npc_world *drifters_create(uint32_t count) {
    npc_world *world = NULL;
    bool made = npc_world_create(&(npc_world_desc){.max_agents = count}, &world) == NPC_OK &&
                ai_provide_drift(world, &(ai_drift_provider){.batch = drift}) == NPC_OK &&
                npc_register(world, &ai_drifter) == NPC_OK;
    for (uint32_t i = 0; made && i < count; i++) {
        made = ai_drifter_spawn(world, &(npc_spawn_desc){.entity = i + 1}, NULL) == NPC_OK;
    }
    return made ? world : NULL;
}

/* Answers how far the first agent has come. */
float drifters_step(npc_world *world, int steps) {
    for (int i = 0; i < steps; i++) {
        (void)npc_step(world, &(npc_step_desc){.dt = 1.0 / 60}, NULL);
    }
    return first_travelled;
}
