/* An agent's keys, for scripts and as the properties `keys/NAME`. Until it starts, a key has the value that it was
 * given, or else its default. A scene stores only the given ones, so an edited default reaches every other agent. */
#include "agent.h"

#include "world.h"

#define PREFIX "keys/"

static const char *key_in(const char *property) {
    return strncmp(property, PREFIX, strlen(PREFIX)) == 0 ? property + strlen(PREFIX) : NULL;
}

bool nth_key(const npc_behavior *behavior, size_t index, npc_item_info *key) {
    npc_item_info owner = {.item = THE_BEHAVIOR};
    for (uint32_t next = 0; index >= npc_reflect_count(behavior, owner.item, NPC_ITEM_KEY); next++) {
        index -= npc_reflect_count(behavior, owner.item, NPC_ITEM_KEY);
        if (npc_reflect_at(behavior, THE_BEHAVIOR, NPC_ITEM_GROUP, next, &owner) != NPC_OK) {
            return false;
        }
    }
    npc_reflect_at(behavior, owner.item, NPC_ITEM_KEY, (uint32_t)index, key);
    if (owner.name && *key->was) {
        key->was = gd_format("%s.%s", owner.name, key->was);
    }
    return true;
}

/* The group that a name such as "squad.enemy" starts with, or else the behavior. A template's key has a dot too. */
static npc_item owner_of_key(const npc_behavior *behavior, const char *name) {
    npc_item_info group;
    size_t dot = strcspn(name, ".");
    bool shared = name[dot] && npc_reflect_find(behavior, THE_BEHAVIOR, NPC_ITEM_KEY, name, NULL, NULL) != NPC_OK &&
                  npc_reflect_find(behavior, THE_BEHAVIOR, NPC_ITEM_GROUP, gd_format("%.*s", (int)dot, name), &group,
                                   NULL) == NPC_OK;
    return shared ? group.item : THE_BEHAVIOR;
}

static const char *find_key(const agent_node *self, const char *name, value_form *form, npc_item_info *key) {
    npc_error error;
    *form = (value_form){.flat = agent_is_flat(self)};
    const char *why = agent_tables(self, &form->behavior);
    if (!why && npc_reflect_find(form->behavior, owner_of_key(form->behavior, name), NPC_ITEM_KEY, name, key, &error) !=
                    NPC_OK) {
        return gd_format("%s", error.message);
    }
    return why;
}

static bool is_given(const agent_node *self, const char *name) {
    return gd_true(gd_call(&self->keys, "has", gd_string(name)));
}

/* The name under which the key has been given a value, or NULL. A scene may be older than a `was`. */
static const char *given_name(const agent_node *self, const npc_item_info *key) {
    return is_given(self, key->name) ? key->name : *key->was && is_given(self, key->was) ? key->was : NULL;
}

static gd_ref read_key(const agent_node *self, value_form form, const npc_item_info *key) {
    npc_value value = npc_value_none();
    if (!self->running && !given_name(self, key)) {
        return value_default(form, key);
    }
    if (self->running) {
        npc_get(the_world.core, self->handle, key->ref, &value);
    } else {
        gd_ref given = gd_get(&self->keys, given_name(self, key));
        if (value_from_godot(form.behavior, key, given, &value) || key->type == NPC_TYPE_FLOAT) {
            return given; /* a float as it was typed, and not rounded to 32 bits */
        }
        if (key->type == NPC_TYPE_RECORD || key->type == NPC_TYPE_LIST) {
            return value_completed(form, key, given);
        }
    }
    return value_to_godot(form, value);
}

static void give(agent_node *self, const npc_item_info *key, gd_ref value) {
    gd_call(&self->keys, "erase", gd_string(given_name(self, key) ? given_name(self, key) : ""));
    if (value) {
        bool shares = gd_type_of(value) == GD(DICTIONARY) || gd_type_of(value) == GD(ARRAY);
        gd_set(&self->keys, key->name, shares ? gd_call(value, "duplicate", gd_bool(true)) : value);
    }
}

gd_ref agent_get_key(void *self, gd_arguments arguments) {
    value_form form;
    npc_item_info key;
    const char *why = find_key(self, gd_text(arguments.at[0]), &form, &key);
    if (why) {
        agent_fail(self, NPC_ERROR_NOT_FOUND, why);
        return gd_null();
    }
    return read_key(self, form, &key);
}

