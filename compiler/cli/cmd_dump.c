/* npcc dump: an archive as JSON. */
#include "cli/cli.h"

#include <npc/archive.h>

#include <stdio.h>

enum { DUMP_MAX_BYTES = 200 << 20 }; /* reading takes up to three times that of the arena */

/* The JSON is many times the size of the archive, so it is not gathered in memory. */
static bool write_stdout(void *user, const void *bytes, size_t size) {
    (void)user;
    return fwrite(bytes, 1, size, stdout) == size;
}

static int run_dump(cli_session *session) {
    const char *path = session->operands.items[0];
    const char *bytes = NULL;
    size_t size = 0;
    if (!cli_read(session, path, DUMP_MAX_BYTES, &bytes, &size)) {
        return CLI_MISTAKE;
    }
    npc_error error;
    npc_result result = npc_archive_write_json(bytes, size, (npc_writer){write_stdout, NULL}, &error);
    if (result == NPC_ERROR_IO || fflush(stdout) != 0) {
        return cli_fail(session, "cannot write to the standard output");
    }
    return result == NPC_OK ? CLI_OK : cli_fail(session, "%s: %s", path, error.message);
}

const cli_command cli_dump = {
    .name = "dump",
    .operands = "ARCHIVE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "print a saved agent or world as JSON",
    .help = "ARCHIVE holds the bytes of npc_archive or npc_archive_world. The behavior's source is not needed.",
    .run = run_dump,
};
