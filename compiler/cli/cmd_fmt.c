/* npcc fmt: rewrites files in one style. */
#include "cli/cli.h"

#include "support/files.h"
#include "syntax/parse.h"
#include "tools/format/format.h"

#include <stdio.h>

static bool read_standard_input(cli_session *session, const char **bytes, size_t *size) {
    text content = {.memory = session->memory};
    if (!disk_read_stream(stdin, SOURCE_MAX_SIZE, &content)) {
        cli_fail(session, "cannot read the standard input");
        return false;
    }
    *bytes = text_string(&content);
    *size = content.length;
    return true;
}

static int format_one(cli_session *session, const char *path, void *user) {
    (void)user;
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "<stdin>" : path;
    const char *bytes = NULL;
    size_t size = 0;
    if (!(piped ? read_standard_input(session, &bytes, &size)
                : cli_read(session, path, SOURCE_MAX_SIZE, &bytes, &size))) {
        return CLI_MISTAKE;
    }
    text out = {.memory = session->memory};
    if (!format_file(&session->found, name, bytes, size, &out)) {
        (void)cli_report(session);
        return CLI_MISTAKE;
    }
    if (out.length > SOURCE_MAX_SIZE) {
        return cli_fail(session, "'%s' would be larger than a file may be, so it is left alone [limit]", name);
    }
    bool same = out.length == size && memcmp(text_string(&out), bytes, size) == 0;
    if (cli_flag(session, "--check")) {
        if (!same) {
            (void)puts(name);
        }
        return same ? CLI_OK : CLI_MISTAKE;
    }
    bool written = piped ? cli_write_text(session, NULL, &out) : same || cli_rewrite(session, path, &out);
    return written ? CLI_OK : CLI_MISTAKE;
}

static int run_fmt(cli_session *session) {
    return cli_each_file(session, format_one, NULL);
}

static const cli_option options[] = {
    {"--check", NULL, NULL, "change nothing; name each file that would change, and fail if one would"}, {0}};

const cli_command cli_fmt = {
    .name = "fmt",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "rewrite files in one style",
    .help = "Comments stay, and so does your choice of one line or several. A file with a syntax error is left alone.\n"
            "The file `-` is read from stdin and written to stdout.",
    .options = options,
    .run = run_fmt,
};
