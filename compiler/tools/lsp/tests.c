/* The tests of a file: a lens on each, and running one on the text as the editor has it. */
#include "tools/scenario/scenario.h"

#include "tools/lsp/server.h"
#include "tools/viewer/viewer.h"

#include <string.h>

static test_outcome *outcome_at(const compilation *subject, uint32_t line) {
    for (size_t i = 0; i < subject->outcomes.count; i++) {
        if (span_line(subject->outcomes.items[i].test->at) == line) {
            return &subject->outcomes.items[i];
        }
    }
    return NULL;
}

static json_t *lens(const definition *test, const char *title, const char *command, const char *uri) {
    return json_pack("{s:o,s:{s:s,s:s,s:[s,o,I]}}", "range", range_of(test->head), "command", "title", title, "command",
                     command, "arguments", uri, lossy_string(test->name.text),
                     (json_int_t)position_of(test->head).line);
}

json_t *find_code_lenses(request *asked) {
    target place;
    if (!find_target(asked, &place)) {
        return NULL;
    }
    const char *uri = place.compiled->read.items[0]->uri;
    json_t *lenses = json_array();
    for (size_t i = 0; i < place.file->top.children.count; i++) {
        const definition *test = place.file->top.children.items[i];
        if (test->kind != NAME_TEST) {
            continue;
        }
        const test_outcome *last = outcome_at(place.compiled, span_line(test->head));
        const char *title = !last ? "Run test" : last->passed ? "Run test (passed)" : "Run test (failed)";
        json_array_append_new(lenses, lens(test, title, RUN_TEST_COMMAND, uri));
        if (asked->server->client.debugger) {
            json_array_append_new(lenses, lens(test, "Debug", "npc.debugTest", uri));
        }
    }
    return lenses;
}

static void add_tests(lsp_server *server, const char *path, json_t *tests) {
    compilation *subject = compilation_of(server, path);
    const char *uri = NULL;
    const file_index *file = outline_of(subject, &uri);
    for (size_t i = 0; file && i < file->top.children.count; i++) {
        const definition *test = file->top.children.items[i];
        if (test->kind == NAME_TEST) {
            json_array_append_new(tests, json_pack("{s:o,s:s,s:o}", "name", lossy_string(test->name.text), "uri", uri,
                                                   "range", range_of(test->whole)));
        }
    }
    release_compilation(subject);
}

json_t *list_tests(request *asked) {
    const char *uri = string_at(asked->params, "textDocument.uri");
    path_list paths = uri ? (path_list){0} : workspace_files(asked->server, true);
    if (uri) {
        PUSH(asked->memory, paths, path_of_uri(asked->memory, uri));
    }
    json_t *tests = json_array();
    for (size_t i = 0; i < paths.count; i++) {
        add_tests(asked->server, paths.items[i], tests);
    }
    return tests;
}

/* The line tells apart two of one name. */
static const test_case *find_test(const unit *file, const char *name, json_int_t line) {
    const test_case *found = NULL;
    for (size_t i = 0; i < file->tests.count; i++) {
        const test_case *each = file->tests.items[i];
        if (strcmp(each->name, name) == 0 && (!found || position_of(each->at).line == line)) {
            found = each;
        }
    }
    return found;
}

/* A failure stays on its line until the next edit or run. */
static void keep_outcome(compilation *subject, const test_case *test, const scenario_result *result) {
    test_outcome made = {test, result->passed, {.code = "test", .at = result->at}};
    if (!result->passed) {
        made.failure.message = arena_format(&subject->memory, "test \"%s\": %s%s%s", test->name, result->message,
                                            *result->details ? "\n" : "", result->details);
    }
    size_t place = 0;
    while (place < subject->outcomes.count && subject->outcomes.items[place].test != test) {
        place++;
    }
    if (place == subject->outcomes.count) {
        PUSH(&subject->memory, subject->outcomes, made);
    }
    subject->outcomes.items[place] = made;
    if (subject->owner) {
        publish_diagnostics(subject);
    }
    if (subject->owner && subject->server->client.lens_refresh) {
        ask_client(subject->server, "workspace/codeLens/refresh", NULL);
    }
}

static const char *debugger_page(request *asked, const program *checked, const test_case *test,
                                 const scenario_result *result) {
    LIST(const behavior *) models = {0};
    for (size_t u = 0; u < checked->units.count; u++) {
        for (size_t i = 0; i < checked->units.items[u]->behaviors.count; i++) {
            PUSH(asked->memory, models, checked->units.items[u]->behaviors.items[i]);
        }
    }
    text banner = {.memory = asked->memory};
    if (!result->passed) {
        scenario_print_failure(test, result, (diagnostic_style){0}, &banner);
    }
    viewer_input input = {.title = arena_format(asked->memory, "test \"%s\"", test->name),
                          .banner = text_string(&banner),
                          .at_end = true,
                          .search = {.models = models.items, .model_count = models.count},
                          .trace = result->trace,
                          .trace_size = result->trace_size};
    text page = {.memory = asked->memory};
    viewer_result written = viewer_write_page(&input, &page);
    if (!written.written) {
        refuse_request(asked, REQUEST_FAILED, written.problem);
    }
    return text_string(&page);
}

static json_t *run_named_test(request *asked, const char *uri, const char *name, const json_t *line, bool with_page) {
    if (!uri || !name) {
        return refuse_request(asked, INVALID_PARAMS, "a test is named by the uri of its file and its name");
    }
    compilation *subject = compilation_of(asked->server, path_of_uri(asked->memory, uri));
    diagnose(subject);
    if (!subject->checked) {
        return refuse_request(asked, REQUEST_FAILED,
                              arena_format(asked->memory, "no test can run while the file has an error: %s",
                                           subject->found.list.items[0]->message));
    }
    const test_case *test = find_test(subject->checked->main, name, json_integer_value(line));
    if (!test) {
        return refuse_request(asked, REQUEST_FAILED, arena_format(asked->memory, "the file has no test \"%s\"", name));
    }
    scenario_result result =
        scenario_run(test, &(scenario_options){.keep_trace = with_page}, &(diagnostics){.memory = asked->memory});
    keep_outcome(subject, test, &result);
    const char *page = with_page ? debugger_page(asked, subject->checked, test, &result) : NULL;
    json_t *answer = json_pack("{s:b,s:o*}", "passed", result.passed, "page", page ? lossy_string(page) : NULL);
    if (!result.passed) {
        json_object_set_new(answer, "message", lossy_string(result.message));
        json_object_set_new(answer, "details", lossy_string(result.details));
        json_object_set_new(answer, "location", location_of(subject, result.at));
    }
    return answer;
}

json_t *run_test(request *asked) {
    return run_named_test(asked, string_at(asked->params, "textDocument.uri"), string_at(asked->params, "name"),
                          member_at(asked->params, "line"), json_is_true(member_at(asked->params, "page")));
}

json_t *execute_command(request *asked) {
    const char *command = string_at(asked->params, "command");
    if (!command || strcmp(command, RUN_TEST_COMMAND) != 0) {
        return refuse_request(asked, INVALID_PARAMS, "the only command is " RUN_TEST_COMMAND);
    }
    const json_t *arguments = member_at(asked->params, "arguments");
    const char *name = json_string_value(json_array_get(arguments, 1));
    json_t *answer = run_named_test(asked, json_string_value(json_array_get(arguments, 0)), name,
                                    json_array_get(arguments, 2), false);
    if (json_is_true(member_at(answer, "passed"))) {
        show_message(asked->server, MESSAGE_INFO, arena_format(asked->memory, "test \"%s\" passed", name));
    }
    return answer;
}
