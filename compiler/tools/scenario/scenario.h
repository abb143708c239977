/* Runs a `test` of the language on the real runtime, with scripted providers. */
#ifndef NPCC_SCENARIO_H
#define NPCC_SCENARIO_H

/* First, since its parameters would shadow the names of the model. */
#include <npc/trace.h>

#include "sema/model.h"
#include "support/diagnostics.h"

#define SCENARIO_MAX_STEPS 1000000U /* in one test */

typedef struct coverage coverage;
typedef struct scenario_tables scenario_tables;

typedef struct scenario_options {
    bool no_shortcuts; /* see npc_world_desc */
    bool keep_trace;
    coverage *reached;             /* is told what the test reaches; may be NULL */
    const scenario_tables *tables; /* that were made for this test among others; or NULL */
    npc_trace_visitor *visit;      /* with `reached`: is given each record of the trace; or NULL */
    void *user;
} scenario_options;

typedef struct scenario_result {
    bool passed;
    span at;             /* of the line that failed */
    const char *message; /* one line */
    const char *details; /* whole lines, or "" */
    const char *trace;   /* with keep_trace: the end of the test, in the format of <npc/trace.h> */
    size_t trace_size;
} scenario_result;

/* Lowers the behaviors of one or more tests once, in the arena of `found`. NULL if it reported a `limit`. */
const scenario_tables *scenario_lower(const test_case *const *tests, size_t count, const scenario_options *options,
                                      diagnostics *found);

/* A test ends at its first line that fails. It works in the arena of `found`, where a `limit` of the
 * tables is reported; the test then fails. */
scenario_result scenario_run(const test_case *test, const scenario_options *options, diagnostics *found);

/* A failure as the terminal shows it: the place and the test's name, the line, and the details. */
void scenario_print_failure(const test_case *test, const scenario_result *result, diagnostic_style style, text *out);

#endif
