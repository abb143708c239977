/* Diagnostics as text, in the shape that gcc or MSVC gives them, so that editors can follow them. */
#include "support/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { CONTEXT_BYTES = 160, MAX_NOTES_SHOWN = 16, MAX_ORIGINS_SHOWN = 8 };

#define BOLD "\x1B[1m"
#define RED "\x1B[1;31m"
#define GREEN "\x1B[1;32m"
#define MAGENTA "\x1B[1;35m"
#define CYAN "\x1B[1;36m"
#define PLAIN "\x1B[0m"

typedef struct printer {
    text *out;
    diagnostic_style style;
} printer;

static void paint(const printer *to, const char *colour) {
    if (to->style.colour) {
        text_add(to->out, colour);
    }
}

/* A control character in a file must not reach the terminal. */
static void add_visible(const printer *to, const char *start, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)start[i];
        bool wide_control = c == 0xC2 && i + 1 < length && (unsigned char)start[i + 1] < 0xA0;
        text_append(to->out, wide_control || c == 0x7F || (c < ' ' && c != '\t') ? "?" : start + i, 1);
        i += wide_control ? 1 : 0;
    }
}

/* The cells of a terminal that a character takes. */
static size_t width_of(uint32_t code) {
    if ((code >= 0x300 && code <= 0x36F) || (code >= 0x200B && code <= 0x200F) || code == 0xFE0F || code == 0xFEFF) {
        return 0;
    }
    bool wide = (code >= 0x1100 && code <= 0x115F) || (code >= 0x2E80 && code <= 0xA4CF) ||
                (code >= 0xAC00 && code <= 0xD7A3) || (code >= 0xF900 && code <= 0xFAFF) ||
                (code >= 0xFF01 && code <= 0xFF60) || (code >= 0x1F300 && code <= 0x3FFFD);
    return wide ? 2 : 1;
}

static void print_caret(const printer *to, const char *start, const char *mark, const char *mark_end) {
    for (const char *c = start; c < mark; c += character_size(c)) {
        text_append(to->out, *c == '\t' ? "\t" : "  ", width_of(decode_character(c)));
    }
    paint(to, GREEN);
    text_add(to->out, "^");
    for (const char *c = mark; c < mark_end; c += character_size(c)) {
        size_t width = width_of(decode_character(c));
        text_append(to->out, "~~", c == mark && width > 0 ? width - 1 : width);
    }
    paint(to, PLAIN);
    text_add(to->out, "\n");
}

/* Of a very long line, only what is around the place. */
static void print_source_line(const printer *to, span at) {
    if (!at.file || at.file->length == 0) {
        return;
    }
    const char *line = at.file->text + at.file->line_starts.items[span_line(at) - 1];
    const char *mark = at.file->text + at.offset;
    const char *start = mark - line > CONTEXT_BYTES ? mark - CONTEXT_BYTES : line;
    while (is_continuation_byte(*start)) {
        start++;
    }
    const char *end = mark;
    while (*end && *end != '\n' && (end - mark < CONTEXT_BYTES || is_continuation_byte(*end))) {
        end++;
    }
    text_add(to->out, start > line ? "..." : "");
    add_visible(to, start, (size_t)(end - start));
    text_add(to->out, *end && *end != '\n' ? "...\n" : "\n");
    text_add(to->out, start > line ? "   " : "");
    print_caret(to, start, mark, at.length < (size_t)(end - mark) ? mark + at.length : end);
}

static void print_heading(const printer *to, span at, const char *colour, const char *kind, const char *message) {
    paint(to, BOLD);
    if (at.file) {
        add_visible(to, at.file->path, strlen(at.file->path));
        text_format(to->out, to->style.msvc ? "(%u,%u): " : ":%u:%u: ", (unsigned)span_line(at),
                    (unsigned)span_column(at));
    } else {
        text_add(to->out, "npcc: ");
    }
    paint(to, colour);
    text_format(to->out, "%s: ", kind);
    paint(to, PLAIN);
    add_visible(to, message, strlen(message));
}

static void print_note(const printer *to, span at, const char *message) {
    print_heading(to, at, CYAN, "note", message);
    text_add(to->out, "\n");
    print_source_line(to, at);
}

const char *describe_origin(arena *memory, const origin *via) {
    return arena_format(memory,
                        via->inherited ? "inherited from `%s` here"
                        : via->called  ? "in the steps `%s`, called here"
                                       : "in the template `%s`, used here",
                        via->name);
}

static void print_origins(const printer *to, const origin *via) {
    for (size_t shown = 0; via; via = via->at.via, shown++) {
        if (shown < MAX_ORIGINS_SHOWN || !via->at.via) {
            print_note(to, via->at, describe_origin(to->out->memory, via));
        }
    }
}

static void print_diagnostic(const printer *to, const diagnostic *subject) {
    if (to->style.json) {
        diagnostic_print_json(subject, to->style, to->out);
        return;
    }
    bool warning = subject->warning && !to->style.warnings_are_errors;
    print_heading(to, subject->at, warning ? MAGENTA : RED, warning ? "warning" : "error", subject->message);
    text_format(to->out, " [%s]\n", subject->code);
    print_source_line(to, subject->at);
    if (subject->fix) {
        paint(to, GREEN);
        text_add(to->out, "  fix: ");
        paint(to, PLAIN);
        add_visible(to, subject->fix, strlen(subject->fix));
        text_add(to->out, "\n");
    }
    for (size_t i = 0; i < subject->notes.count && i < MAX_NOTES_SHOWN; i++) {
        print_note(to, subject->notes.items[i].at, subject->notes.items[i].message);
    }
    if (subject->notes.count > MAX_NOTES_SHOWN) {
        text_format(to->out, "  and %lu more notes\n", (unsigned long)(subject->notes.count - MAX_NOTES_SHOWN));
    }
    print_origins(to, subject->at.via);
}

/* Files go in the order of their first diagnostics. */
typedef struct sort_key {
    size_t file, offset, index;
} sort_key;

static int compare_keys(const void *left, const void *right) {
    const sort_key *a = left;
    const sort_key *b = right;
    if (a->file != b->file) {
        return a->file < b->file ? -1 : 1;
    }
    if (a->offset != b->offset) {
        return a->offset < b->offset ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static void print_overflow(const printer *to, size_t count, const char *kind) {
    if (count <= MAX_DIAGNOSTICS) {
        return;
    }
    diagnostic notice = {.warning = true, .code = "limit"};
    notice.message = arena_format(to->out->memory, "only the first %u %s are shown", MAX_DIAGNOSTICS, kind);
    if (to->style.json) {
        diagnostic_print_json(&notice, to->style, to->out);
    } else {
        print_note(to, notice.at, notice.message);
    }
}

void diagnostics_print(const diagnostics *found, diagnostic_style style, text *out) {
    printer to = {out, style};
    diagnostic *const *list = found->list.items;
    sort_key *keys = arena_alloc(out->memory, found->list.count + 1, sizeof *keys);
    for (size_t i = 0; i < found->list.count; i++) {
        keys[i] = (sort_key){0, list[i]->at.offset, i};
        while (list[keys[i].file]->at.file != list[i]->at.file) {
            keys[i].file++;
        }
    }
    qsort(keys, found->list.count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < found->list.count; i++) {
        print_diagnostic(&to, list[keys[i].index]);
    }
    print_overflow(&to, found->errors, "errors");
    print_overflow(&to, found->warnings, "warnings");
}
