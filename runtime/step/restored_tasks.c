#include "restored_tasks.h"

#include "../vm/tasks.h"
#include "../world/batch.h"
#include "deferred.h"

static void offer_task(npc_think *think, npc_task_slot *task) {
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
        return;
    }
    NPC_THINK_NOTE(think, NPC_NOTE_START, task->use, NPC_RUNNING, 1, NULL);
    int64_t wake = npc_task_sleeps_until(&restored);
    npc_task_ticks_since(task, restored.since, wake > think->now ? wake : think->now);
    if (site->entry->is.batch && task->outcome == NPC_RUNNING) {
        task->status = NPC_TASK_BATCHED;
        if (!(think->slot->flags & NPC_SLOT_PAUSED)) {
            npc_batch_join(world, think->call.agent.index, task);
        }
    }
}

static bool awaits_offer(npc_subject agent, uint32_t slot) {
    const npc_task_slot *task = &npc_row_tasks(agent.pool->tables, agent.row)[slot];
    return task->status == NPC_TASK_RESUMING && task->outcome == NPC_RUNNING &&
           agent.pool->uses[task->use].entry->is.restore;
}

void npc_note_restored_tasks(npc_subject agent) {
    for (uint32_t slot = 0; slot < agent.pool->tables->head.task_slots; slot++) {
        agent.world->clock.tasks_to_offer |= awaits_offer(agent, slot);
    }
}

static void offer_tasks_of(npc_subject agent) {
    for (uint32_t slot = 0; slot < agent.pool->tables->head.task_slots; slot++) {
        if (awaits_offer(agent, slot) && !(agent.world->slots[agent.index].flags & NPC_SLOT_DOOMED)) {
            npc_think think;
            npc_think_open(&think, agent.world, agent.index);
            offer_task(&think, npc_task_at(&think, slot));
        }
    }
}

void npc_offer_restored_tasks(npc_world *world) {
    world->clock.tasks_to_offer = 0;
    for (uint32_t index = 0; index < world->clock.high_water; index++) {
        if (world->slots[index].flags & (NPC_SLOT_THINK | NPC_SLOT_RESTORED)) {
            offer_tasks_of(npc_subject_at(world, index));
        }
    }
    npc_do_deferred(world);
}
