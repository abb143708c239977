#include "syntax/half_typed.h"

#include <string.h>

/* Each change tries the line again, so both are bounded. */
enum { MAX_CHANGES = 24, MAX_LINE_TOKENS = 512 };

/* In the order in which they bring a line to its end soonest. */
static const int fillers[] = {
    TK_CLOSE_PAREN, TK_CLOSE_BRACKET, TK_OPEN_BRACE, TK_NAME, TK_COLON, TK_ARROW, TK_ASSIGN,     TK_IN,
    TK_AS,          TK_FIRST,         TK_SUCCEEDED,  TK_AT,   TK_START, TK_FOR,   TK_OPEN_PAREN, TK_DOT};

typedef struct draft_line {
    token *tokens;
    size_t count; /* with the token that ends it, and two more */
} draft_line;

static void insert_before(draft_line *line, token *place, int kind) {
    memmove(place + 1, place, (line->count++ - (size_t)(place - line->tokens)) * sizeof *place);
    *place = (token){(uint8_t)kind, (uint8_t)kind, false, true, place[-1].offset + place[-1].length, 0};
}

static void take_out(draft_line *line, token *place) {
    memmove(place, place + 1, (--line->count - (size_t)(place - line->tokens)) * sizeof *place);
}

static bool fill_end(const trial_parse *trial, draft_line *line) {
    token *end = trial->stop;
    for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++) {
        if (would_fit(trial, fillers[i])) {
            insert_before(line, end, fillers[i]);
            end[1].kind = fillers[i] == TK_OPEN_BRACE ? TK_CLOSE_BRACE : end[1].kind;
            return true;
        }
    }
    return false;
}

/* As in `move_to(, speed)` and `when > 3`, a value may be all that is missing. */
static void mend_middle(trial_parse *trial, draft_line *line) {
    token *culprit = trial->stop;
    insert_before(line, culprit, TK_NAME);
    if (!try_line(trial, line->tokens) && trial->stop <= culprit + 1) {
        take_out(line, culprit);
        take_out(line, culprit);
    }
}

/* So that the file's own tokens tell a keyword from a name on this line too. */
static void copy_readings(const token *finished, token *first, const token *end) {
    for (token *each = first; each < end; each++) {
        while (finished->kind != TK_END_OF_FILE && (finished->length == 0 || finished->offset < each->offset)) {
            finished++;
        }
        each->reading = finished->offset == each->offset && finished->length > 0 ? finished->reading : each->kind;
    }
}

token *finish_line(arena *memory, trial_parse *trial, token *first, const token *end) {
    size_t length = (size_t)(end - first);
    if (length > MAX_LINE_TOKENS) {
        return NULL;
    }
    draft_line line = {arena_alloc(memory, length + MAX_CHANGES + 4, sizeof(token)), length + 3};
    memcpy(line.tokens, first, (length + 1) * sizeof *first);
    line.tokens[length].kind = end->kind == TK_OPEN_BRACE ? TK_OPEN_BRACE : TK_SEMICOLON;
    for (int changes = 0; !try_line(trial, line.tokens); changes++) {
        if (changes == MAX_CHANGES || trial->too_deep || trial->stop == line.tokens) {
            return NULL;
        }
        if (trial->stop[1].kind != TK_END_OF_FILE) {
            mend_middle(trial, &line);
        } else if (!fill_end(trial, &line)) {
            return NULL;
        }
    }
    copy_readings(line.tokens, first, end);
    return line.tokens;
}

static bool fits_as(trial_parse *trial, token *cursor, int kind) {
    cursor->kind = (uint8_t)kind;
    return try_line(trial, trial->first) || trial->stop > cursor;
}

void note_what_fits(arena *memory, trial_parse *trial, token *cursor, ast_file *file) {
    int written = cursor->kind;
    for (const keyword *each = all_keywords(); each->spelling; each++) {
        if (fits_as(trial, cursor, each->kind)) {
            PUSH(memory, file->keywords_at_cursor, each->spelling);
        }
    }
    file->value_at_cursor = fits_as(trial, cursor, TK_INTEGER);
    fits_as(trial, cursor, written);
}
