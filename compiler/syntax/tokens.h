/* Tokens, their kinds and the keywords. */
#ifndef NPCC_TOKENS_H
#define NPCC_TOKENS_H

#include "support/source.h"

#include "npc_grammar.h" /* the TK_ kinds, which lemon numbers */

#define TK_END_OF_FILE 0

typedef struct token {
    uint8_t kind;    /* as it is written: a keyword has its own kind wherever it stands */
    uint8_t reading; /* as it is fed to the grammar; set by the trial of its line */
    bool paired;     /* a parenthesis that has its partner, or a brace whose partner is where it should be */
    bool reported;   /* the error of its line has been reported */
    uint32_t offset, length;
} token;

typedef LIST(token) token_list;

/* What a keyword may name. */
typedef enum naming { NAMES_ANYTHING, NAMES_STATES, NAMES_NOTHING } naming;

typedef struct keyword {
    const char *spelling;
    int kind;
    naming names;
} keyword;

/* All of them, in alphabetical order, then one without a spelling. */
const keyword *all_keywords(void);
const keyword *keyword_spelled(const char *word, size_t length);            /* or NULL */
const keyword *keyword_of(const source_file *source, const token *subject); /* or NULL */

/* Such as "`->`" or "a string"; NULL for a kind that an author never writes. */
const char *describe_kind(arena *memory, int kind);

bool is_binary_operator(int kind);
/* Whether a line goes on after this, when it is part of an expression or a list. */
bool may_continue_line(int kind);
bool is_word(const source_file *source, const token *subject);
bool is_spelled(const source_file *source, const token *subject, const char *spelling);

span span_of(const source_file *source, const token *subject);
span span_through(span start, const token *last);
/* The text in backquotes, shortened if it is long. */
const char *quoted(arena *memory, span at);

#endif
