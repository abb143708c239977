/* The game's API: worlds, behaviors, agents and steps.
 *
 * Threads: a world and everything in it belongs to one thread at a time; worlds share nothing.
 * Memory: only creating, providing, registering, reserving and attaching allocate.
 * Errors: a call that fails changes nothing and leaves a message in npc_world_error.
 * Descs: zero means the default. They only grow at their end; the inline wrappers pass their size. */
#ifndef NPC_NPC_H
#define NPC_NPC_H

#include <npc/provider.h>
#include <npc/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_AGENTS 16777216U
#define NPC_MAX_INSTANCES 16777216U
#define NPC_MAX_BEHAVIORS 4096U
#define NPC_MAX_SIGNAL_QUEUE 4096U
#define NPC_MAX_MEMORIES 1024U
#define NPC_MAX_TRANSITION_BUDGET 65535U

/* ---- Worlds ---- */

typedef struct npc_world_desc {
    uint32_t max_agents;        /* default 1024 */
    uint32_t signal_queue;      /* declared signals that an agent keeps for its next think; default 8 */
    uint32_t max_memories;      /* for each agent; default 16 */
    uint32_t transition_budget; /* moves in one think; default 8 */
    uint64_t tick;              /* the tick before the first step */
    npc_allocator allocator;
    bool no_shortcuts; /* for testing: no agent sleeps, and every condition is checked at every think */
    uint64_t id;       /* worlds with different ids find each other's handles stale */
    /* By default every agent can fill its queue and its memory at once. These are smaller totals for all agents
     * together. When one is used up, a send or a remember of something new answers NPC_ERROR_FULL. */
    uint32_t signal_pool, memory_pool;
    uint32_t max_instances; /* of each group, besides the private ones; default 256 */
    bool check_promises;    /* a broken `always` or `assume` is a fault; agents that have one never sleep */
    bool interpret;         /* for testing: generated C is not run, only the tables' routines */
} npc_world_desc;

NPC_API npc_result npc_world_create_sized(const npc_world_desc *desc, size_t size, npc_world **world);

/* `desc` may be NULL. Errors: ARGUMENT (past a limit above), MEMORY. */
static inline npc_result npc_world_create(const npc_world_desc *desc, npc_world **world) {
    return npc_world_create_sized(desc, sizeof *desc, world);
}

/* Destroys every agent, then the providers, then the attachments. NULL is fine. Errors: BUSY. */
NPC_API npc_result npc_world_destroy(npc_world *world);

/* The message of the latest call that failed. The world owns it. */
NPC_API const char *npc_world_error(const npc_world *world);

NPC_API uint64_t npc_world_tick(const npc_world *world);
NPC_API npc_duration npc_world_time(const npc_world *world); /* the sum of all steps' dt */
NPC_API uint32_t npc_world_agent_count(const npc_world *world);
NPC_API uint32_t npc_world_max_agents(const npc_world *world);     /* every npc_agent.index is below it */
NPC_API npc_allocator npc_world_allocator(const npc_world *world); /* with defaults filled in */
NPC_API bool npc_world_busy(const npc_world *world);               /* true inside a callback */
NPC_API bool npc_world_read_only(const npc_world *world);          /* true inside a query */

/* ---- Behaviors ---- */

/* Verifies the tables and makes room for `max_agents` agents of the behavior. The tables are not
 * copied and must outlive their registration. A world knows a behavior by its name.
 * Errors: INVALID, VERSION, DUPLICATE, TYPE (a provider has another signature), MEMORY, BUSY. */
NPC_API npc_result npc_register(npc_world *world, const npc_behavior *behavior);

/* As npc_register, with room for `count` agents. For a registered behavior it only grows the room. */
NPC_API npc_result npc_reserve(npc_world *world, const npc_behavior *behavior, uint32_t count);

/* Errors: NOT_FOUND, BUSY (also while agents of it live). */
NPC_API npc_result npc_unregister(npc_world *world, const npc_behavior *behavior);

/* The registered behavior of that name, or NULL. */
NPC_API const npc_behavior *npc_find_behavior(const npc_world *world, const char *name);

