/* Restoring an archive. Every agent is first migrated into scratch memory; only when all of them fit
 * does the world change, and from then on nothing can fail. */
#include "migrate.h"

#include <inttypes.h>

typedef struct staged_agent {
    npc_kind *kind;
    npc_agent_head *row;
    npc_entity entity;
    npc_agent saved, agent;
    bool paused;
} staged_agent;

typedef struct restore_job {
    npc_world *world;
    npc_restore_desc desc;
    npc_archive_reader reader;
    npc_losses losses;
    npc_plan *plans;       /* by outline; made for the first agent that needs it */
    uint32_t *kind_counts; /* of the staged agents */
    npc_entity *entities;  /* theirs, by open addressing */
    uint32_t entity_mask;
    staged_agent *staged;
} restore_job;

static npc_result restore_fail_memory(npc_world *world) {
    return npc_fail_memory(world, "restore an archive");
}

/* False when the entity has an agent in the world or earlier in the archive. */
static bool restore_claim_entity(restore_job *job, npc_entity entity) {
    if (entity == 0) {
        return true;
    }
    uint32_t place = (uint32_t)npc_random_bits(entity, 0, 0) & job->entity_mask;
    while (job->entities[place] != 0 && job->entities[place] != entity) {
        place = (place + 1) & job->entity_mask;
    }
    bool unclaimed = job->entities[place] == 0 && npc_agent_is_null(npc_find(job->world, entity));
    job->entities[place] = entity;
    return unclaimed;
}

static npc_result restore_plan(restore_job *job, uint32_t behavior) {
    const npc_outline *outline = &job->reader.front.outlines[behavior];
    const npc_kind *kind = npc_kind_named(job->world, outline->name);
    if (!kind) {
        return npc_fail(job->world, NPC_ERROR_NOT_FOUND, "%s: the archive needs this behavior, which is not registered",
                        outline->name);
    }
    npc_result result = npc_require_providers(job->world, kind);
    if (result == NPC_OK && !npc_plan_make(&job->plans[behavior], outline, kind, &job->reader.lasting)) {
        return restore_fail_memory(job->world);
    }
    return result;
}

static npc_result restore_stage(restore_job *job, const npc_portrait *portrait, uint32_t position) {
    npc_world *world = job->world;
    const npc_plan *plan = &job->plans[portrait->behavior];
    npc_result result = plan->kind ? NPC_OK : restore_plan(job, portrait->behavior);
    if (result != NPC_OK) {
        return result;
    }
    npc_kind *kind = &world->kinds[plan->kind - world->kinds];
    result = npc_require_room(world, kind, ++job->kind_counts[kind - world->kinds]);
    if (result != NPC_OK) {
        return result;
    }
    npc_agent_head *row = npc_scratch_take(&job->reader.lasting, 1, kind->layout.stride);
    if (!row) {
        return restore_fail_memory(world);
    }
    npc_migration migration = {.plan = plan,
                               .from = portrait,
                               .losses = &job->losses,
                               .scratch = &job->reader.passing,
                               .remap = job->desc.remap,
                               .user = job->desc.user};
    npc_migration_begin(&migration, world, (npc_agent){0, 0}, row);
    npc_entity entity = migration.slot.entity;
    if (!restore_claim_entity(job, entity)) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: entity %" PRIu64 " has an agent already", plan->outline->name,
                        entity);
    }
    job->staged[position] = (staged_agent){
        .kind = kind, .row = row, .entity = entity, .saved = portrait->agent, .paused = portrait->paused};
    result = npc_migrate(&migration);
    return job->reader.passing.failed ? restore_fail_memory(world) : result;
}

static npc_result restore_stage_all(restore_job *job) {
    npc_world *world = job->world;
    const npc_archive_front *front = &job->reader.front;
    npc_scratch *scratch = &job->reader.lasting;
    if (front->agent_count > world->desc.max_agents - world->clock.live) {
        return npc_fail(world, NPC_ERROR_FULL,
                        "the archive has %u agents, and the world has room for %u more (max_agents)",
                        (unsigned)front->agent_count, (unsigned)(world->desc.max_agents - world->clock.live));
    }
    job->entity_mask = npc_entities_room(front->agent_count) - 1;
    job->entities = npc_scratch_take(scratch, (size_t)job->entity_mask + 1, sizeof *job->entities);
    job->plans = npc_scratch_take(scratch, front->outline_count, sizeof *job->plans);
    job->kind_counts = npc_scratch_take(scratch, world->kind_count, sizeof *job->kind_counts);
    job->staged = npc_scratch_take(scratch, front->agent_count, sizeof *job->staged);
    npc_result result = scratch->failed ? restore_fail_memory(world) : NPC_OK;
    for (uint32_t i = 0; result == NPC_OK && i < front->agent_count; i++) {
        npc_portrait portrait;
        result = npc_reader_next(&job->reader, &portrait);
        result = result == NPC_OK ? restore_stage(job, &portrait, i)
                                  : npc_fail(world, result, "%s", job->reader.error.message);
    }
    return result == NPC_OK ? npc_losses_judge(&job->losses, world, job->desc.strict, "restore an archive") : result;
}

