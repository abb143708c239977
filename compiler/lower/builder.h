/* The tables while they are being built. Private to the lowering, which makes two passes: the first describes the
 * behavior in rows, and the second writes its routines. */
#ifndef NPCC_BUILDER_H
#define NPCC_BUILDER_H

#include "lower/lower.h"

#include <npc/operations.h>

/* What the states from a root down to one have taken up, itself included. A layer goes on from the most that any path
 * of the layers before it takes. */
typedef struct path_use {
    uint32_t slots, task_bytes, timers, latches;
    uint32_t changes; /* in this layer */
    uint32_t leaf_flags, candidate_mask, handler_mask;
    uint64_t wake; /* NPC_WATCH_* */
} path_use;

/* The routines of a state that also run those of its ancestors. */
typedef enum chain { CHAIN_HANDLE, CHAIN_CHANGES, CHAIN_EVERIES, CHAIN_LATCHES, CHAIN_PROMISES, CHAIN_COUNT } chain;

/* What is known of a state besides its row. */
typedef struct state_facts {
    path_use path;
    npc_range candidates;            /* its own */
    npc_range everies;               /* as a leaf lists them */
    uint32_t handler_triggers;       /* the first row of those, in written order */
    uint32_t schedule_triggers;      /* likewise those of its `wait for`s */
    uint32_t schedule_uses;          /* and the tasks of its schedule */
    bool closable;                   /* it or an ancestor has a transition to `done` or `failed` */
    bool gated;                      /* it or an ancestor below the root has a gate */
    uint32_t gate_cost, choice_cost; /* about how many instructions its gate is, and its choice of a child */
    uint32_t chains[CHAIN_COUNT];
} state_facts;

/* What is known of a trigger besides its row. */
typedef struct trigger_facts {
    const trigger *written;
    uint32_t streams; /* the random()s in its condition have those after this one */
} trigger_facts;

/* What a node's routine is made from. */
typedef struct node_facts {
    const expr *value;
    bool as_condition;
} node_facts;

typedef struct writer writer;

typedef struct builder {
    arena *memory;
    diagnostics *found;
    const behavior *subject;
    bool failed;
    npc_behavior_head head;

    text strings, debug_strings, spelled;
    map string_offsets, debug_offsets;
    map rows; /* from a declaration, a run or an expression to its row */
    LIST(uint32_t) lists, constants, references;
    LIST(npc_range) spans;
    LIST(npc_field_row) fields, locals, registers;
    LIST(npc_enum_row) enums;
    LIST(npc_record_row) records;
    LIST(npc_signal_row) signals, senses;
    LIST(npc_callee_row) callees;
    LIST(npc_group_row) groups;
    LIST(npc_tokens_row) tokens;
    LIST(npc_test_row) tests;
    LIST(npc_node_row) nodes;
    LIST(npc_trigger_row) triggers;
    LIST(npc_candidate_row) candidates;
    LIST(npc_timer_row) timers;
    LIST(npc_latch_row) latches;
    LIST(npc_use_row) uses;
    LIST(npc_step_row) steps;
    LIST(npc_leaf_row) leaves;
    LIST(npc_layer_row) layers;
    LIST(npc_routine_row) routines;
    LIST(npc_code_row) code;
    npc_state_row *states;

    bool keep_debug;
    npc_source_row *state_sources;
    LIST(npc_source_row) node_sources, candidate_sources;
    LIST(npc_doc_row) docs;
    map file_names, file_numbers; /* by source file */

    /* Of the first pass. */
    state_facts *facts;
    map expr_facts, type_fields, constant_places;
    group_list group_decls;
    LIST(const signal_decl *) sense_decls;
    LIST(node_facts) node_facts;
    LIST(trigger_facts) trigger_facts;
    LIST(const invocation *) calls;       /* by use */
    LIST(const transition *) transitions; /* by candidate */
    path_use most;                        /* of any path so far */
    uint32_t delays, places;
    uint32_t streams;      /* random()s in conditions on signals so far */
    uint32_t deepest_skip; /* the depth of the deepest target that lies below its transition */
    bool probing;          /* a test's expression is being described, which mentions no sense */

    /* Of the second. */
    map routine_rows, shared_routines, register_rows, local_rows, test_bits;
    LIST(writer *) idle_writers;
    LIST(uint32_t) local_likes; /* for each local, a field that describes it */
    uint64_t *variables;        /* by number: the place of each, while its loop is being written */
    uint32_t look_instructions; /* of the looks that have been written for their own leaf */
} builder;

static inline uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline npc_range range_since(size_t first, size_t end) {
    return (npc_range){end > first ? (uint32_t)first : 0, (uint32_t)(end - first)};
}

static inline const state *state_at(const builder *build, uint32_t index) {
    return build->subject->states.items[index];
}

static inline bool is_within(const state *inner, const state *outer) {
    return outer->index <= inner->index && inner->index < outer->end;
}

/* ---- builder.c ---- */

uint32_t add_text(builder *build, const char *string);
npc_source_row describe(builder *build, span at, bool with_text);
void add_doc(builder *build, npc_doc_subject subject, size_t row, const declaration *documented);
uint32_t add_list(builder *build, const uint32_t *items, size_t count);

/* A map to rows. The first answers NPC_NO_INDEX for a key that it lacks, and the second its `row`. */
uint32_t row_in(const map *rows, const void *key, size_t size);
uint32_t keep_row_in(const builder *build, map *rows, const void *key, size_t size, uint32_t row);

/* The same for something of the model. */
typedef enum row_role {
    ROW_OWN,
    ROW_RUNNING, /* the queries that stand for running() and count() of a callee */
    ROW_COUNT,
    ROW_RAISED,    /* a signal has one if the behavior raises it */
    ROW_GATHERED,  /* the field that describes a task's args or a payload as one value */
    ROW_REFERENCE, /* of a shared key */
    ROW_CONDITION, /* the nodes of an expression */
    ROW_VALUE,
    ROW_RESULT /* the register in which a shared expression leaves its value */
} row_role;
uint32_t noted_row(const builder *build, const void *thing, row_role role);
uint32_t note_row(builder *build, const void *thing, row_role role, uint32_t row);

/* How rows and instructions say where something is written. */
uint32_t line_word(builder *build, span at);
/* Reports once that the behavior has more than `most` of `what`. */
void require_within(builder *build, span at, size_t count, size_t most, const char *what);

#endif
