/* What a state runs by itself, as code: entering, leaving, handlers, `every`s and promises. */
#ifndef NPCC_ROUTINES_HANDLERS_H
#define NPCC_ROUTINES_HANDLERS_H

#include "lower/builder.h"

/* After its parent's. For a leaf it fills in that row too. */
void write_handlers(builder *build, const state *owner);

#endif
