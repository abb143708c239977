/* From a trace to the debugger: one HTML file that holds its own style, script, data and source text. */
#ifndef NPCC_VIEWER_H
#define NPCC_VIEWER_H

#include "support/text.h"

#include <stdbool.h>
#include <stdint.h>

#define VIEWER_MAX_TRACE ((size_t)96 << 20)
#define VIEWER_MAX_RECORDS 1000000U /* that are shown */

struct behavior;

/* Where the behaviors' .npc files are. All zero shows no source. */
typedef struct viewer_search {
    const char *const *folders; /* for the file of a behavior, in order */
    size_t folder_count;
    const char *const *import_folders;
    size_t import_folder_count;
    bool just_compiled;                   /* so the files have not been edited since */
    const struct behavior *const *models; /* what was recorded, if the caller has it; then no file is read */
    size_t model_count;
} viewer_search;

typedef struct viewer_input {
    const char *title;
    const char *banner; /* shown above all else, or "" */
    bool at_end;        /* the page opens at the last record */
    bool one_entity;
    uint64_t entity;
    viewer_search search;
    const char *trace; /* any bytes */
    size_t trace_size;
} viewer_input;

/* A damaged trace is written up to the damage, and has a problem too. */
typedef struct viewer_result {
    bool written;
    const char *problem; /* or NULL */
} viewer_result;

/* These work in the arena of `out`. */
viewer_result viewer_write_page(const viewer_input *input, text *out);
viewer_result viewer_write_text(const viewer_input *input, text *out);

/* A page without records, which asks the server that it came from for them. */
void viewer_write_live_page(const char *title, text *out);

#endif
