/* Questions about agents that change nothing. */
#include "world.h"

bool npc_alive(const npc_world *world, npc_agent agent) {
    return world && npc_slot_of(world, agent);
}

npc_agent npc_next_agent(const npc_world *world, npc_agent agent) {
    uint64_t index = npc_agent_is_null(agent) ? 0 : (uint64_t)agent.index + 1;
    for (; world && index < world->clock.high_water; index++) {
        if (world->slots[index].flags & NPC_SLOT_LIVE) {
            return npc_handle_of(world, (uint32_t)index);
        }
    }
    return (npc_agent){0, 0};
}

/* The root while a spawn is still choosing; NULL for a stale handle. */
static const npc_state_row *deepest_state(const npc_world *world, npc_agent agent, const npc_behavior **tables) {
    const npc_slot *slot = world ? npc_slot_of(world, agent) : NULL;
    if (!slot) {
        return NULL;
    }
    const npc_kind *kind = npc_kind_of(world, slot);
    uint32_t state = npc_head_at(kind, slot->place)->state;
    *tables = kind->tables;
    return &kind->tables->states[state == NPC_NO_STATE ? 0 : state];
}

npc_result npc_inspect_sized(npc_world *world, npc_agent agent, npc_agent_info *info, size_t size) {
    const npc_behavior *tables = NULL;
    const npc_state_row *state = deepest_state(world, agent, &tables);
    if (!state) {
        return npc_fail_stale(world, agent);
    }
    if (!info) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_inspect's `info` is a null pointer");
    }
    const npc_slot *slot = &world->slots[agent.index];
    const npc_agent_head *head = npc_head_at(npc_kind_of(world, slot), slot->place);
    npc_agent_info full;
    memset(&full, 0, sizeof full);
    full.behavior = tables;
    full.path = tables->text + state->path;
    full.entity = slot->entity;
    full.leaf = state->id;
    full.signals_sent = head->signals_sent;
    full.signals_taken = head->signals_sent - head->declared_count;
    full.paused = (slot->flags & NPC_SLOT_PAUSED) != 0;
    full.asleep = !npc_bitset_has(&world->awake, agent.index);
    npc_write_answer(info, size, &full, sizeof full);
    return NPC_OK;
}

bool npc_in_state(const npc_world *world, npc_agent agent, uint32_t state) {
    const npc_behavior *tables = NULL;
    const npc_state_row *row = deepest_state(world, agent, &tables);
    while (row && row->id != state) {
        row = row->depth > 0 ? &tables->states[row->parent] : NULL;
    }
    return row != NULL;
}

bool npc_in_state_named(const npc_world *world, npc_agent agent, const char *path) {
    const npc_behavior *tables = NULL;
    const npc_state_row *row = path ? deepest_state(world, agent, &tables) : NULL;
    for (; row && row->depth > 0; row = &tables->states[row->parent]) {
        const char *whole = tables->text + row->path;
        size_t length = strlen(whole);
        size_t tail = strlen(path);
        if (tail <= length && strcmp(whole + length - tail, path) == 0 &&
            (tail == length || whole[length - tail - 1] == '.')) {
            return true;
        }
    }
    return false;
}
