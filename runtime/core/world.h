/* The inside of a world: its registry, its slots and the indexes over them. */
#ifndef NPC_CORE_WORLD_H
#define NPC_CORE_WORLD_H

#include "agent.h"
#include "bitset.h"
#include "shortcuts.h"
#include "trace_hooks.h"

#include <npc/npc.h>

/* Times and ticks stay below this, so that sums of two cannot overflow. */
#define NPC_CLOCK_END ((int64_t)1 << 62)

enum { NPC_DEFAULT_SIGNAL_QUEUE = 8, NPC_DEFAULT_MEMORIES = 16 };

/* A provider with its own copies of the strings and the context, all in one block. */
typedef struct npc_provision {
    npc_provider is;
    npc_binding binding;
    size_t block_size;
    uint32_t batch_start, batch_count, batch_room; /* its part of the world's batch arrays */
    uint32_t state_offset;
    uint8_t site; /* where ticking.c calls its tick */
} npc_provision;

/* A use or a callee with its provider. A call's `binding` points here. */
typedef struct npc_bound {
    npc_binding binding;
    npc_status (*tick)(npc_call *call, const void *args, void *state);
    uint8_t *args, *state;    /* in the pool's first row */
    npc_provision *provision; /* NULL while it is missing */
    uint32_t slot;            /* of a use; NPC_NO_INDEX for a callee */
    uint8_t first_status;     /* of a use that starts without any work: an npc_task_status; otherwise 0 */
    bool quiet_stop;          /* it has no `stop` */
    uint8_t site;             /* its provision's */
    uint32_t data_size;       /* of the args and the state together */
} npc_bound;

/* Finds keys, signals and senses by the hash of their name. */
typedef struct npc_name_entry {
    uint64_t id;                 /* as in an npc_ref */
    const npc_field_row *fields; /* a key's, or those of a payload */
    uint32_t index;
    uint16_t space; /* npc_name_space; 0 in an empty entry */
    uint16_t field_count;
} npc_name_entry;

typedef enum npc_name_space { NPC_NAME_KEY = 1, NPC_NAME_SIGNAL, NPC_NAME_SENSE } npc_name_space;

/* Which rows of a pool are in use. This is simulation state. */
typedef struct npc_pool_use {
    uint32_t high_water; /* rows that have ever been used */
    uint32_t free_place; /* the place of the first free row plus 1, or 0 */
    uint32_t live;
} npc_pool_use;

/* A registered behavior. */
typedef struct npc_kind {
    npc_bound *uses; /* by use; the start of the block that also holds the next four */
    npc_bound *callees;
    npc_name_entry *names;
    uint8_t *first_keys;     /* the keys with their defaults */
    uint8_t *sense_listened; /* by sense: 1 if something listens for its updates */
    size_t block_size;
    const npc_behavior *tables; /* NULL in a free entry */
    uint8_t *pool;
    uint32_t room; /* rows in the pool */
    npc_pool_use rows;
    uint32_t name_mask;
    uint32_t missing; /* callees without a provider */
    npc_layout layout;
    npc_shortcuts shortcuts;
    uint64_t fingerprint; /* of the tables; 0 until a checkpoint needs it */
} npc_kind;

/* The running instances of all batch providers, each provider's side by side. Derived data. */
typedef struct npc_batches {
    npc_entity *entities; /* the start of the block that holds all four */
    void **data;
    uint32_t *owners; /* the agent's index times 64, plus the task slot */
    uint8_t *results;
    uint32_t room;
    uint32_t provider_count;
} npc_batches;

typedef struct npc_attached {
    npc_attachment is;
    void *block; /* the name follows the state */
    size_t block_size;
} npc_attached;

/* A signal in the think that is running. */
typedef struct npc_pending {
    const uint8_t *payload;
    uint32_t event, index;
    uint32_t cue;
    uint32_t roll; /* what random() in its conditions depends on */
    bool gone, noticed;
} npc_pending;

