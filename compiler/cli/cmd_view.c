/* npcc view: makes a page, or lines of text, of a trace; or serves the page while the trace grows. */
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include "cli/cli.h"
#include "support/files.h"
#include "tools/viewer/server.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

/* "run.trace" gives "run.html". */
static const char *page_path(arena *memory, const char *trace) {
    const char *dot = strrchr(trace, '.');
    bool has_extension = dot && dot > trace && !strpbrk(dot - 1, "/\\") && strcmp(dot, ".html") != 0;
    return arena_format(memory, "%.*s.html", (int)(has_extension ? (size_t)(dot - trace) : strlen(trace)), trace);
}

/* A game's trace is often written in its build folder, so the current folder is tried too. */
static viewer_search search_around(cli_session *session, const char *trace) {
    cli_strings folders = {0};
    PUSH(session->lasting, folders, disk_folder_of(session->lasting, trace));
    PUSH(session->lasting, folders, "");
    for (size_t i = 0; i < session->import_folders.count; i++) {
        PUSH(session->lasting, folders, session->import_folders.items[i]);
    }
    return (viewer_search){.folders = folders.items,
                           .folder_count = folders.count,
                           .import_folders = session->import_folders.items,
                           .import_folder_count = session->import_folders.count};
}

#ifdef NPCC_HAS_SERVER
static void wait_for_the_end(bool of_input) {
    while (of_input) {
        if (getchar() == EOF) {
            return;
        }
    }
#ifdef _WIN32
    Sleep(INFINITE);
#else
    (void)pause();
#endif
}

static int follow(cli_session *session, const char *path, const viewer_input *input) {
    uint64_t port = 0;
    if (!cli_number(session, "--port", 1, UINT16_MAX, &port)) {
        return CLI_USAGE;
    }
    disk_kind kind = disk_kind_of(session->memory, path);
    if (kind == DISK_FOLDER || kind == DISK_DEVICE) {
        return cli_fail(session, "cannot follow '%s': it is no plain file", path);
    }
    viewer_server *server = server_start(session->lasting, path, input, (uint16_t)port);
    if (!server) {
        return cli_fail(session, "cannot listen on 127.0.0.1:%u: %s", (unsigned)port, strerror(errno));
    }
    if (kind == DISK_MISSING) {
        (void)fprintf(stderr, "npcc: waiting for '%s', which is not there yet\n", path);
    }
    (void)puts(server_address(server));
    (void)fflush(stdout);
    wait_for_the_end(cli_flag(session, "--until-eof"));
    server_stop(server);
    return CLI_OK;
}
#else
static int follow(cli_session *session, const char *path, const viewer_input *input) {
    (void)path;
    (void)input;
    return cli_fail(session, "this npcc was built without libmicrohttpd, which --follow needs");
}
#endif

static int write_once(cli_session *session, const char *path, viewer_input input) {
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

static int run_view(cli_session *session) {
    const char *path = session->operands.items[0];
    viewer_input input = {.title = disk_file_name(path), .banner = "", .search = search_around(session, path)};
    input.one_entity = cli_value(session, "--entity") != NULL;
    if (!cli_number(session, "--entity", 0, UINT64_MAX, &input.entity)) {
        return CLI_USAGE;
    }
    bool follows = cli_flag(session, "--follow");
    if (follows && (cli_flag(session, "--text") || cli_value(session, "--output"))) {
        return cli_usage_error(session, "--follow serves the page, so it takes neither --text nor --output");
    }
    if (!follows && (cli_flag(session, "--until-eof") || cli_value(session, "--port"))) {
        return cli_usage_error(session, "--port and --until-eof belong to --follow, which is not given");
    }
    return follows ? follow(session, path, &input) : write_once(session, path, input);
}

static const cli_option options[] = {
    {"--output", "-o", "FILE", "write to FILE; default: TRACE with .html"},
    {"--entity", NULL, "ID", "show only the agent of that entity"},
    {"--text", NULL, NULL, "print a line for each record in place of the page"},
    {"--follow", NULL, NULL, "serve the page on 127.0.0.1 while TRACE grows, and print its address"},
    {"--port", NULL, "N", "the port of --follow; default: any that is free"},
    {"--until-eof", NULL, NULL, "end --follow when stdin closes, for a game that starts it"},
    {0}};

const cli_command cli_view = {
    .name = "view",
    .operands = "TRACE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "make a debugger page of a trace",
    .help =
        "TRACE holds what npc_trace_drain or npc_trace_stream wrote. The page is one HTML file that works offline.\n"
        "It holds the behaviors' .npc files, which are looked for beside TRACE, here, and in each -I folder.",
    .options = options,
    .run = run_view};
