/* One pass through a trace, which may come in pieces. It picks the records to show, and numbers their behaviors. */
#ifndef NPCC_VIEWER_READING_H
#define NPCC_VIEWER_READING_H

#include "tools/viewer/sources.h"

typedef struct shown_behavior {
    uint32_t number; /* from 0, as they first come up */
    const behavior_source *source;
    bool written; /* for whoever shows it */
} shown_behavior;

/* `subject` is NULL for a record about the world. */
typedef void record_shower(void *user, const npc_trace_record *record, shown_behavior *subject);

typedef struct trace_reading {
    arena *memory;
    const viewer_input *input;
    map *sources; /* by description, in `memory`; readings may share it */
    size_t limit; /* of `shown`, or 0 */
    record_shower *show;
    void *user;

    size_t shown, of_agents;
    uint64_t last_tick;

    /* The rest is reading.c's own. */
    map behaviors;
    struct {
        const void *bytes;
        shown_behavior *is;
    } recent[16]; /* in this drain; spares each record a hash of a whole description */
} trace_reading;

trace_reading *reading_new(arena *memory, const viewer_input *input, map *sources);

/* An npc_trace_visitor, whose `user` is the reading. */
bool reading_visit(void *user, const npc_trace_record *record);

/* Shows all of input->trace. */
viewer_result reading_show_all(arena *memory, const viewer_input *input, record_shower *show, void *user,
                               uint64_t *last_tick);

#endif
