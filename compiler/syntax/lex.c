#include "syntax/lex.h"

#include "syntax/ast.h"
#include "syntax/literals.h"
#include "syntax/scan.h"

#include <string.h>

enum { MAX_SPACE_NOTES = 4 };

typedef struct lexer {
    lexed_file file;
    arena *memory;
    span at; /* of the lexeme; its end is where the next starts */
    text doc;
    bool has_doc;
    bool line_has_token;
    uint32_t line_first; /* the offset of that token */
    diagnostic *wide_space;
    uint32_t wide_space_line;
    map bad_names;
} lexer;

static const char *lexeme_text(const lexer *lx) {
    return lx->at.file->text + lx->at.offset;
}

static void attach_doc(lexer *lx, uint32_t offset) {
    const char *above = map_find(&lx->file.docs, &offset, sizeof offset);
    char *doc = arena_format(lx->memory, "%s%s%s", above ? above : "", above ? "\n" : "", text_string(&lx->doc));
    map_store(lx->memory, &lx->file.docs, &offset, sizeof offset, doc);
    lx->doc.length = 0;
    lx->has_doc = false;
}

static void emit(lexer *lx, int kind) {
    token_list *tokens = &lx->file.tokens;
    if (kind == TK_NEWLINE) {
        lx->line_has_token = false;
        if (tokens->count == 0 || tokens->items[tokens->count - 1].kind == TK_NEWLINE) {
            return;
        }
    } else if (!lx->line_has_token) {
        lx->line_has_token = true;
        lx->line_first = lx->at.offset;
        if (lx->has_doc) {
            attach_doc(lx, lx->at.offset);
        }
    }
    token made = {(uint8_t)kind, (uint8_t)kind, false, kind == TK_INVALID, lx->at.offset, lx->at.length};
    PUSH(lx->memory, *tokens, made);
}

/* A `///` comment belongs to the start of its own line, or else to the start of the next. */
static void read_doc(lexer *lx) {
    const char *start = lexeme_text(lx);
    uint32_t skipped = start[3] == ' ' ? 4 : 3;
    if (lx->has_doc) {
        text_add(&lx->doc, "\n");
    }
    text_append(&lx->doc, start + skipped, lx->at.length - skipped);
    lx->has_doc = true;
    if (lx->line_has_token) {
        attach_doc(lx, lx->line_first);
    }
}

static diagnostic *complain(lexer *lx, const char *format) {
    return report_error(lx->file.found, lx->at, "syntax", format, quoted(lx->memory, lx->at));
}

/* A bad name is one mistake, however often it is mentioned. */
static bool is_first_mention(lexer *lx) {
    if (map_find(&lx->bad_names, lexeme_text(lx), lx->at.length)) {
        return false;
    }
    map_store(lx->memory, &lx->bad_names, lexeme_text(lx), lx->at.length, lx);
    return true;
}

static void complain_and_write(lexer *lx, const char *format, const char *repair) {
    diagnostic *error = complain(lx, format);
    report_fix(lx->file.found, error, "write `%s`", repair);
    report_quick_fix(lx->file.found, error, lx->at, "%s", repair);
}

static void read_word(lexer *lx) {
    if (lx->at.length > AST_MAX_NAME_LENGTH) {
        if (is_first_mention(lx)) {
            report_error(lx->file.found, lx->at, "limit", "a name has at most %u characters; this one has %u",
                         AST_MAX_NAME_LENGTH, (unsigned)lx->at.length);
        }
        emit(lx, TK_INVALID);
        return;
    }
    const keyword *found = keyword_spelled(lexeme_text(lx), lx->at.length);
    emit(lx, found ? found->kind : TK_NAME);
}

static void read_wide_word(lexer *lx) {
    if (is_first_mention(lx)) {
        report_fix(lx->file.found, complain(lx, "the name %s is not ASCII"),
                   "write names with a-z, A-Z, 0-9 and `_`; comments and strings may hold any letter");
    }
    emit(lx, lx->at.length > AST_MAX_NAME_LENGTH ? TK_INVALID : TK_NAME);
}

/* These come by the hundred with text pasted from a web page, and one replacement repairs them all. */
static void read_wide_space(lexer *lx) {
    diagnostics *found = lx->file.found;
    uint32_t line = span_line(lx->at);
    if (!lx->wide_space) {
        uint32_t code = decode_character(lexeme_text(lx));
        bool no_break = code == 0xA0 || code == 0x202F || code == 0x2007;
        lx->wide_space = report_error(found, lx->at, "syntax", "%s (U+%04X) stands outside a string or a comment",
                                      no_break ? "a no-break space" : "an invisible character", (unsigned)code);
        report_fix(found, lx->wide_space, "replace every one in the file with an ordinary space");
        report_quick_fix(found, lx->wide_space, lx->at, " ");
    } else {
        report_further_edit(found, lx->wide_space, lx->at, " ");
    }
    if (lx->wide_space_line != 0 && line != lx->wide_space_line && lx->wide_space->notes.count < MAX_SPACE_NOTES) {
        report_note(found, lx->wide_space, lx->at, "here is another");
    }
    lx->wide_space_line = line;
}

