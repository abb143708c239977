/* Text that grows in an arena. Phases write their output into one; only the commands touch files. */
#ifndef NPCC_TEXT_H
#define NPCC_TEXT_H

#include "support/arena.h"

/* Start with `text out = {.memory = memory};`. */
typedef struct text {
    arena *memory;
    char *bytes;
    size_t length, capacity;
} text;

void text_append(text *out, const void *bytes, size_t length);
void text_add(text *out, const char *string);
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void text_format(text *out, const char *format, ...);

/* What has been written, with a closing NUL. */
const char *text_string(const text *out);

#endif
