/* NpcAgent: a node that runs a behavior. It starts before the first step after it has entered the tree, so that every
 * `_ready` has run before the behavior asks anything. It pauses outside the tree, and ends with its node. */
#ifndef NPC_GODOT_AGENT_H
#define NPC_GODOT_AGENT_H

#include "methods.h"
#include "pack.h"

typedef struct agent_node {
    gd_instance instance;
    gd_value pack, behavior, actor, navigation_agent, animation_player, seed;

    gd_value keys;    /* a Dictionary of the values to start with */
    gd_value mail;    /* an Array of Callables that deliver what it was sent before it started */
    gd_value refusal; /* why it could not start */
    gd_value state;   /* the path that its signals last told of */
    gd_value watched; /* in the editor: the pack whose changes it hears */
    gd_listener pack_changed;
    bool in_tree, expected, paused;

    /* Once it has started. */
    const npc_behavior *running;
    methods *methods, *former_methods;
    npc_agent handle;
    npc_entity entity;
    uint32_t leaf;
    bool leaf_known, flat;
} agent_node;

extern const gd_class agent_class;

/* ---- Its life: agent.c ---- */

/* Its path in the tree, for messages. */
const char *agent_title(const agent_node *self);

gd_ref agent_actor(const agent_node *self);

/* Whether its actor is in 2D. */
bool agent_is_flat(const agent_node *self);

/* The tables that it runs, or would. Answers NULL, or why there are none. */
const char *agent_tables(const agent_node *self, const npc_behavior **behavior);

/* Whether it runs now. A reason why not is shown, unless it was the last. */
bool agent_start(agent_node *self);

/* How to make the runtime's agent, given the registered behavior. Answers NULL, or why it cannot. */
typedef const char *agent_maker(agent_node *self, const npc_behavior *behavior, void *user, npc_agent *made);

/* Starts an agent that does not run. Answers NULL, or why it cannot. */
const char *agent_arrive(agent_node *self, agent_maker *make, void *user);

void agent_stop(agent_node *self);

/* Emits the signals for a change of state since the last call. */
void agent_announce_state(agent_node *self);

/* Shows an error about the agent, and answers Godot's code for the result. */
gd_ref agent_fail(const agent_node *self, npc_result result, const char *why);

/* Shows the message as an error, unless `last` says that it has just been shown. */
void refuse_once(gd_value *last, const char *message);

/* ---- Its keys: agent_keys.c ---- */

extern const gd_own_properties agent_key_properties;

gd_ref agent_get_key(void *self, gd_arguments arguments);
gd_ref agent_set_key(void *self, gd_arguments arguments);

/* The values that it starts with. One that no longer fits the behavior is left out, with a line in `faults`. */
size_t agent_initial_values(const agent_node *self, const npc_behavior *behavior, npc_initial **values, gd_ref faults);

/* ---- What scripts ask and tell it: agent_calls.c, agent_saves.c ---- */

extern const gd_method agent_methods[];

gd_ref agent_save(void *self, gd_arguments arguments);
gd_ref agent_restore(void *self, gd_arguments arguments);

#endif
