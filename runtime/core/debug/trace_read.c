/* Reads a trace, which may be any bytes at all. */
#include "trace_format.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct trace_item {
    const char *name, *file, *source;
    uint32_t first, count, state, line;
} trace_item;

typedef struct trace_known {
    npc_trace_behavior is;
    trace_item *items; /* the start of a block that also holds the states and the keys */
    uint32_t id, item_count;
} trace_known;

/* After the first problem every read gives zeros, so only loops and indexing need to ask. */
typedef struct trace_reader {
    const uint8_t *at, *end;
    const char *problem;
    npc_result result;
    trace_known *known; /* of the current drain */
    size_t known_count, known_room;
    npc_trace_value values[NPC_TRACE_MAX_VALUES];
} trace_reader;

const char *npc_trace_kind_name(npc_trace_kind kind) {
    static const char *const names[] = {"spawn",        "present", "destroy",  "pause",       "sent",   "consumed",
                                        "handled",      "dropped", "move",     "close",       "end",    "start",
                                        "stop",         "key",     "remember", "forget",      "fault",  "left_over",
                                        "budget_spent", "loaded",  "begin",    "overwritten", "drained"};
    return (size_t)kind < sizeof names / sizeof *names ? names[kind] : "unknown";
}

static const char *trace_detail_name(uint32_t detail) {
    static const char *const words[] = {"", "done", "failed", "resuming"};
    static const char *const faults[] = {
        "not assigned: the value is none or does not fit", "not called: an argument is none",
        "not raised: an argument is none or does not fit", "not raised: the signal queue is full",
        "failed without a call: an argument is none or does not fit"};
    if (detail >= NPC_DETAIL_FAULTS) {
        return faults[detail - NPC_DETAIL_FAULTS];
    }
    return detail >= NPC_DETAIL_REASONS ? npc_stop_reason_name((npc_stop_reason)(detail - NPC_DETAIL_REASONS))
                                        : words[detail];
}

static bool trace_refuse(trace_reader *in, npc_result result, const char *problem) {
    if (!in->problem) {
        in->problem = problem;
        in->result = result;
    }
    return false;
}

/* False too after any earlier problem. */
static bool trace_check(trace_reader *in, bool holds, const char *problem) {
    return (holds || trace_refuse(in, NPC_ERROR_INVALID, problem)) && !in->problem;
}

static size_t trace_left(const trace_reader *in) {
    return (size_t)(in->end - in->at);
}

static uint64_t trace_take(trace_reader *in, size_t size) {
    if (!trace_check(in, size <= trace_left(in), "it is cut short")) {
        return 0;
    }
    in->at += size;
    return npc_trace_load(in->at - size, size);
}

static uint32_t trace_take_word(trace_reader *in) {
    return (uint32_t)trace_take(in, 4);
}

static const char *trace_take_string(trace_reader *in) {
    const uint8_t *end = in->problem ? NULL : memchr(in->at, 0, trace_left(in));
    if (!end) {
        (void)trace_check(in, false, "it is cut short");
        return "";
    }
    const char *string = (const char *)in->at;
    in->at = end + 1;
    return string;
}

static float trace_take_float(trace_reader *in) {
    uint32_t bits = trace_take_word(in);
    float real;
    memcpy(&real, &bits, sizeof real);
    (void)trace_check(in, isfinite(real), "a float is not finite");
    return real;
}

/* ---- Behaviors ---- */

static void trace_take_items(trace_reader *in, trace_known *known, npc_trace_state *states) {
    for (uint32_t i = 0; i < known->item_count && !in->problem; i++) {
        trace_item *item = &known->items[i];
        item->first = trace_take_word(in);
        item->count = trace_take_word(in);
        item->state = trace_take_word(in);
        item->line = trace_take_word(in);
        item->name = trace_take_string(in);
        item->file = trace_take_string(in);
        item->source = trace_take_string(in);
        (void)trace_check(in, (uint64_t)item->first + item->count <= known->item_count, "a field is out of range");
        if (i < known->is.state_count) {
            (void)trace_check(in, i == 0 ? item->state == NPC_TRACE_NONE : item->state < i, "the states are no tree");
            states[i] = (npc_trace_state){item->name, item->source, item->file, item->line, item->state};
        }
    }
}

static bool trace_add_known(trace_reader *in, trace_known *known) {
    if (in->known_count == in->known_room) {
        size_t room = in->known_room * 2 + 8;
        trace_known *larger = realloc(in->known, room * sizeof *larger);
        if (!larger) {
            return false;
        }
        in->known = larger;
        in->known_room = room;
    }
    known->items = calloc(known->item_count, sizeof(trace_item) + sizeof(npc_trace_state) + sizeof(const char *));
    if (known->items) {
        in->known[in->known_count++] = *known;
    }
    return known->items != NULL;
}

