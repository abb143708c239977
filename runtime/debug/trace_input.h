/* What the parts of the trace's reader share. */
#ifndef NPC_TRACE_INPUT_H
#define NPC_TRACE_INPUT_H

#include "trace_format.h"

typedef struct trace_item {
    const char *name, *file, *source;
    uint32_t first, count, state, line;
} trace_item;

/* A behavior as a drain describes it. */
typedef struct trace_known {
    npc_trace_behavior is;
    trace_item *items; /* the start of a block that also holds the states and the keys */
    void *copy;        /* of its bytes, or NULL */
    uint32_t id, item_count, file_count, shared_key_count;
} trace_known;

typedef struct trace_known_list {
    trace_known *items; /* by rising id */
    size_t count, room;
} trace_known_list;

struct npc_trace_reader {
    trace_known_list fresh, earlier;              /* of the current drain, and of those that it may continue */
    bool copies;                                  /* the input does not last */
    uint64_t offset;                              /* of what it is fed next */
    npc_trace_value values[NPC_TRACE_MAX_VALUES]; /* of the latest record */
};

/* After the first problem every read gives zeros, so only loops and indexing need to ask. */
typedef struct trace_input {
    npc_trace_reader *reader;
    const uint8_t *at, *end;
    const char *problem;
    npc_result result;
    bool cut_short; /* that is the problem */
    uint32_t format;
    bool continues;
} trace_input;

static inline bool trace_refuse(trace_input *in, npc_result result, const char *problem) {
    if (!in->problem) {
        in->problem = problem;
        in->result = result;
    }
    return false;
}

/* False too after any earlier problem. */
static inline bool trace_check(trace_input *in, bool holds, const char *problem) {
    return (holds || trace_refuse(in, NPC_ERROR_INVALID, problem)) && !in->problem;
}

static inline size_t trace_left(const trace_input *in) {
    return (size_t)(in->end - in->at);
}

static inline bool trace_check_room(trace_input *in, bool enough) {
    in->cut_short = in->cut_short || (!enough && !in->problem);
    return trace_check(in, enough, "it is cut short");
}

static inline uint64_t trace_take(trace_input *in, size_t size) {
    if (!trace_check_room(in, size <= trace_left(in))) {
        return 0;
    }
    in->at += size;
    return npc_trace_load(in->at - size, size);
}

static inline uint32_t trace_take_word(trace_input *in) {
    return (uint32_t)trace_take(in, 4);
}

static inline const char *trace_take_string(trace_input *in) {
    const uint8_t *end = in->problem ? NULL : memchr(in->at, 0, trace_left(in));
    if (!end) {
        (void)trace_check_room(in, false);
        return "";
    }
    const char *string = (const char *)in->at;
    in->at = end + 1;
    return string;
}

/* ---- trace_read_values.c ---- */

npc_value npc_trace_take_value(trace_input *in);

/* ---- trace_read_behaviors.c ---- */

void npc_trace_take_behavior(trace_input *in, uint32_t id);
const trace_known *npc_trace_find_known(const trace_input *in, uint32_t id); /* or NULL */

/* Keeps what a whole drain has described for those that continue it. */
void npc_trace_end_drain(trace_input *in, bool whole);
void npc_trace_free_known(npc_trace_reader *reader);

#endif