/* The world's own simulation state. */
typedef struct npc_clock {
    int64_t now;
    int64_t tick;
    uint32_t cursor;     /* where the round robin goes on */
    uint32_t high_water; /* slots that have ever been used */
    uint32_t free_slot;  /* the first free one plus 1, or 0 */
    uint32_t live;
    uint32_t entity_mask; /* one less than the part of `entities` in use, which grows with high_water */
    uint32_t padding;
} npc_clock;

/* A checkpoint is `clock`; `slots`, `awake`, `entities` and both wheels as far as they are in use;
 * each kind's `rows` and used pool; and the attachments. `mail` and `chores` are empty between calls. */
struct npc_world {
    npc_clock clock;
    npc_slot *slots;
    npc_kind *kinds;
    npc_bitset awake;
    npc_bitset mail;    /* agents that were sent something during this step */
    npc_bitset chores;  /* agents that are doomed or must flip */
    uint32_t *entities; /* open addressing: an agent's index plus 1, or 0 */
    npc_tracer *tracer;

    uint32_t busy; /* how many callbacks deep */
    bool read_only, stepping, closing;
    bool disturbed; /* a callback did something that plain ticking must look into */
    bool has_chores, has_mail;
    bool resuming; /* for npc_call_resuming */
    uint32_t signals_taker;
    uint32_t signals_taken; /* for npc_call_signal_count */
    uint32_t thinking;      /* the agent whose think is running, or NPC_NO_INDEX */
    double given_dt;        /* of the latest step; the next two follow from it */
    int64_t step_elapsed;
    float step_dt;
    npc_step_report report;

    npc_world_desc desc; /* with its defaults filled in */
    uint32_t kind_count, kind_room;
    npc_provision **provisions;
    uint32_t provision_count, provision_room;
    uint32_t ticking_providers;
    npc_attached *attachments;
    uint32_t attachment_count, attachment_room;
    npc_batches batches;

    npc_pending *pending; /* the start of a block that also holds their payloads */
    uint8_t *pending_payloads;
    size_t pending_room, pending_payload_room;
    char *message;
    size_t message_room;
    uint32_t host_errors; /* that have not been taken */
    npc_error host_error; /* the first of them */

    npc_wheel timers;   /* in nanoseconds */
    npc_wheel expiries; /* in ticks; its alarms are NULL until a behavior has senses */
};

static inline npc_kind *npc_kind_of(const npc_world *world, const npc_slot *slot) {
    return &world->kinds[slot->kind];
}

static inline npc_agent_head *npc_head_at(const npc_kind *kind, uint32_t place) {
    return (void *)(kind->pool + (size_t)place * 8);
}

static inline npc_agent npc_handle_of(const npc_world *world, uint32_t index) {
    npc_agent agent = {index, world->slots[index].generation};
    return agent;
}

static inline int64_t npc_agent_now(const npc_world *world, const npc_slot *slot) {
    return slot->flags & NPC_SLOT_PAUSED ? 0 : world->clock.now;
}

static inline int64_t npc_agent_tick(const npc_world *world, const npc_slot *slot) {
    return slot->flags & NPC_SLOT_PAUSED ? 0 : world->clock.tick;
}

/* NULL for a stale handle. */
static inline npc_slot *npc_slot_of(const npc_world *world, npc_agent agent) {
    if (NPC_RARELY(agent.index >= world->clock.high_water)) {
        return NULL;
    }
    npc_slot *slot = &world->slots[agent.index];
    return slot->generation == agent.generation && (slot->flags & NPC_SLOT_LIVE) ? slot : NULL;
}

/* What its next think will touch besides the head and the keys. Asking for all of it at once overlaps the waits. */
NPC_INLINE void npc_prefetch_agent(const npc_world *world, const npc_kind *kind, uint32_t index,
                                   const npc_agent_head *head) {
    const uint8_t *row = (const uint8_t *)head;
    NPC_PREFETCH(row + kind->layout.timers);
    NPC_PREFETCH(row + kind->layout.payloads);
    NPC_PREFETCH(&world->timers.alarms[NPC_FIRST_ALARM + index]);
}

