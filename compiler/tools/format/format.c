/* Writes the pieces of a file, each line with its indentation. */
#include "tools/format/format.h"

#include "syntax/parse.h"
#include "tools/format/pieces.h"

#include <string.h>

/* Deeper lines are indented no further, so that the output stays in proportion to the input. */
enum { INDENT = 2, CONTINUATION = 4, MAX_INDENT = 120 };

typedef struct open_bracket {
    size_t outside, inside; /* the indentation of its own line, and of the lines in it */
} open_bracket;

typedef struct writer {
    text *out;
    const source_file *source;
    const char *line_end;
    size_t blocks;
    LIST(open_bracket) brackets;
    size_t indent; /* of the current line */
} writer;

static bool is_closing_bracket(const piece *subject) {
    return subject->reading == TK_CLOSE_PAREN || subject->reading == TK_CLOSE_BRACKET;
}

static size_t indent_of(const writer *to, const piece *first) {
    if (to->brackets.count > 0) {
        open_bracket around = to->brackets.items[to->brackets.count - 1];
        return is_closing_bracket(first) ? around.outside : around.inside;
    }
    bool hangs = first->goes_on && first->reading != TK_OPEN_BRACE && first->reading != TK_CLOSE_BRACE;
    return to->blocks * INDENT + (hangs ? CONTINUATION : 0);
}

static void write_lines(const writer *to, const char *start, size_t length) {
    for (const char *end = memchr(start, '\n', length); end; end = memchr(start, '\n', length)) {
        text_append(to->out, start, (size_t)(end - start));
        text_add(to->out, to->line_end);
        length -= (size_t)(end + 1 - start);
        start = end + 1;
    }
    text_append(to->out, start, length);
}

static bool is_line_comment(const writer *to, const piece *subject) {
    return is_comment(subject) && to->source->text[subject->offset + 1] == '/';
}

static void write_gap(writer *to, const piece *subject) {
    if (subject->newlines == 0) {
        text_add(to->out, is_line_comment(to, subject) ? "  " : subject->spaced ? " " : "");
        return;
    }
    for (uint32_t i = 0; i < subject->newlines; i++) {
        text_add(to->out, to->line_end);
    }
    to->indent = indent_of(to, subject);
    text_format(to->out, "%*s", (int)(to->indent < MAX_INDENT ? to->indent : MAX_INDENT), "");
}

static void write_pieces(writer *to, const piece_list *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        const piece *each = &pieces->items[i];
        to->blocks -= each->reading == TK_CLOSE_BRACE ? 1 : 0;
        if (i > 0) {
            write_gap(to, each);
        }
        write_lines(to, to->source->text + each->offset, each->length);
        to->blocks += each->reading == TK_OPEN_BRACE ? 1 : 0;
        to->brackets.count -= is_closing_bracket(each) ? 1 : 0;
        if (each->reading == TK_OPEN_PAREN || each->reading == TK_OPEN_BRACKET) {
            bool ends_line = each[1].newlines > 0 || is_line_comment(to, each + 1);
            open_bracket made = {to->indent, to->indent + (ends_line ? INDENT : CONTINUATION)};
            PUSH(to->out->memory, to->brackets, made);
        }
    }
    text_add(to->out, pieces->count > 0 ? to->line_end : "");
}

bool format_file(diagnostics *found, const char *path, const char *bytes, size_t size, text *out) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t errors_before = found->errors;
    const source_file *source = load_source(found, path, bytes, size);
    const ast_file *tree = source ? parse_source(found, source) : NULL;
    if (!tree || found->errors > errors_before) {
        return false;
    }
    piece_list pieces = read_pieces(found->memory, source, tree->tokens);
    choose_line_breaks(found->memory, source, &pieces);
    choose_spaces(found->memory, &pieces);

    const char *first_end = memchr(bytes, '\n', size);
    writer to = {out, source, first_end && first_end > bytes && first_end[-1] == '\r' ? "\r\n" : "\n", 0, {0}, 0};
    text_add(out, size >= 3 && memcmp(bytes, byte_order_mark, 3) == 0 ? byte_order_mark : "");
    write_pieces(&to, &pieces);
    return true;
}
