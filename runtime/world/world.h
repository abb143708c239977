/* The inside of a world: its slots, the indexes over them, its memory and its messages. */
#ifndef NPC_WORLD_H
#define NPC_WORLD_H

#include "../format/fields.h"
#include "../format/layout.h"
#include "bitset.h"
#include "trace_hooks.h"
#include "wheel.h"

#include <npc/npc.h>

/* Times and ticks stay below this, so that sums of two cannot overflow. */
#define NPC_CLOCK_END ((int64_t)1 << 62)

enum { NPC_DEFAULT_SIGNAL_QUEUE = 8, NPC_DEFAULT_MEMORIES = 16, NPC_DEFAULT_INSTANCES = 256 };

/* See npc_set_think_interval. */
typedef struct npc_interval {
    int64_t length, phase;
    int64_t owed; /* when a think that has been put off is due; or NPC_NEVER */
} npc_interval;

/* Finds keys, signals and senses by the hash of their name. */
typedef struct npc_name_entry npc_name_entry;
typedef struct npc_column npc_column;
typedef struct npc_group npc_group;
typedef struct npc_request npc_request;

enum { NPC_FRAMES = 3 }; /* for a think, a spawn from its callback, and npc_evaluate from a query of that */

/* What runs a behavior where generated C does not. */
typedef struct npc_machine {
    npc_native interpret;
    void (*thread)(npc_instruction *code, uint32_t count); /* readies them for that */
    npc_native_leaf leaf;
} npc_machine;

/* A registered behavior. */
typedef struct npc_pool {
    const npc_behavior *tables; /* NULL in a free entry */
    npc_store *rows, *signal_cells, *memory_cells;
    npc_call_site *uses; /* by use; the start of the block that holds all of the arrays here */
    npc_call_site *callees;
    npc_name_entry *names;
    uint32_t name_mask;
    bool careful;  /* its thinks take no shortcut: it has layers, or the world asks for that */
    bool restless; /* nor does it sleep */

    npc_native *routines;                       /* by routine: its C, or else the interpreter */
    npc_native *interpreted;                    /* the interpreter for all */
    npc_leaf_plan *leaves, *interpreted_leaves; /* likewise by leaf */
    npc_program *programs;                      /* by routine */
    npc_instruction *code;                      /* of those, by row of `code` */
    uint8_t **frames;        /* NPC_FRAMES arrays of pointers by area, each with registers of its own */
    npc_field_shape *shapes; /* by field; NULL without records and lists */
    npc_group **groups;      /* by group */
    npc_column **columns;    /* by shared key, counted from the first; then by pool of tokens */
    uint8_t *sense_listened; /* by sense: 1 if something listens for its updates */
    size_t block_size;

    uint32_t room; /* how many agents it may have */
    uint32_t live;
    uint32_t missing;     /* callees without a provider */
    uint64_t fingerprint; /* of the tables; 0 until a checkpoint or an archive needs it */
} npc_pool;

/* A provider with its own copies of the strings and the context, all in one block. */
typedef struct npc_provider_entry {
    npc_provider is;
    npc_binding binding;
    size_t block_size;
    uint32_t batch_start, batch_count, batch_room; /* its part of the world's batch arrays */
    uint32_t state_offset;
    uint8_t tick_site; /* where ticking.c calls its tick */
} npc_provider_entry;

/* The running instances of all batch providers, each provider's side by side. Derived data. */
typedef struct npc_batches {
    npc_entity *entities; /* the start of the block that holds all four */
    void **data;
    uint32_t *owners; /* the agent's index times NPC_MAX_TASK_SLOTS, plus the task slot */
    uint8_t *results;
    uint32_t room;
    uint32_t provider_count;
} npc_batches;

typedef struct npc_attached {
    npc_attachment is;
    void *block; /* the name follows the state */
    size_t block_size;
} npc_attached;

/* The world's own simulation state. */
typedef struct npc_clock {
    int64_t now;
    int64_t tick;
    uint32_t cursor;     /* where the round robin goes on */
    uint32_t high_water; /* slots that have ever been used */
    uint32_t free_slot;  /* the first free one plus 1, or 0 */
    uint32_t live;
    uint32_t entity_mask;      /* one less than the part of `entities` in use, which grows with high_water */
    uint32_t first_generation; /* a slot's first agent has the one after this */
    uint64_t tasks_to_offer;   /* 1 if a provider is to be offered a restored task */
} npc_clock;

