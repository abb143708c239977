/* Source text as a picture shows it: on one line, cut short, and wrapped. */
#include "emit/graph.h"

/* Answers where the text goes on after any spaces and comments. */
static const char *skip_blanks(const char *at, const char *end) {
    while (at < end) {
        if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n");
        } else if (at[0] == '/' && at[1] == '*') {
            const char *close = strstr(at + 2, "*/");
            at = close ? close + 2 : end;
        } else if (*at == ' ' || *at == '\t' || *at == '\n') {
            at++;
        } else {
            break;
        }
    }
    return at;
}

/* XML, and with it an SVG picture and Graphviz's labels, cannot hold every character. */
static void add_character(text *out, const char *at) {
    uint32_t code = decode_character(at);
    if (code == 0xfffe || code == 0xffff) {
        text_format(out, "<U+%04X>", (unsigned)code);
    } else {
        text_append(out, code < ' ' ? " " : at, character_size(at));
    }
}

const char *graph_line_of(arena *memory, span written) {
    text out = {.memory = memory};
    const char *at = written.file->text + written.offset;
    const char *end = at + written.length;
    bool quoted = false;
    while (at < end && out.length <= GRAPH_LONGEST_ROW) {
        const char *next = quoted ? at : skip_blanks(at, end);
        if (next != at) {
            text_add(&out, " ");
            at = next;
            continue;
        }
        quoted ^= *at == '"';
        if (*at == '\\') {
            add_character(&out, at++);
        }
        add_character(&out, at);
        at += character_size(at);
    }
    return text_string(&out);
}

const char *graph_shorten(arena *memory, const char *line) {
    size_t length = strlen(line);
    if (length <= GRAPH_LONGEST_ROW) {
        return line;
    }
    for (length = GRAPH_LONGEST_ROW; is_continuation_byte(line[length]); length--) {
    }
    return arena_format(memory, "%.*s...", (int)length, line);
}

/* Best after the end of a statement, then after an opening brace, a comma or a logical operator. */
static size_t find_break(const char *line, size_t width) {
    size_t best = strcspn(line + width, " \n") + width;
    size_t best_merit = 0;
    for (size_t at = width / 4 + 1; at <= width; at++) {
        char before = line[at - 1];
        size_t merit = at + (before == ';' || before == '{' ? width / 2 : strchr(",&|", before) ? width / 3 : 0);
        if (line[at] == ' ' && line[at + 1] != '}' && merit > best_merit) {
            best = at;
            best_merit = merit;
        }
    }
    return best;
}

graph_lines graph_wrap(arena *memory, const char *line, size_t width) {
    graph_lines lines = {0};
    do {
        size_t length = strcspn(line, "\n");
        length = length > width + 2 ? find_break(line, width) : length;
        const char *part = arena_copy(memory, line, length);
        PUSH(memory, lines, part);
        line += length + (line[length] != '\0');
    } while (*line);
    return lines;
}