gd_ref agent_set_key(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    value_form form;
    npc_item_info key;
    npc_value value;
    const char *why = find_key(self, gd_text(arguments.at[0]), &form, &key);
    if (why) {
        return agent_fail(self, NPC_ERROR_NOT_FOUND, why);
    }
    if ((why = value_from_godot(form.behavior, &key, arguments.at[1], &value))) {
        return agent_fail(self, NPC_ERROR_TYPE, why);
    }
    if (!self->running) {
        give(self, &key, arguments.at[1]);
        return gd_int(GD_OK);
    }
    npc_result result = npc_set(the_world.core, self->handle, key.ref, &value);
    return result == NPC_OK ? gd_int(GD_OK) : agent_fail(self, result, world_error());
}

/* The given names that no key of the behavior takes. `behavior` may be NULL. */
static gd_ref strays(const agent_node *self, const npc_behavior *behavior) {
    gd_ref rest = gd_call(&self->keys, "duplicate");
    npc_item_info key;
    for (size_t i = 0; nth_key(behavior, i, &key); i++) {
        if (given_name(self, &key)) {
            gd_call(rest, "erase", gd_string(given_name(self, &key)));
        }
    }
    return gd_call(rest, "keys");
}

void agent_write_shared_keys(agent_node *self, const npc_behavior *behavior) {
    npc_item_info key, group;
    npc_value value;
    for (size_t i = npc_reflect_count(behavior, THE_BEHAVIOR, NPC_ITEM_KEY); nth_key(behavior, i, &key); i++) {
        const char *name = given_name(self, &key);
        if (name && !value_from_godot(behavior, &key, gd_get(&self->keys, name), &value)) {
            npc_reflect_item(behavior, owner_of_key(behavior, key.name), &group);
            uint64_t id = group.global ? 0 : agent_instance(self, group.name);
            if ((id || group.global) && npc_shared_set(the_world.core, id, key.ref, &value) == NPC_OK) {
                give(self, &key, NULL);
            }
        }
    }
}

size_t agent_initial_values(const agent_node *self, const npc_behavior *behavior, npc_initial **values, gd_ref faults) {
    size_t count = 0;
    npc_item_info key;
    *values = gd_scratch(gd_size(&self->keys) * sizeof **values);
    if (!gd_true(&self->keys)) {
        return 0;
    }
    for (size_t i = 0; count < gd_size(&self->keys) && nth_key(behavior, i, &key); i++) {
        const char *name = given_name(self, &key);
        const char *why =
            name ? value_from_godot(behavior, &key, gd_get(&self->keys, name), &(*values)[count].value) : NULL;
        if (why) {
            gd_call(faults, "append", gd_string(gd_format("a key keeps its default: %s", why)));
        } else if (name) {
            (*values)[count++].key = key.ref;
        }
    }
    gd_ref unknown = strays(self, behavior);
    for (size_t i = 0; i < gd_size(unknown); i++) {
        const char *name = gd_text(gd_at(unknown, i));
        gd_call(faults, "append",
                gd_string(
                    gd_format("it has a value for '%s', which is no key of '%s'", name, npc_behavior_name(behavior))));
    }
    return count;
}

/* ---- As properties ---- */

/* A value for a key that is gone stays in the scene, and shows until it is reverted. The file may only be broken. */
static size_t list_properties(void *instance, gd_field **fields) {
    agent_node *self = instance;
    value_form form = {.flat = agent_is_flat(self)};
    agent_tables(self, &form.behavior);
    gd_ref unknown = strays(self, form.behavior);
    uint32_t keys = npc_reflect_count(form.behavior, THE_BEHAVIOR, NPC_ITEM_KEY);
    size_t groups = npc_reflect_count(form.behavior, THE_BEHAVIOR, NPC_ITEM_GROUP) + gd_size(&self->groups);
    gd_field *list = *fields = gd_scratch((groups + keys + gd_size(unknown) + 1) * sizeof *list);
    size_t count = agent_list_groups(self, form.behavior, list);
    if (self->running) {
        list[count++] = (gd_field){.name = "state", .type = GD(STRING), .usage = GD_USAGE_EDITOR | GD_USAGE_READ_ONLY};
    }
    for (uint32_t i = 0; i < keys; i++, count++) {
        npc_item_info key;
        npc_reflect_at(form.behavior, THE_BEHAVIOR, NPC_ITEM_KEY, i, &key);
        list[count] = value_field(form, &key);
        list[count].name = gd_format(PREFIX "%s", key.name);
        list[count].usage = GD_USAGE_EDITOR | (given_name(self, &key) ? GD_USAGE_STORAGE : 0U);
        if (key.optional && key.type != NPC_TYPE_ENTITY) {
            list[count].usage |= GD_USAGE_CHECKABLE;
            list[count].usage |= gd_type_of(read_key(self, form, &key)) != GD(NIL) ? GD_USAGE_CHECKED : 0U;
        }
    }
    for (size_t i = 0; i < gd_size(unknown); i++, count++) {
        const char *name = gd_text(gd_at(unknown, i));
        gd_type type = gd_type_of(gd_get(&self->keys, name));
        list[count] = type == GD(OBJECT) ? value_field(form, &(npc_item_info){.type = NPC_TYPE_ENTITY})
                                         : (gd_field){.type = type};
        list[count].name = gd_format(PREFIX "%s", name);
        list[count].usage = GD_USAGE_EDITOR | GD_USAGE_STORAGE;
    }
    return count;
}

