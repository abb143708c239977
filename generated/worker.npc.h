/* The game's view of worker.npc. Written by npcc; edits here will be lost. */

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

/* ---- enum Item ---- */
#ifndef NPCC_enum_ai_Item
#define NPCC_enum_ai_Item 0x32349ddfU

typedef enum ai_Item {
    ai_Item_wood = 0,
    ai_Item_stone = 1,
} ai_Item;
NPC_CHECK_LAYOUT(sizeof(ai_Item) == 4);

static inline const char *const *npcc_members_ai_Item(void) {
    static const char *const names[] = {
        "wood",
        "stone",
    };
    return names;
}

/* NULL for a value that is no member. */
static inline const char *ai_name_of_Item(ai_Item value) {
    uint32_t index = NPC_CAST(uint32_t, value);
    return index < 2U ? npcc_members_ai_Item()[index] : NPC_NULL;
}

static inline npc_value npcc_to_ai_Item(ai_Item value) {
    const char *name = ai_name_of_Item(value);
    return npc_value_member(name, name ? NPC_CAST(int32_t, value) : -1);
}

static inline int32_t npcc_place_ai_Item(npc_value value) {
    return npc_member_place(value.as.member, npcc_members_ai_Item(), 2);
}

static inline ai_Item npcc_from_ai_Item(npc_value value) {
    return NPC_CAST(ai_Item, npcc_place_ai_Item(value));
}

typedef struct ai_opt_Item {
    ai_Item value;
    bool has;
    uint8_t padding[3];
} ai_opt_Item;

static inline ai_opt_Item ai_opt_Item_none(void) {
    ai_opt_Item optional = {NPC_CAST(ai_Item, 0), false, {0, 0, 0}};
    return optional;
}

static inline ai_opt_Item ai_opt_Item_of(ai_Item value) {
    ai_opt_Item optional = {value, true, {0, 0, 0}};
    return optional;
}

static inline npc_value npcc_to_ai_opt_Item(ai_opt_Item optional) {
    return optional.has ? npcc_to_ai_Item(optional.value) : npc_value_none();
}

static inline ai_opt_Item npcc_from_ai_opt_Item(npc_value value) {
    return value.type == NPC_TYPE_NONE ? ai_opt_Item_none() : ai_opt_Item_of(npcc_from_ai_Item(value));
}

#elif NPCC_enum_ai_Item != 0x32349ddfU
#error "an earlier header has a different enum Item: share one declaration, or use two prefixes"
#endif

/* ---- record Order ---- */
#ifndef NPCC_record_ai_Order
#define NPCC_record_ai_Order 0xcd696267U

/** Bring this many of an item to a place. */
typedef struct ai_Order {
    ai_Item item;
    int32_t amount;
    npc_vec3 to;
    uint8_t padding20[4];
} ai_Order;
NPC_CHECK_LAYOUT(sizeof(ai_Order) == 24);
NPC_CHECK_LAYOUT(offsetof(ai_Order, amount) == 4);
NPC_CHECK_LAYOUT(offsetof(ai_Order, to) == 8);

/* With zeros in the fields that have no default. */
static inline ai_Order ai_default_Order(void) {
    ai_Order record;
    memset(&record, 0, sizeof record);
    return record;
}

typedef struct ai_opt_Order {
    ai_Order value;
    bool has;
    uint8_t padding[7];
} ai_opt_Order;

static inline ai_opt_Order ai_opt_Order_none(void) {
    ai_opt_Order optional;
    memset(&optional, 0, sizeof optional);
    return optional;
}

static inline ai_opt_Order ai_opt_Order_of(ai_Order value) {
    ai_opt_Order optional = {value, true, {0}};
    return optional;
}

static const npc_c_type npcc_parts_ai_Order[] = {
    {NPC_C_SHAPE, "item", NPC_TYPE_ENUM, false, 0, 4, 2, NPC_NULL, npcc_members_ai_Item},
    {NPC_C_SHAPE, "amount", NPC_TYPE_INT, false, 4, 4, 0, NPC_NULL, NPC_NULL},
    {NPC_C_SHAPE, "to", NPC_TYPE_VEC3, false, 8, 12, 0, NPC_NULL, NPC_NULL},
};
static const npc_c_type npcc_type_ai_Order =
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_RECORD, false, 0, 24, 3, npcc_parts_ai_Order, NPC_NULL};

