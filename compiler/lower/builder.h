/* The tables while they are being built. Private to the lowering. */
#ifndef NPCC_BUILDER_H
#define NPCC_BUILDER_H

#include "lower/lower.h"

/* What is known of a node besides its row. */
typedef struct node_facts {
    uint64_t reads; /* NPC_WATCH_* */
    uint32_t fingerprint;
} node_facts;

/* What the states from the root down to one have taken up, itself included. */
typedef struct path_use {
    uint32_t runs, task_bytes, timers, latches;
    uint32_t leaf_flags;
    uint32_t candidate_cues, handler_cues;
    npc_range candidates; /* its own */
} path_use;

typedef struct builder {
    arena *memory;
    diagnostics *found;
    const behavior *subject;
    bool failed;
    npc_behavior_head head;

    text strings, debug_strings;
    map string_offsets, debug_offsets;
    map rows; /* from a declaration, a run or an expression to its row */
    LIST(uint32_t) lists;
    LIST(npc_range) spans;
    LIST(npc_field_row) fields;
    LIST(npc_enum_row) enums;
    LIST(npc_signal_row) signals, senses;
    LIST(npc_callee_row) callees;
    LIST(npc_node_row) nodes;
    LIST(npc_code_row) code;
    LIST(npc_trigger_row) triggers;
    LIST(npc_handler_row) handlers;
    LIST(npc_candidate_row) candidates;
    LIST(npc_timer_row) timers;
    LIST(npc_latch_row) latches;
    LIST(npc_use_row) uses;
    LIST(npc_leaf_row) leaves;
    npc_state_row *states;

    bool keep_debug;
    npc_source_row *state_sources;
    LIST(npc_source_row) node_sources, candidate_sources;
    LIST(npc_doc_row) docs;

    LIST(node_facts) facts;
    LIST(const signal_decl *) sense_decls;
    LIST(const transition *) transitions; /* by candidate */
    path_use *paths;                      /* by state */
    uint32_t rolls;                       /* random()s in conditions on signals so far */
    bool on_signal;                       /* such a condition is being lowered */
    bool probing;                         /* a test's expression is, which mentions no sense */
} builder;

/* ---- builder.c ---- */

uint32_t add_text(builder *build, const char *string);
npc_source_row describe(builder *build, span at, bool with_text);
void add_doc(builder *build, npc_doc_subject subject, size_t row, const declaration *documented);
uint32_t add_list(builder *build, const uint32_t *items, size_t count);
/* The row that was noted for `thing` in that role, or NPC_NO_INDEX. */
uint32_t noted_row(const builder *build, const void *thing, uint32_t role);
void note_row(builder *build, const void *thing, uint32_t role, uint32_t row);
uint32_t fingerprint_add(uint32_t fingerprint, uint32_t more);
uint32_t key_fingerprint(const field *key);
/* Reports once that the behavior has more than `most` of `what`. */
void require_within(builder *build, span at, size_t count, size_t most, const char *what);

/* ---- declarations.c: each adds the row at the first mention ---- */

uint32_t lower_enum(builder *build, const enum_decl *enumeration);
uint32_t lower_signal(builder *build, const signal_decl *signal); /* a sense too */
uint32_t lower_callee(builder *build, const callee_decl *callee);
uint32_t lower_counter(builder *build, const expr *probe); /* running() or count() as a query */
void lower_keys(builder *build);
/* Puts the senses in declared order, once every mention has been seen. */
void order_senses(builder *build);
/* npc_behavior.ignored, likewise. */
text list_ignored(const builder *build);

/* ---- expressions.c ---- */

uint32_t add_node(builder *build, npc_node_row row, node_facts facts, span at);
uint32_t lower_expr(builder *build, const expr *value); /* 0 for NULL */
npc_range lower_exprs(builder *build, const expr *const *values, size_t count);

/* ---- code.c ---- */

uint32_t lower_block(builder *build, const block *body);
/* Fills in the leaf's schedule, wait slot, wake keys and fingerprint. Answers whether it can fail. */
bool lower_schedule(builder *build, const state *leaf, npc_leaf_row *row);
/* Adds a use at the path's next slot and offset, and answers its fingerprint. */
uint32_t lower_use(builder *build, const invocation *call, npc_use_row use);
npc_trigger_row lower_signal_trigger(builder *build, const trigger *item);

/* ---- candidates.c ---- */

/* A state's candidates, in winning order among themselves, with the timers and latches that they need. */
void lower_candidates(builder *build, const state *owner);
/* The cues of every candidate and path, and each leaf's candidates in winning order. */
void order_candidates(builder *build);

#endif
