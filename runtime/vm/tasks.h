/* The life of a task: admitted, ticked, completed or stopped. */
#ifndef NPC_TASKS_H
#define NPC_TASKS_H

#include "in_hand.h"

/* Ends the tasks of the layer in hand that the game has finished. */
void npc_catch_up_tasks(npc_think *think);

/* One pass of admission; false after a failed start. */
bool npc_admit(npc_think *think);

/* Ticks the layer's tasks from that slot on. `last_think` is when those that tick last did. */
void npc_tick_tasks(npc_think *think, uint32_t from_slot, int64_t last_think);

/* A task of the layer in hand has answered that it is over. */
void npc_complete_task(npc_think *think, uint32_t slot, npc_status status, bool catching_up);

/* Calls `stop` if one is owed, and leaves the slot idle. Outside a step, raise `busy` around it. */
void npc_stop_task(npc_think *think, uint32_t slot, npc_stop_reason reason);

void npc_publish_outputs(npc_subject agent, const npc_task_slot *task);

/* Runs the schedule from that entry up to a task, a wait that is not over, or its end. */
void npc_run_schedule(npc_think *think, uint32_t entry);

/* Lets a schedule that stands at a wait or before a loop's check go on if it can. */
void npc_check_step(npc_think *think);

NPC_INLINE npc_status npc_tick_use(npc_call *call, const npc_call_site *site, npc_row *row) {
    call->binding = &site->binding;
    return site->call.tick(call, npc_row_at(row, site->args_at), npc_row_at(row, site->state_at));
}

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
