#include "support/diagnostics.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_MESSAGE_SIZE = 2048, MAX_CODE_SIZE = 32, MAX_ALLOW_SIZE = 512 };

static const char *format_message(arena *memory, const char *format, va_list args) {
    char message[MAX_MESSAGE_SIZE];
    int wanted = vsnprintf(message, sizeof message, format, args);
    if (wanted < (int)sizeof message) {
        return arena_copy(memory, message, wanted > 0 ? (size_t)wanted : 0);
    }
    int length = MAX_MESSAGE_SIZE - 2;
    while (length > 0 && is_continuation_byte(message[length])) {
        length--;
    }
    return arena_format(memory, "%.*s...", length, message);
}

/* The key of `seen`: a code at a place, or without a code the start of a line. */
typedef struct place_key {
    const source_file *file;
    size_t offset;
    char code[MAX_CODE_SIZE];
} place_key;

static place_key key_for(const source_file *file, uint32_t offset, const char *code) {
    place_key key = {file, offset, {0}};
    (void)snprintf(key.code, sizeof key.code, "%s", code);
    return key;
}

static const char *skip_string(const char *c) {
    for (c++; *c && *c != '\n' && *c != '"'; c++) {
        c += *c == '\\' && c[1] && c[1] != '\n' ? 1 : 0;
    }
    return *c == '"' ? c + 1 : c;
}

/* The codes in each `npc: allow(...)` of the line's comment, as " first second ". */
static char *read_allowed_codes(arena *memory, const char *c) {
    while (*c && *c != '\n' && !(c[0] == '/' && (c[1] == '/' || c[1] == '*'))) {
        c = *c == '"' ? skip_string(c) : c + 1;
    }
    const char *comment = arena_copy(memory, c, strcspn(c, "\n"));
    text codes = {.memory = memory};
    text_add(&codes, " ");
    const char *mark = strstr(comment, "npc:");
    while (mark && (mark = strstr(mark, "allow(")) != NULL && codes.length < MAX_ALLOW_SIZE) {
        for (mark += strlen("allow("); *mark && *mark != ')' && codes.length < MAX_ALLOW_SIZE; mark++) {
            text_append(&codes, *mark == ',' || *mark == '\t' ? " " : mark, 1);
        }
        text_add(&codes, " ");
    }
    return codes.bytes;
}

static bool is_allowed(diagnostics *found, span at, const char *code) {
    if (!at.file) {
        return false;
    }
    uint32_t line_start = at.file->line_starts.items[span_line(at) - 1];
    place_key key = key_for(at.file, line_start, "");
    char *codes = map_find(&found->seen, &key, sizeof key);
    if (!codes) {
        codes = read_allowed_codes(found->memory, at.file->text + line_start);
        map_store(found->memory, &found->seen, &key, sizeof key, codes);
    }
    return strstr(codes, arena_format(found->memory, " %s ", code)) != NULL;
}

static bool is_repeat(diagnostics *found, diagnostic *made) {
    place_key key = key_for(made->at.file, made->at.offset, made->code);
    if (!made->at.file) {
        return false;
    }
    if (map_find(&found->seen, &key, sizeof key)) {
        return true;
    }
    map_store(found->memory, &found->seen, &key, sizeof key, made);
    return false;
}

static diagnostic *report(diagnostics *found, bool warning, span at, const char *code, const char *format,
                          va_list args) {
    diagnostic *made = ARENA_NEW(found->memory, diagnostic);
    made->warning = warning;
    made->code = code;
    made->at = at;
    made->message = "";
    size_t *count = warning ? &found->warnings : &found->errors;
    if ((warning && is_allowed(found, at, code)) || is_repeat(found, made) || ++*count > MAX_DIAGNOSTICS) {
        return made;
    }
    made->message = format_message(found->memory, format, args);
    PUSH(found->memory, found->list, made);
    return made;
}

