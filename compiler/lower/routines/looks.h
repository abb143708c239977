/* The look for a move as code. */
#ifndef NPCC_ROUTINES_LOOKS_H
#define NPCC_ROUTINES_LOOKS_H

#include "lower/routines/writer.h"

/* Each candidate's `wins` and `block`, and then each leaf's `look`. */
void write_looks(builder *build);

/* What a `changed` remembers. */
maybe remembered_value(const builder *build, uint32_t latch);

#endif
