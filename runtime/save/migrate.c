/* The order of a migration. */
#include "migrate_parts.h"

void npc_migration_begin(npc_migration *job, const npc_plan *plan, const npc_saved_agent *from, npc_agent agent,
                         npc_staged_row *staged) {
    job->plan = plan;
    job->from = from;
    job->owner = plan->outline->name;
    job->pool = *plan->pool;
    job->pool.signal_cells = &staged->signals;
    job->pool.memory_cells = &staged->memories;
    staged->signals.high_water = staged->signals.free = staged->memories.high_water = staged->memories.free = 0;
    job->slot = (npc_slot){.entity = npc_migrate_entity(job, from->entity),
                           .generation = agent.generation,
                           .flags = from->paused ? NPC_SLOT_PAUSED : 0};
    npc_think_open_row(&job->think, (npc_subject){job->world, &job->pool, staged->row, agent.index}, &job->slot);
    job->think.inspecting = true;
}

void npc_migrate_holds(npc_migration *job) {
    npc_losses *losses = job->losses;
    job->losses = NULL;
    npc_row_reset(job->think.tables, job->think.row);
    npc_migrate_instances(job);
    npc_migrate_anchors(job);
    npc_migrate_tokens(job);
    job->losses = losses;
}

npc_result npc_migrate(npc_migration *job) {
    const npc_saved_agent *from = job->from;
    npc_row *row = job->think.row;
    npc_row_reset(job->think.tables, row);
    memset(job->use_now, 0xff, sizeof job->use_now);
    row->seed = from->seed;
    row->rolls = from->rolls;
    row->moves = from->moves;
    row->born = from->layers[0].states[0].marks & NPC_MARK_ENTERED ? job->think.now - from->age : 0;
    npc_migrate_keys(job);
    npc_migrate_instances(job);
    npc_migrate_memories(job);
    npc_migrate_delays(job);
    npc_migrate_places(job);
    npc_migrate_anchors(job);
    for (const npc_saved_layer *layer = from->layers; layer < from->layers + from->layer_count; layer++) {
        npc_result result = npc_migrate_path(job, layer);
        if (result != NPC_OK) {
            return result;
        }
        npc_migrate_tasks(job, layer);
    }
    npc_migrate_tokens(job);
    npc_migrate_signals(job);
    return NPC_OK;
}

void npc_migrate_again(npc_migration *job) {
    const npc_behavior *tables = job->think.tables;
    npc_row *row = job->think.row;
    for (uint32_t key = 0; key < tables->head.keys.fields.count; key++) {
        npc_field_reset(tables, &tables->fields[key], npc_row_keys(row));
    }
    row->inbox = row->inbox_last = row->memories = row->memory_count = row->declared_count = 0;
    npc_migrate_keys(job);
    npc_migrate_instances(job);
    npc_migrate_memories(job);
    npc_migrate_signals(job);
}
