/* Joins the parser's tokens, which know a keyword from a name, with the comments that it never saw. */
#include "tools/format/pieces.h"

#include "syntax/scan.h"

#include <string.h>

typedef struct reader {
    arena *memory;
    const source_file *source;
    piece_list pieces;
    const token *next;
    uint32_t newlines;
    bool in_statement;
    size_t line_first; /* the first piece of the current line */
    bool line_pinned;
} reader;

static void add_piece(reader *in, uint32_t start, uint32_t end, int reading) {
    piece made = {start, end - start, reading, in->newlines, false, in->in_statement, false};
    PUSH(in->memory, in->pieces, made);
    in->newlines = 0;
}

static void end_line(reader *in) {
    for (size_t i = in->line_first; in->line_pinned && i < in->pieces.count; i++) {
        in->pieces.items[i].pinned = true;
    }
    in->line_first = in->pieces.count;
    in->line_pinned = false;
}

static void add_comment(reader *in, uint32_t start, uint32_t end, bool is_doc) {
    const char *written = in->source->text;
    /* The blanks at the end of a `///` go into the generated header. */
    while (!is_doc && (written[end - 1] == ' ' || written[end - 1] == '\t')) {
        end--;
    }
    add_piece(in, start, end, TK_SKIPPED);
    in->line_pinned |= is_doc || strstr(arena_copy(in->memory, written + start, end - start), "npc:") != NULL;
}

/* The parser has one token for a run of line ends, and none for those that it passes over. */
static void follow_token(reader *in, uint32_t start, uint32_t end) {
    if (in->next->offset != start) {
        return;
    }
    const token *taken = in->next++;
    if (taken->kind != TK_NEWLINE) {
        add_piece(in, start, end, taken->reading == TK_END ? taken->kind : taken->reading);
    }
    in->in_statement = taken->reading != TK_END && taken->kind != TK_OPEN_BRACE;
}

piece_list read_pieces(arena *memory, const source_file *source, const token *tokens) {
    reader in = {.memory = memory, .source = source, .next = tokens};
    for (uint32_t start = 0, end = 0; start < source->length; start = end) {
        lexeme found = scan(source, &end);
        bool blank = found.shape == SHAPE_BLANK;
        if (found.shape == SHAPE_DOC || found.shape == SHAPE_BLOCK_COMMENT || (blank && source->text[start] == '/')) {
            add_comment(&in, start, end, found.shape == SHAPE_DOC);
        }
        follow_token(&in, start, end);
        if (source->text[start] == '\n') {
            in.newlines++;
            end_line(&in);
        }
    }
    end_line(&in);
    return in.pieces;
}
