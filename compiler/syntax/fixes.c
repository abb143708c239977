/* The usual fix for a line that does not fit. */
#include "syntax/mistakes.h"

#include <string.h>

typedef struct fixer {
    diagnostics *found;
    const source_file *source;
    source_edit edits[2]; /* each is a quick fix of its own */
    size_t count;
} fixer;

/* Each answers the fix's `words`. */
static const char *with_edit(fixer *fix, span at, const char *replacement, const char *words) {
    fix->edits[fix->count++] = (source_edit){at, replacement};
    return words;
}

static const char *replacing(fixer *fix, const token *first, const token *last, const char *replacement,
                             const char *words) {
    return with_edit(fix, span_through(span_of(fix->source, first), last), replacement, words);
}

static const char *adding(fixer *fix, const token *before, const char *addition, const char *words) {
    return with_edit(fix, span_after(span_of(fix->source, before)), addition, words);
}

/* With the blanks after it. */
static const char *removing(fixer *fix, const token *word, const char *words) {
    span at = span_of(fix->source, word);
    at.length += (uint32_t)strspn(at.file->text + at.offset + at.length, " \t");
    return with_edit(fix, at, "", words);
}

/* Whether the line has that keyword, read as one, before the place where it stops. */
static bool has_word(const trial_parse *trial, int kind) {
    for (const token *each = trial->first; each < trial->stop; each++) {
        if (each->reading == kind) {
            return true;
        }
    }
    return false;
}

static const char *fix_for_line_end(fixer *fix, const trial_parse *trial, const token *before, token *culprit) {
    int next = token_after(culprit)->kind;
    if (would_fit(trial, TK_CLOSE_PAREN)) {
        return adding(fix, before, ")", "add the missing `)`");
    }
    if (would_fit(trial, TK_CLOSE_BRACKET)) {
        return adding(fix, before, "]", "add the missing `]`");
    }
    if (before->kind == TK_ASSIGN || before->kind == TK_ARROW || next == TK_ARROW) {
        static const char words[] = "keep both sides of `=` and `->` on one line";
        span gap = span_between(span_after(span_of(fix->source, before)),
                                span_before(span_of(fix->source, token_after(culprit))));
        bool joins = culprit->kind == TK_NEWLINE && !ends_line(next) &&
                     strspn(gap.file->text + gap.offset, " \t\n") == gap.length;
        return joins ? with_edit(fix, gap, " ", words) : words;
    }
    bool step = would_fit(trial, TK_OPEN_PAREN) && (would_fit(trial, TK_PLUS_ASSIGN) || has_word(trial, TK_TRY));
    return step ? adding(fix, before, "()", "a call needs its parentheses: add `()`") : NULL;
}

static const char *fix_for_line_start(fixer *fix, const trial_parse *trial, const token *culprit) {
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
                   ? replacing(fix, culprit, culprit, "fail", "write `fail`")
                   : "a schedule is done after its last step: put the steps that it should skip in an `else`";
    }
    if (!would_fit(trial, TK_STATE) || !would_fit(trial, TK_WHEN)) {
        return NULL;
    }
    int next = culprit[1].kind;
    if (kind == TK_NAME && next == TK_OPEN_PAREN) {
        span start = span_before(span_of(fix->source, culprit));
        with_edit(fix, start, "run ", NULL);
        return with_edit(fix, start, "do ",
                         "write `run` or `do` before a task; call an action in `do` or in `on enter { }`");
    }
    if (kind == TK_NAME && next == TK_COLON) {
        return "a key is declared in `blackboard { }`";
    }
    bool step = kind == TK_WAIT || kind == TK_RAISE || kind == TK_FAIL || kind == TK_REPEAT || kind == TK_WHILE ||
                kind == TK_FOR || kind == TK_BREAK || kind == TK_RESTART ||
                (kind == TK_NAME && (next == TK_ASSIGN || next == TK_PLUS_ASSIGN || next == TK_MINUS_ASSIGN));
    static const char words[] = "statements and steps stand in a block, such as `do { }`";
    return step ? with_edit(fix, span_before(span_of(fix->source, culprit)), "do ", words) : NULL;
}

static bool looks_like_type(const source_file *source, const token *word) {
    static const char *const types[] = {"bool",   "int",  "float", "duration", "string",
                                        "entity", "vec3", "bytes", "list"};
    bool known = lower_case(source->text[word->offset]) != source->text[word->offset];
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        known = known || is_spelled(source, word, types[i]);
    }
    return known;
}

