/* An agent's archive has only the ids of the instances that it has joined, and no global. A Godot game saves node by
 * node, so the agent's save also holds their keys. */
#include "agent.h"

#include "world.h"

#include <inttypes.h>
#include <stdlib.h>

/* A node becomes its path, and a path its node. */
static gd_ref swap_nodes_and_paths(const agent_node *self, gd_ref value) {
    gd_type type = gd_type_of(value);
    if (type == GD(ARRAY) || type == GD(DICTIONARY)) {
        gd_ref places = type == GD(DICTIONARY) ? gd_call(value, "keys") : NULL;
        for (size_t i = 0, count = gd_size(value); i < count; i++) {
            gd_ref place = places ? gd_at(places, i) : gd_int((int64_t)i);
            gd_call(value, "set", place, swap_nodes_and_paths(self, gd_call(value, "get", place)));
        }
    } else if (type == GD(OBJECT)) {
        bool has_path = gd_is_a(value, "Node") && gd_true(gd_call(value, "is_inside_tree"));
        return has_path ? gd_call(gd_self(self), "get_path_to", value) : gd_null();
    } else if (type == GD(NODE_PATH)) {
        return gd_call(gd_self(self), "get_node_or_null", value);
    }
    return value;
}

void agent_save_groups(const agent_node *self, gd_ref saved) {
    gd_ref ids = gd_new(GD(DICTIONARY)), shared = gd_new(GD(DICTIONARY));
    npc_item_info group, key;
    for (uint32_t i = 0; npc_reflect_at(self->running, THE_BEHAVIOR, NPC_ITEM_GROUP, i, &group) == NPC_OK; i++) {
        uint64_t id = agent_instance(self, group.name);
        if (id) {
            gd_set(ids, group.name, gd_string(gd_format("%" PRIu64, id)));
        }
        for (uint32_t k = 0;
             (id || group.global) && npc_reflect_at(self->running, group.item, NPC_ITEM_KEY, k, &key) == NPC_OK; k++) {
            npc_value value = npc_value_none();
            npc_get(the_world.core, self->handle, key.ref, &value);
            gd_ref plain = swap_nodes_and_paths(self, value_to_godot((value_form){.behavior = self->running}, value));
            gd_set(shared, key.name, gd_call(gd_singleton("Marshalls"), "variant_to_base64", plain));
        }
    }
    gd_set(saved, "groups", ids);
    gd_set(saved, "shared", shared);
}

const char *agent_provide_saved_instances(const npc_behavior *behavior, gd_ref saved) {
    const char *why = NULL;
    npc_item_info group;
    for (uint32_t i = 0; !why && npc_reflect_at(behavior, THE_BEHAVIOR, NPC_ITEM_GROUP, i, &group) == NPC_OK; i++) {
        gd_ref id = gd_get(gd_get(saved, "groups"), group.name);
        why = group.global ? NULL : instance_provide(group.name, strtoull(gd_text(id), NULL, 10));
    }
    return why;
}

static const char *restore_key(const agent_node *self, const char *name, gd_ref text) {
    npc_item_info key;
    npc_value value;
    for (size_t i = 0; nth_key(self->running, i, &key); i++) {
        if (strcmp(key.name, name) == 0 || strcmp(key.was, name) == 0) {
            gd_ref plain = gd_call(gd_singleton("Marshalls"), "base64_to_variant", text);
            const char *why = value_from_godot(self->running, &key, swap_nodes_and_paths(self, plain), &value);
            return why || npc_set(the_world.core, self->handle, key.ref, &value) == NPC_OK ? why : world_error();
        }
    }
    return "the behavior has no such key";
}

void agent_restore_shared_keys(const agent_node *self, gd_ref saved) {
    gd_ref shared = gd_get(saved, "shared");
    gd_ref names = gd_type_of(shared) == GD(DICTIONARY) ? gd_call(shared, "keys") : gd_null();
    for (size_t i = 0, count = gd_size(names); i < count; i++) {
        const char *name = gd_text(gd_at(names, i)), *why = restore_key(self, name, gd_get(shared, name));
        if (why) {
            gd_warning(
                gd_format("%s was restored, but could not keep the key \"%s\": %s", agent_title(self), name, why));
        }
    }
}
