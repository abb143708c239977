/* Feeds the tokens to the grammar a line at a time, and goes on after a line that does not fit. */
#include "syntax/parse.h"

#include "syntax/half_typed.h"
#include "syntax/lex.h"
#include "syntax/mistakes.h"

/* A repair tries its line again, so both are bounded. */
enum { MAX_REPAIRS_IN_A_LINE = 32, MAX_REPAIRED_LINE_TOKENS = 4096 };

typedef struct parser {
    lexed_file file;
    builder build;
    engine *real;
    trial_parse trial;
    token *next;
    token *cursor; /* or NULL */
    bool finishes_lines;
    /* For each open brace, the depth inside it; `else_depth` is that of the block that an `else` follows. */
    LIST(uint32_t) depths;
    uint32_t else_depth;
    size_t broken_depth; /* how many braces were open inside the outermost broken line's, or 0 */
    map misused_words;   /* reserved ones that were written as names */
} parser;

static void feed(parser *p, int kind) {
    engine_feed(p->real, kind, p->next);
}

static bool fits_now(parser *p, int kind) {
    trial_restart(&p->trial);
    return would_fit(&p->trial, kind);
}

static void lose_name(parser *p, const token *word) {
    if (is_word(p->file.source, word) && word->length <= AST_MAX_NAME_LENGTH) {
        map_store(p->build.memory, &p->build.file->lost_names, p->file.source->text + word->offset, word->length,
                  p->real);
    }
}

/* The depth inside the braces that the line from `first` opens. */
static uint32_t depth_inside(const parser *p, token *first) {
    if (first->kind == TK_ELSE && p->else_depth > 0) {
        return p->else_depth + (token_after(first)->kind == TK_IF ? 1 : 0);
    }
    return p->depths.count > 0 ? p->depths.items[p->depths.count - 1] + 1 : 1;
}

static void feed_line(parser *p) {
    token *first = p->next;
    token *stop = p->trial.stop;
    const token *last = token_before(&p->trial, stop);
    p->build.line = span_through(span_of(p->file.source, first), last ? last : first);
    for (; p->next < stop; p->next++) {
        if (p->broken_depth > 0) {
            lose_name(p, p->next);
            p->build.file->lost_a_use |= p->next->reading == TK_USE;
        }
        if (p->next->reading != TK_SKIPPED) {
            feed(p, p->next->reading);
        }
    }
    feed(p, stop->reading);
    if (stop->kind == TK_OPEN_BRACE) {
        uint32_t depth = depth_inside(p, first);
        PUSH(p->build.memory, p->depths, depth);
    }
    if (stop->kind != TK_CLOSE_BRACE) {
        p->next = token_after(stop);
    }
}

static void close_block(parser *p) {
    feed(p, TK_CLOSE_BRACE);
    p->broken_depth = p->broken_depth == p->depths.count ? 0 : p->broken_depth;
    p->else_depth = p->depths.items[--p->depths.count];
    p->next = token_after(p->next);
    if (p->next->kind != TK_ELSE || !fits_now(p, TK_ELSE)) {
        feed(p, TK_END);
        p->else_depth = 0;
    }
}

/* Whether a line that makes sense by itself starts after this line end. */
static bool is_fresh_start(parser *p, token *line_end) {
    token *first = token_after(line_end);
    return first->kind == TK_CLOSE_BRACE || first->kind == TK_END_OF_FILE || try_line(&p->trial, first);
}

static bool only_mentions_names(int first) {
    return first == TK_WHEN || first == TK_ENTER || first == TK_ON || first == TK_IF || first == TK_AFTER ||
           first == TK_DO || first == TK_EVERY || first == TK_INTERRUPT || first == TK_ELSE || first == TK_ALWAYS ||
           first == TK_ASSUME || first == TK_TAKE;
}

