/* The game's view of navigation.npc. Written by npcc; edits here will be lost. */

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

/* ---- task move_to ---- */
#ifndef NPCC_task_ai_move_to
#define NPCC_task_ai_move_to 0x581fbfd0U

typedef struct ai_move_to_args {
    npc_vec3 goal;
    float speed;
    float within;
    uint8_t padding20[4];
} ai_move_to_args;
NPC_CHECK_LAYOUT(sizeof(ai_move_to_args) == 24);
NPC_CHECK_LAYOUT(offsetof(ai_move_to_args, speed) == 12);
NPC_CHECK_LAYOUT(offsetof(ai_move_to_args, within) == 16);

typedef struct ai_move_to_state ai_move_to_state; /* empty */

static inline npc_result ai_move_to_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "move_to", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_move_to_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_move_to_batch;

typedef struct ai_move_to_item {
    npc_entity entity;
    const ai_move_to_args *args;
    ai_move_to_state *state;
    uint8_t *result; /* an npc_status */
} ai_move_to_item;

static inline ai_move_to_item ai_move_to_batch_item(const ai_move_to_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_move_to_item item = {batch->entities[index], NPC_CAST(const ai_move_to_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_move_to_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Asks for a path and follows it. Succeeds `within` that distance of the goal; fails when there is no way. */
typedef struct ai_move_to_provider {
    npc_status (*start)(npc_call *call, const ai_move_to_args *args, ai_move_to_state *state);
    npc_status (*tick)(npc_call *call, const ai_move_to_args *args, ai_move_to_state *state);
    void (*batch)(const ai_move_to_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_move_to_args *args, ai_move_to_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_move_to_provider;

static inline npc_status npcc_start_ai_move_to(npc_call *call, const void *args, void *state) {
    const ai_move_to_provider *typed = NPC_CAST(const ai_move_to_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_move_to_args *, args), NPC_CAST(ai_move_to_state *, state));
}

static inline npc_status npcc_tick_ai_move_to(npc_call *call, const void *args, void *state) {
    const ai_move_to_provider *typed = NPC_CAST(const ai_move_to_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_move_to_args *, args), NPC_CAST(ai_move_to_state *, state));
}

static inline void npcc_batch_ai_move_to(const npc_batch *all) {
    const ai_move_to_provider *typed = NPC_CAST(const ai_move_to_provider *, all->binding->context);
    ai_move_to_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_move_to(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_move_to_provider *typed = NPC_CAST(const ai_move_to_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_move_to_args *, args), NPC_CAST(ai_move_to_state *, state), reason);
}

static inline npc_result ai_provide_move_to(npc_world *world, const ai_move_to_provider *typed) {
    static const char signature[] = "(goal: vec3, speed: float, within: float)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "move_to", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_move_to : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_move_to : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_move_to : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_move_to : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_move_to != 0x581fbfd0U
#error "an earlier header has a different task move_to: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
