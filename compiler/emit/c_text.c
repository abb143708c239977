/* Strings, comments and long lines in C. */
#include "emit/emitter.h"

enum { LINE_WIDTH = 120 };

void c_add_escaped(text *out, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)bytes[i];
        bool trigraph = c == '?' && i > 0 && bytes[i - 1] == '?';
        if (c == '"' || c == '\\' || trigraph) {
            text_format(out, "\\%c", c);
        } else if (c == '\n') {
            text_add(out, "\\n");
        } else if (c < ' ' || c > '~') {
            /* Octal, so that the bytes do not depend on the C compiler's idea of the encoding. */
            text_format(out, "\\%03o", c);
        } else {
            text_append(out, &c, 1);
        }
    }
}

void c_add_characters(text *out, const char *bytes, size_t length) {
    enum { EACH_LINE = 16 };
    text_add(out, "{");
    for (size_t i = 0; i < length; i++) {
        text_add(out, i % EACH_LINE == 0 ? "\n        '" : " '");
        text_add(out, bytes[i] == '\'' ? "\\" : "");
        c_add_escaped(out, bytes + i, 1);
        text_add(out, "',");
    }
    text_add(out, " 0}");
}

/* U+202A to U+202E and U+2066 to U+2069 make code read otherwise than it runs, and compilers warn of them. */
static bool turns_text_around(const unsigned char *at, size_t length) {
    return length >= 3 && at[0] == 0xe2 &&
           ((at[1] == 0x80 && at[2] >= 0xaa && at[2] <= 0xae) || (at[1] == 0x81 && at[2] >= 0xa6 && at[2] <= 0xa9));
}

void c_add_comment_text(text *out, const char *bytes, size_t length) {
    char last = ' ';
    for (size_t i = 0; i < length; i++) {
        char c = bytes[i];
        if (turns_text_around((const unsigned char *)bytes + i, length - i)) {
            i += 2;
            continue;
        }
        if ((last == '*' && c == '/') || (last == '/' && c == '*') || (last == '?' && c == '?')) {
            text_add(out, " ");
        }
        last = (char)((unsigned char)c < ' ' || c == 0x7f ? ' ' : c);
        text_append(out, &last, 1);
    }
}

void c_add_string_array(text *out, const char *indent, const char *name, const char *string) {
    size_t length = strlen(string);
    text_format(out, "%sstatic const char %s[] = ", indent, name);
    if (length > C_LONGEST_STRING) {
        c_add_characters(out, string, length);
    } else {
        text_add(out, "\"");
        c_add_escaped(out, string, length);
        text_add(out, "\"");
    }
    text_add(out, ";\n");
}

void c_add_doc(text *out, const char *indent, const char *doc) {
    if (!doc) {
        return;
    }
    text_format(out, "%s/** ", indent);
    for (;;) {
        doc += *doc == ' ';
        size_t length = strcspn(doc, "\n");
        c_add_comment_text(out, doc, length);
        if (!doc[length]) {
            break;
        }
        doc += length + 1;
        text_format(out, "\n%s *%s", indent, *doc == '\n' ? "" : " ");
    }
    text_add(out, " */\n");
}

void c_add_call(text *out, const char *indent, const char *head, const c_list *parameters, const char *tail) {
    text_format(out, "%s%s(", indent, head);
    size_t column = strlen(indent) + strlen(head) + 1;
    for (size_t i = 0; i < parameters->count; i++) {
        bool last = i + 1 == parameters->count;
        size_t width = strlen(parameters->items[i]) + 1;
        if (column + 1 + width + (last ? strcspn(tail, "\n") : 0) > LINE_WIDTH) {
            text_format(out, "\n%s        ", indent);
            column = strlen(indent) + 8;
        } else if (i > 0) {
            text_add(out, " ");
            column++;
        }
        text_format(out, "%s%s", parameters->items[i], last ? "" : ",");
        column += width;
    }
    text_format(out, ")%s", tail);
}

void c_open_function(const emitter *e, const char *result, const char *name, const char *parameters) {
    c_list each = {0};
    while (*parameters) {
        size_t length = strcspn(parameters, ",");
        PUSH(e->memory, each, arena_copy(e->memory, parameters, length));
        parameters += length + (parameters[length] ? 2 : 0);
    }
    const char *space = result[strlen(result) - 1] == '*' ? "" : " ";
    c_add_call(e->out, "", arena_format(e->memory, "static inline %s%s%s", result, space, name), &each, " {\n");
}
