/* Lines of C#, and the user's text in them. */
#include "emit/csharp_writer.h"

#include <stdarg.h>
#include <stdio.h>

static void add_line(cs_writer *w, const char *line, size_t length) {
    if (length == 0 && w->opening) {
        return;
    }
    w->depth -= length > 0 && line[0] == '}';
    for (size_t i = 0; length > 0 && i < w->depth; i++) {
        text_add(w->out, "    ");
    }
    text_append(w->out, line, length);
    text_add(w->out, "\n");
    w->opening = length == 1 && line[0] == '{';
    w->depth += w->opening;
}

void cs_lines(cs_writer *w, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    size_t room = (length > 0 ? (size_t)length : 0) + 1;
    char *lines = arena_alloc(w->memory, room, 1);
    va_start(args, format);
    (void)vsnprintf(lines, room, format, args);
    va_end(args);
    for (const char *line = lines; line < lines + room;) {
        size_t line_length = strcspn(line, "\n");
        add_line(w, line, line_length);
        line += line_length + 1;
    }
}

/* The control or the line break of Unicode that stands at `at`, and its bytes; 0 for any other character. */
static unsigned control_at(const char *at, size_t *length) {
    const unsigned char *bytes = (const unsigned char *)at;
    *length = 1;
    if (bytes[0] == 0xc2 && bytes[1] == 0x85) {
        *length = 2;
        return 0x85;
    }
    if (bytes[0] == 0xe2 && bytes[1] == 0x80 && (bytes[2] == 0xa8 || bytes[2] == 0xa9)) {
        *length = 3;
        return 0x2000U + bytes[2] - 0x80;
    }
    return bytes[0] < ' ' ? bytes[0] : 0;
}

const char *cs_string(const cs_writer *w, const char *string) {
    text out = {.memory = w->memory};
    text_add(&out, "\"");
    for (size_t length; *string; string += length) {
        unsigned control = control_at(string, &length);
        if (control) {
            text_format(&out, "\\u%04x", control);
        } else {
            text_format(&out, "%s%c", *string == '"' || *string == '\\' ? "\\" : "", *string);
        }
    }
    text_add(&out, "\"");
    return text_string(&out);
}

const char *cs_comment(const cs_writer *w, const char *string) {
    text out = {.memory = w->memory};
    for (size_t length; *string; string += length) {
        if (control_at(string, &length)) {
            text_add(&out, " ");
        } else if (strchr("<>&", *string)) {
            text_add(&out, *string == '<' ? "&lt;" : *string == '>' ? "&gt;" : "&amp;");
        } else {
            text_append(&out, string, 1);
        }
    }
    return text_string(&out);
}

void cs_doc(cs_writer *w, const char *doc) {
    add_line(w, "", 0);
    if (doc && !strchr(doc, '\n')) {
        cs_lines(w, "/// <summary>%s</summary>", cs_comment(w, doc));
    } else if (doc) {
        cs_lines(w, "/// <summary>");
        for (const char *line = doc, *end = doc + strlen(doc); line <= end; line += strcspn(line, "\n") + 1) {
            cs_lines(w, "/// %s", cs_comment(w, arena_copy(w->memory, line, strcspn(line, "\n"))));
        }
        cs_lines(w, "/// </summary>");
    }
}
