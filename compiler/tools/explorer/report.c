/* A shrunk script as a whole test, with a name that says what it shows. */
#include "tools/explorer/report.h"

#include "support/files.h"
#include "tools/explorer/replay.h"
#include "tools/scenario/trace_text.h"

const sighting *report_best_sighting(const exploration *self, const play_goal *goal) {
    const sighting *best = NULL;
    for (const sighting *next = self->sightings.items; next < self->sightings.items + self->sightings.count; next++) {
        if (next->shortest->script && goal_is_met(goal, &next->event) &&
            (!best || next->shortest->script->length < best->shortest->script->length)) {
            best = next;
        }
    }
    return best;
}

play_goal report_goal_for_state(const exploration *self, const state *wanted) {
    play_goal goal = {{.kind = EVENT_STAYED, .a = wanted->index}, wanted->end};
    goal.event.kind = report_best_sighting(self, &goal) ? EVENT_STAYED : EVENT_ENTERED;
    return goal;
}

static const char *spell_body(const exploration *self, const shrunk_script *script, const play_goal *goal) {
    const behavior *subject = self->inputs->subject;
    event_kind kind = goal->event.kind;
    text out = {.memory = self->memory};
    script_spell(&script->lines, subject, kind == EVENT_NO_SPAWN ? 1 : self->host->agent_count, &out);
    text_add(&out, kind == EVENT_NO_SPAWN ? "  expect no spawn\n" : "");
    const state *about = kind == EVENT_PROMISE || kind == EVENT_FAULT ? NULL : subject->states.items[goal->event.a];
    size_t before = out.length;
    for (size_t i = 0; kind != EVENT_PROMISE && i < script->leaves.count; i++) {
        const state *leaf = subject->states.items[script->leaves.items[i]];
        if (*leaf->path && (!about || leaf->layer == about->layer)) {
            script_spell_about(script->agent, arena_format(self->memory, "expect in %s", leaf->path), &out);
        }
    }
    if (out.length == before && kind != EVENT_PROMISE && kind != EVENT_NO_SPAWN &&
        script->lines.items[script->lines.count - 1]->number == 0) {
        text_add(&out, "  step 0\n");
    }
    return text_string(&out);
}

static const char *spell_test(arena *memory, const behavior *subject, const char *name, const char *body) {
    text out = {.memory = memory};
    text_add(&out, "test ");
    trace_text_value(npc_value_string(name), &out);
    text_format(&out, " for %s {\n%s}\n", subject->is.name, body);
    return text_string(&out);
}

/* The runner's message tells which of the promises of one line it is. */
static void describe_promise(arena *memory, const state *owner, const replayed *seen, explored_test *test) {
    for (size_t i = owner->promises.count; i-- > 0;) {
        span at = owner->promises.items[i]->at;
        const char *words = arena_format(memory, "breaks `always %s`", trace_text_source(memory, at));
        if (span_line(at) == seen->line && (!test->name || strstr(seen->message, words))) {
            *test = (explored_test){.name = words, .path = at.file->path, .line = seen->line, .fails = true};
        }
    }
}

/* A trace has the file's name without its folder. */
static void describe_fault(arena *memory, const behavior *subject, const replayed *seen, explored_test *test) {
    const program *checked = subject->program;
    test->name = arena_format(memory, "faults%s%s: %s", *seen->name ? " at " : "", seen->name, seen->detail);
    test->path = subject->is.at.file->path;
    test->line = seen->line > 0 ? seen->line : span_line(subject->is.at);
    for (size_t i = 0; i < checked->units.count && seen->line > 0; i++) {
        const char *path = checked->units.items[i]->source->path;
        test->path = strcmp(disk_file_name(path), seen->file) == 0 ? path : test->path;
    }
    test->name = arena_format(memory, "%s (%s:%u)", test->name, disk_file_name(test->path), (unsigned)test->line);
}

static void describe_place(arena *memory, const behavior *subject, const play_event *event, explored_test *test) {
    static const char *const words[] = {[EVENT_BUDGET] = "spends its transition budget on a way through",
                                        [EVENT_STRANDED] = "has nowhere to go from",
                                        [EVENT_ENTERED] = "passes through",
                                        [EVENT_STAYED] = "reaches"};
    const state *about = subject->states.items[event->a];
    const char *name = *about->path ? about->path : "its root";
    span at = event->kind == EVENT_TAKEN ? about->transitions.items[event->b]->at : about->is.at;
    test->name = event->kind == EVENT_NO_SPAWN ? "cannot be spawned: no leaf can be entered"
                 : event->kind == EVENT_TAKEN
                     ? arena_format(memory, "takes `%s` in %s", trace_text_source(memory, at), name)
                     : arena_format(memory, "%s %s", words[event->kind], name);
    test->path = at.file->path;
    test->line = span_line(at);
}

void report_test(const reporter *to, const shrunk_script *script, const play_goal *goal) {
    arena *memory = to->self->memory;
    const behavior *subject = to->self->inputs->subject;
    play_event event = goal->event;
    event.agent = script->agent;
    const char *body = script->lines.count > 0 ? spell_body(to->self, script, goal) : NULL;
    replayed seen =
        body ? replay_test(memory, to->input, subject, spell_test(memory, subject, "", body), &event) : (replayed){0};
    explored_test test = {0};
    if (seen.confirmed && event.kind == EVENT_PROMISE) {
        describe_promise(memory, subject->states.items[event.b], &seen, &test);
    } else if (seen.confirmed && event.kind == EVENT_FAULT) {
        describe_fault(memory, subject, &seen, &test);
    } else if (seen.confirmed) {
        describe_place(memory, subject, &event, &test);
    }
    if (!test.name || !body) {
        to->result->unconfirmed++;
        return;
    }
    test.name = arena_format(memory, "%s %s", subject->is.name, test.name);
    test.source = spell_test(memory, subject, test.name, body);
    for (const char *c = body; *c; c++) {
        test.lines += *c == '\n';
    }
    PUSH(memory, to->result->tests, test);
}