/* What the braces after a broken line hold, judging by its first word. TK_BROKEN if that does not tell. */
static int broken_kind(token *first) {
    switch (first->kind == TK_OVERRIDE && token_after(first)->kind == TK_STEPS ? TK_STEPS : first->kind) {
    case TK_LAYER:
    case TK_BEHAVIOR:
    case TK_TEMPLATE:
    case TK_STATE:
    case TK_OVERRIDE:
    case TK_EXTEND:
        return TK_BROKEN_BODY;
    case TK_ON:
    case TK_IF:
    case TK_ELSE:
    case TK_AFTER:
    case TK_EVERY:
    case TK_DO:
    case TK_STEPS:
    case TK_REPEAT:
    case TK_WHILE:
    case TK_FOR:
    case TK_TRY:
        return TK_BROKEN_BLOCK;
    case TK_BLACKBOARD:
    case TK_GROUP:
    case TK_GLOBAL:
        return TK_BROKEN_KEYS;
    case TK_TASK:
    case TK_RECORD:
        return TK_BROKEN_MEMORY;
    case TK_ENUM:
        return TK_BROKEN_MEMBERS;
    case TK_TEST:
    case TK_SPAWN:
    case TK_WITH:
        return TK_BROKEN_TEST;
    default:
        return TK_BROKEN;
    }
}

static bool awaits_value(int kind) {
    return may_continue_line(kind) || kind == TK_ASSIGN || kind == TK_OPEN_PAREN || kind == TK_OPEN_BRACKET;
}

static bool broken_line_goes_on(parser *p, token *line_end) {
    int last = line_end[-1].kind;
    int next = token_after(line_end)->kind;
    bool lone_keyword = (last == TK_DO || last == TK_WHEN || last == TK_RUN) &&
                        broken_kind(token_after(line_end)) == TK_BROKEN && !only_mentions_names(next);
    bool open = awaits_value(last) || lone_keyword || last == TK_ARROW || next == TK_ARROW || may_continue_line(next);
    return line_end->kind == TK_NEWLINE && open && !is_fresh_start(p, line_end);
}

/* Answers the token that ends the broken line, or the `{` of a block that is worth parsing. */
static token *find_end_of_broken_line(parser *p, token *from, bool enter_braces) {
    size_t depth = 0;
    for (token *each = from;; each++) {
        if (each->kind == TK_OPEN_BRACE) {
            if (depth == 0 && enter_braces && !awaits_value(each[-1].kind)) {
                return each;
            }
            depth++;
        } else if (depth > 0) {
            depth -= each->kind == TK_CLOSE_BRACE ? 1 : 0;
        } else if (ends_line(each->kind) && !broken_line_goes_on(p, each)) {
            return each;
        }
    }
}

static void skip_broken_line(parser *p, token *culprit, bool enter_braces) {
    token *first = p->next;
    p->build.file->lost_lines = true;
    if (!fits_now(p, TK_BROKEN)) {
        feed(p, TK_END); /* of the `if` before a broken `else` */
        p->else_depth = 0;
    }
    bool declares = !fits_now(p, TK_WAIT) && !fits_now(p, TK_EXPECT) &&
                    !(fits_now(p, TK_STATE) && only_mentions_names(first->kind));
    int kind = broken_kind(first);
    uint32_t depth = depth_inside(p, first);
    token *end = find_end_of_broken_line(p, culprit, enter_braces && kind != TK_BROKEN && depth <= AST_MAX_BLOCK_DEPTH);
    for (const token *each = first; each < end; each++) {
        declares = declares || each->kind == TK_STATE || each->kind == TK_RUN || each->kind == TK_SPAWN;
        if (declares) {
            lose_name(p, each);
        }
        p->build.file->lost_any_name |= each->kind == TK_IMPORT;
        p->build.file->lost_a_use |= each->kind == TK_USE;
    }
    p->next = end;
    if (end->kind != TK_OPEN_BRACE) {
        feed(p, TK_BROKEN);
        feed(p, TK_END);
        return;
    }
    feed(p, kind);
    feed(p, TK_OPEN_BRACE);
    PUSH(p->build.memory, p->depths, depth);
    if (p->broken_depth == 0 && kind != TK_BROKEN_BLOCK && kind != TK_BROKEN_TEST) {
        p->broken_depth = p->depths.count;
    }
    p->next = token_after(end);
}

