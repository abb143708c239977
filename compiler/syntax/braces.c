/* Finds where a brace is missing or too many. The count says how many; the indentation says where. */
#include "syntax/lex.h"

#include <string.h>

enum { TAB_WIDTH = 4, MAX_LOOK_BACK = 4096 };

typedef struct open_block {
    uint32_t brace;      /* its token */
    uint32_t head;       /* the first token of what it belongs to */
    uint32_t line;       /* the first token of that line */
    uint32_t indent;     /* of that line */
    bool shows_its_body; /* something in it is indented, or stands on that line */
} open_block;

typedef struct brace_walk {
    lexed_file *file;
    token *tokens;
    LIST(open_block) open;
    uint32_t line, indent, head; /* as in open_block, for the current token */
    const open_block *unclosed;  /* by the count alone, which blames the outermost */
    token_list repaired;
} brace_walk;

static bool starts_line(const token *tokens, size_t index) {
    if (index == 0) {
        return true;
    }
    if (tokens[index - 1].kind != TK_NEWLINE) {
        return false;
    }
    int before = index > 1 ? tokens[index - 2].kind : TK_NEWLINE;
    return before == TK_QUESTION || tokens[index].kind == TK_CLOSE_BRACE || !may_continue_line(before);
}

static uint32_t indent_of(const source_file *source, const token *first) {
    uint32_t width = 0;
    const char *c = source->text + source->line_starts.items[span_line(span_of(source, first)) - 1];
    for (; *c == ' ' || *c == '\t'; c++) {
        width += *c == ' ' ? 1 : TAB_WIDTH - width % TAB_WIDTH;
    }
    return width;
}

static open_block *innermost(const brace_walk *walk) {
    return walk->open.count > 0 ? &walk->open.items[walk->open.count - 1] : NULL;
}

static void arrive(brace_walk *walk, uint32_t index) {
    int before = index > 0 ? walk->tokens[index - 1].kind : TK_NEWLINE;
    if (starts_line(walk->tokens, index)) {
        walk->line = walk->head = index;
        walk->indent = indent_of(walk->file->source, &walk->tokens[index]);
    } else if (before == TK_OPEN_BRACE || before == TK_CLOSE_BRACE || before == TK_SEMICOLON) {
        walk->head = index;
    }
    open_block *block = innermost(walk);
    if (block && walk->tokens[index].kind != TK_NEWLINE &&
        (walk->line == block->line || walk->indent > block->indent)) {
        block->shows_its_body = true;
    }
}

static void follow_brace(brace_walk *walk, uint32_t index) {
    if (walk->tokens[index].kind == TK_OPEN_BRACE) {
        open_block block = {index, walk->head, walk->line, walk->indent, false};
        PUSH(walk->file->found->memory, walk->open, block);
    } else if (walk->tokens[index].kind == TK_CLOSE_BRACE && walk->open.count > 0) {
        walk->open.count--;
    }
}

/* Trusts the blocks that are closed on their own line or at their own indentation. */
static void pair_braces(brace_walk *walk) {
    for (uint32_t i = 0; i < walk->file->tokens.count; i++) {
        arrive(walk, i);
        const open_block *block = innermost(walk);
        if (block && walk->tokens[i].kind == TK_CLOSE_BRACE) {
            walk->tokens[block->brace].paired =
                walk->line == block->line || (walk->line == i && walk->indent == block->indent);
        }
        follow_brace(walk, i);
    }
    walk->unclosed = walk->open.items;
    memset(&walk->open, 0, sizeof walk->open);
}

static void keep(brace_walk *walk, token kept) {
    PUSH(walk->file->found->memory, walk->repaired, kept);
}

static token supplied(int kind, uint32_t offset) {
    token made = {(uint8_t)kind, (uint8_t)kind, false, true, offset, 0};
    return made;
}

