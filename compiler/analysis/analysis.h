/* The warnings of a checked program. Each one is proven; what cannot be proven is not reported. */
#ifndef NPCC_ANALYSIS_H
#define NPCC_ANALYSIS_H

#include "sema/model.h"
#include "support/diagnostics.h"

/* Adds to `found` the warnings about the main file's declarations and behaviors, and never an error.
 * It works in the arena of `found` and does not change the program. */
void analyse_program(const program *checked, diagnostics *found);

#endif