static void read_number_with_suffix(lexer *lx) {
    const char *start = lexeme_text(lx);
    int digits = (int)number_length(start);
    span suffix = {lx->at.file, lx->at.offset + (uint32_t)digits, lx->at.length - (uint32_t)digits, NULL};
    const char *duration = respell_duration(lx->memory, start, (size_t)digits, suffix);
    if (duration) {
        complain_and_write(lx, "the unit of %s is not `s` or `ms`", duration);
        emit(lx, TK_DURATION);
    } else if (suffix.length == 1 && strchr("fF", start[digits])) {
        complain_and_write(lx, "%s has a suffix, and a float takes none",
                           arena_copy(lx->memory, start, (size_t)digits));
        emit(lx, TK_REAL);
    } else {
        if (is_first_mention(lx)) {
            report_fix(lx->file.found, complain(lx, "%s is not a number, a duration or a name"),
                       "numbers are decimal, durations end in `s` or `ms`, and a name starts with a letter");
        }
        emit(lx, TK_INVALID);
    }
}

static void read_bare_point(lexer *lx) {
    const char *start = lexeme_text(lx);
    int digits = (int)strspn(start, "0123456789.");
    digits = digits < (int)lx->at.length ? digits : (int)lx->at.length;
    bool timed = start[lx->at.length - 1] == 's';
    bool leading = start[0] == '.';
    complain_and_write(lx, "%s needs a digit on both sides of its point",
                       arena_format(lx->memory, "%s%.*s%s%.*s", leading ? "0" : "", digits, start, leading ? "" : "0",
                                    timed ? (int)lx->at.length - digits : 0, start + digits));
    emit(lx, timed ? TK_DURATION : TK_REAL);
}

static bool is_closing_quote(uint32_t opening, uint32_t code) {
    if (opening == '\'' || opening == '`' || (opening >= 0x2018 && opening <= 0x201B)) {
        return code == '\'' || code == '`' || code == 0x2018 || code == 0x2019;
    }
    return (code == '"' && opening != '"') || (code >= 0x201C && code <= 0x201F) || code == 0xAB || code == 0xBB ||
           code == 0xFF02;
}

/* A string that is not between two straight double quotes. */
static void read_bad_string(lexer *lx) {
    const char *start = lexeme_text(lx);
    uint32_t opening = decode_character(start);
    const char *inside = start + lx->at.length;
    const char *end = inside;
    while (*end && *end != '\n' && !is_closing_quote(opening, decode_character(end))) {
        end += character_size(end);
    }
    if (*end && *end != '\n') {
        lx->at.length = (uint32_t)(end - start) + character_size(end);
        bool curly = opening > 0x7F || opening == '"';
        diagnostic *error = complain(lx, curly ? "the string %s has curly quotes" : "the string %s has single quotes");
        report_fix(lx->file.found, error, "use straight quotes: \"%.*s\"", end - inside < 80 ? (int)(end - inside) : 3,
                   end - inside < 80 ? inside : "...");
        report_quick_fix(lx->file.found, error, lx->at, "\"%.*s\"", (int)(end - inside), inside);
    } else {
        /* The braces on the rest of the line are more likely the program's than the string's. */
        lx->at.length += (uint32_t)strcspn(inside, "{}\n");
        diagnostic *error = complain(lx, "the string %s is not closed on its line");
        report_fix(lx->file.found, error,
                   "put straight quotes (\") on both sides of it, and write a line break as \\n");
        span words = lx->at;
        while (start + words.length > inside && strchr(" \t);", start[words.length - 1])) {
            words.length--;
        }
        report_quick_fix(lx->file.found, error, words, "\"%.*s\"", (int)(start + words.length - inside), inside);
        emit(lx, TK_INVALID);
        return;
    }
    emit(lx, TK_STRING);
}

static void read_open_comment(lexer *lx) {
    diagnostic *error = complain(lx, "the comment that starts with %s is never closed");
    report_fix(lx->file.found, error, "end it with `*/`");
    span line_end = {lx->at.file, lx->at.offset + (uint32_t)strcspn(lexeme_text(lx), "\n"), 0, NULL};
    report_quick_fix(lx->file.found, error, line_end, " */");
    lx->at.length = lx->at.file->length - lx->at.offset;
    lx->file.cut_short = true;
    emit(lx, TK_INVALID);
}

static void read_stray(lexer *lx) {
    const token_list *tokens = &lx->file.tokens;
    uint32_t code = decode_character(lexeme_text(lx));
    if (tokens->count == 0 || tokens->items[tokens->count - 1].kind != TK_INVALID) {
        diagnostic *error =
            code < ' ' || (code >= 0x7F && code < 0xA0)
                ? report_error(lx->file.found, lx->at, "syntax", "unexpected control character U+%04X", (unsigned)code)
                : complain(lx, "unexpected character %s");
        report_fix(lx->file.found, error, "%s",
                   code == '\\'
                       ? "remove it: a line goes on by itself inside `( )` and `[ ]`, and after a comma or an operator"
                       : "remove it, or put it in a string or a comment");
        report_quick_fix(lx->file.found, error, lx->at, "");
    }
    emit(lx, TK_INVALID);
}

