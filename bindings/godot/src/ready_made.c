#include "ready_made.h"

#include "agent.h"

const ready_made *ready_made_named(uint32_t kind, const char *name) {
    static const ready_made *const all[] = {&ready_move_to, &ready_play};
    for (size_t i = 0; kind == NPC_ITEM_TASK && i < GD_COUNT(all); i++) {
        if (strcmp(all[i]->name, name) == 0) {
            return all[i];
        }
    }
    return NULL;
}

const char *ready_made_find_node(const ready_made *self, const agent_node *owner, const npc_behavior *behavior,
                                 npc_item declared, gd_ref *node) {
    npc_item_info first;
    if (npc_reflect_at(behavior, declared, NPC_ITEM_PARAMETER, 0, &first) != NPC_OK ||
        !(self->first_types >> first.type & 1U)) {
        return gd_format("%s as its first parameter", self->first_wanted);
    }
    gd_ref actor = agent_actor(owner);
    if (self->moves_actor && !gd_is_a(actor, "Node2D") && !gd_is_a(actor, "Node3D")) {
        return "an actor that is a Node2D or a Node3D";
    }
    const char *class_name = agent_is_flat(owner) ? self->class_2d : self->class_3d;
    *node = gd_get(gd_self(owner), self->property);
    if (!gd_live(*node)) {
        gd_ref found =
            gd_call(actor, "find_children", gd_string("*"), gd_string(class_name), gd_bool(true), gd_bool(false));
        *node = gd_size(found) > 0 ? gd_at(found, 0) : gd_null();
    }
    return gd_is_a(*node, class_name)
               ? NULL
               : gd_format("a node of type %s, below the actor or in the agent's %s", class_name, self->property);
}

static void heard(gd_listener *listener, gd_arguments arguments) {
    task *self = (task *)((char *)listener - offsetof(task, listener));
    gd_keep(&self->heard, arguments.at[0]);
}

void ready_made_listen(task *self, const char *signal) {
    self->listener.heard = heard;
    gd_call(&self->node, "connect", gd_name(signal), gd_callable(&self->listener, gd_self(self)));
}

double ready_made_number(const task *self, const char *name, double otherwise) {
    gd_ref value = task_argument(self, name);
    return gd_type_of(value) == GD(FLOAT) || gd_type_of(value) == GD(INT) ? gd_to_float(value) : otherwise;
}
