/* npcc deps: reading the levels, and saying what they need. */
#include "tools/levels/command/deps.h"

#include <stdio.h>

typedef struct scanned {
    npc_prefabs *prefabs;
    deps_levels levels;
} scanned;

/* Each level repeats the warnings of the prefabs, which are printed once. Answers whether there were any. */
static bool print_warnings(cli_session *session, deps_levels levels) {
    map printed = {0};
    for (size_t l = 0; l < levels.count; l++) {
        const npc_level *level = levels.items[l].is;
        for (size_t i = 0; level && i < level->warning_count; i++) {
            if (!map_get(&printed, level->warnings[i])) {
                map_put(session->memory, &printed, level->warnings[i], session);
                (void)fprintf(stderr, "npcc: %s: %s\n", session->style.warnings_are_errors ? "error" : "warning",
                              level->warnings[i]);
            }
        }
    }
    return printed.count > 0;
}

static int scan_levels(cli_session *session, scanned *all) {
    cli_strings folders = cli_values(session, "--prefabs");
    npc_error error;
    if (npc_prefabs_read(folders.items, folders.count, NULL, &all->prefabs, &error) != NPC_OK) {
        return cli_fail(session, "%s", error.message);
    }
    int code = CLI_OK;
    const char *root = cli_value(session, "--root");
    npc_level_desc desc = {.path_count = 1,
                           .prefabs = all->prefabs,
                           .project = cli_value(session, "--project"),
                           .root = root ? root : "",
                           .prefab_property = cli_value(session, "--prefab-property")};
    map seen = {0};
    all->levels.items = arena_alloc(session->lasting, session->operands.count, sizeof(deps_level));
    for (size_t i = 0; i < session->operands.count; i++) {
        const char *path = session->operands.items[i];
        if (map_get(&seen, path)) {
            continue;
        }
        map_put(session->memory, &seen, path, all);
        deps_level *level = &all->levels.items[all->levels.count++];
        level->path = path;
        desc.paths = &level->path;
        if (npc_level_open(&desc, &level->is, &error) != NPC_OK) {
            code = cli_fail(session, "%s", error.message);
        }
    }
    return code;
}

static int answer(cli_session *session, const char *unused, void *user) {
    scanned *all = user;
    (void)unused;
    int code = scan_levels(session, all);
    bool warned = print_warnings(session, all->levels);
    if (code != CLI_OK) {
        return code;
    }
    text out = {.memory = session->memory};
    if (cli_flag(session, "--json")) {
        deps_print_json(all->levels, &out);
    } else if (!cli_value(session, "--emit")) {
        deps_print_text(all->levels, &out);
    }
    if (!cli_write_text(session, NULL, &out) || (warned && session->style.warnings_are_errors)) {
        return CLI_MISTAKE;
    }
    return deps_build(session, all->levels);
}

int run_deps(cli_session *session) {
    bool writes = cli_value(session, "--emit") || cli_value(session, "--packs");
    if (cli_value(session, "--depfile") && !writes && !cli_value(session, "--depfile-target")) {
        return cli_usage_error(session, "--depfile needs --depfile-target, --emit or --packs");
    }
    if (cli_flag(session, "--depfile-outputs") && !cli_value(session, "--depfile-target")) {
        return cli_usage_error(session, "--depfile-outputs needs --depfile-target");
    }
    scanned all = {0};
    int code = cli_isolated(session, answer, NULL, &all);
    for (size_t i = 0; i < all.levels.count; i++) {
        npc_level_free(all.levels.items[i].is);
    }
    npc_prefabs_free(all.prefabs);
    return code;
}
