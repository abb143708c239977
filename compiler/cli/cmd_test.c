/* npcc test: runs the tests of .npc files. */
#include "tools/scenario/scenario.h"

#include "cli/cli.h"
#include "support/files.h"
#include "tools/scenario/coverage.h"
#include "tools/scenario/junit.h"
#include "tools/viewer/viewer.h"

#include <stdio.h>

typedef struct test_run {
    scenario_options options;
    const char *filter;
    bool verbose;
    const test_case *current;
    bool judged; /* the current test or file came to a result */
    unsigned passed, failed, unchecked;
    junit_report report;
    viewer_input shown; /* the first test that failed, or else the first of all */
} test_run;

static void keep_for_viewer(cli_session *session, test_run *tests, const scenario_result *result) {
    const test_case *test = tests->current;
    text banner = {.memory = session->lasting};
    if (!result->passed) {
        scenario_print_failure(test, result, (diagnostic_style){0}, &banner);
    }
    const char **folder = ARENA_NEW(session->lasting, const char *);
    *folder = disk_folder_of(session->lasting, test->subject->is.at.file->path);
    viewer_search where = {.folders = folder,
                           .folder_count = 1,
                           .import_folders = session->import_folders.items,
                           .import_folder_count = session->import_folders.count,
                           .just_compiled = true};
    tests->shown = (viewer_input){.title = arena_format(session->lasting, "test \"%s\"", test->name),
                                  .banner = text_string(&banner),
                                  .at_end = true,
                                  .search = where,
                                  .trace = arena_copy(session->lasting, result->trace, result->trace_size),
                                  .trace_size = result->trace_size};
}

static int run_one(cli_session *session, const char *path, void *user) {
    test_run *tests = user;
    const test_case *test = tests->current;
    scenario_result result = scenario_run(test, &tests->options, &session->found);
    (void)cli_report(session);
    if (!result.passed) {
        text out = {.memory = session->memory};
        scenario_print_failure(test, &result, session->style, &out);
        (void)fflush(stdout);
        (void)fputs(text_string(&out), stderr);
    } else if (tests->verbose) {
        (void)printf("%s:%u: passed: %s\n", path, span_line(test->at), test->name);
    }
    if (tests->options.keep_trace && tests->failed == 0 && (!result.passed || tests->passed == 0)) {
        keep_for_viewer(session, tests, &result);
    }
    junit_add_test(&tests->report, test, &result);
    tests->judged = true;
    return result.passed ? CLI_OK : CLI_MISTAKE;
}

typedef struct test_group {
    LIST(const test_case *) tests;
    const scenario_tables *tables;
    bool lowered;
} test_group;

static bool is_chosen(const test_run *tests, const test_case *test) {
    return !tests->filter || strstr(test->name, tests->filter);
}

static test_group *group_of(arena *memory, map *groups, const test_case *test) {
    uintptr_t key = (uintptr_t)test->subject;
    test_group *group = map_find(groups, &key, sizeof key);
    if (!group) {
        group = ARENA_NEW(memory, test_group);
        map_store(memory, groups, &key, sizeof key, group);
    }
    return group;
}

/* NULL leaves each test to lower the behavior for itself, and to report the limit if it meets one too. */
static const scenario_tables *shared_tables(arena *memory, test_group *group, const scenario_options *options) {
    if (!group->lowered && group->tests.count > 1) {
        group->tables =
            scenario_lower(group->tests.items, group->tests.count, options, &(diagnostics){.memory = memory});
    }
    group->lowered = true;
    return group->tables;
}

static int run_file(cli_session *session, const char *path, void *user) {
    test_run *tests = user;
    const program *checked = cli_check(session, path);
    if (!checked) {
        return CLI_MISTAKE;
    }
    const unit *file = checked->main;
    for (size_t i = 0; tests->options.reached && i < file->behaviors.count; i++) {
        (void)coverage_add(tests->options.reached, file->behaviors.items[i]);
    }
    map groups = {0};
    for (size_t i = 0; i < file->tests.count; i++) {
        if (is_chosen(tests, file->tests.items[i])) {
            test_group *group = group_of(session->memory, &groups, file->tests.items[i]);
            PUSH(session->memory, group->tests, file->tests.items[i]);
        }
    }
    for (size_t i = 0; i < file->tests.count; i++) {
        tests->current = file->tests.items[i];
        tests->judged = false;
        if (!is_chosen(tests, tests->current)) {
            continue;
        }
        tests->options.tables =
            shared_tables(session->memory, group_of(session->memory, &groups, tests->current), &tests->options);
        bool passed = cli_isolated(session, run_one, path, tests) == CLI_OK;
        tests->passed += passed;
        tests->failed += !passed;
        if (!tests->judged) {
            junit_add_error(&tests->report, path, tests->current->name, "the test ran out of memory");
        }
    }
    return CLI_OK;
}

