/* Where lines end. The author's breaks stay, and a block is either on one line or has its braces on lines of their
 * own. */
#include "tools/format/pieces.h"

#include <string.h>

static bool spans_lines(const source_file *source, const piece *subject) {
    return memchr(source->text + subject->offset, '\n', subject->length) != NULL;
}

static void break_before(piece *subject) {
    if (subject->newlines == 0 && !subject->pinned) {
        subject->newlines = 1;
    }
}

/* A comment after the `{` stays there. */
static void open_up_block(piece *open, piece *close) {
    piece *first = open + 1;
    while (is_comment(first) && first->newlines == 0) {
        first++;
    }
    break_before(first);
    break_before(close);
}

/* An `else` joins the `}` of a block of several lines. */
static bool joins_line_above(const piece *subject) {
    const piece *before = subject - 1;
    if (is_comment(before) || before->pinned || subject->pinned) {
        return false;
    }
    return subject->reading == TK_OPEN_BRACE ||
           (subject->reading == TK_ELSE && before->reading == TK_CLOSE_BRACE && before->newlines > 0);
}

static void place_braces(arena *memory, const source_file *source, piece_list *pieces) {
    LIST(piece *) open = {0};
    const piece *latest_break = pieces->items;
    for (size_t i = 0; i < pieces->count; i++) {
        piece *each = &pieces->items[i];
        if (i > 0 && joins_line_above(each)) {
            each->newlines = 0;
        }
        if (each->newlines > 0 || spans_lines(source, each)) {
            latest_break = each;
        }
        if (each->reading == TK_OPEN_BRACE) {
            PUSH(memory, open, each);
        } else if (each->reading == TK_CLOSE_BRACE && latest_break > open.items[--open.count]) {
            open_up_block(open.items[open.count], each);
        }
    }
}

/* One that starts a line stays, as a `///` above belongs to it. */
static bool is_needless_semicolon(const piece *subject, const piece *end) {
    if (subject->reading != TK_SEMICOLON || subject->newlines > 0) {
        return false;
    }
    const piece *next = subject + 1;
    while (next < end && next->newlines == 0 && is_comment(next)) {
        next++;
    }
    return next == end || next->newlines > 0 || next->reading == TK_CLOSE_BRACE || next->reading == TK_SEMICOLON;
}

static void drop_semicolons(piece_list *pieces) {
    size_t kept = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        bool after_code = kept > 0 && !is_comment(&pieces->items[kept - 1]);
        if (!after_code || !is_needless_semicolon(&pieces->items[i], pieces->items + pieces->count)) {
            pieces->items[kept++] = pieces->items[i];
        }
    }
    pieces->count = kept;
}

/* At most one, and none at the ends of a block or inside a statement. */
static void limit_blank_lines(piece_list *pieces) {
    bool starts_block = true;
    for (size_t i = 0; i < pieces->count; i++) {
        piece *each = &pieces->items[i];
        bool tight = starts_block || each->goes_on || each->reading == TK_CLOSE_BRACE || each->reading == TK_ELSE;
        uint32_t most = i == 0 ? 0 : tight ? 1 : 2;
        each->newlines = each->newlines < most ? each->newlines : most;
        starts_block = each->reading == TK_OPEN_BRACE || (starts_block && i > 0 && is_comment(each) && !each->newlines);
    }
}

void choose_line_breaks(arena *memory, const source_file *source, piece_list *pieces) {
    drop_semicolons(pieces);
    place_braces(memory, source, pieces);
    limit_blank_lines(pieces);
}
