/* What the game does with groups and globals. */
#include "groups.h"
#include "keys.h"
#include "names.h"

#include <inttypes.h>

static npc_result require_writable(npc_world *world) {
    return !world ? NPC_ERROR_ARGUMENT : world->read_only ? npc_fail_read_only(world) : NPC_OK;
}

/* NULL, with `result` and a message, unless the world has that group and may be changed. */
static npc_group *group_to_change(npc_world *world, const char *name, npc_result *result) {
    *result = require_writable(world);
    npc_group *group = *result == NPC_OK ? npc_group_named(world, name) : NULL;
    if (*result == NPC_OK && (!group || group->global)) {
        *result =
            npc_fail(world, NPC_ERROR_NOT_FOUND, "no registered behavior mentions a group \"%s\"", name ? name : "");
        return NULL;
    }
    return group;
}

npc_result npc_instance_create(npc_world *world, const char *group, uint64_t id) {
    npc_result result;
    npc_group *found = group_to_change(world, group, &result);
    if (!found) {
        return result;
    }
    if (id == 0) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "an instance of group \"%s\" needs an id that is not 0", group);
    }
    if (npc_instance_find(found, id) != NPC_NO_INDEX) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "group \"%s\" has an instance %" PRIu64 " already", group, id);
    }
    if (found->instance_count == world->desc.max_instances) {
        return npc_fail(world, NPC_ERROR_FULL, "group \"%s\" has room for %u instances (max_instances)", group,
                        (unsigned)world->desc.max_instances);
    }
    (void)npc_instance_open(found, id);
    return NPC_OK;
}

npc_result npc_instance_destroy(npc_world *world, const char *group, uint64_t id) {
    npc_result result;
    npc_group *found = group_to_change(world, group, &result);
    uint32_t number = found ? npc_instance_to_join(world, found, id) : NPC_NO_INDEX;
    if (number == NPC_NO_INDEX) {
        return found ? NPC_ERROR_NOT_FOUND : result;
    }
    npc_instance_close(world, found, number);
    return NPC_OK;
}

bool npc_instance_exists(const npc_world *world, const char *group, uint64_t id) {
    const npc_group *found = world ? npc_group_named(world, group) : NULL;
    return found && npc_instance_find(found, id) != NPC_NO_INDEX;
}

static npc_result join_or_leave(npc_world *world, npc_agent agent, const char *group, const uint64_t *id) {
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    npc_subject member = npc_subject_at(world, agent.index);
    uint32_t row = npc_group_to_join(world, member.pool, group);
    uint32_t number =
        id && row != NPC_NO_INDEX ? npc_instance_to_join(world, member.pool->groups[row], *id) : NPC_NO_INDEX;
    if (row == NPC_NO_INDEX || (id && number == NPC_NO_INDEX)) {
        return NPC_ERROR_NOT_FOUND;
    }
    npc_member_move(member, row, number);
    return NPC_OK;
}

npc_result npc_join(npc_world *world, npc_agent agent, const char *group, uint64_t id) {
    return join_or_leave(world, agent, group, &id);
}

npc_result npc_leave(npc_world *world, npc_agent agent, const char *group) {
    return join_or_leave(world, agent, group, NULL);
}

uint64_t npc_instance_of(const npc_world *world, npc_agent agent, const char *group) {
    const npc_group *found = world && npc_slot_of(world, agent) ? npc_group_named(world, group) : NULL;
    uint32_t joined = found && !found->global ? found->members[agent.index].instance : 0;
    return joined ? found->instances[joined - 1].id : 0;
}

