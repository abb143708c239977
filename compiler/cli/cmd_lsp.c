/* npcc lsp: the language server, on stdin and stdout. */
#include "cli/cli.h"

#ifdef NPCC_HAS_LSP
#include "cli/terminal.h"
#include "tools/lsp/lsp.h"

#include <stdio.h>

enum { CHUNK_SIZE = 1 << 16 };

static void send_to_stdout(void *user, const char *bytes, size_t size) {
    (void)user;
    (void)fwrite(bytes, 1, size, stdout);
    (void)fflush(stdout);
}

static int run_lsp(cli_session *session) {
    if (session->operands.count > 0) {
        return cli_usage_error(session, "lsp takes no file: the editor names them");
    }
    const cli_strings *folders = &session->import_folders;
    bool has_shipped = folders->count > cli_values(session, "--import-dir").count;
    lsp_options options = {.import_folders = folders->items,
                           .import_folder_count = folders->count,
                           .shipped_folder = has_shipped ? folders->items[folders->count - 1] : NULL,
                           .send = send_to_stdout};
    char *chunk = arena_alloc(session->memory, CHUNK_SIZE, 1);
    lsp_server *server = lsp_new(&options);
    if (!server) {
        return cli_fail(session, "out of memory");
    }
    for (size_t got = 1; got > 0 && !lsp_has_exited(server);) {
        while (!terminal_has_input() && lsp_work(server)) {
        }
        got = terminal_read(chunk, CHUNK_SIZE);
        lsp_receive(server, chunk, got);
    }
    while (lsp_work(server)) {
    }
    int code = lsp_was_shut_down(server) ? CLI_OK : CLI_MISTAKE;
    lsp_free(server);
    return code;
}
#else
static int run_lsp(cli_session *session) {
    return cli_fail(session, "this npcc was built without the language server; install jansson "
                             "(Debian: libjansson-dev) and build it again");
}
#endif

static const cli_option options[] = {{"--stdio", NULL, NULL, "changes nothing; some editors always pass it"}, {0}};

const cli_command cli_lsp = {
    .name = "lsp",
    .summary = "serve an editor, by the Language Server Protocol",
    .help = "An editor starts this and talks to it on stdin and stdout.",
    .options = options,
    .run = run_lsp,
};