#elif NPCC_record_ai_Order != 0xcd696267U
#error "an earlier header has a different record Order: share one declaration, or use two prefixes"
#endif

/* ---- list list8_Order ---- */
#ifndef NPCC_list_ai_list8_Order
#define NPCC_list_ai_list8_Order 0x9d81ebafU

typedef struct ai_list8_Order {
    int32_t length;
    uint8_t padding[4];
    ai_Order items[8];
} ai_list8_Order;
NPC_CHECK_LAYOUT(sizeof(ai_list8_Order) == 200);

static const npc_c_type npcc_parts_ai_list8_Order[] = {
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_RECORD, false, 0, 24, 3, npcc_parts_ai_Order, NPC_NULL},
};
static const npc_c_type npcc_type_ai_list8_Order =
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_LIST, false, 0, 200, 8, npcc_parts_ai_list8_Order, NPC_NULL};

#elif NPCC_list_ai_list8_Order != 0x9d81ebafU
#error "an earlier header has a different list list8_Order: share one declaration, or use two prefixes"
#endif

/* ---- list list4_Item ---- */
#ifndef NPCC_list_ai_list4_Item
#define NPCC_list_ai_list4_Item 0xc7802a0aU

typedef struct ai_list4_Item {
    int32_t length;
    uint8_t padding[4];
    ai_Item items[4];
} ai_list4_Item;
NPC_CHECK_LAYOUT(sizeof(ai_list4_Item) == 24);

static const npc_c_type npcc_parts_ai_list4_Item[] = {
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_ENUM, false, 0, 4, 2, NPC_NULL, npcc_members_ai_Item},
};
static const npc_c_type npcc_type_ai_list4_Item =
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_LIST, false, 0, 24, 4, npcc_parts_ai_list4_Item, NPC_NULL};

#elif NPCC_list_ai_list4_Item != 0xc7802a0aU
#error "an earlier header has a different list list4_Item: share one declaration, or use two prefixes"
#endif

/* ---- behavior worker ---- */
#ifndef NPCC_behavior_ai_worker
#define NPCC_behavior_ai_worker 0x013eb8fbU

extern const npc_behavior ai_worker;

static inline npc_result ai_worker_spawn(npc_world *world, const npc_spawn_desc *desc, npc_agent *agent) {
    return npc_spawn(world, &ai_worker, desc, agent);
}

/* For npc_in_state and npc_agent_info.leaf. */
#define ai_worker_state_eat 0x6c6e2525U
#define ai_worker_state_work 0x5b98d260U
#define ai_worker_state_idle 0x4301cf93U

/* orders: list of Order */
static inline npc_ref ai_worker_key_orders(void) {
    npc_ref ref = {UINT64_C(0x325e96ecef8591fa), "orders"};
    return ref;
}

/** The first is being filled. */
static inline npc_result ai_worker_get_orders(npc_world *world, npc_agent agent, ai_list8_Order *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_worker_key_orders(), value, &found);
    if (found.type != NPC_TYPE_NONE && !npc_c_store(&npcc_type_ai_list8_Order, found, NPC_NULL)) {
        return npc_fail(world, NPC_ERROR_TYPE, "key \"orders\" no longer fits the game's ai_list8_Order");
    }
    if (result == NPC_OK && value) {
        (void)npc_c_store(&npcc_type_ai_list8_Order, found, value);
    }
    return result;
}

/** The first is being filled. */
static inline npc_result ai_worker_set_orders(npc_world *world, npc_agent agent, const ai_list8_Order *value) {
    npc_value given = npc_c_value(&npcc_type_ai_list8_Order, value);
    return npc_set(world, agent, ai_worker_key_orders(), &given);
}

static inline npc_initial ai_worker_initial_orders(const ai_list8_Order *value) {
    npc_initial initial = {ai_worker_key_orders(), npc_c_value(&npcc_type_ai_list8_Order, value)};
    return initial;
}

/* inventory: list of Item */
static inline npc_ref ai_worker_key_inventory(void) {
    npc_ref ref = {UINT64_C(0xfcfdc43f965725d9), "inventory"};
    return ref;
}