enum { NPC_STORE_ROWS, NPC_STORE_SIGNALS, NPC_STORE_MEMORIES, NPC_STORE_KINDS, NPC_STORE_CLASSES = 26 };

/* `mail` and `deferred` are empty between calls. */
struct npc_world {
    npc_clock clock;
    npc_slot *slots;
    npc_pool *pools;
    npc_bitset awake;
    npc_bitset mail;     /* agents that were sent something during this step */
    npc_bitset deferred; /* agents for which a callback asked something that must wait until it is safe */
    uint32_t *entities;  /* open addressing: an agent's index plus 1, or 0 */
    npc_tracer *tracer;
    const npc_trace_hooks *trace_hooks; /* with a tracer */

    uint32_t busy; /* how many callbacks deep */
    /* For npc_is_plain_call. `hooked` is whether it has a `tracer`, and `pooled` whether it has a `signal_pool`. */
    bool read_only, hooked, stepping, pooled;
    bool closing;
    bool disturbed; /* see npc_disturb */
    bool has_deferred, has_mail;
    bool resuming;       /* for npc_call_resuming */
    uint8_t frames_used; /* of each pool's */
    npc_think *think;    /* of the latest agent to think in this step, or NULL */
    double given_dt;     /* of the latest step; the next two follow from it */
    int64_t step_elapsed;
    float step_dt;
    npc_step_report report;
    uint32_t signals_held, memories_held; /* by all agents, against the desc's pools */

    npc_world_desc desc; /* with its defaults filled in */
    uint32_t pool_count, pool_room;
    npc_provider_entry **providers;
    uint32_t provider_count, provider_room;
    uint32_t ticking_providers;
    npc_attached *attachments;
    uint32_t attachment_count, attachment_room;
    npc_batches batches;
    npc_group *groups; /* a list */

    /* What callbacks asked for that waits until the world is idle. Only a game that asks links what carries it out. */
    npc_request *requests;
    void (*carry_out_requests)(npc_world *world);

    npc_pending *pending;      /* for the think that is running; the start of a block that also holds the next two */
    uint8_t *pending_payloads; /* their copies */
    uint8_t *staged;           /* a value or a payload from the game, while it is gathered */
    size_t pending_room, pending_payload_room, staged_room;
    char *message;
    size_t message_room;
    uint32_t host_errors; /* that have not been taken */
    npc_error host_error; /* the first of them */

    npc_wheel timers;        /* in nanoseconds */
    npc_wheel expiries;      /* in ticks, and perhaps early; its alarms are NULL until a behavior has senses */
    npc_interval *intervals; /* by agent; only those of agents with NPC_SLOT_INTERVAL are ever touched */
    npc_store stores[NPC_STORE_KINDS][NPC_STORE_CLASSES];
};

static inline npc_pool *npc_pool_of(const npc_world *world, const npc_slot *slot) {
    return &world->pools[slot->pool];
}

