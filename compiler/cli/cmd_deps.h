/* What `npcc deps` does. tools/levels/command/ defines it, in a build that has the level scanner. */
#ifndef NPCC_CMD_DEPS_H
#define NPCC_CMD_DEPS_H

#include "cli/cli.h"

int run_deps(cli_session *session);

#endif
