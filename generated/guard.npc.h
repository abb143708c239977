/* The game's view of guard.npc. Written by npcc; edits here will be lost. */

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

/* ---- behavior guard ---- */
#ifndef NPCC_behavior_ai_guard
#define NPCC_behavior_ai_guard 0x667bc734U

extern const npc_behavior ai_guard;

static inline npc_result ai_guard_spawn(npc_world *world, const npc_spawn_desc *desc, npc_agent *agent) {
    return npc_spawn(world, &ai_guard, desc, agent);
}

/* For npc_in_state and npc_agent_info.leaf. */
#define ai_guard_state_dead 0x35df2b27U
#define ai_guard_state_alive 0x5b55aa06U
#define ai_guard_state_alive_flee 0x4e5630a0U
#define ai_guard_state_alive_flee_escape 0x0492211dU
#define ai_guard_state_alive_flee_recover 0x0b2af23eU
#define ai_guard_state_alive_combat 0x1a744ea8U
#define ai_guard_state_alive_combat_reload 0x6ba81977U
#define ai_guard_state_alive_combat_reload_take_cover 0x45e41bc0U
#define ai_guard_state_alive_combat_reload_swap_magazine 0x41409517U
#define ai_guard_state_alive_combat_attack 0x2970f83eU
#define ai_guard_state_alive_calm 0x2980986bU

/* health: int */
static inline npc_ref ai_guard_key_health(void) {
    npc_ref ref = {UINT64_C(0x6b98ed8f95e97e5e), "health"};
    return ref;
}

static inline npc_result ai_guard_get_health(npc_world *world, npc_agent agent, int32_t *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_guard_key_health(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.integer;
    }
    return result;
}

static inline npc_result ai_guard_set_health(npc_world *world, npc_agent agent, int32_t value) {
    return npc_set_int(world, agent, ai_guard_key_health(), value);
}

static inline npc_initial ai_guard_initial_health(int32_t value) {
    npc_initial initial = {ai_guard_key_health(), npc_value_int(value)};
    return initial;
}

/* ammo: int */
static inline npc_ref ai_guard_key_ammo(void) {
    npc_ref ref = {UINT64_C(0x5b9b0daf95e97e5e), "ammo"};
    return ref;
}

static inline npc_result ai_guard_get_ammo(npc_world *world, npc_agent agent, int32_t *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_guard_key_ammo(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.integer;
    }
    return result;
}

static inline npc_result ai_guard_set_ammo(npc_world *world, npc_agent agent, int32_t value) {
    return npc_set_int(world, agent, ai_guard_key_ammo(), value);
}

static inline npc_initial ai_guard_initial_ammo(int32_t value) {
    npc_initial initial = {ai_guard_key_ammo(), npc_value_int(value)};
    return initial;
}

/* post: vec3 */
static inline npc_ref ai_guard_key_post(void) {
    npc_ref ref = {UINT64_C(0x89e7fa472b0f40e2), "post"};
    return ref;
}

/** Where the guard recovers. */
static inline npc_result ai_guard_get_post(npc_world *world, npc_agent agent, npc_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_guard_key_post(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.vec3;
    }
    return result;
}

/** Where the guard recovers. */
static inline npc_result ai_guard_set_post(npc_world *world, npc_agent agent, npc_vec3 value) {
    return npc_set_vec3(world, agent, ai_guard_key_post(), value);
}

static inline npc_initial ai_guard_initial_post(npc_vec3 value) {
    npc_initial initial = {ai_guard_key_post(), npc_value_vec3(value)};
    return initial;
}

/* enemy: entity? */
static inline npc_ref ai_guard_key_enemy(void) {
    npc_ref ref = {UINT64_C(0x69ea6dab72b0177f), "enemy"};
    return ref;
}

static inline npc_result ai_guard_get_enemy(npc_world *world, npc_agent agent, npc_opt_entity *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_guard_key_enemy(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_entity_from_value(found);
    }
    return result;
}

