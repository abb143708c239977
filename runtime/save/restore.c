/* Restoring an archive. Every agent is first migrated into scratch memory; only when all of them fit
 * do they enter the world. */
#include "../world/agents.h"
#include "../world/entities.h"
#include "../world/groups.h"
#include "../world/pools.h"
#include "../world/providers.h"
#include "archive_frame.h"
#include "fingerprint.h"
#include "migrate_shared.h"
#include "restore_commit.h"

#include <inttypes.h>

typedef struct restore_job {
    npc_restoration is;
    npc_archive_reader reader;
    npc_losses losses;
    npc_migration migration;
    npc_journal shared;    /* what the archive's globals and instances have changed */
    npc_plan *plans;       /* by outline; made for the first agent that needs it */
    uint32_t *pool_counts; /* of the staged agents */
    npc_entity *entities;  /* theirs, by open addressing */
    uint32_t entity_mask;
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
    bool unclaimed = job->entities[place] == 0 && npc_agent_is_null(npc_find(job->is.world, entity));
    job->entities[place] = entity;
    return unclaimed;
}

static npc_result restore_plan(restore_job *job, uint32_t behavior) {
    const npc_outline *outline = &job->reader.front.outlines[behavior];
    npc_pool *pool = npc_pool_named(job->is.world, outline->name);
    if (!pool) {
        return npc_fail(job->is.world, NPC_ERROR_NOT_FOUND,
                        "%s: the archive needs this behavior, which is not registered", outline->name);
    }
    npc_result result = npc_require_providers(job->is.world, pool);
    if (result == NPC_OK && !npc_plan_make(&job->plans[behavior], outline, pool, &job->reader.lasting)) {
        return restore_fail_memory(job->is.world);
    }
    return result;
}

/* Keeps what the commit needs besides the row. */
static void restore_keep_rest(restore_job *job, const npc_saved_agent *saved, npc_staged_agent *agent) {
    npc_pool *pool = agent->pool;
    npc_scratch *scratch = &job->reader.lasting;
    agent->saved = saved->agent;
    agent->paused = saved->paused;
    agent->interval =
        (npc_interval){saved->interval, saved->phase, npc_later(saved->owed_left, job->migration.think.now)};
    agent->joined = npc_scratch_take(scratch, pool->tables->group_count, sizeof *agent->joined);
    for (uint32_t i = 0; agent->joined && i < pool->tables->group_count; i++) {
        agent->joined[i] = pool->groups[i]->global ? 0 : pool->groups[i]->members[agent->agent.index].instance;
    }
    if (job->is.takes_slots && saved->sleep.asleep &&
        job->migration.plan->outline->tables == npc_pool_fingerprint(pool)) {
        agent->sleep = saved->sleep;
        agent->sleep.columns = npc_scratch_take(scratch, saved->sleep.column_count, sizeof *saved->sleep.columns);
        if (agent->sleep.columns) {
            memcpy(agent->sleep.columns, saved->sleep.columns,
                   saved->sleep.column_count * sizeof *saved->sleep.columns);
        }
    }
}

static npc_result restore_stage(restore_job *job, const npc_saved_agent *saved, npc_staged_agent *agent) {
    npc_world *world = job->is.world;
    npc_result result = npc_require_pool_room(world, agent->pool, ++job->pool_counts[agent->pool - world->pools]);
    if (result != NPC_OK) {
        return result;
    }
    agent->entity = job->migration.slot.entity;
    if (!restore_claim_entity(job, agent->entity)) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s: entity %" PRIu64 " has an agent already", job->migration.owner,
                        agent->entity);
    }
    result = npc_migrate(&job->migration);
    restore_keep_rest(job, saved, agent);
    return result;
}

/* Reads the next agent, and turns the migration to it. */
static npc_result restore_begin(restore_job *job, npc_saved_agent *saved, npc_staged_agent *agent) {
    npc_world *world = job->is.world;
    npc_result result = npc_reader_next(&job->reader, saved);
    if (result != NPC_OK) {
        return npc_fail(world, result, "%s", job->reader.error.message);
    }
    const npc_plan *plan = &job->plans[saved->behavior];
    result = plan->pool ? NPC_OK : restore_plan(job, saved->behavior);
    if (result != NPC_OK) {
        return result;
    }
    agent->pool = plan->pool;
    if (!agent->staged.row && !npc_staged_row_make(&agent->staged, world, agent->pool, saved, &job->reader.lasting)) {
        return restore_fail_memory(world);
    }
    npc_migration_begin(&job->migration, plan, saved, agent->agent, &agent->staged);
    return NPC_OK;
}

