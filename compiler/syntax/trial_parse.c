#include "syntax/trial_parse.h"

/* A look of a token or two past where a trial stands. */
enum { GLANCE_DEPTH = 16 };

typedef struct glance {
    const trial_parse *trial;
    size_t kept, count; /* as in a trial, over its stack */
    uint16_t states[GLANCE_DEPTH];
} glance;

static glance glance_from(const trial_parse *trial) {
    glance ahead = {trial, trial->kept + trial->count, 0, {0}};
    return ahead;
}

static uint16_t top_state(const glance *ahead) {
    if (ahead->count > 0) {
        return ahead->states[ahead->count - 1];
    }
    const trial_parse *trial = ahead->trial;
    size_t index = ahead->kept - 1;
    return index < trial->kept ? engine_state(trial->real, index) : trial->states[index - trial->kept];
}

static bool take(glance *ahead, int kind) {
    while (ahead->count < GLANCE_DEPTH) {
        engine_move move = engine_next_move(top_state(ahead), kind);
        if (move.kind == ENGINE_REFUSE) {
            return false;
        }
        if (move.kind == ENGINE_SHIFT) {
            ahead->states[ahead->count++] = move.state;
            return true;
        }
        size_t own = move.length < ahead->count ? move.length : ahead->count;
        ahead->count -= own;
        ahead->kept -= move.length - own;
        uint16_t state = engine_state_after(top_state(ahead), move.symbol);
        ahead->states[ahead->count++] = state;
    }
    return false;
}

static bool advance(trial_parse *trial, int kind) {
    glance ahead = glance_from(trial);
    if (!take(&ahead, kind)) {
        return false;
    }
    trial->kept = ahead.kept < trial->kept ? ahead.kept : trial->kept;
    trial->count = ahead.kept - trial->kept;
    if (trial->count + ahead.count > TRIAL_PARSE_DEPTH) {
        trial->too_deep = true;
        return false;
    }
    for (size_t i = 0; i < ahead.count; i++) {
        trial->states[trial->count++] = ahead.states[i];
    }
    return true;
}

void trial_restart(trial_parse *trial) {
    trial->kept = engine_depth(trial->real);
    trial->count = 0;
    trial->continued = NULL;
    trial->too_deep = false;
}

bool would_fit(const trial_parse *trial, int kind) {
    glance ahead = glance_from(trial);
    return take(&ahead, kind);
}

token *token_after(token *subject) {
    do {
        subject += subject->kind == TK_END_OF_FILE ? 0 : 1;
    } while (subject->kind == TK_SKIPPED);
    return subject;
}

token *token_before(const trial_parse *trial, token *subject) {
    while (subject && subject > trial->first) {
        if ((--subject)->kind != TK_SKIPPED) {
            return subject;
        }
    }
    return NULL;
}

bool ends_line(int kind) {
    return kind == TK_NEWLINE || kind == TK_SEMICOLON || kind == TK_CLOSE_BRACE || kind == TK_END_OF_FILE;
}

static int plain_reading(const token *subject) {
    return ends_line(subject->kind) ? TK_END : subject->kind;
}

static int name_reading(const trial_parse *trial, const token *subject) {
    const keyword *word = keyword_of(trial->source, subject);
    if (!word || word->names == NAMES_NOTHING) {
        return plain_reading(subject);
    }
    return word->names == NAMES_ANYTHING ? TK_NAME : TK_RESERVED_WORD;
}

/* How many of a token, read as `reading`, and the one after it would fit. */
static int count_fitting(const trial_parse *trial, token *subject, int reading) {
    glance ahead = glance_from(trial);
    if (!take(&ahead, reading)) {
        return 0;
    }
    const token *next = token_after(subject);
    glance other = ahead;
    return take(&ahead, plain_reading(next)) || take(&other, name_reading(trial, next)) ? 2 : 1;
}

/* Two tokens tell `step 3` from `step = 3`, and `expect in cover` from `expect in > 3`. */
static int choose_reading(trial_parse *trial, token *subject) {
    int plain = plain_reading(subject);
    int name = name_reading(trial, subject);
    if (name == plain) {
        return plain;
    }
    int as_keyword = count_fitting(trial, subject, plain);
    int as_name = count_fitting(trial, subject, name);
    if (as_keyword == 2 && as_name == 2 && !trial->ambiguous) {
        trial->ambiguous = subject;
    }
    return as_name > as_keyword ? name : plain;
}

static bool goes_on(const trial_parse *trial, token *line_end) {
    const token *last = token_before(trial, line_end);
    if (line_end->kind != TK_NEWLINE || !last || !may_continue_line(last->kind) || would_fit(trial, TK_END)) {
        return false;
    }
    return last->kind != TK_COLON || would_fit(trial, TK_INTEGER); /* of `?:`, not of a type */
}

static bool read_line(trial_parse *trial, token *first, const token *as_name) {
    trial_restart(trial);
    trial->first = first;
    trial->ambiguous = NULL;
    for (token *each = first;; each = token_after(each)) {
        trial->stop = each;
        if (goes_on(trial, each)) {
            each->reading = TK_SKIPPED;
            trial->continued = each;
            continue;
        }
        each->reading = (uint8_t)(each == as_name ? name_reading(trial, each) : choose_reading(trial, each));
        if (!advance(trial, each->reading)) {
            return false;
        }
        if (each->reading == TK_END || each->reading == TK_OPEN_BRACE) {
            return true;
        }
    }
}

/* Only the whole line tells `repeat (2) {` from `repeat (2)`, and `step [0] = 1` from `step 1`. If neither reading
 * fits, the one that gets further has the mistake. */
bool try_line(trial_parse *trial, token *first) {
    if (read_line(trial, first, NULL)) {
        return true;
    }
    const token *stop = trial->stop;
    if (!trial->ambiguous || trial->too_deep) {
        return false;
    }
    return read_line(trial, first, trial->ambiguous) || (trial->stop <= stop && read_line(trial, first, NULL));
}