NPC_API const char *npc_behavior_name(const npc_behavior *behavior);

/* How many agents of the behavior live. */
NPC_API uint32_t npc_behavior_agent_count(const npc_world *world, const npc_behavior *behavior);

/* ---- Agents ---- */

typedef struct npc_initial {
    npc_ref key;
    npc_value value;
} npc_initial;

typedef struct npc_membership {
    const char *group;
    uint64_t instance;
} npc_membership;

typedef struct npc_spawn_desc {
    npc_entity entity;         /* unique in the world; 0 is an agent that cannot be found by entity */
    uint64_t seed;             /* default: the entity */
    const npc_initial *values; /* in place of the keys' defaults, before the first leaf is chosen */
    size_t value_count;
    bool paused;
    const npc_membership *groups; /* the instances that it joins, before its values apply */
    size_t group_count;
    bool exact_seed; /* a seed of 0 is that seed, not the default */
} npc_spawn_desc;

NPC_API npc_result npc_spawn_sized(npc_world *world, const npc_behavior *behavior, const npc_spawn_desc *desc,
                                   size_t size, npc_agent *agent);

/* Spawns an agent of the registered behavior that has this one's name. `desc` and `agent` may be NULL.
 * Errors: NOT_FOUND, PROVIDER (all that are missing are named), FULL, DUPLICATE, NO_LEAF, and npc_set's. */
static inline npc_result npc_spawn(npc_world *world, const npc_behavior *behavior, const npc_spawn_desc *desc,
                                   npc_agent *agent) {
    return npc_spawn_sized(world, behavior, desc, sizeof *desc, agent);
}

/* Stops the agent's tasks, leaf first; no `on exit` runs. From a callback this happens when the
 * current think is over, and until then the agent gets no call but stops. */
NPC_API npc_result npc_destroy(npc_world *world, npc_agent agent);

/* The same, but it leaves its states as a move would: each state's tasks stop, and then its `on exit` runs. The last
 * layer goes first. */
NPC_API npc_result npc_retire(npc_world *world, npc_agent agent);

NPC_API bool npc_alive(const npc_world *world, npc_agent agent);

/* The entity's agent, or a null handle. */
NPC_API npc_agent npc_find(const npc_world *world, npc_entity entity);

/* The living agent after this one; pass a null handle for the first. Null at the end. */
NPC_API npc_agent npc_next_agent(const npc_world *world, npc_agent agent);

/* A paused agent does not think, and its timers and memories stand still. It keeps its signals. */
NPC_API npc_result npc_set_paused(npc_world *world, npc_agent agent, bool paused);

/* The agent thinks only in steps in which its age plus `phase` reaches or passes a new multiple of `interval`. Its
 * clock, timers and memories run on, its signals wait, and its tasks get the whole time since their last tick. Its
 * first think is not delayed. An interval of 0 ends this. Errors: STALE, ARGUMENT (either is negative). */
NPC_API npc_result npc_set_think_interval(npc_world *world, npc_agent agent, npc_duration interval, npc_duration phase);

/* A `phase` that spreads agents evenly over the steps of an interval. */
#define NPC_SPREAD NPC_FOREVER

typedef struct npc_agent_info {
    const npc_behavior *behavior;
    const char *path; /* of the active leaf, such as "alive.combat.attack"; the tables own it */
    npc_entity entity;
    uint32_t leaf;          /* the leaf's generated id */
    uint32_t signals_sent;  /* declared signals accepted since the spawn; wraps around */
    uint32_t signals_taken; /* how many of those a think has taken */
    bool paused;
    bool asleep;
} npc_agent_info;

NPC_API npc_result npc_inspect_sized(npc_world *world, npc_agent agent, npc_agent_info *info, size_t size);

static inline npc_result npc_inspect(npc_world *world, npc_agent agent, npc_agent_info *info) {
    return npc_inspect_sized(world, agent, info, sizeof *info);
}

typedef struct npc_layer_info {
    const char *name; /* "" for the main layer; the tables own it */
    const char *path; /* of its active leaf, or NULL while it has none */
    uint32_t leaf;    /* the leaf's generated id, or 0 */
} npc_layer_info;

