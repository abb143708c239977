/* npcc compile: the options and the writing, in either language. */
#include "cli/compilation.h"

#include "support/files.h"

static cli_output list_outputs(cli_session *session, const char *path, const compilation *all) {
    text list = {.memory = session->lasting};
    for (size_t i = 0; i < all->outputs.count; i++) {
        text_format(&list, "%s\n", all->outputs.items[i].path);
    }
    return (cli_output){path, text_string(&list), list.length};
}

static int run_compile(cli_session *session) {
    const char *language = cli_value(session, "--language");
    const char *folder = cli_value(session, "--output");
    const char *list = cli_value(session, "--list");
    const char *depfile = cli_value(session, "--depfile");
    const char *target = cli_value(session, "--depfile-target");
    compilation all = {
        .folder = folder ? arena_format(session->lasting, "%s%s", folder, *disk_file_name(folder) ? "/" : "") : ""};
    if (target && !depfile) {
        return cli_usage_error(session, "--depfile-target needs --depfile");
    }
    if (cli_flag(session, "--depfile-outputs") && !target) {
        return cli_usage_error(session, "--depfile-outputs needs --depfile-target");
    }
    bool csharp = language && strcmp(language, "csharp") == 0;
    int code = csharp ? compile_to_csharp(session, &all) : compile_to_c(session, &all);
    if (code != CLI_OK) {
        return code;
    }
    if (list) {
        cli_output paths = list_outputs(session, list, &all);
        PUSH(session->lasting, all.outputs, paths);
    }
    if (depfile) {
        cli_add_outputs(session, all.outputs.items, all.outputs.count, &all.sources);
        cli_output rule = cli_depfile(session, depfile, target ? target : all.outputs.items[0].path, &all.sources);
        PUSH(session->lasting, all.outputs, rule);
    }
    if (!cli_write(session, all.outputs.items, all.outputs.count)) {
        return CLI_MISTAKE;
    }
    compilation_remove_stale_headers(session, &all);
    return CLI_OK;
}

static const cli_option options[] = {
    {"--output", "-o", "DIR", "where to write (default: the current folder)"},
    {"--language", NULL, "c|csharp", "what to write (default c)"},
    {"--prefix", NULL, "NAME", "in C, what every generated name starts with (default ai)"},
    {"--namespace", NULL, "NAME", "in C#, the namespace (default Ai)"},
    {"--no-debug", NULL, NULL, "leave source text and line numbers for npc_explain out"},
    {"--native-limit", NULL, "N", "in C, how many of a behavior's operations become machine code (default 4000)"},
    {"--list", NULL, "FILE", "write the paths of the generated files to FILE, one a line"},
    {"--depfile", NULL, "FILE", "write a Makefile rule that lists every file that was read"},
    {"--depfile-target", NULL, "NAME", "the target of that rule (default: the first file written)"},
    {"--depfile-outputs", NULL, NULL, "that target also needs the files written, so Make notices a deleted one"},
    {0},
};

const cli_command cli_compile = {
    .name = "compile",
    .operands = "FILE...",
    .min_operands = 1,
    .summary = "write C tables and a typed header, or typed C#",
    .help = "For each NAME.npc it writes NAME.npc.c and NAME.npc.h. In C# it writes NAME.npc.cs, also for\n"
            "each import. A file whose text would stay the same is not touched, and after a mistake none is.",
    .options = options,
    .run = run_compile,
};