static void trace_take_behavior(trace_reader *in, uint32_t id) {
    trace_known head = {.id = id, .is.bytes = in->at};
    head.is.name = trace_take_string(in);
    head.is.state_count = trace_take_word(in);
    uint32_t first_key = trace_take_word(in);
    head.is.key_count = trace_take_word(in);
    head.item_count = trace_take_word(in);
    bool counts_fit = head.is.state_count > 0 && head.is.state_count <= head.item_count &&
                      (uint64_t)first_key + head.is.key_count <= head.item_count;
    bool in_order = in->known_count == 0 || in->known[in->known_count - 1].id < id;
    if (!trace_check(in, counts_fit && in_order, "a behavior's description is damaged") ||
        !trace_check(in, head.item_count <= trace_left(in) / NPC_TRACE_MIN_ITEM_SIZE, "it is cut short")) {
        return;
    }
    if (!trace_add_known(in, &head)) {
        (void)trace_refuse(in, NPC_ERROR_MEMORY, "there is no memory to read it");
        return;
    }
    trace_known *known = &in->known[in->known_count - 1];
    npc_trace_state *states = (void *)(known->items + known->item_count);
    const char **keys = (void *)(states + known->is.state_count);
    trace_take_items(in, known, states);
    for (uint32_t i = 0; i < known->is.key_count; i++) {
        keys[i] = known->items[first_key + i].name;
    }
    known->is.states = states;
    known->is.keys = keys;
    known->is.size = (size_t)(in->at - (const uint8_t *)known->is.bytes);
}

