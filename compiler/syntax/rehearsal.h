/* Trying a line on the grammar's tables before the parser gets it. Nothing is built and nothing
 * needs undoing, so a keyword can be tried as a name, a slip can be cured and tried again, and the
 * tokens that would have fitted are known exactly.
 *
 * A line here is what the parser gets at once: the tokens up to a line's end that does not go on, a
 * `;` or a brace. */
#ifndef NPCC_REHEARSAL_H
#define NPCC_REHEARSAL_H

#include "syntax/engine.h"

#define REHEARSAL_DEPTH 2048U

typedef struct rehearsal {
    const engine *real;
    const source_file *source;
    /* Its stack is the lowest `kept` states of the real one, then its own. */
    size_t kept, count;
    uint16_t states[REHEARSAL_DEPTH];

    /* What rehearse_line found. */
    token *first;
    token *stop;      /* the token that ends the line, or the one that does not fit */
    token *continued; /* the last line end that the line went on over, or NULL */
    bool too_deep;
} rehearsal;

/* Takes up where the real parser stands. */
void rehearsal_restart(rehearsal *trial);

/* Whether a token of that kind would fit next. */
bool would_fit(const rehearsal *trial, int kind);

/* Restarts, and sets the `reading` of each token up to `stop`. If the line does not fit, the rehearsal
 * stands before that token. */
bool rehearse_line(rehearsal *trial, token *first);

/* The neighbours of a token, past those that a cure has merged into another. NULL before `first`. */
token *token_after(token *subject);
token *token_before(const rehearsal *trial, token *subject);

bool ends_line(int kind);

#endif