static inline npc_result ai_worker_get_inventory(npc_world *world, npc_agent agent, ai_list4_Item *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_worker_key_inventory(), value, &found);
    if (found.type != NPC_TYPE_NONE && !npc_c_store(&npcc_type_ai_list4_Item, found, NPC_NULL)) {
        return npc_fail(world, NPC_ERROR_TYPE, "key \"inventory\" no longer fits the game's ai_list4_Item");
    }
    if (result == NPC_OK && value) {
        (void)npc_c_store(&npcc_type_ai_list4_Item, found, value);
    }
    return result;
}

static inline npc_result ai_worker_set_inventory(npc_world *world, npc_agent agent, const ai_list4_Item *value) {
    npc_value given = npc_c_value(&npcc_type_ai_list4_Item, value);
    return npc_set(world, agent, ai_worker_key_inventory(), &given);
}

static inline npc_initial ai_worker_initial_inventory(const ai_list4_Item *value) {
    npc_initial initial = {ai_worker_key_inventory(), npc_c_value(&npcc_type_ai_list4_Item, value)};
    return initial;
}

/* hunger: duration */
static inline npc_ref ai_worker_key_hunger(void) {
    npc_ref ref = {UINT64_C(0x11bd817e2fa0fd0d), "hunger"};
    return ref;
}

/** The time since the last meal. */
static inline npc_result ai_worker_get_hunger(npc_world *world, npc_agent agent, npc_duration *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_worker_key_hunger(), value, &found);
    if (result == NPC_OK && value) {
        *value = found.as.duration;
    }
    return result;
}

/** The time since the last meal. */
static inline npc_result ai_worker_set_hunger(npc_world *world, npc_agent agent, npc_duration value) {
    return npc_set_duration(world, agent, ai_worker_key_hunger(), value);
}

static inline npc_initial ai_worker_initial_hunger(npc_duration value) {
    npc_initial initial = {ai_worker_key_hunger(), npc_value_duration(value)};
    return initial;
}

/* source: entity? */
static inline npc_ref ai_worker_key_source(void) {
    npc_ref ref = {UINT64_C(0x1bcf29d872b0177f), "source"};
    return ref;
}

static inline npc_result ai_worker_get_source(npc_world *world, npc_agent agent, npc_opt_entity *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_worker_key_source(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_entity_from_value(found);
    }
    return result;
}

static inline npc_result ai_worker_set_source(npc_world *world, npc_agent agent, npc_entity value) {
    return npc_set_entity(world, agent, ai_worker_key_source(), value);
}

static inline npc_result ai_worker_clear_source(npc_world *world, npc_agent agent) {
    return npc_clear_entity(world, agent, ai_worker_key_source());
}

static inline npc_initial ai_worker_initial_source(npc_entity value) {
    npc_initial initial = {ai_worker_key_source(), npc_value_entity(value)};
    return initial;
}

static inline npc_initial ai_worker_without_source(void) {
    npc_initial initial = {ai_worker_key_source(), npc_value_none()};
    return initial;
}

/* source_at: vec3? */
static inline npc_ref ai_worker_key_source_at(void) {
    npc_ref ref = {UINT64_C(0xc7ef7848a6031be7), "source_at"};
    return ref;
}

static inline npc_result ai_worker_get_source_at(npc_world *world, npc_agent agent, npc_opt_vec3 *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_worker_key_source_at(), value, &found);
    if (result == NPC_OK && value) {
        *value = npc_opt_vec3_from_value(found);
    }
    return result;
}

static inline npc_result ai_worker_set_source_at(npc_world *world, npc_agent agent, npc_vec3 value) {
    return npc_set_vec3(world, agent, ai_worker_key_source_at(), value);
}

static inline npc_result ai_worker_clear_source_at(npc_world *world, npc_agent agent) {
    npc_value given = npc_value_none();
    return npc_set(world, agent, ai_worker_key_source_at(), &given);
}

static inline npc_initial ai_worker_initial_source_at(npc_vec3 value) {
    npc_initial initial = {ai_worker_key_source_at(), npc_value_vec3(value)};
    return initial;
}