static void report_unclosed(brace_walk *walk, const token *next, bool sure) {
    diagnostics *found = walk->file->found;
    const open_block *block = innermost(walk);
    const token *last = &walk->tokens[block->brace > block->head ? block->brace - 1 : block->brace];
    span head = span_through(span_of(walk->file->source, &walk->tokens[block->head]), last);
    const char *name = quoted(found->memory, head);
    unsigned line = (unsigned)span_line(head);
    if (!sure) {
        diagnostic *error = report_error(found, head, "syntax",
                                         "expected `}`: %s, line %u, or a block in it is not closed", name, line);
        report_fix(found, error, "add the missing `}`; if the blocks are indented, this message says where");
        return;
    }
    diagnostic *error = report_error(
        found, head, "syntax", "expected `}`: %s, line %u, seems unclosed, judging by the indentation", name, line);
    if (next->kind == TK_END_OF_FILE) {
        report_fix(found, error, "add `}` at the end of the file");
    } else {
        report_fix(found, error, "add `}` before line %u", (unsigned)span_line(span_of(walk->file->source, next)));
    }
    const source_file *source = walk->file->source;
    const char *head_line = source->text + source->line_starts.items[line - 1];
    span place = span_before(span_of(source, next));
    place.offset = next->kind == TK_END_OF_FILE ? place.offset : source->line_starts.items[span_line(place) - 1];
    report_quick_fix(found, error, place, "%s%.*s}\n", source->text[place.offset - 1] == '\n' ? "" : "\n",
                     (int)strspn(head_line, " \t"), head_line);
}

static bool has_ended(const brace_walk *walk, uint32_t index) {
    const open_block *block = innermost(walk);
    if (!block || walk->line != index || walk->tokens[block->brace].paired) {
        return false;
    }
    if (walk->tokens[index].kind == TK_CLOSE_BRACE) {
        return walk->indent < block->indent;
    }
    return walk->indent <= block->indent && (block->shows_its_body || block->indent > 0);
}

static void supply_closing_braces(brace_walk *walk, size_t missing) {
    lexed_file *file = walk->file;
    uint32_t end = (uint32_t)file->tokens.count - 1;
    size_t found = 0;
    for (uint32_t i = 0; i < end; i++) {
        arrive(walk, i);
        /* Before an unclosed block has begun, one more `}` would be one too many. */
        for (; found < missing && walk->unclosed[found].brace < i && !file->cut_short && has_ended(walk, i); found++) {
            report_unclosed(walk, &walk->tokens[i], true);
            keep(walk, supplied(TK_CLOSE_BRACE, walk->tokens[i].offset));
            walk->open.count--;
        }
        follow_brace(walk, i);
        keep(walk, walk->tokens[i]);
    }
    /* All that the end of the file leaves open is one mistake: it was cut off there. */
    if (walk->open.count > 0 && !file->cut_short) {
        file->cut_short = !innermost(walk)->shows_its_body;
        report_unclosed(walk, &walk->tokens[end], !file->cut_short);
    }
    for (; walk->open.count > 0; walk->open.count--) {
        keep(walk, supplied(TK_CLOSE_BRACE, walk->tokens[end].offset));
    }
    keep(walk, walk->tokens[end]);
}

static bool is_one_too_many(const brace_walk *walk, uint32_t index) {
    const open_block *block = innermost(walk);
    if (!block) {
        return true;
    }
    if (walk->line == index) {
        return walk->indent > block->indent;
    }
    if (walk->line == block->line || walk->tokens[index + 1].kind != TK_NEWLINE) {
        return false;
    }
    const token *next = &walk->tokens[index + 2];
    uint32_t indent = indent_of(walk->file->source, next);
    return indent > block->indent || (indent == block->indent && next->kind == TK_CLOSE_BRACE);
}

/* The line end, among the repaired tokens, of the line that is indented as the current one, unless it
 * ends in a brace. */
static token *find_end_of_head(const brace_walk *walk) {
    token *tokens = walk->repaired.items;
    token *line_end = NULL;
    for (size_t i = walk->repaired.count; i-- > 0 && walk->repaired.count - i < MAX_LOOK_BACK;) {
        if (tokens[i].kind == TK_NEWLINE && (i + 1 == walk->repaired.count || starts_line(tokens, i + 1))) {
            line_end = &tokens[i];
            continue;
        }
        if (starts_line(tokens, i) && indent_of(walk->file->source, &tokens[i]) <= walk->indent) {
            bool braced = !line_end || line_end[-1].kind == TK_OPEN_BRACE || line_end[-1].kind == TK_CLOSE_BRACE;
            return braced ? NULL : line_end;
        }
    }
    return NULL;
}

