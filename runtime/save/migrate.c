/* The order of a migration, and its account of losses. */
#include "migrate.h"

void npc_lose(npc_migration *job, npc_loss_kind kind, const char *name, const char *part, const char *reason) {
    if (job->losses) {
        name = part ? npc_scratch_join(job->scratch, name, name[0] ? "." : "", part) : name;
        npc_losses_add(job->losses, (npc_loss){kind, job->slot.entity, job->plan->outline->name, name, reason});
    }
}

void npc_lose_in(npc_migration *job, npc_loss_kind kind, uint32_t state, const char *part, const char *reason) {
    if (job->losses) {
        npc_lose(job, kind, npc_outline_path(job->plan->outline, state, job->scratch), part, reason);
    }
}

void npc_migration_begin(npc_migration *job, npc_world *world, npc_agent agent, npc_agent_head *row) {
    const npc_kind *kind = job->plan->kind;
    job->slot = (npc_slot){.entity = npc_migrate_entity(job, job->from->entity),
                           .generation = agent.generation,
                           .flags = job->from->paused ? NPC_SLOT_PAUSED : 0};
    job->tick = npc_agent_tick(world, &job->slot);
    job->think = (npc_think){.world = world,
                             .kind = kind,
                             .tables = kind->tables,
                             .layout = &kind->layout,
                             .slot = &job->slot,
                             .head = row,
                             .now = npc_agent_now(world, &job->slot),
                             .index = agent.index,
                             .due = NPC_NEVER};
}

npc_result npc_migrate(npc_migration *job) {
    npc_agent_head *head = job->think.head;
    npc_row_reset(job->think.kind, head);
    head->seed = job->from->seed;
    head->rolls = job->from->rolls;
    head->moves = job->from->moves;
    npc_migrate_keys(job);
    npc_migrate_memories(job);
    npc_result result = npc_migrate_path(job);
    if (result == NPC_OK) {
        npc_migrate_tasks(job);
        npc_migrate_signals(job);
    }
    return result;
}

void npc_migrate_again(npc_migration *job) {
    const npc_layout *layout = job->think.layout;
    npc_agent_head *head = job->think.head;
    memcpy(npc_row_keys(head), job->think.kind->first_keys, job->think.tables->head.keys.size);
    memset(npc_row_inbox(layout, head), 0, layout->inbox_room * sizeof(uint16_t));
    memset(npc_row_payload(layout, head, 0), 0, (size_t)layout->signal_room * layout->payload_size);
    memset(npc_row_memory(layout, head, 0), 0, (size_t)layout->memory_room * layout->memory_size);
    memset(npc_row_forgotten(layout, head, 0), 0, (size_t)layout->memory_room * layout->memory_size);
    head->inbox_count = head->declared_count = head->memory_count = 0;
    head->memory_serial = 0;
    npc_think_set_leaf(&job->think, head->state);
    npc_migrate_keys(job);
    npc_migrate_memories(job);
    npc_migrate_signals(job);
}
