/* The first pass over states: their rows, and those of their leaves and layers. */
#ifndef NPCC_LOWER_STATES_H
#define NPCC_LOWER_STATES_H

#include "lower/builder.h"

void describe_states(builder *build);

/* An `every` that is due in each think, and so needs no look at its timer. */
bool is_always_due(const every *written);

#endif
