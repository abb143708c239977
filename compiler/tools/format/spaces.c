/* Which neighbours on a line have a space between them. */
#include "tools/format/pieces.h"

typedef struct spacer {
    int before;           /* the reading of the last token */
    bool binds;           /* it takes the next without a space */
    LIST(size_t) choices; /* for each `?` that awaits its `:`, how many brackets were open */
    size_t brackets;
} spacer;

static bool ends_value(int reading) {
    switch (reading) {
    case TK_NAME:
    case TK_RESERVED_WORD:
    case TK_INTEGER:
    case TK_REAL:
    case TK_DURATION:
    case TK_STRING:
    case TK_TRUE:
    case TK_FALSE:
    case TK_NONE:
    case TK_IT:
    case TK_PERCEPTION:
    case TK_FAILED:
    case TK_CLOSE_PAREN:
    case TK_CLOSE_BRACKET:
        return true;
    default:
        return false;
    }
}

/* Whether a `(` or `[` after it is its own, and starts no value. */
static bool takes_brackets(int reading) {
    return ends_value(reading) || reading == TK_CHANGED;
}

/* As against the `?` of a choice, which a value follows. */
static bool marks_optional(const piece *mark, const piece *end) {
    const piece *next = mark + 1;
    while (next < end && is_comment(next)) {
        next++;
    }
    return next == end || !next->goes_on || next->reading == TK_COMMA || next->reading == TK_CLOSE_PAREN ||
           next->reading == TK_ASSIGN || next->reading == TK_SEMICOLON || next->reading == TK_CLOSE_BRACE;
}

static bool takes_space(arena *memory, spacer *line, const piece *subject, const piece *end) {
    switch (subject->reading) {
    case TK_OPEN_PAREN:
    case TK_OPEN_BRACKET:
        line->brackets++;
        return !line->binds && !takes_brackets(line->before);
    case TK_CLOSE_PAREN:
    case TK_CLOSE_BRACKET:
        line->brackets--;
        return false;
    case TK_COMMA:
        return false;
    case TK_SEMICOLON:
        return line->before == TK_OPEN_BRACE;
    case TK_DOT:
        return line->before == TK_INTEGER; /* `1.` would be a number */
    case TK_QUESTION:
        if (marks_optional(subject, end)) {
            return false;
        }
        PUSH(memory, line->choices, line->brackets);
        return true;
    case TK_COLON:
        if (line->choices.count == 0 || line->choices.items[line->choices.count - 1] != line->brackets) {
            return false;
        }
        line->choices.count--;
        return true;
    default:
        return !line->binds;
    }
}

void choose_spaces(arena *memory, piece_list *pieces) {
    spacer line = {0};
    for (size_t i = 0; i < pieces->count; i++) {
        piece *each = &pieces->items[i];
        int reading = each->reading;
        bool after_comment = i > 0 && is_comment(each - 1);
        if (is_comment(each)) {
            each->spaced = after_comment || (line.before != TK_OPEN_PAREN && line.before != TK_OPEN_BRACKET);
            continue;
        }
        bool closes =
            reading == TK_CLOSE_PAREN || reading == TK_CLOSE_BRACKET || reading == TK_COMMA || reading == TK_SEMICOLON;
        each->spaced = takes_space(memory, &line, each, pieces->items + pieces->count) || (after_comment && !closes);
        line.binds = reading == TK_OPEN_PAREN || reading == TK_OPEN_BRACKET || reading == TK_DOT || reading == TK_NOT ||
                     (reading == TK_MINUS && !ends_value(line.before));
        line.before = reading;
    }
}
