/* The parts of `npcc deps`. They are compiled into npcc, and are no part of the scanner's library. */
#ifndef NPCC_DEPS_H
#define NPCC_DEPS_H

#include "cli/cmd_deps.h"
#include "emit/emit_c.h"

#include <npc/levels.h>

typedef struct deps_level {
    const char *path;
    npc_level *is;
} deps_level;

typedef struct deps_levels {
    deps_level *items;
    size_t count;
} deps_levels;

void deps_print_text(deps_levels levels, text *out);
void deps_print_json(deps_levels levels, text *out);

/* Does what --check, --packs, --emit and --depfile ask for. Answers the exit code. */
int deps_build(cli_session *session, deps_levels levels);

/* One path of the levels, and the behavior that it leads to. */
typedef struct deps_link {
    const char *path;
    uint32_t manual_id;   /* or 0 */
    const char *behavior; /* its name; NULL until it has been found */
    const deps_level *level;
    const npc_level_behavior *need;
} deps_link;

typedef LIST(deps_link *) deps_links;

/* NAME.level.c and NAME.level.h, in the making. */
typedef struct deps_c {
    const char *name, *prefix;
    text source, header;
    written_declarations written;
} deps_c;

/* False after a usage error. */
bool deps_c_begin(cli_session *session, const char *path, deps_c *out);
/* Adds the tables of `behaviors`, and the file's typed API. False after it has printed an error. */
bool deps_c_add(cli_session *session, const program *checked, behavior **behaviors, size_t count, deps_c *out);
void deps_c_end(const deps_links *links, deps_c *out);

#endif
