/* Makes the groups and the columns that a behavior mentions, and frees those that none does. */
#include "groups.h"

#include "entities.h"

npc_group *npc_group_named(const npc_world *world, const char *name) {
    npc_group *group = name ? world->groups : NULL;
    while (group && strcmp(group->name, name) != 0) {
        group = group->next;
    }
    return group;
}

static void carve_group(const npc_world *world, npc_group *group, uint8_t *block, const char *name) {
    size_t *size = &group->block_size;
    size_t instances = group->global ? 0 : world->desc.max_instances;
    *size = 0;
    (void)npc_carve(block, size, 1, sizeof *group);
    group->id_mask = npc_entities_room((uint32_t)instances) - 1;
    group->instances = npc_carve(block, size, instances, sizeof *group->instances);
    group->by_id = npc_carve(block, size, (size_t)group->id_mask + 1, sizeof *group->by_id);
    group->members = npc_carve(block, size, group->global ? 0 : world->desc.max_agents, sizeof *group->members);
    char *copy = npc_carve(block, size, strlen(name) + 1, 1);
    group->name = block ? memcpy(copy, name, strlen(name) + 1) : NULL;
}

static npc_group *make_group(npc_world *world, const char *name, bool global) {
    npc_group made = {.next = world->groups, .global = global};
    carve_group(world, &made, NULL, name);
    uint8_t *block = npc_allocate(world, 1, made.block_size);
    if (!block) {
        return NULL;
    }
    carve_group(world, &made, memset(block, 0, made.block_size), name);
    world->groups = memcpy(block, &made, sizeof made);
    return world->groups;
}

/* The values come last, as only those of instances in use are ever touched. Answers where they start. */
static size_t carve_column(const npc_world *world, npc_column *column, uint8_t *block) {
    size_t *size = &column->block_size;
    size_t instances = column->group->global ? 1 : (size_t)world->desc.max_instances + world->desc.max_agents;
    *size = 0;
    (void)npc_carve(block, size, 1, sizeof *column);
    column->watchers = npc_carve_bitset(block, size, world->desc.max_agents);
    column->holders = npc_carve_bitset(block, size, column->tokens ? world->desc.max_agents : 0);
    size_t start = *size;
    column->values = npc_carve(block, size, instances, column->stride);
    return start;
}

const npc_pool *npc_column_user(const npc_world *world, const npc_column *column, uint32_t *key) {
    for (uint32_t p = 0; p < world->pool_count; p++) {
        const npc_pool *pool = &world->pools[p];
        uint32_t keys = pool->tables ? pool->tables->head.shared_keys : 0;
        for (uint32_t i = 0; pool->tables && i < keys + pool->tables->tokens_count; i++) {
            if (pool->columns[i] == column) {
                *key = i < keys ? pool->tables->head.keys.fields.count + i : i - keys;
                return pool;
            }
        }
    }
    return NULL;
}

/* `key` is the column's in those tables. */
static void reset_value(const npc_column *column, uint32_t instance, const npc_behavior *tables, uint32_t key) {
    uint8_t *bytes = memset(npc_column_value(column, instance), 0, column->stride);
    if (!column->tokens) {
        npc_field_reset(tables, &tables->fields[key], bytes);
    }
}

static npc_column *make_column(npc_world *world, npc_column made) {
    made.stride = made.tokens ? 4 : (npc_field_size(&made.tables->fields[made.row]) + 7) / 8 * 8;
    made.next = made.group->columns;
    size_t zeroed = carve_column(world, &made, NULL);
    uint8_t *block = npc_allocate(world, 1, made.block_size);
    if (!block) {
        return NULL;
    }
    (void)carve_column(world, &made, memset(block, 0, zeroed));
    npc_column *column = made.group->columns = memcpy(block, &made, sizeof made);
    for (uint32_t instance = 0; instance == 0 || instance < made.group->high_water; instance++) {
        reset_value(column, instance, made.tables, made.row);
    }
    return column;
}

