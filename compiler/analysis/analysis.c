#include "analysis/analysis.h"

#include "analysis/unused.h"

void analyse_program(const program *checked, diagnostics *found) {
    warn_of_unused(checked->main, found);
}