diagnostic *report_error(diagnostics *found, span at, const char *code, const char *format, ...) {
    va_list args;
    va_start(args, format);
    diagnostic *made = report(found, false, at, code, format, args);
    va_end(args);
    return made;
}

diagnostic *report_warning(diagnostics *found, span at, const char *code, const char *format, ...) {
    va_list args;
    va_start(args, format);
    diagnostic *made = report(found, true, at, code, format, args);
    va_end(args);
    return made;
}

static bool is_left_out(const diagnostic *subject) {
    return subject->message[0] == '\0';
}

void report_fix(diagnostics *found, diagnostic *subject, const char *format, ...) {
    if (is_left_out(subject)) {
        return;
    }
    va_list args;
    va_start(args, format);
    subject->fix = format_message(found->memory, format, args);
    va_end(args);
    subject->quick_fixes.count = 0;
}

static const char *title_of(arena *memory, source_edit edit) {
    enum { LONGEST_SHOWN = 60 };
    const char *verb = edit.at.length == 0 ? "add" : *edit.text ? "write" : "remove";
    const char *shown =
        *edit.text ? edit.text : arena_copy(memory, edit.at.file->text + edit.at.offset, edit.at.length);
    shown += strspn(shown, " \t\n");
    size_t length = 0;
    while (shown[length] && shown[length] != '\n' && (length < LONGEST_SHOWN || is_continuation_byte(shown[length]))) {
        length++;
    }
    bool whole = shown[length + strspn(shown + length, " \t\n")] == '\0';
    while (length > 0 && shown[length - 1] == ' ') {
        length--;
    }
    return arena_format(memory, "%s `%.*s%s`", verb, (int)length, shown, whole ? "" : "...");
}

void report_quick_fix(diagnostics *found, diagnostic *subject, span at, const char *format, ...) {
    if (is_left_out(subject) || !at.file) {
        return;
    }
    char replacement[MAX_MESSAGE_SIZE];
    va_list args;
    va_start(args, format);
    int length = vsnprintf(replacement, sizeof replacement, format, args);
    va_end(args);
    if (length < 0 || length >= (int)sizeof replacement) {
        return;
    }
    source_edit edit = {at, arena_copy(found->memory, replacement, (size_t)length)};
    quick_fix made = {.title = title_of(found->memory, edit)};
    PUSH(found->memory, made.edits, edit);
    PUSH(found->memory, subject->quick_fixes, made);
}

void report_wrapping(diagnostics *found, diagnostic *subject, span at, const char *before, const char *after) {
    report_quick_fix(found, subject, at, "%s%.*s%s", before, (int)at.length, at.file->text + at.offset, after);
}

void report_added_item(diagnostics *found, diagnostic *subject, span head, const char *item) {
    span brace = span_after(head);
    const char *source = brace.file->text;
    brace.offset += (uint32_t)strspn(source + brace.offset, " \t\n");
    if (source[brace.offset++] != '{') {
        return;
    }
    const char *line = source + head.file->line_starts.items[span_line(head) - 1];
    char next = source[brace.offset + strspn(source + brace.offset, " \t")];
    if (next == '\n') {
        report_quick_fix(found, subject, brace, "\n%.*s  %s", (int)strspn(line, " \t"), line, item);
    } else {
        report_quick_fix(found, subject, brace, " %s%s", item, next == '}' ? "" : ";");
    }
}

void report_further_edit(diagnostics *found, diagnostic *subject, span at, const char *replacement) {
    if (subject->quick_fixes.count > 0) {
        quick_fix *latest = &subject->quick_fixes.items[subject->quick_fixes.count - 1];
        latest->title = subject->fix;
        PUSH(found->memory, latest->edits, ((source_edit){at, replacement}));
    }
}

void report_note(diagnostics *found, diagnostic *subject, span at, const char *format, ...) {
    if (is_left_out(subject)) {
        return;
    }
    va_list args;
    va_start(args, format);
    diagnostic_note note = {at, format_message(found->memory, format, args)};
    va_end(args);
    PUSH(found->memory, subject->notes, note);
}
