/* What to say about a line that does not fit the grammar. */
#ifndef NPCC_MISTAKES_H
#define NPCC_MISTAKES_H

#include "syntax/trial_parse.h"

/* If the trial stopped at a typo with one sure repair, reports it, changes the tokens to what was
 * meant, and answers true: try again. Otherwise the trial stands as it stood. */
bool repair_typo(diagnostics *found, trial_parse *trial);

/* Likewise for a line that fits the grammar, but only by a reading that can never be right. */
bool repair_hidden_typo(diagnostics *found, trial_parse *trial);

/* Adds the fix for a trial that stopped at `culprit`, if there is a usual one. */
void add_usual_fix(diagnostics *found, diagnostic *error, const trial_parse *trial, token *culprit);

/* Reports what was expected where the trial stopped. */
void report_misfit(diagnostics *found, const trial_parse *trial, bool at_file_level);

#endif