/* How many layers the behavior has, with the main one. */
NPC_API uint32_t npc_behavior_layer_count(const npc_behavior *behavior);

NPC_API npc_result npc_inspect_layer_sized(npc_world *world, npc_agent agent, uint32_t layer, npc_layer_info *info,
                                           size_t size);

/* Layer 0 is the main one, and the others follow in written order. Errors: STALE, NOT_FOUND. */
NPC_API_INLINE npc_result npc_inspect_layer(npc_world *world, npc_agent agent, uint32_t layer, npc_layer_info *info) {
    return npc_inspect_layer_sized(world, agent, layer, info, sizeof *info);
}

/* Whether the state with that generated id is active, in any layer. False for a stale handle. */
NPC_API bool npc_in_state(const npc_world *world, npc_agent agent, uint32_t state);

/* The same by name: any tail of an active state's path, such as "combat.attack". */
NPC_API bool npc_in_state_named(const npc_world *world, npc_agent agent, const char *path);

/* ---- Keys, signals and perception ---- */

/* "squad.enemy" names a key of the agent's instance of a group, or of a global. An int widens to a float.
 * Errors: STALE, NOT_FOUND, TYPE, ARGUMENT (NaN, infinity, too long). */
NPC_API npc_result npc_set(npc_world *world, npc_agent agent, npc_ref key, const npc_value *value);
NPC_API npc_result npc_get(npc_world *world, npc_agent agent, npc_ref key, npc_value *value);

/* `payload` has a value for each parameter; trailing ones with defaults may be left out.
 * Answers NPC_IGNORED when the behavior never mentions the signal. Errors: FULL, and npc_set's. */
NPC_API npc_result npc_send(npc_world *world, npc_agent agent, npc_ref signal, const npc_value *payload, size_t count);

/* Stores or renews the memory of a subject. `confidence` is from 0 to 1 and `lifetime` in ticks.
 * Answers NPC_IGNORED when the behavior never mentions the sense. Errors: as npc_set. */
NPC_API npc_result npc_remember(npc_world *world, npc_agent agent, npc_ref sense, npc_entity subject, float confidence,
                                uint32_t lifetime, const npc_value *payload, size_t count);

/* ---- Groups and globals. A world has those that its registered behaviors mention. ---- */

/* Makes an instance with the defaults. `id` is not 0. Errors: NOT_FOUND, DUPLICATE, FULL (max_instances), ARGUMENT. */
NPC_API npc_result npc_instance_create(npc_world *world, const char *group, uint64_t id);

/* Each of its members gets a fresh private instance. Errors: NOT_FOUND. */
NPC_API npc_result npc_instance_destroy(npc_world *world, const char *group, uint64_t id);

NPC_API bool npc_instance_exists(const npc_world *world, const char *group, uint64_t id);

/* Errors: STALE, NOT_FOUND (the instance, or the agent's behavior does not mention the group). */
NPC_API npc_result npc_join(npc_world *world, npc_agent agent, const char *group, uint64_t id);

/* An agent that has joined an instance gets a fresh private one. Errors: likewise. */
NPC_API npc_result npc_leave(npc_world *world, npc_agent agent, const char *group);

/* The instance that it has joined; 0 for a private one, and for a stale handle. */
NPC_API uint64_t npc_instance_of(const npc_world *world, npc_agent agent, const char *group);

/* Answers how many members the instance has, and writes as many as there is room for, in the order of thinking. */
NPC_API size_t npc_instance_members(const npc_world *world, const char *group, uint64_t id, npc_agent *members,
                                    size_t room);

/* `key` is such as "squad.enemy". `id` is 0 for a global. Errors: as npc_set and npc_get. */
NPC_API npc_result npc_shared_set(npc_world *world, uint64_t id, npc_ref key, const npc_value *value);
NPC_API npc_result npc_shared_get(npc_world *world, uint64_t id, npc_ref key, npc_value *value);

/* ---- Steps ---- */