/* Gives the agent a whole think at its next turn, if `rouse`. That mostly depends on a row that is still
 * on its way from memory, and a branch would keep the game's next calls waiting for it. */
NPC_INLINE void npc_rouse_if(npc_world *world, uint32_t index, bool rouse) {
    npc_slot *slot = &world->slots[index];
    uint8_t flags = slot->flags;
    slot->flags = (uint8_t)(flags | rouse * NPC_SLOT_THINK);
    if (!NPC_RARELY(flags & NPC_SLOT_PAUSED)) {
        npc_bitset_add_if(&world->awake, index, rouse);
    }
}

static inline void npc_rouse(npc_world *world, uint32_t index) {
    npc_rouse_if(world, index, true);
}

/* Something that conditions can read has changed. */
NPC_INLINE void npc_changed(npc_world *world, uint32_t index, npc_agent_head *head, uint64_t what) {
    bool watched = (head->watch & what) != 0;
    head->flags |= (uint8_t)(watched * NPC_AGENT_DIRTY);
    npc_rouse_if(world, index, watched);
}

/* Runs the tests of a key that has just been written, and answers the NPC_WATCH_* that changed. */
NPC_INLINE uint64_t npc_retest_key(const npc_kind *kind, npc_agent_head *head, uint32_t key, bool changed) {
    uint32_t *truth = npc_row_truth(&kind->layout, head);
    uint32_t tests = kind->shortcuts.key_tests[key];
    uint32_t flipped = (*truth & tests) ^ npc_run_tests(&kind->shortcuts, npc_row_keys(head), tests);
    *truth ^= flipped;
    return NPC_WATCH_KEY(key) * changed | flipped;
}

/* A key has been given another value, by the statement in that line or with 0 by the game. */
NPC_INLINE void npc_key_changed(npc_world *world, const npc_kind *kind, uint32_t index, npc_agent_head *head,
                                uint32_t key, uint32_t line) {
    npc_changed(world, index, head, npc_retest_key(kind, head, key, true));
    NPC_NOTE(world, index, NPC_NOTE_KEY, key, line, 0, NULL);
}

/* ---- world.c ---- */

void *npc_allocate(const npc_world *world, size_t count, size_t size); /* not zeroed; NULL on overflow too */
void npc_release(const npc_world *world, void *block, size_t bytes);   /* NULL is fine */
npc_result npc_fail_memory(npc_world *world, const char *doing);
npc_result npc_fail_stale(npc_world *world, npc_agent agent);
/* NPC_ERROR_ARGUMENT for no world, NPC_ERROR_BUSY inside a callback. `doing` is a verb. */
npc_result npc_require_idle(npc_world *world, const char *doing);
npc_result npc_fail_read_only(npc_world *world);
bool npc_reserve_message(npc_world *world, size_t room);
/* Copies a caller's desc, which may be NULL, older and shorter, into a zeroed one. False when it is
 * longer and uses fields that this version does not have. */
bool npc_read_desc(void *full, size_t full_size, const void *given, size_t given_size);
/* The other way: fills a caller's struct of any version's size. */
void npc_write_answer(void *given, size_t given_size, const void *full, size_t full_size);
/* Makes room for one more item in an array of the world's. */
bool npc_grow_array(npc_world *world, void **items, uint32_t count, uint32_t *room, size_t size);

/* The agent's slot for a call that changes something; NULL with `result` and a message otherwise. */
static inline npc_slot *npc_slot_to_change(npc_world *world, npc_agent agent, npc_result *result) {
    npc_slot *slot = world ? npc_slot_of(world, agent) : NULL;
    *result = !slot ? npc_fail_stale(world, agent) : world->read_only ? npc_fail_read_only(world) : NPC_OK;
    return slot && !world->read_only ? slot : NULL;
}