static npc_result open_column(npc_world *world, npc_column wanted, bool replacing, npc_column **found) {
    const npc_behavior *tables = wanted.tables;
    const char *name = npc_column_name(&wanted);
    const npc_column *namesake = NULL;
    for (npc_column *column = wanted.group->columns; column && !*found; column = column->next) {
        if (strcmp(npc_column_name(column), name) != 0) {
            continue;
        }
        namesake = column;
        if (column->tokens == wanted.tokens &&
            (wanted.tokens || npc_fields_alike(tables, &tables->fields[wanted.row], column->tables,
                                               &column->tables->fields[column->row]))) {
            *found = column;
        }
    }
    if (!*found && namesake && !replacing) {
        return npc_fail(world, NPC_ERROR_TYPE, "%s: \"%s\" has another type in %s", npc_behavior_name(tables), name,
                        npc_behavior_name(namesake->tables));
    }
    *found = *found ? *found : make_column(world, wanted);
    if (*found) {
        (*found)->users++;
    }
    return *found ? NPC_OK : NPC_ERROR_MEMORY;
}

static npc_result open_group(npc_world *world, npc_pool *pool, uint32_t index, bool replacing) {
    const npc_behavior *tables = pool->tables;
    const npc_group_row *row = &tables->groups[index];
    const char *name = tables->text + row->name;
    npc_group *group = npc_group_named(world, name);
    if (group && group->global != (row->global != 0)) {
        return npc_fail(world, NPC_ERROR_TYPE, "%s: \"%s\" is a %s in another behavior", npc_behavior_name(tables),
                        name, group->global ? "global" : "group");
    }
    for (uint32_t i = 0; group && i < index; i++) {
        if (pool->groups[i] == group) {
            return npc_fail(world, NPC_ERROR_INVALID, "%s: damaged tables: a group stands twice",
                            npc_behavior_name(tables));
        }
    }
    pool->groups[index] = group = group ? group : make_group(world, name, row->global != 0);
    if (!group) {
        return NPC_ERROR_MEMORY;
    }
    group->users++;
    npc_result result = NPC_OK;
    for (uint32_t key = row->keys.first; result == NPC_OK && key < row->keys.first + row->keys.count; key++) {
        result = open_column(world, (npc_column){.group = group, .tables = tables, .row = key}, replacing,
                             &pool->columns[key - tables->head.keys.fields.count]);
    }
    for (uint32_t i = row->tokens.first; result == NPC_OK && i < row->tokens.first + row->tokens.count; i++) {
        result = open_column(world, (npc_column){.group = group, .tables = tables, .row = i, .tokens = true}, replacing,
                             &pool->columns[tables->head.shared_keys + i]);
    }
    return result;
}

npc_result npc_groups_open(npc_world *world, npc_pool *pool, bool replacing) {
    npc_result result = NPC_OK;
    for (uint32_t i = 0; result == NPC_OK && i < pool->tables->group_count; i++) {
        result = open_group(world, pool, i, replacing);
    }
    return result;
}

static void close_column(npc_world *world, npc_column *column, const npc_behavior *tables) {
    if (--column->users > 0) {
        const npc_pool *user = column->tables == tables ? npc_column_user(world, column, &column->row) : NULL;
        column->tables = user ? user->tables : column->tables;
        return;
    }
    npc_column **link = &column->group->columns;
    while (*link != column) {
        link = &(*link)->next;
    }
    *link = column->next;
    npc_release(world, column, column->block_size);
}

void npc_groups_close(npc_world *world, npc_pool *pool) {
    const npc_behavior *tables = pool->tables;
    for (uint32_t i = 0; i < npc_column_count(tables); i++) {
        if (pool->columns[i]) {
            close_column(world, pool->columns[i], tables);
        }
    }
    for (uint32_t i = 0; i < tables->group_count; i++) {
        npc_group *group = pool->groups[i];
        if (group && --group->users == 0) {
            npc_group **link = &world->groups;
            while (*link != group) {
                link = &(*link)->next;
            }
            *link = group->next;
            npc_release(world, group, group->block_size);
        }
    }
}

void npc_groups_free(npc_world *world) {
    while (world->groups) {
        npc_group *group = world->groups;
        while (group->columns) {
            npc_column *column = group->columns;
            group->columns = column->next;
            npc_release(world, column, column->block_size);
        }
        world->groups = group->next;
        npc_release(world, group, group->block_size);
    }
}

/* The defaults are those of the agent's own tables. */
void npc_private_value_reset(const npc_world *world, const npc_pool *pool, uint32_t column, uint32_t index) {
    reset_value(pool->columns[column], world->desc.max_instances + index, pool->tables,
                pool->tables->head.keys.fields.count + column);
}
