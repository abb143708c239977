/* The game's view of base_npc.npc. Written by npcc; edits here will be lost. */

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

/* ---- behavior base_npc ---- */
#ifndef NPCC_behavior_ai_base_npc
#define NPCC_behavior_ai_base_npc 0x21ccd95bU

extern const npc_behavior ai_base_npc;

static inline npc_result ai_base_npc_spawn(npc_world *world, const npc_spawn_desc *desc, npc_agent *agent) {
    return npc_spawn(world, &ai_base_npc, desc, agent);
}

/* For npc_in_state and npc_agent_info.leaf. */
#define ai_base_npc_state_dead 0x35df2b27U
#define ai_base_npc_state_alive 0x5b55aa06U
#define ai_base_npc_state_alive_grabbed 0x7f410571U
#define ai_base_npc_state_alive_combat 0x1a744ea8U
#define ai_base_npc_state_alive_combat_stand_off 0x3d2d45b8U
#define ai_base_npc_state_alive_combat_give_up 0x2e1cc961U
#define ai_base_npc_state_alive_alert 0x520afff6U
#define ai_base_npc_state_alive_alert_investigate 0x1c5b8e23U
#define ai_base_npc_state_alive_alert_listen 0x272d8c53U
#define ai_base_npc_state_alive_idle 0x1b9cf1caU
#define ai_base_npc_state_alive_idle_stand 0x3414e52cU

/* health: int */
static inline npc_ref ai_base_npc_key_health(void) {
    npc_ref ref = {UINT64_C(0x6b98ed8f95e97e5e), "health"};
    return ref;
}

static inline npc_result ai_base_npc_get_health(npc_world *world, npc_agent agent, int32_t *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_base_npc_key_health(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.integer;
    }
    return result;
}

static inline npc_result ai_base_npc_set_health(npc_world *world, npc_agent agent, int32_t value) {
    return npc_set_int(world, agent, ai_base_npc_key_health(), value);
}

static inline npc_initial ai_base_npc_initial_health(int32_t value) {
    npc_initial initial = {ai_base_npc_key_health(), npc_value_int(value)};
    return initial;
}

/* enemy: entity? */
static inline npc_ref ai_base_npc_key_enemy(void) {
    npc_ref ref = {UINT64_C(0x69ea6dab72b0177f), "enemy"};
    return ref;
}

static inline npc_result ai_base_npc_get_enemy(npc_world *world, npc_agent agent, npc_opt_entity *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_base_npc_key_enemy(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_entity_from_value(found);
    }
    return result;
}

static inline npc_result ai_base_npc_set_enemy(npc_world *world, npc_agent agent, npc_entity value) {
    return npc_set_entity(world, agent, ai_base_npc_key_enemy(), value);
}

static inline npc_result ai_base_npc_clear_enemy(npc_world *world, npc_agent agent) {
    return npc_clear_entity(world, agent, ai_base_npc_key_enemy());
}

static inline npc_initial ai_base_npc_initial_enemy(npc_entity value) {
    npc_initial initial = {ai_base_npc_key_enemy(), npc_value_entity(value)};
    return initial;
}

static inline npc_initial ai_base_npc_without_enemy(void) {
    npc_initial initial = {ai_base_npc_key_enemy(), npc_value_none()};
    return initial;
}

/* enemy_at: vec3? */
static inline npc_ref ai_base_npc_key_enemy_at(void) {
    npc_ref ref = {UINT64_C(0x26b814c9a6031be7), "enemy_at"};
    return ref;
}

static inline npc_result ai_base_npc_get_enemy_at(npc_world *world, npc_agent agent, npc_opt_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_base_npc_key_enemy_at(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_vec3_from_value(found);
    }
    return result;
}

static inline npc_result ai_base_npc_set_enemy_at(npc_world *world, npc_agent agent, npc_vec3 value) {
    return npc_set_vec3(world, agent, ai_base_npc_key_enemy_at(), value);
}

static inline npc_result ai_base_npc_clear_enemy_at(npc_world *world, npc_agent agent) {
    npc_value given = npc_value_none();
    return npc_set(world, agent, ai_base_npc_key_enemy_at(), &given);
}

static inline npc_initial ai_base_npc_initial_enemy_at(npc_vec3 value) {
    npc_initial initial = {ai_base_npc_key_enemy_at(), npc_value_vec3(value)};
    return initial;
}