static inline npc_initial ai_worker_without_source_at(void) {
    npc_initial initial = {ai_worker_key_source_at(), npc_value_none()};
    return initial;
}

/* postponed: Order? */
static inline npc_ref ai_worker_key_postponed(void) {
    npc_ref ref = {UINT64_C(0x47b06aa13c71b298), "postponed"};
    return ref;
}

static inline npc_result ai_worker_get_postponed(npc_world *world, npc_agent agent, ai_opt_Order *value) {
    npc_value found;
    npc_result result = npc_get_for(world, agent, ai_worker_key_postponed(), value, &found);
    if (found.type != NPC_TYPE_NONE && !npc_c_store(&npcc_type_ai_Order, found, NPC_NULL)) {
        return npc_fail(world, NPC_ERROR_TYPE, "key \"postponed\" no longer fits the game's ai_Order");
    }
    if (result == NPC_OK && value) {
        *value = ai_opt_Order_none();
        value->has = npc_c_store(&npcc_type_ai_Order, found, &value->value);
    }
    return result;
}

static inline npc_result ai_worker_set_postponed(npc_world *world, npc_agent agent, const ai_Order *value) {
    npc_value given = npc_c_value(&npcc_type_ai_Order, value);
    return npc_set(world, agent, ai_worker_key_postponed(), &given);
}

static inline npc_result ai_worker_clear_postponed(npc_world *world, npc_agent agent) {
    npc_value given = npc_value_none();
    return npc_set(world, agent, ai_worker_key_postponed(), &given);
}

static inline npc_initial ai_worker_initial_postponed(const ai_Order *value) {
    npc_initial initial = {ai_worker_key_postponed(), npc_c_value(&npcc_type_ai_Order, value)};
    return initial;
}

static inline npc_initial ai_worker_without_postponed(void) {
    npc_initial initial = {ai_worker_key_postponed(), npc_value_none()};
    return initial;
}

#elif NPCC_behavior_ai_worker != 0x013eb8fbU
#error "an earlier header has a different behavior worker: share one declaration, or use two prefixes"
#endif

/* ---- const most_orders ---- */
#ifndef NPCC_const_ai_most_orders
#define NPCC_const_ai_most_orders 0x3d0cb547U

#define ai_most_orders 8

#elif NPCC_const_ai_most_orders != 0x3d0cb547U
#error "an earlier header has a different const most_orders: share one declaration, or use two prefixes"
#endif

/* ---- const most_items ---- */
#ifndef NPCC_const_ai_most_items
#define NPCC_const_ai_most_items 0x310ca263U

#define ai_most_items 4

#elif NPCC_const_ai_most_items != 0x310ca263U
#error "an earlier header has a different const most_items: share one declaration, or use two prefixes"
#endif

/* ---- const appetite ---- */
#ifndef NPCC_const_ai_appetite
#define NPCC_const_ai_appetite 0x52250167U

/** The time between two meals. */
#define ai_appetite INT64_C(60000000000)

#elif NPCC_const_ai_appetite != 0x52250167U
#error "an earlier header has a different const appetite: share one declaration, or use two prefixes"
#endif

/* ---- signal ordered ---- */
#ifndef NPCC_signal_ai_ordered
#define NPCC_signal_ai_ordered 0x5b40c407U

static inline npc_ref ai_signal_ordered(void) {
    npc_ref ref = {UINT64_C(0xe709a9d65b40c407), "ordered"};
    return ref;
}

static inline npc_result ai_send_ordered(npc_world *world, npc_agent agent, const ai_Order *order) {
    npc_value payload[1];
    payload[0] = npc_c_value(&npcc_type_ai_Order, order);
    return npc_send(world, agent, ai_signal_ordered(), payload, 1);
}

#elif NPCC_signal_ai_ordered != 0x5b40c407U
#error "an earlier header has a different signal ordered: share one declaration, or use two prefixes"
#endif

/* ---- sense resource ---- */
#ifndef NPCC_sense_ai_resource
#define NPCC_sense_ai_resource 0x738986d1U

static inline npc_ref ai_sense_resource(void) {
    npc_ref ref = {UINT64_C(0x29df7ff5738986d1), "resource"};
    return ref;
}

