/* Reads a trace, which may be any bytes at all. */
#include "trace_input.h"

#include <npc/observer.h>

#include <stdio.h>
#include <stdlib.h>

const char *npc_trace_kind_name(npc_trace_kind kind) {
    static const char *const names[] = {"spawn",        "present", "destroy",  "pause",       "sent",    "consumed",
                                        "handled",      "dropped", "move",     "close",       "end",     "start",
                                        "stop",         "key",     "remember", "forget",      "fault",   "left_over",
                                        "budget_spent", "loaded",  "begin",    "overwritten", "drained", "explained",
                                        "reason",       "layer",   "join",     "shared",      "wait",    "lap",
                                        "caught",       "place",   "changed",  "arguments",   "action",  "raise"};
    return (size_t)kind < sizeof names / sizeof *names ? names[kind] : "unknown";
}

static const char *trace_detail_name(uint32_t detail) {
    static const char *const words[] = {"", "done", "failed", "resuming"};
    static const char *const later[NPC_DETAIL_COUNT - NPC_DETAIL_FAULTS] = {
        "not assigned: the value is none or does not fit",
        "not called: an argument is none",
        "not raised: an argument is none or does not fit",
        "not raised: the signal queue is full",
        "failed without a call: an argument is none or does not fit",
        "not changed: the list is full",
        "not changed: there is no such element, or the record is none",
        "not raised: the receiver is none or has no agent",
        "an `always` is broken",
        "the think has looped for too long, and its loops are cut short",
        "an `assume` is broken",
        "kept",
        "resumed",
        "forgotten",
        "in a try"};
    if (detail >= NPC_DETAIL_FAULTS) {
        return later[detail - NPC_DETAIL_FAULTS];
    }
    return detail >= NPC_DETAIL_REASONS ? npc_stop_reason_name((npc_stop_reason)(detail - NPC_DETAIL_REASONS))
                                        : words[detail];
}

const char *npc_observed_fault_text(uint32_t fault) {
    return fault < NPC_FAULT_COUNT ? trace_detail_name(NPC_DETAIL_FAULTS + fault) : "";
}

/* ---- Records ---- */

static npc_trace_record trace_blank_record(npc_trace_kind kind) {
    npc_trace_record record = {.kind = kind, .name = "", .detail = "", .source = "", .file = ""};
    record.state = record.from = NPC_TRACE_NONE;
    return record;
}

/* Whether it has what its kind promises, so that a visitor need not look. */
static bool trace_is_whole(const npc_trace_record *record) {
    uint32_t states = record->behavior ? record->behavior->state_count : 0;
    npc_trace_kind kind = record->kind;
    bool has_state = kind <= NPC_TRACE_PRESENT || (kind >= NPC_TRACE_MOVE && kind <= NPC_TRACE_STOP) ||
                     kind == NPC_TRACE_REASON || kind == NPC_TRACE_LAYER || kind == NPC_TRACE_ARGUMENTS ||
                     (kind >= NPC_TRACE_WAIT && kind <= NPC_TRACE_PLACE);
    bool has_value = kind == NPC_TRACE_KEY || kind == NPC_TRACE_SHARED;
    bool has_subject = kind == NPC_TRACE_REMEMBER || kind == NPC_TRACE_FORGET;
    return (record->behavior != NULL) == (kind < NPC_TRACE_BUDGET_SPENT || kind > NPC_TRACE_DRAINED) &&
           (has_state ? record->state < states : record->state == NPC_TRACE_NONE) &&
           (kind == NPC_TRACE_MOVE ? record->from < states : record->from == NPC_TRACE_NONE) &&
           (!has_value || record->value_count == 1) && (!has_subject || record->value_count >= 2);
}

/* Answers NULL if it has none. */
static const trace_item *trace_take_subject(trace_input *in, const trace_known *known, uint32_t index,
                                            npc_trace_record *record) {
    if (!known || index >= known->item_count) {
        (void)trace_check(in, index == NPC_TRACE_NONE, "a record is about nothing known");
        return NULL;
    }
    const trace_item *item = &known->items[index];
    record->name = item->name;
    record->source = item->source;
    record->line = record->line ? record->line : item->line;
    record->file = record->line ? item->file : "";
    return item;
}

/* Those of a schedule are no fields, so no item names them. */
static void trace_take_values(trace_input *in, const trace_known *known, const trace_item *item,
                              npc_trace_record *record) {
    static const char *const own_names[2][2] = {{"left"}, {"index", "element"}};
    npc_trace_kind kind = record->kind;
    bool of_schedule = kind == NPC_TRACE_WAIT || kind == NPC_TRACE_LAP || kind == NPC_TRACE_PLACE;
    size_t count = record->value_count;
    size_t named = item ? item->count : 0;
    if (!trace_check(in, count <= (of_schedule ? 2 : named) && count <= NPC_TRACE_MAX_VALUES,
                     "a record has too many values")) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        in->reader->values[i].name = of_schedule ? own_names[count - 1][i] : known->items[item->first + i].name;
        in->reader->values[i].value = npc_trace_take_value(in);
    }
    record->values = in->reader->values;
}

