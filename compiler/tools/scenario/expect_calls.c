/* The `expect` lines about calls and their arguments. */
#include "tools/scenario/stage.h"
#include "tools/scenario/trace_text.h"

enum { CALLS_AROUND = 30, MOST_SHOWN = 8 };

static bool fail_too_many(stage *scene, const player *who) {
    return stage_fail(scene, arena_format(scene->memory, "the latest `step` made more than the limit of %lu calls",
                                          (unsigned long)who->calls.count));
}

/* ---- All calls, in order ---- */

typedef LIST(const char *) call_list;

/* Splits at commas, and leaves one space between words. */
static call_list parse_calls(arena *memory, const char *written) {
    static const char blanks[] = " \t\n";
    call_list calls = {0};
    bool more = written[strspn(written, blanks)] != '\0';
    while (more) {
        text call = {.memory = memory};
        for (written += strspn(written, blanks); *written && *written != ','; written += strspn(written, blanks)) {
            size_t length = strcspn(written, ", \t\n");
            text_format(&call, "%s%.*s", call.length > 0 ? " " : "", (int)length, written);
            written += length;
        }
        PUSH(memory, calls, text_string(&call));
        more = *written++ == ',';
    }
    return calls;
}

static call_list spell_calls(arena *memory, const player *who) {
    static const char *const verbs[] = {
        [CALL_START] = "start ", [CALL_TICK] = "tick ", [CALL_STOP] = "stop ", [CALL_ACTION] = ""};
    call_list calls = {0};
    for (size_t i = 0; i < who->calls.count; i++) {
        const logged_call *call = &who->calls.items[i];
        bool stop = call->kind == CALL_STOP;
        PUSH(memory, calls,
             arena_format(memory, "%s%s%s%s", verbs[call->kind], call->by->name, stop ? " " : "",
                          stop ? npc_stop_reason_name(call->reason) : ""));
    }
    return calls;
}

/* A list of a usual length is shown whole, so that it can be pasted into the test. */
static void show_calls(text *out, const char *title, const call_list *calls, size_t differs) {
    size_t first = differs > CALLS_AROUND ? differs - CALLS_AROUND : 0;
    size_t end = calls->count > differs + CALLS_AROUND ? differs + CALLS_AROUND : calls->count;
    text_format(out, "  %s \"%s", title, first > 0 ? "..., " : "");
    for (size_t i = first; i < end; i++) {
        text_format(out, "%s%s", i > first ? ", " : "", calls->items[i]);
    }
    text_format(out, "%s\"\n", end < calls->count ? ", ..." : "");
}

static const char *quote_call(arena *memory, const call_list *calls, size_t index) {
    return index < calls->count ? arena_format(memory, "\"%s\"", calls->items[index]) : "no more calls";
}

bool expect_calls(stage *scene, const test_line *line) {
    const player *who = &scene->players[line->agent];
    if (who->calls_left_out > 0) {
        return fail_too_many(scene, who);
    }
    call_list expected = parse_calls(scene->memory, line->calls);
    call_list actual = spell_calls(scene->memory, who);
    size_t same = 0;
    while (same < expected.count && same < actual.count && strcmp(expected.items[same], actual.items[same]) == 0) {
        same++;
    }
    if (same == expected.count && same == actual.count) {
        return true;
    }
    show_calls(&scene->details, "expected:", &expected, same);
    show_calls(&scene->details, "actual:  ", &actual, same);
    return stage_fail(scene, arena_format(scene->memory, "at call %lu: expected %s, got %s", (unsigned long)same + 1,
                                          quote_call(scene->memory, &expected, same),
                                          quote_call(scene->memory, &actual, same)));
}

/* ---- One callee, with named arguments ---- */

/* The calls of one callee, held against what a line names. */
typedef struct comparison {
    const test_line *line;
    npc_value *named;
    size_t seen, fitting;
    text shown; /* the first few of those that a failure would be about */
    size_t shown_count;
} comparison;

