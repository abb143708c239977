/* Gives one living agent another behavior. */
#include "../step/deferred.h"
#include "../world/agents.h"
#include "../world/pools.h"
#include "../world/providers.h"
#include "change.h"

#include <npc/reload.h>

static const char become_doing[] = "change an agent's behavior";

/* One that a callback has asked for. They form a ring, and the world points at the last. */
struct npc_request {
    npc_request *next;
    npc_agent agent;
    npc_pool *pool; /* the registry cannot change before it is carried out */
    npc_become_desc desc;
};

static npc_result become_check(npc_world *world, npc_agent agent, const npc_pool *pool) {
    const npc_slot *slot = npc_slot_of(world, agent);
    if (!slot || (slot->flags & NPC_SLOT_DOOMED)) {
        return npc_fail_stale(world, agent);
    }
    npc_result result = npc_pool_of(world, slot) == pool ? NPC_OK : npc_require_pool_room(world, pool, 1);
    return result == NPC_OK ? npc_require_providers(world, pool) : result;
}

static npc_result become_now(npc_world *world, npc_agent agent, npc_pool *pool, bool strict,
                             npc_migration_report **report) {
    npc_result result = become_check(world, agent, pool);
    if (result != NPC_OK || npc_pool_of(world, &world->slots[agent.index]) == pool) {
        return result;
    }
    npc_change change;
    npc_change_open(&change, world, npc_pool_of(world, &world->slots[agent.index]), pool, agent.index, report != NULL);
    world->busy++;
    result = npc_change_prepare(&change, strict, become_doing);
    if (result == NPC_OK) {
        pool->live++; /* so that no spawn from a `stop` takes its room */
        npc_change_stop_tasks(&change);
        pool->live--;
        npc_change_move(&change);
        npc_agent_publish(world, agent.index);
    }
    world->busy--;
    npc_change_close(&change, result, report);
    return result;
}

static void become_carry_out(npc_world *world) {
    world->busy++;
    while (world->requests) {
        npc_request *first = world->requests->next;
        npc_request request = *first;
        world->requests->next = request.next;
        world->requests = first == world->requests ? NULL : world->requests;
        npc_release(world, first, sizeof *first);

        npc_migration_report *report = NULL;
        npc_result result =
            become_now(world, request.agent, request.pool, request.desc.strict, request.desc.done ? &report : NULL);
        world->report.faults += result != NPC_OK && result != NPC_ERROR_STALE;
        if (request.desc.done) {
            request.desc.done(request.desc.user, request.agent, result, report);
        }
        npc_migration_free(report);
        npc_do_deferred(world);
    }
    world->busy--;
}

static npc_result become_later(npc_world *world, npc_request request) {
    npc_result result = become_check(world, request.agent, request.pool);
    if (result != NPC_OK) {
        return result;
    }
    npc_request *last = npc_allocate(world, 1, sizeof *last);
    if (!last) {
        return npc_fail_memory(world, become_doing);
    }
    *last = request;
    last->next = world->requests ? world->requests->next : last;
    if (world->requests) {
        world->requests->next = last;
    }
    world->requests = last;
    world->carry_out_requests = become_carry_out;
    return NPC_OK;
}

npc_result npc_become_sized(npc_world *world, npc_agent agent, const npc_behavior *behavior,
                            const npc_become_desc *desc, size_t size) {
    npc_become_desc full;
    bool known = npc_read_desc(&full, sizeof full, desc, size);
    if (full.report) {
        *full.report = NULL;
    }
    npc_result result;
    if (!npc_slot_to_change(world, agent, &result)) {
        return result;
    }
    if (!known || world->closing) {
        return known ? npc_fail(world, NPC_ERROR_BUSY, "cannot %s while the world is being destroyed", become_doing)
                     : npc_fail(world, NPC_ERROR_ARGUMENT, "the npc_become_desc is newer than this runtime");
    }
    npc_pool *pool = npc_pool_find(world, behavior);
    if (!pool) {
        return npc_fail_unregistered(world, behavior);
    }
    if (world->busy) {
        return become_later(world, (npc_request){.agent = agent, .pool = pool, .desc = full});
    }
    result = become_now(world, agent, pool, full.strict, full.report);
    npc_do_deferred(world);
    return result;
}
