/* The habits of other languages and keyboards that only the grammar can recognize. */
#include "syntax/mistakes.h"

#include "syntax/literals.h"

#include <string.h>

enum { MAX_KEYWORD_LENGTH = 15 };

static bool is_number(const token *subject) {
    return subject && (subject->kind == TK_INTEGER || subject->kind == TK_REAL);
}

static bool touch(const token *left, const token *right) {
    return left->offset + left->length == right->offset;
}

static void merge(token *first, token *last, int kind) {
    first->kind = (uint8_t)kind;
    first->length = last->offset + last->length - first->offset;
    for (; last > first; last--) {
        last->kind = last->reading = TK_SKIPPED;
    }
}

static bool is_decimal_comma(const token *whole) {
    return whole && whole->kind == TK_INTEGER && whole[1].kind == TK_COMMA && touch(whole, &whole[1]) &&
           (whole[2].kind == TK_INTEGER || whole[2].kind == TK_DURATION) && touch(&whole[1], &whole[2]);
}

static bool repair_decimal_comma(diagnostics *found, const source_file *source, token *whole) {
    if (!is_decimal_comma(whole)) {
        return false;
    }
    span at = span_through(span_of(source, whole), &whole[2]);
    char *repair = arena_format(found->memory, "%s", quoted(found->memory, at));
    char *comma = strchr(repair, ',');
    if (comma) {
        *comma = '.';
    }
    diagnostic *error = report_error(found, at, "syntax", "%s has a decimal comma", quoted(found->memory, at));
    report_fix(found, error, "write %s%s", repair,
               whole[2].kind == TK_INTEGER && whole[2].length == 3 ? ", or leave the comma out of a whole number" : "");
    report_quick_fix(found, error, span_of(source, &whole[1]), ".");
    if (whole[2].kind == TK_INTEGER && whole[2].length == 3) {
        report_quick_fix(found, error, span_of(source, &whole[1]), "");
    }
    merge(whole, &whole[2], whole[2].kind == TK_DURATION ? TK_DURATION : TK_REAL);
    return true;
}

static bool repair_spaced_unit(diagnostics *found, const source_file *source, token *number, token *unit) {
    if (!is_number(number) || unit->kind != TK_NAME) {
        return false;
    }
    const char *repair =
        respell_duration(found->memory, source->text + number->offset, number->length, span_of(source, unit));
    if (!repair) {
        return false;
    }
    merge(number, unit, TK_DURATION);
    span at = span_of(source, number);
    diagnostic *error =
        report_error(found, at, "syntax", "the duration %s has a space before its unit", quoted(found->memory, at));
    report_fix(found, error, "write `%s`", repair);
    report_quick_fix(found, error, at, "%s", repair);
    return true;
}

/* Changes a token's kind, if the line then fits to its end or for two tokens more than it did. */
static bool try_as(trial_parse *trial, token *subject, int kind, bool whole_line) {
    token *stop = trial->stop;
    uint8_t written = subject->kind;
    subject->kind = (uint8_t)kind;
    if (try_line(trial, trial->first) || (!whole_line && trial->stop > token_after(stop))) {
        return true;
    }
    subject->kind = written;
    try_line(trial, trial->first);
    return false;
}

static bool is_spelled_loosely(const source_file *source, const token *subject, const char *spelling) {
    size_t i = 0;
    while (i < subject->length && lower_case(source->text[subject->offset + i]) == spelling[i]) {
        i++;
    }
    return i == subject->length && spelling[i] == '\0';
}

static bool repair_spelling(diagnostics *found, trial_parse *trial, token *subject) {
    static const struct {
        const char *written, *meant;
        int kind;
        bool whole_line;
    } repairs[] = {
        {"and", "&&", TK_AND, false},         {"or", "||", TK_OR, false},         {"not", "!", TK_NOT, false},
        {"is", "==", TK_EQUAL, true},         {"mod", "%", TK_PERCENT, true},     {"=>", "->", TK_ARROW, true},
        {"=>", ">=", TK_GREATER_EQUAL, true}, {"=>", "->", TK_ARROW, false},      {"=", "==", TK_EQUAL, false},
        {"=", ":", TK_COLON, true},           {"==", "=", TK_ASSIGN, true},       {":", "=", TK_ASSIGN, true},
        {"->", ":", TK_COLON, true},          {":", "extends", TK_EXTENDS, true}, {"when", "if", TK_IF, true},
        {"goto", "->", TK_ARROW, true},
    };
    /* In `orders[0 = x`, the `=` is right and the `]` is missing. */
    if (!subject || subject->reported || (subject->kind == TK_ASSIGN && would_fit(trial, TK_CLOSE_BRACKET))) {
        return false;
    }
    for (size_t i = 0; i < sizeof repairs / sizeof *repairs; i++) {
        if (is_spelled_loosely(trial->source, subject, repairs[i].written) && subject->kind != repairs[i].kind &&
            try_as(trial, subject, repairs[i].kind, repairs[i].whole_line)) {
            span at = span_of(trial->source, subject);
            const char *written = quoted(found->memory, at);
            diagnostic *error = report_error(found, at, "syntax", "expected `%s`, found %s", repairs[i].meant, written);
            report_fix(found, error, "write `%s` in place of %s", repairs[i].meant, written);
            bool is_extends = repairs[i].kind == TK_EXTENDS; /* a word, where `a:b` had none between them */
            report_quick_fix(found, error, at, "%s%s%s", is_extends && touch(subject - 1, subject) ? " " : "",
                             repairs[i].meant, is_extends && touch(subject, subject + 1) ? " " : "");
            return true;
        }
    }
    return false;
}

