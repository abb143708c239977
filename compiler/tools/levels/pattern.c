#include "pattern.h"

enum { MAX_STEPS = 1024, MAX_SOURCE = 1024, MAX_NAME = 1024, MAX_NESTING = 32, MARKS = 4 };

typedef enum step_kind { STEP_SET, STEP_FORK, STEP_JUMP, STEP_MARK, STEP_START, STEP_END } step_kind;

/* Distances are relative, so that a repeat can copy steps. */
typedef struct step {
    step_kind kind;
    int first, second; /* where a fork or a jump goes; a mark's number */
    const char *set;   /* in the source: one character, `.`, an escape or `[...]` */
} step;

/* A place to go back to; or with a negative step, a mark to restore. */
typedef struct retreat {
    int step, offset;
} retreat;

struct pattern {
    arena *memory;
    const char *at, *fault;
    bool any_case;
    int count, groups;
    step steps[MAX_STEPS];
    uint8_t *tried; /* a bit for each step at each offset */
    size_t tried_room;
    LIST(retreat) retreats;
};

/* ---- Sets of characters. One routine both skips a set and tests a character against it. ---- */

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(uint32_t character) {
    return (character | 32) >= 'a' && (character | 32) <= 'z';
}

/* Takes a character or an escape. `low` gets the character, or 0 if it was a class such as `\d`. */
static bool take_member(pattern *regex, const char **at, uint32_t character, uint32_t *low) {
    bool escaped = **at == '\\';
    *at += escaped ? 1 : 0;
    if (**at == '\0') {
        regex->fault = "it ends too early";
        return false;
    }
    *low = npc_scan_character(at);
    if (!escaped || !(is_letter(*low) || is_digit(*low))) {
        return character == *low;
    }
    uint32_t letter = *low | 32;
    bool negated = letter != *low;
    *low = 0;
    if (letter != 'd' && letter != 'w' && letter != 's') {
        regex->fault = "of the escapes with a letter or digit, only \\d, \\w, \\s and their capitals are supported";
    }
    bool in_word = letter == 'w' && (is_letter(character) || character == '_');
    return negated != (letter == 's' ? character == ' ' || character == '\t' : is_digit(character) || in_word);
}

static bool take_set(pattern *regex, const char **at, uint32_t character) {
    uint32_t low = 0;
    if (**at == '.') {
        *at += 1;
        return true;
    }
    if (**at != '[') {
        return take_member(regex, at, character, &low);
    }
    bool negated = (*at)[1] == '^';
    bool holds = false;
    *at += negated ? 2 : 1;
    do {
        if ((*at)[0] == '[' && (*at)[1] == ':') {
            regex->fault = "named classes such as [:digit:] are not supported";
        }
        holds = take_member(regex, at, character, &low) || holds;
        if (!regex->fault && low != 0 && (*at)[0] == '-' && (*at)[1] != ']') {
            uint32_t high = 0;
            *at += 1;
            (void)take_member(regex, at, character, &high);
            holds = holds || (character >= low && character <= high);
        }
    } while (!regex->fault && **at != ']');
    *at += regex->fault ? 0 : 1;
    return holds != negated;
}

static bool set_holds(pattern *regex, const char *set, uint32_t character) {
    const char *again = set;
    bool negated = set[0] == '[' && set[1] == '^';
    bool holds = take_set(regex, &set, character);
    if (regex->any_case && is_letter(character) && holds == negated) {
        return take_set(regex, &again, character ^ 32);
    }
    return holds;
}

/* ---- Compiling ---- */

static void insert(pattern *regex, int place, step added) {
    if (regex->count == MAX_STEPS) {
        regex->fault = "it is too large";
    }
    if (!regex->fault) {
        memmove(regex->steps + place + 1, regex->steps + place, (size_t)(regex->count++ - place) * sizeof added);
        regex->steps[place] = added;
    }
}

static void append(pattern *regex, step_kind kind, int first) {
    insert(regex, regex->count, (step){kind, first, 0, NULL});
}

