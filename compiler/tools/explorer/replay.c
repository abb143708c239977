#include "tools/explorer/replay.h"

typedef struct appended_file {
    file_reader disk;
    const char *path, *contents;
} appended_file;

/* The file is not read again: it may have changed, or be a pipe. */
static bool read_appended(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                          const char **identity, const char **reason) {
    const appended_file *file = user;
    if (strcmp(path, file->path) != 0) {
        return file->disk.read(file->disk.user, memory, path, limit, bytes, size, identity, reason);
    }
    *bytes = file->contents;
    *size = strlen(file->contents);
    *identity = path;
    return true;
}

typedef struct trace_check {
    arena *memory;
    const play_event *event;
    const behavior *subject;
    replayed result;
} trace_check;

static bool check_record(void *user, const npc_trace_record *record) {
    trace_check *check = user;
    const play_event *event = check->event;
    replayed *result = &check->result;
    if (record->kind == NPC_TRACE_FAULT && event->kind <= EVENT_FAULT && record->line == NPC_LINE_NUMBER(event->c) &&
        strcmp(record->detail, npc_observed_fault_text(event->a)) == 0) {
        *result = (replayed){.confirmed = true,
                             .name = arena_format(check->memory, "%s", record->name),
                             .detail = npc_observed_fault_text(event->a),
                             .file = arena_format(check->memory, "%s", record->file),
                             .line = record->line};
    }
    result->confirmed |= record->kind == NPC_TRACE_LEFT_OVER && event->kind == EVENT_BUDGET;
    if (event->kind == EVENT_STRANDED && record->entity == event->agent + 1 &&
        (record->kind == NPC_TRACE_END || record->kind == NPC_TRACE_MOVE) &&
        check->subject->states.items[record->state]->layer == check->subject->states.items[event->a]->layer) {
        result->confirmed = record->kind == NPC_TRACE_END;
    }
    return true;
}

static bool is_covered(const covered_behavior *covered, const behavior *subject, const play_event *event) {
    const state *about = subject->states.items[event->a];
    return event->kind == EVENT_TAKEN ? coverage_has_transition(covered, about, event->b)
                                      : coverage_has_state(covered, about);
}

replayed replay_test(arena *memory, const front_end_input *input, const behavior *subject, const char *test,
                     const play_event *event) {
    arena passing = {.escape = memory->escape};
    appended_file file = {input->reader, input->path,
                          arena_format(&passing, "%s\n%s", subject->program->main->source->text, test)};
    front_end_input appended = *input;
    appended.reader = (file_reader){read_appended, &file};
    diagnostics found = {.memory = &passing};
    const program *checked = check_file(&appended, &found);
    trace_check check = {memory, event, subject, {0}};
    check.result.message = "";
    if (checked) {
        const test_case *last = checked->main->tests.items[checked->main->tests.count - 1];
        scenario_options options = {.reached = coverage_new(&passing), .visit = check_record, .user = &check};
        scenario_result result = scenario_run(last, &options, &found);
        if (event->kind >= EVENT_NO_SPAWN) {
            check.result.confirmed = event->kind == EVENT_NO_SPAWN ||
                                     is_covered(coverage_add(options.reached, last->subject), subject, event);
        }
        check.result.confirmed &= result.passed == (event->kind != EVENT_PROMISE);
        check.result.message = arena_format(memory, "%s", result.passed ? "" : result.message);
    }
    arena_free(&passing);
    return check.result;
}
