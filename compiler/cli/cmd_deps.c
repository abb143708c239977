/* npcc deps: the behaviors that Tiled levels need. The work is in tools/levels/command/, as it needs the scanner. */
#include "cli/cmd_deps.h"

#ifndef NPCC_HAS_LEVELS
int run_deps(cli_session *session) {
    return cli_fail(session, "this npcc was built without the level scanner; install jansson, expat and PCRE2 "
                             "(Debian: libjansson-dev libexpat1-dev libpcre2-dev) and build it again");
}
#endif

static const cli_option options[] = {
    {"--prefabs", NULL, "DIR", "a folder of prefabs; may be given again"},
    {"--prefab-property", NULL, "NAME", "a property that names an object's prefab, in place of its class"},
    {"--project", NULL, "FILE", "the .tiled-project (default: the nearest in or above the level's folder)"},
    {"--json", NULL, NULL, "print JSON: one object for one level, or an object of them by path"},
    {"--check", NULL, NULL, "compile each behavior, and fail if one is missing or invalid"},
    {"--root", NULL, "DIR", "where the behaviors' paths start (default: the current folder)"},
    {"--id", NULL, "N=PATH", "the path that a manual id stands for; may be given again"},
    {"--packs", NULL, "DIR", "check, and write the behaviors' packs below DIR"},
    {"--emit", NULL, "PATH", "check, and write PATH.level.c and PATH.level.h for all the levels as one"},
    {"--prefix", NULL, "NAME", "what the behaviors' C names start with (default: the last part of PATH)"},
    {"--no-debug", NULL, NULL, "leave source text and line numbers for npc_explain out"},
    {"--depfile", NULL, "FILE", "write a Makefile rule that lists every file and folder that was read"},
    {"--depfile-target", NULL, "NAME", "the target of that rule (default: the first file written)"},
    {"--depfile-outputs", NULL, NULL, "that target also needs the files written, so Make notices a deleted one"},
    {0},
};

const cli_command cli_deps = {
    .name = "deps",
    .operands = "LEVEL...",
    .min_operands = 1,
    .summary = "list the behaviors that Tiled levels need",
    .help = "A level is a map (.tmx, .tmj, .json) or a world (.world). Each object's class names a prefab, and a\n"
            "prefab names a behavior by a path: FILE.npc, FILE.npc#NAME, or FILE with any other extension.",
    .options = options,
    .run = run_deps,
};
