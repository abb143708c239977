/* The message for a line that does not fit: what would have, what stands there, and the usual cure. */
#include "syntax/mistakes.h"

typedef LIST(const char *) phrase_list;

static bool starts_expression(int kind) {
    return kind == TK_NAME || kind == TK_STRING || kind == TK_TRUE || kind == TK_FALSE || kind == TK_NONE ||
           kind == TK_IT || kind == TK_PERCEPTION || kind == TK_OPEN_PAREN || kind == TK_DONE || kind == TK_FAILED;
}

static bool continues_expression(int kind) {
    return kind == TK_DOT || kind == TK_QUESTION || kind == TK_OPEN_PAREN || kind == TK_COLON;
}

/* What a line may start with, where the list would be too long to help. */
static const char *describe_line(const rehearsal *trial, bool at_file_level) {
    if (would_fit(trial, TK_WHEN) && would_fit(trial, TK_STATE)) {
        return at_file_level ? "a declaration such as `behavior`, `task`, `signal` or `test`"
                             : "an item such as `state`, `when`, `run`, `do`, `on` or `if`";
    }
    if (would_fit(trial, TK_WAIT)) {
        return "a statement or a step such as `key = value`, `name(...)`, `if` or `wait`";
    }
    return would_fit(trial, TK_EXPECT) ? "a test line such as `step`, `expect`, `send`, `stub` or `key = value`" : NULL;
}

static const char *describe_name(const rehearsal *trial) {
    const token *before = token_before(trial, trial->stop);
    if (before && before->kind == TK_COLON) {
        return "a type";
    }
    if (would_fit(trial, TK_PERCEPTION)) {
        return "a signal";
    }
    bool of_state = would_fit(trial, TK_RESERVED_WORD) && before && before->kind != TK_DOT && before->reading != TK_WAS;
    return of_state ? "a state's name" : "a name";
}

static phrase_list list_expected(arena *memory, const rehearsal *trial) {
    phrase_list phrases = {0};
    bool value = would_fit(trial, TK_INTEGER);
    bool operation = would_fit(trial, TK_STAR);
    if (value) {
        PUSH(memory, phrases, "an expression");
    } else if (would_fit(trial, TK_NAME)) {
        PUSH(memory, phrases, describe_name(trial));
    }
    for (int kind = 1; kind < engine_token_kinds(); kind++) {
        bool implied =
            kind == TK_NAME || kind == TK_END || kind == TK_DOT || kind == TK_PERCEPTION ||
            (value && starts_expression(kind)) ||
            (operation && continues_expression(kind) && (kind != TK_COLON || would_fit(trial, TK_CLOSE_PAREN)));
        const char *phrase = !implied && would_fit(trial, kind) ? describe_kind(memory, kind) : NULL;
        if (phrase) {
            PUSH(memory, phrases, phrase);
        }
    }
    const token *before = token_before(trial, trial->stop);
    if (before && before->reading == TK_ARROW) {
        PUSH(memory, phrases, "`choose`");
    }
    if (operation) {
        PUSH(memory, phrases, "an operator");
    }
    if (before && would_fit(trial, TK_END)) {
        PUSH(memory, phrases, describe_kind(memory, TK_END));
    }
    return phrases;
}

static const char *describe_expected(arena *memory, const rehearsal *trial, bool at_file_level) {
    const char *line = describe_line(trial, at_file_level);
    if (line) {
        return line;
    }
    phrase_list phrases = list_expected(memory, trial);
    text out = {.memory = memory};
    for (size_t i = 0; i < phrases.count; i++) {
        text_add(&out, i == 0 ? "" : i + 1 < phrases.count ? ", " : " or ");
        text_add(&out, phrases.items[i]);
    }
    return text_string(&out);
}

static const char *fix_for_line_end(const rehearsal *trial, const token *before, token *culprit) {
    int next = token_after(culprit)->kind;
    if (would_fit(trial, TK_CLOSE_PAREN)) {
        return "add the missing `)`";
    }
    if (before->kind == TK_ASSIGN || before->kind == TK_ARROW || next == TK_ARROW) {
        return "keep both sides of `=` and `->` on one line";
    }
    bool step = would_fit(trial, TK_PLUS_ASSIGN) && would_fit(trial, TK_OPEN_PAREN);
    return step ? "a call needs its parentheses: add `()`" : NULL;
}

static const char *fix_for_line_start(const rehearsal *trial, const token *culprit) {
    int kind = culprit->kind;
    if (is_binary_operator(kind) || kind == TK_QUESTION || kind == TK_COLON) {
        return "to go on with the line above, put the operator at its end";
    }
    if (kind == TK_ARROW) {
        return "a transition is an item of a state, and starts with `on`, `if` or `after`";
    }
    if (!would_fit(trial, TK_STATE) || !would_fit(trial, TK_WHEN)) {
        return NULL;
    }
    int next = culprit[1].kind;
    if (kind == TK_NAME && next == TK_OPEN_PAREN) {
        return "write `run` or `do` before a task; call an action in `do` or in `on enter { }`";
    }
    if (kind == TK_NAME && next == TK_COLON) {
        return "a key is declared in `blackboard { }`";
    }
    bool step = kind == TK_WAIT || kind == TK_RAISE || kind == TK_FAIL ||
                (kind == TK_NAME && (next == TK_ASSIGN || next == TK_PLUS_ASSIGN || next == TK_MINUS_ASSIGN));
    return step ? "statements and steps stand in a block, such as `do { }`" : NULL;
}