static inline npc_initial ai_base_npc_without_enemy_at(void) {
    npc_initial initial = {ai_base_npc_key_enemy_at(), npc_value_none()};
    return initial;
}

/* range: float */
static inline npc_ref ai_base_npc_key_range(void) {
    npc_ref ref = {UINT64_C(0xfadc0cd2a6c45d85), "range"};
    return ref;
}

static inline npc_result ai_base_npc_get_range(npc_world *world, npc_agent agent, float *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_base_npc_key_range(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.real;
    }
    return result;
}

static inline npc_result ai_base_npc_set_range(npc_world *world, npc_agent agent, float value) {
    return npc_set_float(world, agent, ai_base_npc_key_range(), value);
}

static inline npc_initial ai_base_npc_initial_range(float value) {
    npc_initial initial = {ai_base_npc_key_range(), npc_value_float(value)};
    return initial;
}

/* noise_at: vec3? */
static inline npc_ref ai_base_npc_key_noise_at(void) {
    npc_ref ref = {UINT64_C(0x823b9d5fa6031be7), "noise_at"};
    return ref;
}

static inline npc_result ai_base_npc_get_noise_at(npc_world *world, npc_agent agent, npc_opt_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_base_npc_key_noise_at(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_vec3_from_value(found);
    }
    return result;
}

static inline npc_result ai_base_npc_set_noise_at(npc_world *world, npc_agent agent, npc_vec3 value) {
    return npc_set_vec3(world, agent, ai_base_npc_key_noise_at(), value);
}

static inline npc_result ai_base_npc_clear_noise_at(npc_world *world, npc_agent agent) {
    npc_value given = npc_value_none();
    return npc_set(world, agent, ai_base_npc_key_noise_at(), &given);
}

static inline npc_initial ai_base_npc_initial_noise_at(npc_vec3 value) {
    npc_initial initial = {ai_base_npc_key_noise_at(), npc_value_vec3(value)};
    return initial;
}

static inline npc_initial ai_base_npc_without_noise_at(void) {
    npc_initial initial = {ai_base_npc_key_noise_at(), npc_value_none()};
    return initial;
}

/* grabbed_by: entity? */
static inline npc_ref ai_base_npc_key_grabbed_by(void) {
    npc_ref ref = {UINT64_C(0x05361b4672b0177f), "grabbed_by"};
    return ref;
}

static inline npc_result ai_base_npc_get_grabbed_by(npc_world *world, npc_agent agent, npc_opt_entity *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_base_npc_key_grabbed_by(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_entity_from_value(found);
    }
    return result;
}

static inline npc_result ai_base_npc_set_grabbed_by(npc_world *world, npc_agent agent, npc_entity value) {
    return npc_set_entity(world, agent, ai_base_npc_key_grabbed_by(), value);
}

static inline npc_result ai_base_npc_clear_grabbed_by(npc_world *world, npc_agent agent) {
    return npc_clear_entity(world, agent, ai_base_npc_key_grabbed_by());
}

static inline npc_initial ai_base_npc_initial_grabbed_by(npc_entity value) {
    npc_initial initial = {ai_base_npc_key_grabbed_by(), npc_value_entity(value)};
    return initial;
}

static inline npc_initial ai_base_npc_without_grabbed_by(void) {
    npc_initial initial = {ai_base_npc_key_grabbed_by(), npc_value_none()};
    return initial;
}

#elif NPCC_behavior_ai_base_npc != 0x21ccd95bU
#error "an earlier header has a different behavior base_npc: share one declaration, or use two prefixes"
#endif

/* ---- signal wounded ---- */
#ifndef NPCC_signal_ai_wounded
#define NPCC_signal_ai_wounded 0x46d9bb87U

static inline npc_ref ai_signal_wounded(void) {
    npc_ref ref = {UINT64_C(0xa593ab3946d9bb87), "wounded"};
    return ref;
}

static inline npc_result ai_send_wounded(npc_world *world, npc_agent agent, int32_t amount, npc_opt_vec3 from) {
    npc_packed packed = {ai_signal_wounded(), 24};
    uint64_t payload[3] = {0};
    npc_payload_put(payload, 0, &amount, sizeof amount);
    npc_payload_put_optional(payload, 4, &from.value, sizeof from.value, from.has);
    return npc_send_packed(world, agent, &packed, payload);
}

