/* What to say about a line that does not fit the grammar. */
#ifndef NPCC_MISTAKES_H
#define NPCC_MISTAKES_H

#include "syntax/rehearsal.h"

/* If the rehearsal stopped at a slip with one sure cure, reports it, changes the tokens to what was
 * meant, and answers true: rehearse again. Otherwise the rehearsal stands as it stood. */
bool cure_slip(diagnostics *found, rehearsal *trial);

/* Likewise for a line that fits the grammar, but only by a reading that can never be right. */
bool cure_hidden_slip(diagnostics *found, rehearsal *trial);

/* Reports what was expected where the rehearsal stopped. */
void report_misfit(diagnostics *found, const rehearsal *trial, bool at_file_level);

#endif