static int run_suite(cli_session *session, const char *path, void *user) {
    test_run *tests = user;
    text errors = {.memory = session->lasting};
    session->errors = &errors;
    if (cli_isolated(session, run_file, path, tests) != CLI_OK) {
        tests->unchecked++;
        junit_add_error(&tests->report, path, "check",
                        errors.length > 0 ? text_string(&errors) : "the file ran out of memory");
    }
    session->errors = NULL;
    junit_end_file(&tests->report, path);
    return CLI_OK;
}

static bool write_page(cli_session *session, const test_run *tests) {
    const char *path = cli_value(session, "--output");
    path = path ? path : "npc-test.html";
    if (!tests->shown.title || (tests->failed == 0 && tests->passed != 1)) {
        (void)puts("no page: no test failed; choose one with --filter to see it");
        return true;
    }
    text page = {.memory = session->memory};
    viewer_result result = viewer_write_page(&tests->shown, &page);
    if (!result.written) {
        (void)cli_fail(session, "no page for %s: %s", tests->shown.title, result.problem);
        return false;
    }
    if (!cli_write_text(session, path, &page)) {
        return false;
    }
    (void)printf("%s is shown in %s\n", tests->shown.title, path);
    return true;
}

static bool write_reports(cli_session *session, const test_run *tests) {
    if (tests->options.reached) {
        text out = {.memory = session->memory};
        coverage_print(tests->options.reached, &out);
        (void)fputs(text_string(&out), stdout);
    }
    bool written = !tests->options.keep_trace || write_page(session, tests);
    const char *junit = cli_value(session, "--junit");
    if (junit) {
        text out = {.memory = session->memory};
        junit_print(&tests->report, &out);
        written = cli_write_text(session, junit, &out) && written;
    }
    return written;
}

/* As in `--junit a.npc b.npc`, which would otherwise put the report in place of a.npc. */
static bool names_a_source(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && strcmp(dot, ".npc") == 0;
}

static int run_tests(cli_session *session) {
    test_run tests = {.filter = cli_value(session, "--filter"),
                      .verbose = cli_flag(session, "--verbose"),
                      .report = junit_new(session->lasting)};
    tests.options.no_shortcuts = cli_flag(session, "--no-shortcuts");
    tests.options.keep_trace = cli_flag(session, "--view");
    tests.options.reached = cli_flag(session, "--coverage") ? coverage_new(session->lasting) : NULL;
    if (cli_value(session, "--output") && !tests.options.keep_trace) {
        return cli_usage_error(session, "--output names the page of --view, which is not given");
    }
    if (names_a_source(cli_value(session, "--junit")) || names_a_source(cli_value(session, "--output"))) {
        return cli_usage_error(session, "--junit and --output take the file to write, which cannot be a .npc file");
    }

    bool good = cli_each_file(session, run_suite, &tests) == CLI_OK;
    good = write_reports(session, &tests) && good;
    (void)fflush(stdout);
    if (tests.unchecked > 0) {
        (void)cli_fail(session, "the tests of %u %s did not run", tests.unchecked,
                       tests.unchecked == 1 ? "file" : "files");
        good = false;
    } else if (tests.filter && tests.passed + tests.failed == 0) {
        (void)cli_fail(session, "no test has \"%s\" in its name", tests.filter);
        good = false;
    }
    (void)printf("%u passed, %u failed\n", tests.passed, tests.failed);
    return good && tests.failed == 0 ? CLI_OK : CLI_MISTAKE;
}

static const cli_option options[] = {
    {"--filter", NULL, "TEXT", "run only the tests with TEXT in their name"},
    {"--verbose", "-v", NULL, "also name the tests that pass"},
    {"--coverage", NULL, NULL, "list the states and transitions that no test reached"},
    {"--junit", NULL, "FILE", "write a JUnit XML report"},
    {"--view", NULL, NULL, "write the debugger's page for the first test that fails, or for the only test"},
    {"--output", "-o", "FILE", "where --view writes; default npc-test.html"},
    {"--no-shortcuts", NULL, NULL, "let no agent sleep, and check every condition at every think"},
    {0}};

const cli_command cli_test = {
    .name = "test",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "run the tests in .npc files",
    .help = "Runs each `test` on the real runtime, with scripted providers. Tests of imported files do not run.\n"
            "Exits with 0 when all pass.",
    .options = options,
    .run = run_tests};
