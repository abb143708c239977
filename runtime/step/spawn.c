/* Spawning: an agent's groups, its initial values and its first leaves. */
#include "../vm/questions.h"
#include "../world/agents.h"
#include "../world/entities.h"
#include "../world/groups.h"
#include "../world/keys.h"
#include "../world/pools.h"
#include "../world/providers.h"
#include "initial_values.h"

#include <inttypes.h>

static npc_result join_groups(npc_subject agent, const npc_spawn_desc *desc) {
    for (size_t i = 0; i < desc->group_count; i++) {
        uint32_t row = npc_group_to_join(agent.world, agent.pool, desc->groups[i].group);
        uint32_t number = row == NPC_NO_INDEX
                              ? NPC_NO_INDEX
                              : npc_instance_to_join(agent.world, agent.pool->groups[row], desc->groups[i].instance);
        if (number == NPC_NO_INDEX) {
            return NPC_ERROR_NOT_FOUND;
        }
        npc_group_move(agent, row, number);
    }
    return NPC_OK;
}

/* A spawn that is refused must have changed nothing, so it writes no key that other agents see. */
static npc_result write_initial(npc_subject agent, npc_initial initial) {
    const npc_behavior *tables = agent.pool->tables;
    const char *flaw = npc_convert_initial(tables, &initial);
    if (flaw) {
        return npc_fail(agent.world, NPC_ERROR_TYPE, "%s: the value for key \"%s\" %s", npc_behavior_name(tables),
                        initial.key.name, flaw);
    }
    npc_value value = initial.value;
    uint32_t key = 0;
    npc_result result = npc_key_find(agent.world, agent.pool, initial.key, &value, &key);
    if (result != NPC_OK) {
        return result;
    }
    const npc_field_row *field = &tables->fields[key];
    if (key >= tables->head.keys.fields.count &&
        npc_instance_number(agent.world, npc_key_column(agent.pool, key)->group, agent.index) <
            agent.world->desc.max_instances) {
        return npc_fail(agent.world, NPC_ERROR_ARGUMENT,
                        "%s: other agents share \"%s\", so write it with npc_shared_set", npc_behavior_name(tables),
                        tables->text + field->name);
    }
    result = npc_field_check(agent.world, tables, "key", field, &value);
    if (result == NPC_OK) {
        (void)npc_field_write(tables, field, npc_key_record(agent, key), &value);
    }
    return result;
}

/* Its tokens are counted when it is published; until then only those of other agents are in its way. */
static npc_result choose_first_leaves(npc_world *world, uint32_t index) {
    npc_think think;
    npc_think_open(&think, world, index);
    const npc_behavior *tables = think.tables;
    uint32_t layer = 0;
    (void)npc_ask_begin(&think);
    while (layer < tables->layer_count &&
           (npc_choose_first_leaf(&think, layer) || tables->states[tables->layers[layer].root].whens.count > 0)) {
        layer++;
    }
    npc_ask_end(&think);
    if (layer < tables->layer_count || think.row->main.leaf == NPC_NO_STATE) {
        layer = think.row->main.leaf == NPC_NO_STATE ? 0 : layer;
        return npc_fail(world, NPC_ERROR_NO_LEAF, "%s: no leaf %s%s%scan be entered with the agent's initial values",
                        npc_behavior_name(tables), layer ? "of layer " : "",
                        tables->text + tables->states[tables->layers[layer].root].path, layer ? " " : "");
    }
    return NPC_OK;
}

static npc_result prepare_agent(npc_world *world, uint32_t index, const npc_spawn_desc *desc) {
    npc_subject agent = npc_subject_at(world, index);
    npc_row_reset(agent.pool->tables, agent.row);
    npc_private_instances_open(world, agent.pool, index);
    agent.row->seed = desc->seed || desc->exact_seed ? desc->seed : desc->entity;
    npc_result result = join_groups(agent, desc);
    for (size_t i = 0; result == NPC_OK && i < desc->value_count; i++) {
        result = write_initial(agent, desc->values[i]);
    }
    return result == NPC_OK ? choose_first_leaves(world, index) : result;
}

static npc_result spawn_checked(npc_world *world, npc_pool *pool, const npc_spawn_desc *desc, npc_agent *agent) {
    npc_clock clock = world->clock;
    uint32_t generation = clock.free_slot ? world->slots[clock.free_slot - 1].generation : 0;
    uint32_t index = npc_agent_open(world, pool, desc->entity, desc->paused);
    npc_result result = prepare_agent(world, index, desc);
    if (result != NPC_OK) {
        /* Later handles and the world's hash must not show that a spawn was tried. */
        npc_entities_remove(world, index);
        npc_agent_close(world, index);
        world->slots[index].generation = generation;
        clock.entity_mask = world->clock.entity_mask;
        world->clock = clock;
        return result;
    }
    npc_agent_publish(world, index);
    if (agent) {
        *agent = npc_handle_of(world, index);
    }
    return NPC_OK;
}

npc_result npc_spawn_sized(npc_world *world, const npc_behavior *behavior, const npc_spawn_desc *desc, size_t size,
                           npc_agent *agent) {
    if (agent) {
        *agent = (npc_agent){0, 0};
    }
    if (!world) {
        return NPC_ERROR_ARGUMENT;
    }
    if (world->read_only || world->closing) {
        return world->read_only ? npc_fail_read_only(world)
                                : npc_fail(world, NPC_ERROR_BUSY, "cannot spawn while the world is being destroyed");
    }
    npc_pool *pool = npc_pool_find(world, behavior);
    if (!pool) {
        return npc_fail_unregistered(world, behavior);
    }
    const char *name = npc_behavior_name(pool->tables);
    npc_spawn_desc full;
    if (!npc_read_desc(&full, sizeof full, desc, size) || (full.value_count > 0 && !full.values) ||
        (full.group_count > 0 && !full.groups)) {
        return npc_fail(world, NPC_ERROR_ARGUMENT,
                        "%s: the spawn's values or groups are a null pointer, or its desc is newer "
                        "than this runtime",
                        name);
    }
    npc_result result = npc_require_providers(world, pool);
    result = result == NPC_OK ? npc_require_room(world, pool, 1) : result;
    if (result == NPC_OK && !npc_agent_is_null(npc_find(world, full.entity))) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: entity %" PRIu64 " has an agent already", name, full.entity);
    }
    return result == NPC_OK ? spawn_checked(world, pool, &full, agent) : result;
}
