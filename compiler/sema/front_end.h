/* From a file to a checked program: lex, parse, expand and check. */
#ifndef NPCC_FRONT_END_H
#define NPCC_FRONT_END_H

#include "sema/model.h"
#include "support/diagnostics.h"

typedef struct front_end_input {
    const char *path;
    const char *const *import_folders;
    size_t import_folder_count;
    file_reader reader;
} front_end_input;

/* NULL if it reported an error. It works in the arena of `found`. */
const program *check_file(const front_end_input *input, diagnostics *found);

#endif
