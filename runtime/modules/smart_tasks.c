/* `claim` and `slot_free`. The structs follow behaviors/std/smart_objects.npc and the layout in <npc/tables.h>. */
#include "smart_store.h"

typedef struct claim_args {
    char activity[64];
    float radius;
    char tags[64];
    npc_opt_vec3 around;
} claim_args;

typedef struct claim_state {
    npc_entity object;
    uint32_t slot, padding;
    npc_lease lease;
    npc_vec3 position;
    bool position_set;
} claim_state;

/* Without `around`, the query is centered on the agent. False when nothing can match. */
static bool claim_filter(npc_call *call, npc_slot_query query, bool has_around, smart_filter *filter) {
    const npc_smart_objects *objects = npc_call_user(call);
    const npc_smart_objects_desc *desc = &objects->desc;
    if (!has_around && !(desc->locate && desc->locate(desc->user, npc_call_entity(call), &query.around) &&
                         npc_module_finite(query.around))) {
        npc_fail(objects->is.world, NPC_ERROR_NOT_FOUND, "smart objects: `locate` gave no position for entity %llu",
                 (unsigned long long)npc_call_entity(call));
        return false;
    }
    return query.radius >= 0 && npc_smart_filter(objects, &query, filter);
}

static bool claim_suits(const smart_filter *filter, uint32_t index) {
    const npc_smart_objects *objects = filter->objects;
    return npc_smart_point(objects, index)->layer == filter->activity &&
           (npc_smart_point(objects, index)->tags & filter->tags) == filter->tags;
}

/* A restored task takes the slot that it had, however far the agent has gone since. */
static uint32_t claim_choose(npc_call *call, const claim_args *args, const claim_state *state) {
    const npc_smart_objects *objects = npc_call_user(call);
    npc_slot_query query = {args->activity, args->tags, args->around.value, args->radius};
    bool resuming = npc_call_resuming(call);
    smart_filter filter;
    if (!claim_filter(call, query, resuming || args->around.has, &filter)) {
        return MODULE_NONE;
    }
    if (resuming) {
        uint32_t index = npc_smart_find(objects, state->object, state->slot);
        return index != MODULE_NONE && !objects->slots[index].held && claim_suits(&filter, index) ? index : MODULE_NONE;
    }
    grid_hit nearest;
    return npc_smart_search(&filter, &nearest, 1) ? nearest.index : MODULE_NONE;
}

static npc_status claim_start(npc_call *call, const void *args, void *untyped) {
    claim_state *state = untyped;
    npc_smart_objects *objects = npc_call_user(call);
    uint32_t index = claim_choose(call, args, state);
    if (index == MODULE_NONE) {
        return NPC_FAILED;
    }
    state->lease = npc_smart_hold(objects, index, npc_call_task(call), true);
    state->object = objects->slots[index].object;
    state->slot = objects->slots[index].number;
    npc_vec3 position = npc_smart_point(objects, index)->position;
    /* The behavior may have written the key since a restored task published it. */
    if (!state->position_set || npc_module_distance_squared(state->position, position) > 0) {
        state->position = position;
        state->position_set = true;
        npc_call_publish(call);
    }
    return NPC_RUNNING;
}

static bool claim_restore(npc_call *call, const void *args, void *state) {
    return claim_start(call, args, state) == NPC_RUNNING;
}

static void claim_stop(npc_call *call, const void *args, void *untyped, npc_stop_reason reason) {
    (void)args;
    (void)reason;
    const claim_state *state = untyped;
    if (npc_smart_lease_valid(npc_call_user(call), state->lease)) {
        npc_smart_vacate(npc_call_user(call), state->lease.index);
    }
}

static void claim_slot_free(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)count;
    const npc_smart_objects *objects = npc_call_user(call);
    npc_slot_query query = {args[0].as.string, args[2].as.string, args[3].as.vec3, args[1].as.real};
    smart_filter filter;
    if (!claim_filter(call, query, args[3].type == NPC_TYPE_VEC3, &filter)) {
        return;
    }
    uint32_t first = objects->first_of_agent[npc_call_agent(call).index];
    for (uint32_t i = first - 1; i != MODULE_NONE; i = npc_ring_next(objects->of_agent, first, i)) {
        if (claim_suits(&filter, i) &&
            npc_module_distance_squared(npc_smart_point(objects, i)->position, filter.around) <=
                (double)filter.radius * filter.radius) {
            *answer = npc_value_bool(true);
            return;
        }
    }
    grid_hit nearest;
    *answer = npc_value_bool(npc_smart_search(&filter, &nearest, 1) > 0);
}

npc_provider npc_smart_claim_provider(void) {
    return (npc_provider){.kind = NPC_TASK,
                          .name = "claim",
                          .signature = "(activity: string[63], radius: float, tags: string[63], around: vec3?, "
                                       "out position: vec3) { object: entity; slot: int; local lease: bytes[8] }",
                          .start = claim_start,
                          .stop = claim_stop,
                          .restore = claim_restore};
}

npc_provider npc_smart_slot_free_provider(void) {
    return (npc_provider){.kind = NPC_QUERY,
                          .name = "slot_free",
                          .signature = "(activity: string, radius: float, tags: string, around: vec3?): bool",
                          .query = claim_slot_free};
}
