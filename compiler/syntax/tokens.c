#include "syntax/tokens.h"

#include <string.h>

static const keyword keywords[] = {
    {"action", TK_ACTION, NAMES_ANYTHING},
    {"after", TK_AFTER, NAMES_ANYTHING},
    {"always", TK_ALWAYS, NAMES_ANYTHING},
    {"argument", TK_ARGUMENT, NAMES_ANYTHING},
    {"as", TK_AS, NAMES_ANYTHING},
    {"assume", TK_ASSUME, NAMES_ANYTHING},
    {"at", TK_AT, NAMES_ANYTHING},
    {"before", TK_BEFORE, NAMES_ANYTHING},
    {"behavior", TK_BEHAVIOR, NAMES_ANYTHING},
    {"best", TK_BEST, NAMES_ANYTHING},
    {"blackboard", TK_BLACKBOARD, NAMES_ANYTHING},
    {"break", TK_BREAK, NAMES_ANYTHING},
    {"by", TK_BY, NAMES_ANYTHING},
    {"called", TK_CALLED, NAMES_ANYTHING},
    {"calls", TK_CALLS, NAMES_ANYTHING},
    {"changed", TK_CHANGED, NAMES_ANYTHING},
    {"condition", TK_CONDITION, NAMES_ANYTHING},
    {"const", TK_CONST, NAMES_ANYTHING},
    {"cooldown", TK_COOLDOWN, NAMES_ANYTHING},
    {"destroy", TK_DESTROY, NAMES_ANYTHING},
    {"do", TK_DO, NAMES_ANYTHING},
    {"done", TK_DONE, NAMES_NOTHING},
    {"else", TK_ELSE, NAMES_STATES},
    {"enter", TK_ENTER, NAMES_STATES},
    {"enum", TK_ENUM, NAMES_ANYTHING},
    {"every", TK_EVERY, NAMES_ANYTHING},
    {"exit", TK_EXIT, NAMES_STATES},
    {"expect", TK_EXPECT, NAMES_ANYTHING},
    {"extend", TK_EXTEND, NAMES_ANYTHING},
    {"extends", TK_EXTENDS, NAMES_ANYTHING},
    {"fail", TK_FAIL, NAMES_STATES},
    {"failed", TK_FAILED, NAMES_NOTHING},
    {"fails", TK_FAILS, NAMES_ANYTHING},
    {"false", TK_FALSE, NAMES_NOTHING},
    {"finish", TK_FINISH, NAMES_ANYTHING},
    {"first", TK_FIRST, NAMES_ANYTHING},
    {"for", TK_FOR, NAMES_STATES},
    {"forever", TK_FOREVER, NAMES_STATES},
    {"global", TK_GLOBAL, NAMES_ANYTHING},
    {"group", TK_GROUP, NAMES_ANYTHING},
    {"hold", TK_HOLD, NAMES_ANYTHING},
    {"if", TK_IF, NAMES_STATES},
    {"import", TK_IMPORT, NAMES_ANYTHING},
    {"in", TK_IN, NAMES_ANYTHING},
    {"interrupt", TK_INTERRUPT, NAMES_ANYTHING},
    {"interval", TK_INTERVAL, NAMES_ANYTHING},
    {"it", TK_IT, NAMES_NOTHING},
    {"join", TK_JOIN, NAMES_ANYTHING},
    {"latest", TK_LATEST, NAMES_ANYTHING},
    {"layer", TK_LAYER, NAMES_ANYTHING},
    {"local", TK_LOCAL, NAMES_ANYTHING},
    {"manual", TK_MANUAL, NAMES_ANYTHING},
    {"margin", TK_MARGIN, NAMES_ANYTHING},
    {"no", TK_NO, NAMES_ANYTHING},
    {"none", TK_NONE, NAMES_NOTHING},
    {"not", TK_NOT_WORD, NAMES_ANYTHING},
    {"of", TK_OF, NAMES_ANYTHING},
    {"on", TK_ON, NAMES_ANYTHING},
    {"out", TK_OUT, NAMES_STATES},
    {"override", TK_OVERRIDE, NAMES_ANYTHING},
    {"perception", TK_PERCEPTION, NAMES_STATES},
    {"priority", TK_PRIORITY, NAMES_STATES},
    {"query", TK_QUERY, NAMES_ANYTHING},
    {"raise", TK_RAISE, NAMES_STATES},
    {"random", TK_RANDOM, NAMES_ANYTHING},
    {"rate", TK_RATE, NAMES_ANYTHING},
    {"reactive", TK_REACTIVE, NAMES_ANYTHING},
    {"record", TK_RECORD, NAMES_ANYTHING},
    {"reload", TK_RELOAD, NAMES_ANYTHING},
    {"remember", TK_REMEMBER, NAMES_ANYTHING},
    {"remove", TK_REMOVE, NAMES_ANYTHING},
    {"repeat", TK_REPEAT, NAMES_ANYTHING},
    {"restart", TK_RESTART, NAMES_ANYTHING},
    {"resume", TK_RESUME, NAMES_ANYTHING},
    {"retry", TK_RETRY, NAMES_ANYTHING},
    {"run", TK_RUN, NAMES_ANYTHING},
    {"runs", TK_RUNS, NAMES_ANYTHING},
    {"score", TK_SCORE, NAMES_ANYTHING},
    {"seed", TK_SEED, NAMES_ANYTHING},
    {"select", TK_SELECT, NAMES_ANYTHING},
    {"send", TK_SEND, NAMES_ANYTHING},
    {"sense", TK_SENSE, NAMES_ANYTHING},
    {"signal", TK_SIGNAL, NAMES_ANYTHING},
    {"spawn", TK_SPAWN, NAMES_ANYTHING},
    {"start", TK_START, NAMES_ANYTHING},
    {"state", TK_STATE, NAMES_ANYTHING},
    {"step", TK_STEP, NAMES_ANYTHING},
    {"steps", TK_STEPS, NAMES_ANYTHING},
    {"stub", TK_STUB, NAMES_ANYTHING},
    {"succeeded", TK_SUCCEEDED, NAMES_ANYTHING},
    {"succeeds", TK_SUCCEEDS, NAMES_ANYTHING},
    {"take", TK_TAKE, NAMES_ANYTHING},
    {"task", TK_TASK, NAMES_ANYTHING},
    {"template", TK_TEMPLATE, NAMES_ANYTHING},
    {"test", TK_TEST, NAMES_ANYTHING},
    {"tick", TK_TICK, NAMES_ANYTHING},
    {"to", TK_TO, NAMES_ANYTHING},
    {"tokens", TK_TOKENS, NAMES_ANYTHING},
    {"true", TK_TRUE, NAMES_NOTHING},
    {"try", TK_TRY, NAMES_ANYTHING},
    {"until", TK_UNTIL, NAMES_STATES},
    {"use", TK_USE, NAMES_ANYTHING},
    {"version", TK_VERSION, NAMES_ANYTHING},
    {"wait", TK_WAIT, NAMES_STATES},
    {"was", TK_WAS, NAMES_ANYTHING},
    {"weight", TK_WEIGHT, NAMES_ANYTHING},
    {"when", TK_WHEN, NAMES_ANYTHING},
    {"while", TK_WHILE, NAMES_ANYTHING},
    {"with", TK_WITH, NAMES_ANYTHING},
    {NULL, 0, NAMES_NOTHING},
};

