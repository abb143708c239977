/* Diagnostics as JSON, for other tools. Every npcc has it, so it needs no JSON library. */
#include "support/diagnostics.h"

#include <string.h>

/* A path need not be UTF-8, and JSON must be. */
static void add_string(text *out, const char *string) {
    if (!string) {
        text_add(out, "null");
        return;
    }
    text_add(out, "\"");
    for (const char *end = string + strlen(string); string < end;) {
        size_t size = valid_character_size(string, (size_t)(end - string));
        if (size == 0) {
            text_add(out, "\\ufffd");
        } else if (*string == '"' || *string == '\\') {
            text_format(out, "\\%c", *string);
        } else if (size == 1 && (*string < ' ' || *string == 0x7F)) {
            text_format(out, "\\u%04x", (unsigned)*string);
        } else {
            text_append(out, string, size);
        }
        string += size > 0 ? size : 1;
    }
    text_add(out, "\"");
}

static void add_member(text *out, const char *name, const char *value) {
    text_format(out, ",\"%s\":", name);
    add_string(out, value);
}

static void open_with_place(text *out, span at) {
    if (!at.file) {
        text_add(out, "{\"file\":null,\"line\":null,\"column\":null,\"end_line\":null,\"end_column\":null");
        return;
    }
    span end = span_after(at);
    text_add(out, "{\"file\":");
    add_string(out, at.file->path);
    text_format(out, ",\"line\":%u,\"column\":%u,\"end_line\":%u,\"end_column\":%u", (unsigned)span_line(at),
                (unsigned)span_column(at), (unsigned)span_line(end), (unsigned)span_column(end));
}

static void add_placed_text(text *out, span at, const char *name, const char *value) {
    text_add(out, out->bytes[out->length - 1] == '[' ? "" : ",");
    open_with_place(out, at);
    add_member(out, name, value);
    text_add(out, "}");
}

static void add_quick_fix(text *out, const quick_fix *fix) {
    text_add(out, "{\"title\":");
    add_string(out, fix->title);
    text_add(out, ",\"edits\":[");
    for (size_t i = 0; i < fix->edits.count; i++) {
        add_placed_text(out, fix->edits.items[i].at, "text", fix->edits.items[i].text);
    }
    text_add(out, "]}");
}

void diagnostic_print_json(const diagnostic *subject, diagnostic_style style, text *out) {
    open_with_place(out, subject->at);
    add_member(out, "severity", subject->warning && !style.warnings_are_errors ? "warning" : "error");
    add_member(out, "code", subject->code);
    add_member(out, "message", subject->message);
    add_member(out, "fix", subject->fix);
    text_add(out, ",\"notes\":[");
    for (size_t i = 0; i < subject->notes.count; i++) {
        add_placed_text(out, subject->notes.items[i].at, "message", subject->notes.items[i].message);
    }
    for (const origin *via = subject->at.via; via; via = via->at.via) {
        add_placed_text(out, via->at, "message", describe_origin(out->memory, via));
    }
    text_add(out, "],\"quick_fixes\":[");
    for (size_t i = 0; i < subject->quick_fixes.count; i++) {
        text_add(out, i > 0 ? "," : "");
        add_quick_fix(out, &subject->quick_fixes.items[i]);
    }
    text_add(out, "]}\n");
}