/* Agents think in the order of their slots, so the free ones must be handed out in that order. */
static void restore_sort_free_slots(npc_world *world) {
    world->clock.free_slot = 0;
    for (uint32_t index = world->clock.high_water; index-- > 0;) {
        if (!(world->slots[index].flags & NPC_SLOT_LIVE)) {
            world->slots[index].place = world->clock.free_slot;
            world->clock.free_slot = index + 1;
        }
    }
}

static void restore_publish(restore_job *job) {
    npc_world *world = job->world;
    const npc_archive_front *front = &job->reader.front;
    bool was_empty = world->clock.live == 0;
    if (front->agent_count > 1) {
        restore_sort_free_slots(world);
    }
    for (uint32_t i = 0; i < front->agent_count; i++) {
        staged_agent *staged = &job->staged[i];
        uint32_t index = npc_agent_open(world, staged->kind, staged->entity, staged->paused);
        memcpy(npc_head_at(staged->kind, world->slots[index].place), staged->row, staged->kind->layout.stride);
        npc_agent_publish(world, index);
        staged->agent = npc_handle_of(world, index);
    }
    if (was_empty && front->agent_count > 1) {
        world->clock.cursor = job->staged[front->next_agent % front->agent_count].agent.index;
    }
    world->busy++;
    for (uint32_t i = 0; job->desc.restored && i < front->agent_count; i++) {
        job->desc.restored(job->desc.user, job->staged[i].saved, job->staged[i].agent, job->staged[i].entity);
    }
    world->busy--;
    npc_do_chores(world);
}

/* `agent` is NULL where an archive of a world will do. */
static npc_result restore_archive(restore_job *job, const void *bytes, size_t size, npc_agent *agent) {
    npc_world *world = job->world;
    npc_result result = npc_reader_open(&job->reader, bytes, size, world->desc.allocator);
    if (result != NPC_OK) {
        return npc_fail(world, result, "%s", job->reader.error.message);
    }
    if (agent && job->reader.front.whole_world) {
        return npc_fail(world, NPC_ERROR_TYPE, "the archive is of a whole world; npc_restore_world opens it");
    }
    world->busy++;
    world->read_only = true;
    result = restore_stage_all(job);
    world->read_only = false;
    world->busy--;
    if (result == NPC_OK) {
        restore_publish(job);
    }
    if (result == NPC_OK && agent) {
        *agent = job->staged[0].agent;
    }
    return result;
}

static npc_result restore_call(npc_world *world, const void *bytes, size_t size, const npc_restore_desc *desc,
                               size_t desc_size, npc_agent *agent) {
    restore_job job = {.world = world};
    bool known = npc_read_desc(&job.desc, sizeof job.desc, desc, desc_size);
    if (job.desc.report) {
        *job.desc.report = NULL;
    }
    npc_result result = npc_require_idle(world, "restore");
    if (result != NPC_OK) {
        return result;
    }
    if (!known) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the npc_restore_desc is newer than this runtime");
    }
    job.losses = (npc_losses){.allocator = world->desc.allocator, .listed = job.desc.report != NULL};
    result = restore_archive(&job, bytes, size, agent);
    npc_losses_close(&job.losses, result, job.desc.report);
    npc_reader_close(&job.reader);
    return result;
}

npc_result npc_restore_sized(npc_world *world, const void *bytes, size_t size, const npc_restore_desc *desc,
                             size_t desc_size, npc_agent *agent) {
    npc_agent restored = {0, 0};
    npc_result result = restore_call(world, bytes, size, desc, desc_size, &restored);
    if (agent) {
        *agent = restored;
    }
    return result;
}

npc_result npc_restore_world_sized(npc_world *world, const void *bytes, size_t size, const npc_restore_desc *desc,
                                   size_t desc_size) {
    return restore_call(world, bytes, size, desc, desc_size, NULL);
}