static const trace_known *trace_find_known(const trace_reader *in, uint32_t id) {
    size_t low = 0;
    size_t high = in->known_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (in->known[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < in->known_count && in->known[low].id == id ? &in->known[low] : NULL;
}

/* ---- Records ---- */

static npc_value trace_take_value(trace_reader *in) {
    uint64_t type = trace_take(in, 1);
    if (!trace_check(in, type <= NPC_TYPE_ENUM, "a value has no known type")) {
        return npc_value_none();
    }
    npc_value value = npc_value_zero((npc_type)type);
    if (type == NPC_TYPE_BOOL) {
        value.as.boolean = trace_take(in, 1) != 0;
    } else if (type == NPC_TYPE_INT) {
        value.as.integer = (int32_t)trace_take_word(in);
    } else if (type == NPC_TYPE_FLOAT) {
        value.as.real = trace_take_float(in);
    } else if (type == NPC_TYPE_DURATION || type == NPC_TYPE_ENTITY) {
        value.as.entity = trace_take(in, 8);
    } else if (type == NPC_TYPE_STRING) {
        value.as.string = trace_take_string(in);
    } else if (type == NPC_TYPE_VEC3) {
        value.as.vec3.x = trace_take_float(in);
        value.as.vec3.y = trace_take_float(in);
        value.as.vec3.z = trace_take_float(in);
    } else if (type == NPC_TYPE_ENUM) {
        value.as.member.index = (int32_t)trace_take_word(in);
        value.as.member.name = trace_take_string(in);
    }
    return value;
}

static npc_trace_record trace_blank_record(npc_trace_kind kind) {
    npc_trace_record record = {.kind = kind, .name = "", .detail = "", .source = "", .file = ""};
    record.state = record.from = NPC_TRACE_NONE;
    return record;
}

/* Whether it has what its kind promises, so that a visitor need not look. */
static bool trace_is_whole(const npc_trace_record *record) {
    uint32_t states = record->behavior ? record->behavior->state_count : 0;
    npc_trace_kind kind = record->kind;
    bool has_state = kind <= NPC_TRACE_PRESENT || (kind >= NPC_TRACE_MOVE && kind <= NPC_TRACE_STOP);
    bool has_subject = kind == NPC_TRACE_REMEMBER || kind == NPC_TRACE_FORGET;
    return (record->behavior != NULL) == (kind < NPC_TRACE_BUDGET_SPENT) &&
           (has_state ? record->state < states : record->state == NPC_TRACE_NONE) &&
           (kind == NPC_TRACE_MOVE ? record->from < states : record->from == NPC_TRACE_NONE) &&
           (kind != NPC_TRACE_KEY || record->value_count == 1) && (!has_subject || record->value_count >= 2);
}

static void trace_take_subject(trace_reader *in, const trace_known *known, uint32_t index, npc_trace_record *record) {
    if (!known || index >= known->item_count) {
        (void)trace_check(in, index == NPC_TRACE_NONE && record->value_count == 0, "a record is about nothing known");
        return;
    }
    const trace_item *item = &known->items[index];
    record->name = item->name;
    record->source = item->source;
    record->line = record->line ? record->line : item->line;
    record->file = record->line ? item->file : "";
    if (!trace_check(in, record->value_count <= item->count && record->value_count <= NPC_TRACE_MAX_VALUES,
                     "a record has too many values")) {
        return;
    }
    for (size_t i = 0; i < record->value_count; i++) {
        in->values[i].name = known->items[item->first + i].name;
        in->values[i].value = trace_take_value(in);
    }
    record->values = in->values;
}

/* False after the drain's last one, and after a problem. */
static bool trace_take_record(trace_reader *in, npc_trace_record *record) {
    const uint8_t *start = in->at;
    uint32_t size = trace_take_word(in);
    if (size == 0) {
        return false;
    }
    uint64_t kind = trace_take(in, 1);
    uint64_t flags = trace_take(in, 1);
    uint32_t detail = (uint32_t)trace_take(in, 1);
    uint64_t status = flags >> NPC_TRACE_STATUS_SHIFT;
    if (!trace_check(in, kind <= NPC_TRACE_LOADED && status <= NPC_FAILED && detail < NPC_DETAIL_COUNT,
                     "a record is of no known kind")) {
        return false;
    }
    *record = trace_blank_record((npc_trace_kind)kind);
    record->restated = (flags & NPC_TRACE_RESTATED) != 0;
    record->status = (npc_status)status;
    record->detail = trace_detail_name(detail);
    record->value_count = (size_t)trace_take(in, 1);
    const trace_known *known = trace_find_known(in, trace_take_word(in));
    record->behavior = known ? &known->is : NULL;
    record->agent.index = trace_take_word(in);
    record->agent.generation = trace_take_word(in);
    record->entity = trace_take(in, 8);
    record->tick = trace_take(in, 8);
    record->time = (npc_duration)trace_take(in, 8);
    uint32_t item = trace_take_word(in);
    record->state = trace_take_word(in);
    record->from = trace_take_word(in);
    record->number = trace_take_word(in);
    record->line = trace_take_word(in);
    trace_take_subject(in, known, item, record);
    return trace_check(in, (size_t)(in->at - start) == size && trace_is_whole(record), "a record is damaged");
}

/* ---- Drains ---- */

static void trace_forget_known(trace_reader *in) {
    while (in->known_count > 0) {
        free(in->known[--in->known_count].items);
    }
}

static bool trace_take_magic(trace_reader *in) {
    size_t size = trace_left(in) < NPC_TRACE_MAGIC_SIZE ? trace_left(in) : NPC_TRACE_MAGIC_SIZE;
    (void)trace_check(in, memcmp(in->at, NPC_TRACE_MAGIC, size) == 0, "it does not start as a trace does");
    (void)trace_take(in, NPC_TRACE_MAGIC_SIZE);
    if (trace_take_word(in) != NPC_TRACE_FORMAT) {
        return trace_refuse(in, NPC_ERROR_VERSION,
                            "it is of another format than npc " NPC_VERSION
                            " reads; use the npcc of the release that recorded it");
    }
    return true;
}

/* False after a problem, and when the visitor has had enough. */
static bool trace_take_drain(trace_reader *in, npc_trace_visitor *visit, void *user) {
    const uint8_t *start = in->at;
    if (!trace_take_magic(in)) {
        return false;
    }
    bool begins = trace_take_word(in) != 0;
    npc_trace_record gap = trace_blank_record(NPC_TRACE_OVERWRITTEN);
    gap.number = trace_take(in, 8);
    npc_trace_record drained = trace_blank_record(NPC_TRACE_DRAINED);
    gap.tick = drained.tick = trace_take(in, 8);
    gap.time = drained.time = (npc_duration)trace_take(in, 8);
    for (uint32_t id = trace_take_word(in); id != NPC_TRACE_NONE && !in->problem; id = trace_take_word(in)) {
        trace_take_behavior(in, id);
    }

    const uint8_t *records = in->at;
    npc_trace_record record;
    for (bool first = true; trace_take_record(in, &record); first = false) {
        gap.tick = first ? record.tick : gap.tick;
        gap.time = first ? record.time : gap.time;
    }
    uint32_t checksum = npc_trace_checksum(NPC_TRACE_CHECKSUM_START, start, (size_t)(in->at - start));
    uint32_t written = trace_take_word(in);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    checksum = written;
#endif
    if (!trace_check(in, written == checksum, "its checksum is wrong")) {
        return false;
    }

    const uint8_t *next = in->at;
    record = trace_blank_record(NPC_TRACE_BEGIN);
    record.tick = gap.tick;
    record.time = gap.time;
    bool more = (!begins || visit(user, &record)) && (gap.number == 0 || visit(user, &gap));
    in->at = records;
    while (more && trace_take_record(in, &record)) {
        more = visit(user, &record);
    }
    in->at = next;
    return more && visit(user, &drained);
}

npc_result npc_trace_read(const void *bytes, size_t size, npc_trace_visitor *visit, void *user, npc_error *error) {
    trace_reader in = {.at = bytes};
    size_t offset = 0;
    if (!bytes || !visit) {
        (void)trace_refuse(&in, NPC_ERROR_ARGUMENT, "`bytes` or `visit` is NULL");
    } else {
        in.end = in.at + size;
        for (bool more = trace_check(&in, size > 0, "it is empty"); more && trace_left(&in) > 0;) {
            offset = size - trace_left(&in);
            more = trace_take_drain(&in, visit, user);
            trace_forget_known(&in);
        }
    }
    free(in.known);
    if (in.problem && error) {
        (void)snprintf(error->message, sizeof error->message, "cannot read the trace from byte %llu: %s",
                       (unsigned long long)offset, in.problem);
    }
    return in.result;
}
