/* Compiling on behalf of a command, and telling the user what went wrong. */
#include "cli/cli.h"

#include "analysis/analysis.h"
#include "support/files.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_FAILURE_SIZE = 8192 };

static void start_error(const cli_session *session) {
    (void)fflush(stdout);
    (void)fputs(session->style.colour ? "npcc: \033[1;31merror:\033[0m " : "npcc: error: ", stderr);
}

int cli_usage_error(const cli_session *session, const char *format, ...) {
    start_error(session);
    va_list args;
    va_start(args, format);
    (void)vfprintf(stderr, format, args);
    va_end(args);
    const cli_command *command = session->command;
    (void)fprintf(stderr, "\nSee 'npcc %s%s--help'.\n", command ? command->name : "", command ? " " : "");
    return CLI_USAGE;
}

/* In an arena of its own, as it may be the session's that has run out. */
static void print_failure_as_json(const cli_session *session, const char *code, const char *message) {
    arena memory = {.escape = session->lasting->escape};
    text out = {.memory = &memory};
    diagnostic_print_json(&(diagnostic){.code = code, .message = message}, session->style, &out);
    (void)fflush(stdout);
    (void)fputs(text_string(&out), stderr);
    arena_free(&memory);
}

int cli_fail(const cli_session *session, const char *format, ...) {
    va_list args;
    va_start(args, format);
    if (session->style.json) {
        char message[MAX_FAILURE_SIZE];
        (void)vsnprintf(message, sizeof message, format, args);
        print_failure_as_json(session, NULL, message);
    } else {
        start_error(session);
        (void)vfprintf(stderr, format, args);
        (void)fputc('\n', stderr);
    }
    va_end(args);
    return CLI_MISTAKE;
}

front_end_input cli_input(const cli_session *session, const char *path) {
    return (front_end_input){path, session->import_folders.items, session->import_folders.count, disk_reader()};
}

static bool is_news(cli_session *session, const diagnostic *subject) {
    if (!session->printed || !subject->at.file) {
        return true;
    }
    const char *key = arena_format(session->memory, "%s %u %s %s", subject->at.file->path, (unsigned)subject->at.offset,
                                   subject->code, subject->message);
    if (map_get(session->printed, key)) {
        return false;
    }
    map_put(session->lasting, session->printed, key, session);
    return true;
}

static void copy_errors(const cli_session *session) {
    diagnostics errors = {.memory = session->memory};
    diagnostic_style plain = {.warnings_are_errors = session->style.warnings_are_errors};
    for (size_t i = 0; i < session->found.list.count; i++) {
        diagnostic *next = session->found.list.items[i];
        if (!next->warning || plain.warnings_are_errors) {
            PUSH(session->memory, errors.list, next);
            errors.errors += !next->warning;
            errors.warnings += next->warning;
        }
    }
    diagnostics_print(&errors, plain, session->errors);
}

bool cli_report(cli_session *session) {
    diagnostics *found = &session->found;
    bool passed = found->errors == 0 && !(session->style.warnings_are_errors && found->warnings > 0);
    if (session->errors && !passed) {
        copy_errors(session);
    }
    size_t kept = 0;
    for (size_t i = 0; i < found->list.count; i++) {
        if (is_news(session, found->list.items[i])) {
            found->list.items[kept++] = found->list.items[i];
        }
    }
    found->list.count = kept;
    if (kept > 0) {
        text out = {.memory = session->memory};
        diagnostics_print(found, session->style, &out);
        (void)fflush(stdout);
        (void)fwrite(text_string(&out), 1, out.length, stderr);
    }
    *found = (diagnostics){.memory = session->memory};
    return passed;
}

const program *cli_check(cli_session *session, const char *path) {
    session->current_path = path;
    front_end_input input = cli_input(session, path);
    const program *checked = check_file(&input, &session->found);
    if (checked) {
        analyse_program(checked, &session->found);
    }
    return cli_report(session) ? checked : NULL;
}

static const char *join(arena *memory, const cli_strings *names) {
    text out = {.memory = memory};
    for (size_t i = 0; i < names->count; i++) {
        text_format(&out, "%s%s", i > 0 ? ", " : "", names->items[i]);
    }
    return text_string(&out);
}

const behavior *cli_find_behavior(const cli_session *session, const program *checked, const char *name) {
    if (!name && checked->main->behaviors.count == 1) {
        return checked->main->behaviors.items[0];
    }
    cli_strings names = {0};
    for (size_t u = 0; u < checked->units.count; u++) {
        const unit *file = checked->units.items[u];
        for (size_t i = 0; i < file->behaviors.count; i++) {
            if (name && strcmp(file->behaviors.items[i]->is.name, name) == 0) {
                return file->behaviors.items[i];
            }
            PUSH(session->memory, names, file->behaviors.items[i]->is.name);
        }
    }
    const char *path = checked->main->source->path;
    if (names.count == 0) {
        cli_fail(session, "%s has no behavior", path);
    } else if (name) {
        cli_fail(session, "%s has no behavior '%s'; it has %s", path, name, join(session->memory, &names));
    } else {
        cli_fail(session, "name one of the behaviors in %s: %s", path, join(session->memory, &names));
    }
    return NULL;
}

/* Apart from cli_isolated, so that no local variable changes between setjmp and longjmp. */
static int run_until_out_of_memory(cli_session *session, cli_job *job, const char *path, void *user) {
    if (setjmp(*session->memory->escape) == 0) {
        return job(session, path, user);
    }
    const char *place = session->current_path;
    char message[64];
    (void)snprintf(message, sizeof message, "out of memory; one compilation may use %u MiB",
                   (unsigned)(ARENA_LIMIT >> 20));
    if (session->style.json) {
        print_failure_as_json(session, "limit", message);
    } else {
        (void)fprintf(stderr, "%s%s: error: %s [limit]\n", place ? place : "npcc",
                      !place ? "" : (session->style.msvc ? "(1,1)" : ":1:1"), message);
    }
    return CLI_MISTAKE;
}

int cli_isolated(cli_session *session, cli_job *job, const char *path, void *user) {
    cli_session outer = *session;
    jmp_buf *outer_escape = session->lasting->escape;
    jmp_buf escape;
    arena memory = {.escape = &escape};
    session->lasting->escape = &escape;
    session->memory = &memory;
    session->found = (diagnostics){.memory = &memory};
    session->current_path = path;

    int code = run_until_out_of_memory(session, job, path, user);

    arena_free(&memory);
    session->lasting->escape = outer_escape;
    session->memory = outer.memory;
    session->found = outer.found;
    session->current_path = outer.current_path;
    return code;
}

int cli_each_file(cli_session *session, cli_job *job, void *user) {
    session->printed = ARENA_NEW(session->lasting, map);
    int worst = CLI_OK;
    for (size_t i = 0; i < session->operands.count; i++) {
        int code = cli_isolated(session, job, session->operands.items[i], user);
        worst = code > worst ? code : worst;
    }
    session->printed = NULL;
    return worst;
}
