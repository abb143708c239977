/* NpcAgent: a node that runs a behavior. It starts before the first step after it has entered the tree, so that every
 * `_ready` has run before the behavior asks anything. It pauses outside the tree, and ends with its node. */
#ifndef NPC_GODOT_AGENT_H
#define NPC_GODOT_AGENT_H

#include "methods.h"
#include "pack.h"

#include <npc/tables.h>

typedef struct agent_node {
    gd_instance instance;
    gd_value pack, behavior, actor, navigation_agent, animation_player, seed, think_interval;
    npc_duration interval; /* the same */

    gd_value keys;    /* a Dictionary of the values to start with */
    gd_value groups;  /* a Dictionary of the instances to start in */
    gd_value mail;    /* an Array of Callables that deliver what it was sent before it started */
    gd_value refusal; /* why it could not start */
    gd_value told;    /* a Dictionary of the path that its signals last told of, for each layer */
    gd_value watched; /* in the editor: the pack whose changes it hears */
    gd_listener pack_changed;
    bool in_tree, expected, paused;

    /* Once it has started. */
    const npc_behavior *running;
    methods *methods, *former_methods;
    npc_agent handle;
    npc_entity entity;
    uint32_t leaves[NPC_MAX_LAYERS + 1];
    bool leaves_known, flat;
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

/* A migration may ask queries, so the agent gets the next behavior's methods first, and keeps its own aside. Answers
 * NULL, or why it cannot. Afterwards `taken` is that behavior, or NULL if the migration has failed. */
const char *agent_offer_methods(agent_node *self, const npc_behavior *next);
void agent_settle_methods(agent_node *self, const npc_behavior *taken);

gd_ref agent_become(void *instance, gd_arguments arguments);

/* Shows an error about the agent, and answers Godot's code for the result. */
gd_ref agent_fail(const agent_node *self, npc_result result, const char *why);

/* The same for a call of the runtime, unless it has succeeded. */
gd_ref agent_outcome(const agent_node *self, npc_result result);

/* Shows the message as an error, unless `last` says that it has just been shown. */
void refuse_once(gd_value *last, const char *message);

/* ---- Its states: agent_states.c ---- */

/* Emits the signals for the changes since the last call. */
void agent_announce_states(agent_node *self);

gd_ref agent_get_state(void *instance, gd_arguments arguments);
gd_ref agent_get_layer_state(void *instance, gd_arguments arguments);
gd_ref agent_is_in_state(void *instance, gd_arguments arguments);
gd_ref agent_why_not(void *instance, gd_arguments arguments);

/* ---- Its groups: agent_groups.c ---- */

/* The group that a property is about, or NULL. */
const char *group_in(const char *property);

/* Makes the instance unless it exists or `id` is 0. Answers NULL, or why it cannot. */
const char *instance_provide(const char *group, uint64_t id);

/* The one that it has joined, or will; or 0. */
uint64_t agent_instance(const agent_node *self, const char *group);

gd_ref agent_get_instance(void *self, gd_arguments arguments);
gd_ref agent_join(void *instance, gd_arguments arguments);
void agent_set_group_property(agent_node *self, const char *group, gd_ref id);

/* `list` needs room for the behavior's groups and for the agent's. `behavior` may be NULL. */
size_t agent_list_groups(const agent_node *self, const npc_behavior *behavior, gd_field *list);

/* The instances that it starts in. One that no longer fits the behavior is left out, with a line in `faults`. */
size_t agent_memberships(const agent_node *self, npc_membership **memberships, gd_ref faults);

/* ---- Its keys: agent_keys.c ---- */

/* The behavior's own keys, and then those of its groups; a former name is then with the group's too. False past the
 * last. */
bool nth_key(const npc_behavior *behavior, size_t index, npc_item_info *key);

extern const gd_own_properties agent_key_properties;

gd_ref agent_get_key(void *self, gd_arguments arguments);
gd_ref agent_set_key(void *instance, gd_arguments arguments);

/* Whether no other scene gives the node values, which a default that was chosen in the editor would have to override.
 */
bool agent_is_edited_at_home(const agent_node *self);

/* Writes the values that it was given for globals and for the instances that it will join, which a spawn does not take,
 * and forgets them. */
void agent_write_shared_keys(agent_node *self, const npc_behavior *behavior);

/* The values that it starts with. One that no longer fits the behavior is left out, with a line in `faults`. */
size_t agent_initial_values(const agent_node *self, const npc_behavior *behavior, npc_initial **values, gd_ref faults);

/* ---- What scripts ask and tell it: agent_calls.c, agent_saves.c, shared_saves.c ---- */

extern const gd_method agent_methods[];

gd_ref agent_save(void *instance, gd_arguments arguments);
gd_ref agent_restore(void *instance, gd_arguments arguments);

void agent_save_groups(const agent_node *self, gd_ref saved);
/* Before its archive is restored. Answers NULL, or why it cannot. */
const char *agent_provide_saved_instances(const npc_behavior *behavior, gd_ref saved);
/* Afterwards. It warns of each key that it cannot keep. */
void agent_restore_shared_keys(const agent_node *self, gd_ref saved);

#endif