/** The subject has this much of an item to give. */
static inline npc_result ai_remember_resource(npc_world *world, npc_agent agent, npc_entity subject, float confidence,
        uint32_t lifetime, ai_Item item, npc_vec3 position, int32_t amount) {
    npc_value payload[3];
    payload[0] = npcc_to_ai_Item(item);
    payload[1] = npc_value_vec3(position);
    payload[2] = npc_value_int(amount);
    return npc_remember(world, agent, ai_sense_resource(), subject, confidence, lifetime, payload, 3);
}

#elif NPCC_sense_ai_resource != 0x738986d1U
#error "an earlier header has a different sense resource: share one declaration, or use two prefixes"
#endif

/* ---- task harvest ---- */
#ifndef NPCC_task_ai_harvest
#define NPCC_task_ai_harvest 0xafc3165eU

typedef struct ai_harvest_args {
    npc_entity source;
} ai_harvest_args;
NPC_CHECK_LAYOUT(sizeof(ai_harvest_args) == 8);

typedef struct ai_harvest_state ai_harvest_state; /* empty */

static inline npc_result ai_harvest_finish(npc_world *world, npc_task task, npc_status status) {
    void *state = NPC_NULL;
    npc_result result = npc_task_state(world, task, "harvest", &state);
    return result == NPC_OK ? npc_task_finish(world, task, status) : result;
}

typedef struct ai_harvest_batch {
    size_t count;
    float dt;
    void *user;
    const npc_batch *untyped;
    const npc_entity *entities;
} ai_harvest_batch;

typedef struct ai_harvest_item {
    npc_entity entity;
    const ai_harvest_args *args;
    ai_harvest_state *state;
    uint8_t *result; /* an npc_status */
} ai_harvest_item;

static inline ai_harvest_item ai_harvest_batch_item(const ai_harvest_batch *batch, size_t index) {
    const npc_batch *all = batch->untyped;
    ai_harvest_item item = {batch->entities[index], NPC_CAST(const ai_harvest_args *, npc_batch_args(all, index)),
            NPC_CAST(ai_harvest_state *, npc_batch_state(all, index)), &all->results[index]};
    return item;
}

/** Takes one unit. Fails when the source has no more. */
typedef struct ai_harvest_provider {
    npc_status (*start)(npc_call *call, const ai_harvest_args *args, ai_harvest_state *state);
    npc_status (*tick)(npc_call *call, const ai_harvest_args *args, ai_harvest_state *state);
    void (*batch)(const ai_harvest_batch *batch); /* in place of tick */
    void (*stop)(npc_call *call, const ai_harvest_args *args, ai_harvest_state *state, npc_stop_reason reason);
    void (*destroy)(void *user);
    void *user;
} ai_harvest_provider;

static inline npc_status npcc_start_ai_harvest(npc_call *call, const void *args, void *state) {
    const ai_harvest_provider *typed = NPC_CAST(const ai_harvest_provider *, npc_call_context(call));
    return typed->start(call, NPC_CAST(const ai_harvest_args *, args), NPC_CAST(ai_harvest_state *, state));
}

static inline npc_status npcc_tick_ai_harvest(npc_call *call, const void *args, void *state) {
    const ai_harvest_provider *typed = NPC_CAST(const ai_harvest_provider *, npc_call_context(call));
    return typed->tick(call, NPC_CAST(const ai_harvest_args *, args), NPC_CAST(ai_harvest_state *, state));
}

static inline void npcc_batch_ai_harvest(const npc_batch *all) {
    const ai_harvest_provider *typed = NPC_CAST(const ai_harvest_provider *, all->binding->context);
    ai_harvest_batch batch = {all->count, all->dt, all->binding->user, all, all->entities};
    typed->batch(&batch);
}

static inline void npcc_stop_ai_harvest(npc_call *call, const void *args, void *state, npc_stop_reason reason) {
    const ai_harvest_provider *typed = NPC_CAST(const ai_harvest_provider *, npc_call_context(call));
    typed->stop(call, NPC_CAST(const ai_harvest_args *, args), NPC_CAST(ai_harvest_state *, state), reason);
}

