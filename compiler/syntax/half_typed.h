/* What an editor asks of the parser about a line that is being typed. */
#ifndef NPCC_HALF_TYPED_H
#define NPCC_HALF_TYPED_H

#include "syntax/trial_parse.h"

/* A copy of the line from `first`, with what it lacks added as tokens of no length, and without what does not fit.
 * `end` is the token that ends it. The trial then stands at the end of the copy, which is a `;` or a `{`; if that `{`
 * was added, a `}` follows. NULL if the line cannot be finished. */
token *finish_line(arena *memory, trial_parse *trial, token *first, const token *end);

/* Notes in the file what would fit in the place of `cursor`, a token of the line that was tried last. */
void note_what_fits(arena *memory, trial_parse *trial, token *cursor, ast_file *file);

#endif
