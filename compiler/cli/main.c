/* npcc: finds the command that was asked for and runs it in a session. */
#include "cli/options.h"
#include "cli/terminal.h"
#include "support/files.h"

#include "folders.inc"

#include <fenv.h>
#include <stdio.h>

/* The build writes commands.inc, with a COMMAND(NAME) for each cmd_NAME.c. */
#define COMMAND(name) extern const cli_command cli_##name;
#include "commands.inc"
#undef COMMAND

static const cli_command *const commands[] = {
#define COMMAND(name) &cli_##name,
#include "commands.inc"
#undef COMMAND
    NULL,
};

static void print_overview(FILE *stream) {
    (void)fputs("npcc compiles, checks and tests .npc behaviors.\n\n"
                "usage: npcc COMMAND [options] FILE...\n\n"
                "commands:\n",
                stream);
    for (size_t i = 0; commands[i]; i++) {
        (void)fprintf(stream, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    }
    (void)fputs("\n'npcc COMMAND --help' describes a command, and 'npcc --version' prints the version.\n"
                "The exit code is 1 for a mistake in the input, and 2 for a wrong command line.\n",
                stream);
}

static const cli_command *find_command(const cli_session *session, const char *word) {
    cli_strings names = {0};
    for (size_t i = 0; commands[i]; i++) {
        if (strcmp(commands[i]->name, word) == 0) {
            return commands[i];
        }
        PUSH(session->lasting, names, commands[i]->name);
    }
    PUSH(session->lasting, names, "--help");
    PUSH(session->lasting, names, "--version");
    const char *nearest = cli_nearest(word, &names);
    if (nearest) {
        cli_usage_error(session, "unknown command '%s'; did you mean '%s'?", word, nearest);
    } else if (word[0] == '-' || strstr(word, ".npc")) {
        cli_usage_error(session, "a command must come before '%s', as in 'npcc check guard.npc'", word);
    } else {
        cli_usage_error(session, "unknown command '%s'", word);
    }
    return NULL;
}

/* An installation is found from the program's own place, so it can be moved. */
static void add_shipped_behaviors(cli_session *session, const char *invoked_as) {
    arena *memory = session->lasting;
    const char *self = disk_program_path(memory, invoked_as);
    const char *folder = NULL;
    if (self) {
        folder = disk_real_path(memory,
                                arena_format(memory, "%s%s", disk_folder_of(memory, self), NPCC_INSTALLED_BEHAVIORS));
    }
    if (!folder) {
        folder = disk_real_path(memory, NPCC_SOURCE_BEHAVIORS);
    }
    if (folder) {
        PUSH(memory, session->import_folders, folder);
    }
}

typedef struct arguments {
    int count;
    char **words;
} arguments;

static int run_command_line(cli_session *session, const char *path, void *user) {
    (void)path;
    const arguments *given = user;
    cli_strings words = terminal_start(session->lasting, given->count, given->words);
    if (words.count < 2) {
        print_overview(stderr);
        return CLI_USAGE;
    }
    const char *first = words.items[1];
    if (strcmp(first, "--version") == 0) {
        printf("npcc %s\n", NPC_VERSION);
        return CLI_OK;
    }
    bool help = strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0;
    if (help && words.count == 2) {
        print_overview(stdout);
        return CLI_OK;
    }
    session->command = find_command(session, help ? words.items[2] : first);
    if (!session->command || (!help && !cli_parse(session, words.items + 2, words.count - 2))) {
        return CLI_USAGE;
    }
    if (help || cli_flag(session, "--help")) {
        cli_print_help(session->command);
        return CLI_OK;
    }
    add_shipped_behaviors(session, words.items[0]);
    return session->command->run(session);
}

int main(int argc, char **argv) {
    (void)fesetenv(FE_DFL_ENV); /* linked with a game's -ffast-math, it would fold tiny constants to zero */
    arena lasting = {0};
    cli_session session = {.lasting = &lasting};
    arguments given = {argc, argv};
    int code = cli_isolated(&session, run_command_line, NULL, &given);
    if ((fflush(stdout) != 0 || ferror(stdout)) && code == CLI_OK) {
        code = cli_fail(&session, "cannot write to the standard output");
    }
    arena_free(&lasting);
    return code;
}
