/* The life of a task: admitted, ticked, completed or stopped. */
#ifndef NPC_TASKS_H
#define NPC_TASKS_H

#include "in_hand.h"

#include <npc/leaf_operations.h>

/* Ends the tasks of the layer in hand that the game has finished. */
void npc_catch_up_tasks(npc_think *think);

/* Ticks the layer's tasks from that slot on. `last_think` is when those that tick last did. */
void npc_tick_tasks(npc_think *think, uint32_t from_slot, int64_t last_think);

/* A task of the layer in hand has answered that it is over. */
void npc_complete_task(npc_think *think, uint32_t slot, npc_status status, bool catching_up);

/* Calls `stop` if one is owed, and leaves the slot idle. Outside a step, raise `busy` around it. */
void npc_stop_task(npc_think *think, uint32_t slot, npc_stop_reason reason);

void npc_publish_outputs(npc_subject agent, const npc_task_slot *task);

/* Lets a restored task that has just come to run get, in its first tick, the whole time since its last one. */
static inline void npc_task_ticks_since(npc_task_slot *task, int64_t since, int64_t now) {
    if (task->status == NPC_TASK_TICKING) {
        task->status = NPC_TASK_SLEEPING;
        task->wake = now;
        task->since = since;
    }
}

static inline float npc_seconds(int64_t nanoseconds) {
    return (float)((double)nanoseconds / 1e9);
}

static inline void npc_call_set_elapsed(npc_call *call, int64_t elapsed) {
    if (NPC_RARELY(elapsed != call->elapsed)) {
        call->elapsed = elapsed;
        call->dt = npc_seconds(elapsed);
    }
}

static inline const npc_call_site *npc_site_of(const npc_call *call) {
    return (const npc_call_site *)(const void *)call->binding;
}

#endif
