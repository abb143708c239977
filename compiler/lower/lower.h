/* From a checked behavior to its tables. */
#ifndef NPCC_LOWER_H
#define NPCC_LOWER_H

#include "sema/model.h"
#include "support/diagnostics.h"

typedef struct lower_options {
    bool strip_debug;
    /* A test's expressions, to be read with npc_evaluate. `running(aim)` becomes a query without
     * parameters that is called "running aim", and `count(aim)` one called "count aim". */
    const expr *const *probes;
    size_t probe_count;
    /* Globals that the probes read, whether or not the behavior mentions them. */
    const group_decl *const *groups;
    size_t group_count;
} lower_options;

typedef struct lowered {
    npc_behavior tables; /* its states and own keys have the model's indices */
    const uint32_t *probe_nodes;
    const transition *const *transitions; /* for each candidate; NULL where it is no transition */
} lowered;

/* NULL if it reported a `limit`. It works in the arena of `found`. `options` may be NULL. */
const lowered *lower_behavior(const behavior *subject, const lower_options *options, diagnostics *found);

/* What the tables call a file: its name, and its folder's before that if another file of the program has the name too.
 * The behavior's own file never has a folder. */
const char *file_name_in(arena *memory, const behavior *subject, const source_file *file);

/* The canonical spellings that providers and npc_ref_make are matched by. */
const char *callee_signature(arena *memory, const callee_decl *callee);
const char *signal_signature(arena *memory, const signal_decl *signal);
const char *key_type_name(arena *memory, type of);

/* A record laid out by the rules in <npc/tables.h>. The rows have their type, flags, size, offset and
 * the extent of strings, bytes and lists. A size past NPC_MAX_REGION is not exact. */
typedef struct record_layout {
    LIST(const field *) fields;
    LIST(npc_field_row) rows;
    uint32_t size;
} record_layout;

npc_field_row layout_type(arena *memory, type of); /* such a row, at offset 0 */
record_layout layout_record(arena *memory, const field_list *fields);
record_layout layout_task_args(arena *memory, const callee_decl *task);
record_layout layout_task_state(arena *memory, const callee_decl *task);

#endif
