/* The warning `unused`. */
#ifndef NPCC_UNUSED_H
#define NPCC_UNUSED_H

#include "analysis/analysis.h"

void warn_of_unused(const unit *file, diagnostics *found);

#endif