/* Lines that would be right in C, Go, Python or Lua. */
static const char *fix_for_foreign_line(fixer *fix, const trial_parse *trial, const token *before, token *culprit) {
    static const struct {
        const char *word, *fix, *instead;
    } openers[] = {
        {"elif", "write `else if`", "else if"},
        {"elseif", "write `else if`", "else if"},
        {"loop", "write `repeat { ... }`", "repeat"},
        {"foreach", "write `for NAME in LIST { ... }`", "for"},
        {"catch", "write `try { ... } else { ... }`", "else"},
        {"continue", "there is no `continue`: put the rest of the lap in an `if`", NULL},
        {"goto", "a block cannot change state: write the transition as an item of the state", NULL},
        {"var", "leave this word out: a key is `name: type = value`, in `blackboard { }`", ""},
        {"let", "leave this word out: a key is `name: type = value`, in `blackboard { }`", ""},
    };
    for (size_t i = 0; before == trial->first && i < sizeof openers / sizeof *openers; i++) {
        if (is_spelled(trial->source, before, openers[i].word)) {
            const char *instead = openers[i].instead;
            return !instead   ? openers[i].fix
                   : *instead ? replacing(fix, before, before, instead, openers[i].fix)
                              : removing(fix, before, openers[i].fix);
        }
    }
    int first = trial->first->reading;
    int kind = culprit->kind;
    if (before->reading == TK_NAME && would_fit(trial, TK_COLON) && !would_fit(trial, TK_STAR) && first != TK_QUERY) {
        static const char words[] = "write the name, then its type: `name: type`";
        const char *source = fix->source->text;
        const char *swapped = arena_format(fix->found->memory, "%.*s: %.*s", (int)culprit->length,
                                           source + culprit->offset, (int)before->length, source + before->offset);
        return !is_word(fix->source, culprit) ? words
               : looks_like_type(fix->source, culprit) && !looks_like_type(fix->source, before)
                   ? adding(fix, before, ":", words)
                   : replacing(fix, before, culprit, swapped, words);
    }
    if (first == TK_QUERY && would_fit(trial, TK_COLON)) {
        return "a query has an answer, as in `query can_see(target: entity): bool`";
    }
    if (first == TK_CONST && kind == TK_COLON && would_fit(trial, TK_ASSIGN)) {
        static const char words[] = "leave the type out: a `const` has that of its value";
        return culprit[1].kind == TK_NAME && culprit[2].kind == TK_ASSIGN
                   ? replacing(fix, culprit, culprit + 1, "", words)
                   : words;
    }
    if (before->reading == TK_IMPORT) {
        static const char words[] = "put the file's name in quotes: `import \"common.npc\"`";
        span name = span_of(fix->source, culprit);
        name.length = (uint32_t)strcspn(name.file->text + name.offset, " \t\n;");
        const char *in_quotes =
            arena_format(fix->found->memory, "\"%.*s\"", (int)name.length, name.file->text + name.offset);
        return name.length > 0 ? with_edit(fix, name, in_quotes, words) : words;
    }
    if (first == TK_ON && kind == TK_OPEN_PAREN && would_fit(trial, TK_COMMA)) {
        static const char words[] = "name the signal alone: its payload is `it`";
        const token *last = culprit;
        while (culprit->paired && last->kind != TK_CLOSE_PAREN) {
            last++;
        }
        return culprit->paired ? replacing(fix, culprit, last, "", words) : words;
    }
    if (before->reading == TK_FOR && kind == TK_DURATION) {
        return removing(fix, before, "leave `for` out: `wait for` takes a signal");
    }
    const token *last = kind == TK_MINUS && culprit[1].kind == TK_GREATER ? culprit + 1 : culprit;
    return (kind == TK_MINUS || kind == TK_GREATER) && would_fit(trial, TK_ARROW)
               ? replacing(fix, culprit, last, "->", "write `->`")
               : NULL;
}

/* An item of a state that stands in a block, where its keyword is read as a name. */
static const char *fix_for_item_in_block(fixer *fix, const token *word) {
    switch (word->kind) {
    case TK_USE:
        return "a template holds items of a state; for steps to call here, declare `steps NAME() { ... }` and write "
               "`NAME()`";
    case TK_RUN:
        return removing(
            fix, word,
            "to wait for the task, leave `run` out; for it to go on beside the steps, move the `run` out of the "
            "block");
    default:
        return "if this is an item of the state, move it out of the block";
    }
}

