#include "restored_tasks.h"

#include "../vm/tasks.h"
#include "../world/batch.h"
#include "deferred.h"

static bool take_back_task(npc_think *think, npc_task_slot *task) {
    npc_world *world = think->call.world;
    const npc_call_site *site = &think->uses[task->use];
    npc_task_slot restored = *task;
    *task = (npc_task_slot){.serial = ++think->row->task_serial,
                            .use = restored.use,
                            .status = site->call.tick ? NPC_TASK_TICKING : NPC_TASK_WAITING};
    think->call.binding = &site->binding;
    world->resuming = true;
    bool taken = site->entry->is.restore(&think->call, npc_row_at(think->row, site->args_at),
                                         npc_row_at(think->row, site->state_at));
    world->resuming = false;
    if (!taken) {
        *task = restored;
        return false;
    }
    NPC_THINK_NOTE(think, NPC_NOTE_START, task->use, NPC_RUNNING, 1, NULL);
    npc_task_ticks_since(task, restored.since, think->now);
    if (site->entry->is.batch && task->outcome == NPC_RUNNING) {
        task->status = NPC_TASK_BATCHED;
        if (!(think->slot->flags & NPC_SLOT_PAUSED)) {
            npc_batch_join(world, think->call.agent.index, task);
        }
    }
    return true;
}

bool npc_take_back_tasks(npc_world *world, uint32_t index) {
    npc_think think;
    npc_think_open(&think, world, index);
    bool all = true;
    for (uint32_t slot = 0; slot < think.tables->head.task_slots && !(think.slot->flags & NPC_SLOT_DOOMED); slot++) {
        npc_task_slot *task = npc_task_at(&think, slot);
        if (task->status == NPC_TASK_RESUMING && task->outcome == NPC_RUNNING &&
            think.uses[task->use].entry->is.restore) {
            all &= take_back_task(&think, task);
        }
    }
    return all;
}

void npc_take_back_last_tasks(npc_world *world) {
    world->clock.declined_tasks = 0;
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        if (world->slots[index].flags & NPC_SLOT_LIVE) {
            (void)npc_take_back_tasks(world, index);
        }
    }
    npc_do_deferred(world);
}
