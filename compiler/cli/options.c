#include "cli/options.h"

#include "cli/terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const cli_option shared_options[] = {
    {"--import-dir", "-I", "DIR", "look for imports in DIR too; may be repeated"},
    {"-Werror", NULL, NULL, "make warnings errors"},
    {"--diagnostics", NULL, "gcc|msvc|json", "the format of errors and warnings (default gcc)"},
    {"--color", NULL, "auto|always|never", "colour in diagnostics (default auto: on a terminal)"},
    {"--help", "-h", NULL, "print this help"},
    {0},
};

typedef LIST(const cli_option *) option_list;

static option_list options_of(const cli_session *session) {
    option_list all = {0};
    for (const cli_option *option = session->command->options; option && option->name; option++) {
        PUSH(session->lasting, all, option);
    }
    for (const cli_option *option = shared_options; option->name; option++) {
        PUSH(session->lasting, all, option);
    }
    return all;
}

/* Sets `attached` to the value if the word holds one. */
static const cli_option *find_option(const option_list *all, const char *word, const char **attached) {
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < all->count; i++) {
        const cli_option *option = all->items[i];
        if (strlen(option->name) == length && strncmp(word, option->name, length) == 0) {
            *attached = word[length] ? word + length + 1 : NULL;
            return option;
        }
    }
    for (size_t i = 0; i < all->count; i++) {
        const cli_option *option = all->items[i];
        length = option->alias ? strlen(option->alias) : 0;
        if (length > 0 && strncmp(word, option->alias, length) == 0 && (option->value || !word[length])) {
            *attached = word[length] ? word + length : NULL;
            return option;
        }
    }
    return NULL;
}

static void refuse_option(const cli_session *session, const option_list *all, const char *word) {
    cli_strings names = {0};
    for (size_t i = 0; i < all->count; i++) {
        PUSH(session->lasting, names, all->items[i]->name);
    }
    const char *name = arena_copy(session->lasting, word, strcspn(word, "="));
    const char *nearest = cli_nearest(name, &names);
    if (nearest) {
        cli_usage_error(session, "unknown option '%s'; did you mean '%s'?", name, nearest);
    } else {
        cli_usage_error(session, "unknown option '%s'", name);
    }
}

static bool is_allowed(const char *choices, const char *value) {
    if (!strchr(choices, '|')) {
        return true;
    }
    while (*choices) {
        size_t length = strcspn(choices, "|");
        if (strlen(value) == length && strncmp(value, choices, length) == 0) {
            return true;
        }
        choices += length + (choices[length] == '|');
    }
    return false;
}

static bool accept_option(cli_session *session, const cli_option *option, const char *value) {
    if (!option->value && value) {
        cli_usage_error(session, "%s takes no value", option->name);
        return false;
    }
    if (option->value && (!value || !*value)) {
        cli_usage_error(session, "%s needs a value: %s", option->name, option->value);
        return false;
    }
    if (option->value && !is_allowed(option->value, value)) {
        cli_usage_error(session, "%s takes %s, not '%s'", option->name, option->value, value);
        return false;
    }
    PUSH(session->lasting, session->given, ((cli_given){option, value ? value : ""}));
    return true;
}

static bool check_operand_count(const cli_session *session) {
    const cli_command *command = session->command;
    if (session->operands.count < command->min_operands) {
        cli_usage_error(session, "%s needs %s", command->name, command->operands);
        return false;
    }
    if (command->max_operands > 0 && session->operands.count > command->max_operands) {
        cli_usage_error(session, "%s takes %s, so '%s' is one too many", command->name, command->operands,
                        session->operands.items[command->max_operands]);
        return false;
    }
    return true;
}

static void apply_shared_options(cli_session *session) {
    const char *format = cli_value(session, "--diagnostics");
    const char *colour = cli_value(session, "--color");
    session->import_folders = cli_values(session, "--import-dir");
    session->style.warnings_are_errors = cli_flag(session, "-Werror");
    session->style.msvc = format && strcmp(format, "msvc") == 0;
    session->style.json = format && strcmp(format, "json") == 0;
    session->style.colour =
        !colour || strcmp(colour, "auto") == 0 ? terminal_wants_colour() : strcmp(colour, "always") == 0;
}

bool cli_parse(cli_session *session, const char *const *words, size_t count) {
    option_list all = options_of(session);
    bool only_operands = false;
    for (size_t i = 0; i < count; i++) {
        const char *word = words[i];
        if (only_operands || word[0] != '-' || !word[1]) {
            PUSH(session->lasting, session->operands, word);
            continue;
        }
        if (strcmp(word, "--") == 0) {
            only_operands = true;
            continue;
        }
        const char *value = NULL;
        const cli_option *option = find_option(&all, word, &value);
        if (!option) {
            refuse_option(session, &all, word);
            return false;
        }
        if (option->value && !value && i + 1 < count) {
            value = words[++i];
        }
        if (!accept_option(session, option, value)) {
            return false;
        }
    }
    apply_shared_options(session);
    return cli_flag(session, "--help") || check_operand_count(session);
}

static void print_options(const cli_option *options) {
    enum { HELP_COLUMN = 30 };
    for (const cli_option *option = options; option && option->name; option++) {
        int width = printf("  %s%s%s%s%s", option->alias ? option->alias : "", option->alias ? ", " : "", option->name,
                           option->value ? " " : "", option->value ? option->value : "");
        if (width >= HELP_COLUMN) {
            printf("\n");
            width = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    }
}

void cli_print_help(const cli_command *command) {
    printf("npcc %s: %s\n\n", command->name, command->summary);
    printf("usage: npcc %s [options] %s\n\n", command->name, command->operands ? command->operands : "");
    if (command->help && *command->help) {
        printf("%s%s\n", command->help, command->help[strlen(command->help) - 1] == '\n' ? "" : "\n");
    }
    printf("options:\n");
    print_options(command->options);
    print_options(shared_options);
}

cli_strings cli_values(const cli_session *session, const char *name) {
    cli_strings values = {0};
    for (size_t i = 0; i < session->given.count; i++) {
        if (strcmp(session->given.items[i].option->name, name) == 0) {
            PUSH(session->lasting, values, session->given.items[i].value);
        }
    }
    return values;
}

const char *cli_value(const cli_session *session, const char *name) {
    for (size_t i = session->given.count; i > 0; i--) {
        if (strcmp(session->given.items[i - 1].option->name, name) == 0) {
            return session->given.items[i - 1].value;
        }
    }
    return NULL;
}

bool cli_flag(const cli_session *session, const char *name) {
    return cli_value(session, name) != NULL;
}

bool cli_number(const cli_session *session, const char *name, uint64_t low, uint64_t high, uint64_t *number) {
    const char *value = cli_value(session, name);
    if (!value) {
        return true;
    }
    errno = 0;
    uint64_t parsed = strtoull(value, NULL, 10);
    if (errno != 0 || value[strspn(value, "0123456789")] || parsed < low || parsed > high) {
        cli_usage_error(session, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name, low, high,
                        value);
        return false;
    }
    *number = parsed;
    return true;
}