static bool take(pattern *regex, const char *word) {
    bool found = strncmp(regex->at, word, strlen(word)) == 0;
    regex->at += found ? strlen(word) : 0;
    return found;
}

static void compile_choice(pattern *regex, int depth);

static void compile_group(pattern *regex, int depth) {
    bool captures = !take(regex, "?:");
    if (captures && (take(regex, "?<") || take(regex, "?P<")) && is_letter((unsigned char)*regex->at)) {
        regex->at += strcspn(regex->at, ">");
        (void)take(regex, ">");
    } else if (regex->at[-1] == '<' || *regex->at == '?' || depth == MAX_NESTING) {
        regex->fault = "this kind of group is not supported, or groups nest too deep";
        return;
    }
    int mark = captures ? 2 * regex->groups++ : MARKS;
    if (mark < MARKS) {
        append(regex, STEP_MARK, mark);
    }
    compile_choice(regex, depth + 1);
    if (mark < MARKS) {
        append(regex, STEP_MARK, mark + 1);
    }
    if (!regex->fault && !take(regex, ")")) {
        regex->fault = "a ( is not closed";
    }
}

static void compile_atom(pattern *regex, int depth) {
    if (take(regex, "(")) {
        compile_group(regex, depth);
    } else if (take(regex, "^")) {
        append(regex, STEP_START, 0);
    } else if (take(regex, "$")) {
        append(regex, STEP_END, 0);
    } else if (strchr("*+?", *regex->at)) {
        regex->fault = "a repeat has nothing before it";
    } else {
        insert(regex, regex->count, (step){STEP_SET, 0, 0, regex->at});
        (void)take_set(regex, &regex->at, 0);
    }
}

static int take_number(const char **at) {
    int number = 0;
    for (; is_digit((unsigned char)**at); *at += 1) {
        number = number > MAX_STEPS ? number : number * 10 + (**at - '0');
    }
    return number;
}

/* `most` is -1 for no limit. */
static bool take_repeat(pattern *regex, int *least, int *most) {
    const char *at = regex->at;
    *least = *at == '+' ? 1 : 0;
    *most = *at == '?' ? 1 : -1;
    if (*at == '{' && is_digit((unsigned char)at[1])) {
        at++;
        *least = take_number(&at);
        *most = *least;
        if (*at == ',') {
            at++;
            *most = *at == '}' ? -1 : take_number(&at);
        }
    }
    bool found = at == regex->at ? *at != '\0' && strchr("*+?", *at) : *at == '}';
    regex->at = found ? at + 1 : regex->at;
    return found;
}

static void compile_repeat(pattern *regex, int start, int least, int most) {
    bool lazy = take(regex, "?");
    int length = regex->count - start;
    step *body = arena_alloc(regex->memory, (size_t)length + 1, sizeof *body);
    memcpy(body, regex->steps + start, (size_t)length * sizeof *body);
    regex->count = start;
    if (most >= 0 && most < least) {
        regex->fault = "a repeat's numbers are out of order";
    }
    for (int copy = 0; !regex->fault && copy < (most < 0 ? least + 1 : most); copy++) {
        int past = length + (most < 0 ? 2 : 1);
        if (copy >= least) {
            insert(regex, regex->count, (step){STEP_FORK, lazy ? past : 1, lazy ? 1 : past, NULL});
        }
        for (int i = 0; i < length; i++) {
            insert(regex, regex->count, body[i]);
        }
    }
    if (most < 0) {
        append(regex, STEP_JUMP, -length - 1);
    }
}

static void compile_sequence(pattern *regex, int depth) {
    while (!regex->fault && !strchr("|)", *regex->at)) {
        int start = regex->count;
        int least = 0;
        int most = 0;
        compile_atom(regex, depth);
        if (!regex->fault && take_repeat(regex, &least, &most)) {
            compile_repeat(regex, start, least, most);
        }
    }
}