size_t npc_instance_members(const npc_world *world, const char *group, uint64_t id, npc_agent *members, size_t room) {
    const npc_group *found = world ? npc_group_named(world, group) : NULL;
    uint32_t number = found ? npc_instance_find(found, id) : NPC_NO_INDEX;
    if (number == NPC_NO_INDEX) {
        return 0;
    }
    /* The latest to join come first in the list, and mostly think last. So this sorts from the back. */
    size_t count = found->instances[number].member_count;
    size_t first = room = members ? (room < count ? room : count) : 0;
    for (uint32_t next = found->instances[number].first_member; next && room > 0;
         next = found->members[next - 1].next) {
        if (first == 0 && next - 1 > members[room - 1].index) {
            continue;
        }
        if (first == 0) {
            memmove(members + 1, members, (room - 1) * sizeof *members);
        } else {
            first--;
        }
        size_t at = first;
        for (; at + 1 < room && members[at + 1].index < next - 1; at++) {
            members[at] = members[at + 1];
        }
        members[at] = npc_handle_of(world, next - 1);
    }
    return count;
}

/* A shared key in one instance, as some registered behavior describes it. */
typedef struct shared_place {
    const npc_pool *pool;
    uint32_t key, instance;
} shared_place;

static npc_result find_shared(npc_world *world, uint64_t id, npc_ref ref, const npc_value *value, shared_place *place) {
    npc_result result = NPC_ERROR_NOT_FOUND;
    for (uint32_t i = 0; result != NPC_OK && i < world->pool_count; i++) {
        place->pool = &world->pools[i];
        if (place->pool->tables && place->pool->tables->head.shared_keys > 0) {
            npc_result found = npc_names_search(world, place->pool, NPC_NAME_KEY, ref, &place->key);
            bool own = found == NPC_OK && place->key < place->pool->tables->head.keys.fields.count;
            result = own || found == NPC_ERROR_NOT_FOUND ? result : found;
        }
    }
    if (result == NPC_ERROR_NOT_FOUND) {
        return npc_fail(world, result, "no registered behavior mentions a shared key \"%s\"", ref.name ? ref.name : "");
    }
    if (result != NPC_OK || !value) {
        return result != NPC_OK ? result : npc_fail(world, NPC_ERROR_ARGUMENT, "the value of a key is a null pointer");
    }
    const npc_group *group = npc_key_column(place->pool, place->key)->group;
    if (group->global && id != 0) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "\"%s\" is a global, so its id is 0", group->name);
    }
    place->instance = group->global ? 0 : npc_instance_to_join(world, group, id);
    return place->instance == NPC_NO_INDEX ? NPC_ERROR_NOT_FOUND : NPC_OK;
}

npc_result npc_shared_set(npc_world *world, uint64_t id, npc_ref key, const npc_value *value) {
    shared_place place = {0};
    npc_result result = require_writable(world);
    result = result == NPC_OK ? find_shared(world, id, key, value, &place) : result;
    if (result != NPC_OK || !value) {
        return result;
    }
    const npc_behavior *tables = place.pool->tables;
    npc_column *column = npc_key_column(place.pool, place.key);
    npc_value admitted = *value;
    result = npc_field_check(world, tables, "key", &tables->fields[place.key], &admitted);
    if (result == NPC_OK && npc_field_write_staged(world, tables, &tables->fields[place.key],
                                                   npc_column_value(column, place.instance), &admitted)) {
        npc_column_changed(world, column, place.instance);
        NPC_NOTE(world, NPC_NO_INDEX, NPC_NOTE_SHARED, (uint32_t)(place.pool - world->pools), place.key, place.instance,
                 NULL);
    }
    return result;
}

npc_result npc_shared_get(npc_world *world, uint64_t id, npc_ref key, npc_value *value) {
    shared_place place = {0};
    npc_result result = world ? find_shared(world, id, key, value, &place) : NPC_ERROR_ARGUMENT;
    if (result == NPC_OK && value) {
        const npc_pool *pool = place.pool;
        *value = npc_read_field(pool->tables, pool->shapes, &pool->tables->fields[place.key],
                                npc_column_value(npc_key_column(pool, place.key), place.instance));
    }
    return result;
}
