/* npcc compile, to C#: FILE.npc.cs for each file, and for each file that they import.
 *
 * C# has no guards to let two files declare one thing. So an import is compiled by itself, and gives the same text
 * whichever file led to it. */
#include "cli/compilation.h"

#include "emit/emit_csharp.h"
#include "support/files.h"

typedef struct csharp_compilation {
    compilation *all;
    csharp_namespace space;
    map seen, done;     /* the real paths of the operands and the imports so far; of those compiled */
    map by_output_name; /* to the source's path */
    cli_strings imports;
} csharp_compilation;

/* Whether the file is new to `files`, which has it afterwards. */
static bool add_file(cli_session *session, map *files, const char *path) {
    const char *real = disk_real_path(session->memory, path);
    bool added = !map_get(files, real ? real : path);
    map_put(session->lasting, files, real ? real : path, session);
    return added;
}

/* The shipped modules' files keep their folder, so that a game may have a navigation.npc too. */
static const char *output_name(cli_session *session, const char *path) {
    const char *folder =
        disk_real_path(session->memory, arena_format(session->memory, "%s.", disk_folder_of(session->memory, path)));
    bool standard = folder && strcmp(disk_file_name(folder), "std") == 0;
    return arena_format(session->memory, "%s%s", standard ? "std." : "", disk_file_name(path));
}

static int compile_checked(cli_session *session, const char *path, const program *checked, csharp_compilation *job) {
    const char *name = output_name(session, path);
    const char *other = map_get(&job->by_output_name, name);
    if (other) {
        return cli_usage_error(session, "'%s' and '%s' would both be compiled to %s.cs", other, path, name);
    }
    map_put(session->lasting, &job->by_output_name, name, arena_format(session->lasting, "%s", path));
    text code = {.memory = session->memory};
    emit_csharp(checked->main, disk_file_name(path), &job->space, &session->found, &code);
    if (!cli_report(session)) {
        return CLI_MISTAKE;
    }
    compilation_add(session, job->all, name, ".cs", &code);
    cli_add_sources(session, checked, &job->all->sources);
    for (size_t i = 0; i < checked->units.count; i++) {
        const char *import = checked->units.items[i]->source->path;
        if (add_file(session, &job->seen, import)) {
            PUSH(session->lasting, job->imports, arena_format(session->lasting, "%s", import));
        }
    }
    return CLI_OK;
}

static int compile_operand(cli_session *session, const char *path, void *user) {
    csharp_compilation *job = user;
    if (!add_file(session, &job->done, path)) {
        return CLI_OK;
    }
    const program *checked = cli_check(session, path);
    return checked ? compile_checked(session, path, checked, job) : CLI_MISTAKE;
}

/* Its warnings are the business of the files that import it, which have been checked. */
static int compile_import(cli_session *session, const char *path, void *user) {
    front_end_input input = cli_input(session, path);
    const program *checked = check_file(&input, &session->found);
    if (!checked) {
        (void)cli_report(session);
        return CLI_MISTAKE;
    }
    session->found = (diagnostics){.memory = session->memory};
    return compile_checked(session, path, checked, user);
}

int compile_to_csharp(cli_session *session, compilation *all) {
    const char *name = cli_value(session, "--namespace");
    csharp_compilation job = {.all = all,
                              .space = {.name = name ? name : "Ai",
                                        .strip_debug = cli_flag(session, "--no-debug"),
                                        .lasting = session->lasting}};
    const char *fault = csharp_namespace_fault(job.space.name);
    if (fault) {
        return cli_usage_error(session, "the namespace '%s' %s", job.space.name, fault);
    }
    if (cli_value(session, "--prefix")) {
        return cli_usage_error(session, "--prefix is for C; in C#, use --namespace");
    }
    for (size_t i = 0; i < session->operands.count; i++) {
        (void)add_file(session, &job.seen, session->operands.items[i]);
    }
    int code = cli_each_file(session, compile_operand, &job);
    for (size_t i = 0; code == CLI_OK && i < job.imports.count; i++) {
        code = cli_isolated(session, compile_import, job.imports.items[i], &job);
    }
    return code;
}
