/* How a game provides tasks, actions and queries. Generated headers wrap this in types; modules,
 * tools and script bindings use it as it is. Include <npc/npc.h>.
 *
 * From a callback, reads, writes, sends and spawns happen at once. A destroy, a pause or a finish
 * is carried out when it is safe. Stepping, registering, archiving and the like answer
 * NPC_ERROR_BUSY. A query may only read. */
#ifndef NPC_PROVIDER_H
#define NPC_PROVIDER_H

#include <npc/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum npc_status { NPC_RUNNING = 0, NPC_SUCCEEDED = 1, NPC_FAILED = 2 } npc_status;

typedef enum npc_stop_reason {
    NPC_STOP_COMPLETED = 0,
    NPC_STOP_TRANSITION = 1,
    NPC_STOP_STARTUP_ROLLBACK = 2,
    NPC_STOP_AGENT_DESTROYED = 3,
    NPC_STOP_DEFINITION_REPLACED = 4
} npc_stop_reason;

/* The language's word for the reason, such as "startup_rollback". */
NPC_API const char *npc_stop_reason_name(npc_stop_reason reason);

/* What a provider is, as its callbacks see it. */
typedef struct npc_binding {
    void *user;
    const void *context; /* the world's copy of npc_provider.context */
} npc_binding;

/* One call into the game, good until the callback returns. Only the runtime makes one. Read it
 * through the functions below. */
typedef struct npc_call {
    npc_world *world;
    const npc_binding *binding;
    npc_entity entity;
    npc_agent agent;
    npc_duration elapsed;
    float dt;
} npc_call;

NPC_API_INLINE npc_world *npc_call_world(const npc_call *call) {
    return call->world;
}

NPC_API_INLINE npc_agent npc_call_agent(const npc_call *call) {
    return call->agent;
}

NPC_API_INLINE npc_entity npc_call_entity(const npc_call *call) {
    return call->entity;
}

NPC_API_INLINE void *npc_call_user(const npc_call *call) {
    return call->binding->user;
}

NPC_API_INLINE const void *npc_call_context(const npc_call *call) {
    return call->binding->context;
}

/* In a tick: the whole time since the task's last tick, in seconds; in its first, the step's dt. */
NPC_API_INLINE float npc_call_dt(const npc_call *call) {
    return call->dt;
}

/* The same in nanoseconds. */
NPC_API_INLINE npc_duration npc_call_elapsed(const npc_call *call) {
    return call->elapsed;
}

/* The handle of the task that is being called; null in an action or a query. */
NPC_API npc_task npc_call_task(const npc_call *call);

/* In a start: true when the task was restored from an archive, with its arguments and memory. */
NPC_API bool npc_call_resuming(const npc_call *call);

/* In a start or a tick: do not tick this task for that long. With NPC_FOREVER it waits for
 * npc_task_wake or npc_task_finish. Not for a task with a batch tick. */
NPC_API npc_result npc_call_sleep(npc_call *call, npc_duration duration);

/* In a start or a tick: write the `out` values that are set to their keys now. */
NPC_API npc_result npc_call_publish(npc_call *call);

/* How many declared signals the current think took from the agent's queue. They are the last ones
 * counted in npc_agent_info.signals_taken, which lets a module tell which think handles a send. */
NPC_API uint32_t npc_call_signal_count(const npc_call *call);

/* In a tick: whether a live argument has changed since the task started or its provider last asked. */
NPC_API bool npc_call_arguments_changed(npc_call *call);

/* The same from outside, or for an instance of a batch. It is safe from any thread during a batch's tick. */
NPC_API bool npc_task_arguments_changed(npc_world *world, npc_task task);

/* Ends a running task from outside; the agent's next think stops it. A late or second finish gets
 * NPC_ERROR_STALE. */
NPC_API npc_result npc_task_finish(npc_world *world, npc_task task, npc_status status);

/* Whether the task runs and has not been finished. */
NPC_API bool npc_task_running(const npc_world *world, npc_task task);

/* Ends a task's sleep. */
NPC_API npc_result npc_task_wake(npc_world *world, npc_task task);

/* As npc_call_publish, from outside. */
NPC_API npc_result npc_task_publish(npc_world *world, npc_task task);

/* A running task's memory, good until the world next changes. `name` is the task that the caller
 * expects, or NULL for any. */