static inline npc_result ai_guard_set_enemy(npc_world *world, npc_agent agent, npc_entity value) {
    return npc_set_entity(world, agent, ai_guard_key_enemy(), value);
}

static inline npc_result ai_guard_clear_enemy(npc_world *world, npc_agent agent) {
    return npc_clear_entity(world, agent, ai_guard_key_enemy());
}

static inline npc_initial ai_guard_initial_enemy(npc_entity value) {
    npc_initial initial = {ai_guard_key_enemy(), npc_value_entity(value)};
    return initial;
}

static inline npc_initial ai_guard_without_enemy(void) {
    npc_initial initial = {ai_guard_key_enemy(), npc_value_none()};
    return initial;
}

/* cover: vec3? */
static inline npc_ref ai_guard_key_cover(void) {
    npc_ref ref = {UINT64_C(0xbacd0480a6031be7), "cover"};
    return ref;
}

static inline npc_result ai_guard_get_cover(npc_world *world, npc_agent agent, npc_opt_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_guard_key_cover(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_vec3_from_value(found);
    }
    return result;
}

static inline npc_result ai_guard_set_cover(npc_world *world, npc_agent agent, npc_vec3 value) {
    return npc_set_vec3(world, agent, ai_guard_key_cover(), value);
}

static inline npc_result ai_guard_clear_cover(npc_world *world, npc_agent agent) {
    npc_value given = npc_value_none();
    return npc_set(world, agent, ai_guard_key_cover(), &given);
}

static inline npc_initial ai_guard_initial_cover(npc_vec3 value) {
    npc_initial initial = {ai_guard_key_cover(), npc_value_vec3(value)};
    return initial;
}

static inline npc_initial ai_guard_without_cover(void) {
    npc_initial initial = {ai_guard_key_cover(), npc_value_none()};
    return initial;
}

#elif NPCC_behavior_ai_guard != 0x667bc734U
#error "an earlier header has a different behavior guard: share one declaration, or use two prefixes"
#endif

/* ---- const flee_health ---- */
#ifndef NPCC_const_ai_flee_health
#define NPCC_const_ai_flee_health 0x8cf05955U

/** Below this health a guard runs to its post. */
#define ai_flee_health 35

#elif NPCC_const_ai_flee_health != 0x8cf05955U
#error "an earlier header has a different const flee_health: share one declaration, or use two prefixes"
#endif

/* ---- const rested_health ---- */
#ifndef NPCC_const_ai_rested_health
#define NPCC_const_ai_rested_health 0x9201aa55U

/** It stays there until it has this much again. */
#define ai_rested_health 80

#elif NPCC_const_ai_rested_health != 0x9201aa55U
#error "an earlier header has a different const rested_health: share one declaration, or use two prefixes"
#endif

/* ---- const magazine ---- */
#ifndef NPCC_const_ai_magazine
#define NPCC_const_ai_magazine 0x330ca589U

#define ai_magazine 6

#elif NPCC_const_ai_magazine != 0x330ca589U
#error "an earlier header has a different const magazine: share one declaration, or use two prefixes"
#endif

/* ---- sense sight ---- */
#ifndef NPCC_sense_ai_sight
#define NPCC_sense_ai_sight 0x28d9f59aU

static inline npc_ref ai_sense_sight(void) {
    npc_ref ref = {UINT64_C(0xf0ca27be28d9f59a), "sight"};
    return ref;
}

/** An enemy in view. */
static inline npc_result ai_remember_sight(npc_world *world, npc_agent agent, npc_entity subject, float confidence,
        uint32_t lifetime) {
    npc_packed packed = {ai_sense_sight(), 16};
    uint64_t payload[2] = {0};
    npc_payload_put(payload, 0, &subject, sizeof subject);
    npc_payload_put(payload, 8, &confidence, sizeof confidence);
    return npc_remember_packed(world, agent, &packed, payload, lifetime);
}

