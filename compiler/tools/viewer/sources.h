/* A trace names files but does not hold them. So the viewer finds a behavior's file, compiles it, and takes the text
 * from there. */
#ifndef NPCC_VIEWER_SOURCES_H
#define NPCC_VIEWER_SOURCES_H

#include "support/map.h"
#include "tools/viewer/viewer.h"

#include <npc/trace.h>

/* A line where a breakpoint can stand. */
typedef struct source_stop {
    uint32_t line;
    uint32_t state; /* whose entry passes it; NPC_TRACE_NONE for a line that has records of its own */
} source_stop;

typedef struct source_text {
    const char *name; /* as the trace has it */
    const char *text;
    LIST(source_stop) stops; /* in no order */
} source_text;

typedef struct named_condition {
    const char *name, *value; /* as written */
    const char *file;
    uint32_t line;
} named_condition;

/* Without files it is not found, or its lines have moved. */
typedef struct behavior_source {
    LIST(source_text *) files;
    LIST(named_condition) conditions;
    const char *note; /* for the reader, or "" */
} behavior_source;

/* Never NULL. It is all in `memory`, which gets nothing of the compilation. */
const behavior_source *source_find(arena *memory, const viewer_search *where, const npc_trace_behavior *recorded);

#endif