NPC_API npc_result npc_task_state(npc_world *world, npc_task task, const char *name, void **state);

/* By name: reads an argument, a field of the memory or an `out` value; writes one of the last two. */
NPC_API npc_result npc_task_get(npc_world *world, npc_task task, const char *name, npc_value *value);
NPC_API npc_result npc_task_set(npc_world *world, npc_task task, const char *name, npc_value value);

/* Every running instance of one task, in a deterministic order. The game may split the range over
 * its own threads, as long as those make no call that takes the world. */
typedef struct npc_batch {
    npc_world *world;
    const npc_binding *binding;
    size_t count;
    const npc_entity *entities;
    void *const *data;   /* read through npc_batch_args and npc_batch_state */
    size_t state_offset; /* of the memory within data[i] */
    uint8_t *results;    /* an npc_status each, NPC_RUNNING at first; any other is a finish from outside */
    npc_duration elapsed;
    float dt;
} npc_batch;

NPC_API_INLINE const void *npc_batch_args(const npc_batch *batch, size_t index) {
    return batch->data[index];
}

NPC_API_INLINE void *npc_batch_state(const npc_batch *batch, size_t index) {
    return (char *)batch->data[index] + batch->state_offset;
}

/* The handle of one instance, and with it of its agent. Safe from any thread during the tick. */
NPC_API npc_task npc_batch_task(const npc_batch *batch, size_t index);

typedef enum npc_callee_kind { NPC_TASK = 0, NPC_ACTION = 1, NPC_QUERY = 2 } npc_callee_kind;

typedef struct npc_provider {
    npc_callee_kind kind;
    const char *name;

    /* The declaration after its name, without defaults, in canonical spelling:
     *     (goal: vec3, out cost: float) { waypoint: int; local ticket: bytes[8] }
     *     (line: string[63], stance: Stance{stand, crouch}?)
     *     (target: entity): bool
     * A string always has its size, but never in an action's or a query's parameters; a task with
     * no memory has no braces. NULL accepts any declaration, for providers that work by name. */
    const char *signature;

    /* A task; each is optional. Without `start` it starts as running. Without `tick` or `batch` it
     * is never polled, and the game ends it with npc_task_finish. `batch` stands in place of `tick`
     * and needs a signature. <npc/tables.h> gives the layout of `args` and `state`. */
    npc_status (*start)(npc_call *call, const void *args, void *state);
    npc_status (*tick)(npc_call *call, const void *args, void *state);
    void (*batch)(const npc_batch *batch);
    void (*stop)(npc_call *call, const void *args, void *state, npc_stop_reason reason);

    /* An action or a query gets one value for each parameter. `answer` starts as the type's zero.
     * A string given as an answer must stay valid until the think is over. */
    void (*action)(npc_call *call, const npc_value *args, size_t count);
    void (*query)(npc_call *call, const npc_value *args, size_t count, npc_value *answer);

    void (*destroy)(void *user); /* called once, when the world is destroyed */
    void *user;

    /* Bytes that the world copies. Generated code keeps the game's typed callbacks here. */
    const void *context;
    size_t context_size;

    /* Optional, for a task that holds something which others could take. It is offered a restored task at the start of
     * the next step, before anybody thinks, even if the agent is paused. With true the task runs on, or sleeps on, and
     * gets no `start`. With false it must have changed nothing, and the task resumes as usual. */
    bool (*restore)(npc_call *call, const void *args, void *state);

    /* For generated code: a query with a signature as a function of the call and its typed parameters, or NULL. */
    void (*typed_query)(void);
} npc_provider;

NPC_API npc_result npc_provide_sized(npc_world *world, const npc_provider *provider, size_t size);

/* Gives the world a provider, before or after the behaviors that need it are registered. The world
 * copies the struct and its strings. If the call fails, `user` stays the caller's to destroy.
 * Errors: DUPLICATE, TYPE (a registered behavior declares another signature), MEMORY, BUSY. */
static inline npc_result npc_provide(npc_world *world, const npc_provider *provider) {
    return npc_provide_sized(world, provider, sizeof *provider);
}

/* Whether the world has that provider. */
NPC_API bool npc_provided(const npc_world *world, npc_callee_kind kind, const char *name);

#ifdef __cplusplus
}
#endif

#endif