/* The shape of a form that the line has begun. */
static const char *fix_for_form(fixer *fix, const trial_parse *trial, const token *before, const token *culprit) {
    int kind = culprit->kind;
    if (before->kind == TK_TRY && would_fit(trial, TK_RUN)) {
        static const char words[] = "in a state, `try` stands before `run`; for steps, write it in `do { }`";
        if (kind == TK_NAME) {
            adding(fix, before, " run", words);
        }
        return ends_line(kind) ? words : with_edit(fix, span_before(span_of(fix->source, before)), "do ", words);
    }
    if (before->reading == TK_TRY ||
        (before->kind == TK_RUN && has_word(trial, TK_TRY) && before->reading == TK_NAME)) {
        return before->kind == TK_RUN ? fix_for_item_in_block(fix, before)
                                      : "write `try CALL(...)`, or `try { STEPS }`";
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
        static const char words[] = "the order is `select best reactive priority N margin EXPR`";
        bool lacks_word = would_fit(trial, TK_REACTIVE) && before->reading != TK_RANDOM;
        for (const token *each = culprit; !ends_line(each->kind); each++) {
            lacks_word = lacks_word && each->kind != TK_REACTIVE;
        }
        return lacks_word ? adding(fix, before, " reactive", words) : words;
    }
    if (before->reading == TK_SELECT && is_spelled(trial->source, culprit, "sequence")) {
        return "for steps one after another, write `do { ... }`; for states, give each an `on done -> NEXT`";
    }
    if (before->reading == TK_SELECT && is_spelled(trial->source, culprit, "parallel")) {
        return "tasks go on side by side with `run`, and trees of states with `layer`";
    }
    return trial->first->reading == TK_SPAWN ? "write `spawn BEHAVIOR as NAME`" : NULL;
}

static const char *fix_for(fixer *fix, const trial_parse *trial, token *culprit) {
    const token *before = token_before(trial, culprit);
    const keyword *word = keyword_of(trial->source, culprit);
    int kind = culprit->kind;
    if (word && word->names != NAMES_ANYTHING && would_fit(trial, TK_NAME) && !would_fit(trial, TK_INTEGER) &&
        (before ? before->reading != TK_TRY : !would_fit(trial, TK_WAIT))) {
        return arena_format(fix->found->memory, "`%s` is reserved: use another name", word->spelling);
    }
    if (!before) {
        return fix_for_line_start(fix, trial, culprit);
    }
    const char *known = fix_for_form(fix, trial, before, culprit);
    known = known ? known : fix_for_foreign_line(fix, trial, before, culprit);
    if (known) {
        return known;
    }
    if (before == trial->first && before->reading != before->kind && would_fit(trial, TK_OPEN_PAREN) &&
        is_word(trial->source, culprit)) {
        return fix_for_item_in_block(fix, before);
    }
    if (kind == TK_OPEN_BRACE && would_fit(trial, TK_ARROW)) {
        return "give it a target, `-> STATE`; a block without one follows `on SIGNAL`, `every DURATION` or `do`";
    }
    if (kind == TK_FAT_ARROW) {
        return replacing(fix, culprit, culprit, "->", "write `->` in place of `=>`");
    }
    if ((kind == TK_STAR || kind == TK_SLASH) && would_fit(trial, TK_PLUS_ASSIGN)) {
        static const char words[] = "only `=`, `+=` and `-=` assign: write `key = key * 2`";
        const char *source = fix->source->text;
        const char *longhand =
            arena_format(fix->found->memory, "= %.*s %c", (int)(before->offset + before->length - trial->first->offset),
                         source + trial->first->offset, kind == TK_STAR ? '*' : '/');
        /* With more than one token after it, that would change what is computed first. */
        bool plain = culprit[1].kind == TK_ASSIGN && !ends_line(culprit[2].kind) && ends_line(culprit[3].kind) &&
                     trial->first->reading == TK_NAME;
        return plain ? replacing(fix, culprit, culprit + 1, longhand, words) : words;
    }
    if ((kind == TK_PLUS || kind == TK_MINUS) && would_fit(trial, TK_PLUS_ASSIGN)) {
        const char *words = kind == TK_PLUS ? "write `key += 1`" : "write `key -= 1`";
        return culprit[1].kind == kind
                   ? replacing(fix, culprit, culprit + 1, kind == TK_PLUS ? " += 1" : " -= 1", words)
                   : words;
    }
    if (kind == TK_CLOSE_PAREN && before->kind == TK_COMMA) {
        return replacing(fix, before, before, "", "remove the last comma");
    }
    if (kind == TK_ARROW && would_fit(trial, TK_OPEN_BRACE) && would_fit(trial, TK_STAR)) {
        return "a block cannot change state: write the transition as an item of the state";
    }
    return ends_line(kind) ? fix_for_line_end(fix, trial, before, culprit) : NULL;
}

void add_usual_fix(diagnostics *found, diagnostic *error, const trial_parse *trial, token *culprit) {
    fixer fix = {.found = found, .source = trial->source};
    const char *words = fix_for(&fix, trial, culprit);
    if (words) {
        report_fix(found, error, "%s", words);
    }
    for (size_t i = 0; i < fix.count; i++) {
        report_quick_fix(found, error, fix.edits[i].at, "%s", fix.edits[i].text);
    }
}