static const char *const descriptions[] = {
    [TK_END_OF_FILE] = "the end of the file",
    [TK_END] = "the end of the line",
    [TK_NAME] = "a name",
    [TK_STRING] = "a string",
    [TK_OPEN_BRACE] = "`{`",
    [TK_CLOSE_BRACE] = "`}`",
    [TK_OPEN_PAREN] = "`(`",
    [TK_CLOSE_PAREN] = "`)`",
    [TK_OPEN_BRACKET] = "`[`",
    [TK_CLOSE_BRACKET] = "`]`",
    [TK_COMMA] = "`,`",
    [TK_DOT] = "`.`",
    [TK_COLON] = "`:`",
    [TK_QUESTION] = "`?`",
    [TK_ARROW] = "`->`",
    [TK_ASSIGN] = "`=`",
    [TK_PLUS_ASSIGN] = "`+=`",
    [TK_MINUS_ASSIGN] = "`-=`",
};

const keyword *all_keywords(void) {
    return keywords;
}

const keyword *keyword_spelled(const char *word, size_t length) {
    size_t low = 0;
    size_t high = sizeof keywords / sizeof *keywords - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = strncmp(keywords[middle].spelling, word, length);
        if (order == 0 && keywords[middle].spelling[length] == '\0') {
            return &keywords[middle];
        }
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

const keyword *keyword_of(const source_file *source, const token *subject) {
    const keyword *found =
        is_word(source, subject) ? keyword_spelled(source->text + subject->offset, subject->length) : NULL;
    return found && found->kind == subject->kind ? found : NULL;
}

const char *describe_kind(arena *memory, int kind) {
    for (const keyword *each = keywords; each->spelling; each++) {
        if (each->kind == kind) {
            return arena_format(memory, "`%s`", each->spelling);
        }
    }
    return (size_t)kind < sizeof descriptions / sizeof *descriptions ? descriptions[kind] : NULL;
}

bool is_binary_operator(int kind) {
    switch (kind) {
    case TK_STAR:
    case TK_SLASH:
    case TK_PERCENT:
    case TK_PLUS:
    case TK_MINUS:
    case TK_LESS:
    case TK_LESS_EQUAL:
    case TK_GREATER:
    case TK_GREATER_EQUAL:
    case TK_EQUAL:
    case TK_NOT_EQUAL:
    case TK_AND:
    case TK_OR:
        return true;
    default:
        return false;
    }
}

bool may_continue_line(int kind) {
    return is_binary_operator(kind) || kind == TK_COMMA || kind == TK_NOT || kind == TK_QUESTION || kind == TK_COLON ||
           kind == TK_DOT;
}

bool is_word(const source_file *source, const token *subject) {
    char first = source->text[subject->offset];
    return subject->kind == TK_NAME || (subject->length > 0 && first >= 'a' && first <= 'z');
}

bool is_spelled(const source_file *source, const token *subject, const char *spelling) {
    return strlen(spelling) == subject->length &&
           memcmp(source->text + subject->offset, spelling, subject->length) == 0;
}

span span_of(const source_file *source, const token *subject) {
    span at = {source, subject->offset, subject->length, NULL};
    return at;
}

span span_through(span start, const token *last) {
    start.length = last->offset + last->length - start.offset;
    return start;
}

const char *quoted(arena *memory, span at) {
    const char *start = at.file->text + at.offset;
    uint32_t length = 0;
    while (length < at.length && start[length] != '\n' && (length < 48 || is_continuation_byte(start[length]))) {
        length++;
    }
    return arena_format(memory, "`%.*s%s`", (int)length, start, length < at.length ? "..." : "");
}
