/* npcc deps: compiling the behaviors that levels need, each file once, and writing what was asked for. */
#include "cli/packing.h"
#include "lower/lower.h"
#include "support/files.h"
#include "tools/levels/command/deps.h"

#include <stdlib.h>

typedef struct behavior_file {
    const char *path;
    deps_links links;
} behavior_file;

typedef struct builder {
    const char *root, *packs;
    deps_c *c; /* or NULL */
    map manual_paths, files_by_identity, pack_places;
    deps_links links;
    LIST(behavior_file *) files;
    behavior_file *current;
    cli_strings inputs;
    LIST(cli_output) outputs;
} builder;

/* Says that a level's behavior is at fault, and who asks for it. */
static int blame(cli_session *session, const deps_link *link, const char *fault) {
    const npc_level_object *object = link->need->first_object;
    size_t size = npc_level_describe(object, NULL, 0) + 1;
    char *place = arena_alloc(session->memory, size, 1);
    (void)npc_level_describe(object, place, size);
    const char *prefab =
        object->prefab ? arena_format(session->memory, "the prefab \"%s\" (%s)", object->prefab, object->prefab_file)
                       : "no prefab";
    const char *subject = link->path
                              ? arena_format(session->memory, "\"%s\"", link->path)
                              : arena_format(session->memory, "with the manual id %lu", (unsigned long)link->manual_id);
    return cli_fail(session, "%s: the behavior %s %s\n  needed by %s, %s %s", link->level->path, subject, fault, place,
                    object->overridden ? "through a property; it has" : "through", prefab);
}

static int blame_all(cli_session *session, const behavior_file *file, const char *verdict, const char *cause) {
    for (size_t i = 0; i < file->links.count; i++) {
        blame(session, file->links.items[i], arena_format(session->memory, "is %s: %s %s", verdict, file->path, cause));
    }
    return CLI_MISTAKE;
}

/* ---- From needs to files ---- */

static bool read_manual_paths(cli_session *session, builder *all) {
    cli_strings given = cli_values(session, "--id");
    for (size_t i = 0; i < given.count; i++) {
        char *end = NULL;
        unsigned long long number = strtoull(given.items[i], &end, 10);
        uint32_t id = (uint32_t)number;
        if (*end != '=' || end[1] == '\0' || id == 0 || id != number || map_find(&all->manual_paths, &id, sizeof id)) {
            cli_usage_error(session, "--id takes N=PATH, with each N once and from 1 to 4294967295, not '%s'",
                            given.items[i]);
            return false;
        }
        map_store(session->lasting, &all->manual_paths, &id, sizeof id, end + 1);
    }
    return true;
}

static void add_link(cli_session *session, builder *all, deps_link *link) {
    arena *memory = session->lasting;
    const char *path = packing_file(memory, all->root, link->path, ".npc");
    const char *real = disk_real_path(memory, path);
    behavior_file *file = map_get(&all->files_by_identity, real ? real : path);
    if (!file) {
        file = ARENA_NEW(memory, behavior_file);
        file->path = path;
        map_put(memory, &all->files_by_identity, real ? real : path, file);
        PUSH(memory, all->files, file);
    }
    PUSH(memory, file->links, link);
    PUSH(memory, all->links, link);
}

static int add_links(cli_session *session, builder *all, const deps_level *level) {
    int code = CLI_OK;
    for (size_t i = 0; i < level->is->behavior_count; i++) {
        const npc_level_behavior *needed = &level->is->behaviors[i];
        deps_link *link = ARENA_NEW(session->lasting, deps_link);
        *link = (deps_link){.path = needed->need.path, .level = level, .need = needed};
        if (!link->path) {
            link->manual_id = needed->need.id;
            link->path = map_find(&all->manual_paths, &link->manual_id, sizeof link->manual_id);
        }
        if (link->path) {
            add_link(session, all, link);
        } else if (all->c || all->packs || session->style.warnings_are_errors) {
            code = blame(session, link, "has no path: give it one with --id N=PATH (in npc_add_level: IDS N=PATH)");
        } else {
            (void)fprintf(stderr,
                          "npcc: warning: %s: the manual id %lu is not checked: give its path with --id N=PATH\n",
                          level->path, (unsigned long)link->manual_id);
        }
    }
    return code;
}

/* ---- One file ---- */

/* Among the file's own, as those are what its pack holds. */
static behavior *find_behavior(cli_session *session, const unit *file, const deps_link *link) {
    const char *name = npc_path_behavior(link->path);
    text names = {.memory = session->memory};
    for (size_t i = 0; i < file->behaviors.count; i++) {
        behavior *each = file->behaviors.items[i];
        if (name ? strcmp(each->is.name, name) == 0 : file->behaviors.count == 1) {
            return each;
        }
        text_format(&names, "%s%s", i > 0 ? ", " : "", each->is.name);
    }
    blame(session, link,
          arena_format(session->memory, "%s: %s holds %s", name || names.length == 0 ? "is missing" : "needs a #name",
                       file->source->path, names.length > 0 ? text_string(&names) : "no behavior"));
    return NULL;
}

static bool leaves_folder(const char *path) {
    for (const char *at = strstr(path, ".."); at; at = strstr(at + 1, "..")) {
        if ((at == path || at[-1] == '/' || at[-1] == '\\') && (at[2] == '/' || at[2] == '\\')) {
            return true;
        }
    }
    return false;
}

