/* From text to tokens, and the two passes that tidy them for the parser. */
#ifndef NPCC_LEX_H
#define NPCC_LEX_H

#include "support/diagnostics.h"
#include "syntax/tokens.h"

typedef struct lexed_file {
    diagnostics *found;
    const source_file *source;
    token_list tokens; /* the last is TK_END_OF_FILE */
    map docs;          /* from a token's offset to the `///` lines that belong to it */
    size_t errors_before;
    /* The end is missing or cannot be trusted, so the last item of the file is left out if it is not closed. */
    bool cut_short;
} lexed_file;

/* Reports what is no token, and puts in its place what was meant, or TK_INVALID. */
lexed_file lex(diagnostics *found, const source_file *source);

/* Whether so many errors were found in the file that it is not worth reading on. */
bool is_hopeless(const lexed_file *file);

/* Drops the line ends inside `( )` and `[ ]`, before `{`, and before an `else` that follows a `}` or a `try`. */
void join_lines(lexed_file *file);

/* Reports each brace that is missing or too many, judging by the indentation, and leaves them balanced. */
void balance_braces(lexed_file *file);

#endif