/* The `{` of `state a when b; do c() }` is missing, so what follows the `;` is not its parent's. */
static void break_line_without_brace(brace_walk *walk, size_t length) {
    token *line = &walk->repaired.items[walk->repaired.count - length];
    size_t depth = 0;
    for (size_t i = 0; i < length; i++) {
        depth += line[i].kind == TK_OPEN_BRACE ? 1 : 0;
        depth -= line[i].kind == TK_CLOSE_BRACE && depth > 0 ? 1 : 0;
        if (line[i].kind == TK_SEMICOLON && depth == 0) {
            line[i].kind = TK_INVALID;
        }
    }
}

static void remove_or_open(brace_walk *walk, uint32_t index) {
    diagnostics *found = walk->file->found;
    span at = span_of(walk->file->source, &walk->tokens[index]);
    token *line_end = walk->line == index ? find_end_of_head(walk) : NULL;
    if (line_end) {
        *line_end = supplied(TK_OPEN_BRACE, line_end[-1].offset + line_end[-1].length);
        diagnostic *error = report_error(found, span_of(at.file, line_end), "syntax",
                                         "expected `{`: the `}` on line %u has none", (unsigned)span_line(at));
        report_fix(found, error, "add `{` at the end of this line");
        report_quick_fix(found, error, error->at, " {");
        keep(walk, walk->tokens[index]);
        return;
    }
    diagnostic *error =
        report_error(found, at, "syntax", "this `}` seems to close no block, judging by the indentation");
    report_fix(found, error, "remove it, or add the `{` that it belongs to");
    report_quick_fix(found, error, at, "");
    /* If the `{` is missing from this line, nothing on it will fit, and that is the same mistake. */
    for (size_t back = 1; back <= index - walk->line && back < MAX_LOOK_BACK; back++) {
        walk->repaired.items[walk->repaired.count - back].reported = true;
    }
    int first = walk->tokens[walk->line].kind;
    if ((first == TK_STATE || first == TK_LAYER || first == TK_OVERRIDE || first == TK_EXTEND) &&
        index - walk->line < MAX_LOOK_BACK) {
        break_line_without_brace(walk, index - walk->line);
    }
    keep(walk, supplied(TK_SEMICOLON, at.offset));
}

static void drop_closing_braces(brace_walk *walk, size_t surplus) {
    for (uint32_t i = 0; i < walk->file->tokens.count; i++) {
        arrive(walk, i);
        bool closes = walk->tokens[i].kind == TK_CLOSE_BRACE;
        if (closes && (!innermost(walk) || (surplus > 0 && is_one_too_many(walk, i)))) {
            surplus -= surplus > 0 ? 1 : 0;
            if (!is_hopeless(walk->file)) {
                remove_or_open(walk, i);
            }
        } else {
            follow_brace(walk, i);
            keep(walk, walk->tokens[i]);
        }
    }
}

static void adopt_repairs(brace_walk *walk) {
    walk->file->tokens = walk->repaired;
    walk->tokens = walk->repaired.items;
    walk->open.count = 0;
    memset(&walk->repaired, 0, sizeof walk->repaired);
}

/* Answers the blocks that are still open at the end; `stray` gets the `}` that come when none is. */
static size_t count_unclosed(const token_list *tokens, size_t *stray) {
    size_t depth = 0;
    *stray = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        if (tokens->items[i].kind == TK_OPEN_BRACE) {
            depth++;
        } else if (tokens->items[i].kind == TK_CLOSE_BRACE && depth > 0) {
            depth--;
        } else if (tokens->items[i].kind == TK_CLOSE_BRACE) {
            ++*stray;
        }
    }
    return depth;
}

void balance_braces(lexed_file *file) {
    brace_walk walk = {.file = file, .tokens = file->tokens.items};
    size_t stray = 0;
    size_t unclosed = count_unclosed(&file->tokens, &stray);
    if (stray > 0) {
        drop_closing_braces(&walk, stray);
        adopt_repairs(&walk);
        unclosed = count_unclosed(&file->tokens, &stray);
    }
    if (unclosed > 0) {
        pair_braces(&walk);
        supply_closing_braces(&walk, unclosed);
        adopt_repairs(&walk);
    }
}
