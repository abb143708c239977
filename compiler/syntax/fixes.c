/* The usual fix for a line that does not fit. */
#include "syntax/mistakes.h"

/* Whether the line has that keyword, read as one, before the place where it stops. */
static bool has_word(const trial_parse *trial, int kind) {
    for (const token *each = trial->first; each < trial->stop; each++) {
        if (each->reading == kind) {
            return true;
        }
    }
    return false;
}

static const char *fix_for_line_end(const trial_parse *trial, const token *before, token *culprit) {
    int next = token_after(culprit)->kind;
    if (would_fit(trial, TK_CLOSE_PAREN)) {
        return "add the missing `)`";
    }
    if (would_fit(trial, TK_CLOSE_BRACKET)) {
        return "add the missing `]`";
    }
    if (before->kind == TK_ASSIGN || before->kind == TK_ARROW || next == TK_ARROW) {
        return "keep both sides of `=` and `->` on one line";
    }
    bool step = would_fit(trial, TK_OPEN_PAREN) && (would_fit(trial, TK_PLUS_ASSIGN) || has_word(trial, TK_TRY));
    return step ? "a call needs its parentheses: add `()`" : NULL;
}

static const char *fix_for_line_start(const trial_parse *trial, const token *culprit) {
    int kind = culprit->kind;
    if (is_binary_operator(kind) || kind == TK_QUESTION || kind == TK_COLON) {
        return "to go on with the line above, put the operator at its end";
    }
    if (kind == TK_ARROW) {
        return would_fit(trial, TK_WAIT)
                   ? "a block cannot change state: after a schedule, write `on done -> STATE` as an item of the state"
                   : "a transition is an item of a state, and starts with `on`, `if` or `after`";
    }
    if ((kind == TK_DONE || kind == TK_FAILED) && would_fit(trial, TK_WAIT)) {
        return kind == TK_FAILED
                   ? "write `fail`"
                   : "a schedule is done after its last step: put the steps that it should skip in an `else`";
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
    bool step = kind == TK_WAIT || kind == TK_RAISE || kind == TK_FAIL || kind == TK_REPEAT || kind == TK_WHILE ||
                kind == TK_FOR || kind == TK_BREAK || kind == TK_RESTART ||
                (kind == TK_NAME && (next == TK_ASSIGN || next == TK_PLUS_ASSIGN || next == TK_MINUS_ASSIGN));
    return step ? "statements and steps stand in a block, such as `do { }`" : NULL;
}

/* Lines that would be right in C, Python or Lua. */
static const char *fix_for_foreign_line(const trial_parse *trial, const token *before, token *culprit) {
    static const struct {
        const char *word, *fix;
    } openers[] = {
        {"elif", "write `else if`"},
        {"elseif", "write `else if`"},
        {"loop", "write `repeat { ... }`"},
        {"foreach", "write `for NAME in LIST { ... }`"},
        {"catch", "write `try { ... } else { ... }`"},
        {"continue", "there is no `continue`: put the rest of the lap in an `if`"},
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

/* An item of a state that stands in a block, where its keyword is read as a name. */
static const char *fix_for_item_in_block(const token *word) {
    switch (word->kind) {
    case TK_USE:
        return "a template holds items of a state; for steps to call here, declare `steps NAME() { ... }` and write "
               "`NAME()`";
    case TK_RUN:
        return "to wait for the task, leave `run` out; for it to go on beside the steps, move the `run` out of the "
               "block";
    default:
        return "if this is an item of the state, move it out of the block";
    }
}

/* The shape of a form that the line has begun. */
static const char *fix_for_form(const trial_parse *trial, const token *before, const token *culprit) {
    int kind = culprit->kind;
    if (before->kind == TK_TRY && would_fit(trial, TK_RUN)) {
        return "in a state, `try` stands before `run`; for steps, write it in `do { }`";
    }
    if (before->reading == TK_TRY ||
        (before->kind == TK_RUN && has_word(trial, TK_TRY) && before->reading == TK_NAME)) {
        return before->kind == TK_RUN ? fix_for_item_in_block(before) : "write `try CALL(...)`, or `try { STEPS }`";
    }
    if (has_word(trial, TK_FOR) && !has_word(trial, TK_WAIT) && !has_word(trial, TK_TEST)) {
        return "write `for NAME in LIST { ... }`; to count, write `repeat N { ... }`";
    }
    if ((has_word(trial, TK_REPEAT) || has_word(trial, TK_WHILE)) && would_fit(trial, TK_OPEN_BRACE)) {
        return "a loop's steps stand in braces, right after its count or its condition";
    }
    if (before->kind == TK_CHANGED && kind == TK_OPEN_PAREN && has_word(trial, TK_WAIT)) {
        return "`changed` is no signal: keep the value in a key, and write `wait until value != key`";
    }
    if (trial->first->reading == TK_TAKE) {
        return "name the group and its pool, as in `take squad.engage`";
    }
    if (trial->first->reading == TK_SELECT && (kind == TK_MARGIN || kind == TK_PRIORITY)) {
        return "the order is `select best reactive priority N margin EXPR`";
    }
    if (before->reading == TK_SELECT && is_spelled(trial->source, culprit, "sequence")) {
        return "for steps one after another, write `do { ... }`; for states, give each an `on done -> NEXT`";
    }
    if (before->reading == TK_SELECT && is_spelled(trial->source, culprit, "parallel")) {
        return "tasks go on side by side with `run`, and trees of states with `layer`";
    }
    return trial->first->reading == TK_SPAWN ? "write `spawn BEHAVIOR as NAME`" : NULL;
}

const char *fix_for(arena *memory, const trial_parse *trial, token *culprit) {
    const token *before = token_before(trial, culprit);
    const keyword *word = keyword_of(trial->source, culprit);
    int kind = culprit->kind;
    if (word && word->names != NAMES_ANYTHING && would_fit(trial, TK_NAME) && !would_fit(trial, TK_INTEGER) &&
        (before ? before->reading != TK_TRY : !would_fit(trial, TK_WAIT))) {
        return arena_format(memory, "`%s` is reserved: use another name", word->spelling);
    }
    if (!before) {
        return fix_for_line_start(trial, culprit);
    }
    const char *known = fix_for_form(trial, before, culprit);
    known = known ? known : fix_for_foreign_line(trial, before, culprit);
    if (known) {
        return known;
    }
    if (before == trial->first && before->reading != before->kind && would_fit(trial, TK_OPEN_PAREN) &&
        is_word(trial->source, culprit)) {
        return fix_for_item_in_block(before);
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
