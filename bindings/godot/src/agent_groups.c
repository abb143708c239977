/* The instances that an agent joins: the properties `groups/NAME`, each an id or 0. One is made when it is first
 * joined, as in a test. */
#include "agent.h"

#include "world.h"

#define PREFIX "groups/"

const char *group_in(const char *property) {
    return strncmp(property, PREFIX, strlen(PREFIX)) == 0 ? property + strlen(PREFIX) : NULL;
}

const char *instance_provide(const char *group, uint64_t id) {
    bool lacking = id != 0 && !npc_instance_exists(the_world.core, group, id);
    npc_result result = lacking ? npc_instance_create(the_world.core, group, id) : NPC_OK;
    if (result == NPC_ERROR_FULL) {
        return gd_format("the group '%s' has no room for another instance; raise the setting npc/world/max_instances",
                         group);
    }
    return result == NPC_OK ? NULL : world_error();
}

static const char *why_no_group(const agent_node *self, const char *name) {
    const npc_behavior *behavior = NULL;
    npc_item_info group;
    npc_error error;
    const char *why = agent_tables(self, &behavior);
    if (!why && npc_reflect_find(behavior, THE_BEHAVIOR, NPC_ITEM_GROUP, name, &group, &error) != NPC_OK) {
        return gd_format("%s", error.message);
    }
    return !why && group.global ? gd_format("'%s' is a global, which has no instances", name) : why;
}

uint64_t agent_instance(const agent_node *self, const char *group) {
    return self->running ? npc_instance_of(the_world.core, self->handle, group)
                         : (uint64_t)gd_to_int(gd_call(&self->groups, "get", gd_string(group), gd_int(0)));
}

gd_ref agent_get_instance(void *self, gd_arguments arguments) {
    const char *name = gd_text(arguments.at[0]), *why = why_no_group(self, name);
    if (why) {
        agent_fail(self, NPC_ERROR_NOT_FOUND, why);
    }
    return gd_int(why ? 0 : (int64_t)agent_instance(self, name));
}

gd_ref agent_join(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    const char *name = gd_text(arguments.at[0]), *why = why_no_group(self, name);
    uint64_t id = (uint64_t)gd_to_int(arguments.at[1]);
    if (why) {
        return agent_fail(self, NPC_ERROR_NOT_FOUND, why);
    }
    if (self->running) {
        if ((why = instance_provide(name, id))) {
            return agent_fail(self, NPC_ERROR_FULL, why);
        }
        npc_result result =
            id ? npc_join(the_world.core, self->handle, name, id) : npc_leave(the_world.core, self->handle, name);
        if (result != NPC_OK) {
            return agent_fail(self, result, world_error());
        }
    }
    gd_set(&self->groups, name, arguments.at[1]);
    return gd_int(GD_OK);
}

void agent_set_group_property(agent_node *self, const char *group, gd_ref id) {
    if (self->running) {
        agent_join(self, (gd_arguments){(gd_ref[]){gd_string(group), gd_int(gd_to_int(id))}, 2});
    } else if (!gd_true(id) && self->in_tree && gd_in_editor() && agent_is_edited_at_home(self)) {
        gd_call(&self->groups, "erase", gd_string(group));
    } else {
        gd_set(&self->groups, group, gd_int(gd_to_int(id))); /* a scene may have yet to set the behavior */
    }
}

/* A group that is gone stays in the scene until it is reverted, as a key does. */
size_t agent_list_groups(const agent_node *self, const npc_behavior *behavior, gd_field *list) {
    gd_ref all = gd_new(GD(DICTIONARY));
    npc_item_info group;
    for (uint32_t i = 0; npc_reflect_at(behavior, THE_BEHAVIOR, NPC_ITEM_GROUP, i, &group) == NPC_OK; i++) {
        if (!group.global) {
            gd_set(all, group.name, gd_int(0));
        }
    }
    gd_ref names = gd_call(gd_call(all, "merged", &self->groups), "keys");
    size_t count = 0;
    for (size_t i = 0; i < gd_size(names); i++) {
        const char *name = gd_text(gd_at(names, i));
        if (agent_instance(self, name) || gd_true(gd_call(all, "has", gd_string(name)))) {
            uint32_t stored = gd_true(gd_call(&self->groups, "has", gd_string(name))) ? GD_USAGE_STORAGE : 0U;
            list[count++] =
                (gd_field){.name = gd_format(PREFIX "%s", name), .type = GD(INT), .usage = GD_USAGE_EDITOR | stored};
        }
    }
    return count;
}

size_t agent_memberships(const agent_node *self, npc_membership **memberships, gd_ref faults) {
    gd_ref names = gd_call(&self->groups, "keys");
    size_t count = 0;
    *memberships = gd_scratch(gd_size(names) * sizeof **memberships);
    for (size_t i = 0; i < gd_size(names); i++) {
        const char *name = gd_text(gd_at(names, i));
        uint64_t id = agent_instance(self, name);
        const char *why = id ? why_no_group(self, name) : NULL;
        if (why) {
            gd_call(faults, "append", gd_string(gd_format("it joins no '%s': %s", name, why)));
        } else if (id) {
            (*memberships)[count++] = (npc_membership){name, id};
        }
    }
    return count;
}
