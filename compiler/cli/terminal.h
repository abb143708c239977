/* What differs between platforms in a program's arguments and standard streams. */
#ifndef NPCC_TERMINAL_H
#define NPCC_TERMINAL_H

#include "cli/cli.h"

/* The arguments in UTF-8, the program's name first. It also makes stdout pass bytes unchanged. */
cli_strings terminal_start(arena *memory, int argc, char **argv);

/* Whether stderr is a terminal on which a line can be written over. */
bool terminal_shows_errors(void);

/* Whether stderr is a terminal that shows colour, and NO_COLOR is not set. */
bool terminal_wants_colour(void);

#endif
