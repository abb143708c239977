/* The message for a line that does not fit: what would have, and what stands there. */
#include "syntax/mistakes.h"

typedef LIST(const char *) phrase_list;

static bool starts_expression(int kind) {
    return kind == TK_NAME || kind == TK_STRING || kind == TK_TRUE || kind == TK_FALSE || kind == TK_NONE ||
           kind == TK_IT || kind == TK_PERCEPTION || kind == TK_OPEN_PAREN || kind == TK_OPEN_BRACKET ||
           kind == TK_DONE || kind == TK_FAILED;
}

static bool continues_expression(int kind) {
    return kind == TK_DOT || kind == TK_QUESTION || kind == TK_OPEN_PAREN || kind == TK_OPEN_BRACKET ||
           kind == TK_COLON;
}

/* What fits only in a rarer form, and would lengthen the list for the usual one. */
static bool is_rare(const trial_parse *trial, int kind) {
    switch (kind) {
    case TK_IN:
        return would_fit(trial, TK_STAR) && trial->stop - trial->first > 2 &&
               !(trial->stop[-3].kind == TK_FIRST || trial->stop[-3].kind == TK_BEST ||
                 is_spelled(trial->source, &trial->stop[-3], "count"));
    case TK_OF:
        return trial->stop[-1].kind != TK_CLOSE_BRACKET;
    case TK_OPEN_BRACKET:
        return would_fit(trial, TK_PLUS_ASSIGN);
    default:
        return kind == TK_CHANGED || kind == TK_TOKENS;
    }
}

/* What a line may start with, where the list would be too long to help. */
static const char *describe_line(const trial_parse *trial, bool at_file_level) {
    if (would_fit(trial, TK_WHEN) && would_fit(trial, TK_STATE)) {
        return at_file_level ? "a declaration such as `behavior`, `task`, `signal` or `test`"
                             : "an item such as `state`, `when`, `run`, `do`, `on` or `if`";
    }
    if (would_fit(trial, TK_WAIT)) {
        return "a statement or a step such as `key = value`, `name(...)`, `if` or `wait`";
    }
    return would_fit(trial, TK_EXPECT) ? "a test line such as `step`, `expect`, `send`, `stub` or `key = value`" : NULL;
}

static const char *describe_name(const trial_parse *trial) {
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

static phrase_list list_expected(arena *memory, const trial_parse *trial) {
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
        const char *phrase =
            !implied && would_fit(trial, kind) && !is_rare(trial, kind) ? describe_kind(memory, kind) : NULL;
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
    if (phrases.count == 0) {
        PUSH(memory, phrases, describe_kind(memory, TK_DOT));
    }
    return phrases;
}

static const char *describe_expected(arena *memory, const trial_parse *trial, bool at_file_level) {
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

/* `on done, failed` and `on done if ready`, with nothing after them. */
static bool is_ending_without_target(const trial_parse *trial) {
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

void report_misfit(diagnostics *found, const trial_parse *trial, bool at_file_level) {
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
    add_usual_fix(found, error, trial, culprit);
}
