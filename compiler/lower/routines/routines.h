/* The second pass of the lowering: all of a behavior's routines. */
#ifndef NPCC_ROUTINES_H
#define NPCC_ROUTINES_H

#include "lower/builder.h"

void write_routines(builder *build);

#endif
