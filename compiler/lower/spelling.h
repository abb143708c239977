/* An expression as the language spells it, with constants folded and named conditions written out. */
#ifndef NPCC_LOWER_SPELLING_H
#define NPCC_LOWER_SPELLING_H

#include "sema/model.h"
#include "support/text.h"

/* Replaces what `out` holds. A long one is cut short, and ends in "...". */
void spell_expr(text *out, const expr *value);

#endif
