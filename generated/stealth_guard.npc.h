/* The game's view of stealth_guard.npc. Written by npcc; edits here will be lost. */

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

/* ---- list list16_vec3 ---- */
#ifndef NPCC_list_ai_list16_vec3
#define NPCC_list_ai_list16_vec3 0x98f9876bU

typedef struct ai_list16_vec3 {
    int32_t length;
    uint8_t padding[4];
    npc_vec3 items[16];
} ai_list16_vec3;
NPC_CHECK_LAYOUT(sizeof(ai_list16_vec3) == 200);

static const npc_c_type npcc_parts_ai_list16_vec3[] = {
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_VEC3, false, 0, 12, 0, NPC_NULL, NPC_NULL},
};
static const npc_c_type npcc_type_ai_list16_vec3 =
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_LIST, false, 0, 200, 16, npcc_parts_ai_list16_vec3, NPC_NULL};

#elif NPCC_list_ai_list16_vec3 != 0x98f9876bU
#error "an earlier header has a different list list16_vec3: share one declaration, or use two prefixes"
#endif

/* ---- behavior stealth_guard ---- */
#ifndef NPCC_behavior_ai_stealth_guard
#define NPCC_behavior_ai_stealth_guard 0x6a83db4bU

extern const npc_behavior ai_stealth_guard;

static inline npc_result ai_stealth_guard_spawn(npc_world *world, const npc_spawn_desc *desc, npc_agent *agent) {
    return npc_spawn(world, &ai_stealth_guard, desc, agent);
}

/* For npc_in_state and npc_agent_info.leaf. */
#define ai_stealth_guard_state_dead 0x35df2b27U
#define ai_stealth_guard_state_wary 0x15fa85b4U
#define ai_stealth_guard_state_wary_unsure 0x2b4ab9b8U
#define ai_stealth_guard_state_wary_search 0x653bb2deU
#define ai_stealth_guard_state_wary_hunt 0x58ed06dfU
#define ai_stealth_guard_state_wary_stare 0x1ee0f4a1U
#define ai_stealth_guard_state_calm 0x32f18316U
#define ai_stealth_guard_state_legs 0x194d360cU
#define ai_stealth_guard_state_legs_chase 0x7dd70928U
#define ai_stealth_guard_state_legs_comb 0x12d43ddfU
#define ai_stealth_guard_state_legs_patrol 0x70899bd4U
#define ai_stealth_guard_state_legs_stand 0x1239b4aaU
#define ai_stealth_guard_state_arms 0x1cfb9cb2U
#define ai_stealth_guard_state_arms_ready 0x7c95a303U
#define ai_stealth_guard_state_arms_slack 0x1cf94e64U
#define ai_stealth_guard_state_voice 0x7f9bc9f9U
#define ai_stealth_guard_state_voice_shout 0x437ed512U
#define ai_stealth_guard_state_voice_wonder 0x71f2af1aU
#define ai_stealth_guard_state_voice_listen 0x71295b56U
#define ai_stealth_guard_state_voice_quiet 0x5d2ab247U

static inline npc_result ai_stealth_guard_layer_legs(npc_world *world, npc_agent agent, npc_layer_info *info) {
    return npc_inspect_layer_for(world, agent, "legs", info);
}

static inline npc_result ai_stealth_guard_layer_arms(npc_world *world, npc_agent agent, npc_layer_info *info) {
    return npc_inspect_layer_for(world, agent, "arms", info);
}

static inline npc_result ai_stealth_guard_layer_voice(npc_world *world, npc_agent agent, npc_layer_info *info) {
    return npc_inspect_layer_for(world, agent, "voice", info);
}

/* health: int */
static inline npc_ref ai_stealth_guard_key_health(void) {
    npc_ref ref = {UINT64_C(0x6b98ed8f95e97e5e), "health"};
    return ref;
}

static inline npc_result ai_stealth_guard_get_health(npc_world *world, npc_agent agent, int32_t *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_stealth_guard_key_health(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.integer;
    }
    return result;
}

static inline npc_result ai_stealth_guard_set_health(npc_world *world, npc_agent agent, int32_t value) {
    return npc_set_int(world, agent, ai_stealth_guard_key_health(), value);
}

static inline npc_initial ai_stealth_guard_initial_health(int32_t value) {
    npc_initial initial = {ai_stealth_guard_key_health(), npc_value_int(value)};
    return initial;
}

/* route: list of vec3 */
static inline npc_ref ai_stealth_guard_key_route(void) {
    npc_ref ref = {UINT64_C(0x321abf1e0de74981), "route"};
    return ref;
}

