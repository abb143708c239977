/* Finds what provides each task, action and query of an agent: a script's method, or a ready-made task. */
#ifndef NPC_GODOT_METHODS_H
#define NPC_GODOT_METHODS_H

#include "values.h"

struct agent_node;

typedef struct method {
    npc_item item;
    const char *name;
    gd_value node;                       /* whose script has the method, or that the ready-made task drives */
    gd_value script_name;                /* of the method */
    gd_value parameters;                 /* the script's own, as Godot describes them */
    const struct ready_made *ready_made; /* in place of a method */
    bool takes_task;                     /* its first parameter is an NpcTask */
} method;

typedef struct methods {
    const npc_behavior *behavior;
    size_t count;
    method items[];
} methods;

/* Answers NULL, or a message that names every method that is missing or does not fit. It runs no script. */
const char *methods_find(const struct agent_node *owner, const npc_behavior *behavior, methods **found);

/* NULL is fine. */
void methods_free(methods *all);

const method *methods_get(const methods *all, npc_item_kind kind, const char *name);

/* Tells the form what type the script declares for that argument of the behavior's. */
void method_wants(const method *self, size_t index, value_form *form);

#endif
