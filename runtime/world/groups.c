/* Instances, their members and their tokens. */
#include "groups.h"

#include <inttypes.h>

/* The id's place, or the empty one where it belongs. */
static uint32_t id_place(const npc_group *group, uint64_t id) {
    uint32_t place = (uint32_t)(id * 0x9e3779b97f4a7c15U >> 32) & group->id_mask;
    while (group->by_id[place] && group->instances[group->by_id[place] - 1].id != id) {
        place = (place + 1) & group->id_mask;
    }
    return place;
}

uint32_t *npc_instance_entry(const npc_group *group, uint64_t id) {
    return &group->by_id[id_place(group, id)];
}

uint32_t npc_instance_find(const npc_group *group, uint64_t id) {
    return *npc_instance_entry(group, id) - 1;
}

uint32_t npc_instance_open(npc_group *group, uint64_t id) {
    uint32_t number = group->free_instance ? group->free_instance - 1 : group->high_water++;
    group->free_instance = group->free_instance ? group->instances[number].first_member : 0;
    group->instances[number] = (npc_instance){.id = id};
    *npc_instance_entry(group, id) = number + 1;
    group->instance_count++;
    for (const npc_column *column = group->columns; column; column = column->next) {
        uint8_t *bytes = memset(npc_column_value(column, number), 0, column->stride);
        if (!column->tokens) {
            npc_field_reset(column->tables, &column->tables->fields[column->row], bytes);
        }
    }
    return number;
}

static void close_instance(npc_group *group, uint32_t number) {
    uint32_t place = id_place(group, group->instances[number].id);
    group->by_id[place] = 0;
    /* Those that had to pass this place are filed again, so that no search stops short of them. */
    while (group->by_id[place = (place + 1) & group->id_mask]) {
        uint32_t passer = group->by_id[place];
        group->by_id[place] = 0;
        group->by_id[id_place(group, group->instances[passer - 1].id)] = passer;
    }
    group->instances[number] = (npc_instance){.first_member = group->free_instance};
    group->free_instance = number + 1;
    group->instance_count--;
}

static void wake_watcher(npc_world *world, npc_column *column, uint32_t index) {
    if (npc_bitset_has(&column->watchers, index)) {
        npc_bitset_remove(&column->watchers, index);
        npc_wake_to_look(npc_subject_at(world, index));
    }
}

void npc_column_changed(npc_world *world, npc_column *column, uint32_t instance) {
    const npc_group *group = column->group;
    if (group->global) {
        uint32_t end = world->clock.high_water;
        for (uint32_t i = 0; (i = npc_bitset_next(&column->watchers, i, end)) < end;) {
            wake_watcher(world, column, i);
        }
    } else if (instance >= world->desc.max_instances) {
        wake_watcher(world, column, instance - world->desc.max_instances);
    } else {
        for (uint32_t next = group->instances[instance].first_member; next; next = group->members[next - 1].next) {
            wake_watcher(world, column, next - 1);
        }
    }
}

static void hold_token(npc_subject agent, npc_column *column, bool holds) {
    if (npc_bitset_has(&column->holders, agent.index) != holds) {
        uint32_t instance = npc_instance_number(agent.world, column->group, agent.index);
        uint8_t *count = npc_column_value(column, instance);
        (holds ? npc_bitset_add : npc_bitset_remove)(&column->holders, agent.index);
        npc_put_int(count, npc_int_at(count) + (holds ? 1 : -1));
        npc_column_changed(agent.world, column, instance);
    }
}

bool npc_takes_token(const npc_behavior *tables, npc_row *row, uint32_t tokens) {
    npc_range takers = tables->tokens[tokens].takers;
    bool takes = false;
    for (uint32_t i = 0; !takes && i < takers.count; i++) {
        takes = npc_state_is_active(tables, row, tables->lists[takers.first + i]);
    }
    return takes;
}

void npc_count_tokens(npc_subject agent, bool may_give_up) {
    const npc_behavior *tables = agent.pool->tables;
    for (uint32_t i = 0; i < tables->tokens_count; i++) {
        npc_column *column = npc_tokens_column(agent.pool, i);
        hold_token(agent, column,
                   (!may_give_up && npc_bitset_has(&column->holders, agent.index)) ||
                       npc_takes_token(tables, agent.row, i));
    }
}