/* The same for a short cut through such a call: NULL, with no message, also while anything is traced.
 * Calls on agents that are far apart in memory wait for it together only as far as they are short. */
NPC_INLINE npc_slot *npc_slot_at_hand(const npc_world *world, npc_agent agent) {
    return world && !world->read_only && !world->tracer ? npc_slot_of(world, agent) : NULL;
}

/* ---- registry.c ---- */

npc_kind *npc_kind_find(const npc_world *world, const npc_behavior *behavior); /* it or its namesake, or NULL */
npc_result npc_fail_unregistered(npc_world *world, const npc_behavior *behavior);
npc_kind *npc_kind_named(const npc_world *world, const char *name); /* or NULL */
/* Verifies the tables, checks them against the providers, and makes a bound kind with an empty pool
 * that is not yet in the registry. The world's scratch space and batch arrays grow to fit it. */
npc_result npc_kind_make(npc_world *world, const npc_behavior *tables, uint32_t room, npc_kind *kind);
void npc_kind_free(npc_world *world, npc_kind *kind);

/* ---- providers.c ---- */

/* Adds all of them or none. `size` is that of the caller's struct. */
npc_result npc_providers_add(npc_world *world, const npc_provider *providers, size_t size, size_t count);
/* Points the kind's uses and callees at the providers and at its pool. */
void npc_kind_bind(const npc_world *world, npc_kind *kind);
npc_result npc_check_signatures(npc_world *world, const npc_behavior *tables);
npc_result npc_require_providers(npc_world *world, const npc_kind *kind); /* names all that are missing */

/* ---- plans.c ---- */

void npc_plans_make(const npc_world *world, npc_kind *kind);
/* Whether a block is at most NPC_MOST_UPDATES updates that can run with that `it`, which may be NULL. */
bool npc_block_updates(const npc_kind *kind, uint32_t block, const npc_signal_row *it, npc_range *updates);

/* ---- names.c ---- */

uint32_t npc_names_room(const npc_behavior *tables);
void npc_names_fill(npc_kind *kind);
/* The row of a key (counted from the first key), a signal or a sense. Errors: NOT_FOUND, without a
 * message; TYPE and ARGUMENT, with one. */
npc_result npc_names_find(npc_world *world, const npc_kind *kind, npc_name_space space, npc_ref ref, uint32_t *index);

/* Its entry if the id stands in the first place that is tried, as it mostly does; otherwise NULL. */
NPC_INLINE const npc_name_entry *npc_name_at_hand(const npc_kind *kind, npc_name_space space, npc_ref ref) {
    const npc_name_entry *entry = &kind->names[(uint32_t)(ref.id >> 32) & kind->name_mask];
    return entry->id == ref.id && entry->space == space ? entry : NULL;
}

/* ---- keys.c ---- */

/* Writes a value from the game and wakes nobody. `changed` gets the key, or NPC_NO_INDEX. */
npc_result npc_write_key(npc_world *world, const npc_kind *kind, npc_agent_head *head, npc_ref key,
                         const npc_value *value, uint32_t *changed);
/* Gives a spawn's value its key's type where that is allowed, and leaves any other for the write to judge. Answers
 * NULL, or what is wrong with the value, as in "is not a duration". */
const char *npc_convert_initial(const npc_behavior *tables, npc_initial *initial);

/* ---- fields.c ---- */

/* Makes `value` one that the field can hold: widens an int, and finds a member by its name. Answers
 * NPC_OK, or NPC_ERROR_TYPE or NPC_ERROR_ARGUMENT with `why`, such as "is not finite". */
npc_result npc_field_admit(const npc_behavior *tables, const npc_field_row *field, npc_value *value, const char **why);
/* Writes an admitted value, and answers whether the field changed. */
bool npc_field_write(const npc_field_row *field, void *record, const npc_value *value);
npc_value npc_const_value(const npc_behavior *tables, const npc_node_row *node);
const char *npc_type_name(const npc_behavior *tables, const npc_field_row *field); /* without the `?` */
/* npc_field_admit, leaving a message that starts with the behavior's name and `owner`. */
npc_result npc_field_check(npc_world *world, const npc_behavior *tables, const char *owner, const npc_field_row *field,
                           npc_value *value);