static int add_packs(cli_session *session, builder *all, const program *checked) {
    cli_output output = {0};
    if (!packing_make(session, checked, session->lasting, &output)) {
        return blame_all(session, all->current, "invalid", "cannot be packed");
    }
    for (size_t i = 0; i < all->current->links.count; i++) {
        const deps_link *link = all->current->links.items[i];
        if (leaves_folder(link->path)) {
            return blame(session, link, "would have its pack outside --packs, as its path holds \"..\"");
        }
        output.path = packing_file(session->lasting, all->packs, link->path, NPC_PACK_EXTENSION);
        if (!map_get(&all->pack_places, output.path)) {
            map_put(session->lasting, &all->pack_places, output.path, all);
            PUSH(session->lasting, all->outputs, output);
        }
    }
    return CLI_OK;
}

static int build_file(cli_session *session, const char *path, void *user) {
    builder *all = user;
    const behavior_file *file = all->current;
    if (disk_kind_of(session->memory, path) != DISK_FILE) {
        return blame_all(session, file, "missing", "is not there");
    }
    const program *checked = cli_check(session, path);
    if (!checked) {
        return blame_all(session, file, "invalid", "does not compile");
    }
    cli_add_sources(session, checked, &all->inputs);
    LIST(behavior *) needed = {0};
    map names = {0};
    int code = CLI_OK;
    for (size_t i = 0; i < file->links.count; i++) {
        behavior *subject = find_behavior(session, checked->main, file->links.items[i]);
        if (!subject) {
            code = CLI_MISTAKE;
            continue;
        }
        file->links.items[i]->behavior = arena_format(session->lasting, "%s", subject->is.name);
        if (!map_get(&names, subject->is.name)) {
            map_put(session->memory, &names, subject->is.name, subject);
            PUSH(session->memory, needed, subject);
            (void)lower_behavior(subject, NULL, &session->found);
        }
    }
    if (!cli_report(session) || (all->c && !deps_c_add(session, checked, needed.items, needed.count, all->c))) {
        return blame_all(session, file, "invalid", "does not compile");
    }
    return code == CLI_OK && all->packs ? add_packs(session, all, checked) : code;
}

/* ---- All of them ---- */

/* A world knows a behavior by its name, so one level cannot have two of a name; nor can one C file. */
static int check_names(cli_session *session, const builder *all) {
    map owners = {0};
    int code = CLI_OK;
    for (size_t f = 0; f < all->files.count; f++) {
        behavior_file *file = all->files.items[f];
        for (size_t i = 0; i < file->links.count; i++) {
            const deps_link *link = file->links.items[i];
            if (!link->behavior) {
                continue;
            }
            const char *key = arena_format(session->memory, "%s %s", link->behavior, all->c ? "" : link->level->path);
            const behavior_file *owner = map_get(&owners, key);
            if (!owner) {
                map_put(session->memory, &owners, key, file);
            } else if (owner != file) {
                code = blame(session, link,
                             arena_format(session->memory, "is called \"%s\", as is another in %s: rename one",
                                          link->behavior, owner->path));
            }
        }
    }
    return code;
}

static int build_all(cli_session *session, builder *all, deps_levels levels) {
    int code = CLI_OK;
    for (size_t i = 0; i < levels.count; i++) {
        code = add_links(session, all, &levels.items[i]) == CLI_OK ? code : CLI_MISTAKE;
    }
    for (size_t i = 0; i < all->files.count; i++) {
        all->current = all->files.items[i];
        code = cli_isolated(session, build_file, all->current->path, all) == CLI_OK ? code : CLI_MISTAKE;
    }
    return check_names(session, all) == CLI_OK ? code : CLI_MISTAKE;
}

static void add_text(cli_session *session, builder *all, const char *ending, const text *content) {
    cli_output output = {arena_format(session->lasting, "%s%s", cli_value(session, "--emit"), ending),
                         text_string(content), content->length};
    PUSH(session->lasting, all->outputs, output);
}

static void add_depfile(cli_session *session, builder *all, deps_levels levels, const char *path) {
    for (size_t l = 0; l < levels.count; l++) {
        for (size_t i = 0; i < levels.items[l].is->file_count; i++) {
            PUSH(session->lasting, all->inputs, levels.items[l].is->files[i]);
        }
    }
    cli_add_outputs(session, all->outputs.items, all->outputs.count, &all->inputs);
    const char *first = all->outputs.count > 0 ? all->outputs.items[0].path : path;
    const char *target = cli_value(session, "--depfile-target");
    cli_output rule = cli_depfile(session, path, target ? target : first, &all->inputs);
    PUSH(session->lasting, all->outputs, rule);
}

int deps_build(cli_session *session, deps_levels levels) {
    deps_c c;
    const char *emit = cli_value(session, "--emit");
    const char *root = cli_value(session, "--root");
    builder all = {.root = root ? root : "", .packs = cli_value(session, "--packs"), .c = emit ? &c : NULL};
    if (!read_manual_paths(session, &all) || (emit && !deps_c_begin(session, emit, &c))) {
        return CLI_USAGE;
    }
    if ((emit || all.packs || cli_flag(session, "--check")) && build_all(session, &all, levels) != CLI_OK) {
        return CLI_MISTAKE;
    }
    if (emit) {
        deps_c_end(&all.links, &c);
        add_text(session, &all, ".level.c", &c.source);
        add_text(session, &all, ".level.h", &c.header);
    }
    if (cli_value(session, "--depfile")) {
        add_depfile(session, &all, levels, cli_value(session, "--depfile"));
    }
    return cli_write(session, all.outputs.items, all.outputs.count) ? CLI_OK : CLI_MISTAKE;
}