static gd_ref get_property(void *instance, const char *property) {
    agent_node *self = instance;
    const char *name = key_in(property);
    value_form form;
    npc_item_info key;
    if (group_in(property)) {
        return gd_int((int64_t)agent_instance(self, group_in(property)));
    }
    if (!name) {
        return self->running && strcmp(property, "state") == 0 ? agent_get_state(self, (gd_arguments){0}) : NULL;
    }
    if (find_key(self, name, &form, &key)) {
        return is_given(self, name) ? gd_get(&self->keys, name) : NULL;
    }
    return read_key(self, form, &key);
}

static gd_ref initial_of_property(void *self, const char *property) {
    const char *name = key_in(property);
    value_form form;
    npc_item_info key;
    if (!name) {
        return group_in(property) ? gd_int(0) : NULL;
    }
    return find_key(self, name, &form, &key) ? gd_null() : value_default(form, &key);
}

bool agent_is_edited_at_home(const agent_node *self) {
    gd_ref root = gd_call(gd_call(gd_self(self), "get_tree"), "get_edited_scene_root");
    gd_ref path = gd_get(root, "scene_file_path");
    if (gd_id(gd_get(gd_self(self), "owner")) != gd_id(root) || gd_true(gd_get(gd_self(self), "scene_file_path"))) {
        return false;
    }
    gd_ref scene = gd_true(path) ? gd_call(gd_singleton("ResourceLoader"), "load", path) : gd_null();
    return !gd_live(gd_call(gd_call(scene, "get_state"), "get_base_scene_state"));
}

static void edit(agent_node *self, const char *name, gd_ref value) {
    value_form form;
    npc_item_info key;
    npc_value taken;
    if (find_key(self, name, &form, &key)) {
        gd_set(&self->keys, name, value);
        if (gd_type_of(value) == GD(NIL)) {
            gd_call(&self->keys, "erase", gd_string(name));
            gd_call(gd_self(self), "notify_property_list_changed");
        }
    } else {
        value = value_completed(form, &key, value);
        gd_ref usual = value_from_godot(form.behavior, &key, value, &taken) ? value : value_to_godot(form, taken);
        bool is_default = gd_true(gd_apply(usual, EQUAL, value_default(form, &key)));
        give(self, &key, is_default && agent_is_edited_at_home(self) ? NULL : value);
    }
    gd_call(gd_self(self), "update_configuration_warnings");
}

static bool set_property(void *instance, const char *property, gd_ref value) {
    agent_node *self = instance;
    const char *name = key_in(property);
    if (group_in(property)) {
        agent_set_group_property(self, group_in(property), value);
        return true;
    }
    if (!name) {
        return false;
    }
    if (self->running) {
        agent_set_key(self, (gd_arguments){(gd_ref[]){gd_string(name), value}, 2});
    } else if (self->in_tree && gd_in_editor()) {
        edit(self, name, value);
    } else {
        gd_set(&self->keys, name, value); /* a scene is loading, and may have yet to set the behavior */
    }
    return true;
}

static void offer_behaviors(void *instance, gd_field *field) {
    const pack *source = gd_instance_of(&((agent_node *)instance)->pack, &pack_class);
    if (source && strcmp(field->name, "behavior") == 0) {
        field->hint = GD_HINT_ENUM;
        field->hint_text = gd_text(gd_call(gd_string(","), "join", pack_behavior_names(source)));
    }
}

const gd_own_properties agent_key_properties = {list_properties, get_property, set_property, initial_of_property,
                                                offer_behaviors};
