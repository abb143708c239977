/* From the bytes of a file to its syntax tree. Both steps work in the arena of `found`. */
#ifndef NPCC_PARSE_H
#define NPCC_PARSE_H

#include "support/diagnostics.h"
#include "syntax/ast.h"

/* The `limit` to give a file_reader. */
#define SOURCE_MAX_SIZE ((size_t)8 << 20)

/* Copies `bytes` without a byte-order mark and with every line end as "\n". Answers NULL, and reports
 * one error, when they are not UTF-8 text (`encoding`) or more than SOURCE_MAX_SIZE (`limit`). */
const source_file *load_source(diagnostics *found, const char *path, const char *bytes, size_t size);

/* Never NULL. Reports `syntax` and `limit`; ast.h says what is left of the tree then. */
const ast_file *parse_source(diagnostics *found, const source_file *source);

/* An editor writes this in the place of the word that is being typed, to learn what may stand there. */
#define CURSOR_WORD "npcc_cursor_7f3a_"
#define NO_CURSOR UINT32_MAX

typedef struct parse_options {
    /* A broken line is reported, and then kept as far as it fits. A name that it lacks is "", and has no length. */
    bool finish_lines;
    uint32_t cursor; /* the offset of CURSOR_WORD, or NO_CURSOR */
} parse_options;

const ast_file *parse_source_with(diagnostics *found, const source_file *source, parse_options options);

#endif
