/* Trying a line on the grammar's tables before the parser gets it. Nothing is built and nothing
 * needs undoing, so a keyword can be tried as a name, a typo can be repaired and tried again, and the
 * tokens that would have fitted are known exactly.
 *
 * A line here is what the parser gets at once: the tokens up to a line's end that does not go on, a
 * `;` or a brace. */
#ifndef NPCC_TRIAL_PARSE_H
#define NPCC_TRIAL_PARSE_H

#include "syntax/engine.h"

#define TRIAL_PARSE_DEPTH 2048U

typedef struct trial_parse {
    const engine *real;
    const source_file *source;
    /* Its stack is the lowest `kept` states of the real one, then its own. */
    size_t kept, count;
    uint16_t states[TRIAL_PARSE_DEPTH];

    /* What try_line found. */
    token *first;
    token *stop;      /* the token that ends the line, or the one that does not fit */
    token *continued; /* the last line end that the line went on over, or NULL */
    token *ambiguous; /* the first keyword that two tokens do not tell from a name, or NULL */
    bool too_deep;
} trial_parse;

/* Takes up where the real parser stands. */
void trial_restart(trial_parse *trial);

/* Whether a token of that kind would fit next. */
bool would_fit(const trial_parse *trial, int kind);

/* Restarts, and sets the `reading` of each token up to `stop`. If the line does not fit, the trial
 * stands before that token. */
bool try_line(trial_parse *trial, token *first);

/* The neighbours of a token, past those that a repair has merged into another. NULL before `first`. */
token *token_after(token *subject);
token *token_before(const trial_parse *trial, token *subject);

bool ends_line(int kind);

#endif
