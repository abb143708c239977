/* From a trace to the debugger: one HTML file that holds its own style, script and data. */
#ifndef NPCC_VIEWER_H
#define NPCC_VIEWER_H

#include "support/text.h"

#include <stdbool.h>
#include <stdint.h>

#define VIEWER_MAX_TRACE ((size_t)96 << 20)
#define VIEWER_MAX_RECORDS 1000000U /* that are shown */

typedef struct viewer_input {
    const char *title;
    const char *banner; /* shown above all else, or "" */
    bool at_end;        /* the page opens at the last record */
    bool one_entity;
    uint64_t entity;
    const char *trace; /* any bytes */
    size_t trace_size;
} viewer_input;

/* A damaged trace is written up to the damage, and has a problem too. */
typedef struct viewer_result {
    bool written;
    const char *problem; /* or NULL */
} viewer_result;

/* Both work in the arena of `out`. */
viewer_result viewer_write_page(const viewer_input *input, text *out);
viewer_result viewer_write_text(const viewer_input *input, text *out);

#endif
