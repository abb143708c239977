/* `npcc fmt`: a file in the one style. Only white space and needless `;` change. */
#ifndef NPCC_FORMAT_H
#define NPCC_FORMAT_H

#include "support/diagnostics.h"

/* Appends the file to `out`, with the byte-order mark and the line ends that it has. If it is not text or has a
 * syntax error, that is reported, nothing is appended, and the answer is false. It works in the arena of `found`. */
bool format_file(diagnostics *found, const char *path, const char *bytes, size_t size, text *out);

#endif
