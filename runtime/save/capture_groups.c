/* Captures instances and their keys. */
#include "capture.h"

#include <npc/snapshot.h>

static npc_named_value capture_shared_key(const npc_pool *pool, uint32_t key, uint32_t instance) {
    return (npc_named_value){npc_shared_key_name(pool->tables, key),
                             npc_capture_value(pool, key, npc_column_value(npc_key_column(pool, key), instance))};
}

static npc_named_values capture_shared_keys(const npc_pool *pool, npc_range keys, uint32_t instance,
                                            npc_scratch *scratch) {
    npc_named_value *items = npc_scratch_take(scratch, keys.count, sizeof *items);
    for (uint32_t i = 0; items && i < keys.count; i++) {
        items[i] = capture_shared_key(pool, keys.first + i, instance);
    }
    return (npc_named_values){items, keys.count};
}

void npc_capture_instances(npc_subject agent, npc_scratch *scratch, npc_saved_agent *saved) {
    const npc_pool *pool = agent.pool;
    saved->instances = npc_scratch_take(scratch, pool->tables->group_count, sizeof *saved->instances);
    for (uint32_t i = 0; saved->instances && i < pool->tables->group_count; i++) {
        const npc_group *group = pool->groups[i];
        uint32_t number = npc_instance_number(agent.world, group, agent.index);
        if (group->global) {
            continue;
        }
        saved->instances[saved->instance_count++] =
            group->members[agent.index].instance
                ? (npc_saved_instance){.group = group->name, .id = group->instances[number].id}
                : (npc_saved_instance){group->name, 0,
                                       capture_shared_keys(pool, pool->tables->groups[i].keys, number, scratch)};
    }
}

/* Of the columns that have one name, while behaviors are reloaded one by one, the newest comes first and counts. */
static npc_named_values capture_all_columns(const npc_world *world, const npc_group *group, uint32_t instance,
                                            npc_scratch *scratch) {
    size_t count = 0;
    for (const npc_column *column = group->columns; column; column = column->next) {
        count++;
    }
    npc_named_value *items = npc_scratch_take(scratch, count, sizeof *items);
    if (!items) {
        return (npc_named_values){NULL, 0};
    }
    npc_named_values keys = {items + count, 0};
    for (const npc_column *column = group->columns; column; column = column->next) {
        uint32_t key = 0;
        const npc_pool *pool = column->tokens ? NULL : npc_column_user(world, column, &key);
        if (pool && !npc_named_find(keys, npc_shared_key_name(pool->tables, key))) {
            keys = (npc_named_values){keys.items - 1, keys.count + 1};
            items[count - keys.count] = capture_shared_key(pool, key, instance);
        }
    }
    return keys;
}

npc_saved_instance *npc_capture_shared(const npc_world *world, const npc_pool *pool, npc_scratch *scratch,
                                       uint32_t *count) {
    size_t room = 0;
    for (const npc_group *group = world->groups; group; group = group->next) {
        room += group->global ? 1 : group->instance_count;
    }
    npc_saved_instance *all = npc_scratch_take(scratch, room, sizeof *all);
    *count = 0;
    for (const npc_group *group = all ? world->groups : NULL; group; group = group->next) {
        uint32_t row = npc_group_row_of(pool, group);
        for (uint32_t i = 0; (!pool || row != NPC_NO_INDEX) && i < npc_instance_end(group); i++) {
            if (npc_instance_in_use(group, i)) {
                all[(*count)++] =
                    (npc_saved_instance){group->name, group->global ? 0 : group->instances[i].id,
                                         pool ? capture_shared_keys(pool, pool->tables->groups[row].keys, i, scratch)
                                              : capture_all_columns(world, group, i, scratch)};
            }
        }
    }
    return all;
}