static void compile_choice(pattern *regex, int depth) {
    int start = regex->count;
    compile_sequence(regex, depth);
    while (!regex->fault && take(regex, "|")) {
        insert(regex, start, (step){STEP_FORK, 1, regex->count - start + 2, NULL});
        int jump = regex->count;
        compile_sequence(regex, depth);
        insert(regex, jump, (step){STEP_JUMP, regex->count - jump + 1, 0, NULL});
    }
}

pattern *npc_pattern_compile(arena *memory, const char *source, const char **why) {
    pattern *regex = ARENA_NEW(memory, pattern);
    regex->memory = memory;
    regex->at = arena_copy(memory, source, strlen(source));
    regex->fault = strlen(source) > MAX_SOURCE ? "it is too large" : NULL;
    regex->any_case = take(regex, "(?i)");
    compile_choice(regex, 0);
    *why = regex->fault || *regex->at == '\0' ? regex->fault : "a ) has no (";
    return *why ? NULL : regex;
}

/* ---- Matching ---- */

/* Follows one path until it fails or matches, leaving the other branch of each fork to retreat to. */
static bool follow(pattern *regex, const char *name, retreat place, int *marks) {
    while (place.step < regex->count) {
        size_t bit = (size_t)place.offset * (size_t)regex->count + (size_t)place.step;
        const step *now = &regex->steps[place.step];
        const char *at = name + place.offset;
        if ((regex->tried[bit / 8] >> bit % 8 & 1) || (now->kind == STEP_START && at != name) ||
            (now->kind == STEP_END && *at != '\0') ||
            (now->kind == STEP_SET && (*at == '\0' || !set_holds(regex, now->set, npc_scan_character(&at))))) {
            return false;
        }
        regex->tried[bit / 8] |= (uint8_t)(1U << bit % 8);
        if (now->kind == STEP_FORK) {
            PUSH(regex->memory, regex->retreats, ((retreat){place.step + now->second, place.offset}));
        } else if (now->kind == STEP_MARK) {
            PUSH(regex->memory, regex->retreats, ((retreat){-1 - now->first, marks[now->first]}));
            marks[now->first] = place.offset;
        }
        place.step += now->kind == STEP_FORK || now->kind == STEP_JUMP ? now->first : 1;
        place.offset = (int)(at - name);
    }
    return true;
}

static bool matches_at(pattern *regex, const char *name, int offset, int *marks) {
    regex->retreats.count = 0;
    PUSH(regex->memory, regex->retreats, ((retreat){0, offset}));
    while (regex->retreats.count > 0) {
        retreat place = regex->retreats.items[--regex->retreats.count];
        if (place.step < 0) {
            marks[-1 - place.step] = place.offset;
        } else if (follow(regex, name, place, marks)) {
            return true;
        }
    }
    return false;
}

static double number_between(const char *at, const char *end) {
    double sign = at < end && *at == '-' ? -1 : 1;
    double number = 0;
    for (at += at < end && (*at == '-' || *at == '+') ? 1 : 0; at < end; at++) {
        if (!is_digit((unsigned char)*at) || number > INT32_MAX) {
            return 0;
        }
        number = number * 10 + (*at - '0');
    }
    return sign * number;
}

bool npc_pattern_match(pattern *compiled, const char *name, double numbers[2]) {
    size_t length = strlen(name);
    size_t room = (length + 1) * (size_t)compiled->count / 8 + 1;
    if (length > MAX_NAME) {
        return false;
    }
    if (room > compiled->tried_room) {
        compiled->tried_room = 2 * room;
        compiled->tried = arena_alloc(compiled->memory, compiled->tried_room, 1);
    }
    memset(compiled->tried, 0, room);
    int marks[MARKS] = {0};
    for (const char *at = name; !matches_at(compiled, name, (int)(at - name), marks); (void)npc_scan_character(&at)) {
        if (*at == '\0') {
            return false;
        }
    }
    numbers[0] = number_between(name + marks[0], name + marks[1]);
    numbers[1] = number_between(name + marks[2], name + marks[3]);
    return true;
}
