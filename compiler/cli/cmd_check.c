/* npcc check: every diagnostic about the language, and no output. */
#include "cli/cli.h"

#include "lower/lower.h"

static int check_one(cli_session *session, const char *path, void *user) {
    (void)user;
    const program *checked = cli_check(session, path);
    if (!checked) {
        return CLI_MISTAKE;
    }
    /* Some limits are on the tables, and only show when those are made. */
    for (size_t i = 0; i < checked->main->behaviors.count; i++) {
        lower_behavior(checked->main->behaviors.items[i], NULL, &session->found);
    }
    return cli_report(session) ? CLI_OK : CLI_MISTAKE;
}

static int run_check(cli_session *session) {
    return cli_each_file(session, check_one, NULL);
}

const cli_command cli_check_command = {
    .name = "check",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "report errors and warnings",
    .help = "Checks each file and what it imports. It prints nothing when all is well.",
    .run = run_check,
};
