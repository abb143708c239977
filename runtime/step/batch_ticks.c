/* Ticks the batch providers, after the agents have thought. */
#include "batch_ticks.h"

#include "deferred.h"

enum { RESULTS_AT_ONCE = 512 };

/* The finishes are deferred, and change the arrays only after the pass over them. */
static void collect_result(const npc_batch *batch, size_t index) {
    npc_task task = npc_batch_task(batch, index);
    if (npc_task_running(batch->world, task)) {
        (void)npc_task_finish(batch->world, task, batch->results[index] == NPC_SUCCEEDED ? NPC_SUCCEEDED : NPC_FAILED);
    }
    batch->results[index] = NPC_RUNNING;
}

static void collect_results(const npc_batch *batch) {
    static const uint8_t all_running[RESULTS_AT_ONCE] = {0};
    for (size_t first = 0; first < batch->count; first += RESULTS_AT_ONCE) {
        size_t count = batch->count - first < RESULTS_AT_ONCE ? batch->count - first : RESULTS_AT_ONCE;
        if (memcmp(batch->results + first, all_running, count) == 0) {
            continue;
        }
        for (size_t i = first; i < first + count; i++) {
            if (batch->results[i] != NPC_RUNNING) {
                collect_result(batch, i);
            }
        }
    }
}

void npc_batches_tick(npc_world *world) {
    const npc_batches *batches = &world->batches;
    for (uint32_t i = 0; i < world->provider_count; i++) {
        const npc_provider_entry *entry = world->providers[i];
        if (entry->batch_count == 0) {
            continue;
        }
        npc_batch batch = {.world = world,
                           .binding = &entry->binding,
                           .count = entry->batch_count,
                           .entities = batches->entities + entry->batch_start,
                           .data = batches->data + entry->batch_start,
                           .state_offset = entry->state_offset,
                           .results = batches->results,
                           .elapsed = world->step_elapsed,
                           .dt = world->step_dt};
        entry->is.batch(&batch);
        collect_results(&batch);
        npc_do_deferred(world);
    }
}