static inline npc_row *npc_row_of(const npc_pool *pool, const npc_slot *slot) {
    return npc_store_at(pool->rows, slot->row);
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

static inline void npc_set_tracer(npc_world *world, npc_tracer *tracer) {
    world->tracer = tracer;
    world->hooked = tracer != NULL;
}

/* How many of the world's four flags from `read_only` on must be false. A key may be written during a step. */
enum { NPC_PLAIN_WRITE = 2, NPC_PLAIN_POST = 4 };

/* Whether a call that changes the agent is sure to be allowed, has nothing to trace, and finds it in no special state.
 */
NPC_INLINE bool npc_is_plain_call(const npc_world *world, npc_agent agent, size_t flags) {
    static const bool none[NPC_PLAIN_POST] = {false};
    if (!world || memcmp((const char *)world + offsetof(npc_world, read_only), none, flags) != 0 ||
        agent.index >= world->clock.high_water) {
        return false;
    }
    const npc_slot *slot = &world->slots[agent.index];
    return slot->generation == agent.generation && (slot->flags & (NPC_SLOT_LIVE | NPC_SLOT_PAUSED)) == NPC_SLOT_LIVE;
}

/* An agent with what everything that changes it needs. */
typedef struct npc_subject {
    npc_world *world;
    const npc_pool *pool;
    npc_row *row;
    uint32_t index;
} npc_subject;

static inline npc_subject npc_subject_at(npc_world *world, uint32_t index) {
    const npc_pool *pool = npc_pool_of(world, &world->slots[index]);
    return (npc_subject){world, pool, npc_row_of(pool, &world->slots[index]), index};
}

/* Fewer agents than this fit a processor's cache. */
enum { NPC_PREFETCH_FROM = 4096 };

/* What its next think will touch besides the start of its row. Asking for all of it at once overlaps the waits. */
NPC_INLINE void npc_prefetch_agent(npc_subject agent) {
    NPC_PREFETCH(npc_row_at(agent.row, 64));
    NPC_PREFETCH(npc_row_at(agent.row, 128));
    NPC_PREFETCH(npc_row_at(agent.row, 192));
    NPC_PREFETCH(&agent.world->timers.alarms[NPC_FIRST_ALARM + agent.index]);
}

/* Gives the agent a whole think at its next turn. */
NPC_INLINE void npc_wake(npc_world *world, uint32_t index) {
    npc_slot *slot = &world->slots[index];
    bool ticks = slot->flags == NPC_SLOT_LIVE && slot->ticking != 0; /* and so is awake already */
    if (!ticks && !NPC_RARELY(slot->flags & NPC_SLOT_PAUSED)) {
        npc_bitset_add(&world->awake, index);
    }
    slot->flags |= NPC_SLOT_THINK;
}

/* The same after npc_is_plain_call. */
NPC_INLINE void npc_wake_plainly(npc_subject agent, npc_slot *slot) {
    if (slot->flags != NPC_SLOT_LIVE || slot->ticking == 0) {
        npc_bitset_add(&agent.world->awake, agent.index);
    }
    slot->flags |= NPC_SLOT_THINK;
    if (agent.world->clock.high_water >= NPC_PREFETCH_FROM) {
        npc_prefetch_agent(agent);
    }
}

/* Something that its conditions have read has changed. */
NPC_INLINE void npc_wake_to_look(npc_subject agent) {
    agent.row->flags |= NPC_ROW_DIRTY | NPC_ROW_WRITTEN;
    npc_wake(agent.world, agent.index);
}

/* A callback has done something that plain ticking must look into. */
static inline void npc_disturb(npc_world *world) {
    world->disturbed = true;
    if (world->think) {
        world->think->turn.careful = true;
    }
}

void *npc_allocate(const npc_world *world, size_t count, size_t size); /* not zeroed; NULL on overflow too */
void npc_release(const npc_world *world, void *block, size_t bytes);   /* NULL is fine */
/* Makes room for one more item in an array of the world's. */
bool npc_grow_array(npc_world *world, void **items, uint32_t count, uint32_t *room, size_t size);
/* Carves an array out of a block that is `*size` bytes so far. With a block of NULL it only measures. */
void *npc_carve(uint8_t *block, size_t *size, size_t count, size_t item_size);
npc_bitset npc_carve_bitset(uint8_t *block, size_t *size, uint32_t bits);
/* What is left of a world that has no agents and no pools. */
void npc_world_free(npc_world *world);

npc_result npc_fail_memory(npc_world *world, const char *doing);
npc_result npc_fail_stale(npc_world *world, npc_agent agent);
npc_result npc_fail_read_only(npc_world *world);
/* NPC_ERROR_ARGUMENT for no world, NPC_ERROR_BUSY inside a callback. `doing` is a verb. */
npc_result npc_require_idle(npc_world *world, const char *doing);
bool npc_reserve_message(npc_world *world, size_t room);

/* Copies a caller's desc, which may be NULL, older and shorter, into a zeroed one. False when it is
 * longer and uses fields that this version does not have. */
bool npc_read_desc(void *full, size_t full_size, const void *given, size_t given_size);
/* The other way: fills a caller's struct of any version's size. */
void npc_write_answer(void *given, size_t given_size, const void *full, size_t full_size);

/* The agent's slot for a call that changes something; NULL with `result` and a message otherwise. */
NPC_INLINE npc_slot *npc_slot_to_change(npc_world *world, npc_agent agent, npc_result *result) {
    npc_slot *slot = world ? npc_slot_of(world, agent) : NULL;
    if (NPC_RARELY(!slot || world->read_only)) {
        *result = slot ? npc_fail_read_only(world) : npc_fail_stale(world, agent);
        return NULL;
    }
    *result = NPC_OK;
    return slot;
}

#endif