#elif NPCC_sense_ai_sight != 0x28d9f59aU
#error "an earlier header has a different sense sight: share one declaration, or use two prefixes"
#endif

/* ---- signal damaged ---- */
#ifndef NPCC_signal_ai_damaged
#define NPCC_signal_ai_damaged 0xafdfe7c1U

static inline npc_ref ai_signal_damaged(void) {
    npc_ref ref = {UINT64_C(0xae42dcacafdfe7c1), "damaged"};
    return ref;
}

static inline npc_result ai_send_damaged(npc_world *world, npc_agent agent, int32_t amount) {
    npc_packed packed = {ai_signal_damaged(), 8};
    uint64_t payload[1] = {0};
    npc_payload_put(payload, 0, &amount, sizeof amount);
    return npc_send_packed(world, agent, &packed, payload);
}

#elif NPCC_signal_ai_damaged != 0xafdfe7c1U
#error "an earlier header has a different signal damaged: share one declaration, or use two prefixes"
#endif

/* ---- task patrol ---- */
#ifndef NPCC_task_ai_patrol
#define NPCC_task_ai_patrol 0x48217c42U

typedef struct ai_patrol_args ai_patrol_args; /* empty */

typedef struct ai_patrol_state {
    int32_t waypoint;
    uint8_t padding4[4];
} ai_patrol_state;
NPC_CHECK_LAYOUT(sizeof(ai_patrol_state) == 8);

static inline npc_result ai_patrol_get_state(npc_world *world, npc_task task, ai_patrol_state **state) {
    void *found = NPC_NULL;
    npc_result result = npc_task_state(world, task, "patrol", state ? &found : NPC_NULL);
    if (result == NPC_OK && state) {
        *state = NPC_CAST(ai_patrol_state *, found);
    }
    return result;
}

static inline npc_result ai_patrol_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "patrol", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_patrol_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_patrol_batch;

typedef struct ai_patrol_item {
    npc_entity entity;
    const ai_patrol_args *args;
    ai_patrol_state *state;
    uint8_t *result; /* an npc_status */
} ai_patrol_item;

