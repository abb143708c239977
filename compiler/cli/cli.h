/* What npcc's commands share: the command line, a session, checking a file, and writing results.
 *
 * A command is a file cmd_NAME.c that defines `const cli_command cli_NAME`; the build finds it:
 *
 *     static const cli_option options[] = {{"--output", "-o", "FILE", "write to FILE"}, {0}};
 *     const cli_command cli_graph = {.name = "graph", .operands = "FILE", .min_operands = 1, .max_operands = 1,
 *                                    .summary = "draw a behavior", .options = options, .run = run_graph};
 *
 * Everything here belongs to the main thread. Paths are UTF-8. */
#ifndef NPCC_CLI_H
#define NPCC_CLI_H

#include "sema/front_end.h"
#include "support/diagnostics.h"
#include "support/text.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define CLI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define CLI_PRINTF(format_index)
#endif

/* Exit codes. */
enum { CLI_OK = 0, CLI_MISTAKE = 1, CLI_USAGE = 2 };

typedef struct cli_session cli_session;
typedef LIST(const char *) cli_strings;

/* Takes `--name VALUE`, `--name=VALUE`, `-n VALUE` and `-nVALUE`. A list ends with {0}. */
typedef struct cli_option {
    const char *name;  /* such as "--output" */
    const char *alias; /* such as "-o", or NULL */
    const char *value; /* its word in the help, such as "FILE"; "dot|svg" allows only those; NULL for a switch */
    const char *help;
} cli_option;

/* Every command also takes -I, -Werror, --diagnostics, --color, --help and `--`. */
typedef struct cli_command {
    const char *name;
    const char *operands; /* for the usage line, such as "FILE..." */
    size_t min_operands;
    size_t max_operands;              /* 0 for no limit */
    const char *summary;              /* one short line in lower case, for `npcc --help` */
    const char *help;                 /* paragraphs for `npcc NAME --help`, or NULL */
    const cli_option *options;        /* or NULL */
    int (*run)(cli_session *session); /* answers the exit code */
} cli_command;

typedef struct cli_given {
    const cli_option *option;
    const char *value;
} cli_given;

struct cli_session {
    const cli_command *command;
    cli_strings operands;
    cli_strings import_folders; /* each -I, then the shipped behaviors/ folder if it was found */
    diagnostic_style style;

    /* Running out of either arena is reported as a `limit` error and ends the command, or the
     * innermost cli_isolated, with CLI_MISTAKE. */
    arena *memory;     /* of the current compilation */
    arena *lasting;    /* of the whole command */
    diagnostics found; /* what has not been printed yet; it works in `memory` */

    text *errors; /* if set, cli_report adds each error to it as plain text, even one that it has printed before */

    /* The rest is cli/'s own. */
    LIST(cli_given) given;
    const char *current_path;
    map *printed;
};

/* ---- The command line. `name` is an option's long name. ---- */

bool cli_flag(const cli_session *session, const char *name);
const char *cli_value(const cli_session *session, const char *name); /* the last one given, or NULL */
cli_strings cli_values(const cli_session *session, const char *name);

/* Leaves `number` alone if the option is absent. False after a usage error. */
bool cli_number(const cli_session *session, const char *name, uint64_t low, uint64_t high, uint64_t *number);

/* Print "npcc: error: ..." to stderr. They answer CLI_USAGE and CLI_MISTAKE. */
CLI_PRINTF(2) int cli_usage_error(const cli_session *session, const char *format, ...);
CLI_PRINTF(2) int cli_fail(const cli_session *session, const char *format, ...);

/* The choice that `word` is most likely a misspelling of, or NULL. */
const char *cli_nearest(const char *word, const cli_strings *choices);

/* ---- Compiling ---- */

/* What check_file needs to read `path` from the disk with the session's import folders. */
front_end_input cli_input(const cli_session *session, const char *path);

/* Checks and analyses a file and prints the diagnostics. NULL after an error, or a warning under -Werror. */
const program *cli_check(cli_session *session, const char *path);

/* Prints and empties `found`, as after lower_behavior. False if it held an error, or a warning under -Werror. */
bool cli_report(cli_session *session);

/* The behavior of that name, imported ones included; for NULL, the file's only one. Otherwise it
 * prints an error that lists the choices and answers NULL. */
const behavior *cli_find_behavior(const cli_session *session, const program *checked, const char *name);

typedef int cli_job(cli_session *session, const char *path, void *user);

/* Runs `job` with a `memory` and a `found` of its own, which are freed after it. */
int cli_isolated(cli_session *session, cli_job *job, const char *path, void *user);

/* cli_isolated for each operand; answers the highest code. A shared import's diagnostics are printed once. */
int cli_each_file(cli_session *session, cli_job *job, void *user);

/* ---- Files. Each prints its own error and answers false. ---- */

/* The bytes are in `memory`, with a closing NUL. A file of more than `limit` bytes is an error. */
bool cli_read(cli_session *session, const char *path, size_t limit, const char **bytes, size_t *size);

typedef struct cli_output {
    const char *path; /* "-" is stdout */
    const void *bytes;
    size_t size;
} cli_output;

/* Writes all of the outputs or none, and makes their folders. A file that already has those bytes
 * is not touched. Each is written beside its place and then renamed, so no reader sees half of one.
 * It refuses to replace an operand. */
bool cli_write(cli_session *session, const cli_output *outputs, size_t count);

/* One text, to stdout if `path` is NULL. */
bool cli_write_text(cli_session *session, const char *path, const text *content);

/* Replaces a file, an operand too, in the same way. It keeps its permissions, and a read-only one is refused. */
bool cli_rewrite(cli_session *session, const char *path, const text *content);

/* Adds the path of each of the program's files. The copies and the list are in `lasting`. */
void cli_add_sources(cli_session *session, const program *checked, cli_strings *paths);

/* Adds the outputs' paths to a depfile's inputs, if --depfile-outputs asks for that. */
void cli_add_outputs(cli_session *session, const cli_output *outputs, size_t count, cli_strings *paths);

/* An output for cli_write: a Makefile rule that `target` needs `inputs`, made absolute, each once. */
cli_output cli_depfile(cli_session *session, const char *path, const char *target, const cli_strings *inputs);

#endif