#elif NPCC_signal_ai_wounded != 0x46d9bb87U
#error "an earlier header has a different signal wounded: share one declaration, or use two prefixes"
#endif

/* ---- task track_enemy ---- */
#ifndef NPCC_task_ai_track_enemy
#define NPCC_task_ai_track_enemy 0x28d9f59aU

typedef struct ai_track_enemy_args ai_track_enemy_args; /* empty */

typedef struct ai_track_enemy_state ai_track_enemy_state; /* empty */

static inline npc_result ai_track_enemy_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "track_enemy", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_track_enemy_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_track_enemy_batch;

typedef struct ai_track_enemy_item {
    npc_entity entity;
    const ai_track_enemy_args *args;
    ai_track_enemy_state *state;
    uint8_t *result; /* an npc_status */
} ai_track_enemy_item;

static inline ai_track_enemy_item ai_track_enemy_batch_item(const ai_track_enemy_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_track_enemy_item item = {batch->entities[index], NPC_CAST(const ai_track_enemy_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_track_enemy_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Keeps the head and the weapon turned toward the key `enemy_at`. */
typedef struct ai_track_enemy_provider {
    npc_status (*start)(npc_call *call, const ai_track_enemy_args *args, ai_track_enemy_state *state);
    npc_status (*tick)(npc_call *call, const ai_track_enemy_args *args, ai_track_enemy_state *state);
    void (*batch)(const ai_track_enemy_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_track_enemy_args *args, ai_track_enemy_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_track_enemy_provider;

static inline npc_status npcc_start_ai_track_enemy(npc_call *call, const void *args, void *state) {
    const ai_track_enemy_provider *typed = NPC_CAST(const ai_track_enemy_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_track_enemy_args *, args), NPC_CAST(ai_track_enemy_state *, state));
}

static inline npc_status npcc_tick_ai_track_enemy(npc_call *call, const void *args, void *state) {
    const ai_track_enemy_provider *typed = NPC_CAST(const ai_track_enemy_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_track_enemy_args *, args), NPC_CAST(ai_track_enemy_state *, state));
}

static inline void npcc_batch_ai_track_enemy(const npc_batch *all) {
    const ai_track_enemy_provider *typed = NPC_CAST(const ai_track_enemy_provider *, all->binding->context);
    ai_track_enemy_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_track_enemy(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_track_enemy_provider *typed = NPC_CAST(const ai_track_enemy_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_track_enemy_args *, args), NPC_CAST(ai_track_enemy_state *, state), reason);
}

static inline npc_result ai_provide_track_enemy(npc_world *world, const ai_track_enemy_provider *typed) {
    static const char signature[] = "()";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "track_enemy", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_track_enemy : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_track_enemy : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_track_enemy : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_track_enemy : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_track_enemy != 0x28d9f59aU
#error "an earlier header has a different task track_enemy: share one declaration, or use two prefixes"
#endif

/* ---- action emit ---- */
#ifndef NPCC_action_ai_emit
#define NPCC_action_ai_emit 0xc7cedfb6U

/** Makes a sound or an effect at an attachment point of the model. */
typedef struct ai_emit_provider {
    void (*call)(npc_call *call, const char *effect, const char *at);
    void (*destroy)(void *user);
    void *user;
} ai_emit_provider;

static inline void npcc_call_ai_emit(npc_call *call, const npc_value *args, size_t count) {
    const ai_emit_provider *typed = NPC_CAST(const ai_emit_provider *, npc_call_context(call));
    (void)count;
    typed->call(call, args[0].as.string, args[1].as.string);
}

static inline npc_result ai_provide_emit(npc_world *world, const ai_emit_provider *typed) {
    static const char signature[] = "(effect: string, at: string)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_ACTION, "emit", signature, typed, sizeof *typed);
    provider.action = typed->call ? npcc_call_ai_emit : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_action_ai_emit != 0xc7cedfb6U
#error "an earlier header has a different action emit: share one declaration, or use two prefixes"
#endif

/* ---- query is_enemy ---- */
#ifndef NPCC_query_ai_is_enemy
#define NPCC_query_ai_is_enemy 0xa24c9009U

typedef struct ai_is_enemy_provider {
    bool (*call)(npc_call *call, npc_entity subject);
    void (*destroy)(void *user);
    void *user;
} ai_is_enemy_provider;

static inline void npcc_call_ai_is_enemy(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    const ai_is_enemy_provider *typed = NPC_CAST(const ai_is_enemy_provider *, npc_call_context(call));
    (void)count;
    bool result = typed->call(call, args[0].as.entity);
    answer->as.boolean = result;
}

static inline npc_result ai_provide_is_enemy(npc_world *world, const ai_is_enemy_provider *typed) {
    static const char signature[] = "(subject: entity): bool";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_QUERY, "is_enemy", signature, typed, sizeof *typed);
    provider.query = typed->call ? npcc_call_ai_is_enemy : NPC_NULL;
    provider.typed_query = NPC_FUNCTION(typed->call);
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_query_ai_is_enemy != 0xa24c9009U
#error "an earlier header has a different query is_enemy: share one declaration, or use two prefixes"
#endif

/* ---- query range_to ---- */
#ifndef NPCC_query_ai_range_to
#define NPCC_query_ai_range_to 0xe63f3b1cU

typedef struct ai_range_to_provider {
    float (*call)(npc_call *call, npc_vec3 position);
    void (*destroy)(void *user);
    void *user;
} ai_range_to_provider;

static inline void npcc_call_ai_range_to(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    const ai_range_to_provider *typed = NPC_CAST(const ai_range_to_provider *, npc_call_context(call));
    (void)count;
    float result = typed->call(call, args[0].as.vec3);
    answer->as.real = result;
}

static inline npc_result ai_provide_range_to(npc_world *world, const ai_range_to_provider *typed) {
    static const char signature[] = "(position: vec3): float";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_QUERY, "range_to", signature, typed, sizeof *typed);
    provider.query = typed->call ? npcc_call_ai_range_to : NPC_NULL;
    provider.typed_query = NPC_FUNCTION(typed->call);
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_query_ai_range_to != 0xe63f3b1cU
#error "an earlier header has a different query range_to: share one declaration, or use two prefixes"
#endif

/* ---- const walking ---- */
#ifndef NPCC_const_ai_walking
#define NPCC_const_ai_walking 0x1f0afcedU

#define ai_walking 1.5F

#elif NPCC_const_ai_walking != 0x1f0afcedU
#error "an earlier header has a different const walking: share one declaration, or use two prefixes"
#endif

/* ---- const sprinting ---- */
#ifndef NPCC_const_ai_sprinting
#define NPCC_const_ai_sprinting 0xc8e6d179U

#define ai_sprinting 4.0F

#elif NPCC_const_ai_sprinting != 0xc8e6d179U
#error "an earlier header has a different const sprinting: share one declaration, or use two prefixes"
#endif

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

/* ---- task play ---- */
#ifndef NPCC_task_ai_play
#define NPCC_task_ai_play 0xa00a459cU

typedef struct ai_play_args {
    char animation[64];
} ai_play_args;
NPC_CHECK_LAYOUT(sizeof(ai_play_args) == 64);

typedef struct ai_play_state ai_play_state; /* empty */

static inline npc_result ai_play_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "play", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_play_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_play_batch;

typedef struct ai_play_item {
    npc_entity entity;
    const ai_play_args *args;
    ai_play_state *state;
    uint8_t *result; /* an npc_status */
} ai_play_item;

static inline ai_play_item ai_play_batch_item(const ai_play_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_play_item item = {batch->entities[index], NPC_CAST(const ai_play_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_play_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Plays an animation. Succeeds at its end; one that loops runs until it is stopped. */
typedef struct ai_play_provider {
    npc_status (*start)(npc_call *call, const ai_play_args *args, ai_play_state *state);
    npc_status (*tick)(npc_call *call, const ai_play_args *args, ai_play_state *state);
    void (*batch)(const ai_play_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_play_args *args, ai_play_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_play_provider;

static inline npc_status npcc_start_ai_play(npc_call *call, const void *args, void *state) {
    const ai_play_provider *typed = NPC_CAST(const ai_play_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_play_args *, args), NPC_CAST(ai_play_state *, state));
}

static inline npc_status npcc_tick_ai_play(npc_call *call, const void *args, void *state) {
    const ai_play_provider *typed = NPC_CAST(const ai_play_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_play_args *, args), NPC_CAST(ai_play_state *, state));
}

static inline void npcc_batch_ai_play(const npc_batch *all) {
    const ai_play_provider *typed = NPC_CAST(const ai_play_provider *, all->binding->context);
    ai_play_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_play(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_play_provider *typed = NPC_CAST(const ai_play_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_play_args *, args), NPC_CAST(ai_play_state *, state), reason);
}

static inline npc_result ai_provide_play(npc_world *world, const ai_play_provider *typed) {
    static const char signature[] = "(animation: string[63])";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "play", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_play : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_play : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_play : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_play : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_play != 0xa00a459cU
#error "an earlier header has a different task play: share one declaration, or use two prefixes"
#endif

/* ---- action say ---- */
#ifndef NPCC_action_ai_say
#define NPCC_action_ai_say 0xdb6dbdb1U

typedef struct ai_say_provider {
    void (*call)(npc_call *call, const char *line);
    void (*destroy)(void *user);
    void *user;
} ai_say_provider;

static inline void npcc_call_ai_say(npc_call *call, const npc_value *args, size_t count) {
    const ai_say_provider *typed = NPC_CAST(const ai_say_provider *, npc_call_context(call));
    (void)count;
    typed->call(call, args[0].as.string);
}

static inline npc_result ai_provide_say(npc_world *world, const ai_say_provider *typed) {
    static const char signature[] = "(line: string)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_ACTION, "say", signature, typed, sizeof *typed);
    provider.action = typed->call ? npcc_call_ai_say : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_action_ai_say != 0xdb6dbdb1U
#error "an earlier header has a different action say: share one declaration, or use two prefixes"
#endif

/* ---- signal anim_event ---- */
#ifndef NPCC_signal_ai_anim_event
#define NPCC_signal_ai_anim_event 0x74bfef24U

static inline npc_ref ai_signal_anim_event(void) {
    npc_ref ref = {UINT64_C(0x7da78fd774bfef24), "anim_event"};
    return ref;
}

/** An animation reached a marker, such as a footstep or the moment that a magazine goes in. */
static inline npc_result ai_send_anim_event(npc_world *world, npc_agent agent, const char *name, const char *option) {
    npc_value payload[2];
    payload[0] = npc_value_string(name);
    payload[1] = npc_value_string(option);
    return npc_send(world, agent, ai_signal_anim_event(), payload, 2);
}

#elif NPCC_signal_ai_anim_event != 0x74bfef24U
#error "an earlier header has a different signal anim_event: share one declaration, or use two prefixes"
#endif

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

/* ---- sense sight ---- */
#ifndef NPCC_sense_ai_sight
#define NPCC_sense_ai_sight 0xecbd871cU

static inline npc_ref ai_sense_sight(void) {
    npc_ref ref = {UINT64_C(0xf0ca27beecbd871c), "sight"};
    return ref;
}

/** The subject was seen at `position`. Confidence falls from 1 beside the agent to 0 at the end of its range. */
static inline npc_result ai_remember_sight(npc_world *world, npc_agent agent, npc_entity subject, float confidence,
        uint32_t lifetime, npc_vec3 position) {
    npc_packed packed = {ai_sense_sight(), 24};
    uint64_t payload[3] = {0};
    npc_payload_put(payload, 0, &subject, sizeof subject);
    npc_payload_put(payload, 8, &confidence, sizeof confidence);
    npc_payload_put(payload, 12, &position, sizeof position);
    return npc_remember_packed(world, agent, &packed, payload, lifetime);
}

#elif NPCC_sense_ai_sight != 0xecbd871cU
#error "an earlier header has a different sense sight: share one declaration, or use two prefixes"
#endif

/* ---- sense sound ---- */
#ifndef NPCC_sense_ai_sound
#define NPCC_sense_ai_sound 0x280c576bU

static inline npc_ref ai_sense_sound(void) {
    npc_ref ref = {UINT64_C(0x0e0d9594280c576b), "sound"};
    return ref;
}

/** The subject made a sound at `position`. Confidence falls from 1 at the source to 0 at the sound's radius. */
static inline npc_result ai_remember_sound(npc_world *world, npc_agent agent, npc_entity subject, float confidence,
        uint32_t lifetime, npc_vec3 position, const char *kind) {
    npc_value payload[2];
    payload[0] = npc_value_vec3(position);
    payload[1] = npc_value_string(kind);
    return npc_remember(world, agent, ai_sense_sound(), subject, confidence, lifetime, payload, 2);
}

#elif NPCC_sense_ai_sound != 0x280c576bU
#error "an earlier header has a different sense sound: share one declaration, or use two prefixes"
#endif

#ifdef __cplusplus
}
#endif
