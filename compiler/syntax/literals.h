/* The values of numbers, durations and strings. They are exact, and depend on no locale. A literal
 * that was reported as a typo (`1,5`, `2 s`, curly quotes) is read as it was meant. */
#ifndef NPCC_LITERALS_H
#define NPCC_LITERALS_H

#include "support/diagnostics.h"

/* Each answers false when the value is too large. */
bool integer_value(span at, uint64_t *value);
bool real_value(arena *memory, span at, float *value);
bool duration_value(arena *memory, span at, uint64_t *nanoseconds);

/* Reports the escapes that it does not know. */
const char *string_value(diagnostics *found, span at);
/* A path has no escapes: `\` and `\\` part its folders as `/` does. */
const char *path_value(arena *memory, span at);

/* Of the digits, point and exponent that `start` begins with. */
size_t number_length(const char *start);
/* That many of `unit` in the language's own units, such as "120s" for 2 min; NULL if it is no unit of time. */
const char *respell_duration(arena *memory, const char *number, size_t length, span unit);

#endif
