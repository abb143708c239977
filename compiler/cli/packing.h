/* What `npcc pack`, `npcc watch` and `npcc deps --packs` share: where a file's pack goes, and making it. */
#ifndef NPCC_PACKING_H
#define NPCC_PACKING_H

#include "cli/cli.h"

#define PACKING_OPTIONS                                                                                                \
    {"--output", "-o", "PATH", "the pack, or a folder for the packs (default: beside each file)"},                     \
        {"--root", NULL, "DIR", "in that folder, keep each file's place below DIR"}, {                                 \
        "--no-debug", NULL, NULL, "leave source text and line numbers for npc_explain out"                             \
    }

/* The pack's path for each operand, in `lasting`. False after a usage error. */
bool packing_places(cli_session *session, cli_strings *places);

/* npc_path_file, inside a folder that may be "". */
const char *packing_file(arena *memory, const char *folder, const char *path, const char *extension);

/* The pack of all the file's behaviors, with its bytes in `keep`. False after it has printed an error. */
bool packing_make(cli_session *session, const program *checked, arena *keep, cli_output *output);

#endif