static inline npc_result ai_provide_harvest(npc_world *world, const ai_harvest_provider *typed) {
    static const char signature[] = "(source: entity)";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_TASK, "harvest", signature, typed, sizeof *typed);
    provider.start = typed->start ? npcc_start_ai_harvest : NPC_NULL;
    provider.tick = typed->tick ? npcc_tick_ai_harvest : NPC_NULL;
    provider.batch = typed->batch ? npcc_batch_ai_harvest : NPC_NULL;
    provider.stop = typed->stop ? npcc_stop_ai_harvest : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_task_ai_harvest != 0xafc3165eU
#error "an earlier header has a different task harvest: share one declaration, or use two prefixes"
#endif

/* ---- list list4_Item ---- */
#ifndef NPCC_list_ai_list4_Item
#define NPCC_list_ai_list4_Item 0xc7802a0aU

typedef struct ai_list4_Item {
    int32_t length;
    uint8_t padding[4];
    ai_Item items[4];
} ai_list4_Item;
NPC_CHECK_LAYOUT(sizeof(ai_list4_Item) == 24);

static const npc_c_type npcc_parts_ai_list4_Item[] = {
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_ENUM, false, 0, 4, 2, NPC_NULL, npcc_members_ai_Item},
};
static const npc_c_type npcc_type_ai_list4_Item =
    {NPC_C_SHAPE, NPC_NULL, NPC_TYPE_LIST, false, 0, 24, 4, npcc_parts_ai_list4_Item, NPC_NULL};

#elif NPCC_list_ai_list4_Item != 0xc7802a0aU
#error "an earlier header has a different list list4_Item: share one declaration, or use two prefixes"
#endif

/* ---- action deposit ---- */
#ifndef NPCC_action_ai_deposit
#define NPCC_action_ai_deposit 0x3c6aead8U

/** Puts things down where the worker stands. */
typedef struct ai_deposit_provider {
    void (*call)(npc_call *call, const ai_list4_Item *items);
    void (*destroy)(void *user);
    void *user;
} ai_deposit_provider;

static inline void npcc_call_ai_deposit(npc_call *call, const npc_value *args, size_t count) {
    const ai_deposit_provider *typed = NPC_CAST(const ai_deposit_provider *, npc_call_context(call));
    (void)count;
    ai_list4_Item copy0;
    typed->call(call, npc_c_store(&npcc_type_ai_list4_Item, args[0], &copy0) ? &copy0 : NPC_NULL);
}

static inline npc_result ai_provide_deposit(npc_world *world, const ai_deposit_provider *typed) {
    static const char signature[] = "(items: list[4] of Item{wood, stone})";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_ACTION, "deposit", signature, typed, sizeof *typed);
    provider.action = typed->call ? npcc_call_ai_deposit : NPC_NULL;
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_action_ai_deposit != 0x3c6aead8U
#error "an earlier header has a different action deposit: share one declaration, or use two prefixes"
#endif

/* ---- query way_to ---- */
#ifndef NPCC_query_ai_way_to
#define NPCC_query_ai_way_to 0xe63f3b1cU

/** How far the worker would have to walk. */
typedef struct ai_way_to_provider {
    float (*call)(npc_call *call, npc_vec3 position);
    void (*destroy)(void *user);
    void *user;
} ai_way_to_provider;

static inline void npcc_call_ai_way_to(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    const ai_way_to_provider *typed = NPC_CAST(const ai_way_to_provider *, npc_call_context(call));
    (void)count;
    float result = typed->call(call, args[0].as.vec3);
    answer->as.real = result;
}

static inline npc_result ai_provide_way_to(npc_world *world, const ai_way_to_provider *typed) {
    static const char signature[] = "(position: vec3): float";
    if (!typed) {
        return npc_provide(world, NPC_NULL);
    }
    npc_provider provider = npc_provider_for(NPC_QUERY, "way_to", signature, typed, sizeof *typed);
    provider.query = typed->call ? npcc_call_ai_way_to : NPC_NULL;
    provider.typed_query = NPC_FUNCTION(typed->call);
    provider.destroy = typed->destroy;
    provider.user = typed->user;
    return npc_provide(world, &provider);
}

#elif NPCC_query_ai_way_to != 0xe63f3b1cU
#error "an earlier header has a different query way_to: share one declaration, or use two prefixes"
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

#ifdef __cplusplus
}
#endif