/* Lines that would be right in C, Python or Lua. */
static const char *fix_for_foreign_line(const rehearsal *trial, const token *before, token *culprit) {
    static const struct {
        const char *word, *fix;
    } openers[] = {
        {"elif", "write `else if`"},
        {"elseif", "write `else if`"},
        {"while", "there are no loops: a schedule starts again when its state is chosen again"},
        {"goto", "a block cannot change state: write the transition as an item of the state"},
        {"var", "leave this word out: a key is `name: type = value`, in `blackboard { }`"},
        {"let", "leave this word out: a key is `name: type = value`, in `blackboard { }`"},
    };
    for (size_t i = 0; before == trial->first && i < sizeof openers / sizeof *openers; i++) {
        if (is_spelled(trial->source, before, openers[i].word)) {
            return openers[i].fix;
        }
    }
    int first = trial->first->reading;
    int kind = culprit->kind;
    if (before->reading == TK_NAME && would_fit(trial, TK_COLON) && !would_fit(trial, TK_STAR) && first != TK_QUERY) {
        return "write the name, then its type: `name: type`";
    }
    if (first == TK_QUERY && would_fit(trial, TK_COLON)) {
        return "a query has an answer, as in `query can_see(target: entity): bool`";
    }
    if (first == TK_CONST && kind == TK_COLON && would_fit(trial, TK_ASSIGN)) {
        return "leave the type out: a `const` has that of its value";
    }
    if (before->reading == TK_IMPORT) {
        return "put the file's name in quotes: `import \"common.npc\"`";
    }
    if (first == TK_ON && kind == TK_OPEN_PAREN && would_fit(trial, TK_COMMA)) {
        return "name the signal alone: its payload is `it`";
    }
    if (before->reading == TK_FOR && kind == TK_DURATION) {
        return "leave `for` out: `wait for` takes a signal";
    }
    return (kind == TK_MINUS || kind == TK_GREATER) && would_fit(trial, TK_ARROW) ? "write `->`" : NULL;
}

static const char *fix_for(arena *memory, const rehearsal *trial, token *culprit) {
    const token *before = token_before(trial, culprit);
    const keyword *word = keyword_of(trial->source, culprit);
    int kind = culprit->kind;
    if (word && word->names != NAMES_ANYTHING && would_fit(trial, TK_NAME) && !would_fit(trial, TK_INTEGER) &&
        (before || !would_fit(trial, TK_WAIT))) {
        return arena_format(memory, "`%s` is reserved: use another name", word->spelling);
    }
    if (!before) {
        return fix_for_line_start(trial, culprit);
    }
    const char *foreign = fix_for_foreign_line(trial, before, culprit);
    if (foreign) {
        return foreign;
    }
    if (before == trial->first && before->reading != before->kind && would_fit(trial, TK_OPEN_PAREN) &&
        is_word(trial->source, culprit)) {
        return "if this is an item of the state, move it out of the block";
    }
    if (kind == TK_OPEN_BRACE && would_fit(trial, TK_ARROW)) {
        return "give it a target, `-> STATE`; a block without one follows `on SIGNAL`, `every DURATION` or `do`";
    }
    if (kind == TK_FAT_ARROW) {
        return "write `->` in place of `=>`";
    }
    if ((kind == TK_STAR || kind == TK_SLASH) && would_fit(trial, TK_PLUS_ASSIGN)) {
        return "only `=`, `+=` and `-=` assign: write `key = key * 2`";
    }
    if ((kind == TK_PLUS || kind == TK_MINUS) && would_fit(trial, TK_PLUS_ASSIGN)) {
        return kind == TK_PLUS ? "write `key += 1`" : "write `key -= 1`";
    }
    if (kind == TK_CLOSE_PAREN && before->kind == TK_COMMA) {
        return "remove the last comma";
    }
    if (kind == TK_ARROW && would_fit(trial, TK_OPEN_BRACE) && would_fit(trial, TK_STAR)) {
        return "a block cannot change state: write the transition as an item of the state";
    }
    return ends_line(kind) ? fix_for_line_end(trial, before, culprit) : NULL;
}

/* `on done, failed` and `on done if ready`, with nothing after them. */
static bool is_ending_without_target(const rehearsal *trial) {
    if (trial->first->reading != TK_ON || !ends_line(trial->stop->kind) || !would_fit(trial, TK_ARROW) ||
        token_after(trial->stop)->kind == TK_ARROW) {
        return false;
    }
    for (const token *each = trial->first + 1; each < trial->stop && each->reading != TK_IF; each++) {
        if ((each->reading == TK_DONE || each->reading == TK_FAILED) && each[-1].kind != TK_DOT) {
            return true;
        }
    }
    return false;
}

void report_misfit(diagnostics *found, const rehearsal *trial, bool at_file_level) {
    if (is_ending_without_target(trial)) {
        span on = span_of(trial->source, trial->first);
        report_fix(found, report_error(found, on, "misplaced", "`done` and `failed` need a target"), "add `-> STATE`");
        return;
    }
    token *culprit = trial->stop;
    arena *memory = found->memory;
    span at = span_of(trial->source, culprit);
    const char *what = quoted(memory, at);
    const token *before = token_before(trial, culprit);
    if (before && (culprit->kind == TK_NEWLINE || culprit->length == 0)) {
        what = describe_kind(memory, culprit->kind == TK_END_OF_FILE ? TK_END_OF_FILE : TK_END);
        at.offset = before->offset + before->length;
        at.length = 0;
    }
    diagnostic *error = report_error(found, at, "syntax", "expected %s, found %s",
                                     describe_expected(memory, trial, at_file_level), what);
    const char *fix = fix_for(memory, trial, culprit);
    if (fix) {
        report_fix(found, error, "%s", fix);
    }
}
