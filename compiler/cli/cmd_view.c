/* npcc view: makes a page, or lines of text, of a trace. */
#include "cli/cli.h"
#include "tools/viewer/viewer.h"

#include <stdio.h>

/* "run.trace" gives "run.html". */
static const char *page_path(arena *memory, const char *trace) {
    const char *dot = strrchr(trace, '.');
    bool has_extension = dot && dot > trace && !strpbrk(dot - 1, "/\\") && strcmp(dot, ".html") != 0;
    return arena_format(memory, "%.*s.html", (int)(has_extension ? (size_t)(dot - trace) : strlen(trace)), trace);
}

static const char *without_folder(const char *path) {
    while (strpbrk(path, "/\\")) {
        path = strpbrk(path, "/\\") + 1;
    }
    return path;
}

static int run_view(cli_session *session) {
    const char *path = session->operands.items[0];
    viewer_input input = {.title = without_folder(path), .banner = ""};
    input.one_entity = cli_value(session, "--entity") != NULL;
    if (!cli_number(session, "--entity", 0, UINT64_MAX, &input.entity)) {
        return CLI_USAGE;
    }
    if (!cli_read(session, path, VIEWER_MAX_TRACE, &input.trace, &input.trace_size)) {
        return CLI_MISTAKE;
    }
    bool as_text = cli_flag(session, "--text");
    text out = {.memory = session->memory};
    viewer_result result = as_text ? viewer_write_text(&input, &out) : viewer_write_page(&input, &out);
    if (!result.written) {
        return cli_fail(session, "%s: %s", path, result.problem);
    }
    const char *output = cli_value(session, "--output");
    bool named_here = !output && !as_text;
    output = named_here ? page_path(session->memory, path) : output;
    if (!cli_write_text(session, output, &out)) {
        return CLI_MISTAKE;
    }
    if (named_here) {
        (void)printf("wrote %s\n", output);
    }
    (void)fflush(stdout);
    return result.problem ? cli_fail(session, "%s: %s; what comes before that is shown", path, result.problem) : CLI_OK;
}

static const cli_option options[] = {{"--output", "-o", "FILE", "write to FILE; default: TRACE with .html"},
                                     {"--entity", NULL, "ID", "show only the agent of that entity"},
                                     {"--text", NULL, NULL, "print a line for each record in place of the page"},
                                     {0}};

const cli_command cli_view = {.name = "view",
                              .operands = "TRACE",
                              .min_operands = 1,
                              .max_operands = 1,
                              .summary = "make a debugger page of a trace",
                              .help = "TRACE holds what npc_trace_drain wrote. The page is one HTML file that works "
                                      "offline.",
                              .options = options,
                              .run = run_view};
