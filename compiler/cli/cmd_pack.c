/* npcc pack: FILE.npcpack for each file. */
#include "cli/packing.h"

/* What all the files add to. Nothing is written until every one has been packed. */
typedef struct packer {
    cli_strings places, sources;
    size_t done;
    LIST(cli_output) outputs;
} packer;

static int pack_one(cli_session *session, const char *path, void *user) {
    packer *all = user;
    cli_output output = {.path = all->places.items[all->done++]};
    const program *checked = cli_check(session, path);
    if (!checked) {
        return CLI_MISTAKE;
    }
    cli_add_sources(session, checked, &all->sources);
    if (checked->main->behaviors.count == 0 && session->operands.count > 1) {
        return CLI_OK; /* shared declarations that a wildcard took in */
    }
    if (!packing_make(session, checked, session->lasting, &output)) {
        return CLI_MISTAKE;
    }
    PUSH(session->lasting, all->outputs, output);
    return CLI_OK;
}

static int run_pack(cli_session *session) {
    packer all = {0};
    if (!packing_places(session, &all.places)) {
        return CLI_USAGE;
    }
    int code = cli_each_file(session, pack_one, &all);
    if (code != CLI_OK) {
        return code;
    }
    if (all.outputs.count == 0) {
        return cli_fail(session, "none of the files has a behavior to pack");
    }
    if (cli_value(session, "--depfile")) {
        cli_output rule =
            cli_depfile(session, cli_value(session, "--depfile"), all.outputs.items[0].path, &all.sources);
        PUSH(session->lasting, all.outputs, rule);
    }
    return cli_write(session, all.outputs.items, all.outputs.count) ? CLI_OK : CLI_MISTAKE;
}

static const cli_option options[] = {
    PACKING_OPTIONS,
    {"--depfile", NULL, "FILE", "write a Makefile rule: the first pack needs every file that was read"},
    {0},
};

const cli_command cli_pack = {
    .name = "pack",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "write the tables as a file that a game loads by path",
    .help = "For each NAME.npc it writes NAME.npcpack, which holds all of that file's behaviors. After a\n"
            "mistake nothing is written.",
    .options = options,
    .run = run_pack,
};
