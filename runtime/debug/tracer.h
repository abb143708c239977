/* The recording side of the trace. Records lie in the ring just as a drain writes them. */
#ifndef NPC_TRACER_H
#define NPC_TRACER_H

#include "../world/world.h"
#include "format_tables.h"
#include "trace_format.h"

/* The description of tables that are gone while records in the ring still speak of them. */
typedef struct npc_retired npc_retired;

/* What npc_trace_explain has last recorded of an agent. */
typedef struct npc_told_reasons npc_told_reasons;

typedef struct npc_breakpoint {
    npc_agent agent;
    uint32_t state; /* its generated id, which outlasts a hot reload */
    npc_trace_hit *hit;
    void *user;
} npc_breakpoint;

struct npc_tracer {
    uint8_t *ring;
    size_t capacity, start, used;
    uint64_t first, end; /* the ring's records, numbered since the start */
    uint64_t overwritten, overwritten_told;
    bool drained;

    /* By slot: the generation that is an exception to `chosen_only`, in either direction. */
    uint32_t *exceptions;
    bool chosen_only;

    npc_retired *retired; /* oldest first */
    uint32_t retired_count;
    uint8_t mentioned[NPC_MAX_BEHAVIORS / 8 + 1]; /* in a drain: a bit for each pool */
    uint8_t streamed[NPC_MAX_BEHAVIORS / 8 + 1];  /* likewise, for those that npc_trace_stream has described */
    bool streaming;

    npc_told_reasons **told; /* by slot, or NULL */
    npc_breakpoint breakpoints[NPC_TRACE_MAX_BREAKPOINTS];
    uint32_t breakpoint_count;
};

static inline bool npc_tracer_wants(const npc_world *world, uint32_t index) {
    const npc_tracer *tracer = world->tracer;
    return (tracer->exceptions[index] == world->slots[index].generation) == tracer->chosen_only;
}

/* ---- trace.c ---- */

/* NPC_OK if the trace is on and no callback runs. `doing` is a verb. */
npc_result npc_tracer_require_idle(npc_world *world, const char *doing);

/* Overwrites old records until one of that size fits. False if it never can; then it counts as overwritten. */
bool npc_tracer_make_room(npc_tracer *tracer, size_t size);
bool npc_tracer_append(void *tracer, const void *bytes, size_t size); /* an npc_writer's `write` */

/* ---- trace_record.c ---- */

/* npc_trace_hooks.write. */
void npc_tracer_note(npc_world *world, uint32_t index, npc_note note, uint32_t a, uint32_t b, uint32_t c,
                     const void *data);

/* Records an agent's present state: in the ring, or in `direct` if that is given. */
void npc_tracer_restate(npc_world *world, uint32_t index, npc_trace_kind kind, npc_speller *direct);
void npc_tracer_restate_all(npc_world *world, npc_speller *direct);

/* ---- trace_explain.c ---- */

/* The agent's next npc_trace_explain records all of its reasons. */
void npc_tracer_forget_reasons(npc_world *world, uint32_t index);
void npc_tracer_free_reasons(npc_world *world);

/* ---- trace_break.c ---- */

/* Calls the hooks of the states that a move between these leaves enters. */
void npc_tracer_check_breaks(npc_world *world, uint32_t index, const npc_behavior *tables, uint32_t from, uint32_t to);

/* ---- trace_describe.c ---- */

/* Where each section of the tables starts among the items of a description. */
typedef struct npc_trace_items {
    uint32_t fields, senses, uses, candidates, callees, steps, groups, latches;
    uint32_t events[NPC_ON_RUN_FAILED + 1];
    uint32_t count;
} npc_trace_items;

npc_trace_items npc_trace_items_of(const npc_behavior *tables);
void npc_trace_put(npc_speller *out, uint64_t number, size_t size);
void npc_trace_describe(npc_speller *out, const npc_behavior *tables, uint32_t id);

/* ---- trace_write.c ---- */

/* A record before it is bytes. */
typedef struct npc_draft {
    npc_trace_kind kind;
    uint32_t flags, detail;
    uint32_t item, state, from, line;
    uint64_t number;
    npc_range fields; /* of its values, which lie in `data` */
    const void *data;
    const npc_value *values; /* or else they are these, and only the fields' count holds */
    npc_value own[2];        /* or these, with neither */
    const char *text;        /* of a reason */
} npc_draft;

/* Whom records are about, and where they go. */
typedef struct npc_traced {
    npc_subject agent;          /* its index may be NPC_NO_INDEX, and then its pool NULL */
    const npc_behavior *tables; /* the pool's */
    npc_trace_items items;
    npc_speller *direct; /* NULL for the ring */
} npc_traced;

static inline npc_draft npc_draft_of(npc_trace_kind kind, uint32_t item) {
    return (npc_draft){.kind = kind, .item = item, .state = NPC_TRACE_NONE, .from = NPC_TRACE_NONE};
}

static inline npc_traced npc_traced_of(npc_subject agent) {
    return (npc_traced){agent, agent.pool->tables, npc_trace_items_of(agent.pool->tables), NULL};
}

void npc_tracer_put(const npc_traced *about, npc_draft draft);

#endif
