/* The game's view of interaction.npc. Written by npcc; edits here will be lost. */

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

/* ---- signal interaction ---- */
#ifndef NPCC_signal_ai_interaction
#define NPCC_signal_ai_interaction 0x46082332U

static inline npc_ref ai_signal_interaction(void) {
    npc_ref ref = {UINT64_C(0x7a3e494b46082332), "interaction"};
    return ref;
}

/** Another agent, or the game, asks this one for something. Answer with `accept(it.from)`. */
static inline npc_result ai_send_interaction(npc_world *world, npc_agent agent, npc_entity from, const char *name) {
    npc_value payload[2];
    payload[0] = npc_value_entity(from);
    payload[1] = npc_value_string(name);
    return npc_send(world, agent, ai_signal_interaction(), payload, 2);
}

#elif NPCC_signal_ai_interaction != 0x46082332U
#error "an earlier header has a different signal interaction: share one declaration, or use two prefixes"
#endif

/* ---- task interact ---- */
#ifndef NPCC_task_ai_interact
#define NPCC_task_ai_interact 0x6f92607dU

typedef struct ai_interact_args {
    npc_entity target;
    char name[64];
} ai_interact_args;
NPC_CHECK_LAYOUT(sizeof(ai_interact_args) == 72);
NPC_CHECK_LAYOUT(offsetof(ai_interact_args, name) == 8);

typedef struct ai_interact_state ai_interact_state; /* empty */

static inline npc_result ai_interact_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "interact", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_interact_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_interact_batch;

typedef struct ai_interact_item {
    npc_entity entity;
    const ai_interact_args *args;
    ai_interact_state *state;
    uint8_t *result; /* an npc_status */
} ai_interact_item;

static inline ai_interact_item ai_interact_batch_item(const ai_interact_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_interact_item item = {batch->entities[index], NPC_CAST(const ai_interact_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_interact_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Sends `interaction` to the target's agent. Succeeds if the target accepts in the think that handles it. */
typedef struct ai_interact_provider {
    npc_status (*start)(npc_call *call, const ai_interact_args *args, ai_interact_state *state);
    npc_status (*tick)(npc_call *call, const ai_interact_args *args, ai_interact_state *state);
    void (*batch)(const ai_interact_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_interact_args *args, ai_interact_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_interact_provider;

static inline npc_status npcc_start_ai_interact(npc_call *call, const void *args, void *state) {
    const ai_interact_provider *typed = NPC_CAST(const ai_interact_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_interact_args *, args), NPC_CAST(ai_interact_state *, state));
}

static inline npc_status npcc_tick_ai_interact(npc_call *call, const void *args, void *state) {
    const ai_interact_provider *typed = NPC_CAST(const ai_interact_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_interact_args *, args), NPC_CAST(ai_interact_state *, state));
}

static inline void npcc_batch_ai_interact(const npc_batch *all) {
    const ai_interact_provider *typed = NPC_CAST(const ai_interact_provider *, all->binding->context);
    ai_interact_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_interact(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_interact_provider *typed = NPC_CAST(const ai_interact_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_interact_args *, args), NPC_CAST(ai_interact_state *, state), reason);
}

static inline npc_result ai_provide_interact(npc_world *world, const ai_interact_provider *typed) {
    static const char signature[] = "(target: entity, name: string[63])";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "interact", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_interact : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_interact : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_interact : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_interact : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_interact != 0x6f92607dU
#error "an earlier header has a different task interact: share one declaration, or use two prefixes"
#endif

/* ---- action accept ---- */
#ifndef NPCC_action_ai_accept
#define NPCC_action_ai_accept 0xc0450725U

/** Says yes to the `interaction` from that entity that this think handles. */
typedef struct ai_accept_provider {
    void (*call)(npc_call *call, npc_entity from);
    void (*destroy)(void *user);
    void *user;
} ai_accept_provider;

static inline void npcc_call_ai_accept(npc_call *call, const npc_value *args, size_t count) {
    const ai_accept_provider *typed = NPC_CAST(const ai_accept_provider *, npc_call_context(call));
    (void)count;
    typed->call(call, args[0].as.entity);
}

static inline npc_result ai_provide_accept(npc_world *world, const ai_accept_provider *typed) {
    static const char signature[] = "(from: entity)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_ACTION, "accept", signature, typed, sizeof *typed);
    provider.action = typed->call ? npcc_call_ai_accept : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_action_ai_accept != 0xc0450725U
#error "an earlier header has a different action accept: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
