/* Source files and places in them. */
#ifndef NPCC_SOURCE_H
#define NPCC_SOURCE_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct source_file {
    const char *path; /* as it was opened */
    const char *text; /* UTF-8 with a closing NUL, no byte-order mark, and every line end as "\n" */
    uint32_t length;
    LIST(uint32_t) line_starts;
    /* Before each KiB, so that a column far into a line is found quickly. */
    LIST(uint32_t) character_counts, utf16_counts;
} source_file;

/* `contents` is as `text` above, and is not copied. */
source_file *new_source_file(arena *memory, const char *path, const char *contents, uint32_t length);

/* The size of the UTF-8 character at `start`, or 0 for NUL and for what is not one. */
size_t valid_character_size(const char *start, size_t left);

/* For valid UTF-8. */
bool is_continuation_byte(char byte);
uint32_t character_size(const char *start);
uint32_t decode_character(const char *start);
uint32_t utf16_length(const char *start, size_t size); /* of the characters that start in those bytes */

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Of ASCII, in every locale. */
static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

typedef struct origin origin;

typedef struct span {
    const source_file *file; /* NULL for no place */
    uint32_t offset, length;
    const origin *via; /* how this text came into the behavior, or NULL if it is written there */
} span;

/* One link in the chain of `use`s, `extends` and calls of `steps`. The chain goes on in at.via. */
struct origin {
    bool inherited;   /* by `extends` */
    bool called;      /* by a call of a `steps`; with neither, by `use` */
    const char *name; /* of the base, the template or the `steps` */
    span at;
};

/* The empty places at its two ends. */
static inline span span_before(span at) {
    return (span){at.file, at.offset, 0, at.via};
}

static inline span span_after(span at) {
    return (span){at.file, at.offset + at.length, 0, at.via};
}

/* What goes when an item is removed: its `;`, or its lines and its `///` lines if it has them to itself. */
span span_with_own_lines(span whole);

/* The outermost call of a `steps` that brought the text, inside the call `within` if that is not NULL; or NULL. */
static inline const origin *outermost_call(span at, const origin *within) {
    const origin *call = NULL;
    for (const origin *via = at.via; via && via->called && via != within; via = via->at.via) {
        call = via;
    }
    return call;
}

static inline span span_between(span first, span last) {
    first.length = last.offset + last.length - first.offset;
    return first;
}

uint32_t span_line(span at);         /* from 1 */
uint32_t span_column(span at);       /* from 1, in characters */
uint32_t span_utf16_column(span at); /* from 1, in UTF-16 units */

/* How a compilation reaches files, so that tests and fuzzers can serve them from memory. */
typedef struct file_reader {
    /* Gives the bytes in the arena, or false and perhaps a reason. It need not read more than
     * `limit` + 1 bytes. `identity` is the same for every path to one file. */
    bool (*read)(void *user, arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                 const char **identity, const char **reason);
    void *user;
} file_reader;

#endif