/* False after the drain's last one, and after a problem. */
static bool trace_take_record(trace_input *in, npc_trace_record *record) {
    const uint8_t *start = in->at;
    uint32_t size = trace_take_word(in);
    if (size == 0) {
        return false;
    }
    uint64_t kind = trace_take(in, 1);
    uint64_t flags = trace_take(in, 1);
    uint32_t detail = (uint32_t)trace_take(in, 1);
    uint64_t status = flags >> NPC_TRACE_STATUS_SHIFT;
    bool recorded = kind <= NPC_TRACE_LOADED || (kind > NPC_TRACE_DRAINED && kind <= NPC_TRACE_RAISE);
    if (!trace_check(in, recorded && status <= NPC_FAILED && detail < NPC_DETAIL_COUNT,
                     "a record is of no known kind")) {
        return false;
    }
    *record = trace_blank_record((npc_trace_kind)kind);
    record->restated = (flags & NPC_TRACE_RESTATED) != 0;
    record->status = (npc_status)status;
    record->detail = trace_detail_name(detail);
    record->value_count = (size_t)trace_take(in, 1);
    const trace_known *known = npc_trace_find_known(in, trace_take_word(in));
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
    uint32_t file = NPC_LINE_FILE(record->line);
    record->line = NPC_LINE_NUMBER(record->line);
    trace_take_values(in, known, trace_take_subject(in, known, item, record), record);
    if (file > 0) {
        record->file = known && file <= known->file_count ? known->items[known->item_count - file].name : "";
    }
    record->detail = kind == NPC_TRACE_REASON ? trace_take_string(in) : record->detail;
    record->number |= npc_trace_has_instance(record->kind) ? trace_take(in, 4) << 32 : 0;
    return trace_check(in, (size_t)(in->at - start) == size && trace_is_whole(record), "a record is damaged");
}

/* ---- Drains ---- */

static bool trace_take_magic(trace_input *in) {
    size_t size = trace_left(in) < NPC_TRACE_MAGIC_SIZE ? trace_left(in) : NPC_TRACE_MAGIC_SIZE;
    (void)trace_check(in, memcmp(in->at, NPC_TRACE_MAGIC, size) == 0, "it does not start as a trace does");
    (void)trace_take(in, NPC_TRACE_MAGIC_SIZE);
    in->format = trace_take_word(in);
    if (in->format < 1 || in->format > NPC_TRACE_FORMAT) {
        return trace_refuse(in, NPC_ERROR_VERSION,
                            "it is of another format than npc " NPC_VERSION
                            " reads; use the npcc of the release that recorded it");
    }
    return true;
}

/* False after a problem, and when the visitor has had enough. */
static bool trace_take_drain(trace_input *in, npc_trace_visitor *visit, void *user) {
    const uint8_t *start = in->at;
    if (!trace_take_magic(in)) {
        return false;
    }
    uint32_t flags = trace_take_word(in);
    bool begins = (flags & NPC_TRACE_BEGINS) != 0;
    in->continues = (flags & NPC_TRACE_CONTINUES) != 0;
    npc_trace_record gap = trace_blank_record(NPC_TRACE_OVERWRITTEN);
    gap.number = trace_take(in, 8);
    npc_trace_record drained = trace_blank_record(NPC_TRACE_DRAINED);
    gap.tick = drained.tick = trace_take(in, 8);
    gap.time = drained.time = (npc_duration)trace_take(in, 8);
    for (uint32_t id = trace_take_word(in); id != NPC_TRACE_NONE && !in->problem; id = trace_take_word(in)) {
        npc_trace_take_behavior(in, id);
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

/* Answers the size of the drains that it has visited whole. */
static size_t trace_take_drains(trace_input *in, const void *bytes, size_t size, npc_trace_visitor *visit, void *user) {
    size_t used = 0;
    if (!bytes || !visit) {
        (void)trace_refuse(in, NPC_ERROR_ARGUMENT, "`bytes` or `visit` is NULL");
        return used;
    }
    in->at = bytes;
    in->end = in->at + size;
    for (bool more = true; more && trace_left(in) > 0;) {
        more = trace_take_drain(in, visit, user);
        npc_trace_end_drain(in, more);
        used = more ? size - trace_left(in) : used;
    }
    return used;
}

static npc_result trace_answer(const trace_input *in, uint64_t offset, npc_error *error) {
    if (in->problem && error) {
        (void)snprintf(error->message, sizeof error->message, "cannot read the trace from byte %llu: %s",
                       (unsigned long long)offset, in->problem);
    }
    return in->result;
}

npc_result npc_trace_read(const void *bytes, size_t size, npc_trace_visitor *visit, void *user, npc_error *error) {
    npc_trace_reader reader = {0};
    trace_input in = {.reader = &reader};
    size_t used = trace_take_drains(&in, bytes, size, visit, user);
    (void)trace_check(&in, size > 0, "it is empty");
    npc_trace_free_known(&reader);
    return trace_answer(&in, used, error);
}

npc_trace_reader *npc_trace_reader_create(void) {
    npc_trace_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->copies = true;
    }
    return reader;
}

void npc_trace_reader_destroy(npc_trace_reader *reader) {
    if (reader) {
        npc_trace_free_known(reader);
        free(reader);
    }
}

npc_result npc_trace_reader_feed(npc_trace_reader *reader, const void *bytes, size_t size, npc_trace_visitor *visit,
                                 void *user, size_t *used, npc_error *error) {
    trace_input in = {.reader = reader};
    if (!reader || !used) {
        (void)trace_refuse(&in, NPC_ERROR_ARGUMENT, "`reader` or `used` is NULL");
        return trace_answer(&in, 0, error);
    }
    *used = trace_take_drains(&in, bytes, size, visit, user);
    reader->offset += *used;
    return in.cut_short ? NPC_OK : trace_answer(&in, reader->offset, error);
}
