/* Questions about agents that change nothing. */
#include "inbox.h"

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

/* NULL for a stale handle. */
static const npc_behavior *tables_of_agent(const npc_world *world, npc_agent agent) {
    const npc_slot *slot = world ? npc_slot_of(world, agent) : NULL;
    return slot ? npc_pool_of(world, slot)->tables : NULL;
}

/* NULL in a layer that has no leaf; the main root while a spawn is still choosing. */
static const npc_state_row *deepest_state(const npc_world *world, npc_agent agent, uint32_t layer) {
    const npc_slot *slot = &world->slots[agent.index];
    const npc_pool *pool = npc_pool_of(world, slot);
    uint32_t state = npc_cursor_of(pool->tables, npc_row_of(pool, slot), layer)->state;
    return state != NPC_NO_STATE ? &pool->tables->states[state] : layer == 0 ? pool->tables->states : NULL;
}

npc_result npc_inspect_sized(npc_world *world, npc_agent agent, npc_agent_info *info, size_t size) {
    const npc_behavior *tables = tables_of_agent(world, agent);
    if (!tables) {
        return npc_fail_stale(world, agent);
    }
    if (!info) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_inspect's `info` is a null pointer");
    }
    const npc_slot *slot = &world->slots[agent.index];
    const npc_row *row = npc_subject_at(world, agent.index).row;
    const npc_state_row *state = deepest_state(world, agent, 0);
    npc_agent_info full;
    memset(&full, 0, sizeof full);
    full.behavior = tables;
    full.path = tables->text + state->path;
    full.entity = slot->entity;
    full.leaf = state->id;
    full.signals_sent = row->signals_sent;
    full.signals_taken = row->signals_sent - row->declared_count;
    full.paused = (slot->flags & NPC_SLOT_PAUSED) != 0;
    full.asleep = !npc_bitset_has(&world->awake, agent.index);
    npc_write_answer(info, size, &full, sizeof full);
    return NPC_OK;
}

uint32_t npc_behavior_layer_count(const npc_behavior *behavior) {
    return behavior && behavior->table_version == NPC_TABLE_VERSION ? behavior->layer_count : 0;
}

npc_result npc_inspect_layer_sized(npc_world *world, npc_agent agent, uint32_t layer, npc_layer_info *info,
                                   size_t size) {
    const npc_behavior *tables = tables_of_agent(world, agent);
    if (!tables) {
        return npc_fail_stale(world, agent);
    }
    if (!info) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "npc_inspect_layer's `info` is a null pointer");
    }
    if (layer >= tables->layer_count) {
        return npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: no layer %u", npc_behavior_name(tables), (unsigned)layer);
    }
    const npc_state_row *state = deepest_state(world, agent, layer);
    npc_layer_info full;
    memset(&full, 0, sizeof full);
    full.name = tables->text + tables->states[tables->layers[layer].root].path;
    full.path = state ? tables->text + state->path : NULL;
    full.leaf = state ? state->id : 0;
    npc_write_answer(info, size, &full, sizeof full);
    return NPC_OK;
}

static bool ends_path(const char *whole, const char *tail) {
    size_t length = strlen(whole);
    size_t tail_length = strlen(tail);
    return length > 0 && tail_length <= length && strcmp(whole + length - tail_length, tail) == 0 &&
           (tail_length == length || whole[length - tail_length - 1] == '.');
}

/* Whether an active state has that tail of a path, or with NULL that id. */
static bool is_in_state(const npc_world *world, npc_agent agent, const char *tail, uint32_t id) {
    const npc_behavior *tables = tables_of_agent(world, agent);
    for (uint32_t layer = 0; tables && layer < tables->layer_count; layer++) {
        const npc_state_row *row = deepest_state(world, agent, layer);
        for (; row; row = row->depth > 0 ? &tables->states[row->parent] : NULL) {
            if (tail ? ends_path(tables->text + row->path, tail) : row->id == id) {
                return true;
            }
        }
    }
    return false;
}

bool npc_in_state(const npc_world *world, npc_agent agent, uint32_t state) {
    return is_in_state(world, agent, NULL, state);
}

bool npc_in_state_named(const npc_world *world, npc_agent agent, const char *path) {
    return path && is_in_state(world, agent, path, 0);
}

bool npc_signal_waits(npc_world *world, npc_agent agent, npc_ref signal, const npc_value *payload, size_t count) {
    if (!npc_alive(world, agent)) {
        return false;
    }
    npc_subject owner = npc_subject_at(world, agent.index);
    const npc_behavior *tables = owner.pool->tables;
    uint32_t index = 0;
    if (npc_names_search(world, owner.pool, NPC_NAME_SIGNAL, signal, &index) != NPC_OK ||
        npc_stage_payload(world, owner.pool, &tables->signals[index], 0, payload, count) != NPC_OK) {
        return false;
    }
    for (uint32_t link = owner.row->inbox; link; link = npc_cell_at(owner.pool, link)->next) {
        npc_cell *cell = npc_cell_at(owner.pool, link);
        if (cell->event == NPC_ON_SIGNAL && cell->index == index &&
            memcmp(npc_cell_payload(cell), world->staged, npc_payload_size(tables, cell)) == 0) {
            return true;
        }
    }
    return false;
}