static inline ai_patrol_item ai_patrol_batch_item(const ai_patrol_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_patrol_item item = {batch->entities[index], NPC_CAST(const ai_patrol_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_patrol_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Walks the guard's round, until it is stopped. */
typedef struct ai_patrol_provider {
    npc_status (*start)(npc_call *call, const ai_patrol_args *args, ai_patrol_state *state);
    npc_status (*tick)(npc_call *call, const ai_patrol_args *args, ai_patrol_state *state);
    void (*batch)(const ai_patrol_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_patrol_args *args, ai_patrol_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_patrol_provider;

static inline npc_status npcc_start_ai_patrol(npc_call *call, const void *args, void *state) {
    const ai_patrol_provider *typed = NPC_CAST(const ai_patrol_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_patrol_args *, args), NPC_CAST(ai_patrol_state *, state));
}

static inline npc_status npcc_tick_ai_patrol(npc_call *call, const void *args, void *state) {
    const ai_patrol_provider *typed = NPC_CAST(const ai_patrol_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_patrol_args *, args), NPC_CAST(ai_patrol_state *, state));
}

static inline void npcc_batch_ai_patrol(const npc_batch *all) {
    const ai_patrol_provider *typed = NPC_CAST(const ai_patrol_provider *, all->binding->context);
    ai_patrol_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_patrol(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_patrol_provider *typed = NPC_CAST(const ai_patrol_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_patrol_args *, args), NPC_CAST(ai_patrol_state *, state), reason);
}

static inline npc_result ai_provide_patrol(npc_world *world, const ai_patrol_provider *typed) {
    static const char signature[] = "() { waypoint: int }";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "patrol", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_patrol : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_patrol : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_patrol : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_patrol : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_patrol != 0x48217c42U
#error "an earlier header has a different task patrol: share one declaration, or use two prefixes"
#endif

/* ---- task move_to ---- */
#ifndef NPCC_task_ai_move_to
#define NPCC_task_ai_move_to 0x948a9f43U

typedef struct ai_move_to_args {
    npc_vec3 goal;
    float speed;
} ai_move_to_args;
NPC_CHECK_LAYOUT(sizeof(ai_move_to_args) == 16);
NPC_CHECK_LAYOUT(offsetof(ai_move_to_args, speed) == 12);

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

/** Succeeds on arrival. The speed is in metres a second. */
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
    static const char signature[] = "(goal: vec3, speed: float)";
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

#elif NPCC_task_ai_move_to != 0x948a9f43U
#error "an earlier header has a different task move_to: share one declaration, or use two prefixes"
#endif

/* ---- task find_cover ---- */
#ifndef NPCC_task_ai_find_cover
#define NPCC_task_ai_find_cover 0x53efb886U

typedef struct ai_find_cover_args {
    npc_entity from;
} ai_find_cover_args;
NPC_CHECK_LAYOUT(sizeof(ai_find_cover_args) == 8);

typedef struct ai_find_cover_state {
    npc_vec3 out_spot;
    bool spot_is_set;
    uint8_t padding13[3];
} ai_find_cover_state;
NPC_CHECK_LAYOUT(sizeof(ai_find_cover_state) == 16);

static inline void ai_find_cover_set_spot(ai_find_cover_state *state, npc_vec3 value) {
    state->out_spot = value;
    state->spot_is_set = true;
}

static inline npc_result ai_find_cover_get_state(npc_world *world, npc_task task, ai_find_cover_state **state) {
    void *found = NPC_NULL;
    npc_result result = npc_task_state(world, task, "find_cover", state ? &found : NPC_NULL);
    if (result == NPC_OK && state) {
        *state = NPC_CAST(ai_find_cover_state *, found);
    }
    return result;
}

static inline npc_result ai_find_cover_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "find_cover", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_find_cover_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_find_cover_batch;

typedef struct ai_find_cover_item {
    npc_entity entity;
    const ai_find_cover_args *args;
    ai_find_cover_state *state;
    uint8_t *result; /* an npc_status */
} ai_find_cover_item;

static inline ai_find_cover_item ai_find_cover_batch_item(const ai_find_cover_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_find_cover_item item = {batch->entities[index], NPC_CAST(const ai_find_cover_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_find_cover_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Finds a place that `from` cannot see, or fails. */
typedef struct ai_find_cover_provider {
    npc_status (*start)(npc_call *call, const ai_find_cover_args *args, ai_find_cover_state *state);
    npc_status (*tick)(npc_call *call, const ai_find_cover_args *args, ai_find_cover_state *state);
    void (*batch)(const ai_find_cover_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_find_cover_args *args, ai_find_cover_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_find_cover_provider;

static inline npc_status npcc_start_ai_find_cover(npc_call *call, const void *args, void *state) {
    const ai_find_cover_provider *typed = NPC_CAST(const ai_find_cover_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_find_cover_args *, args), NPC_CAST(ai_find_cover_state *, state));
}

static inline npc_status npcc_tick_ai_find_cover(npc_call *call, const void *args, void *state) {
    const ai_find_cover_provider *typed = NPC_CAST(const ai_find_cover_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_find_cover_args *, args), NPC_CAST(ai_find_cover_state *, state));
}

static inline void npcc_batch_ai_find_cover(const npc_batch *all) {
    const ai_find_cover_provider *typed = NPC_CAST(const ai_find_cover_provider *, all->binding->context);
    ai_find_cover_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_find_cover(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_find_cover_provider *typed = NPC_CAST(const ai_find_cover_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_find_cover_args *, args), NPC_CAST(ai_find_cover_state *, state), reason);
}

static inline npc_result ai_provide_find_cover(npc_world *world, const ai_find_cover_provider *typed) {
    static const char signature[] = "(from: entity, out spot: vec3)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "find_cover", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_find_cover : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_find_cover : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_find_cover : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_find_cover : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_find_cover != 0x53efb886U
#error "an earlier header has a different task find_cover: share one declaration, or use two prefixes"
#endif

/* ---- task shoot ---- */
#ifndef NPCC_task_ai_shoot
#define NPCC_task_ai_shoot 0x743b68baU

typedef struct ai_shoot_args {
    npc_entity target;
} ai_shoot_args;
NPC_CHECK_LAYOUT(sizeof(ai_shoot_args) == 8);

typedef struct ai_shoot_state {
    npc_duration aimed;
} ai_shoot_state;
NPC_CHECK_LAYOUT(sizeof(ai_shoot_state) == 8);

static inline npc_result ai_shoot_get_state(npc_world *world, npc_task task, ai_shoot_state **state) {
    void *found = NPC_NULL;
    npc_result result = npc_task_state(world, task, "shoot", state ? &found : NPC_NULL);
    if (result == NPC_OK && state) {
        *state = NPC_CAST(ai_shoot_state *, found);
    }
    return result;
}

static inline npc_result ai_shoot_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "shoot", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_shoot_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_shoot_batch;

typedef struct ai_shoot_item {
    npc_entity entity;
    const ai_shoot_args *args;
    ai_shoot_state *state;
    uint8_t *result; /* an npc_status */
} ai_shoot_item;

static inline ai_shoot_item ai_shoot_batch_item(const ai_shoot_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_shoot_item item = {batch->entities[index], NPC_CAST(const ai_shoot_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_shoot_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Aims and fires once. Fails if the target is gone. */
typedef struct ai_shoot_provider {
    npc_status (*start)(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state);
    npc_status (*tick)(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state);
    void (*batch)(const ai_shoot_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_shoot_args *args, ai_shoot_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_shoot_provider;

static inline npc_status npcc_start_ai_shoot(npc_call *call, const void *args, void *state) {
    const ai_shoot_provider *typed = NPC_CAST(const ai_shoot_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_shoot_args *, args), NPC_CAST(ai_shoot_state *, state));
}

static inline npc_status npcc_tick_ai_shoot(npc_call *call, const void *args, void *state) {
    const ai_shoot_provider *typed = NPC_CAST(const ai_shoot_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_shoot_args *, args), NPC_CAST(ai_shoot_state *, state));
}

static inline void npcc_batch_ai_shoot(const npc_batch *all) {
    const ai_shoot_provider *typed = NPC_CAST(const ai_shoot_provider *, all->binding->context);
    ai_shoot_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_shoot(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_shoot_provider *typed = NPC_CAST(const ai_shoot_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_shoot_args *, args), NPC_CAST(ai_shoot_state *, state), reason);
}

static inline npc_result ai_provide_shoot(npc_world *world, const ai_shoot_provider *typed) {
    static const char signature[] = "(target: entity) { aimed: duration }";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "shoot", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_shoot : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_shoot : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_shoot : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_shoot : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_shoot != 0x743b68baU
#error "an earlier header has a different task shoot: share one declaration, or use two prefixes"
#endif

/* ---- action bark ---- */
#ifndef NPCC_action_ai_bark
#define NPCC_action_ai_bark 0xdb6dbdb1U

typedef struct ai_bark_provider {
    void (*call)(npc_call *call, const char *line);
    void (*destroy)(void *user);
    void *user;
} ai_bark_provider;

static inline void npcc_call_ai_bark(npc_call *call, const npc_value *args, size_t count) {
    const ai_bark_provider *typed = NPC_CAST(const ai_bark_provider *, npc_call_context(call));
    (void)count;
    typed->call(call, args[0].as.string);
}

static inline npc_result ai_provide_bark(npc_world *world, const ai_bark_provider *typed) {
    static const char signature[] = "(line: string)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_ACTION, "bark", signature, typed, sizeof *typed);
    provider.action = typed->call ? npcc_call_ai_bark : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_action_ai_bark != 0xdb6dbdb1U
#error "an earlier header has a different action bark: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
