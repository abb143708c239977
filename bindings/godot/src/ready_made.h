/* Tasks that an agent has without a script. Each drives a node of a given class, which is the task's `node`. */
#ifndef NPC_GODOT_READY_MADE_H
#define NPC_GODOT_READY_MADE_H

#include "task.h"

typedef struct ready_made {
    const char *name;
    const char *property;            /* of the agent, which may name the node */
    const char *class_2d, *class_3d; /* of the node */
    bool moves_actor;
    uint32_t first_types;     /* what its first parameter may be: a bit for each npc_type */
    const char *first_wanted; /* the same in words */

    npc_status (*start)(task *self);
    npc_status (*tick)(task *self, double seconds);
    void (*stop)(task *self); /* the node may be gone */
} ready_made;

extern const ready_made ready_move_to, ready_play;

/* NULL if there is none. */
const ready_made *ready_made_named(uint32_t kind, const char *name);

/* Answers NULL, or what the task lacks. */
const char *ready_made_find_node(const ready_made *self, const struct agent_node *owner, const npc_behavior *behavior,
                                 npc_item declared, gd_ref *node);

/* From now on, the task's `heard` is the first argument of the node's latest such signal. */
void ready_made_listen(task *self, const char *signal);

/* The argument of that name, if the task has it and it is not `none`. */
double ready_made_number(const task *self, const char *name, double otherwise);

#endif
