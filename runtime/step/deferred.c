#include "deferred.h"

#include "../vm/move.h"
#include "../vm/tasks.h"
#include "../world/agents.h"
#include "../world/batch.h"
#include "../world/entities.h"

static void destroy_agent(npc_world *world, uint32_t index) {
    npc_think think;
    npc_think_open(&think, world, index);
    if (world->think) {
        world->think->turn.signals_taken = 0; /* its think is over */
    }
    for (uint32_t layer = think.slot->flags & NPC_SLOT_RETIRING ? think.tables->layer_count : 0; layer-- > 0;) {
        npc_think_set_layer(&think, layer);
        if (think.leaf) {
            npc_leave_layer(&think, NPC_STOP_AGENT_DESTROYED);
        }
    }
    for (uint32_t slot = think.tables->head.task_slots; slot-- > 0;) {
        npc_stop_task(&think, slot, NPC_STOP_AGENT_DESTROYED);
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        if (attachment->agent_destroyed) {
            attachment->agent_destroyed(attachment->user, think.call.agent, think.call.entity);
        }
    }
    NPC_NOTE(world, index, NPC_NOTE_DESTROY, 0, 0, 0, NULL);
    npc_agent_close(world, index);
}

/* A task that was finished from outside is not ticked again, in a batch either. */
static void unbatch_finished(npc_subject agent) {
    const npc_behavior *tables = agent.pool->tables;
    for (uint32_t i = 0; i < tables->head.task_slots; i++) {
        npc_task_slot *task = &npc_row_tasks(tables, agent.row)[i];
        if (task->status == NPC_TASK_BATCHED && task->outcome != NPC_RUNNING) {
            if (!(agent.world->slots[agent.index].flags & NPC_SLOT_PAUSED)) {
                npc_batch_leave(agent.world, agent.index, task);
            }
            task->status = NPC_TASK_WAITING;
        }
    }
}

static void carry_out(npc_world *world, uint32_t index) {
    npc_slot *slot = &world->slots[index];
    if (slot->flags & NPC_SLOT_DOOMED) {
        world->busy++;
        destroy_agent(world, index);
        world->busy--;
        return;
    }
    unbatch_finished(npc_subject_at(world, index));
    if (slot->flags & NPC_SLOT_FLIP) {
        slot->flags &= (uint8_t)~NPC_SLOT_FLIP;
        npc_agent_flip_pause(world, index);
    }
}

void npc_do_deferred(npc_world *world) {
    while (world->has_deferred) {
        world->has_deferred = false;
        uint32_t index = 0;
        while ((index = npc_bitset_next(&world->deferred, index, world->clock.high_water)) != NPC_NO_INDEX) {
            npc_bitset_remove(&world->deferred, index);
            carry_out(world, index);
        }
    }
    world->disturbed = false;
    if (world->requests && !world->busy) {
        world->carry_out_requests(world);
    }
}

void npc_defer(npc_world *world, uint32_t index) {
    if (world->busy) {
        npc_bitset_add(&world->deferred, index);
        world->has_deferred = true;
        npc_disturb(world);
    } else {
        carry_out(world, index);
        npc_do_deferred(world);
    }
}

static npc_result doom(npc_world *world, npc_agent agent, uint8_t flags) {
    npc_result result;
    npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (slot && !(slot->flags & NPC_SLOT_DOOMED)) {
        npc_entities_remove(world, agent.index);
        slot->flags |= flags;
        if (world->think && world->think->slot == slot) {
            world->think->turn.doomed = true;
        }
        npc_defer(world, agent.index);
    }
    return result;
}

npc_result npc_destroy(npc_world *world, npc_agent agent) {
    return doom(world, agent, NPC_SLOT_DOOMED);
}

npc_result npc_retire(npc_world *world, npc_agent agent) {
    return doom(world, agent, NPC_SLOT_DOOMED | NPC_SLOT_RETIRING);
}

npc_result npc_set_paused(npc_world *world, npc_agent agent, bool paused) {
    npc_result result;
    npc_slot *slot = npc_slot_to_change(world, agent, &result);
    if (slot) {
        slot->flags &= (uint8_t)~NPC_SLOT_FLIP;
        if (paused != ((slot->flags & NPC_SLOT_PAUSED) != 0)) {
            slot->flags |= NPC_SLOT_FLIP;
            npc_defer(world, agent.index);
        }
    }
    return result;
}