static void read_hash_comment(lexer *lx) {
    static const char include[] = "#include";
    bool includes = strncmp(lexeme_text(lx), include, strlen(include)) == 0;
    diagnostic *error = report_error(lx->file.found, lx->at, "syntax", "`#` does not start a comment");
    report_fix(lx->file.found, error, includes ? "write `import \"file.npc\"`" : "write `//`");
    span start = {lx->at.file, lx->at.offset, includes ? (uint32_t)strlen(include) : 1, NULL};
    report_quick_fix(lx->file.found, error, start, includes ? "import" : "//");
}

static void read_lexeme(lexer *lx, lexeme found) {
    switch (found.shape) {
    case SHAPE_TOKEN:
        emit(lx, found.kind);
        break;
    case SHAPE_WORD:
        read_word(lx);
        break;
    case SHAPE_BLANK:
        break;
    case SHAPE_DOC:
        read_doc(lx);
        break;
    case SHAPE_BLOCK_COMMENT:
        if (memchr(lexeme_text(lx), '\n', lx->at.length)) {
            emit(lx, TK_NEWLINE);
        }
        break;
    case SHAPE_TYPO:
        complain_and_write(lx, "%s is not part of the language", found.repair);
        emit(lx, found.kind);
        break;
    case SHAPE_WIDE_WORD:
        read_wide_word(lx);
        break;
    case SHAPE_WIDE_SPACE:
        read_wide_space(lx);
        break;
    case SHAPE_NUMBER_WITH_SUFFIX:
        read_number_with_suffix(lx);
        break;
    case SHAPE_BARE_POINT:
        read_bare_point(lx);
        break;
    case SHAPE_ODD_QUOTE:
    case SHAPE_OPEN_STRING:
        read_bad_string(lx);
        break;
    case SHAPE_OPEN_COMMENT:
        read_open_comment(lx);
        break;
    case SHAPE_HASH_COMMENT:
        read_hash_comment(lx);
        break;
    case SHAPE_STRAY:
        read_stray(lx);
        break;
    }
}

bool is_hopeless(const lexed_file *file) {
    return file->found->errors - file->errors_before > MAX_DIAGNOSTICS;
}

lexed_file lex(diagnostics *found, const source_file *source) {
    lexer lx = {.file = {.found = found, .source = source, .errors_before = found->errors},
                .memory = found->memory,
                .at = {.file = source},
                .doc = {.memory = found->memory}};
    while (lx.at.offset < source->length && !is_hopeless(&lx.file)) {
        uint32_t end = lx.at.offset;
        lexeme next = scan(source, &end);
        lx.at.length = end - lx.at.offset;
        read_lexeme(&lx, next);
        lx.at.offset += lx.at.length;
    }
    lx.file.cut_short = lx.file.cut_short || is_hopeless(&lx.file);
    lx.at.length = 0;
    emit(&lx, TK_END_OF_FILE);
    return lx.file;
}

static bool opens_parentheses(int kind) {
    return kind == TK_OPEN_PAREN || kind == TK_OPEN_BRACKET;
}

static bool ends_parentheses(int kind) {
    return kind == TK_OPEN_BRACE || kind == TK_CLOSE_BRACE || kind == TK_SEMICOLON;
}

/* A `(` or a `[` that is never closed must not swallow the lines after it. */
static void pair_parentheses(lexed_file *file) {
    LIST(uint32_t) open = {0};
    token *tokens = file->tokens.items;
    for (uint32_t i = 0; i < file->tokens.count; i++) {
        if (opens_parentheses(tokens[i].kind)) {
            PUSH(file->found->memory, open, i);
        } else if ((tokens[i].kind == TK_CLOSE_PAREN || tokens[i].kind == TK_CLOSE_BRACKET) && open.count > 0) {
            token *opening = &tokens[open.items[--open.count]];
            opening->paired = tokens[i].paired = (opening->kind == TK_OPEN_PAREN) == (tokens[i].kind == TK_CLOSE_PAREN);
        } else if (ends_parentheses(tokens[i].kind)) {
            open.count = 0;
        }
    }
}

void join_lines(lexed_file *file) {
    pair_parentheses(file);
    token *tokens = file->tokens.items;
    size_t kept = 0;
    size_t depth = 0;
    bool tries = false; /* the line so far has a `try` */
    for (size_t i = 0; i < file->tokens.count; i++) {
        if (tokens[i].paired) {
            depth = opens_parentheses(tokens[i].kind) ? depth + 1 : depth - 1;
        }
        bool joined = tokens[i].kind == TK_NEWLINE &&
                      (depth > 0 || tokens[i + 1].kind == TK_OPEN_BRACE ||
                       (tokens[i + 1].kind == TK_ELSE && (tries || tokens[kept - 1].kind == TK_CLOSE_BRACE)));
        if (!joined) {
            tries = tokens[i].kind == TK_TRY ||
                    (tries && tokens[i].kind != TK_NEWLINE && !ends_parentheses(tokens[i].kind));
            tokens[kept++] = tokens[i];
        }
    }
    file->tokens.count = kept;
}
