/* A file as the formatter sees it: its tokens and comments, and the white space that goes before each. */
#ifndef NPCC_PIECES_H
#define NPCC_PIECES_H

#include "syntax/tokens.h"

typedef struct piece {
    uint32_t offset, length;
    int reading;       /* as the parser took it, but a `;` or `}` is itself; TK_SKIPPED for a comment */
    uint32_t newlines; /* before it */
    bool spaced;       /* from the piece before, if they share a line */
    bool goes_on;      /* with a statement that has begun before it */
    /* It shares its line with a `///` or an `npc: allow`, which belong to the line, so that stays as it is. */
    bool pinned;
} piece;

typedef LIST(piece) piece_list;

static inline bool is_comment(const piece *subject) {
    return subject->reading == TK_SKIPPED;
}

/* `tokens` are those of a parse without an error. */
piece_list read_pieces(arena *memory, const source_file *source, const token *tokens);

void choose_line_breaks(arena *memory, const source_file *source, piece_list *pieces);
void choose_spaces(arena *memory, piece_list *pieces);

#endif
