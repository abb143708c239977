/* An agent's active states: the signals that tell of their changes, and what scripts ask about them. */
#include "agent.h"

#include "world.h"

#include <npc/explain.h>

/* ---- Changes ---- */

/* Emits the signal for each state of `path` that is not also on `other`, inward or outward. */
static void emit_along(agent_node *self, const char *signal, const char *path, const char *other, bool inward) {
    size_t length = strlen(path);
    for (size_t i = 1; i <= length; i++) {
        size_t end = inward ? i : length + 1 - i;
        bool shared = strncmp(path, other, end) == 0 && (other[end] == '.' || other[end] == '\0');
        if ((path[end] == '.' || end == length) && !shared) {
            gd_call(gd_self(self), "emit_signal", gd_name(signal), gd_string(gd_format("%.*s", (int)end, path)));
        }
    }
}

static void announce_layer(agent_node *self, gd_ref layer, const char *from, const char *to) {
    if (strcmp(from, to) == 0) {
        return;
    }
    emit_along(self, "state_exited", from, to, false);
    emit_along(self, "state_entered", to, from, true);
    if (gd_true(layer)) {
        gd_call(gd_self(self), "emit_signal", gd_name("layer_changed"), layer, gd_string(from), gd_string(to));
    } else {
        gd_call(gd_self(self), "emit_signal", gd_name("state_changed"), gd_string(from), gd_string(to));
    }
}

/* It runs for every agent after every step, so it makes nothing of Godot's. */
static bool note_leaves(agent_node *self) {
    bool changed = !self->leaves_known;
    npc_layer_info layer;
    for (uint32_t i = 0, count = npc_behavior_layer_count(self->running); i < count; i++) {
        if (npc_inspect_layer(the_world.core, self->handle, i, &layer) != NPC_OK) {
            return false;
        }
        changed |= layer.leaf != self->leaves[i];
        self->leaves[i] = layer.leaf;
    }
    self->leaves_known = true;
    return changed;
}

/* The path of each layer's leaf by the layer's name, which is "" for the main one. */
static gd_ref paths_of_leaves(const agent_node *self) {
    gd_ref paths = gd_new(GD(DICTIONARY));
    npc_layer_info layer;
    for (uint32_t i = 0, count = npc_behavior_layer_count(self->running); i < count; i++) {
        if (npc_inspect_layer(the_world.core, self->handle, i, &layer) == NPC_OK) {
            gd_set(paths, layer.name, gd_string(layer.path ? layer.path : ""));
        }
    }
    return paths;
}

void agent_announce_states(agent_node *self) {
    if (!note_leaves(self)) {
        return;
    }
    gd_hold(self);
    gd_scope scope = gd_enter();
    gd_ref before = gd_copy(&self->told), now = paths_of_leaves(self), none = gd_string("");
    gd_ref layers = gd_call(gd_call(now, "merged", before), "keys"); /* a reload may have removed one */
    gd_keep(&self->told, now);
    for (size_t i = 0, count = gd_size(layers); i < count; i++) {
        gd_ref layer = gd_at(layers, i);
        announce_layer(self, layer, gd_text(gd_call(before, "get", layer, none)),
                       gd_text(gd_call(now, "get", layer, none)));
    }
    gd_leave(scope);
    gd_let_go(self);
}

/* ---- Questions ---- */

gd_ref agent_get_state(void *instance, gd_arguments arguments) {
    (void)arguments;
    agent_node *self = instance;
    npc_agent_info info;
    return gd_string(self->running && npc_inspect(the_world.core, self->handle, &info) == NPC_OK ? info.path : "");
}

gd_ref agent_get_layer_state(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    npc_error error;
    const char *name = gd_text(arguments.at[0]);
    if (self->running && npc_reflect_find(self->running, THE_BEHAVIOR, NPC_ITEM_LAYER, name, NULL, &error) != NPC_OK) {
        agent_fail(self, NPC_ERROR_NOT_FOUND, error.message);
    }
    return self->running ? gd_call(paths_of_leaves(self), "get", gd_string(name), gd_string("")) : gd_string("");
}

static bool has_state(const npc_behavior *behavior, const char *tail) {
    npc_item_info state;
    for (uint32_t i = 0; npc_reflect_at(behavior, THE_BEHAVIOR, NPC_ITEM_STATE, i, &state) == NPC_OK; i++) {
        size_t length = strlen(state.path), start = length - strlen(tail);
        if (length >= strlen(tail) && strcmp(state.path + start, tail) == 0 &&
            (start == 0 || state.path[start - 1] == '.')) {
            return true;
        }
    }
    return false;
}

gd_ref agent_is_in_state(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    const char *tail = gd_text(arguments.at[0]);
    bool active = self->running && npc_in_state_named(the_world.core, self->handle, tail);
    if (self->running && !active && !has_state(self->running, tail)) {
        agent_fail(self, NPC_ERROR_NOT_FOUND,
                   gd_format("the behavior '%s' has no state '%s'", npc_behavior_name(self->running), tail));
    }
    return gd_bool(active);
}

gd_ref agent_why_not(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    if (!agent_start(self)) {
        return gd_string(gd_true(&self->refusal) ? gd_text(&self->refusal) : "");
    }
    npc_result result = NPC_ERROR_FULL;
    char *text = NULL;
    for (size_t size = 4096; result == NPC_ERROR_FULL; size *= 2) {
        text = gd_scratch(size);
        result = npc_explain(the_world.core, self->handle, gd_text(arguments.at[0]), text, size);
    }
    agent_outcome(self, result);
    return gd_call(gd_string(text), "strip_edges");
}