/* Whether the word is being given as the name of a declaration, a key or a parameter. */
static bool is_being_declared(const parser *p, token *word) {
    token *first = p->trial.first;
    bool typed = word->kind != TK_END_OF_FILE && token_after(word)->kind == TK_COLON;
    switch (first->kind) {
    case TK_SIGNAL:
    case TK_SENSE:
    case TK_TASK:
    case TK_ACTION:
    case TK_QUERY:
    case TK_TEMPLATE:
    case TK_STEPS:
        return typed || word == token_after(first);
    case TK_CONST:
    case TK_ENUM:
    case TK_BEHAVIOR:
    case TK_CONDITION:
    case TK_RECORD:
    case TK_GROUP:
    case TK_GLOBAL:
    case TK_LAYER:
    case TK_STATE:
        return word == token_after(first);
    default:
        return typed && word == first;
    }
}

/* Whether it mentions a name that was refused where it was declared. */
static bool is_misused(const parser *p, token *word) {
    return word && !is_being_declared(p, word) &&
           map_find(&p->misused_words, p->file.source->text + word->offset, word->length);
}

/* Whether the line's mistake has been reported: by the lexer, as a brace, or as a reserved word's first use. */
static bool is_explained(parser *p) {
    const trial_parse *trial = &p->trial;
    if (is_misused(p, trial->stop) || is_misused(p, token_before(trial, trial->stop))) {
        return true;
    }
    for (const token *each = trial->first;; each++) {
        if (each->reported && each->kind != TK_CLOSE_BRACE) {
            return true;
        }
        if (each >= trial->stop && (ends_line(each->kind) || each->kind == TK_OPEN_BRACE)) {
            return each->reported && each->offset == p->file.source->length;
        }
    }
}

/* A line that ends in an operator has swallowed the next. If that one is sound, the first is to blame. */
static void blame_dangling_operator(parser *p) {
    token *line_end = p->trial.continued;
    if (line_end && is_fresh_start(p, line_end)) {
        line_end->kind = TK_SEMICOLON;
        try_line(&p->trial, p->next);
        line_end->kind = TK_NEWLINE;
    } else if (line_end) {
        try_line(&p->trial, p->next);
    }
}

static bool feed_finished_line(parser *p, token *culprit) {
    token *end = culprit;
    while (!ends_line(end->kind) && end->kind != TK_OPEN_BRACE) {
        end++;
    }
    token *line =
        depth_inside(p, p->next) <= AST_MAX_BLOCK_DEPTH ? finish_line(p->build.memory, &p->trial, p->next, end) : NULL;
    if (!line) {
        return false;
    }
    p->next = line;
    feed_line(p);
    if (p->next->kind == TK_CLOSE_BRACE) {
        close_block(p);
    }
    end->reading = end->kind == TK_OPEN_BRACE ? TK_OPEN_BRACE : TK_END;
    p->next = end->kind == TK_CLOSE_BRACE ? end : token_after(end);
    return true;
}

static void reject_line(parser *p) {
    trial_parse *trial = &p->trial;
    if (trial->too_deep) {
        report_error(p->file.found, span_of(p->file.source, trial->stop), "limit",
                     "this expression is nested too deeply");
        skip_broken_line(p, trial->stop, true);
        return;
    }
    blame_dangling_operator(p);
    if (!is_explained(p)) {
        report_misfit(p->file.found, trial, p->depths.count == 0);
        const keyword *word = keyword_of(p->file.source, trial->stop);
        if (word && word->names != NAMES_ANYTHING && would_fit(trial, TK_NAME) && !would_fit(trial, TK_INTEGER) &&
            !would_fit(trial, TK_WAIT) && !only_mentions_names(trial->first->reading)) {
            map_put(p->build.memory, &p->misused_words, word->spelling, p->real);
        }
    }
    token *culprit = trial->stop;
    if (!p->finishes_lines || !feed_finished_line(p, culprit)) {
        skip_broken_line(p, culprit, true);
    }
}

