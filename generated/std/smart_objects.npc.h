/* The game's view of smart_objects.npc. Written by npcc; edits here will be lost. */

#include <npc/npc.h>
#ifndef NPC_AMALGAMATED
#include <npc/generated.h>
#endif

#if NPC_TABLE_VERSION != 2
#error "this file is for table version 2, which the runtime does not have: rebuild it with the runtime's npcc"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Each declaration has its own guard, so headers that share one can be included together. */

/* ---- task claim ---- */
#ifndef NPCC_task_ai_claim
#define NPCC_task_ai_claim 0xde7f2c54U

typedef struct ai_claim_args {
    char activity[64];
    float radius;
    char tags[64];
    npc_opt_vec3 around;
    uint8_t padding148[4];
} ai_claim_args;
NPC_CHECK_LAYOUT(sizeof(ai_claim_args) == 152);
NPC_CHECK_LAYOUT(offsetof(ai_claim_args, radius) == 64);
NPC_CHECK_LAYOUT(offsetof(ai_claim_args, tags) == 68);
NPC_CHECK_LAYOUT(offsetof(ai_claim_args, around) == 132);

typedef struct ai_claim_state {
    npc_entity object;
    int32_t slot;
    uint8_t padding12[4];
    NPC_ALIGNED(8) uint8_t lease[8]; /* local: zero again after a restore */
    npc_vec3 out_position;
    bool position_is_set;
    uint8_t padding37[3];
} ai_claim_state;
NPC_CHECK_LAYOUT(sizeof(ai_claim_state) == 40);
NPC_CHECK_LAYOUT(offsetof(ai_claim_state, slot) == 8);
NPC_CHECK_LAYOUT(offsetof(ai_claim_state, lease) == 16);
NPC_CHECK_LAYOUT(offsetof(ai_claim_state, out_position) == 24);

static inline void ai_claim_set_position(ai_claim_state *state, npc_vec3 value) {
    state->out_position = value;
    state->position_is_set = true;
}

static inline npc_result ai_claim_get_state(npc_world *world, npc_task task, ai_claim_state **state) {
    void *found = NPC_NULL;
    npc_result result = npc_task_state(world, task, "claim", state ? &found : NPC_NULL);
    if (result == NPC_OK && state) {
        *state = NPC_CAST(ai_claim_state *, found);
    }
    return result;
}

static inline npc_result ai_claim_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "claim", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_claim_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_claim_batch;

typedef struct ai_claim_item {
    npc_entity entity;
    const ai_claim_args *args;
    ai_claim_state *state;
    uint8_t *result; /* an npc_status */
} ai_claim_item;

static inline ai_claim_item ai_claim_batch_item(const ai_claim_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_claim_item item = {batch->entities[index], NPC_CAST(const ai_claim_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_claim_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Holds the nearest free slot for as long as it runs, and publishes the slot's position at its start.
 * `tags` are words between spaces, all required. Without `around`, it looks around the agent. */
typedef struct ai_claim_provider {
    npc_status (*start)(npc_call *call, const ai_claim_args *args, ai_claim_state *state);
    npc_status (*tick)(npc_call *call, const ai_claim_args *args, ai_claim_state *state);
    void (*batch)(const ai_claim_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_claim_args *args, ai_claim_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_claim_provider;

static inline npc_status npcc_start_ai_claim(npc_call *call, const void *args, void *state) {
    const ai_claim_provider *typed = NPC_CAST(const ai_claim_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_claim_args *, args), NPC_CAST(ai_claim_state *, state));
}

static inline npc_status npcc_tick_ai_claim(npc_call *call, const void *args, void *state) {
    const ai_claim_provider *typed = NPC_CAST(const ai_claim_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_claim_args *, args), NPC_CAST(ai_claim_state *, state));
}

static inline void npcc_batch_ai_claim(const npc_batch *all) {
    const ai_claim_provider *typed = NPC_CAST(const ai_claim_provider *, all->binding->context);
    ai_claim_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_claim(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_claim_provider *typed = NPC_CAST(const ai_claim_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_claim_args *, args), NPC_CAST(ai_claim_state *, state), reason);
}

static inline npc_result ai_provide_claim(npc_world *world, const ai_claim_provider *typed) {
    static const char signature[] = "(activity: string[63], radius: float, tags: string[63], around: vec3?, out position: vec3) { object: entity; slot: int; local lease: bytes[8] }";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "claim", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_claim : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_claim : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_claim : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_claim : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_claim != 0xde7f2c54U
#error "an earlier header has a different task claim: share one declaration, or use two prefixes"
#endif

/* ---- query slot_free ---- */
#ifndef NPCC_query_ai_slot_free
#define NPCC_query_ai_slot_free 0xa5a16c41U

/** Whether `claim` would find a slot. One that the agent holds counts as free. */
typedef struct ai_slot_free_provider {
    bool (*call)(npc_call *call, const char *activity, float radius, const char *tags, npc_opt_vec3 around);
    void (*destroy)(void *user);
    void *user;
} ai_slot_free_provider;

static inline void npcc_call_ai_slot_free(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    const ai_slot_free_provider *typed = NPC_CAST(const ai_slot_free_provider *, npc_call_context(call));
    (void)count;
    bool result = typed->call(call, args[0].as.string, args[1].as.real, args[2].as.string,
            npc_opt_vec3_from_value(args[3]));
    answer->as.boolean = result;
}

static inline npc_result ai_provide_slot_free(npc_world *world, const ai_slot_free_provider *typed) {
    static const char signature[] = "(activity: string, radius: float, tags: string, around: vec3?): bool";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_QUERY, "slot_free", signature, typed, sizeof *typed);
    provider.query = typed->call ? npcc_call_ai_slot_free : NPC_NULL;
    provider.typed_query = NPC_FUNCTION(typed->call);
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_query_ai_slot_free != 0xa5a16c41U
#error "an earlier header has a different query slot_free: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