/* The commonest case of npc_field_admit and npc_field_write together: a bool, an int, a finite float or an
 * entity, or `none` for an optional entity. Answers false, having done nothing, for any other. */
NPC_INLINE bool npc_field_write_plain(const npc_field_row *field, uint8_t *record, const npc_value *value,
                                      bool *changed) {
    uint8_t *bytes = record + field->offset;
    bool optional = (field->flags & NPC_FIELD_OPTIONAL) != 0;
    bool present = (uint32_t)value->type == field->type;
    if (field->type == NPC_TYPE_ENTITY && (present || (optional && value->type == NPC_TYPE_NONE))) {
        npc_entity entity = present ? value->as.entity : 0;
        *changed = memcmp(bytes, &entity, sizeof entity) != 0;
        memcpy(bytes, &entity, sizeof entity);
        if (optional) {
            *changed |= bytes[sizeof entity] != present;
            bytes[sizeof entity] = present;
        }
        return true;
    }
    if (!present || optional || field->type > NPC_TYPE_FLOAT) {
        return false;
    }
    if (field->type == NPC_TYPE_BOOL) {
        *changed = *bytes != value->as.boolean;
        *bytes = value->as.boolean;
        return true;
    }
    uint32_t word;
    memcpy(&word, &value->as, sizeof word);
    if (field->type == NPC_TYPE_FLOAT && (word & 0x7f800000U) == 0x7f800000U) {
        return false;
    }
    *changed = memcmp(bytes, &word, sizeof word) != 0;
    memcpy(bytes, &word, sizeof word);
    return true;
}

/* ---- agents.c ---- */

/* Checks that there is room for `count` more agents in the world and in the pool. */
npc_result npc_require_room(npc_world *world, const npc_kind *kind, uint32_t count);
/* Takes a slot and a row, after npc_require_room and with an entity that is free. The row has the
 * default keys, no state, nothing pending and all else zero. Answers the agent's index. */
uint32_t npc_agent_open(npc_world *world, npc_kind *kind, npc_entity entity, bool paused);
/* Resets a row to what npc_agent_open gives. */
void npc_row_reset(const npc_kind *kind, npc_agent_head *head);
/* Makes an agent whose row was filled in from outside run: it looks at everything in its next think. */
void npc_agent_publish(npc_world *world, uint32_t index);
/* Adds to every time and tick in the row. */
void npc_agent_shift(const npc_kind *kind, npc_agent_head *head, int64_t time, int64_t ticks);
void npc_add_chore(npc_world *world, uint32_t index); /* outside a callback it is done at once */
/* Carries out the destroys and pauses that callbacks asked for. Call it when `busy` is 0 again. */
void npc_do_chores(npc_world *world);

/* ---- entities.c ---- */

uint32_t npc_entities_room(uint32_t max_agents);
void npc_entities_add(npc_world *world, uint32_t index);
void npc_entities_remove(npc_world *world, uint32_t index);

/* ---- batch.c ---- */

/* Grows the arrays for all registered kinds, and `extra`, which may be NULL. */
npc_result npc_batches_reserve(npc_world *world, const npc_kind *extra);
void npc_batches_free(npc_world *world);
void npc_batch_join(npc_world *world, uint32_t index, npc_task_slot *task);
void npc_batch_leave(npc_world *world, uint32_t index, npc_task_slot *task);
/* Fills the arrays again from the places in the task slots: after a pool has moved. */
void npc_batches_rebuild(npc_world *world);
/* Gives each provider a part of the arrays that holds its batch_count, and leaves the items to the caller. */
void npc_batches_lay_out(npc_world *world);
void npc_batches_tick(npc_world *world);

#endif