typedef struct npc_step_desc {
    uint64_t tick;       /* never less than the last; default: one more than the last */
    double dt;           /* seconds, rounded up to a nanosecond */
    uint32_t max_thinks; /* default: no limit */
} npc_step_desc;

typedef struct npc_step_report {
    uint32_t thinks;
    uint32_t moves;
    uint32_t moves_left_over; /* thinks that spent their transition budget and had another move */
    uint32_t rollbacks;       /* failed starts */
    uint32_t faults;
    bool budget_spent;        /* max_thinks ran out before every awake agent had thought */
    uint32_t broken_promises; /* among the faults; see check_promises */
} npc_step_report;

NPC_API npc_result npc_step_sized(npc_world *world, const npc_step_desc *desc, size_t desc_size,
                                  npc_step_report *report, size_t report_size);

/* Advances time and lets the awake agents think. `report` may be NULL. Errors: ARGUMENT, BUSY. */
static inline npc_result npc_step(npc_world *world, const npc_step_desc *desc, npc_step_report *report) {
    return npc_step_sized(world, desc, sizeof *desc, report, sizeof *report);
}

/* ---- For modules ---- */

/* Whether the signal waits for the agent's next think, with that payload. */
NPC_API bool npc_signal_waits(npc_world *world, npc_agent agent, npc_ref signal, const npc_value *payload,
                              size_t count);

/* What an attachment's `archive` wrote, perhaps on another platform or in an earlier release of the game. A player may
 * have edited it. Only the runtime makes one, and it is good for the length of the call. */
typedef struct npc_archived_state npc_archived_state;
struct npc_archived_state {
    const void *bytes; /* of any alignment */
    size_t size;
    npc_agent (*agent)(const npc_archived_state *state, npc_agent saved);    /* today's handle, or a null one */
    npc_entity (*entity)(const npc_archived_state *state, npc_entity saved); /* as `remap` gives it */
};

/* A block of simulation state that checkpoints copy and the world's hash covers. It must hold no
 * pointers and no implicit padding. The hooks are optional, and count as callbacks. */
typedef struct npc_attachment {
    const char *name; /* unique in the world; copied */
    size_t size;
    size_t unhashed; /* the last bytes of the block that the hash skips, for indexes */
    void *user;
    void (*agent_destroyed)(void *user, npc_agent agent, npc_entity entity); /* after its last stop */
    void (*stepped)(void *user);                                             /* at the end of each step */
    void (*loaded)(void *user); /* a checkpoint has replaced the state; it may only read */
    void (*destroy)(void *user);

    /* Its share of a world's archive. The first may only read. The second is called once the agents are restored, if
     * the archive has a share of that name, and must pass over what no longer fits. */
    void (*archive)(void *user, npc_writer writer);
    void (*restore)(void *user, const npc_archived_state *state);
} npc_attachment;

NPC_API npc_result npc_attach_sized(npc_world *world, const npc_attachment *attachment, size_t size, void **block);

/* The world owns the block, which starts as zeros and never moves. Errors: DUPLICATE, MEMORY, BUSY. */
static inline npc_result npc_attach(npc_world *world, const npc_attachment *attachment, void **block) {
    return npc_attach_sized(world, attachment, sizeof *attachment, block);
}

NPC_API npc_result npc_attach_and_provide_sized(npc_world *world, const npc_attachment *attachment, size_t size,
                                                const npc_provider *providers, size_t provider_size, size_t count,
                                                void **block);

/* npc_attach, and npc_provide for `count` providers: all of it or nothing. A module that makes this its
 * last call that can fail has nothing to undo in the world. On failure no `destroy` is called.
 * Errors: those of both. */
static inline npc_result npc_attach_and_provide(npc_world *world, const npc_attachment *attachment,
                                                const npc_provider *providers, size_t count, void **block) {
    return npc_attach_and_provide_sized(world, attachment, sizeof *attachment, providers, sizeof *providers, count,
                                        block);
}

/* Leaves a printf-style message in the world and answers `result`, so that modules fail as the core does. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 3, 4)))
#endif
NPC_API npc_result
npc_fail(npc_world *world, npc_result result, const char *format, ...);

#ifdef __cplusplus
}
#endif

#endif