static void unlink_member(npc_group *group, uint32_t index) {
    npc_membership_links links = group->members[index];
    if (links.instance) {
        npc_instance *instance = &group->instances[links.instance - 1];
        *(links.previous ? &group->members[links.previous - 1].next : &instance->first_member) = links.next;
        if (links.next) {
            group->members[links.next - 1].previous = links.previous;
        }
        instance->member_count--;
        group->members[index] = (npc_membership_links){0, 0, 0};
    }
}

void npc_member_link(npc_group *group, uint32_t index, uint32_t number) {
    npc_instance *instance = &group->instances[number];
    group->members[index] = (npc_membership_links){number + 1, instance->first_member, 0};
    if (instance->first_member) {
        group->members[instance->first_member - 1].previous = index + 1;
    }
    instance->first_member = index + 1;
    instance->member_count++;
}

/* Of any behavior's pools, as an agent that is about to get other tables holds those already. */
static void give_up_tokens(npc_subject agent, uint32_t group) {
    for (npc_column *column = agent.pool->groups[group]->columns; column; column = column->next) {
        if (column->tokens) {
            hold_token(agent, column, false);
        }
    }
}

/* With NULL, those of all its groups. */
static void reset_private_instance(const npc_world *world, const npc_pool *pool, const npc_group *group,
                                   uint32_t index) {
    for (uint32_t i = 0; i < npc_column_count(pool->tables); i++) {
        if (group ? pool->columns[i]->group == group : !pool->columns[i]->group->global) {
            npc_private_value_reset(world, pool, i, index);
        }
    }
}

void npc_group_move(npc_subject agent, uint32_t group, uint32_t instance) {
    give_up_tokens(agent, group);
    unlink_member(agent.pool->groups[group], agent.index);
    if (instance == NPC_NO_INDEX) {
        reset_private_instance(agent.world, agent.pool, agent.pool->groups[group], agent.index);
    } else {
        npc_member_link(agent.pool->groups[group], agent.index, instance);
    }
    npc_count_tokens(agent, true);
}

uint32_t npc_group_row_of(const npc_pool *pool, const npc_group *group) {
    for (uint32_t i = 0; pool && i < pool->tables->group_count; i++) {
        if (pool->groups[i] == group) {
            return i;
        }
    }
    return NPC_NO_INDEX;
}

void npc_groups_leave(npc_subject agent, const npc_pool *next) {
    const npc_behavior *tables = agent.pool->tables;
    for (uint32_t i = 0; i < npc_column_count(tables); i++) {
        npc_bitset_remove(&agent.pool->columns[i]->watchers, agent.index);
    }
    for (uint32_t i = 0; i < tables->group_count; i++) {
        npc_group *group = agent.pool->groups[i];
        give_up_tokens(agent, i);
        if (!group->global && npc_group_row_of(next, group) == NPC_NO_INDEX) {
            unlink_member(group, agent.index);
        }
    }
}

void npc_private_instances_open(const npc_world *world, const npc_pool *pool, uint32_t index) {
    reset_private_instance(world, pool, NULL, index);
}

uint32_t npc_group_to_join(npc_world *world, const npc_pool *pool, const char *name) {
    const npc_group *group = npc_group_named(world, name);
    uint32_t row = group && !group->global ? npc_group_row_of(pool, group) : NPC_NO_INDEX;
    if (row == NPC_NO_INDEX) {
        (void)npc_fail(world, NPC_ERROR_NOT_FOUND, "%s: the behavior mentions no group \"%s\"",
                       npc_behavior_name(pool->tables), name ? name : "");
    }
    return row;
}

uint32_t npc_instance_to_join(npc_world *world, const npc_group *group, uint64_t id) {
    uint32_t number = npc_instance_find(group, id);
    if (number == NPC_NO_INDEX) {
        (void)npc_fail(world, NPC_ERROR_NOT_FOUND, "group \"%s\" has no instance %" PRIu64, group->name, id);
    }
    return number;
}

void npc_instance_close(npc_world *world, npc_group *group, uint32_t number) {
    while (group->instances[number].first_member) {
        npc_subject member = npc_subject_at(world, group->instances[number].first_member - 1);
        npc_member_move(member, npc_group_row_of(member.pool, group), NPC_NO_INDEX);
    }
    close_instance(group, number);
}

void npc_member_move(npc_subject agent, uint32_t group, uint32_t instance) {
    if (agent.pool->groups[group]->members[agent.index].instance != instance + 1) {
        npc_group_move(agent, group, instance);
        npc_wake_to_look(agent);
        NPC_NOTE(agent.world, agent.index, NPC_NOTE_JOIN, group, 0, 0, NULL);
    }
}
