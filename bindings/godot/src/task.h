/* NpcTask: one run of a task, from its start to its stop. */
#ifndef NPC_GODOT_TASK_H
#define NPC_GODOT_TASK_H

#include "methods.h"

typedef struct task {
    gd_instance instance;
    gd_value self;     /* keeps it until it stops */
    struct task *next; /* of its seat */
    npc_task handle;
    const char *name; /* the world's */
    npc_status outcome;
    bool starting, stopping, stopped, resuming, flat;

    struct awaiting *awaiting; /* its coroutines, the innermost first */
    bool due;                  /* tasks_catch_up has it in hand */

    const struct ready_made *ready_made;
    gd_value node, actor;
    gd_value goal; /* the place or the animation that the node was given */
    gd_listener listener;
    gd_value heard; /* the first argument of the signal that a ready-made task listens to */
    double waited;  /* seconds */
} task;

extern const gd_class task_class;

task *task_begin(npc_call *call, const struct agent_node *owner, const method *provided);
void task_end(task *self, npc_stop_reason reason);

/* NULL if it has stopped. */
task *task_find(npc_task handle);

void task_finish(task *self, npc_status outcome);

/* An argument, or null if the task has none of that name. */
gd_ref task_argument(const task *self, const char *name);
gd_ref task_first_argument(const task *self);

/* ---- Methods that await: awaiting.c ---- */

bool is_coroutine(gd_ref result);

/* What the result of a task's method means. If the method awaits, the task now follows it. */
npc_status task_take_result(task *self, gd_ref result);

bool task_awaits_its_stop(const task *self);

/* Its coroutines go no further. */
void task_cancel(task *self);

/* Resumes the coroutines whose agents are no longer paused, and fails the tasks whose signals can never come. */
void tasks_catch_up(void);

void tasks_close(void);

#endif