/** The posts of its round. Without any, it stands. */
static inline npc_result ai_stealth_guard_get_route(npc_world *world, npc_agent agent, ai_list16_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_stealth_guard_key_route(), value, &found);
    if (found.type != NPC_TYPE_NONE && !npc_c_store(&npcc_type_ai_list16_vec3, found, NPC_NULL)) {
        return npc_fail(world, NPC_ERROR_TYPE, "key \"route\" no longer fits the game's ai_list16_vec3");
    }
    if (result == NPC_OK && value) {
        (void)npc_c_store(&npcc_type_ai_list16_vec3, found, value);
    }
    return result;
}

/** The posts of its round. Without any, it stands. */
static inline npc_result ai_stealth_guard_set_route(npc_world *world, npc_agent agent, const ai_list16_vec3 *value) {
    npc_value given = npc_c_value(&npcc_type_ai_list16_vec3, value);
    return npc_set(world, agent, ai_stealth_guard_key_route(), &given);
}

static inline npc_initial ai_stealth_guard_initial_route(const ai_list16_vec3 *value) {
    npc_initial initial = {ai_stealth_guard_key_route(), npc_c_value(&npcc_type_ai_list16_vec3, value)};
    return initial;
}

/* suspicion: float */
static inline npc_ref ai_stealth_guard_key_suspicion(void) {
    npc_ref ref = {UINT64_C(0x8fe0ac14a6c45d85), "suspicion"};
    return ref;
}

/** From 0 to 1. */
static inline npc_result ai_stealth_guard_get_suspicion(npc_world *world, npc_agent agent, float *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_stealth_guard_key_suspicion(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.real;
    }
    return result;
}

/** From 0 to 1. */
static inline npc_result ai_stealth_guard_set_suspicion(npc_world *world, npc_agent agent, float value) {
    return npc_set_float(world, agent, ai_stealth_guard_key_suspicion(), value);
}

static inline npc_initial ai_stealth_guard_initial_suspicion(float value) {
    npc_initial initial = {ai_stealth_guard_key_suspicion(), npc_value_float(value)};
    return initial;
}

/* last_known: vec3? */
static inline npc_ref ai_stealth_guard_key_last_known(void) {
    npc_ref ref = {UINT64_C(0xf5db3ba1a6031be7), "last_known"};
    return ref;
}

/** Where it last saw or heard something. */
static inline npc_result ai_stealth_guard_get_last_known(npc_world *world, npc_agent agent, npc_opt_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_stealth_guard_key_last_known(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_vec3_from_value(found);
    }
    return result;
}

/** Where it last saw or heard something. */
static inline npc_result ai_stealth_guard_set_last_known(npc_world *world, npc_agent agent, npc_vec3 value) {
    return npc_set_vec3(world, agent, ai_stealth_guard_key_last_known(), value);
}

static inline npc_result ai_stealth_guard_clear_last_known(npc_world *world, npc_agent agent) {
    npc_value given = npc_value_none();
    return npc_set(world, agent, ai_stealth_guard_key_last_known(), &given);
}

static inline npc_initial ai_stealth_guard_initial_last_known(npc_vec3 value) {
    npc_initial initial = {ai_stealth_guard_key_last_known(), npc_value_vec3(value)};
    return initial;
}

static inline npc_initial ai_stealth_guard_without_last_known(void) {
    npc_initial initial = {ai_stealth_guard_key_last_known(), npc_value_none()};
    return initial;
}

#elif NPCC_behavior_ai_stealth_guard != 0x6a83db4bU
#error "an earlier header has a different behavior stealth_guard: share one declaration, or use two prefixes"
#endif

/* ---- const curious ---- */
#ifndef NPCC_const_ai_curious
#define NPCC_const_ai_curious 0xba8d6cd2U

/** From here on the meter makes it leave its route. At 1 it hunts. */
#define ai_curious 0.3F

#elif NPCC_const_ai_curious != 0xba8d6cd2U
#error "an earlier header has a different const curious: share one declaration, or use two prefixes"
#endif

/* ---- const time_to_notice ---- */
#ifndef NPCC_const_ai_time_to_notice
#define NPCC_const_ai_time_to_notice 0x225699feU

/** How long the meter takes to fill at point-blank range, and to drain. */
#define ai_time_to_notice INT64_C(1000000000)

#elif NPCC_const_ai_time_to_notice != 0x225699feU
#error "an earlier header has a different const time_to_notice: share one declaration, or use two prefixes"
#endif

/* ---- const time_to_relax ---- */
#ifndef NPCC_const_ai_time_to_relax
#define NPCC_const_ai_time_to_relax 0xb6d7c32aU

#define ai_time_to_relax INT64_C(5000000000)

#elif NPCC_const_ai_time_to_relax != 0xb6d7c32aU
#error "an earlier header has a different const time_to_relax: share one declaration, or use two prefixes"
#endif

