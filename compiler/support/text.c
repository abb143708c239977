#include "support/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void make_room(text *out, size_t length) {
    if (out->length + length < out->capacity) {
        return;
    }
    out->capacity = (out->length + length) * 2 + 32;
    char *larger = arena_alloc(out->memory, out->capacity, 1);
    if (out->length > 0) {
        memcpy(larger, out->bytes, out->length);
    }
    out->bytes = larger;
}

void text_append(text *out, const void *bytes, size_t length) {
    make_room(out, length);
    if (length > 0) {
        memcpy(out->bytes + out->length, bytes, length);
    }
    out->length += length;
    out->bytes[out->length] = '\0';
}

void text_add(text *out, const char *string) {
    text_append(out, string, strlen(string));
}

void text_format(text *out, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    if (length <= 0) {
        return;
    }
    make_room(out, (size_t)length);
    va_start(args, format);
    (void)vsnprintf(out->bytes + out->length, (size_t)length + 1, format, args);
    va_end(args);
    out->length += (size_t)length;
}

const char *text_string(const text *out) {
    return out->bytes ? out->bytes : "";
}
