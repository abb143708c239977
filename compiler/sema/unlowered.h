/* The forms that are checked, but have no tables yet. */
#ifndef NPCC_UNLOWERED_H
#define NPCC_UNLOWERED_H

#include "sema/model.h"
#include "support/diagnostics.h"

/* The place of one such form in the program; its `file` is NULL if there is none. */
span find_unlowered(const program *checked);
/* Reports it, and answers whether there is one. */
bool refuse_unlowered(const program *checked, diagnostics *found);

#endif