static bool try_with_repairs(parser *p) {
    trial_parse *trial = &p->trial;
    for (int repairs = 0;; repairs++) {
        bool fits = try_line(trial, p->next);
        if (repairs == MAX_REPAIRS_IN_A_LINE || trial->stop - trial->first > MAX_REPAIRED_LINE_TOKENS ||
            trial->too_deep ||
            !(fits ? repair_hidden_typo(p->file.found, trial)
                   : !is_explained(p) && repair_typo(p->file.found, trial))) {
            return fits;
        }
    }
}

static void parse_line(parser *p) {
    bool fits = try_with_repairs(p);
    if (p->cursor && p->next <= p->cursor && p->cursor <= p->trial.stop) {
        note_what_fits(p->build.memory, &p->trial, p->cursor, p->build.file);
        p->cursor = NULL;
    }
    if (!fits) {
        reject_line(p);
    } else if (p->trial.stop->kind == TK_OPEN_BRACE && depth_inside(p, p->next) > AST_MAX_BLOCK_DEPTH) {
        report_error(p->file.found, span_of(p->file.source, p->next), "limit",
                     "blocks are nested at most %u deep, and each `else if` counts as one more", AST_MAX_BLOCK_DEPTH);
        skip_broken_line(p, p->trial.stop, false);
    } else {
        feed_line(p);
    }
}

/* Leaves out the item of the file that is open, if one is, and all that follows. */
static void give_up(parser *p, bool inside_item, uint32_t item_start) {
    ast_file *file = p->build.file;
    file->lost_any_name = true;
    file->body.damaged = true;
    file->lost_lines = true;
    if (inside_item && !p->finishes_lines && file->body.count > 0 &&
        file->body.items[file->body.count - 1]->at.offset >= item_start) {
        file->body.count--;
    }
}

static token *find_cursor(const token_list *tokens, uint32_t offset) {
    for (size_t i = 0; offset != NO_CURSOR && i < tokens->count; i++) {
        if (tokens->items[i].offset == offset && tokens->items[i].kind == TK_NAME) {
            return &tokens->items[i];
        }
    }
    return NULL;
}

const ast_file *parse_source(diagnostics *found, const source_file *source) {
    return parse_source_with(found, source, (parse_options){.cursor = NO_CURSOR});
}

const ast_file *parse_source_with(diagnostics *found, const source_file *source, parse_options options) {
    parser state = {.file = lex(found, source), .finishes_lines = options.finish_lines};
    parser *p = &state;
    join_lines(&p->file);
    balance_braces(&p->file);

    ast_file *file = ARENA_NEW(found->memory, ast_file);
    file->source = source;
    file->tokens = p->file.tokens.items;
    file->token_count = p->file.tokens.count;
    p->cursor = find_cursor(&p->file.tokens, options.cursor);
    p->build =
        (builder){.memory = found->memory, .found = found, .source = source, .docs = &p->file.docs, .file = file};
    p->real = engine_new(&p->build);
    p->trial.real = p->real;
    p->trial.source = source;

    uint32_t item_start = 0;
    bool ends_inside_item = false;
    for (p->next = p->file.tokens.items; p->next->kind != TK_END_OF_FILE && !is_hopeless(&p->file);) {
        item_start = p->depths.count == 0 ? p->next->offset : item_start;
        ends_inside_item = p->next->kind == TK_CLOSE_BRACE && p->next->length == 0;
        if (p->next->kind == TK_CLOSE_BRACE) {
            close_block(p);
        } else {
            parse_line(p);
        }
    }
    ends_inside_item = ends_inside_item || p->depths.count > 0;
    for (p->next = &p->file.tokens.items[p->file.tokens.count - 1]; p->depths.count > 0;) {
        feed(p, TK_END);
        close_block(p);
    }
    feed(p, TK_END);
    feed(p, TK_END_OF_FILE);
    if (p->file.cut_short || is_hopeless(&p->file)) {
        give_up(p, ends_inside_item, item_start);
    }
    return file;
}