/* `f(speed = 2)` could be repaired as a comparison too, but that is not what is meant. */
static bool repair_named_argument(diagnostics *found, trial_parse *trial) {
    token *sign = trial->stop;
    token *name = token_before(trial, sign);
    token *lead = token_before(trial, name);
    const token *callee = token_before(trial, lead);
    bool starts_argument =
        callee && (lead->kind == TK_COMMA || (lead->kind == TK_OPEN_PAREN && callee->reading == TK_NAME));
    if (sign->kind != TK_ASSIGN || !starts_argument || !would_fit(trial, TK_EQUAL) || !would_fit(trial, TK_COLON)) {
        return false;
    }
    diagnostic *error =
        report_error(found, span_of(trial->source, sign), "syntax", "expected `:` after an argument's name, found `=`");
    report_fix(found, error, "write `%.*s:`, or `==` to compare", (int)name->length,
               trial->source->text + name->offset);
    report_quick_fix(found, error, span_between(span_after(span_of(trial->source, name)), error->at), ":");
    report_quick_fix(found, error, error->at, "==");
    sign->kind = TK_COLON;
    return true;
}

static bool repair_comma_between_fields(diagnostics *found, trial_parse *trial) {
    token *comma = trial->stop;
    token *next = token_after(comma);
    bool field_follows = is_word(trial->source, next) && (next[1].kind == TK_COLON || next->kind == TK_LOCAL);
    if (comma->kind != TK_COMMA || !would_fit(trial, TK_END) || !(ends_line(next->kind) || field_follows)) {
        return false;
    }
    diagnostic *error =
        report_error(found, span_of(trial->source, comma), "syntax", "expected `;` or the end of the line, found `,`");
    report_fix(found, error, "%s", field_follows ? "write `;`" : "remove the comma");
    report_quick_fix(found, error, error->at, field_follows ? ";" : "");
    comma->kind = TK_SEMICOLON;
    return true;
}

/* Whether one letter added, dropped, changed or swapped with the next makes `word` of `written`. */
static bool is_one_edit_from(const char *written, const char *word) {
    while (*written && *written == *word) {
        written++;
        word++;
    }
    if (!*written || !*word) {
        return strlen(written) + strlen(word) <= 1;
    }
    return strcmp(written + 1, word) == 0 || strcmp(written, word + 1) == 0 || strcmp(written + 1, word + 1) == 0 ||
           (written[0] == word[1] && written[1] == word[0] && strcmp(written + 2, word + 2) == 0);
}

static bool repair_keyword(diagnostics *found, trial_parse *trial, token *subject) {
    if (!subject || !is_word(trial->source, subject) || subject->length > MAX_KEYWORD_LENGTH || subject->length < 2) {
        return false;
    }
    char written[MAX_KEYWORD_LENGTH + 1] = {0};
    for (size_t i = 0; i < subject->length; i++) {
        written[i] = lower_case(trial->source->text[subject->offset + i]);
    }
    for (const keyword *each = all_keywords(); each->spelling; each++) {
        bool near =
            subject->length > 2 ? is_one_edit_from(written, each->spelling) : strcmp(written, each->spelling) == 0;
        if (near && each->kind != subject->kind && try_as(trial, subject, each->kind, true)) {
            span at = span_of(trial->source, subject);
            diagnostic *error =
                report_error(found, at, "syntax", "expected a keyword, found %s", quoted(found->memory, at));
            report_fix(found, error, "did you mean `%s`?", each->spelling);
            report_quick_fix(found, error, at, "%s", each->spelling);
            return true;
        }
    }
    return false;
}

bool repair_typo(diagnostics *found, trial_parse *trial) {
    token *stop = trial->stop;
    token *before = token_before(trial, stop);
    const source_file *source = trial->source;
    bool after_not = before && is_spelled_loosely(source, before, "not");
    return repair_decimal_comma(found, source, before) ||
           repair_decimal_comma(found, source, token_before(trial, before)) ||
           repair_spaced_unit(found, source, before, stop) || repair_named_argument(found, trial) ||
           repair_comma_between_fields(found, trial) || repair_spelling(found, trial, after_not ? before : stop) ||
           repair_keyword(found, trial, stop) ||
           (before && before->kind == TK_NAME && repair_keyword(found, trial, before));
}

/* No argument by position follows one by name, and no `interrupt` has a bare number as an item. */
bool repair_hidden_typo(diagnostics *found, trial_parse *trial) {
    size_t depth = 0;
    for (token *each = trial->first; each < trial->stop; each++) {
        depth += each->kind == TK_OPEN_PAREN ? 1 : 0;
        depth -= each->kind == TK_CLOSE_PAREN ? 1 : 0;
        if (!is_decimal_comma(each)) {
            continue;
        }
        const token *value = each[-1].kind == TK_MINUS ? each - 1 : each;
        bool named = value - trial->first > 3 && value[-1].kind == TK_COLON &&
                     (value[-3].kind == TK_COMMA || value[-3].kind == TK_OPEN_PAREN);
        bool bare = ends_line(each[3].kind) || each[3].kind == TK_COMMA;
        if (named || (depth == 0 && bare && trial->first->reading == TK_INTERRUPT)) {
            return repair_decimal_comma(found, trial->source, each);
        }
    }
    return false;
}
