/* Reading a command's part of the command line, and describing it. Only main.c needs this. */
#ifndef NPCC_OPTIONS_H
#define NPCC_OPTIONS_H

#include "cli/cli.h"

/* Fills in the session's operands, options, import folders and style. False after a usage error.
 * With --help, the number of operands is not checked. */
bool cli_parse(cli_session *session, const char *const *words, size_t count);

void cli_print_help(const cli_command *command);

#endif
