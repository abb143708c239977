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

#endif
