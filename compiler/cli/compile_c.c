/* npcc compile, to C: FILE.npc.c and FILE.npc.h for each file. */
#include "cli/compilation.h"

#include "emit/emit_c.h"
#include "support/files.h"

typedef struct c_compilation {
    compilation *all;
    emit_options options;
    map shared; /* the names of the shared headers among the outputs */
} c_compilation;

static int compile_one(cli_session *session, const char *path, void *user) {
    c_compilation *job = user;
    const program *checked = cli_check(session, path);
    if (!checked) {
        return CLI_MISTAKE;
    }
    job->options.file_name = disk_file_name(path);
    const emitted_c *result = emit_c(checked, &job->options, &session->found);
    if (!cli_report(session)) {
        return CLI_MISTAKE;
    }
    compilation_add(session, job->all, job->options.file_name, ".c", &result->source);
    compilation_add(session, job->all, job->options.file_name, ".h", &result->header);
    for (size_t i = 0; i < result->shared.count; i++) {
        const shared_header *header = &result->shared.items[i];
        if (!map_get(&job->shared, header->name)) {
            map_put(session->lasting, &job->shared, header->name, job);
            compilation_add(session, job->all, header->name, "", &header->content);
        }
    }
    cli_add_sources(session, checked, &job->all->sources);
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

int compile_to_c(cli_session *session, compilation *all) {
    const char *prefix = cli_value(session, "--prefix");
    c_compilation job = {.all = all, .options = {.prefix = prefix ? prefix : "ai", .share_imports = true}};
    job.options.strip_debug = cli_flag(session, "--no-debug");
    const char *fault = emit_prefix_fault(job.options.prefix);
    if (fault) {
        return cli_usage_error(session, "the prefix '%s' %s", job.options.prefix, fault);
    }
    if (cli_value(session, "--namespace")) {
        return cli_usage_error(session, "--namespace needs --language csharp; in C, use --prefix");
    }
    uint64_t limit = USUAL_NATIVE_LIMIT;
    if (!cli_number(session, "--native-limit", 0, UINT32_MAX, &limit)) {
        return CLI_USAGE;
    }
    job.options.native_limit = limit ? (int64_t)limit : -1;
    return check_file_names(session) ? cli_each_file(session, compile_one, &job) : CLI_USAGE;
}
