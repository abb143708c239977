/* npcc compile: FILE.npc.c and FILE.npc.h for each file. */
#include "cli/cli.h"

#include "emit/emit_c.h"
#include "support/files.h"

/* What all the files add to. Nothing is written until every one has compiled. */
typedef struct compilation {
    emit_options options;
    const char *folder;
    LIST(cli_output) outputs;
    cli_strings sources;
} compilation;

static void add_output(cli_session *session, compilation *all, const char *name, const char *ending,
                       const text *content) {
    arena *memory = session->lasting;
    cli_output output = {arena_format(memory, "%s%s%s", all->folder, name, ending),
                         arena_copy(memory, text_string(content), content->length), content->length};
    PUSH(memory, all->outputs, output);
}

static int compile_one(cli_session *session, const char *path, void *user) {
    compilation *all = user;
    const program *checked = cli_check(session, path);
    if (!checked) {
        return CLI_MISTAKE;
    }
    all->options.file_name = disk_file_name(path);
    const emitted_c *result = emit_c(checked, &all->options, &session->found);
    if (!cli_report(session)) {
        return CLI_MISTAKE;
    }
    add_output(session, all, all->options.file_name, ".c", &result->source);
    add_output(session, all, all->options.file_name, ".h", &result->header);
    cli_add_sources(session, checked, &all->sources);
    return CLI_OK;
}

static bool check_file_names(const cli_session *session) {
    map paths = {0};
    for (size_t i = 0; i < session->operands.count; i++) {
        const char *path = session->operands.items[i];
        const char *name = disk_file_name(path);
        const char **other = map_get(&paths, name);
        if (other) {
            cli_usage_error(session, "'%s' and '%s' would both be compiled to %s.c", *other, path, name);
            return false;
        }
        if (!emit_can_include(name)) {
            cli_usage_error(session, "C cannot #include a file called '%s.h'; rename '%s'", name, path);
            return false;
        }
        map_put(session->memory, &paths, name, (void *)&session->operands.items[i]);
    }
    return true;
}

static int run_compile(cli_session *session) {
    const char *prefix = cli_value(session, "--prefix");
    const char *folder = cli_value(session, "--output");
    const char *depfile = cli_value(session, "--depfile");
    const char *target = cli_value(session, "--depfile-target");
    compilation all = {
        .options = {.prefix = prefix ? prefix : "ai", .strip_debug = cli_flag(session, "--no-debug")},
        .folder = folder ? arena_format(session->lasting, "%s%s", folder, *disk_file_name(folder) ? "/" : "") : ""};
    const char *fault = emit_prefix_fault(all.options.prefix);
    if (fault) {
        return cli_usage_error(session, "the prefix '%s' %s", all.options.prefix, fault);
    }
    if (target && !depfile) {
        return cli_usage_error(session, "--depfile-target needs --depfile");
    }
    if (cli_flag(session, "--depfile-outputs") && !target) {
        return cli_usage_error(session, "--depfile-outputs needs --depfile-target");
    }
    if (!check_file_names(session)) {
        return CLI_USAGE;
    }
    int code = cli_each_file(session, compile_one, &all);
    if (code != CLI_OK) {
        return code;
    }
    if (depfile) {
        cli_add_outputs(session, all.outputs.items, all.outputs.count, &all.sources);
        cli_output rule = cli_depfile(session, depfile, target ? target : all.outputs.items[0].path, &all.sources);
        PUSH(session->lasting, all.outputs, rule);
    }
    return cli_write(session, all.outputs.items, all.outputs.count) ? CLI_OK : CLI_MISTAKE;
}

static const cli_option options[] = {
    {"--output", "-o", "DIR", "where to write (default: the current folder)"},
    {"--prefix", NULL, "NAME", "what every generated name starts with (default ai)"},
    {"--no-debug", NULL, NULL, "leave source text and line numbers for npc_explain out"},
    {"--depfile", NULL, "FILE", "write a Makefile rule that lists every file that was read"},
    {"--depfile-target", NULL, "NAME", "the target of that rule (default: the first .c file)"},
    {"--depfile-outputs", NULL, NULL, "that target also needs the files written, so Make notices a deleted one"},
    {0},
};

const cli_command cli_compile = {
    .name = "compile",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "write C tables and a typed header",
    .help = "For each NAME.npc it writes NAME.npc.c and NAME.npc.h. A file whose text would stay the same\n"
            "is not touched, and after a mistake none is.",
    .options = options,
    .run = run_compile,
};