/* With `holds` it only counts the tokens that the agents keep. */
static npc_result restore_each(restore_job *job, bool holds) {
    npc_result result = NPC_OK;
    npc_reader_rewind(&job->reader);
    for (uint32_t i = 0; result == NPC_OK && i < job->reader.front.agent_count; i++) {
        npc_saved_agent saved;
        result = restore_begin(job, &saved, &job->is.agents[i]);
        if (result == NPC_OK && holds) {
            npc_migrate_holds(&job->migration);
        } else if (result == NPC_OK) {
            result = restore_stage(job, &saved, &job->is.agents[i]);
        }
    }
    return result;
}

static bool restore_make_room(restore_job *job) {
    const npc_archive_front *front = &job->reader.front;
    npc_scratch *scratch = &job->reader.lasting;
    job->entity_mask = npc_entities_room(front->agent_count) - 1;
    job->entities = npc_scratch_take(scratch, (size_t)job->entity_mask + 1, sizeof *job->entities);
    job->plans = npc_scratch_take(scratch, front->outline_count, sizeof *job->plans);
    job->pool_counts = npc_scratch_take(scratch, job->is.world->pool_count, sizeof *job->pool_counts);
    job->is.agents = npc_scratch_take(scratch, front->agent_count, sizeof *job->is.agents);
    return !scratch->failed;
}

static npc_result restore_stage_all(restore_job *job) {
    npc_world *world = job->is.world;
    const npc_archive_front *front = &job->reader.front;
    if (front->agent_count > world->desc.max_agents - world->clock.live) {
        return npc_fail(world, NPC_ERROR_FULL,
                        "the archive has %u agents, and the world has room for %u more (max_agents)",
                        (unsigned)front->agent_count, (unsigned)(world->desc.max_agents - world->clock.live));
    }
    if (!restore_make_room(job)) {
        return restore_fail_memory(world);
    }
    job->is.takes_slots = job->reader.slot_is_free && world->clock.live == 0 &&
                          front->free_count <= world->desc.max_agents - front->agent_count;
    npc_restoration_place(&job->is, job->reader.slot_is_free);
    npc_result result =
        npc_migrate_shared(&job->migration, NULL, front->instances, front->instance_count, &job->shared);
    result = result == NPC_OK && world->groups && front->agent_count > 1 ? restore_each(job, true) : result;
    result = result == NPC_OK ? restore_each(job, false) : result;
    if (result == NPC_ERROR_MEMORY || job->reader.lasting.failed || job->reader.passing.failed ||
        job->migration.trial.entries.failed) {
        return restore_fail_memory(world);
    }
    return result == NPC_OK ? npc_losses_judge(&job->losses, world, job->is.desc.strict, "restore an archive") : result;
}

/* `agent` is NULL where an archive of a world will do. */
static npc_result restore_archive(restore_job *job, const void *bytes, size_t size, npc_agent *agent) {
    npc_world *world = job->is.world;
    npc_result result = npc_reader_open(&job->reader, bytes, size, world->desc.allocator);
    if (result != NPC_OK) {
        return npc_fail(world, result, "%s", job->reader.error.message);
    }
    if (agent && job->reader.front.whole_world) {
        return npc_fail(world, NPC_ERROR_TYPE, "the archive is of a whole world; npc_restore_world opens it");
    }
    job->is.front = &job->reader.front;
    job->shared.entries.allocator = world->desc.allocator;
    job->migration = (npc_migration){.world = world,
                                     .losses = &job->losses,
                                     .scratch = &job->reader.passing,
                                     .trial.entries.allocator = world->desc.allocator,
                                     .remap = job->is.desc.remap,
                                     .user = job->is.desc.user,
                                     .signal_queue = job->reader.front.signal_queue,
                                     .signals_held = world->signals_held,
                                     .memories_held = world->memories_held};
    world->busy++;
    world->read_only = true;
    result = restore_stage_all(job);
    npc_journal_close(&job->migration.trial, true);
    npc_journal_close(&job->shared, result != NPC_OK);
    world->read_only = false;
    world->busy--;
    if (result == NPC_OK) {
        npc_restoration_commit(&job->is);
    }
    if (result == NPC_OK && agent) {
        *agent = job->is.agents[0].agent;
    }
    return result;
}

static npc_result restore_call(npc_world *world, const void *bytes, size_t size, const npc_restore_desc *desc,
                               size_t desc_size, npc_agent *agent) {
    restore_job job = {.is.world = world};
    bool known = npc_read_desc(&job.is.desc, sizeof job.is.desc, desc, desc_size);
    if (job.is.desc.report) {
        *job.is.desc.report = NULL;
    }
    npc_result result = npc_require_idle(world, "restore");
    if (result != NPC_OK) {
        return result;
    }
    if (!known) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the npc_restore_desc is newer than this runtime");
    }
    job.losses = (npc_losses){.allocator = world->desc.allocator, .listed = job.is.desc.report != NULL};
    result = restore_archive(&job, bytes, size, agent);
    npc_losses_close(&job.losses, result, job.is.desc.report);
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
