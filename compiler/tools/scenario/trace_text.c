#include "tools/scenario/trace_text.h"

void trace_text_value(npc_value value, text *out) {
    char brief[128];
    size_t size = npc_value_format(value, brief, sizeof brief) + 1;
    char *spelled = brief;
    if (size > sizeof brief) {
        spelled = arena_alloc(out->memory, size, 1);
        (void)npc_value_format(value, spelled, size);
    }
    text_add(out, spelled);
}

const char *trace_text_source(arena *memory, span at) {
    const char *written = at.file->text + at.offset;
    size_t length = strcspn(written, "\r\n");
    return arena_format(memory, "%.*s%s", (int)(length < at.length ? length : at.length), written,
                        length < at.length ? " ..." : "");
}

static const char *state_name(const npc_trace_record *record, uint32_t state) {
    return state == 0 ? record->behavior->name : record->behavior->states[state].path;
}

static void add_values(const npc_trace_record *record, text *out) {
    for (size_t i = 0; i < record->value_count; i++) {
        text_format(out, "%s%s: ", i == 0 ? "(" : ", ", record->values[i].name);
        trace_text_value(record->values[i].value, out);
    }
    text_add(out, record->value_count > 0 ? ")" : "");
}

static void add_cause(const npc_trace_record *record, text *out) {
    if (!*record->name) {
        text_add(out, ": chosen after a state ended");
    } else {
        bool reactive = strncmp(record->source, "select", strlen("select")) == 0;
        text_format(out, ": %s", reactive ? record->name : record->source);
    }
}

static bool is_root(const npc_trace_record *record, uint32_t state) {
    return record->behavior->states[state].parent == NPC_TRACE_NONE;
}

static void add_move(const npc_trace_record *record, text *out) {
    if (is_root(record, record->state)) {
        text_format(out, "%s is left: the layer's `when` no longer holds", state_name(record, record->from));
    } else if (is_root(record, record->from)) {
        text_format(out, "%s is entered: the layer can begin", state_name(record, record->state));
    } else {
        text_format(out, "%s -> %s", state_name(record, record->from), state_name(record, record->state));
        add_cause(record, out);
    }
}

static void add_task(const npc_trace_record *record, text *out) {
    static const char *const outcomes[] = {"", ", succeeded", ", failed"};
    bool labelled = strcmp(record->name, record->source) != 0;
    text_format(out, "%s %s", npc_trace_kind_name(record->kind), record->source);
    add_values(record, out);
    text_format(out, "%s%s%s%s%s", labelled ? " as " : "", labelled ? record->name : "", *record->detail ? " " : "",
                record->detail, outcomes[record->status]);
}

static void add_reason(const npc_trace_record *record, text *out) {
    text_format(out, "why not %s", state_name(record, record->state));
    const char *separator = "? ";
    for (const char *line = record->detail; *line; line += *line == '\n') {
        text_add(out, separator);
        text_append(out, line, strcspn(line, "\n"));
        line += strcspn(line, "\n");
        separator = "; ";
    }
}

/* Of layers, groups and schedules; and those that need no words of their own. */
static void add_other_event(const npc_trace_record *record, text *out) {
    const char *state = record->state == NPC_TRACE_NONE ? "" : state_name(record, record->state);
    switch (record->kind) {
    case NPC_TRACE_LAYER:
        text_format(out, is_root(record, record->state) ? "%s has no leaf" : "in %s", state);
        break;
    case NPC_TRACE_JOIN:
        text_format(out, "join %s %llu", record->name, (unsigned long long)record->number);
        break;
    case NPC_TRACE_WAIT:
        text_format(out, *record->name ? "%s stands at %s" : "%s goes on%s", state, record->name);
        add_values(record, out);
        break;
    case NPC_TRACE_LAP:
        text_format(out, "%s begins a lap", state);
        add_values(record, out);
        break;
    case NPC_TRACE_CAUGHT:
        text_format(out, "%s catches a failure", state);
        break;
    case NPC_TRACE_PLACE:
        text_format(out, "the place of %s is %s: %s", state, record->detail, record->name);
        add_values(record, out);
        break;
    case NPC_TRACE_CHANGED:
        text_format(out, "%s has changed from ", record->name);
        trace_text_value(record->value_count > 0 ? record->values[0].value : npc_value_none(), out);
        break;
    default:
        text_format(out, "%s%s%s", npc_trace_kind_name(record->kind), *record->name ? " " : "", record->name);
        add_values(record, out);
    }
}

static void add_event(const npc_trace_record *record, text *out) {
    unsigned long long number = record->number;
    switch (record->kind) {
    case NPC_TRACE_SPAWN:
    case NPC_TRACE_PRESENT:
        text_format(out, "%s in %s", npc_trace_kind_name(record->kind), state_name(record, record->state));
        break;
    case NPC_TRACE_PAUSE:
        text_add(out, number ? "pause" : "resume");
        break;
    case NPC_TRACE_MOVE:
        add_move(record, out);
        break;
    case NPC_TRACE_CLOSE:
        text_format(out, "%s closes, %s", state_name(record, record->state), record->detail);
        add_cause(record, out);
        break;
    case NPC_TRACE_END:
        text_format(out, "%s ends, %s", state_name(record, record->state), record->detail);
        break;
    case NPC_TRACE_START:
    case NPC_TRACE_STOP:
    case NPC_TRACE_ARGUMENTS:
        add_task(record, out);
        break;
    case NPC_TRACE_KEY:
    case NPC_TRACE_SHARED:
        text_format(out, "%s = ", record->name);
        trace_text_value(record->values[0].value, out);
        if (number != 0) {
            text_format(out, " in instance %llu", number);
        }
        break;
    case NPC_TRACE_FAULT:
        text_format(out, "fault: %s: %s", *record->name ? record->name : record->behavior->name, record->detail);
        break;
    case NPC_TRACE_LEFT_OVER:
        text_add(out, "the transition budget is spent, and a move is left over");
        add_cause(record, out);
        break;
    case NPC_TRACE_BUDGET_SPENT:
        text_format(out, "the step's budget of thinks (%llu) is spent", number);
        break;
    case NPC_TRACE_LOADED:
        text_add(out, "a checkpoint is loaded");
        break;
    case NPC_TRACE_BEGIN:
        text_add(out, "the trace begins");
        break;
    case NPC_TRACE_OVERWRITTEN:
        text_format(out, "%llu records were overwritten", number);
        break;
    case NPC_TRACE_REASON:
        add_reason(record, out);
        break;
    default:
        add_other_event(record, out);
    }
}

void trace_text_record(const npc_trace_record *record, text *out) {
    add_event(record, out);
    if (record->line > 0 && *record->file) {
        text_format(out, " (%s:%u)", record->file, record->line);
    } else if (record->line > 0) {
        text_format(out, " (line %u)", record->line);
    }
}
