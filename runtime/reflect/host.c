/* The library's versions, and how a provider reports the host's error. */
#include <npc/host.h>
#include <npc/tables.h>

const char *npc_version(void) {
    return NPC_VERSION;
}

uint32_t npc_version_number(void) {
    return NPC_VERSION_MAJOR * 1000000U + NPC_VERSION_MINOR * 1000U + NPC_VERSION_PATCH;
}

uint32_t npc_table_version(void) {
    return NPC_TABLE_VERSION;
}

npc_status npc_call_fail(npc_call *call, const char *message) {
    npc_host_fail(call ? npc_call_world(call) : NULL, message);
    return NPC_FAILED;
}

void npc_batch_fail(const npc_batch *batch, const char *message) {
    if (!batch) {
        return;
    }
    npc_host_fail(batch->world, message);
    for (size_t i = 0; i < batch->count; i++) {
        if (batch->results[i] == NPC_RUNNING) {
            batch->results[i] = NPC_FAILED;
        }
    }
}