/* ---- task aim ---- */
#ifndef NPCC_task_ai_aim
#define NPCC_task_ai_aim 0x93ffff86U

typedef struct ai_aim_args {
    npc_vec3 at;
    uint8_t padding12[4];
} ai_aim_args;
NPC_CHECK_LAYOUT(sizeof(ai_aim_args) == 16);

typedef struct ai_aim_state ai_aim_state; /* empty */

static inline npc_result ai_aim_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "aim", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_aim_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_aim_batch;

typedef struct ai_aim_item {
    npc_entity entity;
    const ai_aim_args *args;
    ai_aim_state *state;
    uint8_t *result; /* an npc_status */
} ai_aim_item;

static inline ai_aim_item ai_aim_batch_item(const ai_aim_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_aim_item item = {batch->entities[index], NPC_CAST(const ai_aim_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_aim_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Keeps the weapon pointed at a place, until it is stopped. */
typedef struct ai_aim_provider {
    npc_status (*start)(npc_call *call, const ai_aim_args *args, ai_aim_state *state);
    npc_status (*tick)(npc_call *call, const ai_aim_args *args, ai_aim_state *state);
    void (*batch)(const ai_aim_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_aim_args *args, ai_aim_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_aim_provider;

static inline npc_status npcc_start_ai_aim(npc_call *call, const void *args, void *state) {
    const ai_aim_provider *typed = NPC_CAST(const ai_aim_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_aim_args *, args), NPC_CAST(ai_aim_state *, state));
}

static inline npc_status npcc_tick_ai_aim(npc_call *call, const void *args, void *state) {
    const ai_aim_provider *typed = NPC_CAST(const ai_aim_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_aim_args *, args), NPC_CAST(ai_aim_state *, state));
}

static inline void npcc_batch_ai_aim(const npc_batch *all) {
    const ai_aim_provider *typed = NPC_CAST(const ai_aim_provider *, all->binding->context);
    ai_aim_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_aim(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_aim_provider *typed = NPC_CAST(const ai_aim_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_aim_args *, args), NPC_CAST(ai_aim_state *, state), reason);
}

static inline npc_result ai_provide_aim(npc_world *world, const ai_aim_provider *typed) {
    static const char signature[] = "(at: vec3)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "aim", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_aim : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_aim : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_aim : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_aim : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_aim != 0x93ffff86U
#error "an earlier header has a different task aim: share one declaration, or use two prefixes"
#endif

/* ---- task speak ---- */
#ifndef NPCC_task_ai_speak
#define NPCC_task_ai_speak 0x29b4393eU

typedef struct ai_speak_args {
    char line[64];
} ai_speak_args;
NPC_CHECK_LAYOUT(sizeof(ai_speak_args) == 64);

typedef struct ai_speak_state ai_speak_state; /* empty */

static inline npc_result ai_speak_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "speak", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_speak_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_speak_batch;

typedef struct ai_speak_item {
    npc_entity entity;
    const ai_speak_args *args;
    ai_speak_state *state;
    uint8_t *result; /* an npc_status */
} ai_speak_item;

static inline ai_speak_item ai_speak_batch_item(const ai_speak_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_speak_item item = {batch->entities[index], NPC_CAST(const ai_speak_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_speak_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Succeeds at the line's end. */
typedef struct ai_speak_provider {
    npc_status (*start)(npc_call *call, const ai_speak_args *args, ai_speak_state *state);
    npc_status (*tick)(npc_call *call, const ai_speak_args *args, ai_speak_state *state);
    void (*batch)(const ai_speak_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_speak_args *args, ai_speak_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_speak_provider;

static inline npc_status npcc_start_ai_speak(npc_call *call, const void *args, void *state) {
    const ai_speak_provider *typed = NPC_CAST(const ai_speak_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_speak_args *, args), NPC_CAST(ai_speak_state *, state));
}

static inline npc_status npcc_tick_ai_speak(npc_call *call, const void *args, void *state) {
    const ai_speak_provider *typed = NPC_CAST(const ai_speak_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_speak_args *, args), NPC_CAST(ai_speak_state *, state));
}

static inline void npcc_batch_ai_speak(const npc_batch *all) {
    const ai_speak_provider *typed = NPC_CAST(const ai_speak_provider *, all->binding->context);
    ai_speak_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_speak(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_speak_provider *typed = NPC_CAST(const ai_speak_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_speak_args *, args), NPC_CAST(ai_speak_state *, state), reason);
}

static inline npc_result ai_provide_speak(npc_world *world, const ai_speak_provider *typed) {
    static const char signature[] = "(line: string[63])";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "speak", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_speak : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_speak : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_speak : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_speak : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_speak != 0x29b4393eU
#error "an earlier header has a different task speak: share one declaration, or use two prefixes"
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
