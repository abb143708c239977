/* Lays out a picture with Graphviz's `dot`, which is looked up on PATH. No shell is involved. */
#ifndef NPCC_GRAPHVIZ_H
#define NPCC_GRAPHVIZ_H

#include "cli/cli.h"

/* Adds the SVG to `svg`. Otherwise it prints why not and answers false. */
bool graphviz_to_svg(cli_session *session, const text *dot, text *svg);

#endif