static bool begin_comparison(stage *scene, const test_line *line, comparison *compared) {
    *compared = (comparison){.line = line, .shown.memory = scene->memory};
    compared->named = arena_alloc(scene->memory, line->arguments.count + 1, sizeof *compared->named);
    for (size_t i = 0; i < line->arguments.count; i++) {
        if (!probe_value(scene, &scene->players[line->agent], line->arguments.items[i].value, &compared->named[i])) {
            return false;
        }
    }
    return true;
}

static void add_argument(text *out, bool first, const field *parameter, npc_value value) {
    text_format(out, "%s%s: ", first ? "" : ", ", parameter->is.name);
    trace_text_value(value, out);
}

static void compare_call(comparison *compared, const npc_value *arguments) {
    const callee_decl *callee = compared->line->callee;
    bool fits = script_arguments_fit(compared->line, compared->named, arguments);
    compared->seen++;
    compared->fitting += fits;
    bool offends = fits == (compared->line->kind == TEST_EXPECT_NOT_CALLED);
    if (!arguments || !offends || compared->shown_count++ >= MOST_SHOWN) {
        return;
    }
    text_format(&compared->shown, "  actual:   %s(", callee->is.name);
    bool first = true;
    for (size_t i = 0; i < callee->parameters.count; i++) {
        if (!callee->parameters.items[i]->out) {
            add_argument(&compared->shown, first, callee->parameters.items[i], arguments[i]);
            first = false;
        }
    }
    text_add(&compared->shown, ")\n");
}

static bool fail_comparison(stage *scene, const comparison *compared, const char *verdict) {
    const test_line *line = compared->line;
    if (line->arguments.count > 0 && line->kind != TEST_EXPECT_NOT_CALLED) {
        text_format(&scene->details, "  expected: %s(", line->callee->is.name);
        for (size_t i = 0; i < line->arguments.count; i++) {
            add_argument(&scene->details, i == 0, line->arguments.items[i].parameter, compared->named[i]);
        }
        text_add(&scene->details, ")\n");
    }
    text_add(&scene->details, text_string(&compared->shown));
    if (compared->shown_count > MOST_SHOWN) {
        text_format(&scene->details, "  and %lu more\n", (unsigned long)(compared->shown_count - MOST_SHOWN));
    }
    return stage_fail(scene, arena_format(scene->memory, "%s %s", line->callee->is.name, verdict));
}

bool expect_called(stage *scene, const test_line *line) {
    const player *who = &scene->players[line->agent];
    const actor *by = script_actor(scene, line->callee->is.name);
    comparison compared;
    if (!begin_comparison(scene, line, &compared)) {
        return false;
    }
    for (size_t i = 0; i < who->calls.count; i++) {
        const logged_call *call = &who->calls.items[i];
        if (call->by == by && (call->kind == CALL_START || call->kind == CALL_ACTION)) {
            compare_call(&compared, call->arguments);
        }
    }
    if (compared.fitting == 0 && who->calls_left_out > 0) {
        return fail_too_many(scene, who);
    }
    if ((compared.fitting > 0) == (line->kind == TEST_EXPECT_CALLED)) {
        return true;
    }
    return fail_comparison(scene, &compared,
                           compared.fitting > 0 ? "was called in the latest `step`"
                           : compared.seen > 0  ? "was called only with other arguments in the latest `step`"
                                                : "was not called in the latest `step`");
}

bool expect_argument(stage *scene, const test_line *line) {
    const player *who = &scene->players[line->agent];
    const actor *by = script_actor(scene, line->callee->is.name);
    comparison compared;
    if (!begin_comparison(scene, line, &compared)) {
        return false;
    }
    for (size_t i = 0; i < who->running.count; i++) {
        performance *task = &who->running.items[i];
        if (task->by == by) {
            script_see_arguments(task);
            compare_call(&compared, task->arguments);
        }
    }
    return compared.fitting > 0 ||
           fail_comparison(scene, &compared, compared.seen > 0 ? "runs with other arguments" : "is not running");
}
