/* What the formatter promises of any input, for its property test and its fuzzer. */
#ifndef NPC_TESTS_FORMAT_PROMISES_H
#define NPC_TESTS_FORMAT_PROMISES_H

#include "sema/front_end.h"

typedef struct format_verdict {
    const char *broken;    /* the promise, or NULL */
    const char *formatted; /* NULL if the file was left alone */
    bool compared_tables;
} format_verdict;

/* Formats the file that `input` names. It works in `memory`. */
format_verdict check_format_promises(arena *memory, const front_end_input *input);

#endif
