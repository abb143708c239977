/* Who holds which slot. */
#include "smart_store.h"

npc_lease npc_smart_hold(npc_smart_objects *objects, uint32_t index, npc_task holder, bool by_task) {
    smart_slot *slot = &objects->slots[index];
    slot->held = true;
    slot->by_task = by_task;
    slot->holder = holder;
    slot->deadline = NPC_FOREVER;
    slot->generation = npc_module_next_generation(slot->generation);
    npc_grid_remove(&objects->grid, slot->point);
    npc_ring_append(objects->leases, objects->next_to_check, index);
    if (!npc_agent_is_null(holder.agent)) {
        npc_ring_append(objects->of_agent, &objects->first_of_agent[holder.agent.index], index);
    }
    ++*objects->lease_count;
    return (npc_lease){index, slot->generation};
}

void npc_smart_vacate(npc_smart_objects *objects, uint32_t index) {
    smart_slot *slot = &objects->slots[index];
    if (!npc_agent_is_null(slot->holder.agent)) {
        npc_ring_remove(objects->of_agent, &objects->first_of_agent[slot->holder.agent.index], index);
    }
    npc_ring_remove(objects->leases, objects->next_to_check, index);
    npc_grid_insert(&objects->grid, slot->point);
    slot->held = slot->by_task = false;
    slot->holder = (npc_task){{0, 0}, 0};
    slot->deadline = 0;
    --*objects->lease_count;
}

void npc_smart_revoke(npc_smart_objects *objects, uint32_t index) {
    smart_slot slot = objects->slots[index];
    npc_smart_vacate(objects, index);
    if (slot.by_task && npc_task_running(objects->is.world, slot.holder)) {
        npc_task_finish(objects->is.world, slot.holder, NPC_FAILED);
    }
}

void npc_smart_agent_destroyed(void *module, npc_agent agent, npc_entity entity) {
    (void)entity;
    npc_smart_objects *objects = module;
    while (objects->first_of_agent[agent.index]) {
        npc_smart_revoke(objects, objects->first_of_agent[agent.index] - 1);
    }
}

static npc_duration lease_deadline(const npc_smart_objects *objects, npc_duration duration) {
    npc_duration now = npc_world_time(objects->is.world);
    return duration == 0 || duration > NPC_FOREVER - now ? NPC_FOREVER : now + duration;
}

static npc_result lease_check_duration(npc_smart_objects *objects, npc_duration duration) {
    return duration < 0 ? npc_fail(objects->is.world, NPC_ERROR_ARGUMENT, "a lease's duration is negative") : NPC_OK;
}

static npc_result lease_check_claim(npc_smart_objects *objects, const npc_claim_desc *claim, uint32_t index) {
    npc_world *world = objects->is.world;
    if (!npc_agent_is_null(claim->task.agent) ? !npc_task_running(world, claim->task)
                                              : !npc_agent_is_null(claim->agent) && !npc_alive(world, claim->agent)) {
        return npc_fail(world, NPC_ERROR_STALE, "smart objects: the agent or the task that claims is gone");
    }
    if (index == MODULE_NONE) {
        return npc_fail(world, NPC_ERROR_NOT_FOUND, "there is no slot %u of smart object %llu", claim->number,
                        (unsigned long long)claim->object);
    }
    if (objects->slots[index].held) {
        return npc_fail(world, NPC_ERROR_BUSY, "slot %u of smart object %llu is claimed", claim->number,
                        (unsigned long long)claim->object);
    }
    return lease_check_duration(objects, claim->duration);
}

npc_result npc_smart_claim_sized(npc_smart_objects *objects, const npc_claim_desc *desc, size_t size,
                                 npc_lease *lease) {
    npc_result result = npc_module_may_write(objects);
    if (result != NPC_OK) {
        return result;
    }
    npc_claim_desc claim;
    if (!desc || !lease || !npc_module_read_desc(&claim, sizeof claim, desc, size)) {
        return npc_module_bad_call(objects->is.world, "npc_smart_claim");
    }
    uint32_t index = npc_smart_find(objects, claim.object, claim.number);
    result = lease_check_claim(objects, &claim, index);
    if (result == NPC_OK) {
        bool by_task = !npc_agent_is_null(claim.task.agent);
        *lease = npc_smart_hold(objects, index, by_task ? claim.task : (npc_task){claim.agent, 0}, by_task);
        objects->slots[index].deadline = lease_deadline(objects, claim.duration);
    }
    return result;
}

bool npc_smart_lease_valid(const npc_smart_objects *objects, npc_lease lease) {
    return objects && lease.index < objects->desc.max_slots && objects->slots[lease.index].held &&
           objects->slots[lease.index].generation == lease.generation;
}

static npc_result lease_check(npc_smart_objects *objects, npc_lease lease) {
    npc_result result = npc_module_may_write(objects);
    if (result == NPC_OK && !npc_smart_lease_valid(objects, lease)) {
        return npc_fail(objects->is.world, NPC_ERROR_STALE, "the lease is null, released, canceled or expired");
    }
    return result;
}

npc_result npc_smart_renew(npc_smart_objects *objects, npc_lease lease, npc_duration duration) {
    npc_result result = lease_check(objects, lease);
    result = result == NPC_OK ? lease_check_duration(objects, duration) : result;
    if (result == NPC_OK) {
        objects->slots[lease.index].deadline = lease_deadline(objects, duration);
    }
    return result;
}

npc_result npc_smart_release(npc_smart_objects *objects, npc_lease lease) {
    npc_result result = lease_check(objects, lease);
    if (result == NPC_OK) {
        npc_smart_vacate(objects, lease.index);
    }
    return result;
}

npc_result npc_smart_release_all(npc_smart_objects *objects, npc_agent agent) {
    npc_agent_info info;
    npc_result result = npc_module_may_write(objects);
    result = result == NPC_OK ? npc_inspect(objects->is.world, agent, &info) : result;
    if (result == NPC_OK) {
        npc_smart_agent_destroyed(objects, agent, info.entity);
    }
    return result;
}

static bool lease_abandoned(const npc_world *world, const smart_slot *slot) {
    if (slot->by_task) {
        return !npc_task_running(world, slot->holder);
    }
    return slot->deadline != NPC_FOREVER && npc_world_time(world) >= slot->deadline;
}

npc_result npc_smart_expire(npc_smart_objects *objects, uint32_t max_checks, uint32_t *expired) {
    npc_result result = npc_module_may_write(objects);
    if (result != NPC_OK) {
        return result;
    }
    uint32_t before = *objects->lease_count;
    for (uint32_t left = max_checks && max_checks < before ? max_checks : before; left > 0; left--) {
        uint32_t index = npc_ring_turn(objects->leases, objects->next_to_check);
        if (lease_abandoned(objects->is.world, &objects->slots[index])) {
            npc_smart_vacate(objects, index);
        }
    }
    if (expired) {
        *expired = before - *objects->lease_count;
    }
    return NPC_OK;
}

bool npc_smart_held(const npc_smart_objects *objects, npc_entity object, uint32_t number, npc_agent *holder) {
    uint32_t index = objects ? npc_smart_find(objects, object, number) : MODULE_NONE;
    if (holder) {
        *holder = index == MODULE_NONE ? (npc_agent){0, 0} : objects->slots[index].holder.agent;
    }
    return index != MODULE_NONE && objects->slots[index].held;
}

uint32_t npc_smart_lease_count(const npc_smart_objects *objects) {
    return objects ? *objects->lease_count : 0;
}
